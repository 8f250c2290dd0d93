"""Files as other programs save them, and what they do to stored data."""

import pytest

from aura import Assistant
from backends.contacts.book import Contact
from tests.support.command import aura
from tests.support.importing import SAMPLES, events, imported, people
from tests.support.model_server import step


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("cal-1252.ics", ["Café with Zoë 15 16:00"]),
        ("fold-inside-letter.ics", ["Café time 15 16:00"]),
        ("outlook-calendar.csv", ["Dentist 15 09:00"]),
        (
            "outlook-calendar-phone.csv",
            ["Dentist 15 09:00", "Call with bank 16 09:00", "Yoga 17 09:00", "Review 18 09:00"],
        ),
    ],
)
def test_a_calendar_is_read(name, expected):
    imported(SAMPLES / name)
    assert (events(), people()) == (expected, [])
    assert f"0 added, 0 updated, {len(expected)} unchanged" in imported(SAMPLES / name)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "  \n"),
        (
            ":20270115T150000Z\nDTEND:20270115T160000Z",
            ';TZID="(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna":20270115T160000',
        ),
    ],
    ids=["trailing spaces", "a zone as Outlook shows it"],
)
def test_an_untidy_calendar_is_read(tmp_path, old, new):
    clean = (SAMPLES / "v1.ics").read_text()
    assert old in clean
    (tmp_path / "a.ics").write_text(clean.replace(old, new))
    imported(tmp_path / "a.ics")
    assert events() == ["Review 15 16:00"]


@pytest.mark.parametrize("name", ["outlook-contacts-1252.csv", "contacts-utf16.csv"])
def test_outlooks_contacts_are_read_whole(name):
    imported(SAMPLES / name)
    ann, jose = people()
    assert (ann.name, ann.addresses) == ("Ann Ex", ["ann@example.com"])
    assert (jose.name, jose.company) == ("José Luis Müller", "Acme")
    assert jose.notes == "line 1\nline 2 x@y.z"


def test_french_headings_are_understood_and_an_unknown_one_is_named(tmp_path):
    header, row = (SAMPLES / "french.csv").read_text(encoding="utf-8").splitlines()
    (tmp_path / "a.csv").write_text(f"{header};Pointure\n{row};38\n", encoding="cp1252")
    assert "'Pointure', which is not understood" in imported(tmp_path / "a.csv")
    assert "1 unchanged" in imported(SAMPLES / "french.csv")
    assert [(each.name, each.phones) for each in people()] == [("Élise Roy", ["06 55 50 10 10"])]


def test_a_cards_links_survive_an_edit_and_an_export(tmp_path):
    links = ["PHOTO:data:image/png;base64,AAAA", "URL:https://example.com/a,b;c"]
    lines = ["BEGIN:VCARD", "PROFILE:VCard", "VERSION:4.0", "FN:Bo", *links, "END:VCARD"]
    (tmp_path / "a.vcf").write_text("\n".join(lines))
    imported(tmp_path / "a.vcf")
    with Assistant() as assistant:
        assistant.accounts.address_book.save(Contact("", phones=["555 0100"], uid=people()[0].uid))
    assert set(links) < set(aura("export", "contacts").out.splitlines())


def test_two_zones_of_one_name_stay_apart_in_an_export_too(tmp_path, monkeypatch):
    for name in ("custom-zone-a.ics", "custom-zone-b.ics"):
        imported(SAMPLES / name)
    in_their_own_zones = ["Berlin call 15 15:00", "Seattle call 16 00:00"]
    assert events() == in_their_own_zones
    (tmp_path / "out.ics").write_bytes(aura("export", "calendar").out.encode())
    monkeypatch.setenv("AURA_HOME", str(tmp_path / "other"))
    imported(tmp_path / "out.ics")
    assert events() == in_their_own_zones


@pytest.mark.parametrize("rule", ["interval0", "nofreq", "feb30", "byminute"])
def test_a_repeat_that_cannot_be_listed_is_refused_by_name(rule):
    assert "the event 'Pill'" in aura("import", SAMPLES / f"rrule-{rule}.ics").complaint
    assert events() == []


@pytest.mark.parametrize("at_once", [False, True])
def test_an_older_revision_does_not_replace_a_newer(at_once):
    files = [SAMPLES / "v2.ics", SAMPLES / "v1.ics"]
    report = imported(*files) if at_once else "".join(map(imported, files))
    assert "Kept 'Review moved', which is newer than the file's." in report
    assert events() == ["Review moved 15 21:00"]


def test_unrelated_events_with_one_uid_are_both_kept():
    imported(SAMPLES / "same-uid-a.ics")
    assert "both are kept" in imported(SAMPLES / "same-uid-b.ics")
    assert events() == ["Bins 15 16:00", "Football 15 21:00"]


def test_an_event_that_was_changed_through_aura_is_kept(talk_with):
    imported(SAMPLES / "reimport.ics")
    say = talk_with(now="2027-01-14T10:00", timezone="Europe/Berlin")
    say("Move the dentist to 6 pm", step("calendar_edit", event="dentist", when="6 pm"))
    say("Yes")
    assert "Kept 'Dentist', which was changed through AURA" in imported(SAMPLES / "reimport.ics")
    assert events() == ["Dentist 15 18:00"]


def test_a_card_that_was_changed_through_aura_is_kept_or_merged(tmp_path):
    imported(SAMPLES / "sam.vcf")
    with Assistant() as assistant:
        assistant.accounts.address_book.save(Contact("", phones=["555 0100"], uid=people()[0].uid))
    assert "Of the unchanged, 1 kept" in imported(SAMPLES / "sam.vcf")

    (tmp_path / "a.csv").write_text("Name,Email,Company\nSam Lee,sam@example.com,Acme\n")
    assert "Of the updated, 1 merged" in imported(tmp_path / "a.csv")
    assert [(each.phones, each.company) for each in people()] == [(["555 0100"], "Acme")]
