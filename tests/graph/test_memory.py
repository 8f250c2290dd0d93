from hypothesis import given
from hypothesis import strategies as st

from graph.memory import TURNS_ALWAYS_KEPT, dialog_state_of, recent, without_old_turns


def turn_of(number, length):
    result = {"tool": "look", "arguments": {}, "status": "done", "text": "x" * length}
    return [
        {"kind": "observation", "turn": number, **result},
        {"kind": "tracked", "turn": number, "domains": {f"d{length % 7}": {"slot": str(number)}}},
    ]


def prompt_after(history):
    """What a model is shown: the latest turns, and the dialog state of those before them."""
    shown = recent(history)
    return dialog_state_of(history[: len(history) - len(shown)]), shown


@given(st.lists(st.integers(0, 3000), min_size=30, max_size=50))
def test_leaving_out_old_turns_changes_no_later_prompt(lengths):
    whole, short = [], []
    for number, length in enumerate(lengths, start=1):
        whole += turn_of(number, length)
        short += turn_of(number, length)
        assert prompt_after(short) == prompt_after(whole)
        short = without_old_turns(short)
        assert short[-2 * TURNS_ALWAYS_KEPT :] == whole[-2 * TURNS_ALWAYS_KEPT :]


def test_the_shorter_history_has_a_bound():
    history = [entry for number in range(1, 501) for entry in turn_of(number, 300)]
    assert len(without_old_turns(history)) < 2 * 20
