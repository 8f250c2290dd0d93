"""Several writes under one read-back."""

from itertools import count
from unittest.mock import patch

from aura import AccountError, ToolError
from backends.calendar.local import LocalCalendar
from tests.support.crashing import start_turn, was_killed
from tests.support.model_server import call

LUNCH = call("calendar_add", title="Lunch", when="Tuesday at noon")
NOTE = call("email_send", to="Sam", text="Lunch is on.")


def test_a_batch_is_one_readback_and_one_yes(react):
    asked = react.say("Book lunch and tell Sam", [LUNCH, NOTE])
    assert asked.reply == (
        "First: Add Lunch on Tuesday, January 19 at 12 pm. "
        "Second: Mail to Sam Ortiz (sam@example.com): “Lunch is on.” Shall I go ahead?"
    )
    assert not react.has_written

    done = react.say("Yes")
    assert done.reply == "Added Lunch on Tuesday, January 19 at 12 pm. Sent to Sam Ortiz."
    assert [each.status for each in done.actions] == ["done", "done"]


def test_a_no_declines_all_of_it(react):
    react.say("Book lunch and tell Sam", [LUNCH, NOTE])
    assert [each.status for each in react.say("No").actions] == ["declined", "declined"]
    assert not react.has_written


def test_half_of_a_step_is_not_read_back(react):
    turn = react.say(
        "Cancel tennis and tell Sam",
        [call("calendar_cancel", event="tennis"), NOTE],
        "I see no tennis.",
    )
    assert (turn.reply, turn.waiting) == ("I see no tennis.", None)


def test_what_follows_a_failure_is_not_done_and_the_receipt_says_so(react):
    react.say("Book lunch and tell Sam", [LUNCH, NOTE])
    with patch.object(LocalCalendar, "apply", side_effect=ToolError("The calendar refused.")):
        turn = react.say("Yes")
    assert turn.reply.startswith("The calendar refused. Not done: Mail to Sam Ortiz")
    assert not react.has_written


def test_another_try_covers_only_what_is_left(react):
    react.say("Tell Sam and book lunch", [NOTE, LUNCH])
    with patch.object(LocalCalendar, "apply", side_effect=AccountError("It is down.")):
        turn = react.say("Yes")
    assert turn.reply.startswith("Sent to Sam Ortiz. It is down. I've kept the rest.")
    assert react.say("Try again").reply.startswith("Added Lunch")
    assert (len(react.mails), len(react.added)) == (1, 1)


def test_a_kill_at_any_moment_of_a_batch_repeats_no_part_and_claims_none_falsely(react):
    endings = set()
    for moment in count():
        react.conversation, mails, events = None, len(react.mails), len(react.added)
        react.say("Book lunch and tell Sam", [LUNCH, NOTE])
        settings = react.assistant.settings
        if not was_killed(start_turn(settings, react.conversation, "yes", killed_at=moment)):
            break
        for _ in range(3):
            react.say("yes")
        turns = react.assistant.conversations.open(react.conversation).turns
        told = " ".join(turn.reply for turn in turns)
        booked, sent = len(react.added) - events, len(react.mails) - mails

        assert told.count("Added Lunch") <= booked <= 1 and told.count("Sent to") <= sent <= 1
        is_told = told.count("Added Lunch") == booked and told.count("Sent to") == sent
        assert is_told or "the outcome is unknown" in told
        endings.add((booked, sent))
    assert endings == {(0, 0), (1, 0), (1, 1)}


def test_a_waiting_write_is_never_lost_without_a_word(react):
    react.say("Book lunch and tell Sam", [LUNCH, NOTE])
    shorter = react.say("Just say hi", call("email_send", to="Sam", text="Hi."))
    assert shorter.reply.startswith("I've dropped this: Add Lunch")

    unknown = react.say("And greet Zed", call("email_send", to="Zed", text="Hello."), "Who is Zed?")
    assert unknown.reply.startswith("Who is Zed? Still waiting: Mail to Sam")

    other = react.say("And greet Lori", call("email_send", to="Lori", text="Hello."))
    assert other.reply.startswith("I've dropped the earlier draft.")


def test_two_changes_to_one_series_are_not_approved_only_to_fail(react):
    days = ("January 18", "January 25")
    calls = [call("calendar_cancel", event="stand-up", when=day) for day in days]
    assert react.say("Skip the next two stand-ups", calls, "One moment.").waiting is None
    assert "Use one call" in react.model.last_prompt
