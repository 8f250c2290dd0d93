"""AURA: a voice assistant that reasons, uses tools and answers aloud."""

from aura.assistant import Assistant
from aura.errors import AuraError
from aura.ringing.watch import RingWatch
from aura.settings.schema import Settings
from aura.turn import Action, RunningTurn, Turn
from backends.errors import AccountError, OutcomeUnknownError, ToolError
from english.question import Question
from graph.events import (
    ActionEvent,
    Event,
    HeardEvent,
    ObservationEvent,
    RepliedEvent,
    SpeechEvent,
    StateEvent,
    ThoughtEvent,
    VoiceFailureEvent,
)
from graph.state import DialogState
from graph.tools.context import ToolContext
from graph.tools.function import tool
from graph.tools.protocol import Draft, Example, ReadTool, Result, Source, WriteTool

__all__ = [
    "AccountError",
    "Action",
    "ActionEvent",
    "Assistant",
    "AuraError",
    "DialogState",
    "Draft",
    "Event",
    "Example",
    "HeardEvent",
    "ObservationEvent",
    "OutcomeUnknownError",
    "Question",
    "ReadTool",
    "RepliedEvent",
    "Result",
    "RingWatch",
    "RunningTurn",
    "Settings",
    "Source",
    "SpeechEvent",
    "StateEvent",
    "ThoughtEvent",
    "ToolContext",
    "ToolError",
    "Turn",
    "VoiceFailureEvent",
    "WriteTool",
    "tool",
]
