"""The tool that reads lists."""

import re
from typing import Annotated

from backends.lists.items import Item
from backends.lists.store import ListSize
from backends.searching import Found
from backends.stores import Stores
from english.dates.period import Period
from english.dates.values import HORIZON, period_in
from english.dates.wording import say_days
from english.words import capitalised
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.lists.dues import without_lead_in
from graph.tools.lists.finding import Finder
from graph.tools.lists.wording import (
    MAX_SAID,
    item_record,
    say_count,
    say_dated,
    say_list,
    say_some,
)
from graph.tools.protocol import ReadTool, Records, Result

MAX_RECORDS = 100
MAX_TICKED = 10
MAX_LISTS = 8
MAX_OF_EACH_LIST = 8

_OVERDUE = re.compile(r"(?i)over ?due|late|past due")
_ANY_DAY = re.compile(r"(?i)|any(?: ?time)?|all|soon|next|upcoming")
_DEADLINE = re.compile(r"(?i)(?:due )?(?:by|until) ")


class ListRead(ReadTool):
    """Read a shopping, to-do or other list, or what is due. With no arguments, every list."""

    name = "list_read"

    def __init__(self, stores: Stores) -> None:
        self._lists = stores.lists

    def run(
        self,
        situation: Situation,
        list_name: str = "",
        due: Annotated[str, about('A day, a period or "overdue"')] = "",
    ) -> Result:
        finder = Finder(self._lists, situation)
        if name := finder.list_meant(list_name):
            situation.handles.name(Kind.LIST, name)
        if due.strip():
            return self._due(name, due.strip(), situation)
        if name or len(finder.names) == 1:
            return self._one(name or finder.names[0], situation)
        return self._every(self._lists.sizes(), situation)

    def _one(self, name: str, situation: Situation) -> Result:
        situation.handles.name(Kind.LIST, name)
        found = self._lists.items(name, False, MAX_RECORDS)
        records = {"list": name} | _records(found, situation)
        if ticked := self._lists.items(name, True, 0).total:
            latest = self._lists.items(name, True, MAX_TICKED, max(ticked - MAX_TICKED, 0))
            # They get no handles, so that "the last one" is the last that was read out.
            records["ticked"] = {"total": ticked, "latest": [each.text for each in latest.first]}
        return Result(
            _say_open(name, found, bool(ticked), situation),
            records=records,
            is_empty=not found.total,
        )

    def _every(self, sizes: list[ListSize], situation: Situation) -> Result:
        if not sizes:
            return Result("You have no lists yet.", records={"lists": []}, is_empty=True)
        sizes = sorted(sizes, key=lambda each: not each.open)
        sentences, lists = [], []
        for size in sizes[:MAX_LISTS]:
            situation.handles.name(Kind.LIST, size.name)
            found = self._lists.items(size.name, False, MAX_OF_EACH_LIST)
            sentences.append(_say_open(size.name, found, bool(size.done), situation))
            lists.append({"list": size.name} | _records(found, situation))
        records: Records = {"lists": lists}
        if others := [each.name for each in sizes[MAX_LISTS:]]:
            sentences.append(f"Your other lists are {say_some(others)}.")
            records["other_lists"] = say_some(others)
        return Result(" ".join(sentences), records=records, is_empty=not sizes[0].open)

    def _due(self, name: str, due: str, situation: Situation) -> Result:
        now, where = situation.now, f" on {say_list(name)}" if name else ""
        late = self._lists.overdue(now, MAX_RECORDS, name)
        if _OVERDUE.fullmatch(due):
            text = _say_due(f"overdue{where}", late, situation)
            return Result(text, records=_records(late, situation), is_empty=not late.total)
        if _ANY_DAY.fullmatch(words := without_lead_in(due)):
            period, when = Period(now, now + HORIZON), "in the next year"
        else:
            period = period_in(words, now, "due")
            if _DEADLINE.match(due) and now < period.start:
                period = Period(now, period.end)
            when = say_days(period, now)
        found = self._lists.due(period, MAX_RECORDS, name)
        text, records = _say_due(f"due {when}{where}", found, situation), _records(found, situation)
        # What is late still wants doing today.
        if period.start <= now < period.end:
            late = self._lists.overdue(period.start, MAX_SAID, name)
            if late.total:
                text += f" {_say_due('overdue', late, situation)}"
                records["overdue"] = _records(late, situation)
        return Result(text, records=records, is_empty=not found.total)


def _records(found: Found[Item], situation: Situation) -> Records:
    records = {"total": found.total, "items": [item_record(x, situation) for x in found.first]}
    if found.total > len(found.first):
        records["cut_short"] = f"Only the first {len(found.first)} are shown."
    return records


def _say_open(name: str, found: Found[Item], has_ticked: bool, situation: Situation) -> str:
    whose = capitalised(say_list(name))
    if not found.total:
        return (
            f"Everything on {say_list(name)} is ticked off." if has_ticked else f"{whose} is empty."
        )
    return f"{whose} has {say_count(found.total)}: {_say_all(found, situation)}."


def _say_due(state: str, found: Found[Item], situation: Situation) -> str:
    if not found.total:
        return f"Nothing is {state}."
    verb = "is" if found.total == 1 else "are"
    return f"{say_count(found.total)} {verb} {state}: {_say_all(found, situation)}."


def _say_all(found: Found[Item], situation: Situation) -> str:
    return say_some([say_dated(each, situation.now) for each in found.first], found.total)
