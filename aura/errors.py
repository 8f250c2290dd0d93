"""The errors that AURA's users and front ends are expected to meet."""

from collections.abc import Sequence
from pathlib import Path

from db.database import DRIVER_ERRORS, StorageError, storage_failure
from graph.llm import LanguageModelError

__all__ = [
    "DRIVER_ERRORS",
    "AuraError",
    "LanguageModelError",
    "StorageError",
    "storage_error",
    "storage_failure",
]


class AuraError(Exception):
    """AURA cannot do what was asked. The message names the cause and the remedy."""


def storage_error(home: Path, error: Exception, receipts: Sequence[str] = ()) -> AuraError:
    """With the receipts of what was done first, or "try again" would have it done twice."""
    failure = str(storage_failure(home, error))
    if not receipts:
        return AuraError(failure)
    return AuraError(f"{' '.join(receipts)} That stands, but I could not save it. {failure}")
