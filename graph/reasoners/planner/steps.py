"""Take the next step of a plan: call a tool, choose a branch, or reply."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from langgraph.runtime import Runtime

from backends.errors import ToolError
from english.verdict import has_refusal
from graph.context import Context
from graph.drafts import observations_of
from graph.events import ActionEvent
from graph.reasoners.planner import plan
from graph.reasoners.planner.general import GeneralModel
from graph.reasoners.planner.plan import PlanStep, instruction_in, step_in
from graph.reasoners.planner.plug_ins import PlugIns
from graph.reasoners.planner.recap import as_planned
from graph.reasoners.planner.searches import wider_search
from graph.reasoners.planner.silence import is_read_silently
from graph.reasoners.planner.values import Values
from graph.speaking import say_while_writing
from graph.state import (
    Goal,
    Observation,
    OpenDraft,
    Proposal,
    Reply,
    State,
    Step,
    ToolCall,
    new_goal,
    reply,
)
from graph.tools.generic import in_words
from graph.tools.protocol import Tool
from graph.tools.toolbox import Chat

CANNOT = "I can't do that."
CANNOT_IN_PART = "Part of that I can't do."
UNSURE = (
    "I'm not sure what you'd like me to do, so I've changed nothing. Could you say it another way?"
)
UNSURE_IN_PART = "I'm not sure what else you'd like, so I've done no more."
WHICH_PART = "I can't tell which part you mean. Please say no, and then ask for it anew."
REST_UNDONE = "I haven't done the rest."


class Progress:
    """One visit to the `reason` node. What is left of the plan goes into the next goal."""

    def __init__(
        self, state: State, runtime: Runtime[Context], plug_ins: PlugIns, user_name: str | None
    ) -> None:
        assert state["goal"]
        self._state = state
        self._goal: Goal = state["goal"]
        self._runtime = runtime
        self._plug_ins = plug_ins
        self._tools = runtime.context.tools
        self._said_early = ""
        # Where nobody listens, a reply is checked whole, and so a bad one can be asked for again.
        speak = self._say_early if runtime.context.speaks else None
        self._general = GeneralModel(state, runtime.context, self._goal["text"], user_name, speak)

    def take(self, steps: list[PlanStep]) -> State:
        if stopped := self._stopped_by_last_outcome(steps):
            return stopped
        step, *rest = steps
        match step.name:
            case plan.ANSWER:
                if search := wider_search(self._state, self._tools):
                    return self._call(search, steps)
                return self._say(step, self._general.answer(), rest)
            case plan.CHAT:
                return self._say(step, self._general.chat(), rest)
            case plan.CANNOT:
                is_alone = self._is_first_step and not rest
                return self._say(step, CANNOT if is_alone else CANNOT_IN_PART, rest)
            case plan.UNSURE:
                return self._say_unsure()
            case plan.AMEND:
                return self._amend(step, rest)
            case plan.DROP:
                return self._drop(step, rest)
            case plan.IF:
                return self._branch(step, rest)
            case plan.ELSE:
                return {"goal": self._goal_of([])}
        step = replace(step, name=step.name.removeprefix(plan.TOOL_MARK))
        if step.name not in self._tools:
            return self._give_up(f"I can't do that: {in_words(step.name)} is turned off.", rest)
        if (draft := self._state.get("draft")) and self._has_asked(self._tools[step.name]):
            goal, rest = self._with_waiting_steps(draft, rest)
            return self._call(step, rest, serving=goal)
        return self._call(step, rest)

    def answer_from_evidence(self) -> State:
        """No plan can foresee that a plug-in will leave its answer to the general model."""
        update = self._say(PlanStep(plan.ANSWER), self._general.answer(), [])
        return update | {"goal": self._state["next_goal"]}

    @property
    def _is_first_step(self) -> bool:
        return not ("plan" in self._goal or self._goal["previous_tool"])

    def _stopped_by_last_outcome(self, steps: list[PlanStep]) -> State | None:
        """A later step may rest on an earlier one, or announce it."""
        last = self._last_outcome() if self._goal["previous_tool"] else None
        if last is None:
            return None
        # If no mail was found, "the sender" would be that of some earlier one.
        lacks_a_find = last.get("is_empty") and plan.needs_a_find(steps[0])
        if not lacks_a_find and last["status"] not in ("failed", "unknown", "declined"):
            return None
        if last["status"] == "declined" and not plan.uses_results(steps[0]):
            return None
        if self._is_search(last["tool"]) and self._is_search(steps[0].name):
            return None  # The other search may do, and the answer will tell of this failure.
        told = [last["text"]] if self._is_untold(last) else []
        text = " ".join([*told, *self._notice_of(steps)])
        unspoken = [reply(self._state["turn"], text)] if text else []
        return {"unspoken": unspoken, "goal": None, "next_goal": None}

    def _branch(self, condition: PlanStep, rest: list[PlanStep]) -> State:
        last, holds = self._last_outcome(), None
        if statement := instruction_in(condition.test):
            holds = self._general.holds(statement)
        elif last and last["status"] == "done":
            holds = last.get("is_empty", False) == (condition.test == plan.NOT_FOUND)
        then = list(takewhile(lambda step: step.name != plan.ELSE, rest))
        chosen = then if holds else rest[len(then) + 1 :]
        grounds = self._general.as_told(last) if last and self._is_untold(last) else ""
        if holds is None:
            chosen, outcome = [], f"I can't tell from that. {REST_UNDONE}"
        else:
            outcome = "" if chosen else "So I've left things as they are."
        if not (text := f"{grounds} {outcome}".strip()):
            return self.take(chosen)
        sources = last.get("sources", []) if last and grounds else []
        return self._say(condition, reply(self._state["turn"], text, sources), chosen)

    def _drop(self, step: PlanStep, rest: list[PlanStep]) -> State:
        draft, turn = self._state.get("draft"), self._state["turn"]
        if not draft:  # An earlier step has replaced it. "It" would now be what that step did.
            return self.take(rest) if rest else {"goal": self._goal_of([])}
        dropped = observations_of(turn, draft, "declined", "The user dropped it.")
        update = self._say(step, "Okay, I've dropped it.", rest)
        return update | State(draft=None, history=[*dropped, *update["history"]])

    def _amend(self, change: PlanStep, rest: list[PlanStep]) -> State:
        """Make the open draft's calls again, and then go on with the plan that they came from."""
        draft = self._state.get("draft")
        if not draft or any(each["tool"] not in self._tools for each in draft["proposals"]):
            return self._say_unsure()
        # Only another reasoner makes a batch, whose parts the planner cannot name.
        meant = batch = draft["proposals"]
        if len(batch) > 1:
            meant = [each for each in batch if self._takes(each, change)]
        if len(meant) != 1:
            return self._say(PlanStep(plan.UNSURE), WHICH_PART, [])

        goal, rest = self._with_waiting_steps(draft, rest)
        update = self._call(replace(change, name=meant[0]["tool"]), rest, meant[0], goal)
        if len(batch) > 1 and "calls" in update:
            [amended] = update["calls"]
            update["calls"] = [amended if e is meant[0] else _again(e, amended) for e in batch]
        return update

    def _with_waiting_steps(
        self, draft: OpenDraft, rest: list[PlanStep]
    ) -> tuple[Goal, list[PlanStep]]:
        """What was to follow the draft comes before the rest of this plan."""
        goal, waiting = self._goal, draft["next_goal"]
        if waiting and "plan" in waiting:
            # A text is checked against the words that its step was planned for.
            text = f"{waiting['text']} {goal['text']}" if rest else waiting["text"]
            goal, rest = {**waiting, "text": text}, [*map(step_in, waiting["plan"]), *rest]
        elif waiting and waiting["text"]:
            goal = {**goal, "then": waiting["text"]}
        return goal, rest

    def _takes(self, proposal: Proposal, change: PlanStep) -> bool:
        return (
            change.arguments.keys() <= self._tools[proposal["tool"]].arguments.model_fields.keys()
        )

    def _call(
        self,
        step: PlanStep,
        rest: list[PlanStep],
        amended: Proposal | None = None,
        serving: Goal | None = None,
    ) -> State:
        """`serving` is the goal that `rest` belongs to, if that is not the one in hand."""
        tool, request = self._tools[step.name], self._goal["text"]
        if amended and tool.prose and not amended["arguments"].get(tool.prose):
            # Nothing could be written while it was not known who would read it.
            unwritten = as_planned(amended).arguments.get(tool.prose, "")
            if instruction_in(unwritten):
                step = replace(step, arguments={tool.prose: unwritten} | step.arguments)
        try:
            arguments = self._arguments(tool, step, amended["arguments"] if amended else {})
        except ToolError as error:
            return self._give_up(f"{error} So I've left that undone.", rest)
        if tool.query and not is_read_silently(tool, rest, self._tools):
            rest = [PlanStep(plan.ANSWER), *rest]
        is_unworded = tool.prose in step.arguments and not arguments.get(tool.prose or "")
        if amended:
            step = replace(step, arguments=as_planned(amended).arguments | step.arguments)
        is_spoken = not is_read_silently(tool, rest, self._tools)
        call: ToolCall = {
            "id": "",
            "tool": tool.name,
            "arguments": arguments,
            "request": request,
            "is_spoken": is_spoken,
            "is_copied": True,
            "corrects_draft": amended is not None or self._has_asked(tool),
            "declines_if_unchanged": has_refusal(request),
            "planned": str(step),
        }
        if tool.prose and is_unworded:  # A forward would go without its note.
            call["unworded"] = tool.prose
        next_goal = self._goal_of(rest, tool.name, serving)
        update = self._record(step, tool.name, arguments)
        goal = self._goal if is_spoken else next_goal
        return update | State(calls=[call], goal=goal, next_goal=next_goal)

    def _arguments(self, tool: Tool, step: PlanStep, earlier: dict[str, Any]) -> dict[str, Any]:
        request, context = self._goal["text"], self._runtime.context
        if tool.name in context.plug_ins:
            return self._plug_ins.arguments_for(tool, request, earlier, self._state, context)
        return Values(self._state, request, self._general).arguments_for(tool, step, earlier)

    def _has_asked(self, tool: Tool) -> bool:
        """Whether the open question is this tool's, and so is settled by a new call of it."""
        draft = self._state.get("draft")
        return bool(
            draft and draft["stage"] == "answer" and draft["proposals"][0]["tool"] == tool.name
        )

    def _is_search(self, name: str) -> bool:
        return name in self._tools and self._tools[name].query is not None

    def _last_outcome(self) -> Observation | None:
        history = reversed(self._state["history"])
        return next((entry for entry in history if entry["kind"] == "observation"), None)

    def _is_untold(self, outcome: Observation) -> bool:
        """Nobody has yet heard of a read that was made only for a later step."""
        return self._state["history"][-1] is outcome

    def _notice_of(self, undone: list[PlanStep]) -> list[str]:
        has_more = "then" in self._goal or any(step.name != plan.ANSWER for step in undone)
        return [REST_UNDONE] if has_more else []

    def _say_unsure(self) -> State:
        """After an earlier step, it may not be true that nothing has changed."""
        words = UNSURE if self._is_first_step else UNSURE_IN_PART
        return self._say(PlanStep(plan.UNSURE), words, [])

    def _give_up(self, reason: str, rest: list[PlanStep]) -> State:
        text = " ".join([reason, *self._notice_of(rest)])
        return self._say(PlanStep(plan.UNSURE), text, []) | {"goal": None}

    def _say(self, step: PlanStep, words: Reply | str, rest: list[PlanStep]) -> State:
        said = reply(self._state["turn"], words) if isinstance(words, str) else words
        update = self._record(step, Chat.name, {"text": said["text"]})
        unspoken = [said]
        if heard := self._said_early.strip():
            left = said["text"].removeprefix(heard).strip()
            unspoken = [{**said, "text": left}] if left else []
            sources = [] if left else said["sources"]
            update["history"].append({**said, "text": heard, "sources": sources})
        return update | {"unspoken": unspoken, "goal": self._goal_of(rest), "next_goal": None}

    def _say_early(self, words: str) -> None:
        self._said_early += words
        say_while_writing(reply(self._state["turn"], words.strip()), self._runtime)

    def _record(self, planned: PlanStep, tool: str, arguments: dict[str, Any]) -> State:
        self._runtime.stream_writer(ActionEvent(tool, arguments))
        step: Step = {
            "kind": "step",
            "turn": self._state["turn"],
            "goal": self._goal["text"],
            "thought": str(planned),
            "planned": str(planned),
            "tool": tool,
            "arguments": arguments,
        }
        return {"history": [step], "steps": self._state["steps"] + 1}

    def _goal_of(
        self, rest: list[PlanStep], after: str | None = None, serving: Goal | None = None
    ) -> Goal | None:
        goal = serving or self._goal
        if rest:
            return {**goal, "plan": list(map(str, rest)), "previous_tool": after}
        return new_goal(goal["then"], after) if "then" in goal else None


def _again(proposal: Proposal, beside: ToolCall) -> ToolCall:
    """The call that drafts an untouched part of a batch anew."""
    tool, arguments = proposal["tool"], proposal["arguments"]
    return {**beside, "tool": tool, "arguments": arguments, "planned": tool, "is_copied": False}
