"""Contact cards from the CSV files that Google, Outlook and Thunderbird export."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from backends.contacts.book import UNNAMED
from backends.contacts.columns import Column, columns_of
from backends.contacts.reading import name_on
from backends.contacts.table_dates import is_day_first
from backends.contacts.table_rows import ADDRESS_PARTS, DATES, Cell, Row
from backends.contacts.vcards import completed

MAX_ROWS_ABOVE_HEADER = 100

_DELIMITERS = ",;\t|"
# A table is of contacts if it has one of these.
_TELLING_KINDS = {"email", "phone", "mobile", "birthday", "street", "postal"}
_MULTILINE_KINDS = {"", "notes", "custom", "email", "postal", *ADDRESS_PARTS}
# What Outlook writes in a cell that was never filled in.
_BLANKS = {"", "0/0/00", "00/00/00", "0.0.00", "0-0-00", "Unspecified"}

Rows = Iterator[tuple[int, list[str]]]


def read_table(text: str, skipped: list[str]) -> list[str]:
    """A vCard for each row, with a note in `skipped` of each column or value that is left out.

    Raises `ValueError` if no row names the columns, or if a row does not fit them.
    """
    tables = (_below_header(text, delimiter) for delimiter in _DELIMITERS)
    columns, rows = max(tables, key=lambda table: sum(bool(each.kind) for each in table[0]))
    if not columns:
        raise ValueError("no row has a column name such as Email or Phone")
    header = [column.heading for column in columns]
    has_odd_quote = text.count('"') % 2 == 1
    filled = [(n, _cells(columns, n, row, has_odd_quote)) for n, row in rows if row != header]

    every_cell = [cell for _, cells in filled for cell in cells]
    for heading in dict.fromkeys(column.heading for column, _ in every_cell if not column.kind):
        which = f"the column {heading!r}" if heading else "a column with no heading"
        skipped.append(f"{which}, which is not understood")
    day_first = is_day_first((text for c, text in every_cell if c.kind in DATES), skipped)

    vcards = []
    for line, cells in filled:
        row = Row([cell for cell in cells if cell[0].kind], day_first)
        skipped += [f"line {line}: {problem}" for problem in row.problems]
        if name_on(row.card) != UNNAMED:
            vcards.append(completed(row.card))
        elif not row.problems and any(column.kind != "ignored" for column, _ in cells):
            skipped.append(f"line {line}, which names nobody")
    return vcards


def _below_header(text: str, delimiter: str) -> tuple[list[Column], Rows]:
    """The columns, and the rows below their header with their line numbers."""
    rows = _rows(text, delimiter)
    is_first_wide_row = True
    for _, row in islice(rows, MAX_ROWS_ABOVE_HEADER):
        columns = columns_of(row)
        kinds = [column.kind for column in columns if column.heading]
        known = sum(map(bool, kinds))
        # Further down, one "Phone" among many cells is data, such as the place of a meeting.
        is_header = is_first_wide_row or known > 1 or known * 2 >= len(kinds)
        if is_header and _TELLING_KINDS.intersection(kinds):
            return columns, rows
        is_first_wide_row &= len(kinds) < 2
    return [], rows


def _rows(text: str, delimiter: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            yield reader.line_num, [cell.replace("\0", "").strip() for cell in row]
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num}: {error}") from error


def _cells(columns: list[Column], line: int, row: list[str], has_odd_quote: bool) -> list[Cell]:
    """Those that are filled."""
    if any(row[len(columns) :]):
        raise ValueError(f"line {line} has more cells than the header")
    cells = [cell for cell in zip(columns, row, strict=False) if cell[1] not in _BLANKS]
    for column, text in cells:
        # Such a cell has swallowed the rows below it.
        if "\n" in text and "@" in text and (has_odd_quote or column.kind not in _MULTILINE_KINDS):
            raise ValueError(f"a quotation mark before line {line} is never closed")
    return cells
