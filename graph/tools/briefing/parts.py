"""The parts of a briefing. Each is a few short sentences, with records for a model."""

from calendar import isleap
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby

from backends.calendar.events import occurrences
from backends.contacts.birthdays import NO_YEAR, day_of, read_birthday
from backends.mail.mail import Folder, MailQuery
from backends.stores import Stores
from english.dates.period import Period
from english.dates.wording import say_near_day
from english.words import listed, shortened
from graph.tools.calendar.display import events_displays, say_briefly
from graph.tools.calendar.records import clashes_among, event_record
from graph.tools.calendar.wording import say_in_day
from graph.tools.context import Situation
from graph.tools.displays import Display
from graph.tools.lists.wording import item_record, say_text
from graph.tools.mail.display import mails_displays
from graph.tools.mail.records import mail_record
from graph.tools.protocol import Records, Source
from graph.tools.weather.reports import report_on

MAX_EVENTS = 40
MAX_EVENTS_SAID = 12
# Of clashes, mails, items or birthdays.
MAX_SAID = 4
# People are looked for among this many of the newest unread mails.
MAILS_SEARCHED = 100
MAIL_STAYS_NEW = timedelta(days=7)
# Time enough to find a card.
BIRTHDAY_NOTICE = timedelta(days=2)
_SPOKEN_SUBJECT = 60


@dataclass(frozen=True)
class Part:
    sentences: Sequence[str] = ()
    records: Records = field(default_factory=dict)
    sources: Sequence[Source] = ()
    warnings: Sequence[str] = ()
    displays: Sequence[Display] = ()
    brief: Sequence[str] = ()
    """In place of `sentences`, if the displays are in view."""


def events(stores: Stores, situation: Situation, period: Period) -> Part:
    now, found = situation.now, occurrences(stores.calendar, period)
    shown, said = found[:MAX_EVENTS], found[:MAX_EVENTS_SAID]
    sentences = [
        f"{say_near_day(day, now)} you have {listed([say_in_day(each, day) for each in group])}"
        for day, group in groupby(said, lambda event: max(event.period.start, period.start).date())
    ]
    if len(found) > len(said):
        sentences.append(f"that is {len(said)} of {len(found)} events")
    if not found:
        sentences.append(f"your calendar is empty {_say_days(period, situation)}")
    clashes = clashes_among(shown)
    about_clashes = [_say_some(clashes, len(clashes))] if clashes else []
    summary = say_briefly(found, now, _say_days(period, situation))
    records = [event_record(each, situation.handles, shown) for each in shown]
    return Part(
        [*sentences, *about_clashes],
        {"events": records, "events_in_all": len(found)},
        warnings=stores.calendar.skipped(),
        displays=events_displays(found, now, period.start),
        brief=[summary, *about_clashes] if summary else [],
    )


def new_mail(stores: Stores, situation: Situation, period: Period) -> Part:
    """Whichever day the briefing is for, this is the mail that is waiting now."""
    since = situation.now - MAIL_STAYS_NEW
    query = MailQuery((Folder.INBOX,), since=since, unread_only=True, limit=MAILS_SEARCHED)
    found = stores.mailbox.search(query)
    mails = [each for each in found.mails if not each.is_bulk]
    is_cut_short = found.total > len(found.mails)
    count = f"{'at least ' * is_cut_short}{len(mails)} new mail{'s' * (len(mails) > 1)}"
    # Only those that are said get handles, so that "the last one" is the last that was heard.
    shown = mails[:MAX_SAID]
    names = [
        f"“{shortened(each.subject, _SPOKEN_SUBJECT) or '(no subject)'}” from {each.sender.name}"
        for each in shown
    ]
    if mails:
        sentence = f"you have {count}: {_say_some(names, len(mails))}"
    elif is_cut_short:
        sentence = f"none of your latest {len(found.mails)} unread mails is from a person"
    else:
        sentence = "there is no new mail from people"
    records = {
        "new_mail": [mail_record(each, situation) for each in shown],
        "new_mail_in_all": f"at least {len(mails)}" if is_cut_short else len(mails),
    }
    return Part(
        [sentence],
        records,
        warnings=found.skipped,
        displays=mails_displays(shown, len(mails), situation.now),
        brief=[f"you have {count}"] if len(mails) > 1 else [],
    )


def due_items(stores: Stores, situation: Situation, period: Period) -> Part:
    late_at = min(period.start, situation.now)
    groups = {
        "due": stores.lists.due(period, MAX_SAID),
        "overdue": stores.lists.overdue(late_at, MAX_SAID),
    }
    sentences, records = [], Records()
    for state, found in groups.items():
        if found.total:
            when = f" {_say_days(period, situation)}" if state == "due" else ""
            texts = [say_text(each) for each in found.first]
            sentences.append(f"{state}{when}: {_say_some(texts, found.total)}")
            records[state] = [item_record(each, situation) for each in found.first]
            records[f"{state}_in_all"] = found.total
    return Part(sentences, records)


def birthdays(stores: Stores, situation: Situation, period: Period) -> Part:
    days = _by_month_and_day(period.start.date(), _last_day(period) + BIRTHDAY_NOTICE)
    # Compared as text, since parsing a large book's dates would take most of the briefing's time.
    coming = sorted(
        (day, person.name, day_of(person.birthday))
        for person in stores.address_book.contacts()
        if (day := days.get(person.birthday[-len("MM-DD") :])) and read_birthday(person.birthday)
    )
    said = [
        f"{name}'s birthday is {say_near_day(day, situation.now)}"
        for day, name, _ in coming[:MAX_SAID]
    ]
    records = [
        {"name": name, "day": f"{day:%a %Y-%m-%d}"}
        | ({} if born.year == NO_YEAR else {"turns": day.year - born.year})
        for day, name, born in coming[:MAX_SAID]
    ]
    return Part(
        [_say_some(said, len(coming))] if coming else [],
        {"birthdays": records, "birthdays_in_all": len(coming)} if coming else {},
        warnings=stores.address_book.skipped(),
    )


def weather(stores: Stores, situation: Situation, period: Period) -> Part:
    """With no home town it is left out: a briefing is no time for questions."""
    if not (stores.weather and stores.home.name):
        return Part()
    place = stores.weather.home()
    result = report_on(period, place, stores.weather.forecast(place), situation.now)
    return Part(
        [result.text],
        {"weather": result.text},
        result.sources,
        displays=result.displays,
        brief=[result.brief] if result.brief else [],
    )


def _say_days(period: Period, situation: Situation) -> str:
    first, last = (
        say_near_day(day, situation.now) for day in (period.start.date(), _last_day(period))
    )
    if first == last:
        return first
    return f"from {first.removeprefix('on ')} to {last.removeprefix('on ')}"


def _last_day(period: Period) -> date:
    return (period.end - timedelta(microseconds=1)).date()


def _by_month_and_day(first: date, last: date) -> dict[str, date]:
    """A birthday on 29 February is kept on the 28th in other years."""
    dates = (first + timedelta(days=ahead) for ahead in range((last - first).days + 1))
    days = {f"{day:%m-%d}": day for day in dates}
    if (day := days.get("02-28")) and not isleap(day.year):
        days["02-29"] = day
    return days


def _say_some(said: Sequence[str], total: int) -> str:
    more = total - len(said[:MAX_SAID])
    return listed([*said[:MAX_SAID], *([f"{more:,} more"] if more else [])])
