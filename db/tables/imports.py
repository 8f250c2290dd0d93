"""What the last import changed, so that it can be undone."""

from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


class ImportedRow(Table):
    """One event, to-do, contact or mail that an import added or changed."""

    __tablename__ = "imported"

    run: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """Counts imports. One's rows are kept until the next has succeeded."""
    kind: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    before: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """Null if the import added it."""
    digest: Mapped[str]
    """Of what the import left, to tell whether it has been changed since."""
