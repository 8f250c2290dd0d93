"""The saved conversations: find, open, rename, export and delete them."""

import json
from contextlib import suppress
from datetime import date, datetime
from itertools import groupby

import streamlit as st

from aura import AuraError
from aura.history.catalogue import MAX_TITLE_LENGTH, Summary
from ui.app.tab import Tab
from ui.app.widgets import literal

MAX_LISTED = 30


def show_sidebar(tab: Tab, leads_to_talk: bool) -> None:
    """`leads_to_talk` is for a page on which a conversation that is opened would not show."""
    st.button(
        "New conversation",
        key="go-to-new",
        icon=":material/add:",
        width="stretch",
        on_click=_open,
        args=(tab, None, True),
    )
    search = st.text_input(
        "Search conversations",
        placeholder="Search",
        icon=":material/search:",
        label_visibility="collapsed",
        live=True,
    )
    conversations = tab.assistant.conversations
    found = conversations.newest_first(search)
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
        current = tab.session.conversation
        if current and current in conversations and all(each.id != current for each in found):
            # It is too old to be listed, or the search leaves it out, and it still needs its menu.
            st.caption("Open now")
            _show_entry(tab, conversations.summary(current), leads_to_talk)
        by_age = groupby(
            found, lambda each: _age(each.updated.astimezone(now.tzinfo).date(), now.date())
        )
        for age, summaries in by_age:
            st.caption(age)
            for summary in summaries:
                _show_entry(tab, summary, leads_to_talk)


def _age(day: date, today: date) -> str:
    days = (today - day).days
    if days < 2:
        return "Yesterday" if days == 1 else "Today"
    return "Past week" if days <= 7 else f"{day:%B %Y}"


def _show_entry(tab: Tab, summary: Summary, leads_to_talk: bool) -> None:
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
            key=f"go-to-{summary.id}",
            icon=":material/fork_right:" if summary.forked_from else None,
            type="tertiary",
            size="medium",
            width="stretch",
            on_click=_open,
            args=(tab, summary.id, leads_to_talk),
        )
        if is_open:
            with st.popover(
                "Manage", icon=":material/more_horiz:", type="tertiary", size="medium", key="manage"
            ):
                _show_menu(tab, summary)


def _show_menu(tab: Tab, summary: Summary) -> None:
    conversations, key = tab.assistant.conversations, f"title-{summary.id}-{summary.title}"
    with (
        st.form("rename", border=False),
        st.container(horizontal=True, wrap=False, gap="xsmall", vertical_alignment="bottom"),
    ):
        st.text_input("Title", summary.title, max_chars=MAX_TITLE_LENGTH, key=key)
        st.form_submit_button("Rename", on_click=_rename, args=(tab, summary.id, key))
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.caption("Export", width="stretch")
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
        _show_deleting(tab, summary.id)


def _show_deleting(tab: Tab, conversation: str) -> None:
    if forks := tab.assistant.conversations.forks_of(conversation):
        named = "its fork" if len(forks) == 1 else f"its {len(forks)} forks"
        st.caption(
            f"Its traces and audio are erased, but a copy of its earlier turns stays in {named}. "
            "Events and mail stay."
        )
        st.checkbox(f"Delete {named} too", key=f"with-forks-{conversation}")
    else:
        st.caption("Its transcript, traces and audio are erased. Events and mail stay.")
    st.button(
        "Delete for good",
        key=f"erase-{conversation}",
        type="primary",
        on_click=_delete,
        args=(tab, conversation),
    )


def _open(tab: Tab, conversation: str | None, leads_to_talk: bool) -> None:
    tab.session.open(conversation)
    tab.wants_to_talk = leads_to_talk


def _rename(tab: Tab, conversation: str, key: str) -> None:
    try:
        tab.assistant.conversations.rename(conversation, st.session_state[key])
    except AuraError as error:
        st.toast(literal(str(error)))


def _delete(tab: Tab, conversation: str) -> None:
    conversations, doomed = tab.assistant.conversations, [conversation]
    if st.session_state.get(f"with-forks-{conversation}"):
        doomed += conversations.forks_of(conversation)
    with tab.lock:
        for running in tab.assistant.running_turns:
            if running.conversation in doomed:
                running.cancel()
        tab.session.open(None)
        for each in doomed:
            with suppress(AuraError):  # A second press or another tab has deleted it already.
                conversations.delete(each)
