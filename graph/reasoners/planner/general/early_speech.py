"""Speak a reply's sentences while the model writes on, for as long as they pass its checks."""

from collections.abc import Callable

from english.verdict import verdict_in
from english.words import words_of
from graph.reasoners.sentences import GrowingText


class EarlySpeech:
    """The last sentence is never spoken here: it comes with the end of the text."""

    def __init__(
        self, speak: Callable[[str], None] | None, is_sound: Callable[[str], bool]
    ) -> None:
        """`is_sound` is given the text from its beginning, as if it ended with the new sentence."""
        self._speak = speak
        self._is_sound = is_sound
        self._text = GrowingText()
        self._written = self._spoken = ""
        self._has_failed = False

    @property
    def said(self) -> str:
        return self._spoken.strip()

    def listener(self) -> Callable[[str], None] | None:
        """Takes the pieces of a new attempt. None if the reply is not to be spoken."""
        self._text, self._written, self._has_failed = GrowingText(), "", False
        return self._add if self._speak else None

    def _add(self, piece: str) -> None:
        assert self._speak
        for sentence in self._text.add(piece):
            self._written += sentence
            self._has_failed |= self._written.startswith("{") or not self._is_sound(self._written)
            # A bare "Yes." or "Sure." means whatever comes next, which may be a claim.
            if not self._has_failed and words_of(sentence) and not verdict_in(sentence):
                self._speak(self._written.removeprefix(self._spoken))
                self._spoken = self._written
