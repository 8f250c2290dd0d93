"""The places at which a request could be cut in two. Whether it is cut is decided elsewhere."""

import re
from dataclasses import dataclass

MAX_CLAUSES = 12

SENTENCE_END = (
    r"(?:(?<!\b[ap]\.m)(?<!\bdr)(?<!\bmr)(?<!\bmrs)(?<!\b\w)[.?!;]"
    r"|(?<=\d)[.?!;]|(?<=[ap]\.m)\.(?= (?-i:[A-Z])))"
)
_LINKS = r"(?:(?:and|then|also|plus|oh|after that|afterwards),? )"
# "Let Ola and Ines know" is one request.
_SECOND_NAME = r"(?:and )?(?-i:(?:(?!Let\b)[A-Z]\w+,? (?:and )?){1,4})know\b"
_BREAK = re.compile(
    rf"(?i)(?:{SENTENCE_END}|,)\s+(?!{_SECOND_NAME}){_LINKS}*"
    rf"|\s(?=and|then|plus)(?!{_SECOND_NAME}){_LINKS}+"
)


@dataclass(frozen=True)
class Clause:
    text: str
    start: int
    link: str
    """The punctuation and conjunctions that come before it."""

    @property
    def end_of_previous(self) -> int:
        return self.start - len(self.link)


def clauses(text: str) -> list[Clause]:
    breaks = list(_BREAK.finditer(text))[: MAX_CLAUSES - 1]
    starts = [0, *(each.end() for each in breaks)]
    ends = [*(each.start() for each in breaks), len(text)]
    links = ["", *(each[0] for each in breaks)]
    return [
        Clause(text[start:end], start, link)
        for start, end, link in zip(starts, ends, links, strict=True)
    ]
