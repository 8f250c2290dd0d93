"""The frame around every page. Streamlit runs this script again after every click.

Turns begin only in widget callbacks or from speech, and run in threads of their own, so a rerun
never repeats one.
"""

from pathlib import Path

import streamlit as st

from aura.errors import DRIVER_ERRORS, storage_failure
from ui.app.backend import shared_backend
from ui.app.inspector import show_inspector
from ui.app.notices import show_notices
from ui.app.scripts.mounting import mount_script
from ui.app.settings.page import show_settings
from ui.app.setup.page import show_setup
from ui.app.sidebar import show_sidebar
from ui.app.tab import current_tab
from ui.app.talk import show_talk
from ui.app.voice.bar import show_voice_bar
from ui.app.widgets import literal

_HERE = Path(__file__).parent


def show_page() -> None:
    tab = current_tab(shared_backend())
    traces = st.Page(
        lambda: show_inspector(tab),
        title="Traces",
        icon=":material/account_tree:",
        url_path="traces",
    )
    talk = st.Page(
        lambda: show_talk(tab, traces), title="Talk", icon=":material/forum:", default=True
    )
    settings = st.Page(
        lambda: show_settings(tab), title="Settings", icon=":material/tune:", url_path="settings"
    )
    setup = st.Page(lambda: show_setup(tab), title="Set-up", url_path="setup", visibility="hidden")
    chosen = st.navigation([talk, traces, settings, setup], position="top")
    st.session_state.pages = {"talk": talk, "settings": settings, "setup": setup}

    if tab.wants_to_talk and chosen is not talk:
        st.switch_page(talk, query_params=tab.address())
    with st.sidebar:
        show_sidebar(tab, leads_to_talk=chosen not in (talk, traces))
    with st.bottom:
        with st.container(key="notices"):
            show_notices(tab)
        show_voice_bar(tab.session_key, tab.backend.is_loading)
    tab.session.has_screen = chosen is talk
    chosen.run()


st.set_page_config(page_title="AURA", page_icon=_HERE / "icon.svg", layout="wide")
st.logo(_HERE / "logo.svg", icon_image=_HERE / "icon.svg", size="large")
st.html(_HERE / "style.css")
st.html(_HERE / "results/displays.css")
for script in ("history", "presses", "keyboard", "drawer"):
    mount_script(script)

try:
    show_page()
except DRIVER_ERRORS as error:
    failure = storage_failure(shared_backend().own.assistant.settings.home, error)
    st.error(literal(str(failure)), icon=":material/error:")
    st.button("Try again")
