"""The errors that AURA's users and front ends are expected to meet."""

from db.database import DRIVER_ERRORS, StorageError, storage_failure
from graph.llm import LanguageModelError

__all__ = ["DRIVER_ERRORS", "AuraError", "LanguageModelError", "StorageError", "storage_failure"]


class AuraError(Exception):
    """AURA cannot do what was asked. The message names the cause and the remedy."""
