"""The tool that puts items on a list, or makes a list."""

from typing import Annotated

from backends.lists.items import Item, checked_item, new_item, revised
from backends.lists.names import TO_DO
from backends.lists.store import Change
from backends.searching import gist_of
from english.question import Question
from english.words import vocabulary
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.lists.dues import due_in
from graph.tools.lists.finding import Finder, Items, named_items
from graph.tools.lists.wording import say_count, say_due, say_items, say_list, say_some
from graph.tools.lists.writing import ListWrite, list_draft
from graph.tools.protocol import Draft

_PRONOUNS = vocabulary("it that this them those these")


class ListAdd(ListWrite):
    """Put items on a shopping, to-do or other list. With no items, make the list."""

    name = "list_add"

    def draft(
        self,
        situation: Situation,
        items: Annotated[Items, about('A JSON list, such as ["eggs", "oat milk"]')] = "",
        list_name: Annotated[str, about("By default the list last mentioned, or to-do")] = "",
        due: Annotated[str, about("A day or a time")] = "",
    ) -> Draft:
        finder, now = Finder(self._lists, situation), situation.now
        named = finder.list_to_add_to(list_name)
        name = named or finder.last_list() or TO_DO
        made = "" if name in finder.names else name
        texts = self._texts(items, name == TO_DO or bool(due), situation)
        if not texts:
            if not (named and made) or due:
                raise Question(f"What should I add to {say_list(name)}?", "items")
            return list_draft(("Make", "Made"), say_list(name), [], list_name=name, made=name)

        due, position = due_in(due, now), self._lists.next_position()
        changes: list[Change] = []
        there: list[Item] = []
        for text in texts:
            twin = self._twin(text, name, due)
            if twin is None:
                changes.append((None, new_item(name, text, due, position + len(changes), now)))
            elif twin.is_done or (due and not twin.due):
                changes.append((twin, revised(twin, now, is_done=False, due=due)))
            else:
                there.append(twin)
        added = [after for _, after in changes if after]
        place = say_list(name) if finder.exists(name) else f"a new {name} list"
        return list_draft(
            ("Add", "Added"),
            _what(added, place, situation) if added else "",
            changes,
            remarks=f" Already on {say_list(name)}: {say_items(there)}." if there else "",
            about=[*added, *there],
            list_name=name,
            made=made,
        )

    def _texts(self, items: str, are_tasks: bool, situation: Situation) -> list[str]:
        texts = named_items(items, "items", are_tasks)
        if len(texts) == 1 and texts[0].lower() in _PRONOUNS:
            ids = situation.handles.meant_by(Kind.ITEM, texts[0], "items")
            texts = [each.text for each in self._lists.with_ids(ids)]
        distinct: dict[str, str] = {}
        for text in map(checked_item, texts):
            distinct.setdefault(gist_of(text), text)
        return list(distinct.values())

    def _twin(self, text: str, list_name: str, due: str) -> Item | None:
        """The item that this would repeat. The rent that is due on another day is not one."""
        same = self._lists.saying(text, list_name)
        return next((x for x in same if x.is_done or not due or x.due in ("", due)), None)


def _what(added: list[Item], place: str, situation: Situation) -> str:
    """The count and the quotes tell how the words were split."""
    due = f", {say_due(added[0], situation.now)}" if added[0].due else ""
    if len(added) == 1:
        return f"“{added[0].text}” to {place}{due}"
    quoted = [f"“{each.text}”" for each in added]
    return f"{say_count(len(added))} to {place}{due}: {say_some(quoted)}"
