import json

import pytest

from aura import Question, ToolError
from graph.tools.context import Situation
from tests.support.model_server import call


def on(desk, list_name):
    items = desk.stores.lists.items(list_name, None, None).first
    return [f"{'x ' * each.is_done}{each.text} {each.due}".strip() for each in items]


def add(desk, items, list_name="shopping", **others):
    return desk.write("list_add", items=items, list_name=list_name, **others)


def test_several_items_in_one_breath_and_the_receipt_shows_the_split(desk):
    assert add(desk, "eggs, milk and bread", "my Shopping list").text == (
        "Added 3 items to your shopping list: “eggs”, “milk” and “bread”."
    )
    assert add(desk, "call Mum and Dad", "to do", due="by Monday").text == (
        "Added “call Mum and Dad” to your to-do list, due on Monday, January 18."
    )
    add(desk, ["rum and cola", "salt, fine"], "groceries")
    assert desk.read("list_read", list_name="the shopping list").text == (
        "Your shopping list has 5 items: eggs, milk, bread, “rum and cola” and “salt, fine”."
    )


def test_with_no_name_it_is_the_list_last_mentioned_or_else_to_do(desk):
    add(desk, "pay rent", "")
    assert add(desk, "", "Packing list").text == "Made your Packing list."
    add(desk, "socks", "")
    assert desk.read("list_read").text == (
        "Your Packing list has 1 item: socks. Your to-do list has 1 item: pay rent."
    )
    with pytest.raises(Question, match="What should I add to your Packing list"):
        add(desk, "", "packing")


def test_nothing_is_added_twice_and_that_is_said(desk):
    add(desk, "eggs, milk, an egg")
    desk.write("list_tick", items="milk")
    assert add(desk, "Egg, milk, tea").text == (
        "Added 2 items to your shopping list: “milk” and “tea”. "
        "Already on your shopping list: eggs."
    )
    assert add(desk, "eggs").undo is None
    assert on(desk, "shopping") == ["eggs", "milk", "tea"]


def test_the_same_task_may_be_due_on_two_days(desk):
    for due in ("", "February 1", "February 1", "March 1"):
        add(desk, "pay rent", "to-do", due=due)
    assert on(desk, "to-do") == ["pay rent 2027-02-01", "pay rent 2027-03-01"]
    with pytest.raises(Question, match=r"February 1\) or pay rent \(due on Monday, March 1"):
        desk.draft("list_tick", items="rent")


@pytest.mark.parametrize(
    ("words", "ticked"),
    [
        ("tomato", ["Tomatoes"]),
        ("milk", ["milk"]),
        ("the oat one", ["oat milk"]),
        ("mozarella", ["mozzarella"]),
        ("called the plumber", ["call the plumber"]),
        ("Mum and Dad", ["ring Mum and Dad"]),
        ("tomatoes and the plumber", ["Tomatoes", "call the plumber"]),
        ("N95", ["N95 masks"]),
        ('["milk", "mozzarella"]', ["milk", "mozzarella"]),
    ],
)
def test_an_item_is_found_by_inexact_words(desk, words, ticked):
    add(desk, "Tomatoes, milk, oat milk, mozzarella, N95 masks")
    add(desk, "call the plumber, ring Mum and Dad", "to-do")
    desk.write("list_tick", items=words)
    assert [each.text for each in desk.stores.lists.items("", True, None).first] == ticked


def test_several_that_fit_get_a_question_whose_choices_can_be_counted(desk):
    add(desk, "bread, oat milk, whole milk")
    with pytest.raises(Question, match="“milk” could be oat milk or whole milk"):
        desk.draft("list_tick", items="milk")
    assert desk.write("list_tick", items="the second one").text == (
        "Ticked off whole milk on your shopping list."
    )


def test_a_near_miss_is_offered_and_not_acted_on(desk):
    add(desk, "oat milk")
    with pytest.raises(Question, match=r"can't find “soy milk” on your lists\. I do have oat milk"):
        desk.draft("list_remove", items="soy milk")
    with pytest.raises(Question, match="I do have oat milk on your shopping list"):
        desk.draft("list_remove", items="milk", list_name="to-do")


def test_what_is_found_is_done_and_the_rest_is_named(desk):
    add(desk, "eggs")
    assert desk.write("list_tick", items="eggs and caviar").text == (
        "Ticked off eggs on your shopping list. I can't find “caviar” on your lists."
    )
    assert desk.write("list_tick", items="eggs").text == "Already ticked: eggs."


def test_places_count_in_the_list_as_it_was_read_out(desk):
    add(desk, "a1, b2, c3, d4")
    desk.read("list_read", list_name="shopping")
    desk.write("list_tick", items="the first one")
    desk.write("list_remove", items="the third one")
    desk.write("list_tick", items="the last item")
    desk.write("list_tick", items="it", untick=True)
    assert on(desk, "shopping") == ["b2", "d4", "x a1"]
    with pytest.raises(Question, match="is “the ninth one”"):
        desk.draft("list_tick", items="the ninth one")


@pytest.mark.parametrize(
    ("due", "stored"),
    [
        ("tomorrow", "2027-01-16T17:00"),
        ("at 9 am", "2027-01-20T09:00"),
        ("Monday at 3", "2027-01-18T15:00"),
        ("2027-02-03T08:30", "2027-02-03T08:30"),
        ("tonight", "2027-01-15"),
        ("in three days", "2027-01-18T17:00"),
        ("a day later", "2027-01-21T17:00"),
        ("no due date", ""),
    ],
)
def test_a_new_due_date_keeps_what_it_does_not_name(desk, due, stored):
    add(desk, "file taxes", "to-do", due="Wednesday at 5 pm")
    desk.write("list_change", item="it", due=due)
    assert on(desk, "to-do") == [f"file taxes {stored}".strip()]


@pytest.mark.parametrize("due", ["blue moon", "every Monday", "2027-02-30"])
def test_a_due_date_that_is_none_gets_a_question(desk, due):
    with pytest.raises(Question) as raised:
        add(desk, "file taxes", due=due)
    assert raised.value.argument == "due" and not desk.stores.lists.names()


def test_what_is_due_is_read_with_what_is_late(desk):
    for text, due in {"tax": "2027-01-14", "bins": "today at 6 pm", "visa": "Tuesday"}.items():
        add(desk, text, "to-do", due=due)
    assert desk.read("list_read", due="today").text == (
        "1 item is due on Friday, January 15: bins (due today at 6 pm). "
        "1 item is overdue: tax (due yesterday)."
    )
    for due, texts in {
        "overdue": ["tax"],
        "next week": ["visa"],
        "by Tuesday": ["bins", "visa"],
        "tomorrow": [],
    }.items():
        assert [each["text"] for each in desk.read("list_read", due=due).records["items"]] == texts


def test_an_item_is_reworded_or_moved(desk):
    add(desk, "milk")
    assert desk.write("list_change", item="milk", text="oat milk").text == (
        "Changed “milk” on your shopping list to “oat milk”."
    )
    desk.write("list_change", item="milk", list_name="Costco")
    assert (on(desk, "shopping"), on(desk, "Costco")) == ([], ["oat milk"])


def test_a_list_is_cleared_and_then_deleted(desk):
    add(desk, "hat, socks, wool socks, map", "camping trip")
    desk.write("list_tick", items="hat")
    desk.write("list_remove", items="the ticked ones")
    desk.write("list_remove", items="socks", all=True)
    with pytest.raises(Question, match="or everything"):
        desk.draft("list_remove", list_name="camping")
    assert desk.write("list_remove", all=True).text == "Cleared 1 item from your camping trip list."
    desk.write("list_remove", list_name="camping")
    with pytest.raises(Question, match="There is no camping list"):
        desk.read("list_read", list_name="camping")


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("list_add", {"items": "tea, milk", "list_name": "shopping"}),
        ("list_add", {"items": "hat", "list_name": "packing"}),
        ("list_tick", {"items": "everything"}),
        ("list_change", {"item": "eggs", "text": "duck eggs", "due": "Monday"}),
        ("list_change", {"item": "eggs", "list_name": "Costco"}),
        ("list_remove", {"items": "eggs"}),
        ("list_remove", {"all": True}),
    ],
)
def test_an_undo_puts_everything_back(desk, tool, arguments):
    add(desk, "eggs, milk, bread")
    desk.write("list_tick", items="milk")
    lists = desk.stores.lists
    before = lists.sizes(), lists.items("", None, None)
    record = json.loads(json.dumps(desk.write(tool, **arguments).undo))
    assert (lists.sizes(), lists.items("", None, None)) != before
    desk.assistant.tools[tool].undo(Situation(desk.assistant.settings.clock()), record)
    assert (lists.sizes(), lists.items("", None, None)) == before


def test_a_long_list_says_that_it_was_cut_short(desk):
    for start in (0, 60):
        add(desk, [f"part {start + n}" for n in range(60)])
    result = desk.read("list_read", list_name="shopping")
    assert result.text.endswith("part 19 and 100 more.") and result.records["cut_short"]


@pytest.mark.parametrize(
    "arguments",
    [
        {"items": "x" * 1001},
        {"items": "x, " * 101},
        {"items": '"' * 10**6},
        {"items": "x", "list_name": "y" * 81},
    ],
)
def test_too_much_is_refused(desk, arguments):
    with pytest.raises(ToolError, match=r"too long|at a time"):
        desk.draft("list_add", **arguments)


def test_a_conversation_follows_the_list_and_its_items_from_turn_to_turn(react):
    for said, output, reply in [
        ("Add these", call("list_add", items=["eggs", "tea"], list_name="shopping"), "Added 2"),
        ("And jam", call("list_add", items="jam"), "Added “jam” to your shopping list."),
        ("Tick it off", call("list_tick", items="it"), "Ticked off jam"),
        ("Undo that", call("undo"), "I have undone this: Ticked off jam"),
    ]:
        assert react.say(said, output, "").reply.startswith(reply)
