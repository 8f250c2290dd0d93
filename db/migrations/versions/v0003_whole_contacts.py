"""Room for the rest of each contact card.

`details` starts as NULL, and the address book fills it from the stored cards when it is first
read. Reading a card is the back end's knowledge, which this layer does not have.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for column in (
        sa.Column("details", sa.JSON),
        sa.Column("is_group", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("protected", sa.JSON, nullable=False, server_default="[]"),
    ):
        op.add_column("contacts", column)
