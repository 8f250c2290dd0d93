"""What importing a to-do does to the lists. Nothing newer than the file is lost."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from backends.calendar.merging import MIN_UNIQUE_UID_LENGTH, Outcome, content_of, stamp_of
from backends.calendar.parsing import by_occurrence, parse
from backends.lists.files import uid_by_content
from backends.lists.items import Item, todo_in
from english.words import words_of


@dataclass(frozen=True)
class Merge:
    outcome: Outcome
    item: Item
    """As it is to be stored."""
    note: str = ""


def merge(incoming: Item, stored_item: Callable[[str], Item | None]) -> Merge:
    """`stored_item` looks up a UID. An unrelated to-do with a taken UID is given another."""
    stored = stored_item(incoming.id)
    if stored and _is_unrelated(stored, incoming):
        incoming = _with_uid_by_content(incoming)
        stored = stored_item(incoming.id)
    if not stored:
        return Merge("added", incoming)
    if stored.icalendar == incoming.icalendar:
        return Merge("unchanged", stored)
    old, new = (by_occurrence(parse(each.icalendar).walk("VTODO")) for each in (stored, incoming))
    if content_of(old) == content_of(new):
        return Merge("unchanged", stored)
    # Each change here raises the revision number, so a fresh export of the old one is still older.
    if _revision(stored) > _revision(incoming) or stamp_of(old) > stamp_of(new):
        return Merge("kept", stored, f"Kept {stored.text!r}, which is newer than the file's.")
    return Merge("updated", replace(incoming, position=stored.position))


def _is_unrelated(stored: Item, incoming: Item) -> bool:
    """Whether nothing but a weak UID links them: not the text, nor a revision number."""
    if len(incoming.id.partition("@")[0]) >= MIN_UNIQUE_UID_LENGTH:
        return False
    old, new = set(words_of(stored.text)), set(words_of(incoming.text))
    return not (old <= new or new <= old) and _revision(stored) == _revision(incoming)


def _revision(item: Item) -> int:
    return int(todo_in(parse(item.icalendar)).sequence)


def _with_uid_by_content(item: Item) -> Item:
    uid, calendar = uid_by_content(item.list_name, item.text, item.due), parse(item.icalendar)
    for todo in calendar.walk("VTODO"):
        todo["UID"] = uid
    return replace(item, id=uid, icalendar=calendar.to_ical().decode())
