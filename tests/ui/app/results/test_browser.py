"""Events, mail, the forecast and sources in Chromium, in a home that the release began."""

import shutil
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from aura import Assistant, Settings
from aura.evaluation.scenarios import WebPage
from aura.evaluation.servers import search_server
from aura.evaluation.weather_server import weather_server
from aura.evaluation.world import populate
from tests.support.browser import Visitor, chromium, running_app
from tests.support.desk import Desk
from tests.support.dialog import sample_world
from tests.support.model_server import call, scripted_model
from tests.support.voice_server import voice_server
from tests.support.weather import Skies

RELEASE = Path(__file__).parents[3] / "db/releases/0.1.0.zip"
CLOCK = {"now": "2027-01-15T10:00", "timezone": "America/Los_Angeles"}
MARKUP = "![x](/a.png) <img src=/b.png> <b>bold</b>"
PAGES = [
    WebPage(title="Harbor Museum", keys=["museum"], text="The museum opens at 10 am."),
    WebPage(title=MARKUP, keys=["museum"], text="The museum has a café."),
]


@pytest.fixture(scope="module")
def model():
    with scripted_model() as scripted:
        yield scripted


@pytest.fixture(scope="module")
def voice():
    with voice_server() as server:
        yield server


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    shutil.unpack_archive(RELEASE, home)
    with Assistant(Settings(home=home, **CLOCK), plugins=False) as assistant:
        populate(assistant, sample_world())
        desk = Desk(assistant)
        guest = "ATTENDEE;CN=Lori Chen:mailto:lori@example.com"
        desk.put_event("x", "20270120T1530", f"SUMMARY:{MARKUP}", "LOCATION:Room 4", guest)
        desk.receive("Lori <lori@example.com>", MARKUP, "Dear you, " * 90 + "Farewell.", "map.pdf")
    return home


@pytest.fixture(scope="module")
def search_url():
    with search_server(PAGES) as url:
        yield url


@pytest.fixture(scope="module")
def open_tab(home, model, voice, search_url):
    with ExitStack() as stack:
        settings = {
            "reasoner": "react",
            "dst": False,
            "home_location": "Leeds",
            "weather_url": stack.enter_context(weather_server(Skies())),
        } | (CLOCK | voice.settings)
        app = running_app(home, model, search_url, warms_up=False, **settings)
        url, _ = stack.enter_context(app)
        browser = stack.enter_context(chromium())
        yield lambda **context: Visitor(browser, url, **context)


@pytest.fixture
def visitor(open_tab, model, voice):
    model.outputs.clear()
    voice.said.clear()
    visitor = open_tab()
    visitor.finds_aura("ready")
    yield visitor
    visitor.page.context.close()
    assert not [each for each in visitor.requested if each.endswith(("/a.png", "/b.png"))]


def display(visitor, name):
    return visitor.messages.last.get_by_role("region", name=name, exact=True)


def test_a_week_is_listed_by_day_and_spoken_briefly_and_is_there_when_reopened(
    visitor, model, voice
):
    model.will(call("calendar_list"))
    visitor.type("What's on this week?")
    visitor.is_told("Trace")
    for _ in ("live", "reopened"):
        visitor.is_told("They are all on the screen.")
        wednesday = display(visitor, "Events").get_by_role("list", name="Wednesday, January 20")
        expect(wednesday).to_contain_text(f"3:45 pm Dentist Clashes with {MARKUP}")
        expect(wednesday).to_contain_text("Room 4 · With Lori Chen")
        visitor.page.reload()
    said = " ".join(voice.said)
    assert "on the screen" in said and "Dentist clashes" in said and "Interview" not in said
    visitor.button("Manage").click()
    assert "Dentist at 3 pm" in visitor.download("Markdown")


def test_mail_is_listed_while_the_model_still_words_its_answer(visitor, model):
    seen = threading.Event()
    model.will(call("email_read"), lambda: seen.wait() and "Sam asks about a party.")
    visitor.type("Any mail?")
    try:
        mails = display(visitor, "Mail").get_by_role("listitem")
        expect(mails.filter(has_text="Sam Ortiz")).to_contain_text("Jan 14, 4:20 pm Party Will you")
    finally:
        seen.set()
    visitor.is_told("Trace")
    expect(mails.filter(has_text="Lori")).to_contain_text(MARKUP)

    model.will(call("email_read", person="Lori"))
    visitor.type("Read Lori's")
    expect(visitor.trace_links).to_have_count(2)
    visitor.page.get_by_text("Whole text").press("Enter")
    expect(display(visitor, "Mail")).to_contain_text("Farewell.", use_inner_text=True)


def test_the_forecast_is_shown_by_day_and_by_hour_with_its_credit(visitor, model, voice):
    model.will(call("weather", when="tomorrow"))
    visitor.type("What's the weather tomorrow?")
    visitor.is_told("Weather data by Open-Meteo.com")
    forecast = display(visitor, "Forecast")
    expect(forecast.get_by_role("list", name="By day")).to_contain_text("Light rain 80%")
    expect(forecast.get_by_role("list", name="By day")).to_contain_text("4 to 10°")
    hours = forecast.get_by_role("list", name="By the hour").get_by_role("listitem")
    expect(hours).to_have_count(8)
    expect(hours.filter(has_text="light rain").first).to_contain_text("3 pm")


def test_a_conversation_of_the_release_opens_and_goes_on(visitor, model):
    visitor.page.get_by_placeholder("Search").fill("tell zoe late")
    expect(visitor.page.locator(".st-key-conversations button")).to_have_count(1)
    visitor.page.locator(".st-key-conversations button").click()
    visitor.sees("Added Lunch")
    expect(visitor.page.locator(".display")).to_have_count(0)
    model.will(call("calendar_list", about="yoga"))
    visitor.type("When is yoga?")
    expect(display(visitor, "Events")).to_contain_text("Yoga")


def test_a_source_opens_in_a_new_tab_and_is_not_fetched_before(visitor, model, search_url):
    for turns in (1, 2):  # The same links twice on one page.
        model.will(call("web_search", query="museum"), "It opens at ten.")
        visitor.type("When does the museum open?")
        expect(visitor.trace_links).to_have_count(turns)
    visitor.page.reload()
    expect(visitor.messages.last.get_by_role("link", name="![x](/a.png)")).to_be_visible()
    assert not [each for each in visitor.requested if each.startswith(search_url)]

    page = f"{search_url}/wiki/Harbor_Museum"
    visitor.page.context.route(page, lambda route: route.fulfill(body="The article"))
    with visitor.page.context.expect_page() as opened:
        visitor.messages.last.get_by_role("link", name="Harbor Museum · 127.0.0.1").click()
    expect(opened.value).to_have_url(page)
    assert opened.value.evaluate("window.opener") is None
