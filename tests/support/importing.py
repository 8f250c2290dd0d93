"""Import through the real command, and read back what is stored."""

from datetime import date
from pathlib import Path

from aura import Assistant
from backends.calendar.events import occurrences
from backends.mail.mail import Folder
from english.dates.period import whole_days
from tests.support.command import aura

SAMPLES = Path(__file__).parents[1] / "aura/importing/samples"


def imported(*words):
    outcome = aura("import", *words)
    assert outcome.code == 0, outcome
    return outcome.out


def events():
    with Assistant(plugins=False) as assistant:
        zone = assistant.settings.clock().tzinfo
        january = whole_days(date(2027, 1, 1), date(2027, 1, 31), zone)
        found = occurrences(assistant.accounts.calendar, january)
    return [f"{each.title} {each.period.start:%d %H:%M}" for each in found]


def people():
    with Assistant(plugins=False) as assistant:
        return assistant.accounts.address_book.contacts()


def subjects(folder=Folder.INBOX):
    with Assistant(plugins=False) as assistant:
        return sorted(each.subject for each in assistant.accounts.mailbox.recent(folder))


def mbox(*numbers):
    return "".join(
        f"From zoe@example.com Mon Mar  1 10:00:00 2027\nFrom: zoe@example.com\n"
        f"Message-ID: <{number}@example.com>\nSubject: Mail {number}\n\nHello.\n\n"
        for number in numbers
    )
