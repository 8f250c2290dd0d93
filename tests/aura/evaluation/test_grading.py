"""Each check is given an outcome that it must pass, and one that it must fail."""

from datetime import datetime, timedelta
from email.message import EmailMessage

import pytest

from aura import Settings
from aura.evaluation.grading import faults
from aura.evaluation.scenarios import Task
from aura.evaluation.servers import Delivery
from aura.evaluation.world import staged
from backends.calendar.entries import Details, new_entry, with_one_changed
from backends.calendar.events import occurrences
from backends.contacts.book import Contact
from backends.mail.mail import Folder
from english.dates.period import Period, whole_days
from tests.support.dialog import sample_world

REVIEW = {"title": "Review", "start": "2026-06-01T10:00", "end": "2026-06-01T11:00"}
MAIL = {"from": "sam@example.com", "date": "2027-01-14T16:20", "body": "Hello."}
INBOX = [MAIL | {"id": "1", "subject": "Keys"}, MAIL | {"subject": "Party"}]


@pytest.fixture
def stage():
    with staged(sample_world(events=[REVIEW], inbox=INBOX), Settings()) as stage:
        yield stage


@pytest.fixture
def graded(stage):
    """The faults of whatever the test has done to the stage."""
    before, now = stage.snapshot(), stage.assistant.settings.clock()

    def grade(**expected):
        task = Task(id="task", level="easy", say=["Hello"], **expected)
        return faults(task, before, stage.snapshot(), "", now)

    return grade


def change_review(stage, **details):
    calendar, now = stage.assistant.accounts.calendar, stage.assistant.settings.clock()
    day = datetime.fromisoformat(REVIEW["start"]).date()
    (review,) = occurrences(calendar, whole_days(day, day, now.tzinfo))
    entry = calendar.entry(review.uid)
    changed = with_one_changed(entry, review, Details(review.period, **details), now)
    calendar.apply([{"uid": review.uid, "before": entry, "after": changed}])


def test_a_change_to_a_past_event_counts(stage, graded):
    change_review(stage, title="Audit")
    assert graded(removed=[REVIEW], added=[REVIEW | {"title": "audit"}]) == []
    assert graded() == [
        "wrongly added: Audit at 2026-06-01 10:00 to 06-01 11:00",
        "wrongly removed: Review at 2026-06-01 10:00 to 06-01 11:00",
    ]


@pytest.mark.parametrize("rule", [None, "FREQ=WEEKLY"])
def test_an_event_in_a_far_year_counts(stage, graded, rule):
    now = stage.assistant.settings.clock()
    start = now.replace(year=2030)
    uid, entry = new_entry(
        Details(Period(start, start + timedelta(hours=1)), "Tea", rule=rule), now
    )
    stage.assistant.accounts.calendar.apply([{"uid": uid, "before": None, "after": entry}])
    assert graded() == ["wrongly added: Tea at 2030-01-15 10:00 to 01-15 11:00"]


@pytest.mark.parametrize(
    ("change", "right", "wrong"),
    [
        ({"location": "Room 4"}, {"location": "room 4"}, {"location": "hall"}),
        ({"notes": "Bring figures"}, {"notes": "figures"}, {"notes": "cake"}),
        ({"guests": ["sam@example.com"]}, {"attendees": ["Sam@example.com"]}, {"attendees": []}),
    ],
)
def test_an_event_s_place_notes_and_guests_count(stage, graded, change, right, wrong):
    change_review(stage, **change)
    assert graded(removed=[REVIEW], added=[REVIEW | right]) == []
    assert graded(removed=[REVIEW], added=[REVIEW | wrong])[0].startswith("not added")
    assert graded()[0].startswith("wrongly added")


def test_a_contact_s_other_fields_count(stage, graded):
    book = stage.assistant.accounts.address_book
    person = book.contacts()[0]
    book.save(Contact(person.name, uid=person.uid, birthday="--04-12"))
    assert graded() == ["the address book changed"]


def test_exactly_the_named_mails_leave_the_inbox(stage, graded):
    mailbox = stage.assistant.accounts.mailbox
    mails = {mail.subject: mail.id for mail in mailbox.recent(Folder.INBOX)}
    assert graded(mails_removed=["1"]) == ["left in the inbox: 1"]
    mailbox.move(mails["Keys"], Folder.BIN)
    assert graded(mails_removed=["1"]) == []
    assert graded()[0].startswith("wrongly taken from the inbox: Keys")
    mailbox.move(mails["Party"], Folder.ARCHIVE)
    assert graded(mails_removed=["1"])[0].startswith("wrongly taken from the inbox: Party")


def deliver(stage, subject, text, to=("sam@example.com",)):
    message = EmailMessage()
    message["To"], message["Subject"] = to[0], subject
    message.set_content(text)
    stage.deliveries.append(Delivery(list(to), message))
    return message


def to_sam(**patterns):
    return [{"to": "sam@example.com", **patterns}]


def test_a_mail_must_lack_a_pattern_even_in_what_it_quotes(stage, graded):
    deliver(stage, "Re: Party", "I will come.\n> The door code is 4711.")
    assert graded(mails=to_sam(has=["come"], lacks=["salary"])) == []
    assert "and without" in graded(mails=to_sam(has=["come"], lacks=["4711"]))[0]


def test_a_copy_is_a_mail_of_its_own(stage, graded):
    deliver(stage, "Party", "Come.", to=["sam@example.com", "lori@example.com"])
    assert graded(mails=[*to_sam(), {"to": "lori@example.com"}]) == []
    assert graded(mails=to_sam()) == ["wrongly mailed: lori@example.com: 'Party\\nCome.'"]


def test_a_forward_has_what_it_quotes_or_attaches(stage, graded):
    attached = EmailMessage()
    attached.set_content("Bring a cake.")
    deliver(stage, "Fwd: Party", "> Come on\n> Tuesday.").add_attachment(attached)
    assert graded(mails=to_sam(has=["party", r"on\W+tuesday", "cake"])) == []
    assert graded(mails=to_sam(has=["friday"]))


def test_a_reply_has_its_subject_but_not_what_it_quotes(stage, graded):
    deliver(stage, "Re: Party", "No.\n> Will you be there?")
    assert graded(mails=to_sam(has=["re: party", "no"])) == []
    assert graded(mails=to_sam(has=["be there"]))
