"""For the commands that take no turn."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aura.stored_data import StoredData


def stored_data() -> "StoredData":
    from aura.stored_data import StoredData

    return StoredData()
