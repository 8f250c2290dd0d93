"""Import and export calendars, contacts and mail, and erase the sample data."""

import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from aura import AuraError
from aura.sample import has_sample
from ui.app.settings.backups import show_backups
from ui.app.tab import Tab, switch_data
from ui.app.widgets import literal
from ui.app.workspace import Workspace

_MAX_NAME_LENGTH = 60


def show_files(tab: Tab) -> None:
    own = tab.backend.own
    with st.form("import", clear_on_submit=True, border=False):
        uploads = st.file_uploader(
            "Calendars, contacts and mail, for AURA's own stores",
            type=["ics", "vcf", "csv", "mbox", "eml"],
            accept_multiple_files=True,
        )
        is_submitted = st.form_submit_button("Import", type="primary")
    if is_submitted:
        st.session_state.import_outcome = _import(own, uploads)
    # Kept, because the agenda's change runs the page again at once.
    for has_succeeded, text in st.session_state.get("import_outcome", []):
        (st.success if has_succeeded else st.warning)(literal(text))

    st.subheader("Export", anchor=False)
    with st.container(horizontal=True):
        files = own.assistant.files
        for label, export, name in [
            ("Calendar", files.export_calendar, "aura.ics"),
            ("Contacts", files.export_contacts, "aura.vcf"),
        ]:
            st.download_button(label, export, name, icon=":material/download:", on_click="ignore")

    show_backups(tab.backend)

    if has_sample(own.assistant):
        st.subheader("Sample data", anchor=False)
        st.button("Erase the sample and its conversations", on_click=_erase_sample, args=(tab,))


def _import(own: Workspace, uploads: Sequence[UploadedFile]) -> list[tuple[bool, str]]:
    if not uploads:
        return [(False, "Choose a file first.")]
    with tempfile.TemporaryDirectory() as folder:
        paths = [_store(upload, Path(folder, str(number))) for number, upload in enumerate(uploads)]
        try:
            reports = own.assistant.files.import_files(paths)
        except AuraError as error:
            return [(False, re.sub(rf"{re.escape(folder + os.sep)}\d+.", "", str(error)))]
    own.watch.mark_outdated()
    outcome = []
    for report in reports:
        counts = f"{report.added} added, {report.updated} updated, {report.unchanged} unchanged"
        outcome.append((True, f"{report.kind.capitalize()} from {report.file.name}: {counts}."))
        if report.skipped:
            outcome.append((False, f"Skipped: {'; '.join(report.skipped)}."))
    return outcome


def _store(upload: UploadedFile, folder: Path) -> Path:
    folder.mkdir()
    path = folder / re.sub(r"[^\w .()-]|^\.*$", "_", upload.name[-_MAX_NAME_LENGTH:])
    path.write_bytes(upload.getvalue())
    return path


def _erase_sample(tab: Tab) -> None:
    if tab.is_sample:
        switch_data(tab, is_sample=False)
    tab.backend.erase_sample()
