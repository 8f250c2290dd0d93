"""The app as a user meets it: Chromium, real speech engines and a scripted language model."""

import json
import re
import threading

import httpx
import pytest
from playwright.sync_api import expect

from aura.evaluation.servers import search_server
from speech.audio import join
from tests.support.browser import Visitor, executable, running_app
from tests.support.model_server import plan, scripted_model, step
from tests.support.voices import silence, spoken

pytestmark = pytest.mark.models
ASK_LUNCH = "Put lunch with Sam in my calendar tomorrow at noon."
LUNCH = step("calendar_add", title="Lunch with Sam", when="tomorrow at noon")
HELLO = step("chat", text="Hello there.")
RAMBLE = step("chat", text="The river runs past the old mill and on toward the sea. " * 3)
REMINDER_ICS = b"""BEGIN:VCALENDAR
BEGIN:VEVENT
UID:tea
SUMMARY:Tea
DTSTART:20270115T101000
BEGIN:VALARM
ACTION:DISPLAY
TRIGGER:-PT10M
END:VALARM
END:VEVENT
END:VCALENDAR
"""


@pytest.fixture(scope="module")
def model():
    with scripted_model() as scripted:
        yield scripted


@pytest.fixture(scope="module")
def url(model, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with (
        search_server([]) as search_url,
        running_app(home, model, search_url, now="2027-01-15T10:00", keep_audio=True) as (url, _),
    ):
        yield url


@pytest.fixture
def visitor(browser, url, model):
    model.outputs.clear()
    model.requests.clear()
    visitor = Visitor(browser, url)
    visitor.finds_aura("ready")
    yield visitor
    visitor.page.context.close()
    assert not [each for each in visitor.requested if not each.startswith((url, "blob:", "data:"))]


def test_one_click_gives_three_spoken_turns_despite_an_echo(visitor, model):
    model.will(HELLO, LUNCH)
    visitor.page.evaluate("room.echoGain = 10 ** (-15 / 20)")
    visitor.start_talking()
    for words, reply in [
        ("Good morning.", "Hello there."),
        (ASK_LUNCH, "Shall I add it?"),
        ("Yes.", "Added Lunch with Sam"),
    ]:
        # A yes that runs into the end of the echo would be asked for again.
        visitor.speak(join([silence(1), spoken(words)]))
        visitor.is_told(reply)
        visitor.finds_aura("listening")
    expect(visitor.messages).to_have_count(6)
    expect(visitor.page.locator(".st-key-overview")).to_contain_text("Lunch with Sam")
    assert visitor.page.evaluate("room.played.length") >= 4


def test_the_meter_follows_the_voice(visitor, model):
    model.will(HELLO)
    visitor.start_talking()
    visitor.bar.evaluate(
        """bar => new MutationObserver(() => {
            window.loudest = Math.max(window.loudest ?? 0, bar.style.getPropertyValue("--level"));
        }).observe(bar, { attributeFilter: ["style"] })"""
    )
    assert visitor.page.evaluate("window.loudest ?? 0") < 0.1
    visitor.speak(spoken("Good morning."))
    assert visitor.page.evaluate("window.loudest") > 0.5
    visitor.is_told("Hello there.")


def test_a_step_is_shown_before_the_turn_ends(visitor, model):
    seen = threading.Event()
    model.will(plan("calendar_list when: Sunday", "chat"), lambda: seen.wait() and HELLO)
    visitor.type("Check Sunday and say hello")
    try:
        visitor.is_told("Calendar list: Sunday")
    finally:
        seen.set()
    visitor.is_told("Hello there.")


def test_speaking_over_aura_stops_it(visitor, model):
    model.will(RAMBLE, HELLO)
    visitor.start_talking()
    visitor.type("Tell me a story")
    visitor.finds_aura("speaking")
    visitor.speak(spoken("Good morning to you."))
    visitor.is_told("Hello there.")
    visitor.finds_aura("listening")
    expect(visitor.messages).to_have_count(4)
    assert visitor.page.evaluate("room.cutShort") > 0


def test_chromiums_own_microphone_is_heard(url, model, browser, tmp_path):
    model.will(HELLO)
    clip = tmp_path / "microphone.wav"
    clip.write_bytes(join([silence(1.5), spoken("Good morning to you."), silence(2)]).to_wav())
    flags = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={clip}%noloop",
    ]
    with browser.browser_type.launch(executable_path=executable(), args=flags) as another:
        page = another.new_page()
        page.goto(url)
        page.get_by_role("button", name="Start talking").click()
        expect(page.get_by_test_id("stChatMessage").first).to_contain_text("morning")
        expect(page.get_by_test_id("stChatMessage").last).to_contain_text("Hello there.")


def test_a_recording_is_one_turn_and_can_be_replayed(visitor, model):
    model.will(HELLO)
    visitor.button("Start recording").click()
    visitor.button("Submit recording").wait_for()
    visitor.speak(spoken("Good morning to you."))
    visitor.button("Submit recording").click()
    visitor.is_told("Hello there.")
    visitor.page.get_by_placeholder("Search").fill("no such words")
    visitor.sees("No conversation has those words.")
    expect(visitor.messages).to_have_count(2)
    assert len(model.requests) == 1

    visitor.go_to("Traces")
    visitor.page.wait_for_function("document.querySelector('audio')?.duration > 1")


def test_a_reload_in_mid_turn_loses_neither_the_turn_nor_its_draft(visitor, model):
    visitor.page.set_viewport_size({"width": 390, "height": 600})
    reloaded = threading.Event()
    model.will(lambda: reloaded.wait() and step("calendar_add", title="Golf", when="Sunday at six"))
    visitor.type("Add golf on Sunday at six")
    visitor.page.wait_for_url(re.compile("conversation="))
    visitor.page.reload()
    visitor.finds_aura("thinking")
    reloaded.set()
    visitor.is_told("Shall I add it?")

    visitor.page.reload()
    model.will(plan("amend when: at seven"))
    visitor.type("Make it at seven")
    visitor.is_told(re.compile("7 pm.*Shall I add it"))
    expect(visitor.button("Approve")).to_be_in_viewport()
    visitor.button("Approve").click()
    visitor.is_told("Added Golf on Sunday, January 17 at 7 pm.")
    expect(visitor.messages).to_have_count(6)


def test_a_conversation_is_renamed_found_resumed_exported_and_deleted(visitor, model):
    model.will(step("calendar_add", title="Chess", when="Monday at two"))
    visitor.type("Add chess on Monday at two")
    visitor.is_told(re.compile("Shall I add it.*Approve"))
    address = visitor.page.url
    expect(visitor.button("Add chess on Monday at two")).to_be_visible()
    visitor.button("Manage").click()
    title = visitor.page.get_by_label("Title")
    expect(title).to_have_count(1)  # The untitled conversation's field lingers until the run ends.
    title.fill("Board games")
    visitor.button("Rename").click()
    visitor.sees("Board games")
    assert "**You:** Add chess on Monday at two" in visitor.download("Markdown")
    assert json.loads(visitor.download("JSON"))["waiting"] == "approval"

    visitor.button("New conversation").click()
    visitor.sees("What can I do for you?")
    visitor.page.get_by_placeholder("Search").fill("chess")
    visitor.button("Board games").click()
    visitor.button("Cancel").click()
    visitor.is_told("Okay, I won't.")

    visitor.button("Manage").click()
    visitor.page.get_by_text("Delete", exact=True).click()
    visitor.button("Delete for good").click()
    visitor.sees("No conversation has those words.")
    visitor.page.goto(address)
    visitor.sees("That conversation does not exist")


def test_a_turn_is_inspected_and_forked_with_the_microphone_left_on(visitor, model):
    model.will(step("calendar_add", title="Rowing", when="Tuesday at two"))
    visitor.start_talking()
    visitor.type("Add rowing on Tuesday at two")
    visitor.is_told("Shall I add it?")
    original = visitor.page.url
    visitor.trace_links.click()
    expect(visitor.page.get_by_test_id("stGraphVizChart").locator("svg")).to_contain_text("approve")
    visitor.sees("Probability")
    visitor.page.get_by_role("button", name="tools", exact=True).click()
    visitor.sees("Observation")
    assert json.loads(visitor.download("Export"))["heard"] == "Add rowing on Tuesday at two"
    visitor.finds_aura("listening")

    model.will(step("calendar_add", title="Sewing", when="Tuesday at two"))
    visitor.page.get_by_test_id("stPopoverButton").filter(has_text="Fork").click()
    visitor.page.get_by_label("Take this turn again as").fill("Add sewing on Tuesday at two")
    visitor.button("Run the fork").click()
    visitor.is_told("Sewing")
    visitor.button("Approve").click()
    visitor.is_told("nothing was done")
    visitor.page.goto(original)
    visitor.is_told(re.compile("Rowing.*Approve"))


def test_an_imported_reminder_is_announced_when_due(visitor):
    visitor.go_to("Settings")
    visitor.page.get_by_role("tab", name="Files").click()
    upload = {"name": "tea.ics", "mimeType": "text/calendar", "buffer": REMINDER_ICS}
    with visitor.page.expect_response(re.compile("upload_file")):
        visitor.page.locator("input[type=file]").set_input_files(upload)
    visitor.button("Import").click()
    visitor.sees("Events from tea.ics: 1 added")
    visitor.sees("Reminder: Tea at 10:10 am.")
    visitor.page.wait_for_function("room.played.length > 0")
    visitor.button("Dismiss").click()
    expect(visitor.button("Dismiss")).to_have_count(0)


def test_markup_stays_text_on_every_page(visitor, model, url):
    markup = f"![x]({url}/a.png) <img src={url}/b.png> <b>bold</b>"
    model.will(plan(f"calendar_list about: {markup}"))
    visitor.type(markup)
    visitor.is_told("Trace")
    expect(visitor.messages.first).to_contain_text(markup)
    visitor.go_to("Traces")
    visitor.sees("Raw output")
    expect(visitor.page.locator("b, img:not([src^='data:'])")).to_have_count(0)
    assert not [each for each in visitor.requested if each.endswith(("/a.png", "/b.png"))]


@pytest.mark.parametrize("path", ["/", "/voice/static/bar.js"])
def test_the_guard_stands_before_streamlits_routes_and_the_voice_bars(url, path):
    cases = [{}, {"host": "other.example"}, {"origin": "http://other.example"}]
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        assert [client.get(path, headers=each).status_code for each in cases] == [200, 403, 403]
