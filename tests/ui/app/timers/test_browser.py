"""Timers in Chromium, on the real clock, with real speech engines and a scripted model."""

import re

import pytest
from playwright.sync_api import expect

from aura import Assistant, Settings
from speech.audio import join
from tests.support.browser import Visitor, running_app
from tests.support.desk import Desk
from tests.support.model_server import call, scripted_model
from tests.support.phone import phone_service
from tests.support.processes import eventually
from tests.support.voices import silence, spoken

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def model():
    with scripted_model() as scripted:
        yield scripted


@pytest.fixture(scope="module")
def phone():
    with phone_service() as service:
        yield service


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Another process on the app's data."""
    with Assistant(Settings(home=tmp_path_factory.mktemp("home")), plugins=False) as assistant:
        yield Desk(assistant)


@pytest.fixture(scope="module")
def url(desk, model, phone, closed_port):
    settings = {"reasoner": "react", "dst": False, "notify_url": phone.url}
    nowhere = f"http://127.0.0.1:{closed_port}"
    with running_app(desk.assistant.settings.home, model, nowhere, **settings) as (url, _):
        yield url


@pytest.fixture
def visit(browser, url, model):
    model.requests.clear()

    def open_tab():
        visitor = Visitor(browser, url)
        expect(visitor.button("Start talking")).to_be_enabled()
        return visitor

    yield open_tab
    for context in browser.contexts:
        context.close()


def hears_ringing(visitor, is_ringing=True):
    visitor.page.wait_for_function(f"room.isRinging === {str(is_ringing).lower()}")


def test_a_timer_fires_with_no_tab_and_one_click_stops_it_in_every_tab(desk, phone, visit):
    phone.status = 500
    desk.write("timer_set", duration="1 second", name="![tea](/a.png)")
    assert eventually(lambda: phone.messages) == ["The ![tea](/a.png) timer is done."]

    first, second = visit(), visit()
    second.go_to("Settings")
    for visitor in (first, second):
        visitor.page.get_by_text("The ![tea](/a.png) timer is done.").click()
        visitor.sees("Not sent to your phone: JSON answered with error 500.")
        hears_ringing(visitor)
    phone.status = 200
    first.page.locator(".st-key-notices").get_by_role("button", name="Stop").first.click()
    for visitor in (first, second):
        hears_ringing(visitor, False)
        expect(visitor.page.get_by_text("timer is done")).to_have_count(0)
    assert len(phone.messages) == 1


def test_timers_count_down_beside_the_alarms_and_are_cancelled(desk, model, visit):
    visitor = visit()
    model.will(call("timer_set", duration="ten minutes", name="pasta"), "")
    visitor.type("Time the pasta for ten minutes")
    visitor.is_told("Pasta timer set for 10 minutes.")
    face = visitor.page.get_by_role("timer")
    expect(face).to_have_text(re.compile(r"^\d+:\d\d$"))
    expect(face).not_to_have_text(face.inner_text())

    desk.write("timer_set", when="every weekday at 6:30", name="run")
    visitor.sees("Every weekday at 6:30 am")
    visitor.button("Cancel Pasta").click()
    expect(face).to_have_count(0)
    visitor.button("Cancel Run").click()
    expect(visitor.page.get_by_text("Timers and alarms")).to_have_count(0)
    assert desk.stores.timers.find() == []


def test_the_ring_is_not_heard_as_speech_and_a_spoken_stop_spares_the_draft(desk, model, visit):
    visitor = visit()
    model.will(call("calendar_add", title="Golf", when="Sunday at six"))
    visitor.type("Add golf on Sunday at six")
    visitor.is_told("Shall I add it?")
    visitor.page.evaluate("room.echoGain = 0.5")
    visitor.start_talking()

    desk.write("timer_set", duration="1 second", name="egg")
    visitor.sees("The egg timer is done.")
    eventually(lambda: desk.stores.rings.waiting()[0].is_told)
    visitor.finds_aura("speaking")
    hears_ringing(visitor)
    visitor.speak(silence(1))  # For the announcement's echo to end.
    ring = visitor.page.evaluate_handle("room.ring")
    visitor.speak(silence(4))
    # Anything taken for speech would have paused it, and a new one would have followed.
    assert ring.evaluate("ring => ring === room.ring && room.isRinging")

    visitor.speak(join([spoken("Stop."), silence(1)]))
    visitor.is_told(re.compile("Stopped the egg timer. Still waiting:.*Approve"))
    hears_ringing(visitor, False)
    assert len(model.requests) == 1
