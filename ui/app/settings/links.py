"""Show a problem on any page, with links to the fields that put it right."""

from collections.abc import Callable, Container, Iterable

import streamlit as st

from aura.accounts.allowing import refused_in
from ui.app.settings.fields import FIELDS, fields_in, in_field_words
from ui.app.widgets import literal


def show_problem(message: str, alert: Callable[..., object] = st.error) -> None:
    with st.container(gap="xsmall"):
        alert(literal(in_field_words(message)), icon=":material/warning:")
        show_links([message], failures=[message])


def show_links(
    messages: Iterable[str], failures: Iterable[str] = (), in_view: Container[str] = ()
) -> None:
    """Only `failures`, which are AURA's own words, can lead to an offer to allow a recipient."""
    tab = st.session_state.tab
    # The sample has an allow-list of its own, which Settings does not change.
    refused = [] if tab.is_sample else [each for text in failures for each in refused_in(text)]
    links = {f"Add {each} to the allow-list": {"allow": each} for each in refused}
    for name in (name for message in messages for name in fields_in(message)):
        if name not in in_view and (name != "mail_allow" or not (refused or tab.is_sample)):
            links[f"Settings: {FIELDS[name].label}"] = {"field": name}
    if links:
        row = st.container(horizontal=True, gap="xsmall")
        for label, target in links.items():
            row.page_link(
                st.session_state.pages["settings"],
                label=literal(label),
                icon=":material/tune:",
                query_params=tab.address(**target, visit=str(st.session_state.get("visit", 0))),
            )


def renew_links() -> None:
    """Links drawn from now on differ from any that was followed, so that they can be again."""
    st.session_state.visit = st.session_state.get("visit", 0) + 1
