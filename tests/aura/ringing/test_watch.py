import threading
from datetime import timedelta
from unittest.mock import Mock

import pytest

from aura import RingWatch
from backends.errors import AccountError
from db.database import StorageError
from tests.support.phone import TOKEN, phone_service
from tests.support.processes import eventually


@pytest.fixture(autouse=True)
def quick_ticks(monkeypatch):
    monkeypatch.setattr("aura.ringing.watch.TICK_SECONDS", 0.01)


def run_out_a_timer(desk, name="tea"):
    desk.write("timer_set", duration="1 minute", name=name)
    desk.assistant.settings.now += timedelta(minutes=1)


def news_of(watch):
    return [each.text for each in eventually(watch.take_news)]


def test_an_assistant_alone_starts_no_thread_and_fires_nothing(open_desk):
    threads = set(threading.enumerate())
    desk = open_desk()
    run_out_a_timer(desk)
    assert desk.read("timer_read").text == "The tea timer was due today at 10:01 am."
    assert set(threading.enumerate()) <= threads
    assert desk.assistant.board.view().notices == []


def test_a_ring_reaches_the_phone_once_and_every_watch(open_desk):
    with phone_service() as phone:
        desk, other = (open_desk(notify_url=phone.url) for _ in range(2))
        with RingWatch(desk.assistant) as watch, RingWatch(other.assistant) as other_watch:
            assert watch.take_news() == other_watch.take_news() == []
            run_out_a_timer(desk, "<b>tea</b> & café")
            assert (
                news_of(watch) == news_of(other_watch) == ["The <b>tea</b> & café timer is done."]
            )
            assert watch.take_news() == []
        assert phone.messages == ["The <b>tea</b> & café timer is done."]
    with RingWatch(desk.assistant) as restarted:
        assert restarted.take_news() == []


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("{working}", "JSON answered with error 503"),
        ("json://me:{token}@127.0.0.1:{closed_port}", "JSON did not take it"),
        ("unheard://{token}", "Apprise does not understand notify_url"),
    ],
)
def test_a_phone_that_fails_is_named_and_the_timer_still_rings(open_desk, closed_port, url, cause):
    with phone_service() as phone:
        phone.status, problems = 503, []
        desk = open_desk(
            notify_url=url.format(working=phone.url, token=TOKEN, closed_port=closed_port)
        )
        with RingWatch(desk.assistant, on_problem=problems.append):
            run_out_a_timer(desk)
            eventually(lambda: problems)
    [notice] = desk.assistant.board.view().notices
    assert notice.sounds and [notice.problem] == problems
    assert cause in notice.problem and TOKEN not in notice.problem


def test_a_calendar_that_hangs_and_fails_delays_no_timer_and_is_asked_once(
    open_desk, closed_port, monkeypatch
):
    desk, released = open_desk(caldav_url=f"http://127.0.0.1:{closed_port}"), threading.Event()

    def hang(*_):
        released.wait()
        raise AccountError("The calendar is down.")

    monkeypatch.setattr(desk.stores.calendar, "entries_near", reads := Mock(side_effect=hang))
    with RingWatch(desk.assistant) as watch:
        eventually(lambda: reads.called)
        run_out_a_timer(desk)
        assert news_of(watch) == ["The tea timer is done."]
        released.set()
        assert eventually(lambda: watch.agenda_watch.agenda).problem == "The calendar is down."
        run_out_a_timer(desk, "egg")
        assert news_of(watch) == ["The egg timer is done."]
    assert reads.call_count == 1


def test_a_database_that_is_down_is_reported_once_and_outlasted(open_desk, monkeypatch):
    desk, problems = open_desk(), []
    with RingWatch(desk.assistant, on_problem=problems.append) as watch:
        with monkeypatch.context() as patch:
            patch.setattr(desk.stores.timers, "find", down := Mock(side_effect=StorageError("No.")))
            run_out_a_timer(desk)
            eventually(lambda: down.call_count > 3)
        assert news_of(watch) == ["The tea timer is done."]
    assert problems == ["Timers or reminders may not ring. No."]
