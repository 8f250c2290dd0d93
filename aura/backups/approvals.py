"""A backup knows nothing of later writes and rings. These keep a restore from repeating one."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert

from db.checkpoints import SqliteCheckpointer, thread
from db.database import DRIVER_ERRORS, Database, SqliteDatabase
from db.files import CHECKPOINT_FILE, DATABASE_FILE
from db.ledger import Ledger, ledger_key
from db.tables.ledger import LedgerRow
from db.tables.timers import RingRow
from graph.upgrade import upgraded_draft

_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC).isoformat()
_RAN_BEFORE = (
    "You approved that before a backup was restored, so I have not done it again. "
    "The restore may have undone what it changed on this computer. At the time I said:"
)


def expire_read_backs(copy: SqliteDatabase) -> int:
    """Age each read-back, so that a yes has it read again. Returns how many there are."""
    waiting = 0
    with closing(SqliteCheckpointer(copy.path.with_name(CHECKPOINT_FILE))) as checkpoints:
        for conversation in checkpoints.threads():
            saved = checkpoints.get_tuple(thread(conversation))
            assert saved
            state = saved.checkpoint["channel_values"]
            draft = upgraded_draft(state.get("draft"))
            if draft and draft["stage"] == "approved":
                # The backup was made during that turn, so the write's outcome is unknown.
                for position, proposal in enumerate(draft["proposals"]):
                    Ledger(copy).claim(ledger_key(draft["id"], position), proposal["tool"])
            elif draft and draft["stage"] == "approval" and saved.parent_config:
                state["began"] = _LONG_AGO
                checkpoints.put(saved.parent_config, saved.checkpoint, saved.metadata, {})
                waiting += 1
    return waiting


def carry_over_ledger(present: Database, folder: Path) -> None:
    """Add the writes that the copy in this folder has not heard of, so that none can run again."""
    row = LedgerRow
    query = select(row.draft, row.tool, row.started, row.outcome, row.receipt).order_by(row.id)
    writes: list[dict[str, Any]] = []
    with suppress(*DRIVER_ERRORS), present.transaction() as session:  # It may be new, or damaged.
        writes += map(dict, session.execute(query).mappings())
    for write in writes:
        if write["receipt"] and not write["receipt"].startswith(_RAN_BEFORE):
            write["receipt"] = f"{_RAN_BEFORE} {write['receipt']}"
    if writes:
        with closing(SqliteDatabase(folder / DATABASE_FILE)) as copy, copy.transaction() as session:
            session.execute(insert(LedgerRow).on_conflict_do_nothing(), writes)


def carry_over_rings(present: Database, folder: Path) -> None:
    """A timer that the copy still holds, but that has rung since, is then not reported missed."""
    rings: list[dict[str, Any]] = []
    with suppress(*DRIVER_ERRORS), present.transaction() as session:  # It may be new, or damaged.
        rings += map(dict, session.execute(select(RingRow.__table__)).mappings())
    if rings:
        with closing(SqliteDatabase(folder / DATABASE_FILE)) as copy, copy.transaction() as session:
            session.execute(insert(RingRow).prefix_with("OR REPLACE"), rings)
