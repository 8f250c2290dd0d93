import threading
from unittest.mock import Mock

import pytest

from aura import Assistant, AuraError
from aura.turn import Transcribed
from tests.support.model_server import plan, step
from tests.support.voices import hiss

ASK_LUNCH = "Put lunch with Sam in my calendar tomorrow at noon"
LUNCH = step("calendar_add", title="Lunch with Sam", when="tomorrow at noon")
HELLO = step("chat", text="Hello!")


@pytest.fixture
def conversations(dialog):
    return dialog.assistant.conversations


def begin(dialog, text, *outputs):
    dialog.model.will(*outputs)
    running = dialog.assistant.stream(text, conversation=dialog.conversation)
    dialog.conversation = running.conversation
    return running


@pytest.mark.parametrize(
    ("search", "is_found"),
    [("", True), ("ÉCLAIR hello", True), ("pastry", True), ("éclair tea", False), ("%", False)],
)
def test_a_search_needs_every_word_in_the_title_or_transcript(
    dialog, conversations, search, is_found
):
    dialog.say("Good morning", HELLO)
    dialog.say("I like an éclair", step("chat", text="Good choice."))
    conversations.rename(dialog.conversation, " Pastry\ntalk ")
    assert [each.title for each in conversations.newest_first(search)] == ["Pastry talk"] * is_found


@pytest.mark.parametrize("title", ["", " \n", "x" * 61])
def test_an_unusable_title_is_refused(dialog, conversations, title):
    dialog.say("Good morning", HELLO)
    with pytest.raises(AuraError, match="1 to 60 characters"):
        conversations.rename(dialog.conversation, title)
    assert conversations.open(dialog.conversation).title == "Good morning"


def test_exported_markdown_holds_no_image_or_html(dialog, conversations):
    dialog.say("![a](b) <img src=c>", HELLO)
    assert conversations.open(dialog.conversation).to_markdown().split("\n\n")[1:] == [
        r"**You:** !\[a\](b) \<img src=c\>",
        "**AURA:** Hello!\n",
    ]


def test_deleting_leaves_no_word_or_sound_on_the_disk(dialog):
    assistant, recording = dialog.assistant, hiss(0.1)
    assistant.settings.keep_audio = True
    dialog.model.will(HELLO)
    turn = assistant.stream(audio=Transcribed("My secret is quokka", recording, 0.1)).result()

    def on_disk(sought):
        files = assistant.settings.home.glob("*.db*")
        return any(sought in file.read_bytes() for file in files)

    sound = recording.to_wav()[100:132]
    assert assistant.conversations.recording(turn.conversation, 1) == recording.to_wav()
    assert on_disk(b"quokka") and on_disk(sound)
    assistant.conversations.delete(turn.conversation)
    assert not on_disk(b"quokka") and not on_disk(sound)


def test_audio_is_not_kept_unless_asked(dialog, conversations):
    dialog.model.will(HELLO)
    turn = dialog.assistant.stream(audio=Transcribed("Hi", hiss(0.1), 0.1)).result()
    assert conversations.recording(turn.conversation, 1) is None


def test_a_fork_takes_a_turn_again_and_leaves_the_original(dialog, conversations):
    dialog.say("Good morning", HELLO)
    dialog.say("Put launch in my calendar", step("calendar_add", title="Launch", when=""))
    original = conversations.open(dialog.conversation), conversations.trace(dialog.conversation)

    dialog.model.will(LUNCH)
    fork = dialog.assistant.fork(dialog.conversation, 2, ASK_LUNCH).result().conversation
    assert [turn.heard for turn in conversations.open(fork).turns] == ["Good morning", ASK_LUNCH]
    assert conversations.traced_turns(fork) == [2]
    assert original == (
        conversations.open(dialog.conversation),
        conversations.trace(dialog.conversation),
    )

    with Assistant(dialog.assistant.settings) as restarted:
        approved = restarted.ask("yes", conversation=fork)
    assert approved.reply == "This conversation is a fork, so nothing was done."
    assert not dialog.has_written


def test_a_yes_in_a_fork_does_not_spend_the_original_draft(dialog):
    dialog.say(ASK_LUNCH, LUNCH)
    dialog.say("Good morning", HELLO)
    forked = dialog.assistant.fork(dialog.conversation, 2, "yes").result()
    assert [action.status for action in forked.actions] == ["skipped"]
    assert not dialog.has_written
    dialog.say("yes")
    assert dialog.added == ["Lunch with Sam 01-16 12:00 to 13:00"]


@pytest.mark.parametrize(("turn", "text"), [(2, "Hi"), (0, "Hi"), (1, "x" * 4000)])
def test_a_refused_fork_leaves_nothing_behind(dialog, conversations, turn, text):
    dialog.say("Good morning", HELLO)
    with pytest.raises(AuraError):
        dialog.assistant.fork(dialog.conversation, turn, text)
    assert len(conversations.newest_first()) == 1


def test_a_turn_taken_back_leaves_no_mark(dialog, conversations):
    running = begin(
        dialog,
        "Put tea in my calendar today at four",
        step("calendar_add", title="Tea", when="today at four"),
    )
    assert running.result().waiting == "approval"
    assert conversations.take_back(running)

    dialog.say("Good morning", HELLO)
    with Assistant(dialog.assistant.settings) as restarted:
        saved = restarted.conversations.open(dialog.conversation)
    assert (saved.title, saved.draft) == ("Good morning", None)
    assert [(turn.number, turn.heard) for turn in saved.turns] == [(1, "Good morning")]
    steps = conversations.trace_turn(dialog.conversation, 1).steps
    assert [each.node for each in steps] == ["asr", "reason", "reason", "tts", "dst"]


def test_taking_back_hangs_up_on_the_model_and_keeps_the_waiting_draft(dialog, conversations):
    dialog.say(ASK_LUNCH, LUNCH)
    is_asked, may_answer = threading.Event(), threading.Event()
    running = begin(
        dialog, "And also", lambda: is_asked.set() or (may_answer.wait() and plan("chat"))
    )
    is_asked.wait()
    assert conversations.take_back(running)
    may_answer.set()

    assert dialog.say("yes").number == 2
    assert dialog.added == ["Lunch with Sam 01-16 12:00 to 13:00"]
    assert [turn.heard for turn in conversations.open(dialog.conversation).turns] == [
        ASK_LUNCH,
        "yes",
    ]


def test_an_approval_cannot_be_taken_back(dialog, conversations):
    dialog.say(ASK_LUNCH, LUNCH)
    assert not conversations.take_back(begin(dialog, "yes"))
    assert conversations.open(dialog.conversation).turns[-1].reply.startswith("Added Lunch")


def test_a_draft_is_findable_though_its_turn_is_never_filed(dialog, conversations, monkeypatch):
    monkeypatch.setattr(conversations, "file_turn", Mock(side_effect=AuraError("Cut short")))
    with pytest.raises(AuraError, match="Cut short"):
        dialog.say(ASK_LUNCH, LUNCH)
    assert len(conversations.newest_first("saturday january")) == 1


def test_the_forks_of_a_conversation_include_theirs(dialog, conversations):
    dialog.say("Good morning", HELLO)
    dialog.model.will(HELLO, HELLO)
    fork = dialog.assistant.fork(dialog.conversation, 1, "Good day").result().conversation
    further = dialog.assistant.fork(fork, 1, "Good night").result().conversation
    assert conversations.forks_of(dialog.conversation) == [fork, further]
