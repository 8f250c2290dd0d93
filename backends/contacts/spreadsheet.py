"""Contacts from the CSV files that Google, Outlook and Thunderbird export."""

import csv
import io
import re
from collections import defaultdict

from backends.contacts.book import Contact

_COLUMNS = {
    "name": r"(?:full|display|contact)?name",
    "given": r"(?:first|given)name",
    "family": r"(?:last|family|sur)name",
    "nickname": r"nickname",
    "company": r"company|organi[sz]ation(?:1?name)?",
    "address": r"(?:primary|secondary|work|home|personal)?e?mail\d?(?:address|value)?\d?",
    "phone": r"(?!assistant)[a-z]*(?:phone|mobile)\d?(?:number|value)?|tel|cell|mobilenumber",
}
_NOUNS = {"address": "a mail address", "phone": "a phone number"}
_DELIMITERS = ",;\t|"
_ADDRESS = re.compile(r"[^\s<>,;:\"]+@[^\s<>,;:\"]+")
# A spreadsheet that takes a phone number for a quantity rounds it to something like 1.4E+10.
_ROUNDED_NUMBER = re.compile(r"(?i)[\d.,]+e\+?\d+")

Rows = list[tuple[int, list[str]]]


def read_spreadsheet(text: str, skipped: list[str]) -> list[Contact]:
    """A contact for each row, with a note in `skipped` of each value that is left out.

    Raises `ValueError` if no row names the columns, or if a row does not fit them.
    """
    tables = (_below_header(text, delimiter) for delimiter in _DELIMITERS)
    kinds, rows = max(tables, key=lambda table: sum(map(bool, table[0])))
    if not any(kinds):
        raise ValueError("no row has a column name such as Email or Phone")
    contacts = (_contact(kinds, line, row, skipped) for line, row in rows if _kinds(row) != kinds)
    return [contact for contact in contacts if contact]


def _below_header(text: str, delimiter: str) -> tuple[list[str | None], Rows]:
    """What each column holds, and the rows below the header with their line numbers."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            kinds = _kinds(row)
            if "address" in kinds or "phone" in kinds:
                return kinds, [(reader.line_num, row) for row in reader]
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num}: {error}") from error
    return [], []


def _kinds(row: list[str]) -> list[str | None]:
    headings = (re.sub(r"[\W_]", "", cell.lower()) for cell in row)
    return [
        next((kind for kind, names in _COLUMNS.items() if re.fullmatch(names, heading)), None)
        for heading in headings
    ]


def _contact(
    kinds: list[str | None], line: int, row: list[str], skipped: list[str]
) -> Contact | None:
    if any(cell.strip() for cell in row[len(kinds) :]):
        raise ValueError(f"line {line} has more cells than the header")
    values: dict[str, list[str]] = defaultdict(list)
    for kind, cell in zip(kinds, row, strict=False):
        if kind is None:
            continue
        if "\n" in cell.strip() and "@" in cell and kind != "address":
            raise ValueError(f"a quotation mark before line {line} is never closed")
        # Google joins several values in one cell with ":::".
        for part in filter(None, (" ".join(part.split()) for part in cell.split(":::"))):
            usable = _usable(kind, part)
            values[kind] += [value for value in usable if value not in values[kind]]
            if not usable:
                skipped.append(f"line {line}: {part!r}, which is not {_NOUNS.get(kind, 'a name')}")

    addresses, phones = values["address"], values["phone"]
    full_name = " ".join(values["given"] + values["family"])
    names = [*values["name"], full_name, *values["company"], *addresses, *phones]
    name = next(filter(None, names), None)
    return Contact(name, addresses, phones, values["nickname"]) if name else None


def _usable(kind: str, value: str) -> list[str]:
    if kind == "address":
        return _ADDRESS.findall(value)
    if kind == "phone":
        is_number = re.search(r"\d", value) and not _ROUNDED_NUMBER.fullmatch(value)
        return [value.strip("'=\"")] if is_number else []
    return [value] if any(map(str.isalnum, value)) else []
