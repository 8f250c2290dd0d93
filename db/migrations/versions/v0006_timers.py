"""Timers, alarms and their rings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table("timers", sa.Column("id", sa.Text, primary_key=True), *_timer_columns())
    op.create_table(
        "rings",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        *_timer_columns(),
        sa.Column("is_missed", sa.Boolean, nullable=False),
        sa.Column("is_told", sa.Boolean, nullable=False),
        sa.Column("stopped", sa.DateTime, index=True),
        sa.Column("problem", sa.Text),
    )
    op.create_table(
        "reminder_mark",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("until", sa.DateTime, nullable=False),
    )


def _timer_columns() -> list[sa.Column[Any]]:
    return [
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("due", sa.DateTime, nullable=False, index=True),
        sa.Column("seconds", sa.Integer),
        sa.Column("minute_of_day", sa.Integer),
        sa.Column("series", sa.JSON),
    ]
