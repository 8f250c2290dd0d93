"""Show text from users, mail, the web or the model as text, and never as Markdown."""

import re
from collections.abc import Mapping
from html import escape

import streamlit as st


def literal(text: str) -> str:
    """For labels and alerts, which render Markdown: an image in one would load without a click."""
    # A screen reader gets a label with its backslashes, so the harmless ", " and ": " have none.
    return re.sub(r"(?![,:] )([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))


def readable(name: str) -> str:
    """A tool's or slot's name, such as `calendar_add`, as words."""
    return name.replace("_", " ").capitalize()


def show_pairs(pairs: Mapping[str, object] | list[tuple[str, str]]) -> None:
    """Labels in one column and their values in the next."""
    rows = pairs.items() if isinstance(pairs, Mapping) else pairs
    cells = (f"<dt>{escape(label)}</dt><dd>{escape(str(value))}</dd>" for label, value in rows)
    st.html(f"<dl class='pairs'>{''.join(cells)}</dl>")
