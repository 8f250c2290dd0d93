"""The reasoning prompt: a fixed prefix, then the conversation, which only ever grows at its end."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from english.words import shortened
from graph.budget import SMALL, Budget
from graph.memory import dialog_state_of, recent
from graph.reasoners.json_step import Choice
from graph.reasoners.rules.notation import Notation
from graph.state import DialogState, Entry
from graph.tools.protocol import Tool
from graph.tools.toolbox import Toolbox
from prompts.messages import Message, assistant, load_yaml, render, system, user


def reasoning_prefix(tools: Toolbox, notation: Notation) -> list[Message]:
    """It holds nothing of the user's, so its KV cache serves every user and every day."""
    return list(_prefix(tuple(tools.values()), notation))


def conversation_messages(
    notation: Notation,
    history: Sequence[Entry],
    goal: str,
    likely: Sequence[str],
    budget: Budget = SMALL,
) -> list[Message]:
    """The recent history as chat messages, ending with the goal in hand."""
    in_view = recent(history, budget)
    # The dialog state stands in for the turns that no longer fit. The others speak for themselves.
    noted = dialog_state_of(history[: len(history) - len(in_view)])
    messages = []
    results: list[str] = []
    for entry in in_view:
        if entry["kind"] == "step":
            choice = Choice(
                entry["thought"], entry["tool"], entry["arguments"], entry.get("remainder", "")
            )
            messages += [
                _request(results, noted, entry["goal"], entry.get("likely", [])),
                assistant(notation.write(choice)),
            ]
            results, noted = [], {}
        elif entry["kind"] == "observation" and entry["status"] != "pending":
            results.append(shortened(entry["text"], budget.result_characters))
    return [*messages, _request(results, noted, goal, likely)]


@lru_cache(maxsize=4)
def _prefix(tools: tuple[Tool, ...], notation: Notation) -> tuple[Message, ...]:
    names = {tool.name for tool in tools}
    messages = [system(render("rules/reason.txt", tools=tools, notation=notation))]
    for dialogue in load_yaml("rules/dialogues.yaml"):
        if all(step["tool"] in names for step in dialogue):
            for step in dialogue:
                messages += _worked_step(notation, step)
    return tuple(messages)


def _worked_step(notation: Notation, step: dict[str, Any]) -> list[Message]:
    results = [step["result"]] if "result" in step else []
    likely = step.get("likely", [step["tool"]])
    choice = Choice(step["thought"], step["tool"], step["with"], step.get("then", ""))
    return [_request(results, {}, step.get("say", ""), likely), assistant(notation.write(choice))]


def _request(results: list[str], noted: DialogState, goal: str, likely: Sequence[str]) -> Message:
    return user(render("rules/request.txt", results=results, noted=noted, goal=goal, likely=likely))
