"""The page and the voice bar when a model server, a voice or the browser's sound lets them down."""

import re
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

import tests.support.browser
from speech.utterances import Segmenter
from speech.vad import FRAME_SAMPLES
from tests.support.browser import Visitor, running_app
from tests.support.model_server import call, scripted_model
from tests.support.voice_server import voice_server

TEA = call("calendar_add", title="Tea", when="Sunday at four")
SAFARI = Path(tests.support.browser.__file__).with_name("safari.js")


@pytest.fixture(scope="module")
def model():
    with scripted_model() as scripted:
        yield scripted


@pytest.fixture(scope="module")
def voice():
    with voice_server() as server:
        yield server


@pytest.fixture(scope="module")
def serving(model, tmp_path_factory, closed_port):
    @contextmanager
    def app(**changes):
        home, nowhere = tmp_path_factory.mktemp("home"), f"http://127.0.0.1:{closed_port}"
        settings = {"reasoner": "react", "dst": False} | changes
        with running_app(home, model, nowhere, warms_up=False, **settings) as (url, _):
            yield url

    return app


@pytest.fixture(scope="module")
def url(serving, voice):
    with serving(**voice.settings) as url:
        yield url


@pytest.fixture
def visitor(browser, url, model, voice):
    model.outputs.clear()
    model.requests.clear()
    voice.said.clear()
    voice.status = 200
    visitor = Visitor(browser, url)
    visitor.finds_aura("ready")
    yield visitor
    visitor.page.context.close()


@pytest.fixture
def safari(visitor):
    visitor.page.add_init_script(path=SAFARI)
    visitor.page.reload()
    visitor.finds_aura("ready")
    return visitor


@pytest.fixture
def hang():
    """An output of the model's that comes only once the test has ended."""
    released = threading.Event()
    yield lambda: released.wait() and "Too late."
    released.set()


def test_a_model_that_dies_in_mid_answer_loses_neither_its_words_nor_the_draft(visitor, model):
    def dying():
        yield "Tea comes from China. It is"
        raise ConnectionResetError

    model.will(TEA, dying)
    visitor.type("Add tea on Sunday at four")
    expect(visitor.button("Approve")).to_be_visible()
    visitor.type("Where is tea from?")
    visitor.is_told(re.compile("Tea comes from China. The model server .* broke off.*Approve"))
    visitor.button("Approve").click()
    visitor.is_told("Added Tea")


def test_a_model_that_hangs_can_be_stopped_with_what_waits_behind_it(visitor, model, hang):
    model.will(call("timer_set", duration="two hours", name="roast"), hang)
    visitor.type("Time the roast for two hours, and tell me a joke")
    visitor.is_told("Roast timer set")
    visitor.finds_aura("thinking")
    visitor.type("Are you there?")
    expect(visitor.messages.nth(2)).to_contain_text("Are you there?")

    model.will(hang)
    visitor.bar.get_by_role("button", name="Stop").click()
    visitor.is_told("This turn was interrupted before its reply.")
    visitor.finds_aura("ready")
    expect(visitor.messages.nth(1)).to_contain_text("Roast timer set")
    model.outputs.clear()
    model.will("Hello there.")
    visitor.type("Hello")
    visitor.is_told("Hello there.")


def test_a_turn_that_another_waits_behind_is_not_called_interrupted(visitor, model):
    released = threading.Event()
    model.will(lambda: released.wait() and "First answer.", "Second answer.")
    visitor.type("One")
    expect(visitor.messages.first).to_contain_text("One")
    visitor.page.wait_for_url(re.compile("conversation="))
    visitor.type("Two")
    try:
        expect(visitor.messages.nth(1)).to_contain_text("Still working on this.")
    finally:
        released.set()
    visitor.is_told("Second answer.")
    expect(visitor.messages.nth(1)).to_contain_text("First answer.")


def test_text_and_approve_outlast_a_mistyped_voice_and_a_model_that_times_out(
    serving, browser, model, hang
):
    with serving(tts_voice="john", llm_timeout=6) as url:
        visitor = Visitor(browser, url)
        model.will(TEA, hang)
        visitor.type("Add tea on Sunday at four")
        visitor.sees("I could not say that aloud. john is not a Piper voice.")
        visitor.button("Approve").click()
        visitor.is_told(re.compile("Added Tea.*did not answer in time.*Trace"))
        visitor.finds_aura("ready")
        visitor.page.context.close()


def test_a_voice_that_failed_is_tried_again_in_the_next_turn(visitor, model, voice):
    voice.status = 500
    model.will("Hello there.", "Here I am.")
    visitor.type("Hello")
    visitor.is_told("Hello there.")
    visitor.sees("I could not say that aloud.")
    voice.status = 200
    visitor.type("Again")
    visitor.page.wait_for_function("room.played.length > 0")
    expect(visitor.page.get_by_text("I could not say that aloud.")).to_have_count(0)


def test_a_setting_is_spoken_of_by_its_label_except_in_a_read_back(visitor, model, voice):
    def has_said(words):
        return words in " ".join(voice.said)

    mail = call("email_send", to="zoe@example.org", text="Hello")
    model.will(mail, "She is not in your mail_allow setting.")
    visitor.type("Say hello to zoe@example.org")
    visitor.is_told(re.compile("“Allow-list” in Settings.*Add zoe@example.org to the allow-list"))
    assert has_said("in Settings") and not has_said("allow setting")

    model.will(call("calendar_add", title="Check the mail_from setting", when="Sunday at four"))
    visitor.type("Add it")
    expect(visitor.button("Approve")).to_be_visible()
    assert has_said("from setting")


def test_under_safaris_rule_a_typed_request_is_answered_aloud_and_its_timer_rings(safari, model):
    model.will(call("timer_set", duration="1 second", name="egg"))
    safari.type("Time the egg for a second")
    safari.page.wait_for_function("room.isRinging")
    assert safari.page.evaluate("[room.played.length > 0, room.cutShort]") == [True, 0]
    safari.page.locator(".st-key-notices").get_by_role("button", name="Stop").click()
    safari.page.wait_for_function("!room.isRinging")


def test_a_browser_that_plays_nothing_is_not_left_speaking(safari, model):
    safari.page.evaluate("safari.hasSound = false")
    model.will("Hello there.")
    safari.type("Hello")
    expect(safari.bar).to_contain_text("No sound")
    safari.finds_aura("ready")
    safari.page.evaluate("safari.hasSound = true")
    safari.messages.first.click()
    expect(safari.bar).to_contain_text("Talk or type")


def test_a_long_wait_in_talk_gets_a_cue_that_is_no_part_of_the_reply(visitor, model):
    released = threading.Event()
    model.will(lambda: released.wait() and "Hello there.")
    visitor.start_talking()
    visitor.type("Hello")
    try:
        visitor.page.wait_for_function("room.cues > 0")
        assert visitor.page.evaluate("room.played") == []
        visitor.finds_aura("thinking")
    finally:
        released.set()
    visitor.is_told("Hello there.")


def test_the_cue_is_not_taken_for_speech_however_loud(visitor):
    cue = visitor.page.evaluate(
        """async () => {
          const context = new OfflineAudioContext(1, 32 * 512, 16000);
          (await import("/voice/static/cue.js")).playNote(context);
          return [...(await context.startRendering()).getChannelData(0)];
        }"""
    )
    assert 0.01 < max(cue) < 0.05
    for gain in (0.2, 1, 5, 20):
        segmenter = Segmenter()
        for frame in np.reshape(np.array([0] * len(cue) + cue, np.float32), (-1, FRAME_SAMPLES)):
            segmenter.feed(frame * gain)
            assert segmenter.utterance is None
