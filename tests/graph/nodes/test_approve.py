from datetime import timedelta

import pytest

from aura import AuraError
from tests.support.model_server import plan, step

LUNCH = ("Add lunch tomorrow at noon", step("calendar_add", title="Lunch", when="tomorrow at noon"))


def let_pass(dialog, **time):
    dialog.assistant.settings.now += timedelta(**time)


def pending_draft(dialog):
    return dialog.assistant.conversations.open(dialog.conversation).draft


def test_a_yes_within_the_readbacks_lifetime_counts(dialog):
    dialog.say(*LUNCH)
    let_pass(dialog, minutes=15)
    dialog.say("yes")
    assert dialog.added == ["Lunch 01-16 12:00 to 13:00"]


@pytest.mark.parametrize("minutes", [16, 24 * 60])
def test_a_late_yes_hears_the_same_draft_again(dialog, minutes):
    readback = dialog.say(*LUNCH).reply
    let_pass(dialog, minutes=minutes)
    late = dialog.say("yes")
    assert late.reply.endswith(readback)
    assert (late.waiting, dialog.added) == ("approval", [])

    dialog.say("yes")
    assert dialog.added == ["Lunch 01-16 12:00 to 13:00"]


def test_a_late_yes_is_told_why_it_does_not_count(dialog):
    readback = dialog.say(*LUNCH).reply
    let_pass(dialog, minutes=16)
    assert dialog.say("yes").reply == (
        "I read that back at 10 am, which is a while ago, so let me check with you first. "
        f"Still waiting: {readback}"
    )


def test_a_draft_that_is_read_back_again_says_that_its_time_has_passed(dialog):
    dialog.say(*LUNCH)
    let_pass(dialog, days=2)
    late = dialog.say("yes").reply
    assert late.startswith("I read that back on Friday, January 15,")
    assert "Lunch on Saturday, January 16 at 12 pm is now in the past. Still waiting" in late


def test_a_late_no_still_declines(dialog):
    dialog.say(*LUNCH)
    let_pass(dialog, hours=3)
    assert dialog.say("no").actions[0].status == "declined"


def test_try_again_does_not_approve_a_draft_that_was_never_tried(dialog):
    dialog.say(*LUNCH)
    turn = dialog.say("Try again", step("chat", text="What should change?"))
    assert (turn.waiting, dialog.added) == ("approval", [])


def test_a_button_cannot_approve_a_draft_that_has_since_changed(dialog):
    dialog.say(*LUNCH)
    shown = pending_draft(dialog)
    dialog.say("Make it tomorrow at one", plan("amend when: tomorrow at one"))
    with pytest.raises(AuraError, match="no longer waiting"):
        dialog.assistant.stream("yes", conversation=dialog.conversation, draft=shown).result()
    assert not dialog.has_written

    current = pending_draft(dialog)
    dialog.assistant.stream("yes", conversation=dialog.conversation, draft=current).result()
    assert dialog.added == ["Lunch 01-16 13:00 to 14:00"]
