"""AURA: a voice assistant that reasons, uses tools and answers aloud.

Each name is imported when it is first used, since the graph's libraries take seconds to import.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

_MODULES = {
    "AccountError": "backends.errors",
    "Action": "aura.turn",
    "ActionEvent": "graph.events",
    "Assistant": "aura.assistant",
    "AuraError": "aura.errors",
    "DialogState": "graph.state",
    "Draft": "graph.tools.protocol",
    "Event": "graph.events",
    "Example": "graph.tools.protocol",
    "HeardEvent": "graph.events",
    "ObservationEvent": "graph.events",
    "OutcomeUnknownError": "backends.errors",
    "Question": "english.question",
    "ReadTool": "graph.tools.protocol",
    "RepliedEvent": "graph.events",
    "Result": "graph.tools.protocol",
    "RingWatch": "aura.ringing.watch",
    "RunningTurn": "aura.turn",
    "Settings": "aura.settings.schema",
    "Source": "graph.tools.protocol",
    "SpeechEvent": "graph.events",
    "StateEvent": "graph.events",
    "ThoughtEvent": "graph.events",
    "ToolContext": "graph.tools.context",
    "ToolError": "backends.errors",
    "Turn": "aura.turn",
    "VoiceFailureEvent": "graph.events",
    "WriteTool": "graph.tools.protocol",
    "tool": "graph.tools.function",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # Or a type checker would accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)
