import pytest

from aura import Question, ToolError
from graph.tools.handles import Handles, Kind

EARLIER = [{"e1": "gym", "e2": "tea"}, {"e3": "bus", "e1": "gym"}, {"m1": "bill"}]


@pytest.mark.parametrize(
    ("value", "meant"),
    [
        ("e2", ["tea"]),
        ("e1, E3 and e1", ["gym", "bus"]),
        ("the second one", ["gym"]),
        ("the last one", ["gym"]),
        ("all of them", ["bus", "gym"]),
        ("first aid course", []),
        ("", []),
    ],
)
def test_what_a_value_stands_for(value, meant):
    assert Handles(EARLIER).meant_by(Kind.EVENT, value, "event") == meant


def test_it_is_asked_about_unless_one_thing_was_last_mentioned():
    assert Handles(EARLIER).meant_by(Kind.MAIL, "it", "mail") == ["bill"]
    with pytest.raises(Question):
        Handles(EARLIER).meant_by(Kind.EVENT, "it", "event")


@pytest.mark.parametrize("handle", ["e4", "m1"])
def test_an_unknown_handle_is_refused(handle):
    with pytest.raises(ToolError):
        Handles(EARLIER).meant_by(Kind.EVENT, handle, "event")


def test_a_thing_keeps_its_handle():
    handles = Handles(EARLIER)
    assert [handles.name(Kind.EVENT, each) for each in ("tea", "run", "run")] == ["e2", "e4", "e4"]
