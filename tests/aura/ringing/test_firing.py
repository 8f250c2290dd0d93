from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from aura.backups.restoring import restore
from aura.backups.saving import back_up
from aura.ringing.firing import Firing
from backends.timers.wording import say_ring
from db.copies import holds_data

TEA = ("SUMMARY:Tea", "BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER:-PT10M", "END:VALARM")


def started(desk):
    """Returns a function that moves the clock to a time, and says what then fires."""
    settings = desk.assistant.settings
    firing = Firing(desk.stores, settings.clock, settings.clock())

    def at(time=None):
        if time:
            settings.now = datetime.fromisoformat(time) if isinstance(time, str) else time
        rings = firing.fire_timers() + firing.fire_reminders()
        return [say_ring(each, settings.clock()) for each in rings]

    return at


def test_each_kind_fires_once_and_not_early(open_desk, database_url):
    desk = open_desk(database_url=database_url)
    at = started(desk)
    assert at() == []
    desk.write("timer_set", duration="20 minutes", name="pasta")
    desk.write("timer_set", when="10:20")
    desk.put_event("tea", "20270115T1030", *TEA)
    assert at("2027-01-15T10:19:59") == []
    assert at("2027-01-15T10:20") == [
        "Alarm. It's 10:20 am.",
        "The pasta timer is done.",
        "Reminder: Tea at 10:30 am.",
    ]
    assert at("2027-01-15T10:21") == []
    assert started(open_desk("2027-01-15T10:22", database_url=database_url))() == []


def test_what_came_due_while_aura_was_off_is_missed_once(open_desk):
    desk = open_desk()
    desk.put_event("earlier", "20270115T0900", *TEA)
    assert started(desk)() == ["Missed reminder: Tea at 9 am."]
    desk.write("timer_set", duration="5 minutes")
    desk.write("timer_set", when="every day at 7")
    desk.put_event("tea", "20270116T1600", *TEA)
    desk.put_event("imported", "20270114T1600", *TEA)

    later = open_desk("2027-01-19T06:00")
    at = started(later)
    assert at() == [
        "You missed the 5 minute timer. It was due Friday, January 15 at 10:05 am.",
        "You missed the 7 am alarm. It was due Saturday, January 16 at 7 am.",
        "Missed reminder: Tea at 4 pm. It was due Saturday, January 16 at 3:50 pm.",
    ]
    assert at() == started(open_desk("2027-01-19T06:01"))() == []
    assert not later.assistant.board.view().sounds
    assert at("2027-01-19T07:00") == ["Alarm. It's 7 am."]


def test_an_alarm_that_a_restart_just_missed_still_sounds(open_desk):
    open_desk().write("timer_set", when="11 am")
    desk = open_desk("2027-01-15T11:00:20")
    assert started(desk)() == ["You missed the 11 am alarm. It was due today at 11 am."]
    assert desk.assistant.board.view().sounds


@pytest.mark.parametrize(
    ("start", "when", "hours_in_utc"),
    [
        ("2027-03-12T12:00", "every day at 7", ["13 15:00", "14 14:00", "15 14:00"]),
        ("2027-03-12T12:00", "every day at 2:30 am", ["13 10:30", "14 10:30", "15 09:30"]),
        ("2027-11-05T12:00", "every day at 1:30 am", ["06 08:30", "07 08:30", "08 09:30"]),
        ("2027-11-05T12:00", "every day at 7 for 2 days", ["06 14:00", "07 15:00"]),
        ("2027-11-05T12:00", "every day at 7 until Sunday", ["06 14:00", "07 15:00"]),
    ],
)
def test_a_repeating_alarm_follows_the_clock_when_it_changes(open_desk, start, when, hours_in_utc):
    desk = open_desk(start)
    desk.write("timer_set", when=when)
    at, begin, rang = started(desk), desk.assistant.settings.clock(), []
    for half_hours in range(3 * 48):
        moment = begin.astimezone(UTC) + timedelta(minutes=30 * half_hours)
        rang += [
            f"{moment:%d %H:%M}" for _ in at(moment.astimezone(begin.tzinfo).replace(tzinfo=None))
        ]
    assert rang == hours_in_utc


def test_rivals_on_one_database_fire_each_thing_once_between_them(open_desk, database_url):
    desks = [open_desk(database_url=database_url) for _ in range(4)]
    rivals = list(map(started, desks))
    for number in range(10):
        desks[0].write("timer_set", duration="5 minutes", name=f"pot {number}")
        desks[0].write("timer_set", when="daily at 10:05 am", name=f"pill {number}")
        desks[0].put_event(f"tea-{number}", "20270115T1015", f"SUMMARY:Tea {number}", *TEA[1:])
    with ThreadPoolExecutor(len(rivals)) as pool:
        fired = [
            text for texts in pool.map(lambda at: at("2027-01-15T10:05"), rivals) for text in texts
        ]
    assert len(fired) == len(set(fired)) == 30
    assert desks[0].stores.timers.count() == 10


def test_a_backup_moves_timers_between_databases_and_none_fires_again(
    open_desk, postgres, tmp_path
):
    first = open_desk()
    first.write("timer_set", duration="5 minutes")
    first.write("timer_set", when="every weekday at 6:30", name="run")
    timers = first.stores.timers.find()
    back_up(first.assistant.settings, tmp_path / "sqlite.zip")

    second = open_desk(home=tmp_path / "second", database_url=postgres.new_database())
    restore(second.assistant.settings, tmp_path / "sqlite.zip", lambda: True)
    assert second.stores.timers.find() == timers
    assert started(second)("2027-01-15T10:05") == ["The 5 minute timer is done."]
    restore(second.assistant.settings, tmp_path / "sqlite.zip", lambda: True)
    assert started(second)() == []

    back_up(second.assistant.settings, tmp_path / "postgres.zip")
    restore(first.assistant.settings, tmp_path / "postgres.zip", lambda: True)
    assert first.stores.timers.find() == timers[1:]
    assert first.stores.rings.waiting() == second.stores.rings.waiting() != []


def test_a_home_in_which_aura_only_ran_is_still_empty(open_desk):
    desk = open_desk()
    assert started(desk)() == []
    assert not holds_data(desk.assistant._database)


def test_a_reminder_that_takes_no_time_fires_at_its_moment(open_desk):
    desk = open_desk()
    at = started(desk)
    desk.write("calendar_add", title="take the cake out", when="in four minutes", reminder="0")
    assert at("2027-01-15T10:03") == []
    [ring] = at("2027-01-15T10:04")
    assert "Take the cake out" in ring
