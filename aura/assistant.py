"""The one object that every front end uses."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Self, cast

from langgraph.types import Command

from aura.engines.loading import Engines
from aura.errors import AuraError, storage_error
from aura.history.checkpoints import current_state, thread_in_turn
from aura.history.conversations import new_conversation_id
from aura.history.otlp_export import Telemetry
from aura.lists import ListEditor, NoteEditor
from aura.plugins import with_plugins
from aura.reasoners import ReasonerInUse, Reasoners
from aura.ringing.board import Board
from aura.settings.schema import Settings
from aura.stored_data import StoredData
from aura.turn import RunningTurn, Transcribed, Turn
from backends.errors import ToolError
from db.conversations import ConversationIndex
from db.database import DRIVER_ERRORS
from db.ledger import Ledger
from db.traces import Span, Traces
from english.dates.days import load_date_parser
from english.question import Question
from graph.calls import hiding_faults
from graph.context import Context, Tracer
from graph.editing import DraftCard, DraftEdit, Forms
from graph.events import Event
from graph.state import State
from graph.tools.built_in import RESERVED_NAMES, built_in_tools, toolbox_of
from graph.tools.protocol import Tool
from speech.audio import Audio, AudioError, decode, read_recording

MAX_MESSAGE_LENGTH = 3000
_NODES_PER_STEP = 4
_NO_LONGER_WAITING = (
    "That draft is no longer waiting: it has been answered or changed. Nothing more was done."
)


@dataclass(frozen=True)
class _Request:
    said: str | Audio | Transcribed
    speaks: bool
    began: float
    answers: str | None
    """The draft that was open when the user spoke. A yes counts for no other."""
    needs_draft: bool
    has_screen: bool = False
    reword: Callable[[str], str] = str
    edit: DraftEdit | None = None


class Assistant:
    """Use it in a `with` block, or call `close`, to stop the embedded model server."""

    def __init__(
        self,
        settings: Settings | None = None,
        tools: Iterable[Tool] = (),
        *,
        engines: Engines | None = None,
        plugins: bool = True,
    ) -> None:
        """`tools` join the built-in ones. `engines` borrows another assistant's loaded models.

        With `plugins` false, no installed plug-in is loaded and no MCP server is started.
        """
        stored = self._stored = StoredData(settings, lambda: self.engines.encoder())
        self.settings = stored.settings
        self._database, self._graph = stored.database, stored.graph
        self._index = ConversationIndex(self._database)
        self._traces = Traces(self._database)
        self._workers: dict[RunningTurn, threading.Thread] = {}
        self._reader = ThreadPoolExecutor(max_workers=1)
        self._closed = threading.Event()
        self._telemetry = Telemetry(self.settings.otlp_url) if self.settings.otlp_url else None

        self.accounts = stored.accounts
        built_in = built_in_tools(self.accounts.stores)
        reserved = [tool for tool in built_in if tool.name in RESERVED_NAMES]
        with ExitStack() as servers:
            own = [*reserved, *tools]
            added = (with_plugins(own, self.settings, servers) if plugins else own)[len(reserved) :]
            self.tools = toolbox_of(built_in, added, self.accounts.stores)
            self._plug_ins = frozenset(tool.name for tool in added)
            self._mcp_servers = servers.pop_all()
        self._forms = Forms(self.tools, self._plug_ins)
        self._owns_engines = engines is None
        self.reasoners = Reasoners(
            self.settings,
            self.accounts.stores,
            self.tools,
            added,
            lambda: self.engines.llm(),
        )
        self.engines: Engines = engines or Engines(self.settings, self.reasoners.current)
        self.files = stored.files
        self.board = Board(self.accounts.stores, self.settings.clock)
        self.lists = ListEditor(self.accounts.stores, self.settings.clock)
        self.notes = NoteEditor(self.accounts.stores, self.settings.clock)
        self.outbox = stored.outbox
        self.conversations = stored.conversations

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def running_turns(self) -> list[RunningTurn]:
        return [running for running in list(self._workers) if not running.is_finished]

    def reasoner_name(self) -> ReasonerInUse:
        """What the `reasoner` setting comes to, with this model and server."""
        return self.reasoners.name()

    def warm_up(self) -> None:
        """Fetch and load every model now, so that the first turn is as quick as the rest."""
        self.engines.load_all()
        self.reasoners.current().warm_up(self.engines, self.settings.clock())
        load_date_parser()
        self.accounts.warm_up()

    def ask(
        self,
        text: str | None = None,
        *,
        audio: bytes | Path | None = None,
        conversation: str | None = None,
    ) -> Turn:
        """Take one turn, without synthesising it, and wait for its end."""
        return self.stream(text, audio=audio, conversation=conversation).result()

    def stream(
        self,
        text: str | None = None,
        *,
        audio: bytes | Path | Transcribed | None = None,
        conversation: str | None = None,
        speak: bool = False,
        draft: str | None = None,
        shown: str | None = None,
        has_screen: bool = False,
        reword: Callable[[str], str] = str,
    ) -> RunningTurn:
        """Begin a turn from text or from a recording, in a new conversation unless one is named.

        With `draft`, the turn is refused unless that draft is the one awaiting approval. A button
        passes it, so that a stale page cannot approve something that it never showed. With
        `shown`, the turn is taken, but a yes to any other draft only has that one read back.

        A front end that `has_screen` shows each result's displays, so long ones are told briefly.
        One with its own names for the settings can `reword` what is said, apart from a read-back.
        """
        began = time.perf_counter()
        said = _checked_input(text, audio)
        try:
            if conversation is None:
                conversation = new_conversation_id()
            elif not any(each.conversation == conversation for each in list(self._workers)):
                self.conversations.require(conversation)
            answers = draft or (self._open_draft(conversation) if shown is None else shown)
        except DRIVER_ERRORS as error:
            raise storage_error(self.settings.home, error) from error

        request = _Request(said, speak, began, answers, bool(draft), has_screen, reword)
        return self._begin(conversation, request)

    def draft_card(self, conversation: str) -> DraftCard | None:
        """The draft that awaits approval, as items with fields."""
        draft = self.conversations.open_draft(conversation)
        is_waiting = draft and draft["stage"] == "approval"
        return self._forms.card(draft, self.settings.clock()) if draft and is_waiting else None

    def edit_draft(
        self, conversation: str, draft: str, edit: DraftEdit, *, speak: bool = False
    ) -> RunningTurn:
        """Begin a turn that reads the edited draft back, as a new one. No model takes part.

        An edit that will not do raises `AuraError`, takes no turn, and leaves the draft waiting.
        """
        request = _Request("", speak, time.perf_counter(), draft, needs_draft=True, edit=edit)
        running = self._begin(conversation, request)
        next(iter(running))  # The edit is checked before the turn's first event.
        return running

    def fork(self, conversation: str, turn: int, text: str) -> RunningTurn:
        """Take a turn again with other words, in a copy that never writes or sends anything."""
        _checked_input(text, None)
        return self.stream(text, conversation=self.conversations.fork(conversation, turn))

    def close(self, *, keep_engines: bool = False) -> None:
        """With `keep_engines`, the models stay loaded until `engines.close` is called."""
        self._closed.set()
        self._reader.shutdown(cancel_futures=True)
        self.stop_background_work()
        for worker in list(self._workers.values()):
            worker.join()
        self._mcp_servers.close()
        if self._owns_engines and not keep_engines:
            self.engines.close()
        if self._telemetry:
            self._telemetry.close()
        self._stored.close()

    def read_ahead(self, conversation: str | None, words: str = "") -> None:
        """Have the reasoner read a request's context and words while it is still being spoken.

        It returns at once, and changes nothing. Any fault is left for the turn to meet and report.
        """

        def read() -> None:
            state = current_state(self._graph, conversation) if conversation else State()
            self.reasoners.current().read_ahead(words, state, self.engines, self._closed)

        if not self._closed.is_set():
            self._reader.submit(read)

    def stop_background_work(self) -> None:
        """Stop the work that nobody waits for, since a new turn is coming. It catches up later."""
        for running in list(self._workers):
            running.superseded.set()

    make_way = stop_background_work  # Its name in release 0.1.

    def _begin(self, conversation: str, request: _Request) -> RunningTurn:
        self.stop_background_work()
        running = RunningTurn(conversation)
        worker = threading.Thread(target=self._run, args=(running, request), daemon=True)
        self._workers[running] = worker
        worker.start()
        return running

    def _edited(self, conversation: str, edit: DraftEdit) -> State:
        state = current_state(self._graph, conversation)
        draft = self.conversations.open_draft(conversation)
        if not draft or draft["stage"] != "approval":
            raise AuraError(_NO_LONGER_WAITING)
        try:
            with hiding_faults(draft["proposals"][0]["tool"], {}):
                return self._forms.edited(state, draft, edit, self.settings.clock())
        except (ToolError, Question) as problem:
            raise AuraError(str(problem)) from problem

    def _open_draft(self, conversation: str) -> str | None:
        draft = self.conversations.open_draft(conversation)
        return draft["id"] if draft else None

    def _run(self, running: RunningTurn, request: _Request) -> None:
        conversation = running.conversation
        receipts: list[str] = []
        try:
            with self.conversations.lock(conversation):
                if request.needs_draft and request.answers != self._open_draft(conversation):
                    raise AuraError(_NO_LONGER_WAITING)
                context = self._context(running, request)
                receipts = context.receipts
                state = self._take_turn(running, context, request.answers)
                self.conversations.file_turn(conversation, state)
                if self._telemetry:
                    spans = self._traces.of(conversation, running.number)
                    self._telemetry.export(conversation, spans, request.began)
            context.tracer.mark("total")
            running.finish(Turn.ending_in(conversation, state, context))
        except DRIVER_ERRORS as error:
            running.finish(storage_error(self.settings.home, error, receipts))
        except Exception as error:
            running.finish(error)
        finally:
            del self._workers[running]

    def _context(self, running: RunningTurn, request: _Request) -> Context:
        edit = self._edited(running.conversation, request.edit) if request.edit else None
        entry = self._index.begin_turn(running.conversation)
        turn = running.number = entry.turns
        return Context(
            said=self._receive(running, request.said),
            edit=edit,
            speaks=request.speaks,
            has_screen=request.has_screen,
            reword=request.reword,
            now=self.settings.clock(),
            engines=self.engines,
            reasoners=self.reasoners,
            tools=self.tools,
            plug_ins=self._plug_ins,
            forms=self._forms,
            notes=self.accounts.stores.notes,
            ledger=Ledger(self._database),
            tracer=Tracer(turn, partial(self._traces.record, running.conversation), request.began),
            hints=self.accounts.hints_for_asr,
            budget=self.settings.llm_budget,
            max_steps=self.settings.max_steps,
            always_searches=self.settings.search == "always",
            tracked_domains=self.settings.dst_domains if self.settings.dst else None,
            superseded=running.superseded,
            cancelled=running.cancelled,
            may_write=not entry.forked_from,
            stop_ringing=self.board.stop_ringing,
        )

    def _receive(self, running: RunningTurn, said: str | Audio | Transcribed) -> str | Audio:
        """Trace what happened before the graph, and return what the graph starts from."""
        audio = said.audio if isinstance(said, Transcribed) else said
        if self.settings.keep_audio and isinstance(audio, Audio):
            self._traces.keep_recording(running.conversation, running.number, audio.to_wav())
        if not isinstance(said, Transcribed):
            return said
        detail = {"recording_seconds": said.audio.seconds, "text": said.text}
        span = Span(running.number, "asr", -said.seconds, said.seconds, detail)
        self._traces.record(running.conversation, span)
        return said.text

    def _take_turn(self, running: RunningTurn, context: Context, answers: str | None) -> State:
        config = thread_in_turn(running.conversation, running.number)
        config["recursion_limit"] = _NODES_PER_STEP * (context.max_steps + 2)
        snapshot = self._graph.get_state(config)
        if snapshot.next in (("dst",), ("approve",)) and not snapshot.interrupts:
            # The last process ended after its reply. Run on to the approval that it asked for.
            skipping_dst = replace(context, superseded=threading.Event())
            skipping_dst.superseded.set()
            self._graph.invoke(None, config, context=skipping_dst, durability="sync")
            snapshot = self._graph.get_state(config)

        # Naming the interrupt binds the answer to that one read-back.
        resumption: dict[str, Any] = {each.id: {"draft": answers} for each in snapshot.interrupts}
        start: State | Command[Any] = (
            Command(resume=resumption) if resumption else {"turn": context.tracer.turn}
        )
        for event in self._graph.stream(
            start, config, context=context, stream_mode="custom", durability="sync"
        ):
            self.conversations.note_event(running.conversation, cast(Event, event))
            running.publish(cast(Event, event))
        return cast(State, self._graph.get_state(config).values)


def _checked_input(
    text: str | None, audio: bytes | Path | Transcribed | None
) -> str | Audio | Transcribed:
    if (text is None) == (audio is None):
        raise AuraError("Give either text or a recording.")
    if isinstance(audio, Transcribed):
        return audio
    if audio is not None:
        try:
            return decode(audio if isinstance(audio, bytes) else read_recording(Path(audio)))
        except AudioError as error:
            raise AuraError(str(error)) from error
    assert text is not None
    if len(text) > MAX_MESSAGE_LENGTH:
        raise AuraError(f"That is longer than {MAX_MESSAGE_LENGTH:,} characters. Send it in parts.")
    # A terminal can hand over bytes that are not text, which nothing downstream could store.
    return text.encode(errors="replace").decode().strip()
