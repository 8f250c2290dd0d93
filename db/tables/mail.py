"""The local mailbox, and its full-text index.

The index is not declared here, since it differs by database: SQLite has the FTS5 table
`mail_terms`, and PostgreSQL the generated column `mails.document`. Each follows `mails.terms` by
itself, so that writing a row is all that anyone need do.
"""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Index, cast, column, literal_column, select, table, true
from sqlalchemy.dialects.postgresql import TSQUERY
from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table

FULL_TEXT_TABLE = "mail_terms"


class MailRow(Table):
    """A message as MIME bytes, with the fields that look-ups need beside it."""

    __tablename__ = "mails"
    # Rows are large, so each of these has all that its query reads.
    __table_args__ = (
        Index("ix_mails_search", "folder", "date", "is_unread"),
        Index(
            "ix_mails_correspondents",
            *("is_bulk", "correspondent_address", "correspondent_name", "folder", "date"),
        ),
    )

    number: Mapped[int] = mapped_column(primary_key=True)
    """FTS5 knows a row only by an integer."""
    id: Mapped[str] = mapped_column(unique=True)
    folder: Mapped[str]
    date: Mapped[datetime]
    is_unread: Mapped[bool]
    is_bulk: Mapped[bool]
    is_indexed: Mapped[bool] = mapped_column(index=True)
    """False until the mailbox has read the message again, after a migration."""
    correspondent_name: Mapped[str]
    correspondent_address: Mapped[str]
    subject: Mapped[str]
    text: Mapped[str]
    details: Mapped[dict[str, Any]]
    terms: Mapped[str]
    """With a space between them. Each holds only letters, digits and colons."""
    mime: Mapped[bytes]


def has_terms(dialect: str, terms: list[str], prefixes: list[list[str]]) -> ColumnElement[bool]:
    """Rows with all of the terms and, for one of the lists, a term that starts with each prefix."""
    is_sqlite = dialect == "sqlite"
    whole, start, both, either = (
        ('"{}"', '"{}"*', " AND ", " OR ") if is_sqlite else ("'{}'", "'{}':*", " & ", " | ")
    )
    required = [whole.format(term) for term in terms]
    if prefixes:
        alternatives = (both.join(map(start.format, each)) for each in prefixes)
        required.append(f"({either.join(alternatives)})")
    if not required:
        return true()
    expression = both.join(required)
    if not is_sqlite:
        return literal_column("mails.document").bool_op("@@")(cast(expression, TSQUERY))
    index = table(FULL_TEXT_TABLE, column("rowid"), column(FULL_TEXT_TABLE))
    # Adding 0 keeps SQLite to the small index, or it would fetch every row that matches.
    matching = select(index.c.rowid).where(index.c[FULL_TEXT_TABLE].match(expression))
    return (MailRow.number + 0).in_(matching)
