import pytest

from tests.support.model_server import step


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What time is it?", "Here it's 10 am on Friday, January 15, 2027."),
        ("What's the date today?", "Here it's 10 am on Friday, January 15, 2027."),
        ("What time is it in New York now?", "In New York it's 1 pm on Friday, January 15, 2027."),
        ("What's the time in Tokyo?", "In Tokyo it's 3 am on Saturday, January 16, 2027."),
        ("What day is March 3rd?", "That's Wednesday, March 3."),
    ],
)
def test_the_time_and_dates_come_from_the_clock(dialog, question, answer):
    assert dialog.say(question, step("clock")).reply == answer
