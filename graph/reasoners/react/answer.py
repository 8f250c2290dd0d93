"""Speak an answer sentence by sentence while the model is still writing it."""

from collections.abc import Sequence

from langgraph.runtime import Runtime

from graph.context import Context
from graph.reasoners.claims import is_claim, only_restates
from graph.reasoners.sentences import GrowingText
from graph.speaking import say_while_writing
from graph.state import reply
from graph.tools.protocol import Source


class SpokenAnswer:
    def __init__(self, runtime: Runtime[Context], looked_up: str, receipts: str) -> None:
        self._runtime = runtime
        self._looked_up = looked_up
        self._receipts = receipts
        self._has_begun = False
        self._written = GrowingText()
        self.text = ""
        """What has been said so far."""
        self.claim: str | None = None
        """The sentence at which speaking stopped."""

    def add(self, piece: str) -> None:
        self._has_begun |= bool(piece)
        for sentence in self._written.add(piece):
            self._say(sentence)

    def finish(self, whole: str, sources: Sequence[Source]) -> None:
        """Say what is left of the model's whole text."""
        if not self._has_begun:
            self.add(whole)  # The server did not stream it.
        if self._written.rest.strip():
            self._say(self._written.rest, sources)

    def _say(self, sentence: str, sources: Sequence[Source] = ()) -> None:
        if self.claim or only_restates(sentence, self._receipts):
            return
        if is_claim(sentence, self._looked_up):
            self.claim = sentence.strip()
            return
        self.text += sentence
        part = reply(self._runtime.context.tracer.turn, sentence.strip(), sources)
        say_while_writing(part, self._runtime)
