"""The app on a phone, by keyboard alone, and as a screen reader is told of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.desk import Desk
from tests.support.model_server import call

MAX_TABS = 80
CONTROLS = "button|checkbox|combobox|link|radio|searchbox|spinbutton|switch|tab|textbox"
# In Playwright's snapshots, a name follows its role in quotation marks.
UNNAMED = re.compile(rf'(?m)^\s*- (?:{CONTROLS})\b(?! ").*')


def tab_to(visitor, control):
    expect(control).to_be_visible()
    for _ in range(MAX_TABS):
        if control.evaluate("control => control === control.getRootNode().activeElement"):
            return
        visitor.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def press(visitor, control):
    tab_to(visitor, control)
    visitor.page.keyboard.press("Enter")


def unnamed_controls(visitor):
    parts = visitor.page.locator(".stMain, [data-testid=stSidebarUserContent]").all()
    return [line for part in parts for line in UNNAMED.findall(part.aria_snapshot())]


@pytest.mark.parametrize("width", [390, 1000])
def test_on_a_narrow_screen_the_agenda_timers_and_lists_are_one_tap_away(
    visit, url, saved, model, beside_the_app, width
):
    conversation = saved(*(f"Note {number}" for number in range(12)))
    Desk(beside_the_app).write("timer_set", duration="ten minutes", name="pasta")
    screen = {"viewport": {"width": width, "height": 844}, "has_touch": True}
    visitor = visit(f"{url}/?conversation={conversation}", **screen)
    overview = visitor.page.locator(".st-key-overview")
    expect(visitor.trace_links).to_have_count(12)
    expect(visitor.messages.last).to_be_in_viewport()
    expect(overview).to_be_hidden()

    visitor.button("Agenda and lists").tap()
    expect(overview.get_by_role("timer")).to_be_in_viewport()
    expect(overview.get_by_text("Yoga")).to_be_in_viewport()
    expect(overview.get_by_label("New item")).to_be_visible()
    visitor.button("Cancel Pasta").tap()
    expect(overview.get_by_role("timer")).to_have_count(0)
    expect(overview).to_be_visible()

    # A reply may hold a draft, so it must not stay hidden.
    model.will("Hello there.")
    visitor.type("Hello")
    visitor.is_told("Hello there.")
    expect(visitor.messages.last).to_be_in_viewport()
    expect(overview).to_be_hidden()


def test_on_a_phone_choosing_a_conversation_shows_it_even_from_settings(visit, url, saved):
    saved("Lemurs leap")
    visitor = visit(f"{url}/settings", viewport={"width": 390, "height": 844}, has_touch=True)
    visitor.page.get_by_test_id("stExpandSidebarButton").tap()
    visitor.button("Lemurs leap").tap()
    expect(visitor.messages.first).to_contain_text("Lemurs leap")
    expect(visitor.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")


def test_on_a_wide_screen_they_are_beside_the_transcript(visit, url):
    visitor = visit(url)
    expect(visitor.page.locator(".st-key-overview").get_by_text("Yoga")).to_be_in_viewport()
    expect(visitor.button("Agenda and lists")).to_be_hidden()


def test_an_event_is_booked_and_its_conversation_renamed_by_keyboard_alone(visit, url, model):
    visitor = visit(url)
    keyboard = visitor.page.keyboard
    message_box = visitor.page.get_by_test_id("stChatInputTextArea")
    expect(message_box).to_be_visible()
    press(visitor, visitor.button("Skip to the message box"))
    expect(message_box).to_be_focused()

    model.will(call("calendar_add", title="Chess", when="Monday at two"))
    keyboard.type("Add chess on Monday at two")
    keyboard.press("Enter")
    visitor.is_told(re.compile("Approve.*Trace"))
    visitor.finds_aura("ready")
    press(visitor, visitor.button("Approve"))
    keyboard.press("Enter")
    visitor.is_told(re.compile("Added Chess.*Trace"))
    expect(visitor.messages).to_have_count(4)

    press(visitor, visitor.button("Manage"))
    tab_to(visitor, visitor.page.get_by_label("Title"))
    keyboard.press("ControlOrMeta+a")
    keyboard.type("Board games")
    keyboard.press("Enter")
    visitor.sees("Board games")


def test_every_control_on_every_page_has_a_name(visit, url, model):
    visitor = visit(url)
    visitor.sees("Coming up")
    assert unnamed_controls(visitor) == []

    model.will(call("calendar_add", title="Golf", when="Sunday at six"))
    visitor.type("Add golf on Sunday at six")
    visitor.button("Edit").click()
    expect(visitor.button("Update the draft")).to_be_visible()
    assert unnamed_controls(visitor) == []

    visitor.go_to("Traces")
    visitor.sees("Raw output")
    assert unnamed_controls(visitor) == []

    visitor.go_to("Settings")
    last_words = {
        "General": "Hear the voice",
        "Engines": "Track the dialog state",
        "Accounts": "Ring my phone too",
        "Mail": "It is empty.",
        "Search": "Weather from Open-Meteo",
        "Files": "Make a backup",
    }
    for section, words in last_words.items():
        visitor.page.get_by_role("tab", name=section).click()
        visitor.sees(words)
        assert unnamed_controls(visitor) == [], section
