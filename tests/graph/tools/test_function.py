from datetime import date
from typing import Literal

import pytest

from aura import ToolContext, ToolError, tool
from tests.support.model_server import step


def test_every_value_is_read_back_and_arrives_with_its_type(open_dialog):
    calls = []

    @tool
    def water(
        context: ToolContext,
        beds: list[str],
        day: date,
        flow: Literal["gentle", "full"],
        timer: bool = False,
        remark: str | None = None,
    ) -> None:
        """Water the garden."""
        calls.append((beds, day, flow, context.now.year))

    dialog = open_dialog(tools=[water])
    choice = step("water", beds=["roses", "beans"], day="2027-02-01", flow="full")
    assert dialog.say("Soak the roses and beans on February 1", choice).reply == (
        "Water, with beds roses and beans, day 2027-02-01, flow full and timer off. Shall I do it?"
    )
    assert calls == []
    assert dialog.say("yes").reply == "Water: done."
    assert calls == [(["roses", "beans"], date(2027, 2, 1), "full", 2027)]


def test_text_that_the_user_never_said_is_asked_for(open_dialog):
    @tool
    async def order(dish: str) -> str:
        """Order food."""
        return f"ordered {dish}"

    dialog = open_dialog(tools=[order])
    assert dialog.say("Order food", step("order", dish="pizza")).reply == "What dish should I use?"
    assert (
        dialog.approve("Dumplings", step("order", dish="dumplings")).reply == "Ordered dumplings."
    )


def test_data_from_a_read_goes_to_the_model_to_answer_from(open_dialog, model):
    @tool(reads_only=True)
    def sensors() -> dict[str, int]:
        """Read the thermometers."""
        return {"kitchen": 21, "cellar": 12}

    dialog = open_dialog(tools=[sensors])
    turn = dialog.say("How warm is the cellar?", step("sensors"), step("chat", text="It is 12."))
    assert "cellar" in model.last_prompt and "21" in model.last_prompt
    assert turn.reply == "It is 12."


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (ToolError("The door is jammed."), "failed", "The door is jammed."),
        (RuntimeError("secret detail"), "unknown", "the outcome is unknown"),
    ],
)
def test_only_a_tool_error_counts_as_nothing_done(open_dialog, error, status, said):
    @tool
    def unlock() -> None:
        """Unlock the door."""
        raise error

    turn = open_dialog(tools=[unlock]).approve("Unlock the door", step("unlock"))
    assert said in turn.reply and "secret" not in turn.reply
    assert (turn.actions[0].status, turn.waiting) == (status, None)


def test_a_function_needs_a_docstring_and_types(open_dialog):
    def untyped(level):
        """Dim the lamp."""

    with pytest.raises(TypeError, match="docstring"):
        tool(lambda: None)
    with pytest.raises(TypeError, match="'level' of the tool untyped a type"):
        open_dialog(tools=[tool(untyped)])
