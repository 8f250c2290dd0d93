"""Copy AURA's own events or contacts into a connected account, where they would be in view."""

import re
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from functools import partial

from aura.accounts.choosing import Accounts
from aura.errors import AuraError
from backends.calendar.events import period_of_event
from backends.calendar.google import GoogleCalendar
from backends.calendar.parsing import events_in, parse
from backends.errors import OutcomeUnknownError, ToolError
from db.database import Database
from db.ledger import Ledger
from graph.tools.protocol import Result
from graph.writes import write_once


@dataclass(frozen=True)
class Copy:
    """A draft. The user must see its items before it is carried out."""

    items: list[tuple[str, Callable[[], None]]]
    """Each one's description, and its write."""
    with_guests: list[str] = field(default_factory=list)
    """The events that are left out, because the calendar would mail their guests."""
    id: str = field(default_factory=lambda: f"copy-{uuid.uuid4().hex}")


class Copier:
    """What the account has already is left alone, so a copy that broke off can be made again."""

    def __init__(self, database: Database, accounts: Accounts, zone: tzinfo | None) -> None:
        self._ledger = Ledger(database)
        self._accounts = accounts
        self._zone = zone

    def draft_events(self) -> Copy:
        calendar, copy = self._accounts.calendar, Copy([])
        for entry in self._accounts.local_calendar.all_entries():
            events = events_in(entry)
            uid = str(events[0]["UID"])
            if isinstance(calendar, GoogleCalendar):
                uid = _google_id(uid)
                entry = _with_uid(entry, uid)
            if calendar.entry(uid):
                continue
            start = period_of_event(events[0], self._zone).start
            label = f"{events[0].get('SUMMARY', 'An event')}, {start:%B} {start.day}, {start.year}"
            if any("ATTENDEE" in each for each in events) and calendar.inviting_addresses():
                copy.with_guests.append(label)
            else:
                write = partial(calendar.apply, [{"uid": uid, "before": None, "after": entry}])
                copy.items.append((label, write))
        return copy

    def draft_contacts(self) -> Copy:
        book = self._accounts.address_book
        known = {(each.name, each.address) for each in book.contacts()}
        return Copy(
            [
                (
                    each.label if each.address else each.name,
                    partial(book.save, replace(each, uid=None)),
                )
                for each in self._accounts.local_address_book.contacts()
                if (each.name, each.address) not in known
            ]
        )

    def carry_out(self, approved: Copy) -> str:
        """Returns the receipt."""
        outcome = write_once(self._ledger, approved.id, "copy", partial(_write, approved), [])
        if outcome.went_wrong:
            raise AuraError(outcome.result.text)
        return outcome.result.text


def _write(copy: Copy) -> Result:
    for done, (label, write) in enumerate(copy.items):
        try:
            write()
        except ToolError as error:
            return Result(
                f"Copied {done} of {len(copy.items)}, and stopped at “{label}”. {error}",
                status="unknown" if isinstance(error, OutcomeUnknownError) else "failed",
            )
    return Result(f"Copied {len(copy.items)}.")


def _google_id(uid: str) -> str:
    """Google takes only some letters in an id, and adds its domain to one that it exports."""
    own = uid.removesuffix("@google.com")
    return own if re.fullmatch(r"[a-v0-9]{5,}", own) else uuid.uuid5(uuid.NAMESPACE_URL, uid).hex


def _with_uid(entry: str, uid: str) -> str:
    calendar = parse(entry)
    for event in calendar.walk("VEVENT"):
        event["UID"] = uid
    return str(calendar.to_ical().decode())
