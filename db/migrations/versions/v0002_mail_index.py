"""Give mail its unread state and a full-text index.

Every stored mail is marked as not indexed, and the mailbox reads it again when it is first used.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_KEPT = "id, folder, date, correspondent_name, correspondent_address, subject, text, mime"
_ADD = "INSERT INTO mail_terms (rowid, terms) VALUES (new.number, new.terms);"
_REMOVE = (
    "INSERT INTO mail_terms (mail_terms, rowid, terms) VALUES ('delete', old.number, old.terms);"
)
_FULL_TEXT = {
    "sqlite": [
        "CREATE VIRTUAL TABLE mail_terms USING fts5(terms, content=mails, content_rowid=number, "
        "detail=none, tokenize=\"ascii tokenchars ':'\")",
        f"CREATE TRIGGER mail_added AFTER INSERT ON mails BEGIN {_ADD} END",
        f"CREATE TRIGGER mail_removed AFTER DELETE ON mails BEGIN {_REMOVE} END",
        f"CREATE TRIGGER mail_reread AFTER UPDATE OF terms ON mails BEGIN {_REMOVE} {_ADD} END",
    ],
    "postgresql": [
        "ALTER TABLE mails ADD document tsvector "
        "GENERATED ALWAYS AS (array_to_tsvector(string_to_array(terms, ' '))) STORED",
        "CREATE INDEX ix_mails_document ON mails USING gin (document)",
    ],
}


def upgrade() -> None:
    op.rename_table("mails", "old_mails")
    op.create_table(
        "mails",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("folder", sa.Text, nullable=False),
        sa.Column("date", sa.DateTime, nullable=False),
        sa.Column("is_unread", sa.Boolean, nullable=False),
        sa.Column("is_bulk", sa.Boolean, nullable=False),
        sa.Column("is_indexed", sa.Boolean, nullable=False, index=True),
        sa.Column("correspondent_name", sa.Text, nullable=False),
        sa.Column("correspondent_address", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("mime", sa.LargeBinary, nullable=False),
    )
    op.create_index("ix_mails_search", "mails", ["folder", "date", "is_unread"])
    op.create_index(
        "ix_mails_correspondents",
        "mails",
        ["is_bulk", "correspondent_address", "correspondent_name", "folder", "date"],
    )
    for statement in _FULL_TEXT[op.get_bind().dialect.name]:
        op.execute(statement)
    # PostgreSQL's index can't hold a very long name. The message itself keeps it.
    shortened = _KEPT.replace("correspondent_name", "substr(correspondent_name, 1, 200)").replace(
        "correspondent_address", "substr(correspondent_address, 1, 254)"
    )
    op.execute(
        f"INSERT INTO mails ({_KEPT}, is_unread, is_bulk, is_indexed, details, terms) "
        f"SELECT {shortened}, false, false, false, '{{}}', '' FROM old_mails"
    )
    op.drop_table("old_mails")
