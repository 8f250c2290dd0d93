"""The saved conversations: find, open, rename, export and delete them."""

import json
from datetime import date, datetime
from itertools import groupby

import streamlit as st

from aura import AuraError
from aura.history.conversations import MAX_TITLE_LENGTH, Summary
from ui.app.tab import Tab
from ui.app.widgets import literal

MAX_LISTED = 30


def show_sidebar(tab: Tab) -> None:
    st.button(
        "New conversation", icon=":material/add:", width="stretch", on_click=_begin, args=(tab,)
    )
    search = st.text_input(
        "Search conversations",
        placeholder="Search",
        icon=":material/search:",
        label_visibility="collapsed",
        live=True,
    )
    found = tab.assistant.conversations.newest_first(search)
    listing = st.container(key="conversations", gap="xxsmall")
    # A placeholder, or the note would linger while the first turn runs.
    note = st.empty()
    if not found:
        note.caption(
            "No conversation has those words." if search else "Conversations are saved here."
        )
    if len(found) > MAX_LISTED and not st.toggle("Show all"):
        found = found[:MAX_LISTED]

    # Conversations are stamped with the real time, even when the assistant's clock is frozen.
    now = datetime.now(tab.assistant.settings.clock().tzinfo)
    with listing:
        by_age = groupby(
            found, lambda each: _age(each.updated.astimezone(now.tzinfo).date(), now.date())
        )
        for age, summaries in by_age:
            st.caption(age)
            for summary in summaries:
                _show_entry(tab, summary)


def _age(day: date, today: date) -> str:
    days = (today - day).days
    if days < 2:
        return "Yesterday" if days == 1 else "Today"
    return "Past week" if days <= 7 else f"{day:%B %Y}"


def _show_entry(tab: Tab, summary: Summary) -> None:
    is_open = summary.id == tab.session.conversation
    with st.container(
        key="open-conversation" if is_open else None,
        horizontal=True,
        wrap=False,
        gap=None,
        vertical_alignment="center",
    ):
        st.button(
            literal(summary.title),
            key=f"open-{summary.id}",
            icon=":material/fork_right:" if summary.forked_from else None,
            type="tertiary",
            size="medium",
            width="stretch",
            on_click=tab.session.open,
            args=(summary.id,),
        )
        if is_open:
            with st.popover(
                "Manage", icon=":material/more_horiz:", type="tertiary", size="medium", key="manage"
            ):
                _show_menu(tab, summary)


def _show_menu(tab: Tab, summary: Summary) -> None:
    conversations, key = tab.assistant.conversations, f"title-{summary.id}-{summary.title}"
    with st.form("rename", border=False):
        st.text_input("Title", summary.title, max_chars=MAX_TITLE_LENGTH, key=key)
        st.form_submit_button("Rename", on_click=_rename, args=(tab, summary.id, key))
    st.caption("Export")
    with st.container(horizontal=True):
        st.download_button(
            "Markdown",
            lambda: conversations.open(summary.id).to_markdown(),
            f"aura-{summary.id}.md",
            icon=":material/download:",
            on_click="ignore",
        )
        st.download_button(
            "JSON",
            lambda: json.dumps(conversations.open(summary.id).to_json(), indent=2),
            f"aura-{summary.id}.json",
            icon=":material/download:",
            on_click="ignore",
        )
    with st.expander("Delete", icon=":material/delete:", type="compact"):
        st.caption("Its transcript, traces and audio are erased. Events and mail stay.")
        st.button("Delete for good", type="primary", on_click=_delete, args=(tab, summary.id))


def _begin(tab: Tab) -> None:
    tab.session.open(None)
    st.session_state.wants_to_talk = True


def _rename(tab: Tab, conversation: str, key: str) -> None:
    try:
        tab.assistant.conversations.rename(conversation, st.session_state[key])
    except AuraError as error:
        st.toast(literal(str(error)))


def _delete(tab: Tab, conversation: str) -> None:
    if tab.session.turn:
        tab.session.turn.cancel()
    tab.session.open(None)
    if conversation in tab.assistant.conversations:
        tab.assistant.conversations.delete(conversation)
