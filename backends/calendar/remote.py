"""What calendars on a server have in common. A server has no transaction over several events."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import icalendar

from backends.calendar.events import CHANGED_MEANWHILE, Change
from backends.errors import OutcomeUnknownError, ToolError
from backends.remote.http import ConflictError
from backends.remote.service import Service
from english.words import listed

# Names an entry's calendar, so that a series that is split, or a cancellation that is undone,
# returns to it. It is never written to the server.
CALENDAR_MARK = "X-AURA-CALENDAR"

Write = Callable[[], object]
T = TypeVar("T")


def additions_first(changes: list[Change]) -> list[Change]:
    """In this order, a failure half-way leaves an event twice instead of losing it."""
    return sorted(changes, key=lambda change: (bool(change["before"]), not change["after"]))


def write_in_order(writes: Sequence[Write]) -> None:
    for index, write in enumerate(writes):
        try:
            write()
        except OutcomeUnknownError:
            raise
        except ToolError as error:
            if index:
                raise OutcomeUnknownError(
                    "Only part of that change went through, so please check your calendar. "
                    "I won't try again unless you ask."
                ) from error
            if isinstance(error, ConflictError):
                raise ToolError(CHANGED_MEANWHILE) from error
            raise


def marked_calendar(entry: str) -> str:
    return str(icalendar.Calendar.from_ical(entry).get(CALENDAR_MARK, ""))


def marked_for(entry: str, name: str, writable: Sequence[tuple[str, str]]) -> str:
    """The entry, marked for the calendar of that name, from pairs of a name and an address."""
    addresses = [address for each, address in writable if each.casefold() == name.casefold()]
    if not addresses:
        names = listed([each for each, _ in writable]) or "none of yours"
        raise ToolError(f"I can't add to a calendar called {name}. I can add to {names}.")
    calendar = icalendar.Calendar.from_ical(entry)
    calendar[CALENDAR_MARK] = icalendar.vText(addresses[0])
    return str(calendar.to_ical().decode())


def picked(service: Service, wanted: Sequence[str], offered: Sequence[tuple[str, T]]) -> list[T]:
    """The calendars that the settings name, in that order, from pairs of a name and a calendar."""
    by_name = {name.casefold(): calendar for name, calendar in reversed(offered)}
    for name in wanted:
        if name.casefold() not in by_name:
            raise service.failure(f"has no calendar called {name}", "Check the calendars setting.")
    return [by_name[name.casefold()] for name in wanted]


def describe_calendars(
    provider: str, used: Sequence[str], unused: Sequence[str], default: str
) -> str:
    others = f" Not in the calendars setting: {', '.join(unused)}." if unused else ""
    return f"{provider}, reading {', '.join(used)}. New events go into {default}.{others}"
