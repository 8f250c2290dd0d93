"""Speak an answer sentence by sentence while the model is still writing it."""

import re
from collections.abc import Sequence

from langgraph.runtime import Runtime

from graph.context import Context
from graph.reasoners.claims import is_claim, only_restates
from graph.speaking import say
from graph.state import reply
from graph.tools.protocol import Source

# A sentence waits for the space after it, so a remark before a tool call is never spoken.
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Za-z])(?<!\b[DM]r)(?<!\bMrs)(?<!\bMs)(?<!\bSt)(?<!^\d)[.!?…][\"'”’)]* +"
    r"|(?<=\S) ?\n\s*(?=[^\s|])"  # A table is spoken whole.
)


class SpokenAnswer:
    def __init__(self, runtime: Runtime[Context], looked_up: str, receipts: str) -> None:
        self._runtime = runtime
        self._looked_up = looked_up
        self._receipts = receipts
        self._has_begun = False
        self._unspoken = ""
        self.text = ""
        """What has been said so far."""
        self.claim: str | None = None
        """The sentence at which speaking stopped."""

    def add(self, piece: str) -> None:
        self._has_begun |= bool(piece)
        self._unspoken += piece
        while not self.claim and (end := _sentence_end(self._unspoken)):
            sentence, self._unspoken = self._unspoken[:end], self._unspoken[end:]
            self._say(sentence)

    def finish(self, whole: str, sources: Sequence[Source]) -> None:
        """Say what is left of the model's whole text."""
        if not self._has_begun:
            self.add(whole)  # The server did not stream it.
        if not self.claim and self._unspoken.strip():
            self._say(self._unspoken, sources)

    def _say(self, sentence: str, sources: Sequence[Source] = ()) -> None:
        if only_restates(sentence, self._receipts):
            return
        if is_claim(sentence, self._looked_up):
            self.claim = sentence.strip()
            return
        self.text += sentence
        part = reply(self._runtime.context.tracer.turn, sentence.strip(), sources)
        with self._runtime.context.tracer.timing("tts"):
            say(part, self._runtime)


def _sentence_end(text: str) -> int | None:
    """The first that lies outside a block of code."""
    ends = (match.end() for match in _SENTENCE_END.finditer(text))
    return next((end for end in ends if text.count("```", 0, end) % 2 == 0), None)
