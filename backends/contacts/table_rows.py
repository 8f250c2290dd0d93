"""Make a card from one row of a contact table."""

import re
from collections import defaultdict

from backends.contacts.book import one_line
from backends.contacts.card import Card, Line, new_line
from backends.contacts.columns import Column
from backends.contacts.editing import birthday_line, label_lines, set_label
from backends.contacts.reading import PHONETIC_NAMES, field_of
from backends.contacts.table_dates import date_in
from english.names import TITLES
from english.words import words_of

Cell = tuple[Column, str]

NAME_PARTS = ("family", "given", "middle", "prefix", "suffix")
ADDRESS_PARTS = ("box", "extended", "street", "city", "region", "code", "country")
DATES = ("birthday", "anniversary", "event")

_PHONES = ("phone", "mobile", "fax", "pager")
_RELATIVES = ("spouse", "child", "manager", "assistant")
# The kinds whose text goes onto a line of the card as it is.
_PLAIN_LINES = {
    "job_title": "TITLE",
    "profession": "ROLE",
    "nickname": "NICKNAME",
    "website": "URL",
    "gender": "X-GENDER",
} | dict(zip(("phonetic_given", "phonetic_middle", "phonetic_family"), PHONETIC_NAMES, strict=True))
_ADDRESS = re.compile(r"(?<![^\s<>(),;:\"])[^\s<>(),;:\"@]+@[^\s<>(),;:\"@]+")
# A spreadsheet that takes a phone number for a quantity rounds it to something like 1.4E+10.
_ROUNDED_NUMBER = re.compile(r"(?i)[\d.,]+e\+?\d+")
_GOOGLE_SEPARATOR = ":::"


class Row:
    """`problems` has a clause for each value that is left off `card`."""

    def __init__(self, cells: list[Cell], day_first: bool) -> None:
        """`cells` are those that are filled, in columns that are understood."""
        self.card = Card()
        self.problems: list[str] = []
        self._cells = [(_as_meant(column, text), text) for column, text in cells]
        self._day_first = day_first
        self._add_name()
        for column, text in self._cells:
            parts = [text] if column.kind == "notes" else text.split(_GOOGLE_SEPARATOR)
            for part in filter(None, map(str.strip, parts)):
                self._add(column, part)
        self._add_postal_addresses()
        company, department = self._text("company"), self._text("department")
        self._add_line(new_line("ORG", [company, department] if department else company))
        year, month, day = (self._text(f"birth_{part}") for part in ("year", "month", "day"))
        if month or day or year:  # As Thunderbird has it.
            self._add_date("birthday", f"{year or '-'}-{month:0>2}-{day:0>2}", "")

    def _add(self, column: Column, text: str) -> None:
        kind, label = column.kind, self._label(column)
        if kind == "email":
            self._add_addresses(column, text, label)
        elif kind in _PHONES:
            self._add_phone(text, label if kind == "phone" else f"{label} {kind}".strip())
        elif kind in DATES:
            self._add_date(kind, text, label or kind)
        elif kind in _PLAIN_LINES:
            self._add_line(new_line(_PLAIN_LINES[kind], one_line(text)))
        elif kind in (*_RELATIVES, "relation"):
            related = label if kind == "relation" else kind
            self.card.add(new_line("X-ABRELATEDNAMES", text), label_lines(related))
        elif kind == "notes":
            self._add_line(new_line("NOTE", text))
        elif kind == "custom":
            name = self._text("custom_label", column.number) or column.heading
            self._add_line(new_line("NOTE", f"{name}: {text}"))
        elif kind == "categories":
            self._add_line(new_line("CATEGORIES", text.lstrip("* ").split(";"), separator=","))
        elif kind == "photo":
            self._add_line(new_line("PHOTO", text, {"VALUE": ["uri"]}))
        elif kind == "assistant_phone":  # Outlook's own line for it. It is not theirs to ring.
            self._add_line(new_line("X-MS-TEL", text, {"TYPE": ["ASSISTANT"]}))

    def _add_name(self) -> None:
        kinds = ("full_name", "name", *NAME_PARTS)
        names = {kind: self._text(kind) for kind in kinds}
        for kind, text in names.items():
            if text and not any(map(str.isalnum, text)):
                self.problems.append(f"{text!r}, which is not a name")
                names[kind] = ""
        # "Nom" is the last name beside "Prénom", and "Nome" the first beside "Cognome".
        for half, other in (("given", "family"), ("family", "given")):
            if not names[half] and _words(names[other]) - _words(names["name"]):
                names[half], names["name"] = names["name"], ""
        joined = " ".join(filter(None, (names["given"], names["middle"], names["family"])))
        if name := names["full_name"] or names["name"] or joined:
            self.card.add(new_line("FN", name))
            if not joined:
                given, _, family = name.rpartition(" ")
                names |= {"given": given, "family": family} if given else {"given": name}
        self.card.add(new_line("N", [names[kind] for kind in NAME_PARTS]))

    def _add_addresses(self, column: Column, text: str, label: str) -> None:
        # For a colleague Outlook gives an Exchange path, and the address only in the display name.
        shown = self._text("email_name", column.number)
        addresses = _ADDRESS.findall(text) or _ADDRESS.findall(shown)
        for address in addresses:
            self._add_line(new_line("EMAIL", address), label)
        if not addresses:
            self.problems.append(f"{text!r}, which is not a mail address")

    def _add_phone(self, text: str, label: str) -> None:
        if re.search(r"\d", text) and not _ROUNDED_NUMBER.fullmatch(text):
            self._add_line(new_line("TEL", one_line(text).strip("'=\"")), label)
        else:
            self.problems.append(f"{text!r}, which is not a phone number")

    def _add_date(self, kind: str, text: str, label: str) -> None:
        if not (day := date_in(text, self._day_first)):
            self.problems.append(f"{text!r}, which is not a date")
        elif kind == "birthday":
            self.card.set(birthday_line(self.card, day))
        else:
            self.card.add(new_line("X-ABDATE", day), label_lines(label))

    def _add_postal_addresses(self) -> None:
        """Google numbers its addresses. Outlook labels them, and numbers the lines of a street."""
        numbered = any(column.kind == "postal_label" for column, _ in self._cells) or any(
            column.kind == "city" and column.number for column, _ in self._cells
        )
        addresses: dict[Column, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for column, text in self._cells:
            if column.kind in (*ADDRESS_PARTS, "postal"):
                whole = Column("", "postal", column.label, column.number if numbered else "")
                addresses[whole][column.kind].append(text)
        for whole, parts in addresses.items():
            written = parts.pop("postal", [])
            # Google gives each address both whole and in parts. Thunderbird's is only the street.
            if not parts.get("street") and not (numbered and parts):
                parts["street"] = written
            lists = ["\n".join(parts[kind]).split(_GOOGLE_SEPARATOR) for kind in ADDRESS_PARTS]
            for index in range(max(map(len, lists))):
                values = ["".join(each[index : index + 1]).strip() for each in lists]
                self._add_line(new_line("ADR", values), self._label(whole))

    def _add_line(self, line: Line, label: str = "") -> None:
        """Google puts a star before the label of the preferred value."""
        held = [field_of(self.card, each) for each in self.card.named(line.name) if each.value]
        field = field_of(self.card, line)
        if not line.value.strip(";") or (field[1] and field in held and "fax" not in label):
            return
        if label.startswith("*"):
            line = line.rebuilt({"TYPE": ["pref"]})
        self.card.add(line)
        if label := label.lstrip("* "):
            set_label(self.card, line, label)

    def _label(self, column: Column) -> str:
        label = self._text(f"{column.kind}_label", column.number).lower()
        # Outlook's "E-mail Type" is the protocol.
        return column.label if label in ("", "smtp", "ex") else label

    def _text(self, kind: str, number: str | None = None) -> str:
        texts = (t for c, t in self._cells if c.kind == kind and number in (None, c.number))
        return " ".join(next(texts, "").partition(_GOOGLE_SEPARATOR)[0].split())


def _words(text: str) -> set[str]:
    return set(words_of(text))


def _as_meant(column: Column, text: str) -> Column:
    """Two headings have two meanings, which the cell tells apart."""
    if column.kind == "title":
        return Column(column.heading, "prefix" if _words(text) <= TITLES else "job_title")
    if column.kind == "postal" and _ADDRESS.fullmatch(text):
        return Column(column.heading, "email", column.label)
    return column
