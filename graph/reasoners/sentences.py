"""Find the sentences in a text that a model is still writing."""

import re

# A sentence waits for the space after it, so a remark before a tool call is never spoken.
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Za-z])(?<!\b[DM]r)(?<!\bMrs)(?<!\bMs)(?<!\bSt)(?<!^\d)[.!?…][\"'”’)]* +"
    r"|(?<=\S) ?\n\s*(?=[^\s|])"  # A table is spoken whole.
)


class GrowingText:
    def __init__(self) -> None:
        self.rest = ""
        """What follows the last whole sentence."""

    def add(self, piece: str) -> list[str]:
        """The sentences that this piece completes, each with the space after it."""
        self.rest += piece
        sentences = []
        while end := _sentence_end(self.rest):
            sentences.append(self.rest[:end])
            self.rest = self.rest[end:]
        return sentences


def _sentence_end(text: str) -> int | None:
    """The first that lies outside a block of code."""
    ends = (match.end() for match in _SENTENCE_END.finditer(text))
    return next((end for end in ends if text.count("```", 0, end) % 2 == 0), None)
