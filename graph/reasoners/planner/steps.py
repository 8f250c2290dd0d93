"""Take the next step of a plan: call a tool, choose a branch, or reply."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from langgraph.runtime import Runtime

from backends.errors import ToolError
from english.question import Question
from english.verdict import has_refusal
from english.words import as_sentence
from graph.context import Context
from graph.drafts import observations_of
from graph.events import ActionEvent
from graph.reasoners.planner import plan
from graph.reasoners.planner.copying import as_dictated
from graph.reasoners.planner.general import GeneralModel
from graph.reasoners.planner.plan import PlanStep, instruction_in, steps_in
from graph.reasoners.planner.plug_ins import PlugIns
from graph.reasoners.planner.recap import as_planned
from graph.state import Goal, Observation, Reply, State, Step, ToolCall, new_goal, reply
from graph.tools.generic import in_words
from graph.tools.protocol import ReadTool, Tool
from graph.tools.schema import schema_of
from graph.tools.toolbox import Chat

CANNOT = "I can't do that."
UNSURE = (
    "I'm not sure what you'd like me to do, so I've changed nothing. Could you say it another way?"
)
REST_UNDONE = "I haven't done the rest."


class Progress:
    def __init__(
        self, state: State, runtime: Runtime[Context], plug_ins: PlugIns, user_name: str | None
    ) -> None:
        assert state["goal"]
        self._state = state
        self._goal: Goal = state["goal"]
        self._runtime = runtime
        self._plug_ins = plug_ins
        self._tools = runtime.context.tools
        self._general = GeneralModel(state, runtime.context, self._goal["text"], user_name)

    def take(self, steps: list[PlanStep]) -> State:
        if stopped := self._stopped_by_last_outcome(steps):
            return stopped
        step, *rest = steps
        match step.name:
            case plan.ANSWER:
                return self._say(step, self._general.answer(), rest)
            case plan.CHAT:
                return self._say(step, self._general.chat(), rest)
            case plan.CANNOT:
                is_alone = not (rest or self._goal["previous_tool"])
                return self._say(step, CANNOT if is_alone else "Part of that I can't do.", rest)
            case plan.UNSURE:
                return self._say(PlanStep(plan.CHAT), UNSURE, [])
            case plan.DROP:
                return self._drop(rest)
            case plan.IF:
                return self._branch(step, rest)
            case plan.ELSE:
                return {"goal": self._goal_of([])}
            case name if name != plan.AMEND and name not in self._tools:
                return self._say(step, f"I can't do that: {in_words(name)} is turned off.", [])
        return self._amend(step, rest) if step.name == plan.AMEND else self._call(step, rest, {})

    def _stopped_by_last_outcome(self, steps: list[PlanStep]) -> State | None:
        """A later step may rest on an earlier one, or announce it."""
        last = self._last_outcome() if self._goal["previous_tool"] else None
        if last is None or last["status"] == "done":
            return None
        if last["status"] == "declined" and not plan.uses_results(steps[0]):
            return None
        turn = self._state["turn"]
        # Nobody has yet heard of a read that was made only for a later step.
        is_untold = self._state["history"][-1] is last
        if last["status"] == "incomplete":
            return {"unspoken": [reply(turn, last["text"])], "goal": None, "next_goal": None}
        has_more = any(step.name != plan.ANSWER for step in steps)
        text = " ".join([last["text"]] * is_untold + [REST_UNDONE] * has_more)
        return {"unspoken": [reply(turn, text)] if text else [], "goal": None, "next_goal": None}

    def _branch(self, condition: PlanStep, rest: list[PlanStep]) -> State:
        last, statement = self._last_outcome(), instruction_in(condition.test)
        if statement:
            holds = self._general.holds(statement)
        else:
            holds = last and last.get("is_empty", False) == (condition.test == plan.NOT_FOUND)
        then = list(takewhile(lambda step: step.name != plan.ELSE, rest))
        chosen = then if holds else rest[len(then) + 1 :]
        grounds = last["text"] if last else ""
        if holds is None:
            return self._say(condition, f"{grounds} I can't tell from that. {REST_UNDONE}", [])
        if not chosen:
            return self._say(condition, f"{grounds} So I've left things as they are.", [])
        return self._say(condition, grounds, chosen) if grounds else self.take(chosen)

    def _drop(self, rest: list[PlanStep]) -> State:
        draft, turn = self._state.get("draft"), self._state["turn"]
        dropped = observations_of(turn, draft, "declined", "The user dropped it.") if draft else []
        update = self._say(PlanStep(plan.DROP), "Okay, I've dropped it.", rest)
        return update | {"draft": None, "history": [*dropped, *update["history"]]}

    def _amend(self, change: PlanStep, rest: list[PlanStep]) -> State:
        """Make the open draft's calls again, and then go on with the plan that they came from."""
        draft = self._state.get("draft")
        if not draft or any(each["tool"] not in self._tools for each in draft["proposals"]):
            return self._say(PlanStep(plan.CHAT), UNSURE, [])
        proposal, *others = draft["proposals"]
        tool, earlier = self._tools[proposal["tool"]], proposal["arguments"]
        arguments = {
            name: f"{earlier[name]}; {value}" if name in tool.times and earlier.get(name) else value
            for name, value in change.arguments.items()
        }
        if others:
            # Only another reasoner makes a batch, and the planner cannot tell which part is meant.
            return self._say(PlanStep(plan.CHAT), "Please say no, and then ask for it anew.", [])
        waiting = draft["next_goal"]
        if waiting and "plan" in waiting:
            rest = [*steps_in("\n".join(waiting["plan"])), *rest]
        update = self._call(PlanStep(tool.name, arguments), rest, earlier, as_planned(proposal))
        if waiting and "calls" in update:
            # Its steps serve the words that they were planned for.
            going_on = {**waiting, "plan": list(map(str, rest))} if "plan" in waiting else waiting
            update["next_goal"] = going_on
            if not update["calls"][0]["is_spoken"]:
                update["goal"] = going_on
        return update

    def _call(
        self,
        step: PlanStep,
        rest: list[PlanStep],
        earlier: dict[str, Any],
        amended: PlanStep | None = None,
    ) -> State:
        """`earlier` has the arguments of the draft that this call corrects."""
        tool, request = self._tools[step.name], self._goal["text"]
        try:
            arguments = self._arguments(tool, step, earlier)
        except ToolError as error:
            return self._say(PlanStep(plan.CHAT), str(error), [])
        planned = replace(step, arguments=(amended or step).arguments | step.arguments)
        is_spoken = not (isinstance(tool, ReadTool) and self._is_used_later(rest))
        call: ToolCall = {
            "id": "",
            "tool": tool.name,
            "arguments": arguments,
            "request": request,
            "is_spoken": is_spoken,
            "is_copied": True,
            "corrects_draft": amended is not None,
            "declines_if_unchanged": has_refusal(request),
            "planned": str(planned),
        }
        next_goal = self._goal_of(rest, tool.name)
        update = self._record(planned, tool.name, arguments)
        goal = self._goal if is_spoken else next_goal
        return update | {"calls": [call], "goal": goal, "next_goal": next_goal}

    def _arguments(self, tool: Tool, step: PlanStep, earlier: dict[str, Any]) -> dict[str, Any]:
        if tool.name in self._runtime.context.plug_ins:
            request, context = self._goal["text"], self._runtime.context
            return self._plug_ins.arguments_for(tool, request, earlier, self._state, context)
        # Given nothing for what it needs, a tool asks for it.
        arguments = dict.fromkeys(schema_of(tool).get("required", ()), "") | earlier
        for name, value in step.arguments.items():
            if name != tool.prose:
                arguments[name] = self._value(name, value)
        if tool.prose in step.arguments:
            draft = earlier.get(tool.prose, "")
            arguments[tool.prose] = self._prose(tool, step.arguments[tool.prose], arguments, draft)
        return arguments

    def _value(self, name: str, value: str) -> str:
        if value == plan.THAT:
            return self._last_said()
        before, separator, latest = value.rpartition("; ")
        if not (instruction := instruction_in(latest)):
            return value
        if (taken := self._general.take(instruction, name)) is None:
            raise ToolError(f"I couldn't find {instruction}, so I've changed nothing.")
        return before + separator + taken

    def _prose(self, tool: Tool, value: str, arguments: dict[str, Any], draft: str) -> str:
        if value == plan.THAT:
            return self._last_said()
        instruction = instruction_in(value)
        if not instruction and (dictated := as_dictated(value, self._goal["text"])):
            return as_sentence(dictated)
        try:
            return self._general.write(instruction or value, tool, arguments, draft)
        except Question:
            return ""  # The tool asks in its turn, and keeps the draft open for the answer.

    def _is_used_later(self, rest: list[PlanStep]) -> bool:
        """Whether a later step needs a read's result. Further reads may come between."""
        for step in rest:
            if plan.uses_results(step):
                return True
            if not isinstance(self._tools.get(step.name), ReadTool):
                break
        return False

    def _last_outcome(self) -> Observation | None:
        history = reversed(self._state["history"])
        return next((entry for entry in history if entry["kind"] == "observation"), None)

    def _last_said(self) -> str:
        """The latest result or answer, which a question or a read-back is not."""
        for entry in reversed(self._state["history"]):
            if entry["kind"] == "observation" and entry["status"] == "done":
                return entry["text"]
            if entry["kind"] == "step" and entry["tool"] == Chat.name:
                return str(entry["arguments"].get("text", ""))
        return ""

    def _say(self, step: PlanStep, words: Reply | str, rest: list[PlanStep]) -> State:
        said = reply(self._state["turn"], words.strip()) if isinstance(words, str) else words
        update = self._record(step, Chat.name, {"text": said["text"]})
        return update | {"unspoken": [said], "goal": self._goal_of(rest), "next_goal": None}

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

    def _goal_of(self, rest: list[PlanStep], after: str | None = None) -> Goal | None:
        if rest:
            lines = list(map(str, rest))
            return {**self._goal, "plan": lines, "previous_tool": after, "findings": None}
        return new_goal(self._goal["then"]) if "then" in self._goal else None
