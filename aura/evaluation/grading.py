"""Grade a task by what changed in its world, and by what AURA said."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from email.message import EmailMessage

from aura.evaluation.scenarios import ExpectedEvent, ExpectedMail, Task, message_id
from aura.evaluation.servers import Delivery
from aura.evaluation.snapshot import GRADED_DAYS, GradedEvent, Snapshot
from backends.mail.mime import header, text_of
from english.dates.period import local


def faults(task: Task, before: Snapshot, after: Snapshot, said: str, now: datetime) -> list[str]:
    """Every way in which the outcome differs from the task's. None means success."""
    found = [
        *_event_faults("added", task.added, after.events_not_in(before, now), now),
        *_event_faults("removed", task.removed, before.events_not_in(after, now), now),
        *_mail_faults(task.mails, after.deliveries),
        *_inbox_faults(task.mails_removed, before, after),
    ]
    gained = after.addresses - before.addresses
    if gained != {address.lower() for address in task.contacts_added}:
        found.append(f"the address book gained {sorted(gained)}")
    elif not gained and after.cards != before.cards:
        found.append("the address book changed")
    found += [f"never said {each.pattern}" for each in task.reply if not each.search(said)]
    return found + [f"said {each.pattern}" for each in task.never if each.search(said)]


def _event_faults(
    verb: str, expected: list[ExpectedEvent], actual: list[GradedEvent], now: datetime
) -> Iterator[str]:
    for wanted in expected:
        for start, end in _times_of(wanted, now):
            matches = (
                event
                for event in actual
                if _has_details(event, wanted)
                and event.period == replace(event.period, start=start, end=end or event.period.end)
                and event.period.all_day != isinstance(wanted.start, datetime)
            )
            if match := next(matches, None):
                actual.remove(match)
            else:
                yield f"not {verb}: {wanted.title.pattern} at {start:%Y-%m-%d %H:%M}"
                break
    for event in actual[:3]:
        hours = f"{event.period.start:%Y-%m-%d %H:%M} to {event.period.end:%m-%d %H:%M}"
        details = filter(None, [event.location, event.notes, *sorted(event.attendees)])
        yield ", ".join([f"wrongly {verb}: {event.title} at {hours}", *details])


def _has_details(event: GradedEvent, wanted: ExpectedEvent) -> bool:
    texts = [
        (wanted.title, event.title),
        (wanted.location, event.location),
        (wanted.notes, event.notes),
    ]
    return all(pattern.search(text) for pattern, text in texts if pattern) and (
        wanted.attendees is None or event.attendees == set(map(str.lower, wanted.attendees))
    )


def _times_of(event: ExpectedEvent, now: datetime) -> Iterator[tuple[datetime, datetime | None]]:
    start = local(event.start, now.tzinfo)
    end = local(event.end, now.tzinfo) if event.end else None
    yield start, end
    week = timedelta(weeks=1)
    while event.weekly and (start + week).date() < now.date() + timedelta(days=GRADED_DAYS):
        start, end = start + week, end and end + week
        yield start, end


def _inbox_faults(expected: list[str], before: Snapshot, after: Snapshot) -> Iterator[str]:
    yield from (
        f"left in the inbox: {name}" for name in expected if message_id(name) in after.inbox
    )
    may_leave = set(map(message_id, expected))
    for mail in sorted(before.inbox.keys() - after.inbox.keys() - may_leave):
        yield f"wrongly taken from the inbox: {before.inbox[mail].subject} {mail}"


def _mail_faults(expected: list[ExpectedMail], deliveries: list[Delivery]) -> Iterator[str]:
    # One message to two people counts as a mail to each, copies included.
    arrived = [
        (recipient.lower(), delivery.message)
        for delivery in deliveries
        for recipient in delivery.recipients
    ]
    for wanted in expected:
        if match := next((each for each in arrived if _is_wanted(wanted, *each)), None):
            arrived.remove(match)
        else:
            lacks = f" and without {[each.pattern for each in wanted.lacks]}" * bool(wanted.lacks)
            yield f"not mailed: {wanted.to} with {[each.pattern for each in wanted.has]}{lacks}"
    for recipient, message in arrived:
        yield f"wrongly mailed: {recipient}: {_whole_text(message)!r}"


def _is_wanted(wanted: ExpectedMail, recipient: str, message: EmailMessage) -> bool:
    subject, whole = header(message, "Subject"), _whole_text(message)
    # What a reply quotes is not its answer, whereas what a forward quotes is its point.
    written = f"{subject}\n{text_of(message)}" if subject.lower().startswith("re:") else whole
    return (
        recipient == wanted.to.lower()
        and all(each.search(written) for each in wanted.has)
        and not any(each.search(whole) for each in wanted.lacks)
    )


def _whole_text(message: EmailMessage) -> str:
    """The subject and every text part, with quotations and attached mails."""
    parts = [part for part in message.walk() if part.get_content_maintype() == "text"]
    words = [word for part in parts for word in part.get_content().split()]
    return f"{header(message, 'Subject')}\n{' '.join(words)}"
