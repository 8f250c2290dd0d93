import json

import pytest

from aura import Question, ToolError
from graph.tools.context import Situation
from tests.support.desk import Desk


def remember(desk, *texts):
    return [desk.write("note_add", text=text) for text in texts][-1]


def kept(desk):
    return [each.text for each in desk.stores.notes.latest(99).first]


def test_a_note_is_found_in_another_conversation(desk):
    assert remember(desk, "that the gate code is 4471").text == "Noted: “the gate code is 4471”."
    remember(desk, "I parked on level 3")
    later = Desk(desk.assistant)
    assert later.read("note_find", about="the codes").text == (
        "Your note says: “the gate code is 4471”."
    )
    assert later.read("note_find", about="where I parked the car").text == (
        "I have no note about “where I parked the car”. The nearest is: “I parked on level 3”."
    )
    assert later.read("note_find").records["notes"][0] == {
        "id": "n2",
        "text": "I parked on level 3",
        "noted": "Fri 2027-01-15",
    }


def test_find_searches_notes_and_lists_until_they_are_forgotten(desk):
    remember(desk, "The zeppelin key is under the mat")
    desk.write("list_add", items="wash the zeppelin")
    records = desk.read("find", query="zeppelins").records
    assert records["notes"][0]["text"] == "The zeppelin key is under the mat"
    assert records["list items"][0]["list"] == "to-do"
    desk.write("note_forget", about="that")
    assert not desk.read("find", query="zeppelin").records["notes"]
    assert desk.read("note_find", about="n1").records["notes"] == []


def test_a_note_is_kept_once(desk):
    again = remember(desk, "I am vegan", "i am vegan.")
    assert (again.text, again.undo) == ("I already have that note: “I am vegan”.", None)


@pytest.mark.parametrize(
    ("about", "left"),
    [
        ("the note about the gate", ["safe code 2", "I am vegan"]),
        ("my last note", ["gate code 1", "I am vegan"]),
        ("", ["gate code 1", "I am vegan"]),
        ("n1, n2", ["safe code 2"]),
        ("everything", []),
    ],
)
def test_which_notes_are_forgotten_and_an_undo_brings_them_back(desk, about, left):
    remember(desk, "I am vegan", "gate code 1", "safe code 2")
    before = desk.stores.notes.latest(9)
    record = json.loads(json.dumps(desk.write("note_forget", about=about).undo))
    assert kept(desk) == left
    desk.assistant.tools["note_forget"].undo(Situation(desk.assistant.settings.clock()), record)
    assert desk.stores.notes.latest(9) == before


def test_nothing_is_forgotten_on_a_guess(desk):
    remember(desk, "gate code 1", "safe code 2")
    with pytest.raises(Question, match="Which note"):
        Desk(desk.assistant).draft("note_forget", about="that")
    with pytest.raises(ToolError, match="no note about “parking”"):
        desk.draft("note_forget", about="parking")
    with pytest.raises(Question, match="no note about “garden gate”"):
        desk.draft("note_forget", about="garden gate")
    with pytest.raises(Question, match="Do you mean “safe code 2” or “gate code 1”"):
        desk.draft("note_forget", about="the code")
    desk.write("note_forget", about="the second one")
    assert kept(desk) == ["safe code 2"]


def test_undoing_a_new_note_forgets_it(desk):
    record = remember(desk, "I am vegan").undo
    desk.assistant.tools["note_add"].undo(Situation(desk.assistant.settings.clock()), record)
    assert kept(desk) == []


def test_a_note_needs_words_and_has_a_limit(desk):
    for text in ("", "that"):
        with pytest.raises(Question, match="What should I remember"):
            desk.draft("note_add", text=text)
    with pytest.raises(ToolError, match="4,000 characters"):
        desk.draft("note_add", text="a " * 2001)
