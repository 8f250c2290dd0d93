"""Run one call as far as it may go without approval, and note what came of it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from traceback import format_exc
from typing import Any

from backends.errors import ToolError
from backends.notes import Notes
from english.question import Question
from english.words import listed
from graph.privacy import private_words_in
from graph.remembered import latest_notes
from graph.state import Observation, Proposal, State, ToolCall, observation
from graph.tools.context import ToolContext
from graph.tools.generic import in_words
from graph.tools.protocol import Draft, ReadTool, Result, Tool, WriteTool
from graph.tools.schema import checked_arguments


def attempt(
    call: ToolCall,
    tools: Mapping[str, Tool],
    state: State,
    situation: ToolContext,
    notes: Notes,
    detail: dict[str, Any],
) -> Result | Draft | Question:
    """A read runs. A write is only drafted, as is a search that would give private words away."""
    try:
        with hiding_faults(call["tool"], detail):
            tool = tools.get(call["tool"])
            if tool is None:
                raise ToolError(f"There is no tool {call['tool']}.")
            arguments = checked_arguments(tool, call["arguments"])
            if isinstance(tool, WriteTool):
                return tool.draft(situation, **arguments)
            assert isinstance(tool, ReadTool)
            if tool.is_public and private_words_in(
                tool.outgoing(arguments),
                state["history"],
                tools,
                latest_notes(notes, situation.now.tzinfo),
            ):
                return draft_of_search(arguments)
            return tool.run(situation, **arguments)
    except Question as question:
        return question
    except ToolError as error:
        return Result(str(error), status="failed")


def read(
    tool: ReadTool, situation: ToolContext, arguments: dict[str, Any], detail: dict[str, Any]
) -> Result:
    """Run a read that the user has approved."""
    try:
        with hiding_faults(tool.name, detail):
            return tool.run(situation, **arguments)
    except (Question, ToolError) as problem:
        return Result(str(problem), status="failed")


def observed(
    turn: int, call: ToolCall | Proposal, result: Result, situation: ToolContext
) -> Observation:
    entry = observation(turn, call, result.status, result.evidence or result.text)
    if result.evidence:
        entry["fallback"] = result.text
    if result.records:
        entry["records"] = result.records
    if situation.handles.given:
        entry["handles"] = situation.handles.given
    if result.is_empty:
        entry["is_empty"] = True
    if result.slots:
        entry["slots"] = result.slots
    if result.sources:
        entry["sources"] = result.sources
    if result.displays:
        entry["displays"] = result.displays
    if result.brief:
        entry["brief"] = result.brief
    if result.is_repetition:
        entry["is_repetition"] = True
    if result.receipt:
        entry["receipt"] = result.receipt
    if result.undo is not None:
        entry["undo"] = result.undo
    return entry


def draft_of_search(arguments: dict[str, Any]) -> Draft:
    values = listed([f"“{value}”" for value in arguments.values() if value])
    summary = f"Search the web for {values}, which may have details from your own data."
    return Draft(f"{summary} Shall I do it?", arguments, summary=summary)


@contextmanager
def hiding_faults(tool: str, detail: dict[str, Any]) -> Iterator[None]:
    """An unexpected error's details go to the trace, and to neither the user nor the model."""
    try:
        yield
    except (Question, ToolError):
        raise
    except Exception as error:
        detail["traceback"] = format_exc()
        raise ToolError(
            f"Something went wrong in {in_words(tool)}, so nothing was done."
        ) from error
