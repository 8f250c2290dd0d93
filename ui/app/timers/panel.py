"""The timers that are running and the alarms that are set."""

from pathlib import Path

import streamlit as st

from aura.ringing.board import Countdown
from ui.app.tab import Tab
from ui.app.widgets import literal


def show_timers(tab: Tab) -> None:
    view = tab.assistant.board.view()
    # What a run leaves out stays on screen until it ends, except in a placeholder.
    place = st.empty()
    if not view.countdowns:
        return
    with place.card("Timers and alarms", icon=":material/timer:", height="content"):
        for countdown in view.countdowns:
            _show_one(tab, countdown)
        if view.more_countdowns:
            st.caption(f"And {view.more_countdowns:,} more.")


def _show_one(tab: Tab, countdown: Countdown) -> None:
    key = f"timer-{countdown.id}"
    with st.container(
        horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall", key=key
    ):
        with st.container(gap=None):
            st.markdown(literal(countdown.label))
            if countdown.schedule:
                st.caption(literal(countdown.schedule))
        if not countdown.schedule:
            # The browser's clock may differ from the server's, so it is told what is left.
            left = (countdown.due - tab.assistant.settings.clock()).total_seconds()
            script = Path(__file__).with_name("countdown.js").read_text(encoding="utf-8")
            mount = st.components.v2.component("countdown", html="<time></time>", js=script)
            mount(key=f"left-{countdown.id}", data={"secondsLeft": left}, width="content")
        st.button(
            literal(f"Cancel {countdown.label}"),
            key=f"cancel-{key}",
            icon=":material/close:",
            type="tertiary",
            on_click=tab.assistant.board.cancel,
            args=(countdown.id,),
        )
