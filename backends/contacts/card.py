"""A vCard as a list of lines, each of which is written back just as it was read.

vobject splits, folds and escapes the lines. Its own cards are not used: they decode and encode
every value, which fails on a photo that was cut short and puts backslashes into URLs.
"""

import io
import quopri
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from vobject.base import (
    VObjectError,
    backslashEscape,
    dquoteEscape,
    foldOneLine,
    getLogicalLines,
    parseLine,
)
from vobject.icalendar import stringToTextValues

Parameters = dict[str, list[str]]

# Apple and Google escape colons and quotation marks too.
_ESCAPED = '\\;,nN:"'
_ENCODINGS = {"QUOTED-PRINTABLE", "BASE64", "8BIT", "7BIT"}


@dataclass(frozen=True, eq=False)
class Line:
    source: str
    """The whole line, unfolded."""
    name: str = ""
    """Empty if the line is damaged."""
    value: str = ""
    """With its escapes."""
    parameters: Parameters = field(default_factory=dict)
    group: str = ""
    """The item1 of item1.EMAIL, which ties it to item1.X-ABLabel."""

    @property
    def text(self) -> str:
        return _unescaped(self.value, None)[0]

    @property
    def types(self) -> list[str]:
        return [each.strip() for each in ",".join(self.parameters.get("TYPE", [])).split(",")]

    def parts(self, separator: str = ";") -> list[str]:
        return _unescaped(self.value, separator)

    def rebuilt(self, parameters: Parameters | None = None, group: str | None = None) -> "Line":
        parameters = self.parameters if parameters is None else parameters
        return _built(self.name, self.value, parameters, self.group if group is None else group)


@dataclass
class Card:
    lines: list[Line] = field(default_factory=lambda: [new_line("VERSION", "3.0")])
    """Those between BEGIN and END."""

    def named(self, *names: str) -> list[Line]:
        return [line for line in self.lines if line.name in names]

    def first(self, name: str) -> str:
        """The first text under that name, on one line."""
        texts = (" ".join(line.text.split()) for line in self.lines if line.name == name)
        return next(filter(None, texts), "")

    def companions(self, line: Line) -> list[Line]:
        """The lines that only describe this one, such as its label."""
        return [
            each
            for each in (self.lines if line.group else [])
            if each.group.lower() == line.group.lower() and each is not line and describes(each)
        ]

    def free_group(self) -> str:
        taken = {line.group.lower() for line in self.lines}
        return next(name for number in count(1) if (name := f"item{number}") not in taken)

    def add(self, line: Line, companions: Sequence[Line] = (), first: bool = False) -> None:
        """With `first`, it goes before the other lines of its name."""
        added = [line, *companions]
        if companions or line.group:
            added = [each.rebuilt(group=self.free_group()) for each in added]
        same = self.named(line.name) if first else []
        position = self.lines.index(same[0]) if same else len(self.lines)
        self.lines[position:position] = added

    def remove(self, line: Line) -> None:
        removed = [line, *self.companions(line)]
        self.lines = [each for each in self.lines if each not in removed]

    def replace(self, old: Line, new: Line) -> None:
        self.lines[self.lines.index(old)] = new

    def set(self, line: Line) -> None:
        """In place of the first line of its name, if there is one."""
        if same := self.named(line.name):
            self.replace(same[0], line.rebuilt(group=same[0].group))
        else:
            self.add(line)

    def __str__(self) -> str:
        text = io.StringIO()
        for line in [Line("BEGIN:VCARD"), *self.lines, Line("END:VCARD")]:
            if line.name == "PHOTO":  # Apple's Contacts misreads a folded one.
                text.write(f"{line.source}\r\n")
            else:
                foldOneLine(text, line.source)
        return text.getvalue()


def new_line(
    name: str,
    value: str | Sequence[str],
    parameters: Parameters | None = None,
    separator: str = ";",
) -> Line:
    """From a text, or the parts of a structured value."""
    parts = [value] if isinstance(value, str) else value
    escaped = separator.join(map(backslashEscape, parts))
    if name in ("URL", "PHOTO"):  # A URL is not text, so its commas and semicolons stay bare.
        escaped = escaped.replace("\\,", ",").replace("\\;", ";")
    return _built(name, escaped, parameters or {}, "")


def describes(line: Line) -> bool:
    return line.name in ("X-ABLABEL", "X-ABADR")


def numbered_lines(text: str) -> Iterator[tuple[int, Line]]:
    for source, number in getLogicalLines(io.StringIO(text, newline=None), allowQP=True):
        if source.strip():
            try:
                yield number, _parsed(source)
            except (VObjectError, ValueError, LookupError):
                yield number, Line(source)


def read_card(text: str) -> Card:
    """Raises `ValueError` if the text is not a card. One that only lacks its END line is read."""
    lines = [line for _, line in numbered_lines(text.removeprefix("\ufeff"))]
    if not lines or (lines[0].name, lines[0].text.upper()) != ("BEGIN", "VCARD"):
        raise ValueError("it is not a contact card")
    return card_from(lines[1:-1] if lines[-1].name == "END" else lines[1:])


def card_from(lines: list[Line]) -> Card:
    """vCard 2.1 becomes 3.0, since new lines are written with 3.0's escapes."""
    card = Card(lines)
    if card.first("VERSION") in ("", "2.1"):
        others = (line for line in lines if line.name != "VERSION")
        card.lines = [*Card().lines, *(line.rebuilt() if line.name else line for line in others)]
    return card


def _parsed(source: str) -> Line:
    name, pairs, value, group = parseLine(source)
    parameters: Parameters = {}
    for key, *values in pairs:
        if not values:  # 2.1 writes TEL;CELL for TEL;TYPE=CELL.
            key, values = "ENCODING" if key.upper() in _ENCODINGS else "TYPE", [key]
        parameters.setdefault(key.upper(), []).extend(values)
    charset = parameters.pop("CHARSET", ["utf-8"])[0]
    encoding = parameters.pop("ENCODING", [""])[0].upper()
    if encoding in ("B", "BASE64"):
        parameters["ENCODING"], value = ["b"], "".join(value.split())
    if encoding == "QUOTED-PRINTABLE":
        decoded = quopri.decodestring(value.encode(charset)).decode(charset)
        return _built(name.upper(), "\\n".join(decoded.splitlines()), parameters, group or "")
    return Line(source, name.upper(), value, parameters, group or "")


def _built(name: str, value: str, parameters: Parameters, group: str) -> Line:
    parameters = {key: values for key, values in parameters.items() if values}
    written = (f";{key}={','.join(map(dquoteEscape, each))}" for key, each in parameters.items())
    source = f"{group and f'{group}.'}{name}{''.join(written)}:{value}"
    return Line(source, name, value, parameters, group)


def _unescaped(value: str, separator: str | None) -> list[str]:
    if "\\" in value:
        # The space keeps the library from reading past a backslash at the very end.
        parts = stringToTextValues(f"{value} ", listSeparator=separator, charList=_ESCAPED)
    else:
        parts = value.split(separator) if separator else [value]
    return [part.strip() for part in parts]
