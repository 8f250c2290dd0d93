"""The offer on the start page. It stays until the set-up is finished or skipped."""

import streamlit as st

from aura import AuraError
from ui.app.tab import Tab


def show_setup_offer(tab: Tab) -> None:
    if tab.is_sample or not tab.assistant.settings.offer_setup:
        return
    with st.container(border=True, horizontal=True, vertical_alignment="center", key="setup-offer"):
        st.markdown("New here? Tell me your name, town and accounts.", width="stretch")
        if st.button("Set up AURA", type="primary"):
            st.switch_page(st.session_state.pages["setup"])
        st.button("Skip", type="tertiary", on_click=stop_offering, args=(tab,))


def stop_offering(tab: Tab) -> None:
    try:
        if tab.backend.own.assistant.settings.offer_setup:
            tab.backend.change_settings({"offer_setup": False})
    except AuraError as error:
        tab.session.report(error)
