"""The draft card in Chromium, with a real SMTP server and a real CalDAV server behind it."""

import re
import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect

from aura.evaluation.servers import mail_server, search_server
from tests.support.accounts import NOW, ZONE, DavAccount
from tests.support.browser import Visitor, running_app
from tests.support.gateway import forwarding_to, gateway
from tests.support.model_server import plan, scripted_model, step
from tests.support.voice_server import voice_server


@pytest.fixture(scope="module")
def model():
    with scripted_model() as scripted:
        yield scripted


@pytest.fixture(scope="module")
def smtp():
    with mail_server() as server:
        yield server


@pytest.fixture(scope="module")
def dav(radicale_url):
    with gateway(forwarding_to(radicale_url)) as front:
        account = DavAccount(front, radicale_url)
        with closing(account.other_program):
            yield account


@pytest.fixture(scope="module")
def url(model, smtp, dav, tmp_path_factory):
    settings = {
        "now": NOW,
        "timezone": ZONE,
        "dst": False,
        "caldav_url": dav.url,
        "smtp_url": smtp.url,
        "mail_from": "me@example.com",
        "mail_allow": "*@example.com",
    }
    home = tmp_path_factory.mktemp("home")
    with (
        search_server([]) as search_url,
        voice_server() as voice,
        running_app(home, model, search_url, warms_up=False, **settings | voice.settings) as app,
    ):
        yield app[0]


@pytest.fixture
def visitor(browser, url, model):
    model.outputs.clear()
    visitor = Visitor(browser, url)
    visitor.finds_aura("ready")
    visitor.card = visitor.page.locator(".st-key-draft")
    yield visitor
    visitor.page.context.close()


def field(visitor, label):
    return visitor.card.get_by_label(label, exact=True)


def shows_fields(visitor, *values):
    expect(visitor.card.locator("dd")).to_have_text(list(values))


def test_an_event_is_edited_corrected_and_booked_on_caldav(visitor, model, dav):
    model.will(step("calendar_add", title="Golf", when="Sunday from six to half past seven"))
    visitor.type("Add golf on Sunday from six to half past seven")
    shows_fields(visitor, "Golf", "Sunday, January 17", "6 pm", "90 minutes")
    visitor.button("Edit").click()
    expect(field(visitor, "Title")).to_be_focused()
    field(visitor, "Title").fill("<b>mini</b> golf")
    field(visitor, "Place").fill("at the pier")
    visitor.card.get_by_role("spinbutton", name="minute").press_sequentially("20")
    field(visitor, "Place").press("Enter")
    edited = ["<b>mini</b> golf", "Sunday, January 17", "6:20 pm", "90 minutes", "at the pier"]
    shows_fields(visitor, *edited)

    model.will(plan("amend when: Monday"))
    visitor.type("Make it Monday")
    shows_fields(visitor, edited[0], "Monday, January 18", *edited[2:])
    assert "golf" not in dav.text("personal/")
    visitor.button("Approve").click()
    visitor.is_told("Added")
    booked = dav.text("personal/")
    for line in ("SUMMARY:<b>mini</b> golf", "20270118T182000", "LOCATION:at the pier"):
        assert booked.count(line) == 1


def test_a_refused_edit_loses_nothing_and_the_mail_is_delivered_once(visitor, model, smtp):
    model.will(step("email_send", to="sam@example.com", text="I will be late.", subject="Tonight"))
    visitor.type("Mail sam@example.com: I will be late.")
    shows_fields(visitor, "sam@example.com", "Tonight", "I will be late.")
    visitor.button("Edit").click()
    field(visitor, "Text").fill("Start without me.\n\nSorry!")
    field(visitor, "Cc").fill("victor@example.net")
    visitor.button("Update the draft").click()
    expect(visitor.card.get_by_role("alert")).to_contain_text("allow-list")
    expect(visitor.card.get_by_role("alert")).to_be_in_viewport()
    expect(visitor.card.get_by_role("link", name="Add victor@example.net")).to_be_visible()
    visitor.type("Yes")
    visitor.sees("You are still editing the draft.")

    visitor.go_to("Settings")
    expect(visitor.card).to_have_count(0)
    visitor.go_to("Talk")
    expect(field(visitor, "Text")).to_have_value("Start without me.\n\nSorry!")
    field(visitor, "Cc").fill("lori@example.com")
    visitor.press_twice("Update the draft")
    shows_fields(visitor, "sam@example.com", "lori@example.com", "Tonight", re.compile("Start"))
    assert not smtp.deliveries
    visitor.press_twice("Approve")
    visitor.is_told(re.compile("Sent to sam@example.com and lori@example.com.*Trace"))
    expect(visitor.messages).to_have_count(6)
    expect(visitor.page.get_by_text("no longer waiting")).to_have_count(0)
    [mail] = smtp.deliveries
    assert mail.recipients == ["sam@example.com", "lori@example.com"]
    assert mail.message.get_content().splitlines() == ["Start without me.", "", "Sorry!"]


def test_an_unticked_item_of_a_batch_is_left_alone(visitor, model, dav):
    for hour, title in enumerate(["Chess", "Rowing", "Tea"], start=10):
        event = f"UID:{title}\nSUMMARY:{title}\nDTSTART:20270121T{hour}0000\nDURATION:PT1H"
        text = f"BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\n{event}\nEND:VEVENT\nEND:VCALENDAR\n"
        dav.put(f"personal/{title}.ics", text)
    model.will(step("calendar_cancel", when="Thursday", which="all"))
    visitor.type("Clear Thursday")
    expect(visitor.card.get_by_role("checkbox")).to_have_count(3)
    visitor.card.get_by_role("checkbox", name="Rowing").press("Space")
    visitor.button("Update the draft").click()
    expect(visitor.card.get_by_role("checkbox")).to_have_count(2)
    visitor.button("Approve").click()
    visitor.is_told("Cancelled Tea")
    assert re.findall("SUMMARY:(Chess|Rowing|Tea)", dav.text("personal/")) == ["Rowing"]

    # A cancellation has no field to change, so Edit takes words.
    model.will(step("calendar_cancel", event="rowing"), plan("drop"))
    visitor.type("Cancel rowing")
    visitor.button("Edit").click()
    field(visitor, "What should change?").fill("Leave rowing in after all")
    visitor.button("Update the draft").click()
    visitor.is_told("I've dropped it")


def test_a_second_press_reaches_neither_the_same_draft_nor_the_next(visitor, model, dav):
    steps = [
        f"calendar_add title: {each} | when: Friday at 4" for each in ("Darts", "Polo", "Judo")
    ]
    model.will(plan(*steps))
    visitor.type("Add darts, polo and judo on Friday at 4")
    visitor.press_twice("Edit")
    field(visitor, "Title").fill("Bowls")
    visitor.button("Discard changes").click()
    expect(visitor.button("Edit")).to_be_focused()
    visitor.press_twice("Cancel")
    expect(visitor.card.locator("dd").first).to_have_text("Polo")
    visitor.button("Approve").dblclick()
    expect(visitor.card.locator("dd").first).to_have_text("Judo")
    # The second half of a slow double click, which finds the next draft under the pointer.
    visitor.button("Approve").hover()
    visitor.page.mouse.down(click_count=2)
    visitor.page.mouse.up(click_count=2)
    visitor.button("Cancel").click()
    visitor.is_told(re.compile("Okay, I won't.*Trace"))
    expect(visitor.messages).to_have_count(8)
    expect(visitor.page.get_by_text("no longer waiting")).to_have_count(0)
    assert re.findall("SUMMARY:(Darts|Bowls|Polo|Judo)", dav.text("personal/")) == ["Polo"]


def test_the_card_goes_as_soon_as_the_next_turn_begins(visitor, model):
    seen = threading.Event()
    squash = step("calendar_add", title="Squash", when="Sunday at noon")
    model.will(squash, lambda: seen.wait() and plan("drop"))
    visitor.type("Add squash on Sunday at noon")
    expect(visitor.button("Approve")).to_be_visible()
    visitor.type("I am away that day")
    try:
        visitor.is_told("Working")
        expect(visitor.button("Approve")).to_have_count(0)
    finally:
        seen.set()
    visitor.is_told("I've dropped it")
