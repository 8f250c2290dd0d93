"""Part a model's answer from what stands in <think> tags, wherever the chunks split them."""

import re

OPEN, CLOSE = "<think>", "</think>"
_TAG = re.compile(f"({OPEN}|{CLOSE})")


class ThinkTags:
    """Some chat templates open the tag in the prompt, so that the reply only closes it.

    That shows only at the closing tag. With `begins_in_thought`, the answer is kept back until
    then, or until the reply ends without one.
    """

    def __init__(self, begins_in_thought: bool) -> None:
        self.answer = ""
        self.thinking = ""
        self.began_in_thought = False
        self._awaits_close = begins_in_thought
        self._is_inside = False
        self._unfinished = ""
        self._given = 0

    def add(self, text: str, *, is_last: bool) -> str:
        """Returns what the answer has gained."""
        text = self._unfinished + text
        ready = len(text) if is_last else _start_of_unfinished(text)
        self._unfinished = text[ready:]
        for piece in _TAG.split(storable(text[:ready])):
            self._sort(piece)
        if self._awaits_close and not is_last:
            return ""
        gained, self._given = self.answer[self._given :], len(self.answer)
        return gained

    def _sort(self, piece: str) -> None:
        if piece == CLOSE and not self._is_inside:
            self.thinking, self.answer, self._given = self.thinking + self.answer, "", 0
            self.began_in_thought = True
        if piece in (OPEN, CLOSE):
            self._is_inside, self._awaits_close = piece == OPEN, False
        elif self._is_inside:
            self.thinking += piece
        else:
            self.answer += piece if self.answer else piece.lstrip()


def _start_of_unfinished(text: str) -> int:
    """Where a tag or a surrogate pair begins that the next chunk may complete."""
    start = text.rfind("<")
    if start >= 0 and any(tag[:-1].startswith(text[start:]) for tag in (OPEN, CLOSE)):
        return start
    return len(text) - ("\ud800" <= text[-1:] <= "\udbff")


def storable(text: str) -> str:
    """Joins surrogate pairs, and leaves no lone half or NUL, which a database would refuse."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")
