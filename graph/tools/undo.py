"""The tool that takes back whatever AURA changed last."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from backends.errors import ToolError
from graph.tools.calendar.undoing import CalendarUndo
from graph.tools.calendar.writing import CalendarWrite
from graph.tools.context import PastWrite, Situation
from graph.tools.protocol import Draft, PrivateWrite, ReadTool, Result, Tool, WriteTool


class Undo(WriteTool):
    """Take back the latest change of any kind. To take back two, call it twice in one step."""

    name = "undo"

    def __init__(self, tools: Mapping[str, Tool]) -> None:
        self._tools = tools

    def draft(self, situation: Situation) -> Draft:
        latest = next(self._in_force(situation.writes), None)
        if latest is None:
            if situation.writes:
                raise ToolError("There is nothing to undo.")
            # The calendar's changes are remembered beyond their conversation.
            return self._for_calendar(situation, None)
        if latest.status == "unknown":
            raise ToolError("I can't undo the last change, since I don't know if it went through.")
        tool = self._tools.get(latest.tool)
        if isinstance(tool, CalendarWrite):
            return self._for_calendar(situation, latest.key)
        if isinstance(tool, ReadTool) and latest.undo and "refusal" in latest.undo:
            raise ToolError(latest.undo["refusal"])
        if not isinstance(tool, PrivateWrite) or latest.undo is None:
            raise ToolError(f"I can't undo this: {latest.receipt}")
        return Draft(
            f"The last change was: {latest.receipt} Shall I undo it?",
            {"key": latest.key, "tool": latest.tool, "record": latest.undo},
            summary=f"Undo this: {latest.receipt}",
        )

    def is_private(self, draft: Draft) -> bool:
        return "record" in draft.plan

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        tool = self._tools.get(plan["tool"])
        if isinstance(tool, CalendarUndo):
            result = tool.commit(situation, plan["plan"])
        elif isinstance(tool, PrivateWrite):
            result = tool.undo(situation, plan["record"])
        else:
            raise ToolError(f"I no longer have the tool {plan['tool']}, so nothing was done.")
        return replace(result, undo={"key": plan["key"]})

    def _for_calendar(self, situation: Situation, key: str | None) -> Draft:
        tool = self._tools[CalendarUndo.name]
        assert isinstance(tool, CalendarUndo)
        if not tool.has_a_change():
            raise ToolError("There is nothing to undo.")
        draft = tool.draft(situation)
        return replace(draft, plan={"key": key, "tool": tool.name, "plan": draft.plan})

    def _in_force(self, writes: Sequence[PastWrite]) -> Iterator[PastWrite]:
        """Those that were made and not taken back, latest first."""
        undone, calendar_undos = set(), 0
        for write in reversed(writes):
            if write.status in ("failed", "skipped") or write.key in undone:
                continue
            if write.tool == self.name and write.undo:
                undone.add(write.undo["key"])
            elif write.tool == CalendarUndo.name and write.status == "done":
                calendar_undos += 1
            elif calendar_undos and isinstance(self._tools.get(write.tool), CalendarWrite):
                calendar_undos -= 1
            else:
                yield write
