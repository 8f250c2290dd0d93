"""Imports and exports, with files in the forms that real applications write."""

import unicodedata
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from aura import Assistant, AuraError, Settings
from backends.calendar.events import occurrences
from backends.mail.mail import Folder
from english.dates.period import whole_days


def calendar(*events, header=""):
    body = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{header}{body}END:VCALENDAR\n"


def card(*lines, version="3.0"):
    return "\n".join(["BEGIN:VCARD", f"VERSION:{version}", *lines, "END:VCARD\n"])


def mail(number, sender="From: Zoe <zoe@example.com>\n"):
    return (
        f"{sender}Message-ID: <{number}@example.com>\nSubject: =?utf-8?q?Caf=C3=A9?= {number}\n"
        f"Date: Mon, {number} Mar 2027 10:00:00 +0100\n\nSee you there.\n"
    )


def mbox(*mails):
    return "".join(f"From zoe@example.com Mon Mar  1 10:00:00 2027\n{each}\n" for each in mails)


LUNCH = "UID:lunch\nSUMMARY:Café\nDTSTART:20270301T110000Z\nDTEND:20270301T120000Z"
BERLIN = "TZID=W. Europe Standard Time"
SERIES = (
    f"UID:choir\nSUMMARY:Choir\nDTSTART;{BERLIN}:20270308T190000\nDURATION:PT1H\n"
    f"RRULE:FREQ=WEEKLY;COUNT=4\nEXDATE;{BERLIN}:20270315T190000"
)
MOVED = (
    f"UID:choir\nSUMMARY:Choir\nRECURRENCE-ID;{BERLIN}:20270322T190000\n"
    f"DTSTART;{BERLIN}:20270323T200000\nDURATION:PT1H"
)
CHOIR_AS_MOVED = ["Choir 03-08 19:00", "Choir 03-23 20:00", "Choir 03-29 19:00"]
ZOE = card("FN:Zoë Müller", "EMAIL:zoe@example.com", "TEL:+1 415 555 0134")
ZOE_AS_STORED = ("Zoë Müller", ["zoe@example.com"], ["+1 415 555 0134"])
SAMPLES = {
    "a.ics": calendar(LUNCH, SERIES, MOVED),
    "a.vcf": ZOE + card("FN:Sam", "UID:sam"),
    "a.csv": "Name,Email\nAna Ruiz,ana@example.com\nBo Park,\n",
    "a.mbox": mbox(mail(1), mail(2)),
}


class Home:
    def __init__(self, assistant):
        self.assistant = assistant

    def save(self, name, content):
        file = self.assistant.settings.home / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def take(self, name, content):
        [report] = self.assistant.files.import_files([self.save(name, content)])
        return report

    @property
    def events(self):
        march = whole_days(date(2027, 3, 1), date(2027, 3, 31), ZoneInfo("Europe/Berlin"))
        found = occurrences(self.assistant.accounts.calendar, march)
        return [f"{event.title} {event.period.start:%m-%d %H:%M}" for event in found]

    @property
    def people(self):
        contacts = self.assistant.accounts.address_book.contacts()
        return [(each.name, each.addresses, each.phones) for each in contacts]

    @property
    def subjects(self):
        return [each.subject for each in self.assistant.accounts.mailbox.recent(Folder.INBOX)]


@pytest.fixture
def home():
    with Assistant() as assistant:
        yield Home(assistant)


def tally(report):
    return report.added, report.updated, report.unchanged


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_imported_twice_adds_nothing_the_second_time(home, name):
    assert tally(home.take(name, SAMPLES[name])) == (2, 0, 0)
    assert tally(home.take(name, SAMPLES[name])) == (0, 0, 2)


@pytest.mark.parametrize("name", ["a.ics", "a.vcf", "a.csv"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n"])
def test_line_ends_and_a_byte_order_mark_change_nothing(home, name, line_end):
    home.take(name, SAMPLES[name])
    saved_elsewhere = SAMPLES[name].replace("\n", line_end).encode("utf-8-sig")
    assert tally(home.take(name.upper(), saved_elsewhere)) == (0, 0, 2)


def test_an_export_imports_to_the_same_data(home, tmp_path):
    for name, content in SAMPLES.items():
        home.take(name, content)
    files = home.assistant.files
    with Assistant(Settings(home=tmp_path / "other")) as assistant:
        other = Home(assistant)
        for each in (other, home):
            events = each.take("out.ics", files.export_calendar())
            people = each.take("out.vcf", files.export_contacts())
        assert (other.events, other.people) == (home.events, home.people)
    assert (tally(events), tally(people)) == ((0, 0, 2), (0, 0, 4))


def test_one_bad_file_imports_none_of_the_others(home):
    files = [home.save(name, content) for name, content in SAMPLES.items()]
    with pytest.raises(AuraError, match=r"bad\.ics.*Nothing was imported"):
        home.assistant.files.import_files([*files, home.save("bad.ics", "Hello")])
    assert (home.events, home.people, home.subjects) == ([], [], [])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xlsx", "PK", "type is unknown"),
        ("a.vcf", bytes(range(256)), "not text"),
        ("a.zip", "PK", "not a zip"),
        ("a.ics", "", "no calendar"),
        ("a.ics", calendar(LUNCH, SERIES)[:-30], "cut short"),
        ("a.ics", calendar("SUMMARY:Gym"), "'Gym' has no start"),
        ("a.ics", calendar("SUMMARY:Gym\nDTSTART:soon"), "'Gym' has an unreadable DTSTART"),
        ("a.ics", calendar("DTSTART;TZID=Mars:20270301T100000"), "unknown time zone 'Mars'"),
        ("a.ics", calendar(f"{LUNCH}\nRRULE:FREQ=SECONDLY"), "too often"),
        ("a.vcf", calendar(LUNCH), "no contact card"),
        ("a.vcf", ZOE + ZOE[:40], "cut short"),
        ("a.csv", "Name,Price\nApples,3\n", "column name such as Email"),
        ("a.csv", "Name,Email\nRuiz, Ana,ana@example.com\n", "line 2 has more cells"),
        ("a.csv", 'Name,Email\n"Ana,a@example.com\nBo,b@example.com\n', "never closed"),
        ("a.eml", "Shopping list\n", "no mail"),
        ("a.mbox", "", "no mail"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(home, name, content, cause):
    with pytest.raises(AuraError, match=cause):
        home.take(name, content)


@pytest.mark.parametrize("name", ["gone.mbox", "gone.ics"])
def test_a_missing_file_is_named(home, tmp_path, name):
    with pytest.raises(AuraError, match=f"{name}: No such file"):
        home.assistant.files.import_files([tmp_path / name])


def test_a_file_past_the_limit_is_refused_unread(home):
    file = home.save("huge.csv", "")
    with file.open("wb") as sparse:
        sparse.truncate(101 * 10**6)
    with pytest.raises(AuraError, match="larger than 100 MB"):
        home.assistant.files.import_files([file])


def test_a_windows_zone_keeps_its_hour_with_exceptions_and_across_the_clock_change(home):
    home.take("outlook.ics", calendar(MOVED, SERIES))
    assert home.events == CHOIR_AS_MOVED


def test_an_update_to_one_occurrence_keeps_the_rest_of_its_series(home):
    home.take("series.ics", calendar(SERIES))
    assert tally(home.take("update.ics", calendar(MOVED))) == (0, 1, 0)
    assert home.events == CHOIR_AS_MOVED


def test_a_zone_named_once_for_the_file_applies_to_each_event(home):
    header = "X-WR-TIMEZONE:America/New_York\n"
    home.take("google.ics", calendar("SUMMARY:Call\nDTSTART:20270301T090000", header=header))
    assert home.events == ["Call 03-01 15:00"]


@pytest.mark.parametrize("uid", ["", "UID:same\n"])
def test_events_with_no_uid_of_their_own_are_each_kept_once(home, uid):
    file = calendar(*(f"{uid}SUMMARY:Bins\nDTSTART;VALUE=DATE:2027030{day}" for day in (1, 8)))
    home.take("bins.ics", file)
    home.take("bins.ics", file)
    assert home.events == ["Bins 03-01 00:00", "Bins 03-08 00:00"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "android.vcf",
            card(
                "N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:M=C3=BC=\nller;Zo=C3=AB;;;",
                "TEL;CELL:+1 415 555 0134",
                "EMAIL;HOME:zoe@example.com",
                version="2.1",
            ),
        ),
        (
            "apple.vcf",
            card(
                "FN:Zoë\n  Müller",
                "item1.EMAIL;type=INTERNET:zoe@example.com",
                "TEL;VALUE=uri:tel:+1 415 555 0134",
                version="4.0",
            ),
        ),
        (
            "google.csv",
            "First Name,Last Name,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Value\n"
            "Zoë,Müller,* Home,zoe@example.com ::: zoe@example.com,+1 415 555 0134\n",
        ),
        (
            "outlook.csv",
            "First Name,Last Name,Assistant's Phone,Mobile Phone,E-mail Address,E-mail Type\n"
            "Zoë,Müller,555 0100,+1 415 555 0134,zoe@example.com,SMTP\n",
        ),
        (
            "thunderbird.csv",
            "First Name,Display Name,Primary Email,Secondary Email,Mobile Number\n"
            "Zoë,Zoë Müller,zoe@example.com,,+1 415 555 0134\n",
        ),
        (
            "by_hand.csv",
            "Club members\n\n NAME ; E-Mail ; Phone\n;;\n"
            "Zoë Müller; Zoë <zoe@example.com> ;'+1 415 555 0134\n\n",
        ),
    ],
)
def test_each_application_gives_the_same_contact(home, name, content):
    assert home.take(name, content).skipped == []
    assert home.people == [ZOE_AS_STORED]


def test_an_accent_saved_as_a_character_of_its_own_gives_the_same_contact(home):
    home.take("a.vcf", unicodedata.normalize("NFD", ZOE))
    assert home.people == [ZOE_AS_STORED]


def test_a_damaged_photo_costs_only_its_own_line(home):
    report = home.take("a.vcf", ZOE.replace("END:", "PHOTO;ENCODING=b:abcde\nEND:"))
    assert report.skipped == ["line 6: 'PHOTO;ENCODING=b:abc', which is damaged"]
    assert home.people == [ZOE_AS_STORED]


def test_cells_that_hold_no_usable_value_are_reported(home):
    report = home.take("a.csv", "Name,Email,Phone\nAna,none,4.15556E+09\n---\n")
    assert report.skipped == [
        "line 2: 'none', which is not a mail address",
        "line 2: '4.15556E+09', which is not a phone number",
        "line 3: '---', which is not a name",
    ]
    assert home.people == [("Ana", [], [])]


def test_a_row_adds_to_that_persons_card_but_not_to_a_namesakes(home):
    home.take("a.vcf", card("FN:Sam", "UID:sam", "TEL:555 0100", "BDAY:1990-05-01"))
    rows = "Name,Email,Phone\nSam,sam@example.com,555 0100\nSam,other@example.com,\n"
    assert tally(home.take("a.csv", rows)) == (1, 1, 0)
    assert sorted(home.people) == [
        ("Sam", ["other@example.com"], []),
        ("Sam", ["sam@example.com"], ["555 0100"]),
    ]
    assert "BDAY:1990-05-01" in home.assistant.files.export_contacts()


def test_a_mail_is_the_same_one_in_an_mbox_and_on_its_own(home):
    report = home.take("a.mbox", mbox(mail(1), mail(2), mail(3, sender=""), mail(1)))
    assert (tally(report), report.skipped) == ((2, 0, 1), ["message 3, which has no sender"])
    assert tally(home.take("a.eml", mail(2).replace("\n", "\r\n"))) == (0, 0, 1)
    assert home.subjects == ["Café 2", "Café 1"]
