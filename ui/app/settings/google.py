"""Sign in to Google and out again, as `aura login google` and `aura logout google` do."""

import tempfile
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from aura import AuraError
from aura.accounts.google_login import describe_saved_sign_in, sign_in, sign_out
from ui.app.backend import Backend
from ui.app.widgets import literal


def show_google(backend: Backend) -> None:
    description = describe_saved_sign_in(backend.own.assistant.settings)
    if description is None:
        with st.expander("Use your Google calendar, mail and contacts", icon=":material/login:"):
            _show_sign_in(backend)
        return
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        st.text(description, width="stretch")
        st.button("Sign out", on_click=_sign_out, args=(backend,))


def _show_sign_in(backend: Backend) -> None:
    client = st.file_uploader(
        "The OAuth client file from Google's console. `docs/google.md` shows how to get one.",
        type="json",
    )
    if not (st.button("Sign in with Google", disabled=client is None) and client):
        return
    try:
        with st.spinner("Finish in the tab that opened. If none did, the terminal has its link."):
            _sign_in(backend, client)
    except AuraError as error:
        st.error(literal(str(error)))
    else:
        st.rerun()


def _sign_in(backend: Backend, client: UploadedFile) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "client.json")
        path.write_bytes(client.getvalue())
        try:
            sign_in(backend.own.assistant.settings, path)
        except AuraError as error:
            raise AuraError(str(error).replace(str(path), client.name)) from error
    backend.reconnect()


def _sign_out(backend: Backend) -> None:
    outcome = sign_out(backend.own.assistant.settings)
    backend.reconnect()
    st.toast(literal(outcome), duration="long")
