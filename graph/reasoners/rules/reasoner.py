"""The default model's steps: rules narrow the choice, and the model fills in a tool's words."""

from collections.abc import Sequence
from threading import Event
from typing import Any

from langgraph.runtime import Runtime

from backends.stores import Stores
from english.verdict import has_refusal
from graph.budget import SMALL
from graph.context import Context, EngineSource
from graph.events import ActionEvent, ThoughtEvent
from graph.llm import (
    Completion,
    Constraint,
    ContextOverflowError,
    LanguageModel,
    PromptCache,
)
from graph.memory import tool_context
from graph.reasoners.json_step import Choice, UnusableStepError
from graph.reasoners.protocol import Reasoner
from graph.reasoners.rules import honesty, judging
from graph.reasoners.rules.clauses import clauses
from graph.reasoners.rules.conditions import Conditional
from graph.reasoners.rules.goals import reason_to_drop, request_after_yes, split_request
from graph.reasoners.rules.notation import notation_for
from graph.reasoners.rules.prompt import conversation_messages, reasoning_prefix
from graph.reasoners.rules.retrieval import ExampleIndex, index_for
from graph.reasoners.rules.suggestion import Suggestion, suggestion_for
from graph.reasoners.rules.tools.built_in import built_in_tools
from graph.reasoners.rules.tools.search import WebSearch
from graph.state import (
    Entry,
    Goal,
    Observation,
    OpenDraft,
    State,
    Step,
    ToolCall,
    budget_of,
    new_goal,
    reply,
)
from graph.tools.protocol import ReadTool, Tool
from graph.tools.toolbox import Chat, Toolbox, family_of
from prompts.messages import Message, assistant, render, user

# A payload may copy the whole request, at about three characters a token.
CHARACTERS_PER_TOKEN = 3


_TEST_SENTENCE = "Good morning."


class RuleReasoner(Reasoner):
    def __init__(self, stores: Stores, plug_ins: Sequence[Tool]) -> None:
        self.tools = Toolbox([*built_in_tools(stores), *plug_ins])

    def next_step(self, state: State, runtime: Runtime[Context]) -> State:
        goal = state["goal"]
        assert goal
        if not goal["text"]:
            return {"goal": None}
        if explanation := reason_to_drop(goal, state):
            return _give_up(state, explanation)
        index = self._index(runtime.context.engines)
        suggestion = suggestion_for(state, goal, self.tools, index, runtime.context.now)
        return _step(state, goal, suggestion, runtime)

    def check(self, engines: EngineSource) -> str | None:
        llm, tools = engines.llm(), list(self.tools.values())
        notation = notation_for(llm.name)
        # With the real prefix, so that the check leaves a shared server's cache as it was.
        prompt = [*self.prefix(llm.name), user(_TEST_SENTENCE)]
        constraint = notation.constraint(tools, False)
        completion = llm.complete(prompt, constraint, SMALL.output_tokens, PromptCache.REASONING)
        try:
            notation.read(completion.text, tools)
        except UnusableStepError as error:
            return f"The server answers, but its step could not be used: {error}."
        return None

    def prefix(self, model_name: str) -> list[Message]:
        return reasoning_prefix(self.tools, notation_for(model_name))

    def warm_up(self, engines: EngineSource) -> None:
        self._index(engines)

    def read_ahead(self, state: State, llm: LanguageModel, abandon: Event) -> None:
        notation = notation_for(llm.name)
        messages = conversation_messages(notation, state["history"], "", [], budget_of(state))
        llm.complete(self.prefix(llm.name) + messages, None, 1, PromptCache.REASONING, abandon)

    def request_after_yes(self, text: str, draft: OpenDraft, context: Context) -> str | None:
        return request_after_yes(text, draft, self.tools, self._index(context.engines))

    def _index(self, engines: EngineSource) -> ExampleIndex | None:
        encoder = engines.encoder()
        return index_for(encoder, self.tools) if encoder else None


def _step(state: State, goal: Goal, suggestion: Suggestion, runtime: Runtime[Context]) -> State:
    context, turn, findings = runtime.context, state["turn"], goal["findings"]
    try:
        if suggestion.condition:
            return _take_branch(state, goal, suggestion.condition, runtime)
        choice = _choose(state, goal, suggestion, context)
    except UnusableStepError:
        if not findings:
            return _give_up(state, "Sorry, I couldn't work that out. Please say it another way.")
        choice = Choice("", Chat.name, {"text": findings["excerpt"]}, "")

    if context.always_searches and choice.tool == Chat.name and not findings:
        choice = Choice("search first", WebSearch.name, {"query": suggestion.words}, "")
    runtime.stream_writer(ThoughtEvent(choice.thought))
    runtime.stream_writer(ActionEvent(choice.tool, choice.arguments))
    request, next_goal = (
        (goal["text"], state["next_goal"]) if findings else split_request(goal, suggestion, choice)
    )
    step: Step = {
        "kind": "step",
        "turn": turn,
        "goal": suggestion.words,
        "likely": suggestion.likely,
        "thought": choice.thought,
        "tool": choice.tool,
        "arguments": choice.arguments,
        "remainder": choice.remainder,
    }
    update: State = {"history": [step], "steps": state["steps"] + 1}

    if choice.tool != Chat.name and not (findings and _repeats_itself(state["history"], step)):
        return update | _calling(state, goal, choice, request, next_goal)

    conversation = tool_context(state, context.now, request)
    proposed = choice.arguments["text"] if choice.tool == Chat.name else ""
    if findings:
        answer = reply(
            turn, honesty.answer_from(findings, proposed, conversation), findings["sources"]
        )
    else:
        answer = reply(turn, honesty.vetted(proposed, state["history"], conversation))
    # Later steps learn from this one, so it holds what was said and not what was struck out.
    step |= {"tool": Chat.name, "arguments": {"text": answer["text"]}}
    return update | {"unspoken": [answer], "goal": next_goal, "next_goal": None}


def _calling(
    state: State, goal: Goal, choice: Choice, request: str, next_goal: Goal | None
) -> State:
    draft, arguments = state.get("draft"), choice.arguments
    corrects = False
    if draft and draft["proposals"][0]["tool"] == choice.tool and not goal["previous_tool"]:
        given = {name: value for name, value in arguments.items() if value != ""}
        arguments = arguments | draft["proposals"][0]["arguments"] | given
        corrects, next_goal = True, next_goal or draft["next_goal"]
    call: ToolCall = {
        "id": "",
        "tool": choice.tool,
        "arguments": arguments,
        "request": request,
        "is_spoken": True,
        "is_copied": True,
        "corrects_draft": corrects,
        "declines_if_unchanged": has_refusal(request),
    }
    return {
        "calls": [call],
        "goal": {**goal, "text": request, "findings": None},
        "next_goal": next_goal,
    }


def _take_branch(
    state: State, goal: Goal, conditional: Conditional, runtime: Runtime[Context]
) -> State:
    """Replace a conditional goal with the part of it that applies."""
    context = runtime.context
    # With nothing to go by, the read-back leaves the decision to the user.
    is_true = not conditional.is_negated
    if look_up := judging.last_look_up(state, _tools(context)):
        with context.tracer.span("reason") as detail:
            is_true = _judge(state, conditional.test, look_up, context, detail)
            detail["thought"] = f"{conditional.test or 'condition'}: {'yes' if is_true else 'no'}"
        runtime.stream_writer(ThoughtEvent(detail["thought"]))

    branch, remainder = conditional.remainder(is_true)
    skipped = reply(state["turn"], f"Going by that, I haven't done this: “{conditional.then}”")
    return {
        "goal": new_goal(remainder, goal["previous_tool"]) if remainder else None,
        "unspoken": [] if branch else [skipped],
    }


def _judge(
    state: State, test: str, look_up: Observation, context: Context, detail: dict[str, Any]
) -> bool:
    if (is_true := judging.settled_in_code(state, test, look_up)) is not None:
        return is_true
    messages = judging.judging_messages(state, test, look_up)
    schema, max_tokens = judging.VERDICT_SCHEMA, judging.VERDICT_TOKENS
    return judging.holds(_complete(messages, schema, max_tokens, context, detail).text)


def _choose(state: State, goal: Goal, suggestion: Suggestion, context: Context) -> Choice:
    """Ask the model, and once more if its output cannot be used."""
    tools = _possible_tools(goal, suggestion, context)
    budget = budget_of(state)
    notation = notation_for(context.engines.llm().name)
    messages = conversation_messages(
        notation, state["history"], suggestion.words, suggestion.likely, budget
    )
    # Saying that nothing is left takes tokens too, so mere talk is spared it.
    may_leave_goals = len(clauses(suggestion.words)) > 1 and suggestion.likely != [Chat.name]
    constraint = notation.constraint(tools, may_leave_goals)
    max_tokens = budget.output_tokens + len(suggestion.words) // CHARACTERS_PER_TOKEN
    for is_last_try in (False, True):
        try:
            with context.tracer.span("reason") as detail:
                completion = _complete(messages, constraint, max_tokens, context, detail)
                choice = notation.read(completion.text, tools)
                detail |= {
                    "thought": choice.thought,
                    "tool": choice.tool,
                    "arguments": choice.arguments,
                }
                return choice
        except ContextOverflowError:
            if is_last_try:
                raise
            messages = messages[-1:]
        except UnusableStepError as error:
            if is_last_try:
                raise
            if completion.truncated:
                max_tokens *= 3
            else:
                correction = render("rules/retry.txt", problem=error, form=notation.form)
                messages = [
                    *messages,
                    assistant(completion.text[:400] or "(nothing)"),
                    user(correction),
                ]
    raise AssertionError("The last try returns or raises.")


def _complete(
    messages: list[Message],
    constraint: Constraint,
    max_tokens: int,
    context: Context,
    detail: dict[str, Any],
) -> Completion:
    llm = context.engines.llm()
    prefix = reasoning_prefix(_tools(context), notation_for(llm.name))
    detail |= {"model": llm.name, "prefix": prefix, "messages": messages}
    completion = llm.complete(
        prefix + messages, constraint, max_tokens, PromptCache.REASONING, context.cancelled
    )
    detail |= {
        "output": completion.text,
        "prompt_tokens": completion.prompt_tokens,
        "output_tokens": completion.output_tokens,
    }
    return completion


def _possible_tools(goal: Goal, suggestion: Suggestion, context: Context) -> list[Tool]:
    readers = [tool for tool in _tools(context).values() if isinstance(tool, ReadTool)]
    if goal["findings"]:
        # Whatever a page says, only the user's own words lead to a write.
        return list(readers)
    if suggestion.is_preliminary_look_up:
        # In "mail Omar my agenda", the words about mail belong to the second step.
        next_goal = {family_of(name) for name in suggestion.likely[1:]} - {
            family_of(suggestion.likely[0])
        }
        return [tool for tool in readers if family_of(tool.name) not in {*next_goal, Chat.name}]
    if suggestion.is_follow_up:
        return [_tools(context)[name] for name in dict.fromkeys([suggestion.likely[0], Chat.name])]
    return list(_tools(context).values())


def _repeats_itself(history: Sequence[Entry], step: Step) -> bool:
    return any(
        entry["kind"] == "step"
        and (entry["turn"], entry["tool"], entry["arguments"])
        == (step["turn"], step["tool"], step["arguments"])
        for entry in history
    )


def _give_up(state: State, explanation: str) -> State:
    return {"unspoken": [reply(state["turn"], explanation)], "goal": None, "next_goal": None}


def _tools(context: Context) -> Toolbox:
    return context.reasoners.current().tools
