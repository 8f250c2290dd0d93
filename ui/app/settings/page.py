"""The settings page's tabs."""

from zoneinfo import available_timezones

import streamlit as st

from aura.settings.schema import DEFAULT_LLM
from ui.app.settings.files import show_files
from ui.app.settings.form import settings_form
from ui.app.settings.google import show_google
from ui.app.settings.outbox import show_outbox
from ui.app.tab import Tab

_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_US-amy-medium", "en_GB-alba-medium")
_RECOGNISERS = ("openai/whisper-base", "openai/whisper-small")
_UNITS = ("auto", "metric", "imperial")
_VOICE_SAMPLE = "Hello. This is how I sound."


def show_settings(tab: Tab) -> None:
    st.title("Settings", anchor=False)
    if tab.is_sample:
        st.caption("These settings, accounts and files are your own, not the sample's.")
    sections = {
        "General": _show_general,
        "Engines": _show_engines,
        "Accounts": _show_accounts,
        "Mail": _show_mail,
        "Files": show_files,
    }
    panes = st.tabs(list(sections), key="section", on_change="rerun")
    for pane, show in zip(panes, sections.values(), strict=True):
        if pane.open:
            with pane:
                show(tab)


def _show_general(tab: Tab) -> None:
    with settings_form(tab.backend, "general") as form:
        form.choice("timezone", "Time zone", sorted(available_timezones()))
        form.text("home_location", "Home town", "Lisbon", "For the weather, and searches near you.")
        form.choice(
            "units", "Weather units", _UNITS, "`auto` goes by your home town, or your time zone."
        )
        form.choice("tts_voice", "Voice", _VOICES, "Any Piper voice's name. It is downloaded once.")
        form.switch(
            "keep_audio", "Keep my recordings", "So that a trace can replay what was heard."
        )
    st.button(
        "Hear the voice",
        icon=":material/play_arrow:",
        type="tertiary",
        disabled=tab.backend.is_loading,
        on_click=tab.session.announce,
        args=(_VOICE_SAMPLE,),
    )


def _show_engines(tab: Tab) -> None:
    with settings_form(tab.backend, "engines") as form:
        form.text(
            "llm_model",
            "Language model",
            DEFAULT_LLM,
            "A GGUF file, `hf:OWNER/REPOSITORY/FILE.gguf`, or a model's name on the server below.",
        )
        form.text(
            "llm_base_url",
            "Model server",
            "None: the model runs inside AURA",
            "Any OpenAI-compatible URL, such as `http://127.0.0.1:11434/v1` for Ollama.",
        )
        form.key("llm_api_key", "Model server's key")
        form.choice(
            "asr_model", "Speech recognition", _RECOGNISERS, "Base is quicker, and mishears more."
        )
        form.switch("dst", "Track the dialog state", "It runs after each reply has been spoken.")
        st.caption("Saving a change here loads the models again.")


def _show_accounts(tab: Tab) -> None:
    st.caption("With no account, AURA uses its own calendar, address book and mailbox.")
    show_google(tab.backend)
    with settings_form(tab.backend, "accounts") as form:
        form.account("caldav_url", "Calendar (CalDAV)", "https://dav.example.com")
        form.account("carddav_url", "Contacts (CardDAV)", "https://dav.example.com")
        form.account("imap_url", "Reading mail (IMAP)", "imaps://imap.example.com")
        form.account("smtp_url", "Sending mail (SMTP)", "smtps://smtp.example.com")
        form.account("searxng_url", "Web search (SearXNG)", "https://search.example.com")
        form.key("tavily_api_key", "Tavily key, for web search beyond Wikipedia")
        form.switch("wikipedia", "Search Wikipedia", "It needs no key.")
        form.switch("weather", "Weather from Open-Meteo", "It needs no key. It is sent the town.")
        form.text("weather_url", "Weather server", "None: Open-Meteo's own", "If you host one.")
        form.key("notify_url", "Ring my phone too (an Apprise URL, such as ntfys://ntfy.sh/TOPIC)")
        form.text("documents", "Also search my text files in", "~/Notes", "A file or a folder.")


def _show_mail(tab: Tab) -> None:
    with settings_form(tab.backend, "mail") as form:
        form.lines(
            "mail_allow",
            "Allow-list: mail and invitations go only to these",
            "maya@example.com\n*@example.org\ncontacts",
            "One a line: an address, `*@domain`, or `contacts` for your whole address book.",
        )
        form.text("mail_from", "Send as", "Your Name <you@example.com>")
    show_outbox(tab)
