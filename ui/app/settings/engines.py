"""The models, their servers, and a check of everything."""

from functools import partial

import streamlit as st

from aura.doctor import run_checks
from aura.engines.local_servers import LocalServer, find_local_servers
from aura.settings.saving import overriding_variable
from aura.settings.schema import DEFAULT_LLM
from ui.app.backend import Backend
from ui.app.settings import jobs
from ui.app.settings.fields import FIELDS
from ui.app.settings.form import Form, landmark, settings_form
from ui.app.settings.links import show_problem
from ui.app.tab import Tab
from ui.app.widgets import literal

_RECOGNISERS = ("openai/whisper-base.en", "openai/whisper-small.en")
_REASONERS = ("auto", "planner", "react")
_INSIDE = "None: it runs inside AURA"


def show_engines(tab: Tab) -> None:
    st.caption("With no server, AURA runs its own models on this machine.")
    _show_finder(tab.backend)
    with settings_form(tab.backend, "engines") as form:
        hint = (
            "A GGUF file, `hf:OWNER/REPOSITORY/FILE.gguf`, or a model's name on the server below."
        )
        default = "None: the server's own" if form.settings.llm_base_url else DEFAULT_LLM
        form.text("llm_model", default, hint)
        form.text("llm_base_url", _INSIDE, "Any OpenAI-compatible URL. Most end in `/v1`.")
        form.key("llm_api_key", server="llm_base_url")
        hint = "Base is quicker, and mishears more."
        form.choice("asr_model", _RECOGNISERS, hint, typed=str.strip)
        form.switch("dst", "It runs after each reply has been spoken.")
        with form.more():
            _ask_for_the_rest(form)
        st.caption(
            "Saving a change here loads the models again. "
            "A new one is downloaded first, which can take several minutes."
        )
    _show_doctor(tab.backend)


def _ask_for_the_rest(form: Form) -> None:
    form.choice("reasoner", _REASONERS, "`react` needs a model that calls tools.")
    form.seconds("llm_timeout")
    form.switch(
        "asr_quick_pass", "Only with the default recogniser, which hears again when in doubt."
    )
    form.text("asr_base_url", _INSIDE)
    form.key("asr_api_key", server="asr_base_url")
    form.text("tts_base_url", _INSIDE)
    form.text("tts_model")
    form.key("tts_api_key", server="tts_base_url")
    form.text("ollama_url")
    form.text("lm_studio_url")
    form.text("planner_weights", "None: AURA's own")
    form.text("model_cache")


def _show_finder(backend: Backend) -> None:
    settings = backend.own.assistant.settings
    variable = overriding_variable("llm_base_url") or overriding_variable("llm_model")
    jobs.button(
        "Find Ollama or LM Studio",
        "finder",
        partial(find_local_servers, settings),
        "Looking",
        icon=":material/search:",
        disabled=bool(variable),
        help=variable and f"The environment variable `{variable}` has chosen already.",
    )
    with st.container():
        servers = jobs.outcome("finder")
        if servers == []:
            st.info(
                literal(
                    f"No Ollama answers at {settings.ollama_url}, and no LM Studio at "
                    f"{settings.lm_studio_url}. Start one, or correct its address under More."
                )
            )
        for server in servers or []:
            _offer(backend, server)


def _offer(backend: Backend, server: LocalServer) -> None:
    if not server.models:
        st.info(f"{server.name} is running, but has no model. Download one in it, and look again.")
        return
    with (
        st.container(border=True),
        settings_form(backend, server.name, f"Use {server.name}") as form,
    ):
        form.put("llm_model", st.selectbox(f"{server.name}'s models", server.models))
        form.put("llm_base_url", server.url)
        if "llm_base_url" in form.changes:
            form.put("llm_api_key", None)  # It was another server's.


def _show_doctor(backend: Backend) -> None:
    with landmark("engines", "doctor"):
        jobs.button(
            FIELDS["doctor"].label,
            "doctor",
            lambda: list(run_checks(backend.own.assistant)),
            "Checking",
            icon=":material/stethoscope:",
            type="tertiary",
        )
        for check in jobs.outcome("doctor") or []:
            line = f"{check.name}: {check.message}"
            if check.status == "ok":
                st.markdown(f":green[:material/check_circle:] {literal(line)}")
            else:
                show_problem(line, st.error if check.status == "fail" else st.info)
