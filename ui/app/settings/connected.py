"""Move events and contacts to and from a connected account, which displaces AURA's own store."""

from functools import partial

import streamlit as st

from aura.accounts.copying import Copier, Copy
from aura.accounts.import_export import Transfer
from ui.app.settings import jobs
from ui.app.widgets import literal
from ui.app.workspace import Workspace

_LIST_HEIGHT_PIXELS = 240
_MAX_UNSCROLLED_ITEMS = 8
_KINDS = {
    "events": (Copier.draft_events, Transfer.export_connected_calendar, "calendar.ics"),
    "contacts": (Copier.draft_contacts, Transfer.export_connected_contacts, "contacts.vcf"),
}


def show_connected_stores(own: Workspace) -> None:
    files = own.assistant.files
    for kind, store in files.hidden_stores().items():
        draft, export, file_name = _KINDS[kind]
        with st.container(border=True):
            st.write(f"AURA uses your connected {store}, so the {kind} in its own are out of view.")
            with st.container(horizontal=True):
                jobs.button(
                    f"Copy them to the connected {store}",
                    f"copy-{kind}",
                    partial(draft, files.copier),
                    "Comparing them",
                    icon=":material/content_copy:",
                )
                jobs.button(
                    f"Export the connected {store}",
                    f"export-{kind}",
                    partial(export, files),
                    "Reading it",
                    icon=":material/download:",
                )
            if (text := jobs.outcome(f"export-{kind}")) is not None:
                st.download_button(
                    file_name, text, file_name, icon=":material/download:", on_click="ignore"
                )
            match jobs.outcome(f"copy-{kind}"):
                case Copy() as copy:
                    _ask_for_approval(own, copy, f"copy-{kind}", store)
                case str(receipt):
                    st.success(literal(receipt))


def _ask_for_approval(own: Workspace, copy: Copy, place: str, store: str) -> None:
    if copy.with_guests:
        left_out = "; ".join(copy.with_guests)
        st.warning(literal(f"Left out, since the calendar would mail their guests: {left_out}."))
    if not copy.items:
        st.info(f"There is nothing to copy: the connected {store} lacks nothing else of AURA's.")
        return
    is_long = len(copy.items) > _MAX_UNSCROLLED_ITEMS
    with st.container(height=_LIST_HEIGHT_PIXELS if is_long else "content"):
        st.text("\n".join(label for label, _ in copy.items))
    with st.container(horizontal=True):
        if st.button(f"Add {len(copy.items):,} to the {store}", type="primary", key=copy.id):
            jobs.begin(place, partial(_carry_out, own, copy), "Copying")
            jobs.outcome(place)
        st.button("Cancel", key=f"cancel-{copy.id}", on_click=jobs.forget, args=(place,))


def _carry_out(own: Workspace, copy: Copy) -> str:
    try:
        return own.assistant.files.copier.carry_out(copy)
    finally:
        own.watch.mark_outdated()
