"""A draft's items and their fields, to read or to change."""

from contextlib import nullcontext
from datetime import date, time
from itertools import groupby

import streamlit as st

from aura.drafts import DraftCard, Field, FieldValue, Item
from aura.wording import shortened
from ui.app.drafts.progress import CardProgress
from ui.app.widgets import literal, readable, show_pairs

MAX_LABEL_LENGTH = 70
_SIDE_BY_SIDE = ("day", "time", "length", "switch")


def show_items(card: DraftCard, progress: CardProgress) -> None:
    is_batch = len(card.items) > 1
    names_tools = len({each.tool for each in card.items}) > 1
    for position, item in enumerate(card.items):
        if is_batch:
            _show_tick(item, position, names_tools, progress)
        if item.warning:
            st.warning(literal(item.warning), icon=":material/schedule:")
        if not (item.is_editable if is_batch else item.fields):
            continue
        with (
            st.container(key=f"draft-item-{position}", gap="xsmall") if is_batch else nullcontext()
        ):
            if progress.is_editing and item.is_editable:
                _show_inputs(item, position, progress)
            else:
                show_pairs([(each.label, each.text) for each in item.fields if each.text])


def read_widgets(card: DraftCard, progress: CardProgress) -> None:
    """Take what the ticks and inputs hold into `progress`."""
    held = st.session_state
    positions = range(len(card.items))
    progress.left_out = {
        each
        for each in positions
        if not held.get(progress.key(each), each not in progress.left_out)
    }
    for position, item in enumerate(card.items):
        for each in item.fields:
            if (key := progress.key(position, each.name)) in held:
                progress.values.setdefault(position, {})[each.name] = _as_value(held[key])


def _show_tick(item: Item, position: int, names_tool: bool, progress: CardProgress) -> None:
    name = shortened(item.name, MAX_LABEL_LENGTH) if item.is_editable else item.name
    label = f"{readable(item.tool)}: {name}" if names_tool else name
    st.checkbox(literal(label), position not in progress.left_out, key=progress.key(position))


def _show_inputs(item: Item, position: int, progress: CardProgress) -> None:
    typed = progress.values.get(position, {})
    inputs = (each for each in item.fields if each.kind != "fixed")
    for is_row, fields in groupby(inputs, lambda each: each.kind in _SIDE_BY_SIDE):
        with st.container(horizontal=is_row, vertical_alignment="bottom", gap="xsmall"):
            for each in fields:
                _show_input(
                    each, typed.get(each.name, each.value), progress.key(position, each.name)
                )
    if facts := [
        (each.label, each.text) for each in item.fields if each.kind == "fixed" and each.text
    ]:
        show_pairs(facts)


def _show_input(field: Field, value: FieldValue, key: str) -> None:
    label, text = literal(field.label), str(value)
    match field.kind:
        case "switch":
            st.checkbox(label, bool(value), key=key)
        case "day":
            st.date_input(label, text or None, key=key, format="YYYY-MM-DD", width=140)
        case "time":
            st.time_input(label, text or None, key=key, format="12h", width=110)
        case "length":
            st.text_input(label, text, key=key, width=140)
        case "choice":
            st.selectbox(label, field.choices, field.choices.index(text), key=key)
        case "text":
            st.text_area(label, text, key=key, height="content")
        case "people":
            st.text_input(label, text, key=key, placeholder="Separate several with commas")
        case _:
            st.text_input(label, text, key=key)


def _as_value(held: str | bool | date | time | None) -> FieldValue:
    if isinstance(held, time):
        return f"{held:%H:%M}"
    if isinstance(held, date):
        return held.isoformat()
    return "" if held is None else held
