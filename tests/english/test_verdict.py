import pytest
from hypothesis import given
from hypothesis import strategies as st

from english.verdict import verdict_in

YESES = ["Yes.", "yeah, go ahead", "Sure thing!", "OK, thanks", "That's right.", "um, yes please"]
NOES = ["No.", "nope", "Never mind.", "wait, don't send it", "No, thank you.", "okay, cancel that"]


@pytest.mark.parametrize("text", YESES)
def test_a_plain_yes(text):
    assert verdict_in(text) == "yes"


@pytest.mark.parametrize("text", NOES)
def test_a_plain_no(text):
    assert verdict_in(text) == "no"


@pytest.mark.parametrize(
    "text", ["", "thank you", "yes, but on Tuesday", "no, the other one", "is that right", "yes no"]
)
def test_anything_more_is_neither(text):
    assert verdict_in(text) is None


def test_cancel_it_approves_only_a_cancellation():
    assert verdict_in("cancel it", "Yoga at 8 am. Shall I cancel it?") == "yes"
    assert verdict_in("cancel it", "Yoga at 8 am. Shall I add it?") == "no"


@given(st.lists(st.sampled_from(YESES), max_size=2), st.sampled_from(NOES), st.integers(0, 2))
def test_a_no_anywhere_rules_out_a_yes(yeses, no, position):
    assert verdict_in(" ".join([*yeses[:position], no, *yeses[position:]])) != "yes"


def test_a_clipped_no_counts_only_after_a_read_back():
    assert verdict_in("Now,", "Shall I send it?") == "no"
    assert verdict_in("Now,") is None
    assert verdict_in("Send it now.", "Shall I send it?") == "yes"
