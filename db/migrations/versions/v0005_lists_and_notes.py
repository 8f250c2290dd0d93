"""Lists, their items, and notes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table("lists", sa.Column("name", sa.Text, primary_key=True))
    op.create_table(
        "list_items",
        *_searchable_columns(),
        sa.Column("list_name", sa.Text, nullable=False),
        sa.Column("due", sa.Text, nullable=False, index=True),
        sa.Column("is_done", sa.Boolean, nullable=False),
        sa.Column("icalendar", sa.Text, nullable=False),
    )
    op.create_index("ix_list_items_order", "list_items", ["list_name", "is_done", "position"])
    op.create_table(
        "notes", *_searchable_columns(), sa.Column("noted_at", sa.DateTime, nullable=False)
    )


def _searchable_columns() -> list[sa.Column[Any]]:
    return [
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("gist", sa.Text, nullable=False, index=True),
        sa.Column("terms", sa.Text, nullable=False),
    ]
