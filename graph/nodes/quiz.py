"""The `reason` node's steps for a question with options: perhaps a search, then one of them."""

import re
from collections import Counter
from collections.abc import Callable

from langgraph.runtime import Runtime

from graph.budget import BUDGETS
from graph.context import Context
from graph.events import ActionEvent, ThoughtEvent
from graph.llm import Slot
from graph.reasoning.outlook import Outlook
from graph.reasoning.quiz import Quiz, choosing_messages, quiz_in
from graph.reasoning.step import Choice, UnusableStepError
from graph.state import Findings, Goal, State, Step, new_goal, reply
from graph.tools.search.actions import WebSearch
from graph.tools.toolbox import Chat

MAX_OUTPUT_TOKENS = 12


def answer_quiz(
    state: State, goal: Goal, runtime: Runtime[Context], choose: Callable[[Outlook], Choice]
) -> State | None:
    """None if the goal is something else, such as a mail that lists options."""
    context, quiz = runtime.context, quiz_in(goal["text"])
    if not quiz or (state.get("draft") and not goal["after"]):
        return None
    index = context.engines.examples()
    if index and index.is_command_word(quiz.question.split()[0]):
        return None

    findings = goal["findings"]
    if WebSearch.name in context.tools and not (findings or goal["after"] == WebSearch.name):
        tool = WebSearch.name
        if not context.always_searches:
            tool = choose(Outlook(quiz.question, [WebSearch.name])).tool
        if tool == WebSearch.name:
            return _search(state, goal, quiz, runtime)
        if tool != Chat.name:
            return None

    text = quiz.answer(_best_option(quiz, _facts(findings) if findings else [], context))
    answer = reply(state["turn"], text, findings["sources"] if findings else [])
    step = _step(state, Choice("answer", Chat.name, {"text": text}, ""), quiz, runtime)
    return step | {"unspoken": [answer], "goal": None, "later": None}


def _search(state: State, goal: Goal, quiz: Quiz, runtime: Runtime[Context]) -> State:
    arguments = {"query": " ".join([quiz.question, *quiz.options])}
    return _step(state, Choice("search", WebSearch.name, arguments, ""), quiz, runtime) | {
        "call": {
            "tool": WebSearch.name,
            "arguments": arguments,
            "request": arguments["query"],
            "continues_draft": False,
        },
        "later": {**new_goal(goal["text"], WebSearch.name), "outlives_failure": True},
    }


def _step(state: State, choice: Choice, quiz: Quiz, runtime: Runtime[Context]) -> State:
    runtime.stream_writer(ThoughtEvent(choice.thought))
    runtime.stream_writer(ActionEvent(choice.tool, choice.arguments))
    step: Step = {
        "kind": "step",
        "turn": state["turn"],
        "goal": "" if state["steps"] else quiz.question,
        "likely": [choice.tool],
        "thought": choice.thought,
        "tool": choice.tool,
        "arguments": choice.arguments,
        "then": "",
    }
    return {"history": [step], "steps": state["steps"] + 1}


def _facts(findings: Findings) -> list[str]:
    """The evidence of each page, without the title that it is laid out under."""
    titles = "|".join(re.escape(f"{source['title']}: ") for source in findings["sources"])
    parts = re.split(titles, findings["evidence"]) if titles else [findings["evidence"]]
    # The best comes last, next to the question.
    return [part.strip() for part in reversed(parts) if part.strip()]


def _best_option(quiz: Quiz, facts: list[str], context: Context) -> str:
    """A small model is swayed by where an option stands, so it votes with them in each order."""
    votes: Counter[str] = Counter()
    for rotation in quiz.rotations():
        if option := _vote(rotation, facts, context):
            votes[option] += 1
            if votes[option] >= BUDGETS[context.budget].deciding_votes:
                break
    if not votes:
        raise UnusableStepError("it is none of the options")
    return votes.most_common(1)[0][0]


def _vote(quiz: Quiz, facts: list[str], context: Context) -> str | None:
    schema = {"type": "string", "enum": list(quiz.lettered)}
    *prefix, question = choosing_messages(quiz, facts)
    with context.tracer.span("reason") as detail:
        llm = context.engines.llm()
        detail |= {"model": llm.name, "prefix": prefix, "messages": [question]}
        # In the tracker's slot, whose prefix is read again while nobody waits.
        completion = llm.complete(
            [*prefix, question], schema, MAX_OUTPUT_TOKENS, Slot.TRACKING, context.cancelled
        )
        detail |= {
            "output": completion.text,
            "prompt_tokens": completion.prompt_tokens,
            "output_tokens": completion.output_tokens,
        }
    return quiz.option_in(completion.text)
