import pytest

from tests.support.model_server import step


@pytest.mark.parametrize(
    ("about", "answer"),
    [
        ("Monday", "On Monday, January 18 you have Stand-up at 9 am and Interview at 6 pm."),
        ("Sunday", "On Sunday, January 17 you have Ski trip all day."),
        ("Thursday", "You have nothing in the calendar on Thursday, January 21."),
        ("the dentist", "You have Dentist on Wednesday, January 20 from 3 pm to 3:45 pm."),
        ("the barbecue", "I can't find barbecue in your calendar."),
    ],
)
def test_a_question_is_answered_from_the_store_and_writes_nothing(dialog, about, answer):
    turn = dialog.say(f"What about {about}?", step("calendar_list", about=about))
    assert (turn.reply, turn.waiting, dialog.has_written) == (answer, None, False)


@pytest.mark.parametrize(
    ("when", "answer"),
    [
        ("Wednesday", "from 9 am to 3 pm and from 3:45 pm to 6 pm."),
        ("Wednesday at 3:30 pm", "you have Dentist from 3 pm to 3:45 pm."),
        ("Wednesday at 4 pm", "You are free on Wednesday, January 20 at 4 pm."),
        ("today", "from 10 am to 6 pm."),
        ("Thursday from 8 pm to midnight", "free on Thursday, January 21 from 8 pm to 12 am."),
        ("Monday from 5 pm to 1 am", "from 5 pm to 6 pm and from 7 pm to 1 am."),
        ("Thursday before 9 am", "free on Thursday, January 21 from 12 am to 9 am."),
        ("Thursday after 10 pm", "free on Thursday, January 21 from 10 pm to 11:59 pm."),
    ],
)
def test_free_time_is_the_real_gaps(dialog, when, answer):
    assert dialog.say(f"Am I free {when}?", step("calendar_free", when=when)).reply.endswith(answer)
