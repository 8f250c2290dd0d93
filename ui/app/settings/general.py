"""Who the user is, and how AURA sounds."""

from zoneinfo import available_timezones

import streamlit as st

from aura.settings.typed import zone_named
from ui.app.settings.form import Form, settings_form
from ui.app.tab import Tab

_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_US-amy-medium", "en_GB-alba-medium")
_UNITS = ("auto", "metric", "imperial")
_VOICE_SAMPLE = "Hello. This is how I sound."


def show_general(tab: Tab) -> None:
    with settings_form(tab.backend, "general") as form:
        ask_about_the_user(form)
        form.choice("units", _UNITS, "`auto` goes by your home town, or your time zone.")
        if form.settings.tts_engine == "server":
            form.choice("tts_voice", (), "Type one that your voice server has.", typed=str.strip)
        else:
            hint = "Any Piper voice's name. It is downloaded once, as you save."
            form.choice("tts_voice", _VOICES, hint, typed=str.strip)
        form.switch("keep_audio", "So that a trace can replay what was heard.")
    with st.container(horizontal=True):
        st.button(
            "Hear the voice",
            icon=":material/play_arrow:",
            type="tertiary",
            disabled=tab.backend.is_loading,
            on_click=_say_sample,
            args=(tab,),
        )
        if st.button("Go through the set-up", icon=":material/checklist:", type="tertiary"):
            st.switch_page(st.session_state.pages["setup"], query_params=tab.address())


def ask_about_the_user(form: Form, suggested_zone: str | None = None) -> None:
    form.text("user_name", "Nia Okafor", "AURA signs your mail with it.")
    form.text("home_location", "Lisbon", "For the weather, and searches near you.")
    zones, hint = sorted(available_timezones()), "Choose one, or type a town's name."
    initial = suggested_zone if suggested_zone in zones else None
    form.choice("timezone", zones, hint, typed=zone_named, initial=initial)


def _say_sample(tab: Tab) -> None:
    tab.session.hush()
    tab.session.announce(_VOICE_SAMPLE)
