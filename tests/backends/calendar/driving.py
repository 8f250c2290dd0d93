"""Drive a calendar store as the tools do."""

from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from backends.calendar import entries
from backends.calendar.entries import Details
from backends.calendar.events import occurrences, occurrences_of
from backends.calendar.guests import told_of
from backends.errors import ToolError
from english.dates.period import Period

ZONE = ZoneInfo("America/Los_Angeles")
NOW = datetime(2027, 1, 15, 10, tzinfo=ZONE)
MONDAYS = "FREQ=WEEKLY;BYDAY=MO"


def at(day, hour=0):
    return datetime.fromisoformat(f"2027-{day}").replace(hour=hour, tzinfo=ZONE)


def hour(day, start):
    return Period(at(day, start), at(day, start + 1))


def days(first, end):
    return Period(at(first), at(end), all_day=True)


def pretend_to_schedule(dav, address="Me@home.test"):
    """Radicale sends no invitations, so the gateway claims for it that it does."""
    forward = dav.gateway.upstream

    def answer(request):
        request.headers.pop("accept-encoding")
        reply = forward(request)
        reply.headers["DAV"] = "1, calendar-access, calendar-auto-schedule"
        opening = b"<C:calendar-user-address-set>"
        reply.body = reply.body.replace(
            opening, opening + f"<href>mailto:{address}</href>".encode()
        )
        return reply

    dav.gateway.upstream = answer


class Calendar:
    def __init__(self, store, gateway=None, google=None):
        self.store, self.gateway, self.google = store, gateway, google
        self.told = []
        self._history = []

    def commit(self, *changes):
        self._apply(changes)
        # A server rewrites what it is given, and an undo must recognise the result.
        stored = [
            (uid, after and self._stored(uid, after), before) for uid, before, after in changes
        ]
        self._history.append(stored[::-1])

    def undo(self):
        self._apply(self._history.pop())

    def _stored(self, uid, written):
        with suppress(ToolError):
            return self.store.entry(uid)
        return written

    def _apply(self, changes):
        changes = [{"uid": uid, "before": old, "after": new} for uid, old, new in changes]
        self.told = told_of(changes, self.store)
        if self.google:
            self.google.mailed.clear()
        self.store.apply(changes)

    def add(self, title, period, **details):
        uid, entry = entries.new_entry(Details(period, title, **details), NOW)
        self.commit((uid, None, entry))
        return uid

    def on(self, day):
        window = Period(at(day), at(day) + timedelta(days=1))
        (event,) = occurrences(self.store, window, with_declined=True)
        return event, self.store.entry(event.uid)

    def change(self, day, period, **details):
        event, entry = self.on(day)
        changed = entries.with_one_changed(entry, event, Details(period, **details), NOW)
        self.commit((event.uid, entry, changed))

    def cancel(self, day, remove=entries.without_one):
        event, entry = self.on(day)
        self.commit((event.uid, entry, remove(entry, event)))

    def change_from(self, day, period, **details):
        event, entry = self.on(day)
        uid, rest = entries.continued_from(entry, event, Details(period, **details), NOW)
        self.commit((event.uid, entry, entries.ended_before(entry, event)), (uid, None, rest))

    def listed(self, first="01-15", end="02-09"):
        window = Period(at(first), at(end))
        found = occurrences(self.store, window)
        for uid in {event.uid for event in found}:
            whole = occurrences_of(self.store.entry(uid), window)
            assert {e.period for e in whole} == {e.period for e in found if e.uid == uid}
        return [
            f"{e.title} {e.period.start:%m-%d} "
            + ("all day" if e.period.all_day else f"{e.period.start:%H}h")
            for e in found
        ]
