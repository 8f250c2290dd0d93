"""A turn, while it runs and once it has ended."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, cast

from graph.context import Context
from graph.events import Event, RepliedEvent, SpeechEvent
from graph.state import DialogState, Entry, State
from graph.tools.displays import Display
from graph.tools.protocol import Source
from speech.audio import Audio, join

_POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Transcribed:
    """A recording that was transcribed while it was being made."""

    text: str
    audio: Audio
    seconds: float
    """How long its last part took to transcribe, which is all that the user waited for."""


@dataclass(frozen=True)
class Action:
    tool: str
    arguments: dict[str, Any]
    status: str


@dataclass(frozen=True)
class Exchange:
    """What was said and done in one turn."""

    number: int = field(default=0, kw_only=True)
    """Its place in the conversation, from 1."""
    failures: list[str] = field(default_factory=list, kw_only=True)
    """Why each action that failed did, in the tool's words. A model may have put it otherwise."""
    heard: str
    reply: str
    actions: list[Action]
    sources: list[Source]
    displays: list[Display] = field(default_factory=list, kw_only=True)
    """The events, mails and forecasts that were looked up. Release 0.1 saved none."""
    brief: str = field(default="", kw_only=True)
    """The reply as it is told beside the displays, if that is shorter."""

    @staticmethod
    def of(number: int, entries: Sequence[Entry]) -> "Exchange":
        replies = [entry for entry in entries if entry["kind"] == "reply"]
        brief = " ".join(each.get("brief", each["text"]) for each in replies)
        return Exchange(
            number=number,
            failures=[
                entry["text"]
                for entry in entries
                if entry["kind"] == "observation" and entry["status"] == "failed"
            ],
            heard=" ".join(entry["text"] for entry in entries if entry["kind"] == "user"),
            reply=" ".join(each["text"] for each in replies),
            actions=[
                Action(entry["tool"], entry["arguments"], entry["status"])
                for entry in entries
                if entry["kind"] == "observation"
            ],
            sources=[source for each in replies for source in each["sources"]],
            displays=_displays_in(entries),
            brief=brief if any("brief" in each for each in replies) else "",
        )


def _displays_in(entries: Sequence[Entry]) -> list[Display]:
    """A look-up that only led to a write is left out, since the draft or receipt tells of it."""
    said = " ".join(each["text"] for each in entries if each["kind"] == "reply")
    results = [each for each in entries if each["kind"] == "observation"]
    displays: list[Display] = []
    for position, result in enumerate(results):
        led_to_write = any(
            "call_id" in each and (each["status"] == "pending" or "write_key" in each)
            for each in results[position + 1 :]
        )
        if result["text"] in said or not led_to_write:
            displays += [each for each in result.get("displays", []) if each not in displays]
    return displays


@dataclass(frozen=True)
class Turn(Exchange):
    conversation: str | None
    """None only for input that was refused before any conversation began."""
    waiting: str | None
    """None, "approval" or "answer"."""
    dialog_state: DialogState
    timings: dict[str, float] = field(default_factory=dict)
    error: str | None = None
    """Set when the reply is an error message, such as for a model server that is down, or if the
    voice failed."""

    @classmethod
    def ending_in(cls, conversation: str, state: State, context: Context) -> "Turn":
        entries = [entry for entry in state["history"] if entry["turn"] == state["turn"]]
        draft = state.get("draft")
        said = Exchange.of(state["turn"], entries)
        return cls(
            **vars(replace(said, reply=" ".join([said.reply, *context.voice_failures]))),
            conversation=conversation,
            waiting=draft["stage"] if draft else None,
            dialog_state=state.get("dialog_state", {}),
            timings={name: round(seconds, 3) for name, seconds in context.tracer.timings.items()},
            error=state["error"] or next(iter(context.voice_failures), None),
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


class RunningTurn:
    """A turn in its own thread. Iterating gives its events from the first, as they happen."""

    def __init__(self, conversation: str) -> None:
        self.conversation = conversation
        self.number = 0
        """Its place in the conversation, once any turn ahead of it has ended."""
        self.superseded = threading.Event()
        """Set it to skip the work that follows the reply, as a newer turn does."""
        self.give_way = self.superseded  # Its name in release 0.1.
        self.cancelled = threading.Event()
        self._events: list[Event] = []
        self._outcome: Turn | Exception | None = None
        self._changed = threading.Condition()

    def __iter__(self) -> Iterator[Event]:
        yield from self.events_until(lambda: False)
        self.result()

    def events_until(self, is_enough: Callable[[], bool]) -> Iterator[Event]:
        """They end with the turn, even one that failed, or a moment after `is_enough` holds."""
        position = 0
        while not is_enough():
            with self._changed:
                if position == len(self._events) and not self.is_finished:
                    self._changed.wait(_POLL_SECONDS)
                events, is_finished = self._events[position:], self.is_finished
            yield from events
            position += len(events)
            if is_finished:
                return

    @property
    def is_finished(self) -> bool:
        return self._outcome is not None

    @property
    def has_replied(self) -> bool:
        return self.is_finished or any(isinstance(each, RepliedEvent) for each in self._events)

    @property
    def failure(self) -> Exception | None:
        """What `result` would raise, unless the turn was cancelled."""
        has_failed = isinstance(self._outcome, Exception) and not self.cancelled.is_set()
        return cast(Exception, self._outcome) if has_failed else None

    def cancel(self) -> None:
        """Abandon the turn at its next request to the model. A write is never cut short."""
        self.cancelled.set()
        self.superseded.set()

    def wait(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.is_finished)

    def result(self) -> Turn:
        """Wait for the end of the turn, dialog state tracking included."""
        self.wait()
        if isinstance(self._outcome, Exception):
            raise self._outcome
        assert self._outcome
        return self._outcome

    def speech(self) -> Audio | None:
        """All that has been synthesised so far, as one clip."""
        clips = [e.audio for e in self._events if isinstance(e, SpeechEvent) and e.audio]
        return join(clips) if clips else None

    def publish(self, event: Event) -> None:
        with self._changed:
            self._events.append(event)
            self._changed.notify_all()

    def finish(self, outcome: Turn | Exception) -> None:
        with self._changed:
            self._outcome = outcome
            self._changed.notify_all()
