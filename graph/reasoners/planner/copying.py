"""Mend the planner's slips in copying a text, which must go out as the user said it."""

from difflib import SequenceMatcher

from english.words import vocabulary, words_of

# The planner rightly leaves out a restart, such as "at five, no,". It may not leave out a sentence.
_LONGEST_RESTART = 4
_LEAST_SHARE_COPIED = 0.6
# To leave one of these out reverses the meaning. "t" is the end of "can't".
_NEGATIONS = vocabulary("not never cannot t")


def as_dictated(copy: str, request: str) -> str | None:
    """The passage of the request that was copied. None if the words are mostly not the user's."""
    if copy in request:
        return copy
    said, copied = request.split(), copy.split()
    matcher = SequenceMatcher(None, _plain(said), _plain(copied), autojunk=False)
    runs = [run for run in matcher.get_matching_blocks() if run.size]
    matched = sum(run.size for run in runs)
    if matched < _LEAST_SHARE_COPIED * len(copied):
        return None
    first, last = runs[0], runs[-1]
    start, end = max(first.a - first.b, 0), last.a + len(copied) - last.b
    passage = " ".join(said[start:end]).strip("\"'“”")
    is_shortened = matched == len(copied) and end - start - matched <= _LONGEST_RESTART
    return copy if is_shortened and _negations(copy) == _negations(passage) else passage


def _negations(text: str) -> int:
    return sum(word in _NEGATIONS for word in words_of(text))


def _plain(words: list[str]) -> list[str]:
    return ["".join(words_of(word)) for word in words]
