"""Markdown as plain lines. A read-back passes through here, so no words vanish unannounced."""

from collections.abc import Iterator
from itertools import zip_longest

from markdown_it import MarkdownIt

from speech.rewriting import Rewrite, rewritten

# A command or two can be followed by ear. A program cannot.
MAX_SPOKEN_CODE_LINES = 2

_BLOCKS = MarkdownIt("zero").enable(["fence", "table"])
_MARKS: list[Rewrite] = [
    (r"^[ \t]*(?:```+|~~~+)[\w+#-]{0,12}[ \t]*$", ""),
    (r"^[ \t]*(?:(?:#+|[-*+>•])[ \t]+)+(?:\[[ xX]\] )?", ""),
    # With its full stop, an item's number would be a sentence of its own.
    (r"^[ \t]*\**(\d{1,2})[.)]\**[ \t]+(?=\S)", r"\1, "),
    (r"^[ \t]*\||\|[ \t]*$", ""),
    (r" ?\| ?", ", "),
    (r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1"),
    (r"</?[a-z]+ ?/?>", " "),
    (r"\\(?=[^\w\s])", ""),
]


def plain_lines(text: str) -> list[str]:
    """Emphasis marks are left in: only later rules can tell them from "2*3" or "jo_ng@"."""
    lines = text.splitlines()
    for block in reversed(_BLOCKS.parse("\n".join(lines))):
        start, end = block.map or (0, 0)
        if block.type == "table_open":
            lines[start:end] = _table_rows(lines[start:end])
        elif block.type == "fence":
            code = block.content.splitlines()
            is_closed = end - start == len(code) + 2
            if is_closed and len(code) > MAX_SPOKEN_CODE_LINES:
                lines[start:end] = [f"I have not read out {len(code)} lines of code."]
    return [rewritten(line, _MARKS) for line in lines]


def _table_rows(lines: list[str]) -> Iterator[str]:
    """A sentence for each row, in which a cell follows its column's name."""
    names, _, *rows = (
        [cell.strip() for cell in line.strip().removeprefix("|").split("|")] for line in lines
    )
    if not rows:
        yield ", ".join(filter(None, names))
    for row in rows:
        cells = zip_longest(names, row, fillvalue="")
        yield "; ".join(f"{name}: {cell}" if name else cell for name, cell in cells if cell)
