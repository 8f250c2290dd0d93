"""Have the tuned model plan a request, and decide whether its plan can be trusted."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from langgraph.runtime import Runtime

from english.verdict import request_after_yes
from graph.context import Context, EngineSource
from graph.events import ThoughtEvent
from graph.llm import PromptCache
from graph.llm.planning import Prediction
from graph.reasoners.planner import plan
from graph.reasoners.planner.grammar import grammar_for
from graph.reasoners.planner.plan import PlanStep, Recap, planner_prompt, steps_in
from graph.reasoners.planner.plug_ins import PlugIns
from graph.reasoners.planner.recap import recaps_of, recaps_of_draft
from graph.reasoners.planner.steps import Progress
from graph.reasoners.protocol import Reasoner
from graph.state import OpenDraft, State
from graph.tools.protocol import Tool, WriteTool
from graph.tools.toolbox import Toolbox, family_of
from prompts.messages import user

# Below this probability for its choice of steps, a plan writes nothing.
SURE = 0.4
# A further request lets a yes count only if it is surely no correction.
SURELY_SEPARATE = 0.8

_PLAN_TOKENS = 120
_CHARACTERS_PER_TOKEN = 3
_TEST_REQUEST = "What time is it?"
_STEP_NAME = re.compile(r"(?m)^\w+")


@dataclass(frozen=True)
class Plan:
    steps: list[PlanStep]
    probability: float
    """Of its choice of steps. Their values are left out: a long text is no reason for doubt."""


class PlannerReasoner(Reasoner):
    def __init__(
        self,
        tools: Toolbox,
        trained: Sequence[Tool],
        plug_ins: Sequence[Tool],
        user_name: str | None,
    ) -> None:
        """`trained` has every built-in tool, even one that the settings have turned off."""
        self.tools = tools
        self._trained = {tool.name: tool for tool in trained}
        self._plug_ins = PlugIns(plug_ins)
        self._user_name = user_name

    def next_step(self, state: State, runtime: Runtime[Context]) -> State:
        goal = state["goal"]
        assert goal
        if not goal["text"]:
            return {"goal": None}
        if "plan" in goal:
            steps = steps_in("\n".join(goal["plan"]))
        else:
            steps = self._steps_for(goal["text"], state, runtime)
        return Progress(state, runtime, self._plug_ins, self._user_name).take(steps)

    def check(self, engines: EngineSource) -> str | None:
        engines.llm().complete([user(_TEST_REQUEST)], None, 1, PromptCache.REASONING)
        prediction = self._predict(_TEST_REQUEST, [], engines)
        if any(step.name in self._trained for step in plan_of(prediction).steps):
            return None
        return f"The planner answers, but its plan for “{_TEST_REQUEST}” was “{prediction.text}”."

    def warm_up(self, engines: EngineSource) -> None:
        engines.planner()

    def request_after_yes(self, text: str, draft: OpenDraft, context: Context) -> str | None:
        if not (request := request_after_yes(text, draft["prompt"])):
            return None
        planned = plan_of(self._predict(text, recaps_of_draft(draft), context.engines))
        drafted = {family_of(each["tool"]) for each in draft["proposals"]}
        may_correct = any(
            step.name in (plan.AMEND, plan.DROP, plan.CHAT, plan.CANNOT, plan.IF)
            or (self._writes(step) and family_of(step.name) in drafted)
            for step in planned.steps
        )
        return None if may_correct or planned.probability < SURELY_SEPARATE else request

    def plan_for(self, request: str, recaps: list[Recap], engines: EngineSource) -> Plan:
        """Outside any conversation, for evaluations."""
        return plan_of(self._predict(request, recaps, engines))

    def _steps_for(self, request: str, state: State, runtime: Runtime[Context]) -> list[PlanStep]:
        context, recaps = runtime.context, recaps_of(state)
        with context.tracer.span("reason") as detail:
            prediction = self._predict(request, recaps, context.engines)
            planned = plan_of(prediction)
            thought = "; ".join(map(str, planned.steps))
            detail |= {
                "model": "planner",
                "messages": [user(planner_prompt(recaps, request))],
                "output": prediction.text,
                "prompt_tokens": prediction.prompt_tokens,
                "output_tokens": len(prediction.tokens),
                "thought": thought,
                "probability": round(planned.probability, 3),
            }
        runtime.stream_writer(ThoughtEvent(thought))
        steps = [_with_whole_values(step, recaps) for step in planned.steps]
        if served := self._served_by_plug_in(
            request, replace(planned, steps=steps), state, context
        ):
            return served
        if not steps or (planned.probability < SURE and any(map(self._writes, steps))):
            return [PlanStep(plan.UNSURE)]
        if context.always_searches and steps == [PlanStep(plan.CHAT)]:
            return [PlanStep("web_search", {"query": request}), PlanStep(plan.ANSWER)]
        return steps

    def _served_by_plug_in(
        self, request: str, planned: Plan, state: State, context: Context
    ) -> list[PlanStep]:
        """The planner knows no plug-in, so one takes the place of what it could not serve."""
        steps, names = planned.steps, [step.name for step in planned.steps]
        draft = state.get("draft")
        waiting = draft["proposals"][0]["tool"] if draft else None
        is_unserved = planned.probability < SURE or any(map(self._serves_nothing_surely, steps))
        if tool := self._plug_ins.chosen_for(request, is_unserved, context.engines):
            call = PlanStep(plan.AMEND if tool.name == waiting else tool.name)
            if plan.CANNOT in names:
                return [call if step.name == plan.CANNOT else step for step in steps]
            return [call]
        is_answer = draft and draft["stage"] == "answer" and is_unserved
        return [PlanStep(plan.AMEND)] if is_answer and waiting in context.plug_ins else []

    def _predict(self, request: str, recaps: list[Recap], engines: EngineSource) -> Prediction:
        open_calls = [each.step.name for each in recaps if each.label != "last"]
        waiting = [self.tools[name] for name in dict.fromkeys(open_calls) if name in self.tools]
        return engines.planner().predict(
            planner_prompt(recaps, request),
            grammar_for(list(self._trained.values()), waiting),
            _PLAN_TOKENS + len(request) // _CHARACTERS_PER_TOKEN,
        )

    def _writes(self, step: PlanStep) -> bool:
        return isinstance(self._trained.get(step.name), WriteTool)

    def _serves_nothing_surely(self, step: PlanStep) -> bool:
        """These are what the planner makes of any request that it has not met."""
        return step.name in (plan.CANNOT, plan.CHAT) or "query" in step.arguments


def plan_of(prediction: Prediction) -> Plan:
    try:
        steps = [] if prediction.truncated else steps_in(prediction.text)
    except plan.PlanError:
        steps = []
    names = [range(*match.span()) for match in _STEP_NAME.finditer(prediction.text)]
    offset, chances = 0, []
    for token, probability in prediction.tokens:
        if token and any(offset in name for name in names):
            chances.append(probability)
        offset += len(token)
    return Plan(steps, math.prod(chances))


def _with_whole_values(step: PlanStep, recaps: list[Recap]) -> PlanStep:
    """The planner can copy from its context only as much of a value as it was shown."""
    whole = {plan.brief(v): v for each in recaps for v in each.step.arguments.values()}
    return replace(step, arguments={n: whole.get(v, v) for n, v in step.arguments.items()})
