"""The notes, which can be searched, added, edited and deleted."""

from functools import partial

import streamlit as st

from aura.lists import MAX_NOTE_LENGTH, Note, NoteEditor
from aura.wording import shortened
from ui.app.lists import controls
from ui.app.lists.controls import key_of

PAGE_SIZE = 4
MAX_SHOWN_LENGTH = 200

_CARD = "note"


@st.fragment
def show_notes(notes: NoteEditor) -> None:
    with st.card("Notes", icon=":material/sticky_note_2:", height="content", key="notes"):
        count, words, tools = notes.count(), "", st.empty()
        if count > PAGE_SIZE:
            with tools, controls.one_line():
                words = _show_search_and_menu(notes, count)
        total = notes.found(words, 0).total
        found = notes.found(words, PAGE_SIZE, controls.rows_skipped(_CARD, total, PAGE_SIZE))
        with st.container(gap="xsmall"):
            if not total:
                st.caption("No note has those words." if words else "Say “Remember that…”.")
            elif found.is_partial:
                st.caption("These have only some of the words.")
            for note in found.first:
                _show_note(notes, note)
        controls.show_pages(_CARD, total, PAGE_SIZE)
        controls.show_problem(_CARD)
        controls.show_adding(_CARD, "note", MAX_NOTE_LENGTH, partial(_add, notes))


def _show_search_and_menu(notes: NoteEditor, count: int) -> str:
    words = st.text_input(
        "Search notes",
        placeholder="Search",
        icon=":material/search:",
        label_visibility="collapsed",
        live=True,
        on_change=controls.turn_to,
        args=(_CARD, 0),
    )
    with st.popover(
        "Note options", icon=":material/more_horiz:", type="tertiary", key="icon-notes"
    ):
        st.caption(f"You have {count:,} notes. Deleting them cannot be undone.")
        st.button("Delete all notes", key="erase-notes", type="primary", on_click=notes.forget_all)
    return words


def _show_note(notes: NoteEditor, note: Note) -> None:
    if not controls.is_edited(_CARD, note.id):
        with st.container(horizontal=True, wrap=False, gap=None):
            st.text(shortened(note.text, MAX_SHOWN_LENGTH), width="stretch")
            controls.show_edit_button(_CARD, note.id, note.text)
        return
    with st.form("edit-note"):
        st.text_area("Note", note.text, key=key_of("note", note), max_chars=MAX_NOTE_LENGTH)
        controls.show_editing_buttons(
            _CARD,
            save=lambda: notes.reword(note, st.session_state[key_of("note", note)]),
            delete=lambda: notes.forget(note),
        )


def _add(notes: NoteEditor, text: str) -> None:
    notes.add(text)
    controls.turn_to(_CARD, 0)
