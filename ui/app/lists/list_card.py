"""One list at a time, whose items can be ticked, added, edited and deleted."""

import re
from functools import partial

import streamlit as st

from aura.lists import MAX_ITEM_LENGTH, MAX_NAME_LENGTH, Item, ListEditor, ListSize, say_due
from aura.wording import capitalised
from ui.app.lists import controls
from ui.app.lists.controls import attempt, if_changed, key_of
from ui.app.tab import Tab

PAGE_SIZE = 8

_CARD = "list"
# It covers the card, so it shows its own refusals.
_MENU = "list-menu"
# A screen reader gets a box's label as it is written, so it would say each escape.
_MARKUP = re.compile(r"[][!#$&*:<>\\_`|~]")


def show_lists(tab: Tab) -> None:
    _follow_conversation(tab)
    _show_card(tab)


def _follow_conversation(tab: Tab) -> None:
    """Turn to the list that was last spoken of, once, so that the user can still leave it."""
    conversation = tab.session.conversation
    latest = conversation and tab.assistant.conversations.latest_handles(conversation)
    if latest and st.session_state.get("list-followed") != (conversation, latest):
        st.session_state["list-followed"] = conversation, latest
        if place := tab.assistant.lists.place_meant(latest[1]):
            _open(*place)


@st.fragment
def _show_card(tab: Tab) -> None:
    lists = tab.assistant.lists
    sizes = {each.name: each for each in lists.sizes()}
    if st.session_state.get("list-name") not in sizes:
        _open(max(sizes.values(), key=lambda each: each.open > 0).name)
    name = st.session_state["list-name"]
    key = key_of("choice", name, *sizes)
    with st.card("Lists", icon=":material/checklist:", height="content", key="lists"):
        with controls.one_line():
            st.selectbox(
                "List",
                sizes,
                index=list(sizes).index(name),
                key=key,
                format_func=capitalised,
                label_visibility="collapsed",
                on_change=if_changed(key, name, _open),
            )
            with st.popover(
                "List options", icon=":material/more_horiz:", type="tertiary", key="icon-lists"
            ):
                _show_menu(lists, sizes[name])
        _show_items(tab, sizes[name])
        controls.show_problem(_CARD)
        controls.show_adding(
            _CARD, "item", MAX_ITEM_LENGTH, lambda text: _open(name, lists.add(name, text))
        )


def _show_items(tab: Tab, size: ListSize) -> None:
    lists, total = tab.assistant.lists, size.open + size.done
    items = lists.items(size.name, PAGE_SIZE, controls.rows_skipped(_CARD, total, PAGE_SIZE))
    with st.container(gap="xxsmall"):
        if not items:
            st.caption("This list is empty.")
        for item in items:
            if controls.is_edited(_CARD, item.id):
                _show_editor(lists, item)
            else:
                _show_item(tab, item)
    controls.show_pages(_CARD, total, PAGE_SIZE)


def _show_item(tab: Tab, item: Item) -> None:
    now, state = tab.assistant.settings.clock(), "done" if item.is_done else "open"
    key = key_of("tick", item)
    with st.container(horizontal=True, wrap=False, gap=None):
        # The text stands apart, since a label would make links and emoji of parts of it.
        st.checkbox(
            _MARKUP.sub(" ", item.text).strip() or "Item",
            item.is_done,
            key=key,
            label_visibility="collapsed",
            on_change=if_changed(key, item.is_done, partial(_tick, tab.assistant.lists, item)),
        )
        with st.container(gap=None, key=key_of(f"item-{state}", item.id)):
            st.text(item.text)
            if item.is_overdue(now):
                st.markdown(f":red[:small[Was {say_due(item, now)}]]")
            elif item.due:
                st.caption(capitalised(say_due(item, now)))
        controls.show_edit_button(_CARD, item.id, item.text)


def _show_editor(lists: ListEditor, item: Item) -> None:
    with st.form("edit-item"):
        st.text_input("Item", item.text, key=key_of("text", item), max_chars=MAX_ITEM_LENGTH)
        due = item.due.replace("T", " ")
        st.text_input("Due", due, key=key_of("due", item), placeholder="Friday at 5 pm")
        controls.show_editing_buttons(
            _CARD, partial(_change, lists, item), partial(lists.remove, item)
        )


def _show_menu(lists: ListEditor, size: ListSize) -> None:
    name = size.name
    controls.show_problem(_MENU)
    with st.form("make-list", border=False):
        st.text_input("Name of a new list", key="new-list", max_chars=MAX_NAME_LENGTH)
        st.form_submit_button("Make list", on_click=attempt, args=(_MENU, partial(_make, lists)))
    with st.expander("Rename this list", type="compact"), st.form("rename-list", border=False):
        st.text_input("New name", name, key=key_of("name", name), max_chars=MAX_NAME_LENGTH)
        st.form_submit_button(
            "Rename list", on_click=attempt, args=(_MENU, partial(_rename, lists, name))
        )
    # The keys follow the list, or a second press would delete the one that takes its place.
    with st.expander("Delete from this list", type="compact"):
        st.caption(f"It has {size.open:,} open and {size.done:,} ticked. This cannot be undone.")
        with st.container(horizontal=True, gap="xsmall"):
            st.button(
                "Delete ticked items",
                key=key_of("delete-ticked", name),
                disabled=not size.done,
                on_click=lists.delete,
                args=(name, True),
            )
            st.button(
                "Delete the whole list",
                key=key_of("erase-list", name),
                type="primary",
                on_click=lists.delete,
                args=(name,),
            )


def _open(name: str, index: int = 0) -> None:
    st.session_state["list-name"] = name
    controls.turn_to(_CARD, index // PAGE_SIZE)
    for place in (_CARD, _MENU):
        controls.forget_problem(place)


def _tick(lists: ListEditor, item: Item, is_done: bool) -> None:
    attempt(_CARD, partial(lists.tick, item, is_done))


def _change(lists: ListEditor, item: Item) -> None:
    lists.change(item, *(st.session_state[key_of(each, item)] for each in ("text", "due")))


def _make(lists: ListEditor) -> None:
    _open(lists.make(st.session_state["new-list"]))
    st.session_state["new-list"] = ""


def _rename(lists: ListEditor, name: str) -> None:
    _open(lists.rename(name, st.session_state[key_of("name", name)]))
