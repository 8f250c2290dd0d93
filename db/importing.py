"""Store the rows of an imported file."""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.orm import InstrumentedAttribute, Session

from db.tables.calendar import EventRow
from db.tables.contacts import ContactRow


def store_by_uid(
    session: Session,
    table: type[EventRow | ContactRow],
    rows: Iterable[EventRow | ContactRow],
    content: InstrumentedAttribute[str],
) -> Counter[str]:
    """Counts those added, updated and unchanged. Of two with one UID, the later is kept."""
    # Making the rows is the slow part. It comes before any write, which would hold up every turn.
    by_uid = {row.uid: row for row in rows}
    stored = dict(session.execute(select(table.uid, content)).all())
    counts: Counter[str] = Counter()
    for uid, row in by_uid.items():
        if uid not in stored:
            session.add(row)
            counts["added"] += 1
        elif stored[uid] != getattr(row, content.key):
            session.merge(row)
            counts["updated"] += 1
        else:
            counts["unchanged"] += 1
    return counts
