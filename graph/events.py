"""What a turn reports while it runs."""

from dataclasses import dataclass, field
from typing import Any

from graph.state import DialogState
from graph.tools.displays import Display
from graph.tools.protocol import Source
from graph.tools.toolbox import Chat
from speech.audio import Audio


@dataclass(frozen=True)
class HeardEvent:
    """The user's words: the transcript of a recording, or what was typed."""

    text: str


@dataclass(frozen=True)
class ThoughtEvent:
    text: str


@dataclass(frozen=True)
class ActionEvent:
    tool: str
    arguments: dict[str, Any]

    @property
    def is_reply(self) -> bool:
        """Whether the model chose to talk, which the paper counts as an action too."""
        return self.tool == Chat.name


@dataclass(frozen=True)
class ObservationEvent:
    tool: str
    status: str
    text: str
    displays: list[Display] = field(default_factory=list, kw_only=True)


@dataclass(frozen=True)
class SpeechEvent:
    """Part of the reply. Its first sentence's event has the text; each sentence's has audio."""

    text: str
    sources: list[Source]
    audio: Audio | None


@dataclass(frozen=True)
class VoiceFailureEvent:
    """The turn goes on, and the rest of its reply comes without audio."""

    text: str
    """The cause and the remedy."""


@dataclass(frozen=True)
class RepliedEvent:
    """The reply is whole. Only dialog state tracking is left, which nobody need wait for."""

    waiting: str | None
    draft: str | None
    """The id of the draft that awaits approval."""


@dataclass(frozen=True)
class StateEvent:
    dialog_state: DialogState


Event = (
    HeardEvent
    | ThoughtEvent
    | ActionEvent
    | ObservationEvent
    | SpeechEvent
    | VoiceFailureEvent
    | RepliedEvent
    | StateEvent
)
