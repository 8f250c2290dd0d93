from datetime import timedelta

import pytest

from aura.accounts.agenda import AgendaWatch
from backends.calendar.entries import Details, new_entry
from backends.errors import AccountError
from english.dates.period import Period


@pytest.fixture
def watch(dialog):
    return AgendaWatch(dialog.assistant.accounts.calendar, dialog.assistant.settings.clock)


def add_event(assistant, ahead, notice, rule=None):
    now = assistant.settings.clock()
    period = Period(now + ahead, now + ahead + timedelta(hours=1))
    uid, entry = new_entry(Details(period, "Tea", alarm=notice, rule=rule), now)
    assistant.accounts.calendar.apply([{"uid": uid, "before": None, "after": entry}])


def test_the_agenda_is_the_coming_week_in_order(watch):
    assert watch.refresh()
    titles = [event.title for event in watch.agenda.events]
    assert titles == ["Yoga", "Ski trip", "Stand-up", "Interview", "Dentist"]
    assert not watch.refresh()


@pytest.mark.parametrize(
    ("ahead", "notice", "rule", "text"),
    [
        (timedelta(minutes=11), timedelta(minutes=10), None, "at 10:11 am"),
        (timedelta(minutes=1), timedelta(), None, "at 10:01 am"),
        (timedelta(weeks=-1, minutes=1), timedelta(), "FREQ=WEEKLY", "at 10:01 am"),
        (
            timedelta(weeks=2, minutes=1),
            timedelta(weeks=2),
            None,
            "on Friday, January 29 at 10:01 am",
        ),
    ],
)
def test_a_new_reminder_is_read_with_its_time(dialog, watch, ahead, notice, rule, text):
    watch.refresh()
    add_event(dialog.assistant, ahead, notice, rule)
    watch.mark_outdated()
    assert watch.refresh()
    due = dialog.assistant.settings.clock() + timedelta(minutes=1)
    assert [(each.due, each.text) for each in watch.agenda.reminders] == [(due, f"Tea {text}")]


def test_a_calendar_that_fails_leaves_the_last_reading(dialog, watch, monkeypatch):
    def fail(*_):
        raise AccountError("The calendar is down.")

    watch.refresh()
    monkeypatch.setattr(dialog.assistant.accounts.calendar, "own_addresses", fail)
    watch.mark_outdated()
    assert not watch.refresh()
    assert (len(watch.agenda.events), watch.agenda.problem) == (5, "The calendar is down.")


def test_a_declined_event_is_neither_shown_nor_announced(dialog, watch, monkeypatch):
    calendar, now = dialog.assistant.accounts.calendar, dialog.assistant.settings.clock()
    monkeypatch.setattr(calendar, "own_addresses", lambda: ["me@example.com"])
    period = Period(now + timedelta(minutes=5), now + timedelta(hours=1))
    details = Details(period, "Demo", guests=["me@example.com"], alarm=timedelta(minutes=5))
    uid, entry = new_entry(details, now)
    declined = entry.replace("ATTENDEE:", "ATTENDEE;PARTSTAT=DECLINED:")
    calendar.apply([{"uid": uid, "before": None, "after": declined}])
    watch.refresh()
    assert "Demo" not in [event.title for event in watch.agenda.events]
    assert watch.agenda.reminders == []
