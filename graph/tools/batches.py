"""One write over several things, whose receipt says which of them were done."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from backends.errors import OutcomeUnknownError, ToolError
from english.words import listed

# More than this is too much to take in from a read-back.
MAX_BATCH = 25

Part = dict[str, Any]


@dataclass(frozen=True)
class Progress:
    done: list[Part]
    status: str = "done"
    shortfall: str = ""
    """What was not done and why, to follow the receipt."""


def require_listable(count: int, things: str) -> None:
    if count > MAX_BATCH:
        raise ToolError(
            f"That is {count} {things}, too many to read back. I can take {MAX_BATCH} at a time."
        )


def in_parts(parts: Sequence[Part], write: Callable[[Part], object]) -> Progress:
    """Each part has a `name`. It stops at a failure, which is raised if nothing has been done."""
    for position, part in enumerate(parts):
        try:
            write(part)
        except ToolError as error:
            if len(parts) == 1 or not (position or isinstance(error, OutcomeUnknownError)):
                raise
            status = "unknown" if isinstance(error, OutcomeUnknownError) else "failed"
            untried = [each["name"] for each in parts[position + 1 :]]
            verdict = "Not confirmed" if status == "unknown" else "Not done"
            shortfall = f" {verdict}: {part['name']}. {error}"
            shortfall += f" Not done either: {listed(untried)}." if untried else ""
            return Progress(list(parts[:position]), status, shortfall)
    return Progress(list(parts))
