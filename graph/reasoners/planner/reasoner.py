"""Have the tuned model plan a request, and decide whether its plan can be trusted."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from threading import Event

from langgraph.runtime import Runtime

from english.verdict import request_after_yes
from english.words import content_words
from graph.context import Context, EngineSource
from graph.events import ThoughtEvent
from graph.llm import LanguageModelError
from graph.llm.planning import Prediction
from graph.reasoners.planner import plan
from graph.reasoners.planner.general import read_openings
from graph.reasoners.planner.grammar import grammar_for
from graph.reasoners.planner.plan import PlanStep, Recap, planner_prompt, step_in, steps_in
from graph.reasoners.planner.plug_ins import PlugIns
from graph.reasoners.planner.recap import recaps_of, recaps_of_draft
from graph.reasoners.planner.searches import search_for
from graph.reasoners.planner.steps import Progress
from graph.reasoners.protocol import Reasoner
from graph.state import OpenDraft, State
from graph.tools.generic import in_words
from graph.tools.protocol import ReadTool, Tool, WriteTool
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
    """None at all if the planner's output was cut short or cannot be read."""
    probability: float
    """Of its choice of steps. Their values are left out: a long text is no reason for doubt."""


class PlannerReasoner(Reasoner):
    uses_planner = True

    def __init__(
        self,
        tools: Toolbox,
        trained: Sequence[Tool],
        plug_ins: Sequence[Tool],
        user_name: str | None,
        has_documents: bool = False,
    ) -> None:
        """`trained` has every built-in tool, even one that the settings have turned off."""
        self.tools = tools
        self._trained = {tool.name: tool for tool in trained}
        self._plug_ins = PlugIns(plug_ins)
        self._has_plug_ins = bool(plug_ins)
        self._user_name = user_name
        self._has_documents = has_documents

    def next_step(self, state: State, runtime: Runtime[Context]) -> State:
        goal = state["goal"]
        assert goal
        if not goal["text"]:
            return {"goal": None}
        progress = Progress(state, runtime, self._plug_ins, self._user_name)
        if goal.get("needs_answer"):
            return progress.answer_from_evidence()
        if "plan" in goal:
            return progress.take(list(map(step_in, goal["plan"])))
        planned = self._traced_plan(goal["text"], recaps_of(state), runtime)
        return progress.take(self._trusted(planned, goal["text"], state, runtime.context))

    def check(self, engines: EngineSource) -> str | None:
        prediction = self._predict(_TEST_REQUEST, [], engines)
        if any(step.name in self._trained for step in self._plan_of(prediction).steps):
            return None
        return f"The planner answers, but its plan for “{_TEST_REQUEST}” was “{prediction.text}”."

    def warm_up(self, engines: EngineSource, now: datetime) -> None:
        read_openings(engines.llm(), now)
        if self._has_plug_ins:
            engines.encoder()

    def read_ahead(self, words: str, state: State, engines: EngineSource, abandon: Event) -> None:
        engines.planner().read(planner_prompt(recaps_of(state), words), abandon)

    def request_after_yes(self, text: str, draft: OpenDraft, context: Context) -> str | None:
        if not (request := request_after_yes(text, draft["prompt"])):
            return None
        drafted = {each["tool"] for each in draft["proposals"]}
        try:
            planned = self.plan_for(text, recaps_of_draft(draft), context.engines)
        except LanguageModelError:
            return None  # The draft still waits, and `reason` will say what is wrong.
        may_correct = any(
            step.name in (plan.AMEND, plan.DROP, plan.CHAT, plan.CANNOT, plan.IF, *drafted)
            or (self._writes(step.name) and family_of(step.name) in map(family_of, drafted))
            # The planner cannot know which of its own tools does a plug-in's work.
            or (self._writes(step.name) and drafted & context.plug_ins)
            for step in planned.steps
        )
        is_sure = planned.steps and planned.probability >= SURELY_SEPARATE
        return request if is_sure and not may_correct else None

    def plan_for(self, request: str, recaps: list[Recap], engines: EngineSource) -> Plan:
        """It leaves no trace, and so serves outside a conversation too."""
        return self._plan_of(self._predict(request, recaps, engines))

    def _traced_plan(self, request: str, recaps: list[Recap], runtime: Runtime[Context]) -> Plan:
        context = runtime.context
        with context.tracer.span("reason") as detail:
            detail |= {"model": "planner", "messages": [user(planner_prompt(recaps, request))]}
            prediction = self._predict(request, recaps, context.engines, context.cancelled)
            planned = self._plan_of(prediction)
            thought = "; ".join(map(str, planned.steps))
            detail |= {
                "output": prediction.text,
                "prompt_tokens": prediction.prompt_tokens,
                "output_tokens": len(prediction.tokens),
                "thought": thought,
                "probability": round(planned.probability, 3),
            }
        runtime.stream_writer(ThoughtEvent(thought))
        return replace(planned, steps=[_with_whole_values(step, recaps) for step in planned.steps])

    def _trusted(
        self, planned: Plan, request: str, state: State, context: Context
    ) -> list[PlanStep]:
        """The steps to take, which are the plan's unless a plug-in or a doubt displaces them."""
        steps, draft = planned.steps, state.get("draft")
        waiting = draft["proposals"][0]["tool"] if draft else ""
        is_sure = bool(steps) and planned.probability >= SURE
        if is_sure and steps[0].name in (plan.AMEND, plan.DROP):
            return steps
        is_unserved = not is_sure or any(map(self._is_catch_all, steps))
        if tool := self._plug_ins.chosen_for(request, is_unserved, context.engines):
            call = PlanStep(plan.AMEND) if tool.name == waiting else plan.call_of(tool.name)
            return self._in_place(call, tool, steps) if is_sure else [call]
        if is_unserved and waiting in context.plug_ins and draft and draft["stage"] == "answer":
            return [PlanStep(plan.AMEND)]
        names = (waiting if step.name in (plan.AMEND, plan.DROP) else step.name for step in steps)
        if not steps or (not is_sure and any(map(self._writes, names))):
            return [PlanStep(plan.UNSURE)]
        if context.always_searches and steps == [PlanStep(plan.CHAT)]:
            steps = [search_for(request, self.tools) or steps[0]]
        return self._with_documents(list(map(self._as_possible, steps)))

    def _with_documents(self, steps: list[PlanStep]) -> list[PlanStep]:
        """The planner cannot know which questions the user's documents answer."""
        first, *rest = steps
        search = self.tools.get(first.name)
        is_question = rest[:1] in ([], [PlanStep(plan.ANSWER)])
        if self._has_documents and is_question and search and search.is_public and search.query:
            own = search_for(first.arguments.get(search.query, ""), self.tools, is_public=False)
            return [first, own, PlanStep(plan.ANSWER), *rest[1:]] if own else steps
        return steps

    def _as_possible(self, step: PlanStep) -> PlanStep:
        """A web search may stand in for a tool that is turned off, as it does for the weather."""
        tool = self._trained.get(step.name)
        if step.name in self.tools or not isinstance(tool, ReadTool):
            return step
        return search_for(tool.as_query(step.arguments) or "", self.tools) or step

    def _in_place(self, call: PlanStep, plug_in: Tool, steps: list[PlanStep]) -> list[PlanStep]:
        """The planner knows no plug-in, so one step of its plan only stands in for this call."""
        own = [in_words(plug_in.name), plug_in.description, *(e.request for e in plug_in.examples)]
        own_words = set(content_words(" ".join(own)))

        def likeness(step: PlanStep) -> tuple[bool, bool, bool, int]:
            return (
                step.name in (call.name, plug_in.name),
                step.name == plan.CANNOT,
                self._is_catch_all(step),
                len(own_words.intersection(content_words(in_words(str(step))))),
            )

        actions = [step for step in steps if step.name not in (plan.ANSWER, plan.IF, plan.ELSE)]
        if len(actions) < 2:
            return [call]
        stand_in = max(actions, key=likeness)
        return [call if step is stand_in else step for step in steps]

    def _predict(
        self, request: str, recaps: list[Recap], engines: EngineSource, abandon: Event | None = None
    ) -> Prediction:
        open_calls = dict.fromkeys(each.step.name for each in recaps if each.label != "last")
        known = {**self.tools, **self._trained}
        waiting = [known[name] for name in open_calls if name in known]
        return engines.planner().predict(
            planner_prompt(recaps, request),
            grammar_for(list(self._trained.values()), waiting),
            _PLAN_TOKENS + len(request) // _CHARACTERS_PER_TOKEN,
            abandon,
        )

    def _plan_of(self, prediction: Prediction) -> Plan:
        try:
            steps = [] if prediction.truncated else steps_in(prediction.text)
        except plan.PlanError:
            steps = []
        is_known = all(step.name in (*plan.WORDS, *self._trained) for step in steps)
        is_usable = is_known and not plan.has_stray_else(steps)
        return Plan(steps if is_usable else [], _probability_of(prediction))

    def _writes(self, name: str) -> bool:
        return isinstance(self.tools.get(name), WriteTool)

    def _is_catch_all(self, step: PlanStep) -> bool:
        """These are what the planner makes of any request that it has not met."""
        tool = self._trained.get(step.name)
        return step.name in (plan.CANNOT, plan.CHAT) or bool(tool and tool.query)


def _probability_of(prediction: Prediction) -> float:
    """Of the tokens that spell the steps' names."""
    names = [range(*match.span()) for match in _STEP_NAME.finditer(prediction.text)]
    offset, chances = 0, []
    for token, probability in prediction.tokens:
        if token and any(offset in name for name in names):
            chances.append(probability)
        offset += len(token)
    return math.prod(chances)


def _with_whole_values(step: PlanStep, recaps: list[Recap]) -> PlanStep:
    """The planner can copy from its context only as much of a value as it was shown."""
    whole = {plan.brief(v): v for each in recaps for v in each.step.arguments.values()}
    return replace(step, arguments={n: whole.get(v, v) for n, v in step.arguments.items()})
