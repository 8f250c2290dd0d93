import pytest

from tests.support.model_server import step

ADD = step("calendar_add", title="Haircut", when="Tuesday at 2 pm")


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(retrieve_examples=True)


def test_a_second_request_is_served_even_if_the_model_forgets_it(dialog):
    dialog.say("Book a haircut on Tuesday at 2 pm and cancel yoga", ADD)
    turn = dialog.say("Yes", step("calendar_cancel", event="yoga"))
    assert turn.reply.endswith("Shall I cancel it?")


def test_a_message_is_not_cut_at_its_and(dialog):
    text = "The report is late and the meeting is cancelled."
    turn = dialog.approve(f"Email Sam that {text}", step("email_send", to="Sam", text=text))
    assert (turn.reply, turn.waiting) == ("Sent to Sam Ortiz.", None)


@pytest.mark.parametrize("yes", ["Yes, and", "Yes, please. Then", "Sure and also"])
def test_a_yes_may_be_followed_by_a_new_request(dialog, yes):
    dialog.say("Book a haircut on Tuesday at 2 pm", ADD)
    turn = dialog.say(f"{yes} email Sam that I'm out", step("email_send", to="Sam", text="I'm out"))
    assert dialog.added == ["Haircut 01-19 14:00 to 15:00"]
    assert (turn.waiting, dialog.mails) == ("approval", [])


@pytest.mark.parametrize(
    "answer",
    [
        "Yes, and make it at four",
        "Yes, and invite Sam",
        "Yes, but email Sam first",
        "Yes, and check my calendar first",
        "Yes, and email Sam. No, wait.",
    ],
)
def test_a_yes_with_a_change_or_a_reservation_approves_nothing(dialog, answer):
    dialog.say("Book a haircut on Tuesday at 2 pm", ADD)
    dialog.model.will(*[step("chat", text="Hm.")] * 3)
    dialog.assistant.ask(answer, conversation=dialog.conversation)
    assert not dialog.has_written


def test_a_bare_tell_passes_on_the_first_half(dialog):
    dialog.say("Cancel yoga and tell Sam", step("calendar_cancel", event="yoga"))
    turn = dialog.say("Yes", step("email_send", to="Sam", text=""))
    assert "“Yoga on Saturday" in turn.reply
    assert "is cancelled.”" in turn.reply


def test_a_question_in_between_is_not_taken_for_the_mail(dialog):
    dialog.say("Email Sam", step("email_send", to="Sam", text=""))
    turn = dialog.say("Wait, when is the dentist?", step("calendar_list", about="dentist"))
    assert turn.reply.startswith("You have Dentist")


def test_a_command_after_a_look_up_changes_what_was_found(dialog):
    dialog.say("When is yoga?", step("calendar_list", about="yoga"))
    dialog.approve("Make it nine instead", step("calendar_edit", event="it", when="nine"))
    assert dialog.added == ["Yoga 01-16 09:00 to 10:00"]


def test_two_mails_are_two_goals(dialog):
    first = step("email_send", to="Sam", text="It is ready.")
    dialog.say("Email Sam that it is ready, and email Lori that he is coming", first)
    turn = dialog.say("Yes", step("email_send", to="Lori", text="He is coming."))
    assert "Mail to Lori Chen" in turn.reply


def test_change_that_means_the_mail_that_waits(dialog):
    dialog.say(
        "Tell Sam I need two chairs", step("email_send", to="Sam", text="I need two chairs.")
    )
    turn = dialog.say("Change that to six", step("email_send", to="Sam", text="I need six chairs."))
    assert turn.reply.startswith("Mail to Sam Ortiz (sam@example.com): “I need six chairs.”")


@pytest.mark.parametrize("opening", ["Okay", "No"])
def test_an_opening_word_is_no_request_of_its_own(dialog, opening):
    dialog.say("Book a haircut", step("calendar_add", title="Haircut", when=""))
    repeating = step("calendar_add", then="Tuesday at 2 pm", title="Haircut", when="")
    turn = dialog.approve(f"{opening}, Tuesday at 2 pm", repeating)
    assert (dialog.added, turn.waiting) == (["Haircut 01-19 14:00 to 15:00"], None)


def test_the_first_words_of_a_clause_are_enough_to_leave_it_for_later(open_dialog):
    dialog = open_dialog()
    first = step("calendar_add", then="swim", title="Haircut", when="Tuesday at 2 pm")
    dialog.say("Haircut Tuesday at 2 pm, and swim Thursday at ten", first)
    turn = dialog.say("Yes", step("calendar_add", title="Swim", when="Thursday at ten"))
    assert turn.reply.endswith("Shall I add it?")
    assert dialog.added == ["Haircut 01-19 14:00 to 15:00"]
