"""Whether a value is the user's own. A tool may ask that, though it may not see their words."""

from english.words import occurs, vocabulary, words_of

_AROUND_AN_ANSWER = vocabulary("i we m re am are it s is live in near oh um uh well")


class Provenance:
    def __init__(self, utterance: str = "", asked_for: str | None = None) -> None:
        """`asked_for` is the argument that the tool's open question is about."""
        self._words = set(words_of(utterance))
        self._asked_for = asked_for

    def is_from_user(self, name: str) -> bool:
        """Whether they have just said it, apart from what a model may have added after a comma."""
        return all(occurs(word, self._words) for word in words_of(name.partition(",")[0]))

    def is_whole_answer(self, argument: str, value: str) -> bool:
        """Whether they were asked for that argument, and said this value and nothing else."""
        said = self._words - _AROUND_AN_ANSWER
        return self._asked_for == argument and bool(said) and said.issubset(words_of(value))
