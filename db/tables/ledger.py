"""The record of approved writes."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


class LedgerRow(Table):
    """One approved write. `outcome` is null from just before it runs until it has ended."""

    __tablename__ = "ledger"

    id: Mapped[int] = mapped_column(primary_key=True)
    draft: Mapped[str] = mapped_column(unique=True)
    tool: Mapped[str]
    started: Mapped[datetime]
    outcome: Mapped[str | None]
    receipt: Mapped[str | None]
