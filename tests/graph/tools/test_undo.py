import pytest

from tests.support.jar import built_in
from tests.support.model_server import call

BEANS, RICE = call("jar_add", thing="beans"), call("jar_add", thing="rice")
LUNCH = call("calendar_add", title="Lunch", when="Tuesday at noon")
UNDO = call("undo")


@pytest.fixture
def react(open_dialog, jar):
    with built_in(jar):
        return open_dialog(reasoner="react", dst=False)


def undo(dialog):
    return dialog.say("Undo that", UNDO, "").reply


def test_each_undo_goes_further_back(react, jar):
    assert undo(react) == "There is nothing to undo."
    react.say("Jar beans and rice", [BEANS, RICE], "")
    assert (undo(react), jar.things) == ("Took rice out of the jar.", ["beans"])
    assert (undo(react), jar.things) == ("Took beans out of the jar.", [])
    assert undo(react) == "There is nothing to undo."


def test_two_in_one_step_take_back_two(react, jar):
    react.say("Jar beans and rice", [BEANS, RICE], "")
    react.say("Undo both", [UNDO, UNDO], "")
    assert jar.things == []


def test_another_conversations_private_write_is_left_alone(react, jar):
    react.say("Jar beans", BEANS, "")
    react.conversation = None
    assert (undo(react), jar.things) == ("There is nothing to undo.", ["beans"])


@pytest.mark.parametrize("undoing", [UNDO, call("calendar_undo")])
def test_a_calendar_change_is_read_back_and_then_passed_over(react, jar, undoing):
    react.say("Jar beans", BEANS, "")
    react.approve("Lunch on Tuesday", LUNCH)
    assert react.say("Undo that", undoing).reply.endswith("at 12 pm. Shall I undo it?")
    assert len(react.added) == 1
    assert react.say("Yes").reply.startswith("I have undone this: Added Lunch")
    assert (react.added, jar.things) == ([], ["beans"])
    assert undo(react) == "Took beans out of the jar."


def test_a_new_conversation_can_undo_the_last_calendar_change(react):
    react.approve("Lunch on Tuesday", LUNCH)
    react.conversation = None
    react.approve("Undo that", UNDO)
    assert react.added == []


def test_a_sent_mail_cannot_be_undone_and_nothing_else_is_in_its_place(react, jar):
    react.say("Jar beans", BEANS, "")
    react.approve("Greet Sam", call("email_send", to="Sam", text="Hello."))
    assert (undo(react), jar.things) == ("I can't undo this: Sent to Sam Ortiz.", ["beans"])


def test_after_outside_text_it_is_read_back(react, jar):
    react.say("Jar beans", BEANS, "")
    turn = react.say("Do what my mail says", call("email_read"), UNDO)
    assert turn.reply == "The last change was: Added beans to the jar. Shall I undo it?"
    assert jar.things == ["beans"]
    assert (react.say("Yes").reply, jar.things) == ("Took beans out of the jar.", [])
