"""What a model gets to see of the user's notes."""

from graph.remembered import MAX_CHARACTERS, latest_notes
from tests.support.model_server import call

SECRET = "Zebulon has the spare key"


def prompt(react):
    return str(react.model.requests[-1]["messages"])


def note(react, text=SECRET):
    return react.assistant.accounts.stores.notes.add(text, react.assistant.settings.clock())


def test_a_note_is_known_in_later_conversations_until_it_is_forgotten(react):
    assert react.say(f"Remember that {SECRET}", call("note_add", text=SECRET), "").waiting is None
    react.conversation = None
    react.say("Who has a key?", call("note_find", about="key"), call("find", query="key"), "He.")
    assert prompt(react).count(SECRET) == 3

    notes = react.assistant.accounts.stores.notes
    notes.forget([notes.saying(SECRET).id])
    react.say("Who was that?", "I don't know.")
    assert "Zebulon" not in prompt(react)


def test_forget_that_and_undo_that(react):
    react.say(f"Remember that {SECRET}", call("note_add", text=SECRET), "")
    assert SECRET in react.say("Forget that", call("note_forget", about="that"), "").reply
    assert react.say("Undo that", call("undo"), "").reply == f"I remember “{SECRET}” again."
    assert react.say("No, thanks").reply == "Okay."


def test_the_latest_notes_fill_the_budget_and_the_rest_are_counted(react):
    for number in range(12):
        note(react, f"Note {number}: {'word ' * 200}")
    shown = latest_notes(react.assistant.accounts.stores.notes, None)
    assert sum(len(text) for _, text in shown.notes) <= MAX_CHARACTERS
    assert shown.notes[-1][1].startswith("Note 11") and len(shown.notes) + shown.others == 12
    react.say("Hello", "Hi.")
    assert f"And {shown.others} older" in prompt(react)


def test_a_notes_words_reach_no_search_unasked(react):
    note(react)
    assert react.say("Any news?", call("web_search", query="Zebulon news")).waiting == "approval"
    react.conversation = None
    assert react.say("Museum?", call("web_search", query="museum hours"), "Ten.").sources
