"""The page for talking: a welcome or the transcript, the overview beside it, and the input."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from aura.assistant import MAX_MESSAGE_LENGTH
from ui.app.overview import show_overview
from ui.app.scripts.mounting import mount_script
from ui.app.setup.offer import show_setup_offer
from ui.app.tab import Tab, switch_data
from ui.app.transcript import follow, show_transcript

_THINGS_TO_TRY = {
    "event": "What's in my calendar tomorrow?",
    "add_alarm": "Remind me to stretch in ten minutes",
    "calendar_add_on": "Add tennis on Sunday at six",
    "travel_explore": "Who was Ada Lovelace?",
}
_THINGS_TO_TRY_ON_THE_SAMPLE = {
    "event": "What's in my calendar tomorrow?",
    "edit_calendar": "Move the dentist to four",
    "mail": "Read my mail from Maya",
    "send": "Email Leo that I'll bring dessert",
}
_OVERVIEW_SWITCH = '<button type="button" aria-expanded="false">Agenda and lists</button>'


def show_talk(tab: Tab, traces: StreamlitPage) -> None:
    session = tab.session
    # Asked before the transcript is read, or a reply that came in between would be in neither.
    running = tab.turn_under_way()
    saved = tab.saved()
    latest_turn = f"{session.conversation} {id(session.turn)}"
    st.bottom.chat_input(
        "Type or record a request",
        key="message",
        max_chars=MAX_MESSAGE_LENGTH,
        accept_audio=True,
        on_submit=_submit,
        args=(tab,),
    )
    mount_script("overview_switch", latest_turn, _OVERVIEW_SWITCH)
    # What a run leaves out stays on screen until it ends, except in a placeholder.
    welcome = st.empty()
    if not (saved or running):
        with welcome.container(key="welcome"):
            _show_welcome(tab)
    with st.container(key="overview"):
        show_overview(tab, saved.dialog_state if saved else {})
    with st.container(key="transcript"):
        if saved or running:
            # Streamlit's own scrolling rebuilds the voice bar, which closes the microphone.
            mount_script("scrolling", latest_turn)
        if saved:
            show_transcript(tab, saved, running, traces)
        if running:
            follow(running, session.request if running is session.turn else "")
            st.rerun()


def _submit(tab: Tab) -> None:
    message = st.session_state.message
    if message.audio:
        tab.session.begin(audio=message.audio.getvalue())
    if message.text:
        tab.session.begin(message.text)


def _ask(tab: Tab, request: str) -> None:
    with tab.lock:
        if tab.session.conversation is None:  # Otherwise this is a second press.
            tab.session.begin(request)


def _show_welcome(tab: Tab) -> None:
    st.title("What can I do for you?", anchor=False)
    st.write(
        "Ask about your calendar, mail, contacts, lists or the web. "
        "I read back every change that others can see, and make it only if you agree."
    )
    show_setup_offer(tab)
    with st.grid(2, min_column_width=240, key="things-to-try"):
        things = _THINGS_TO_TRY_ON_THE_SAMPLE if tab.is_sample else _THINGS_TO_TRY
        for icon, request in things.items():
            st.button(
                request,
                icon=f":material/{icon}:",
                width="stretch",
                on_click=_ask,
                args=(tab, request),
            )
    if not tab.is_sample:
        st.button(
            "Try it on sample data",
            icon=":material/science:",
            type="tertiary",
            help="A made-up calendar, address book and inbox, kept apart from yours.",
            on_click=switch_data,
            args=(tab, True),
        )
