"""Sign in to Google and out again, as `aura login google` and `aura logout google` do."""

import tempfile
from functools import partial
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from aura import AuraError
from aura.accounts.google_login import describe_saved_sign_in, sign_in, sign_out
from aura.settings.trials import try_google
from ui.app.backend import Backend
from ui.app.settings import jobs
from ui.app.settings.form import landmark
from ui.app.widgets import literal


def show_google(backend: Backend) -> None:
    description = describe_saved_sign_in(backend.own.assistant.settings)
    with landmark("accounts", "google"):
        if description:
            with st.container(border=True, horizontal=True, vertical_alignment="center"):
                st.text(description, width="stretch")
                if st.button("Sign out"):
                    jobs.begin("google", partial(_sign_out, backend), "Signing out")
        # Also while signed in, since Google can end a sign-in.
        label = "Sign in to Google again" if description else "Google: calendar, mail and contacts"
        with st.expander(label, st.query_params.get("field") == "google", icon=":material/login:"):
            _show_sign_in(backend, is_signed_in=bool(description))
        if outcome := jobs.outcome("google"):
            st.success(literal(outcome))


def _show_sign_in(backend: Backend, is_signed_in: bool) -> None:
    client = st.file_uploader(
        "The OAuth client file from Google's console. `docs/accounts.md` shows how to get one.",
        type="json",
    )
    if st.button("Sign in with Google", disabled=not (client or is_signed_in)):
        progress = "Finish in the tab that opened. If none did, the terminal has its link."
        jobs.begin("google", partial(_sign_in, backend, client), progress)


def _sign_in(backend: Backend, client: UploadedFile | None) -> str:
    """With no file, the last sign-in's client is used."""
    settings = backend.own.assistant.settings
    if client is None:
        sign_in(settings)
    else:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "client.json")
            path.write_bytes(client.getvalue())
            try:
                sign_in(settings, path)
            except AuraError as error:
                raise AuraError(str(error).replace(str(path), client.name)) from error
    backend.reconnect()
    return try_google(settings, backend.own.assistant.accounts)


def _sign_out(backend: Backend) -> str:
    outcome = sign_out(backend.own.assistant.settings)
    backend.reconnect()
    return outcome
