"""Whom a change reaches, read from the very text that is written."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Literal
from uuid import NAMESPACE_URL, uuid5

from backends.calendar.events import CalendarStore, Change
from backends.calendar.parsing import by_occurrence, events_in
from backends.calendar.people import (
    address_of,
    is_user,
    organiser_of,
    own_response,
    persons,
)
from backends.errors import ToolError

# On a Google event whose guests may modify it. A guest's change then reaches every copy.
SHARED_MARK = "X-AURA-SHARED"


def told_of(changes: Sequence[Change], store: CalendarStore) -> list[str]:
    """The addresses that get mail when the store applies these changes.

    Raises `ToolError` if one of them would alter the guests of someone else's event.
    """
    return sorted({address for change in changes for address in told_by(change, changes, store)})


def told_by(change: Change, batch: Sequence[Change], store: CalendarStore) -> set[str]:
    """Those who get mail for one change of a batch."""
    before, after = events_in(change["before"]), events_in(change["after"])
    if not any("ATTENDEE" in event for event in before + after):
        return set()
    own, inviting = store.own_addresses(), store.inviting_addresses()
    organisers = {each.address for event in before + after if (each := organiser_of(event, own))}
    is_shared = any(SHARED_MARK in event for event in before)
    # An imported event may name the user as its organiser by an address that AURA was never told.
    is_invitation = inviting or any(own_response(event, own) for event in before)
    if organisers and is_invitation and before and after and not is_shared:
        _require_same_guests(before, after, own)
    if not inviting:
        return set()
    everyone = _others(before + after, own)
    if not organisers:
        # A server sends invitations only in the name of an address that it knows as the user's.
        named = [each for event in before + after for each in persons(event, "ORGANIZER")]
        return everyone if not named or any(is_user(each, inviting) for each in named) else set()
    if _is_answer(before, after, inviting):
        return set() if _is_swapped_for_a_copy(change, batch) else organisers
    return everyone if is_shared else set()


def copy_prefix(uid: str) -> str:
    """How the UID of the user's own copy of someone else's series begins."""
    return uuid5(NAMESPACE_URL, uid).hex[:12]


def is_someone_elses(entry: str | None, store: CalendarStore) -> bool:
    organised = [event for event in events_in(entry) if "ORGANIZER" in event]
    return any(organiser_of(event, store.own_addresses()) for event in organised)


def people_on(changes: Iterable[Change], side: Literal["before", "after"]) -> set[str]:
    return _others([event for change in changes for event in events_in(change[side])], ())


def _others(events: list[Any], own_addresses: Collection[str]) -> set[str]:
    return {
        address_of(person)
        for event in events
        for person in persons(event) + persons(event, "ORGANIZER")
        if not is_user(person, own_addresses)
    }


def _require_same_guests(before: list[Any], after: list[Any], own: Collection[str]) -> None:
    old, new = by_occurrence(before), by_occurrence(after)
    for start, event in new.items():
        earlier = old.get(start) or old.get(None)
        if earlier and _others([earlier], own) != _others([event], own):
            raise ToolError(
                "Someone else organises that event, so only they can change its guests."
            )


def _is_answer(before: list[Any], after: list[Any], own: Collection[str]) -> bool:
    """Whether the user's answer changes for any occurrence. Removing one declines it."""
    starts = {None, *by_occurrence(before + after)}
    starts |= {start for event in before + after for start in event.exdates}
    is_invited = any(own_response(event, own) for event in before + after)
    return is_invited and any(
        _answer(before, start, own) != _answer(after, start, own) for start in starts
    )


def _answer(events: list[Any], start: Any, own: Collection[str]) -> str | None:
    by_start = by_occurrence(events)
    event = by_start.get(start) or by_start.get(None)
    return "declined" if not event or start in event.exdates else own_response(event, own)


def _is_swapped_for_a_copy(change: Change, batch: Sequence[Change]) -> bool:
    """Whether someone else's series only gives way to the user's copy of it, or the reverse."""
    return any(each["uid"].startswith(copy_prefix(change["uid"])) for each in batch)
