"""The draft that awaits approval, with its buttons."""

import streamlit as st

from aura.assistant import MAX_MESSAGE_LENGTH
from aura.history.conversations import Conversation
from ui.app.tab import Tab
from ui.app.widgets import literal, readable


def show_draft(tab: Tab, saved: Conversation, reply: str) -> None:
    readback, draft = saved.readback or "", saved.draft
    if preamble := reply.removesuffix(readback).strip():
        st.text(preamble)
    with st.container(border=True, key="draft"):
        st.caption(f"{literal(readable(saved.draft_tool or ''))} · waiting for your approval")
        st.text(readback)
        with st.container(horizontal=True, gap="xsmall"):
            st.button(
                "Approve",
                key=f"approve-{draft}",
                type="primary",
                icon=":material/check:",
                on_click=lambda: _answer(tab, "Yes", draft),
            )
            with st.popover("Edit", icon=":material/edit:"), st.form(f"edit-{draft}", border=False):
                key = f"correction-{draft}"
                st.text_input(
                    "What should change?",
                    key=key,
                    placeholder="Make it half past two",
                    max_chars=MAX_MESSAGE_LENGTH,
                )
                st.form_submit_button(
                    "Update the draft", on_click=lambda: _answer(tab, st.session_state[key], draft)
                )
            st.button(
                "Cancel",
                key=f"cancel-{draft}",
                icon=":material/close:",
                on_click=lambda: _answer(tab, "No", draft),
            )


def _answer(tab: Tab, words: str, draft: str | None) -> None:
    if words.strip():
        tab.session.begin(words, draft=draft)
