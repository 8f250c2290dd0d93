"""The tool that says what AURA can do."""

from collections.abc import Collection, Sequence

from english.words import listed, shortened
from graph.tools.context import Situation
from graph.tools.generic import in_words
from graph.tools.protocol import ReadTool, Result, Tool

MAX_PLUG_INS_SPOKEN = 4
_MAX_DESCRIPTION_LENGTH = 80
# A sentence's opening, and then the words for each family, by one of its tools.
_SENTENCES = {
    "I can look after": {
        "calendar_list": "your calendar",
        "email_read": "your mail",
        "contact_find": "your contacts",
    },
    "I can": {
        "timer_set": "set timers and alarms",
        "list_add": "keep lists",
        "note_add": "remember notes",
    },
    "Or ask me for": {
        "weather": "the weather",
        "clock": "the time",
        "calculate": "a sum",
        "briefing": "a briefing on your day",
        "web_search": "a web search",
    },
}


class Abilities(ReadTool):
    """Say what you can do."""

    name = "abilities"

    def __init__(self, built_in: Collection[str], plug_ins: Sequence[Tool]) -> None:
        """`built_in` names AURA's own tools that are in working order."""
        self._built_in = built_in
        self._plug_ins = plug_ins

    def run(self, situation: Situation) -> Result:
        sentences = [
            f"{opening} {listed(things)}."
            for opening, words in _SENTENCES.items()
            if (things := [words[name] for name in words if name in self._built_in])
        ]
        if added := [_in_brief(tool) for tool in self._plug_ins[:MAX_PLUG_INS_SPOKEN]]:
            left = len(self._plug_ins) - len(added)
            more = [f"{left} more"] if left else []
            sentences.append(f"Your plug-ins add these: {'; '.join([*added, *more])}.")
        return Result(" ".join(sentences))


def _in_brief(tool: Tool) -> str:
    sentence = tool.description.partition(". ")[0].rstrip(".")
    return shortened(sentence or in_words(tool.name), _MAX_DESCRIPTION_LENGTH)
