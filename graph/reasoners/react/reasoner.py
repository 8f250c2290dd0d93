"""Thought, action, observation, until the model answers."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langgraph.runtime import Runtime

from backends.weather.station import HomeTown
from graph.budget import BUDGETS, TOOL_CALLING_CONTEXT_TOKENS
from graph.context import Context, EngineSource
from graph.events import ActionEvent, ThoughtEvent
from graph.llm import ContextOverflowError, LanguageModelError, ModelStep
from graph.memory import dialog_state_of, recent
from graph.reasoners.protocol import Reasoner
from graph.reasoners.react.answer import SpokenAnswer
from graph.reasoners.react.messages import conversation_messages, for_trace, portable_name
from graph.reasoners.react.updates import (
    DiscardDraft,
    after_answer,
    after_calls,
    looked_up,
    receipts_told,
    sources_of,
    with_spoken,
)
from graph.remembered import NotesInView, latest_notes, without_forgotten
from graph.state import DialogState, State
from graph.tools.protocol import Tool
from graph.tools.schema import schema_of
from graph.tools.toolbox import Chat, Toolbox
from prompts.messages import compact_json, render

# A capable model is given room whatever the setting, which was made for a small one.
BUDGET = BUDGETS["large"]
RESULT_CHARACTERS = 24_000
OUTPUT_TOKENS = 2048
# The shares of that room to try in turn, if the server's context is smaller.
_SHARES = (1, 0.4, 0.15, 0.05)
_TEST_QUESTION = "What time is it in Lisbon? Use the clock."


class ReactReasoner(Reasoner):
    least_context_tokens = TOOL_CALLING_CONTEXT_TOKENS

    def __init__(self, tools: Toolbox, user_name: str | None, home: HomeTown) -> None:
        offered = [*(tool for tool in tools.values() if tool.name != Chat.name), DiscardDraft()]
        self.tools = Toolbox(offered)
        self._user_name = user_name
        self._home = home
        self._names = {portable_name(tool.name): tool.name for tool in offered}
        self._schemas = [_function_schema(tool) for tool in offered]

    def next_step(self, state: State, runtime: Runtime[Context]) -> State:
        step, answer = self._generate(state, runtime, [])
        answers = [answer]
        if answer.claim and not step.calls:
            correction = render("react/claim.txt", claim=answer.claim)
            step, answer = self._generate(
                state, runtime, [AIMessage(step.text), HumanMessage(correction)]
            )
            answers.append(answer)

        thought = "\n".join(filter(None, [step.thinking, step.text if step.calls else ""])).strip()
        if thought:
            runtime.stream_writer(ThoughtEvent(thought))
        if step.calls:
            update = after_calls(state, step, thought)
        else:
            update = after_answer(state, step, thought, answers)
        for entry in update["history"]:
            if entry["kind"] == "step":
                runtime.stream_writer(ActionEvent(entry["tool"], entry["arguments"]))
        return with_spoken(state, update, answers) | {
            "steps": state["steps"] + 1,
            "budget": "large",
        }

    def check(self, engines: EngineSource) -> str | None:
        messages = [
            self._instructions(datetime.now().astimezone(), False, False, {}, NotesInView()),
            HumanMessage(_TEST_QUESTION),
        ]
        if engines.llm().take_step(messages, self._schemas, OUTPUT_TOKENS).calls:
            return None
        return (
            "The model answers, but called no tool when asked to. Turn on the server's tool "
            "calling, or set AURA_REASONER=planner."
        )

    def _generate(
        self, state: State, runtime: Runtime[Context], correction: list[BaseMessage]
    ) -> tuple[ModelStep, SpokenAnswer]:
        context = runtime.context
        answer = SpokenAnswer(runtime, looked_up(state), receipts_told(state))
        with context.tracer.span("reason") as detail:
            for share in _SHARES:
                try:
                    messages = [*self._prompt(state, context, share), *correction]
                    step = self._ask(messages, state, context, answer, detail)
                    break
                except ContextOverflowError:
                    if share == _SHARES[-1]:
                        raise
                except LanguageModelError as error:
                    error.already_said = answer.text.strip()
                    raise
            if not step.calls:
                answer.finish(step.text, sources_of(state))
        return step, answer

    def _prompt(self, state: State, context: Context, share: float) -> list[BaseMessage]:
        history = state["history"]
        budget = replace(BUDGET, history_characters=int(BUDGET.history_characters * share))
        in_view = recent(history, budget)
        noted = dialog_state_of(history[: len(history) - len(in_view)])
        remembered = latest_notes(context.notes, context.now.tzinfo)
        return [
            self._instructions(
                context.now, context.always_searches, context.has_screen, noted, remembered
            ),
            *conversation_messages(
                without_forgotten(in_view, context.notes), int(RESULT_CHARACTERS * share)
            ),
        ]

    def _instructions(
        self,
        now: datetime,
        always_searches: bool,
        has_screen: bool,
        noted: DialogState,
        remembered: NotesInView,
    ) -> BaseMessage:
        return SystemMessage(
            render(
                "react/system.txt",
                now=now,
                user={"name": self._user_name, "home": self._home.name},
                always_searches=always_searches,
                has_screen=has_screen,
                discarding=DiscardDraft.name,
                noted=noted,
                remembered=remembered,
            )
        )

    def _ask(
        self,
        messages: Sequence[BaseMessage],
        state: State,
        context: Context,
        answer: SpokenAnswer,
        detail: dict[str, Any],
    ) -> ModelStep:
        llm = context.engines.llm()
        detail |= {"model": llm.name, "messages": [for_trace(each) for each in messages]}
        is_new_request = not state["steps"] and isinstance(messages[-1], HumanMessage)
        step = llm.take_step(
            messages,
            self._schemas,
            OUTPUT_TOKENS,
            must_call=context.always_searches and is_new_request,
            on_text=answer.add,
            abandon=context.cancelled,
        )
        calls = (f"{call.name} {compact_json(call.arguments)}" for call in step.calls)
        detail |= {
            "output": "\n".join([step.text, *calls]).strip(),
            "prompt_tokens": step.prompt_tokens,
            "output_tokens": step.output_tokens,
            "thought": step.thinking or (step.text if step.calls else ""),
        }
        named = [replace(call, name=self._names.get(call.name, call.name)) for call in step.calls]
        return replace(step, calls=named)


def _function_schema(tool: Tool) -> dict[str, Any]:
    parameters = {"type": "object", "properties": {}} | schema_of(tool)
    parameters.pop("description", None)
    function = {
        "name": portable_name(tool.name),
        "description": tool.description,
        "parameters": parameters,
    }
    return {"type": "function", "function": function}
