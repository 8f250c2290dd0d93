"""What the cards for lists and for notes have in common. `card` names one of them."""

import hashlib
import math
from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from aura import ToolError
from aura.wording import shortened
from ui.app.widgets import literal

_MAX_LABEL_LENGTH = 60


def attempt(card: str, change: Callable[[], object]) -> None:
    """For a callback. A refusal is shown in the card, and what was typed stays where it is."""
    try:
        change()
    except ToolError as error:
        st.session_state[f"{card}-problem"] = str(error)
    else:
        _edit(card, None)


def if_changed(key: str, shown: object, act: Callable[[Any], None]) -> Callable[[], None]:
    """A widget's callback, which gets the new value.

    Streamlit also calls it when the browser repeats the value of a widget that has just gone.
    """

    def callback() -> None:
        if (value := st.session_state.get(key, shown)) != shown:
            act(value)

    return callback


def show_problem(card: str) -> None:
    # Always there, or the fields after it would be built anew and lose the keyboard's focus.
    place = st.empty()
    if problem := st.session_state.get(f"{card}-problem"):
        place.warning(literal(problem))


def forget_problem(card: str) -> None:
    """Only the user's next step does, since the page may be run again at any moment."""
    st.session_state.pop(f"{card}-problem", None)


def is_edited(card: str, row: str) -> bool:
    return bool(st.session_state.get(f"{card}-edited") == row)


def show_edit_button(card: str, row: str, text: str) -> None:
    st.button(
        f"Edit {literal(shortened(text, _MAX_LABEL_LENGTH))}",
        key=key_of("icon-edit", row),
        icon=":material/edit:",
        type="tertiary",
        size="small",
        on_click=_edit,
        args=(card, row),
    )


def show_editing_buttons(card: str, save: Callable[[], None], delete: Callable[[], None]) -> None:
    """For the end of a row's form."""
    with st.container(horizontal=True, gap="xsmall"):
        button = st.form_submit_button
        button("Save", type="primary", size="small", on_click=attempt, args=(card, save))
        button("Cancel", size="small", on_click=_edit, args=(card, None))
        button("Delete", size="small", on_click=attempt, args=(card, delete))


def show_adding(card: str, thing: str, max_length: int, add: Callable[[str], None]) -> None:
    key = f"new-{thing}"

    def add_what_was_typed() -> None:
        add(st.session_state[key])
        st.session_state[key] = ""

    with st.form(f"add-{thing}", border=False), one_line():
        label = f"New {thing}"
        st.text_input(
            label, key=key, placeholder=label, max_chars=max_length, label_visibility="collapsed"
        )
        st.form_submit_button(
            f"Add {thing}",
            key=f"icon-add-{thing}",
            icon=":material/add:",
            type="tertiary",
            on_click=attempt,
            args=(card, add_what_was_typed),
        )


def one_line() -> DeltaGenerator:
    return st.container(horizontal=True, wrap=False, gap="xsmall", vertical_alignment="center")


def key_of(widget: str, *values: object) -> str:
    """A widget keeps its value while its key stays, so the key follows what is stored."""
    return f"{widget}-{hashlib.sha256(repr(values).encode()).hexdigest()[:16]}"


def turn_to(card: str, page: int) -> None:
    """Pages count from 0."""
    st.session_state[f"{card}-page"] = page


def rows_skipped(card: str, total: int, page_size: int) -> int:
    """Those before the present page. Only one page is ever drawn, so a long list stays quick."""
    page = min(int(st.session_state.get(f"{card}-page", 0)), max(total - 1, 0) // page_size)
    turn_to(card, page)
    return page * page_size


def show_pages(card: str, total: int, page_size: int) -> None:
    place = st.empty()
    if total > page_size:
        page = st.session_state[f"{card}-page"]
        key = key_of("pages", card, page)
        place.pagination(
            math.ceil(total / page_size),
            default=page + 1,
            max_visible_pages=5,
            key=key,
            on_change=if_changed(key, page + 1, lambda number: turn_to(card, number - 1)),
        )


def _edit(card: str, row: str | None) -> None:
    st.session_state[f"{card}-edited"] = row
    forget_problem(card)
