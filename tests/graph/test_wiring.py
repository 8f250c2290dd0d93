from aura import Assistant
from tests.support.model_server import step

LUNCH = step("calendar_add", title="Lunch with Sam", when="tomorrow at noon")


def test_a_write_is_read_back_and_happens_only_after_a_yes(dialog):
    asked = dialog.say("Put lunch with Sam in my calendar tomorrow at noon", LUNCH)
    assert asked.reply == "Lunch with Sam on Saturday, January 16 at 12 pm. Shall I add it?"
    assert asked.waiting == "approval"
    assert not dialog.has_written

    done = dialog.say("yes")
    assert done.reply == "Added Lunch with Sam on Saturday, January 16 at 12 pm."
    assert done.waiting is None
    assert dialog.added == ["Lunch with Sam 01-16 12:00 to 13:00"]


def test_a_pending_approval_survives_a_restart(dialog):
    dialog.say("Put lunch with Sam in my calendar tomorrow at noon", LUNCH)
    with Assistant(dialog.assistant.settings) as restarted:
        restarted.ask("yes", conversation=dialog.conversation)
    assert dialog.added == ["Lunch with Sam 01-16 12:00 to 13:00"]
