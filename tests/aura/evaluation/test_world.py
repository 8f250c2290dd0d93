from datetime import date

from aura import Settings
from aura.evaluation.world import saved_data, staged
from backends.calendar.events import occurrences
from backends.contacts.book import Contact
from english.dates.period import whole_days
from tests.support.dialog import sample_world


def test_the_details_of_events_and_contacts_are_stored():
    details = {"location": "Hall", "notes": "Bring cake", "attendees": ["jo@example.com"]}
    world = sample_world(
        events=[{"title": "Fair", "start": "2027-01-16", "end": "2027-01-17", **details}],
        contacts=[
            {"name": "Al", "birthday": "--04-12"},
            {"name": "Jo", "birthday": date(1990, 4, 12), "address": "1 Main St, Cork"},
        ],
    )
    with staged(world, Settings()) as stage:
        accounts, zone = stage.assistant.accounts, stage.assistant.settings.clock().tzinfo
        (fair,) = occurrences(accounts.calendar, whole_days(*[date(2027, 1, 16)] * 2, zone))
        al, jo = accounts.address_book.contacts()
    assert (fair.location, fair.notes) == ("Hall", "Bring cake")
    assert [guest.address for guest in fair.guests] == ["jo@example.com"]
    assert (al.birthday, jo.birthday) == ("--04-12", "1990-04-12")
    assert jo.postal_addresses == ["1 Main St, Cork"]


def test_the_weather_is_found_by_a_search_for_its_place():
    world = sample_world(weather=[{"place": "Oslo, Norway", "days": [[-3, False], [1.5, 4]]}])
    with staged(world, Settings()) as stage:
        source = stage.assistant.accounts.search_sources[0]
        assert [page.text for page in source.search("weather in oslo")] == [
            "Oslo, Norway on Friday, January 15: -3 degrees, dry. "
            "Oslo, Norway on Saturday, January 16: 1.5 degrees, rain."
        ]
        assert source.search("weather in Rome") == []


def test_each_stage_has_its_own_copy_of_saved_data(dialog):
    world, settings, engines = sample_world(), dialog.assistant.settings, dialog.assistant.engines
    with saved_data(world, settings, engines) as data:
        with staged(world, settings, engines, data=data) as first:
            at_first = first.snapshot()
            first.assistant.accounts.address_book.save(Contact("Jo Park", ["jo@example.com"]))
        with staged(world, settings, engines, data=data) as second:
            assert second.snapshot() == at_first
    assert "lori@example.com" in at_first.addresses


def test_a_restart_keeps_the_data_and_the_models():
    with staged(sample_world(), Settings()) as stage:
        old, before = stage.assistant, stage.snapshot()
        stage.restart()
        assert stage.assistant is not old
        assert stage.assistant.engines is old.engines
        assert stage.snapshot() == before
