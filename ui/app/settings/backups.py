"""Download a backup, or restore one."""

import tempfile
from functools import partial
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from aura import AuraError
from aura.backups.restoring import restore
from aura.backups.saving import back_up
from ui.app.backend import Backend
from ui.app.settings import jobs
from ui.app.widgets import literal


def show_backups(backend: Backend) -> None:
    st.subheader("Backup", anchor=False)
    st.caption("All your data and settings as one zip. It holds your saved passwords, unencrypted.")
    with st.container(horizontal=True, vertical_alignment="center"):
        jobs.button("Make a backup", "backup", partial(_make_backup, backend), "Backing up")
        if backup := jobs.outcome("backup"):
            name, data = backup
            st.download_button(name, data, name, icon=":material/download:", on_click="ignore")

    section = st.expander("Restore a backup", key="restoring", on_change="rerun")
    if section.open:
        with section, st.form("restore", border=False):
            upload = st.file_uploader("A zip that AURA made", type="zip")
            may_replace = st.checkbox("Replace my present data. AURA keeps a copy of it.")
            if st.form_submit_button("Restore"):
                jobs.begin("restore", partial(_restore, backend, upload, may_replace), "Restoring")
    if receipt := jobs.outcome("restore"):
        st.success(literal(receipt))


def _make_backup(backend: Backend) -> tuple[str, bytes]:
    settings = backend.own.assistant.settings
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"aura-{settings.clock():%Y-%m-%d-%H%M}.zip")
        back_up(settings, file)
        return file.name, file.read_bytes()


def _restore(backend: Backend, upload: UploadedFile | None, may_replace: bool) -> str:
    if upload is None:
        raise AuraError("Choose a file first.")

    def require_consent() -> bool:
        if not may_replace:
            raise AuraError("AURA holds data already. Tick the box to replace it.")
        return True

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "backup.zip")
        file.write_bytes(upload.getvalue())
        try:
            restored = restore(backend.own.assistant.settings, file, require_consent)
        except AuraError as error:
            raise AuraError(str(error).replace(str(file), upload.name)) from error
    backend.change_settings({})  # To take up the restored ones.
    return " ".join([f"Restored {upload.name}.", *restored.notes])
