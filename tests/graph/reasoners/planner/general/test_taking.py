import json

import pytest

from english.dates.values import period_in


def taken(general, model, value, instruction, argument):
    model.will(json.dumps({"value": value}))
    return general.take(instruction, argument)


def test_a_time_keeps_its_day_and_an_invented_one_is_refused(scene, model):
    general = scene.hears("Put Sam's party in my calendar.")
    scene.calls("email_read", about="party")

    for copied in ("Tuesday at 7 pm", "7 pm", "Tuesday"):
        value = taken(general, model, copied, "the time of the party", "when")
        assert f"{period_in(value, scene.context.now).start:%d %H:%M}" == "19 19:00", copied
    for invented in ("Tuesday at 8 pm", "Monday at 7 pm", "none", "the party", ""):
        assert taken(general, model, invented, "the time of the party", "when") is None


def test_a_shift_of_time_is_worked_out_in_code(scene, model):
    general = scene.hears("Set an alarm for an hour before yoga.")
    scene.calls("calendar_list", about="yoga")

    value = taken(general, model, "tomorrow (Saturday) at 8 am", "an hour before yoga", "when")
    assert value == "2027-01-16T07:00"


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("the day of the party", "2027-01-19"),
        ("the day after the party", "2027-01-20"),
        ("the night before the party", "2027-01-18 in the evening"),
        ("the morning of the party", "2027-01-19 in the morning"),
    ],
)
def test_a_day_named_by_an_event_leaves_out_its_hour(scene, model, instruction, expected):
    general = scene.hears("Remind me about Sam's party.")
    scene.calls("email_read", about="party")

    for copied in ("Tuesday at 7 pm", "7 pm"):
        assert taken(general, model, copied, instruction, "when") == expected
    assert f"{period_in(expected, scene.context.now).start:%Y-%m-%d}" == expected[:10]


def test_a_date_alone_is_shifted_only_by_whole_days(scene, model):
    general = scene.hears("Remind me before Sam's party.")
    scene.calls("clock", day="next Wednesday")

    assert taken(general, model, "Wednesday", "two days before the party", "when") == "2027-01-18"
    assert taken(general, model, "Wednesday", "an hour before the party", "when") is None


def test_a_sum_keeps_its_operation(scene, model):
    general = scene.hears("Split the museum ticket.")
    scene.calls("web_search", query="museum tickets")

    for instruction, expected in [
        ("the price divided by three", "18 divided by three"),
        ("ten percent of the price", "ten percent of 18"),
    ]:
        assert taken(general, model, "18 dollars", instruction, "expression") == expected


def test_a_server_that_ignores_the_schema_still_gives_a_value(scene, model):
    general = scene.hears("Note the name of the museum.")
    assert general.take("the name", "text") is None

    scene.calls("web_search", query="museum")
    model.will("Harbor Museum")
    assert general.take("the name", "text") == "Harbor Museum"
