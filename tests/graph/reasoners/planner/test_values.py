import pytest

from tests.support.model_server import plan

SEND_THAT = "email_send to: Lori | text: {that}"


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(dst=False)


def test_that_is_the_result_of_a_read_which_is_then_not_spoken_twice(dialog):
    turn = dialog.say("Send Lori my Saturday", plan("calendar_list when: tomorrow", SEND_THAT))
    assert turn.reply.startswith("Mail to Lori Chen") and turn.reply.count("Yoga") == 1


def test_that_is_the_last_answer_and_no_refusal_or_question_since(dialog):
    dialog.say("A joke, please", plan("chat"), "Owls give a hoot.")
    dialog.say("Sing it", plan("cannot"))
    dialog.say("Mumble", plan("undo", probability=0.1))
    assert "“Owls give a hoot.”" in dialog.say("Send that to Lori", plan(SEND_THAT)).reply


def test_that_with_nothing_before_it_is_asked_for(dialog):
    assert dialog.say("Send that to Lori", plan(SEND_THAT)).waiting == "answer"


@pytest.mark.parametrize(
    ("value", "reply"),
    [
        ("Tuesday at 7 pm", "Party on Tuesday, January 19 at 7 pm. Shall I add it?"),
        ("Monday at 11 pm", "I couldn't find the time of the party. So I've left that undone."),
    ],
)
def test_a_value_is_taken_from_a_result_only_if_it_is_there(dialog, value, reply):
    steps = "email_read person: Sam", "calendar_add title: Party | when: {the time of the party}"
    assert dialog.say("Add Sam's party", plan(*steps), f'{{"value": "{value}"}}').reply == reply


def test_a_slip_in_copying_is_mended_from_the_request(dialog):
    steps = plan("email_send to: Sam | text: the red cat is sold at last")
    turn = dialog.say("Tell Sam that the red car is sold at last", steps)
    assert "“The red car is sold at last.”" in turn.reply


def test_a_text_that_cannot_be_written_is_asked_for_and_keeps_its_reader(dialog):
    steps = plan("email_send to: Sam | text: {thank him}")
    assert dialog.say("Thank Sam", steps, *["Dear [Name]"] * 2).waiting == "answer"
    turn = dialog.say("Thanks a lot", plan("amend text: Thanks a lot"))
    assert turn.reply.startswith("Mail to Sam Ortiz (sam@example.com): “Thanks a lot.”")


def test_a_long_value_that_the_planner_copies_from_its_context_is_whole_again(dialog):
    title = "Talk with the roofers about the gutters and the loft"
    dialog.approve(
        f"{title} on Tuesday at two", plan(f"calendar_add title: {title} | when: Tuesday at two")
    )
    shown = " ".join(title.split()[:8])
    turn = dialog.say(
        "Again on Thursday at two", plan(f"calendar_add title: {shown} | when: Thursday at two")
    )
    assert turn.reply.startswith(f"{title} on Thursday")


def test_a_forwards_note_that_cannot_be_written_is_asked_for(dialog):
    steps = plan("email_forward to: Lori | person: Sam | text: {ask her to come}")
    turn = dialog.say("Forward Sam's mail to Lori and ask her to come", steps, *["Dear [Name]"] * 2)
    assert (turn.waiting, turn.reply) == ("answer", "I couldn't word that. What should I say?")
    turn = dialog.say("Do come", plan("amend text: Do come"))
    assert turn.reply.startswith("Forward") and "“Do come.”" in turn.reply
