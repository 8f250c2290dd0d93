"""The tools that tick, change and remove the items on a list."""

from typing import Annotated, Any

from backends.lists.items import checked_item, revised
from backends.lists.names import SHOPPING, TO_DO
from english.question import Question
from english.words import listed
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.lists.dues import due_in
from graph.tools.lists.finding import Finder, Items
from graph.tools.lists.wording import say_count, say_due, say_items, say_list, say_place
from graph.tools.lists.writing import ListWrite, list_draft
from graph.tools.protocol import Draft

_WHICH = about("Ids, or words from each item")


class ListTick(ListWrite):
    """Tick list items off as done or bought."""

    name = "list_tick"

    def draft(
        self,
        situation: Situation,
        items: Annotated[Items, _WHICH] = "",
        list_name: str = "",
        untick: bool = False,
    ) -> Draft:
        finder = Finder(self._lists, situation)
        meant = finder.items(items, finder.list_meant(list_name), "items", is_done=untick)
        changed = [each for each in meant.items if each.is_done == untick]
        left = [each for each in meant.items if each.is_done != untick]
        state = "Not ticked" if untick else "Already ticked"
        return list_draft(
            ("Untick", "Unticked") if untick else ("Tick off", "Ticked off"),
            f"{say_items(changed)} on {say_place(changed)}" if changed else "",
            [(each, revised(each, situation.now, is_done=not untick)) for each in changed],
            remarks=(f" {state}: {say_items(left)}." if left else "") + meant.doubts,
            about=changed or left,
        )


class ListChange(ListWrite):
    """Change a list item's text or due date. With neither, move it to list_name."""

    name = "list_change"

    def draft(
        self,
        situation: Situation,
        item: Annotated[Items, about("An id, or words from the item")] = "",
        list_name: str = "",
        text: Annotated[str, about("Its new text")] = "",
        due: Annotated[str, about('A day, a time or "none"')] = "",
    ) -> Draft:
        finder = Finder(self._lists, situation)
        if not (text.strip() or due.strip()):
            return self._move(finder, item or "it", finder.list_to_add_to(list_name), situation)
        meant = finder.items(item or "it", finder.list_meant(list_name), "item", is_done=False)
        if text.strip() and len(meant.items) > 1:
            raise Question("Which one of them should have that text?", "item")
        changes, said, now = [], [], situation.now
        for old in meant.items:
            values: dict[str, Any] = {"text": checked_item(text)} if text.strip() else {}
            values |= {"due": due_in(due, now, old)} if due.strip() else {}
            if (new := revised(old, now, **values)) != old:
                changes.append((old, new))
                wording = [f"“{new.text}”"] if new.text != old.text else []
                date = [say_due(new, now) or "no due date"] if new.due != old.due else []
                said.append(
                    f"“{old.text}” on {say_list(old.list_name)} to {', '.join(wording + date)}"
                )
        remarks = "" if changes else f" Nothing to change for {say_items(meant.items)}."
        return list_draft(
            ("Change", "Changed"),
            listed(said),
            changes,
            remarks=remarks + meant.doubts,
            about=meant.items,
        )

    def _move(self, finder: Finder, item: str, name: str, situation: Situation) -> Draft:
        meant = finder.items(item, "", "item", is_done=False)
        moved = [each for each in meant.items if each.list_name != name]
        if not (name and moved):
            raise Question(f"What should I change {say_items(meant.items)} to?", "text")
        place = say_list(name) if finder.exists(name) else f"a new {name} list"
        return list_draft(
            ("Move", "Moved"),
            f"{say_items(moved)} from {say_place(moved)} to {place}",
            [(each, revised(each, situation.now, list_name=name)) for each in moved],
            remarks=meant.doubts,
            about=moved,
            list_name=name,
            made="" if name in finder.names else name,
        )


class ListRemove(ListWrite):
    """Take items off a list, or clear it. A list that is already empty is deleted."""

    name = "list_remove"

    def draft(
        self,
        situation: Situation,
        items: Annotated[Items, about('Ids, words from each item, or "ticked"')] = "",
        list_name: str = "",
        all: Annotated[bool, about("Clear the list")] = False,
    ) -> Draft:
        finder = Finder(self._lists, situation)
        name = finder.list_meant(list_name)
        if not items.strip():
            return self._whole(finder, name, all)
        meant = finder.items(items, name, "items", is_done=False, takes_all=all)
        return list_draft(
            ("Remove", "Removed"),
            f"{say_items(meant.items)} from {say_place(meant.items)}",
            [(each, None) for each in meant.items],
            remarks=meant.doubts,
            about=meant.items,
        )

    def _whole(self, finder: Finder, named: str, clears: bool) -> Draft:
        if not (clears or named):
            raise Question("What should I remove?", "items")
        name = finder.whole_list(named)
        if not self._lists.items(name, None, 0).total:
            if name in (SHOPPING, TO_DO):
                empty = f"There is nothing on {say_list(name)}."
                return list_draft(("", ""), "", [], remarks=empty, list_name=name)
            return list_draft(("Delete", "Deleted"), say_list(name), [], dropped=name)
        if not clears:
            raise Question(f"What should I take off {say_list(name)}, or everything?", "items")
        everything = finder.all_on(name, None)
        return list_draft(
            ("Clear", "Cleared"),
            f"{say_count(len(everything))} from {say_list(name)}",
            [(each, None) for each in everything],
            list_name=name,
        )
