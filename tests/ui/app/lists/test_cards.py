"""The lists and notes in Chromium, with a scripted language model."""

import pytest
from playwright.sync_api import expect

from aura import Assistant, Settings
from tests.support.browser import Visitor, running_app
from tests.support.desk import Desk
from tests.support.model_server import call, scripted_model
from tests.support.voice_server import voice_server

NOW = "2027-01-15T10:00"
MARKUP = "![x](/x.png) <b>bold</b> **stars** :red[a] $1 & $2 :tada:"


@pytest.fixture(scope="module")
def model():
    with scripted_model() as scripted:
        yield scripted


@pytest.fixture(scope="module")
def beside_the_app(tmp_path_factory):
    with Assistant(Settings(home=tmp_path_factory.mktemp("home"), now=NOW), plugins=False) as other:
        yield other


@pytest.fixture
def desk(beside_the_app):
    for each in beside_the_app.lists.sizes():
        beside_the_app.lists.delete(each.name)
    beside_the_app.notes.forget_all()
    return Desk(beside_the_app)


@pytest.fixture(scope="module")
def url(beside_the_app, model, closed_port):
    home, nowhere = beside_the_app.settings.home, f"http://127.0.0.1:{closed_port}"
    settings = {"reasoner": "react", "dst": False, "now": NOW}
    with (
        voice_server() as voice,
        running_app(home, model, nowhere, warms_up=False, **settings, **voice.settings) as (url, _),
    ):
        yield url


@pytest.fixture
def visit(browser, url):
    yield lambda: Visitor(browser, url)
    for context in browser.contexts:
        context.close()


def enter(visitor, label, text):
    field = visitor.page.get_by_role("textbox", name=label, exact=True)
    field.fill(text)
    field.press("Enter")


def press(visitor, name):
    visitor.page.get_by_role("button", name=name, exact=True).click()


def items_shown(visitor):
    return visitor.page.locator(".st-key-lists").get_by_test_id("stText")


def stored(desk):
    items = desk.stores.lists.items("", None, None).first
    return [(each.list_name, each.text, each.due, each.is_done) for each in items]


def test_an_item_is_added_edited_ticked_and_deleted(visit, desk):
    visitor = visit()
    enter(visitor, "New item", MARKUP)
    expect(items_shown(visitor)).to_have_text([MARKUP])
    enter(visitor, "New item", MARKUP.upper())
    visitor.sees("is already on this list")

    visitor.button("Edit").click()
    enter(visitor, "Due", "blue moon")
    visitor.sees("I don't understand “blue moon”")
    visitor.page.get_by_role("textbox", name="Item", exact=True).fill("Pay rent")
    enter(visitor, "Due", "tomorrow at 5 pm")
    visitor.sees("Due tomorrow at 5 pm")
    visitor.page.get_by_test_id("stCheckbox").locator("label").click()
    visitor.button("List options").click()
    visitor.page.get_by_text("Delete from this list").click()
    visitor.sees("It has 0 open and 1 ticked")
    assert stored(desk) == [("to-do", "Pay rent", "2027-01-16T17:00", True)]
    expect(visitor.page.get_by_role("checkbox", name="Pay rent")).to_be_checked()

    visitor.page.keyboard.press("Escape")
    visitor.button("Edit Pay rent").click()
    press(visitor, "Delete")
    visitor.sees("This list is empty")
    assert not stored(desk) and not [each for each in visitor.requested if "x.png" in each]


def test_a_list_is_made_renamed_and_deleted_though_news_follows_each_press(visit, desk):
    visitor = visit()
    visitor.gets_news_after_each_press()
    chosen = visitor.page.get_by_role("combobox", name="List")
    visitor.button("List options").click()
    enter(visitor, "Name of a new list", "groceries")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("You already have a shopping list")
    enter(visitor, "Name of a new list", "Packing list")
    expect(chosen).to_have_value("Packing")
    desk.write("list_add", items="hat", list_name="packing")
    visitor.page.get_by_text("Rename this list").click()
    enter(visitor, "New name", "Camping")
    expect(chosen).to_have_value("Camping")
    assert stored(desk) == [("Camping", "hat", "", False)]

    visitor.page.get_by_text("Delete from this list").click()
    press(visitor, "Delete the whole list")
    expect(chosen).to_have_value("To-do")
    assert not desk.stores.lists.names()


def test_a_note_is_added_found_edited_and_deleted(visit, desk):
    for number in range(5):
        desk.write("note_add", text=f"Locker {number} is empty")
    visitor = visit()
    notes = visitor.page.locator(".st-key-notes").get_by_test_id("stText")
    enter(visitor, "New note", MARKUP)
    expect(notes.first).to_have_text(MARKUP)
    visitor.page.get_by_label("Search notes").fill("lockers 0")
    expect(notes).to_have_text(["Locker 0 is empty"])

    visitor.button("Edit Locker 0").click()
    visitor.page.get_by_role("textbox", name="Note", exact=True).fill("Locker 0 has my skates")
    press(visitor, "Save")
    visitor.button("Edit Locker 0 has my skates").click()
    press(visitor, "Delete")
    visitor.sees("only some of the words")
    assert desk.read("note_find", about="skates").is_empty

    visitor.button("Note options").click()
    press(visitor, "Delete all notes")
    expect(notes).to_have_count(0)
    assert desk.read("note_find").is_empty


def test_the_page_turns_to_what_a_turn_changed_and_draws_only_that_page(visit, desk, model):
    desk.write("list_add", items="bins")
    desk.write("list_add", items=[f"part {number}" for number in range(98)], list_name="Shed")
    visitor = visit()
    visitor.sees("bins")
    model.will(
        [call("note_add", text="I like jam"), call("list_add", items="jam", list_name="shed")], ""
    )
    visitor.type("Remember that I like jam, and put it on the shed list")
    shown = items_shown(visitor)
    expect(shown).to_have_text(["part 96", "part 97", "jam"])
    expect(visitor.page.locator(".st-key-notes")).to_contain_text("I like jam")
    visitor.page.locator(".st-key-lists").get_by_role("button", name="Previous").click()
    expect(shown.first).to_have_text("part 88")
    visitor.page.get_by_role("combobox", name="List").click()
    visitor.page.get_by_role("option", name="To-do").click()
    expect(shown).to_have_text(["bins"])
    assert not desk.stores.lists.items("", True, 0).total
