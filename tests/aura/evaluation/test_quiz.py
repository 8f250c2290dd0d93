import pytest

from aura.evaluation.quiz import Quiz, quiz_in

CLOSING = "What is the answer? Select one of the following: A, B, C, or D."


@pytest.mark.parametrize(
    "text",
    [
        "A cow eats\nA. a stone\nB. grass\nC. vitamin C\nD. 2.5 eggs",
        f"A cow eats\nA. a stone\nB. grass\nC. vitamin C\nD. 2.5 eggs\n{CLOSING}",
        "A cow eats (a) a stone (b) grass (c) vitamin C (d) 2.5 eggs",
        "A cow eats A) a stone, B) grass, C) vitamin C or D) 2.5 eggs?",
        f"A cow eats A. a stone. B. grass. C. vitamin C, D. 2.5 eggs. {CLOSING}",
        f"A cow eats A, a stone, B, grass, C, vitamin C D, 2.5 eggs {CLOSING}",
        f"A cow eats A a stone B grass C vitamin C D 2.5 eggs. {CLOSING}",
    ],
)
def test_options_as_typed_and_as_transcribed(text):
    assert quiz_in(text) == Quiz("A cow eats", ["a stone", "grass", "vitamin C", "2.5 eggs"])


@pytest.mark.parametrize(
    "text",
    [
        "Find a plan B for Friday",
        "Is it a B and B?",
        "Her name is spelled A, B, C, D",
        "It's A. B. Smith",
        "Do I take vitamin A, B or C?",
        "A. one B. two",
        "",
    ],
)
def test_letters_that_are_no_options(text):
    assert quiz_in(text) is None
