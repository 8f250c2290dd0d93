"""Import and export calendars, to-dos, contacts and mail, and erase the sample data."""

import os
import re
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from aura import AuraError
from aura.sample import has_sample
from ui.app.settings import jobs
from ui.app.settings.backups import show_backups
from ui.app.settings.connected import show_connected_stores
from ui.app.tab import Tab, switch_data
from ui.app.widgets import literal
from ui.app.workspace import Workspace

_MAX_NAME_LENGTH = 60
_MAX_DETAILS = 50


def show_files(tab: Tab) -> None:
    own = tab.backend.own
    st.subheader("Import", anchor=False)
    with st.form("import", border=False):
        uploads = st.file_uploader(
            "Calendars, to-dos, contacts and mail, for AURA's own stores",
            type=["ics", "vcf", "csv", "mbox", "eml", "emlx", "zip"],
            accept_multiple_files=True,
            # A new key empties it after an import. A preview leaves the files in place.
            key=f"uploads-{st.session_state.setdefault('imports', 0)}",
        )
        with st.container(horizontal=True):
            imports = st.form_submit_button("Import", type="primary")
            previews = st.form_submit_button("Preview")
            undoes = st.form_submit_button("Undo the last one", type="tertiary")
    if imports or previews:
        jobs.begin("import", partial(_import, own, uploads, previews), "Reading the files")
        st.session_state.imports += imports
    elif undoes:
        jobs.begin("import", partial(_undo, own), "Undoing it")
    with st.container():
        for has_succeeded, text in jobs.outcome("import") or []:
            (st.success if has_succeeded else st.warning)(literal(text))
    show_connected_stores(own)

    st.subheader("Export", anchor=False)
    st.caption("These are AURA's own stores, without what is in a connected account.")
    with st.container(horizontal=True):
        files = own.assistant.files
        exports: list[tuple[str, Callable[[], str | bytes], str]] = [
            ("Calendar", files.export_calendar, "aura.ics"),
            ("To-dos", files.export_todos, "aura-todos.ics"),
            ("Contacts", files.export_contacts, "aura.vcf"),
            ("Inbox", lambda: b"".join(files.export_mail()), "aura.mbox"),
        ]
        for label, export, name in exports:
            st.download_button(label, export, name, icon=":material/download:", on_click="ignore")

    show_backups(tab.backend)

    if has_sample(own.assistant):
        st.subheader("Sample data", anchor=False)
        st.button("Erase the sample and its conversations", on_click=_erase_sample, args=(tab,))


def _import(
    own: Workspace, uploads: Sequence[UploadedFile], dry_run: bool
) -> list[tuple[bool, str]]:
    if not uploads:
        raise AuraError("Choose a file first.")
    files = own.assistant.files
    with tempfile.TemporaryDirectory() as folder:
        paths = [_store(upload, Path(folder, str(number))) for number, upload in enumerate(uploads)]
        try:
            reports = files.import_files(paths, dry_run=dry_run)
        except AuraError as error:
            raise AuraError(re.sub(rf"{re.escape(folder + os.sep)}\d+.", "", str(error))) from error
    if not dry_run:
        own.watch.mark_outdated()
    outcome = [(False, "This is a preview, so nothing was changed.")] if dry_run else []
    for report in reports:
        outcome.append(
            (True, f"{report.kind.capitalize()} from {report.file.name}: {report.counts}.")
        )
        if details := report.details:
            more = len(details) - _MAX_DETAILS
            ending = [f"There are {more} more notes."] if more > 0 else []
            outcome.append((False, " ".join([*details[:_MAX_DETAILS], *ending])))
    warnings = dict.fromkeys(files.whereabouts(report.kind) for report in reports)
    return outcome + [
        (False, f"{each} You can copy them there, below.") for each in warnings if each
    ]


def _undo(own: Workspace) -> list[tuple[bool, str]]:
    reports = own.assistant.files.undo_import()
    own.watch.mark_outdated()
    return [(True, f"{report.kind.capitalize()}: {report.counts}.") for report in reports]


def _store(upload: UploadedFile, folder: Path) -> Path:
    folder.mkdir()
    path = folder / re.sub(r"[^\w .()-]|^\.*$", "_", upload.name[-_MAX_NAME_LENGTH:])
    path.write_bytes(upload.getvalue())
    return path


def _erase_sample(tab: Tab) -> None:
    if tab.is_sample:
        switch_data(tab, is_sample=False)
    tab.backend.erase_sample()
