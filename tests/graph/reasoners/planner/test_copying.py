import pytest

from graph.reasoners.planner.copying import as_dictated


@pytest.mark.parametrize(
    ("request_", "copy", "text"),
    [
        ("Tell Sam I lost the map", "I lost the map", "I lost the map"),
        (
            "Tell Sam I lost the old map today",
            "I lost the odd map today",
            "I lost the old map today",
        ),
        ("Tell Sam I'll come at five, no, at six", "I'll come at six", "I'll come at six"),
        (
            "Tell Sam I am late. The bus broke down on the hill. Start without me.",
            "I am late. Start without me.",
            "I am late. The bus broke down on the hill. Start without me.",
        ),
        ("Tell Sam I am not coming today", "I am coming today", "I am not coming today"),
        ("Tell Sam we can't pay it", "we pay it", "we can't pay it"),
        ("Tell Sam that the gate is locked", "Happy birthday to you", None),
    ],
)
def test_a_text_goes_out_as_it_was_said(request_, copy, text):
    assert as_dictated(copy, request_) == text
