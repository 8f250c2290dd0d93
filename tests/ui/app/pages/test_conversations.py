"""Moving among conversations, and managing them."""

import re
import threading

from playwright.sync_api import expect

from tests.support.desk import Desk


def sees_the_start_page(visitor):
    visitor.sees("What can I do for you?")
    expect(visitor.messages).to_have_count(0)


def unfold_delete(visitor):
    visitor.button("Manage").click()
    visitor.page.get_by_text("Delete", exact=True).click()


def test_a_request_after_back_begins_a_new_conversation(visit, url, saved, model, beside_the_app):
    earlier = saved("Puffins nest in burrows")
    visitor = visit(url)
    visitor.gets_news_after_each_press()
    visitor.button("Puffins").click()
    visitor.page.wait_for_url(re.compile(earlier))
    visitor.page.go_back()
    sees_the_start_page(visitor)

    model.will("Hello there.")
    visitor.type("Good morning")
    visitor.is_told(re.compile("Hello there.*Trace"))
    expect(visitor.messages).to_have_count(2)
    assert len(beside_the_app.conversations.open(earlier).turns) == 1


def test_back_and_forward_take_one_step_for_each_thing_done(visit, url, saved):
    first, second = saved("Otters hold hands"), saved("Wombats dig")
    visitor = visit(f"{url}/?conversation={first}")
    visitor.button("Wombats").click()
    visitor.page.wait_for_url(re.compile(second))
    visitor.go_to("Traces")
    visitor.sees("Whole turn")

    visitor.page.go_back()
    expect(visitor.messages.first).to_contain_text("Wombats dig")
    visitor.page.go_back()
    expect(visitor.messages.first).to_contain_text("Otters hold hands")
    visitor.page.go_forward()
    expect(visitor.messages.first).to_contain_text("Wombats dig")


def test_back_leaves_the_sample(visit, url):
    visitor = visit(url)
    visitor.button("Try it on sample data").click()
    visitor.page.wait_for_url(re.compile("data=sample"))
    visitor.page.go_back()
    expect(visitor.button("Try it on sample data")).to_be_visible()
    expect(visitor.button("Leave")).to_have_count(0)


def test_a_suggestion_pressed_twice_is_asked_once(visit, url, model):
    visitor = visit(url)
    model.will("A mathematician.")
    visitor.press_twice("Who was Ada Lovelace?")
    visitor.is_told(re.compile("A mathematician.*Trace"))
    expect(visitor.messages).to_have_count(2)
    assert len(model.requests) == 1


def test_a_second_tab_watches_a_turn_to_its_end(visit, url, saved, model):
    address = f"{url}/?conversation={saved('Good morning')}"
    first, second = visit(address), visit(address)
    released = threading.Event()
    model.will(lambda: released.wait() and "Once upon a time.")
    first.type("Tell me a story")
    try:
        expect(second.messages.nth(2)).to_contain_text("Tell me a story")
        second.is_told("Working")
    finally:
        released.set()
    second.is_told(re.compile("Once upon a time.*Trace"))
    expect(second.page.get_by_text("interrupted")).to_have_count(0)


def test_news_is_shown_while_a_turn_waits_for_its_model(visit, url, model, beside_the_app):
    visitor = visit(url)
    released = threading.Event()
    model.will(lambda: released.wait() and "Once upon a time.")
    visitor.type("Tell me a fable")
    try:
        visitor.is_told("Working")
        Desk(beside_the_app).write("timer_set", duration="ten minutes", name="rice")
        visitor.button("Cancel Rice").click()
        expect(visitor.page.get_by_role("timer")).to_have_count(0)
    finally:
        released.set()
    visitor.is_told(re.compile("Once upon a time.*Trace"))


def test_deleting_says_that_forks_keep_a_copy_and_can_take_them_too(
    visit, url, saved, model, beside_the_app
):
    conversations = beside_the_app.conversations
    for takes_the_fork in (False, True):
        original = saved("My secret is quokka", "Good night")
        model.will("Noted.")
        fork = beside_the_app.fork(original, 2, "Good day").result().conversation
        visitor = visit(f"{url}/?conversation={original}")
        unfold_delete(visitor)
        visitor.sees("a copy of its earlier turns stays in its fork")
        if takes_the_fork:
            visitor.page.get_by_text("Delete its fork too").click()
            expect(visitor.page.get_by_role("checkbox", name="Delete its fork")).to_be_checked()
        visitor.button("Delete for good").dblclick()
        sees_the_start_page(visitor)
        assert (original in conversations, fork in conversations) == (False, not takes_the_fork)


def test_a_conversation_too_old_to_be_listed_has_its_menu(visit, url, saved, beside_the_app):
    old = saved("Axolotls regrow limbs")
    for number in range(30):
        saved(f"Note {number}")
    visitor = visit(f"{url}/?conversation={old}")
    visitor.sees("Open now")
    visitor.button("Manage").click()
    assert "Axolotls regrow limbs" in visitor.download("Markdown")
    visitor.page.get_by_label("Title").fill("Salamanders")
    visitor.button("Rename").click()
    visitor.sees("Salamanders")
    assert beside_the_app.conversations.summary(old).title == "Salamanders"
