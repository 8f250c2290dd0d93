import pytest

from english.relations import names_given


@pytest.mark.parametrize(
    ("note", "names"),
    [
        ("my sister is Ana Ruiz", ["Ana Ruiz"]),
        ("my sister is ana ruiz and she likes tea", ["ana ruiz"]),
        ("My sister’s name is Ana de Vries from Leeds.", ["Ana de Vries"]),
        ("My little sister is called Ana", ["Ana"]),
        ("The user's sister is Dr. Ruiz", ["Dr. Ruiz"]),
        ("Sister: Ana", ["Ana"]),
        ("My sister, Ana Ruiz, lives in Leeds", ["Ana Ruiz"]),
        ("My sister Ana likes Tom", ["Ana"]),
        ("My sisters are Ana, Eva and Bo", ["Ana", "Eva", "Bo"]),
        ("Dr. Ruiz is my sister.", ["Dr. Ruiz"]),
        ("Tom is my boss and Ana is my sister", ["Ana"]),
        ("Ana and Eva are my sisters", ["Ana", "Eva"]),
        ("Ana is not my sister", []),
        ("My sister is not Ana", []),
        ("Ana was my sister", []),
        ("Ana is my sister's friend", []),
        ("My sister is Tom's boss", []),
        ("Ana is my sister-in-law", []),
        ("Tom's sister is Ana", []),
        ("Ana is the sister of Tom", []),
        ("My sister owes Tom money", []),
    ],
)
def test_whom_a_note_calls_the_users_sister(note, names):
    assert list(filter(None, names_given([note], {"sister"}, ""))) == names
