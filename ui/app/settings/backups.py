"""Download a backup, or restore one."""

import tempfile
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from aura import AuraError
from aura.backups.restoring import restore
from aura.backups.saving import back_up
from ui.app.backend import Backend
from ui.app.widgets import literal


def show_backups(backend: Backend) -> None:
    st.subheader("Backup", anchor=False)
    st.caption("All your data and settings as one zip. It holds your saved passwords, unencrypted.")
    with st.container(horizontal=True):
        if st.button("Make a backup"):
            _make_backup(backend)
        if "backup" in st.session_state:
            name, data = st.session_state.backup
            st.download_button(name, data, name, icon=":material/download:", on_click="ignore")

    section = st.expander("Restore a backup", key="restoring", on_change="rerun")
    if section.open:
        with section, st.form("restore", border=False):
            upload = st.file_uploader("A zip that AURA made", type="zip")
            may_replace = st.checkbox("Replace my present data. AURA keeps a copy of it.")
            if st.form_submit_button("Restore"):
                _restore(backend, upload, may_replace)
    if outcome := st.session_state.get("backup_outcome"):
        has_succeeded, text = outcome
        (st.success if has_succeeded else st.warning)(literal(text))


def _make_backup(backend: Backend) -> None:
    settings = backend.own.assistant.settings
    st.session_state.backup_outcome = None
    with tempfile.TemporaryDirectory() as folder, st.spinner("Backing up"):
        file = Path(folder, f"aura-{settings.clock():%Y-%m-%d-%H%M}.zip")
        try:
            back_up(settings, file)
            st.session_state.backup = file.name, file.read_bytes()
        except AuraError as error:
            st.session_state.backup_outcome = False, str(error)


def _restore(backend: Backend, upload: UploadedFile | None, may_replace: bool) -> None:
    if upload is None:
        st.session_state.backup_outcome = False, "Choose a file first."
        return

    def require_consent() -> bool:
        if not may_replace:
            raise AuraError("AURA holds data already. Tick the box to replace it.")
        return True

    with tempfile.TemporaryDirectory() as folder, st.spinner("Restoring"):
        file = Path(folder, "backup.zip")
        file.write_bytes(upload.getvalue())
        try:
            restored = restore(backend.own.assistant.settings, file, require_consent)
            backend.change_settings({})  # To take up the restored ones.
        except AuraError as error:
            st.session_state.backup_outcome = False, str(error).replace(str(file), upload.name)
            return
    st.session_state.backup_outcome = True, " ".join([f"Restored {upload.name}.", *restored.notes])
    st.rerun()
