"""The pages and documents behind a reply."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

import streamlit as st

from aura import Source
from aura.wording import shortened
from ui.app.widgets import literal

MAX_TITLE_LENGTH = 40


def show_sources(sources: Sequence[Source]) -> None:
    """Only a web address becomes a link, and its site is named, since its title may mislead."""
    if not sources:
        return
    row = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    for url, title in {each["url"]: each["title"] for each in sources}.items():
        with suppress(ValueError):  # A search engine or a plug-in has given no address at all.
            address = urlsplit(url)
            if address.scheme in ("http", "https") and address.hostname:
                label = _label(title, address.hostname)
                row.link_button(label, address.geturl(), icon=":material/link:", size="medium")
            elif address.scheme == "file":  # A browser lets no page open one.
                label = _label(title, PurePosixPath(unquote(address.path)).name)
                row.caption(f":material/description: {label}", width="content")


def _label(title: str, origin: str) -> str:
    parts = dict.fromkeys([shortened(title, MAX_TITLE_LENGTH), origin])
    return literal(" · ".join(filter(None, parts)))
