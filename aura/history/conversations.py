"""Saved conversations: read, trace, fork and delete them."""

import re
import uuid
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from aura.errors import AuraError
from aura.history import checkpoints
from aura.history.catalogue import MAX_TITLE_LENGTH, UNTITLED, Catalogue
from aura.history.turn_traces import TurnTrace, joined_steps
from aura.turn import Exchange, RunningTurn
from db.checkpoints import Checkpointer, thread
from db.database import Database
from db.traces import Span
from english.words import shortened
from graph.events import Event, HeardEvent, RepliedEvent
from graph.state import DialogState, Entry, OpenDraft, State
from graph.state import conversation as things_said
from graph.upgrade import upgraded_draft
from graph.wiring import DialogGraph


@dataclass(frozen=True)
class Conversation:
    id: str
    title: str
    turns: list[Exchange]
    waiting: str | None
    draft: str | None
    """The id of the draft that awaits approval."""
    draft_tool: str | None
    readback: str | None
    dialog_state: DialogState
    forked_from: str | None
    """Set for a fork, in which nothing is ever written or sent."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def to_markdown(self) -> str:
        paragraphs = [f"# {escape_markdown(self.title)}"]
        for turn in self.turns:
            paragraphs += [
                f"**You:** {escape_markdown(turn.heard) or '(silence)'}",
                f"**AURA:** {escape_markdown(turn.reply)}",
                *(
                    f"- {escape_markdown(each['title'] + ': ' + each['url'])}"
                    for each in turn.sources
                ),
            ]
        return "\n\n".join(paragraphs) + "\n"


class Conversations(Catalogue):
    def __init__(self, database: Database, graph: DialogGraph, checkpointer: Checkpointer) -> None:
        super().__init__(database)
        self._graph = graph
        self._checkpointer = checkpointer
        self._database = database

    def open(self, conversation: str) -> Conversation:
        row = self.require(conversation)
        state = checkpoints.current_state(self._graph, conversation)
        history = checkpoints.whole_history(self._graph, conversation, state)
        turns = groupby(history, lambda entry: entry["turn"])
        draft = upgraded_draft(state.get("draft"))
        waiting = draft["stage"] if draft and draft["stage"] != "approved" else None
        pending = draft if waiting == "approval" else None
        return Conversation(
            id=conversation,
            title=row.title or UNTITLED,
            turns=[Exchange.of(number, list(entries)) for number, entries in turns],
            waiting=waiting,
            draft=pending["id"] if pending else None,
            draft_tool=pending["proposals"][0]["tool"] if pending else None,
            readback=pending["prompt"] if pending else None,
            dialog_state=state.get("dialog_state", {}),
            forked_from=row.forked_from,
        )

    def open_draft(self, conversation: str) -> OpenDraft | None:
        """Straight from the checkpoint, which spares rebuilding the history."""
        saved = self._checkpointer.get(thread(conversation))
        return upgraded_draft(saved["channel_values"].get("draft")) if saved else None

    def latest_handles(self, conversation: str) -> tuple[int, dict[str, Any]] | None:
        """What the latest result that named anything did name, with the number of its turn."""
        history = checkpoints.current_state(self._graph, conversation).get("history", [])
        results = (each for each in reversed(history) if each["kind"] == "observation")
        return next(((x["turn"], x["handles"]) for x in results if "handles" in x), None)

    def note_event(self, conversation: str, event: Event) -> None:
        """Make a turn's words findable before they are shown, since it may never reach its end."""
        if isinstance(event, HeardEvent):
            self._index.name_if_untitled(conversation, shortened(event.text, MAX_TITLE_LENGTH))
            self._index.make_findable(conversation, [event.text])
        elif isinstance(event, RepliedEvent):
            history = checkpoints.current_state(self._graph, conversation)["history"]
            self._index.make_findable(conversation, _lines(history))

    def file_turn(self, conversation: str, state: State) -> None:
        """Do the housekeeping for a turn that has ended in this state, under its lock."""
        checkpoints.set_aside_old_turns(self._graph, conversation, state)
        self._checkpointer.flush()
        self._index.add_to_transcript(conversation, _lines(state["history"]))

    def trace_turn(self, conversation: str, turn: int) -> TurnTrace:
        spans = self._require_turn(conversation, turn)
        visits = checkpoints.visits(self._graph, conversation, turn)
        history = checkpoints.state_after(self._graph, conversation, turn).get("history", [])
        said = Exchange.of(turn, [entry for entry in history if entry["turn"] == turn])
        steps = joined_steps(visits, spans, self._traces.prefix)
        return TurnTrace(conversation, turn, said.heard, said.reply, steps)

    def edges(self) -> list[tuple[str, str]]:
        """The ways from node to node that a turn can take."""
        return [(edge.source, edge.target) for edge in self._graph.get_graph().edges]

    def fork(self, conversation: str, turn: int) -> str:
        """Copy a conversation as it stood before a turn. The copy can read, and never writes."""
        self._require_turn(conversation, turn)
        state = checkpoints.state_before(self._graph, conversation, turn)
        fork = new_conversation_id()
        self._index.add_fork(fork, conversation, turn - 1)
        history = checkpoints.whole_history(self._graph, conversation, state)
        checkpoints.restore(self._graph, fork, state | {"history": history, "earlier": None})
        return fork

    def take_back(self, running: RunningTurn) -> bool:
        """Stop the latest turn and undo it, because the user had not finished speaking.

        A yes or no stands, for it may have led to a write.
        """
        running.cancel()
        running.wait()
        conversation, turn = running.conversation, running.number
        with self.lock(conversation):
            row = self._index.find(conversation)
            history = checkpoints.current_state(self._graph, conversation).get("history", [])
            is_verdict = any(
                each["turn"] == turn and each["kind"] == "user" and each["is_verdict"]
                for each in history
            )
            if row is None or row.turns != turn or is_verdict:
                return False
            state = checkpoints.state_before(self._graph, conversation, turn)
            checkpoints.restore(self._graph, conversation, state)
            self._traces.forget_turn(conversation, turn)
            kept = checkpoints.whole_history(self._graph, conversation, state)
            self._index.rewind(conversation, turn - 1, _lines(kept))
            if turn == 1:
                self._index.rename(conversation, "")
        return True

    def delete(self, conversation: str) -> None:
        """Erase its checkpoints, traces and recordings. Its forks, events and mail stay."""
        self.require(conversation)
        with self.lock(conversation):
            self._checkpointer.delete_thread(conversation)
            self._checkpointer.erase_deleted()
            self._index.delete(conversation)

    def lock(self, conversation: str) -> AbstractContextManager[object]:
        """Of two turns at once on a thread, LangGraph loses one. A crash frees this lock."""
        return self._database.lock(conversation)

    def _require_turn(self, conversation: str, turn: int) -> list[Span]:
        if spans := self.trace(conversation, turn):
            return spans
        raise AuraError(
            f"That conversation has no trace of a turn {turn}. "
            f"`aura trace {conversation}` shows those that it has."
        )


def _lines(history: list[Entry]) -> list[str]:
    return [entry["text"] for entry in things_said(history)]


def new_conversation_id() -> str:
    return uuid.uuid4().hex[:12]


def escape_markdown(text: str) -> str:
    """On one line, and with nothing left that could become an image, a link or HTML."""
    return re.sub(r"([\\`*_\[\]<>#&~|$])", r"\\\1", " ".join(text.split()))
