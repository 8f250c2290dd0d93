"""Turn a plan's values into a call's arguments."""

from typing import Any

from backends.errors import ToolError
from english.question import Question
from english.words import as_sentence
from graph.reasoners.planner import plan
from graph.reasoners.planner.copying import as_dictated
from graph.reasoners.planner.general import GeneralModel
from graph.reasoners.planner.plan import PlanStep, instruction_in
from graph.reasoners.planner.recap import as_planned
from graph.state import State
from graph.tools.protocol import Tool
from graph.tools.schema import schema_of


class Values:
    def __init__(self, state: State, request: str, general: GeneralModel) -> None:
        self._state = state
        self._request = request
        self._general = general

    def arguments_for(self, tool: Tool, step: PlanStep, earlier: dict[str, Any]) -> dict[str, Any]:
        """`earlier` has those of the draft that it corrects. It may raise `ToolError`."""
        # Given nothing for what it needs, a tool asks for it.
        arguments = dict.fromkeys(schema_of(tool).get("required", ()), "") | earlier
        for name, planned in step.arguments.items():
            if name != tool.prose:
                value, is_added = (
                    self._value(name, planned),
                    name in tool.times and earlier.get(name),
                )
                arguments[name] = f"{earlier[name]}; {value}" if is_added else value
        if tool.prose in step.arguments:
            draft = earlier.get(tool.prose, "")
            arguments[tool.prose] = self._prose(tool, step.arguments[tool.prose], arguments, draft)
        return arguments

    def _value(self, name: str, value: str) -> str:
        if value == plan.THAT:
            return self._last_said()
        if not (instruction := instruction_in(value)):
            return value
        if (taken := self._general.take(instruction, name)) is None:
            raise ToolError(f"I couldn't find {instruction}.")
        return taken

    def _prose(self, tool: Tool, value: str, arguments: dict[str, Any], draft: str) -> str:
        if value == plan.THAT:
            return self._last_said()
        instruction = instruction_in(value)
        if not instruction and (dictated := as_dictated(value, self._request)):
            return as_sentence(dictated)
        try:
            return self._general.write(instruction or value, tool, arguments, draft)
        except (Question, ToolError):
            return ""  # The tool asks or fails in its turn, and keeps its draft open for an answer.

    def _last_said(self) -> str:
        """The latest result or answer, which a question, a read-back or a refusal is not."""
        for entry in reversed(self._state["history"]):
            if entry["kind"] == "observation":
                if entry["status"] == "done" and "is_repetition" not in entry:
                    return str(entry.get("fallback") or entry["text"])
            elif entry["kind"] == "step" and as_planned(entry).name in (plan.ANSWER, plan.CHAT):
                return str(entry["arguments"].get("text", ""))
        return ""
