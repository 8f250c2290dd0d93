"""A card for each timer, alarm or reminder that has fired. The voice bar makes the sound."""

import streamlit as st

from aura.ringing.board import Notice
from ui.app.settings.fields import in_field_words
from ui.app.settings.links import show_links
from ui.app.tab import Tab
from ui.app.widgets import literal


def show_rings(tab: Tab) -> None:
    view = tab.workspace.board_for(tab.session)
    for notice in view.notices:
        _show_notice(tab, notice)
    if view.more_notices:
        with st.container(horizontal=True, vertical_alignment="center", key="notice-more"):
            st.caption(f"And {view.more_notices:,} more.", width="stretch")
            st.button("Clear all", type="tertiary", on_click=tab.assistant.board.dismiss_all)


def _show_notice(tab: Tab, notice: Notice) -> None:
    icon = "alarm" if notice.sounds else "history" if notice.is_missed else "notifications_active"
    key = f"notice-{'ringing-' * notice.sounds}{notice.key}"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=key):
        with st.container(gap=None):
            st.markdown(f":material/{icon}: {literal(notice.text)}")
            if notice.problem:
                st.caption(literal(in_field_words(notice.problem)))
                show_links([notice.problem])
        st.button(
            "Stop" if notice.sounds else "Dismiss",
            key=f"dismiss-{notice.key}",
            type="primary" if notice.sounds else "secondary",
            on_click=tab.assistant.board.dismiss,
            args=([notice.key],),
        )
