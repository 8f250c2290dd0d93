"""The draft that awaits approval, with its buttons."""

from dataclasses import dataclass

import streamlit as st

from aura import AuraError, RunningTurn, ToolError
from aura.assistant import MAX_MESSAGE_LENGTH
from aura.drafts import DraftCard
from aura.history.conversations import Conversation
from ui.app.drafts.fields import read_widgets, show_items
from ui.app.drafts.progress import CardProgress, progress_on
from ui.app.scripts.mounting import mount_script
from ui.app.settings.fields import in_field_words
from ui.app.settings.links import show_problem
from ui.app.tab import Tab
from ui.app.widgets import literal, readable


def show_draft(tab: Tab, saved: Conversation, reply: str) -> None:
    card, readback = tab.assistant.draft_card(saved.id), saved.readback or ""
    if card is None or card.id != saved.draft:  # Another tab has just answered it.
        st.text(in_field_words(reply))
        return
    if preamble := reply.removesuffix(readback).strip():
        st.text(in_field_words(preamble))
    _Card(tab, card, progress_on(card.id), saved.turns[-1].number).show(readback)


@dataclass(frozen=True)
class _Card:
    tab: Tab
    card: DraftCard
    progress: CardProgress
    turn: int
    """The one in which the draft was last read back."""

    def show(self, readback: str) -> None:
        card, progress = self.card, self.progress
        read_widgets(card, progress)
        has_changes = progress.is_editing or bool(progress.left_out)
        self.tab.session.draft_being_edited = card.id if has_changes else None
        tools = ", ".join(dict.fromkeys(readable(each.tool) for each in card.items))
        with st.container(border=True, key="draft"):
            stage = "being edited" if has_changes else "waiting for your approval"
            st.caption(f"{literal(tools)} · {stage}")
            controls = "form" if progress.is_editing else "buttons"
            mount_script("card_focus", progress.problem or controls)
            if progress.is_editing:
                with st.form(progress.key("form"), border=False):
                    self._show_form(readback)
                return
            show_items(card, progress)
            if not progress.left_out:
                with st.container(key="readback"):
                    st.text(readback)
            self._show_problem()
            self._show_buttons()

    def _show_buttons(self) -> None:
        progress = self.progress
        with st.container(horizontal=True, gap="xsmall"):
            if progress.left_out:
                label, name, press = "Update the draft", "update", self._update
            else:
                label, name, press = "Approve", "approve", self._approve
            key = progress.key(name, self.turn)
            st.button(label, key=key, type="primary", icon=":material/check:", on_click=press)
            st.button("Edit", key=progress.key("edit"), icon=":material/edit:", on_click=self._edit)
            st.button(
                "Cancel",
                key=progress.key("cancel", self.turn),
                icon=":material/close:",
                on_click=self._say,
                args=("No",),
            )

    def _show_form(self, readback: str) -> None:
        progress = self.progress
        show_items(self.card, progress)
        if any(each.is_editable for each in self.card.items):
            st.caption("You can also say or type what should change.")
        else:
            st.text(readback)
            st.text_input(
                "What should change?", key=progress.key("words"), max_chars=MAX_MESSAGE_LENGTH
            )
        self._show_problem()
        with st.container(horizontal=True, gap="xsmall"):
            st.form_submit_button("Update the draft", type="primary", on_click=self._update)
            st.form_submit_button("Discard changes", on_click=progress.discard_changes)

    def _show_problem(self) -> None:
        if self.progress.problem:
            show_problem(self.progress.problem)

    def _approve(self) -> None:
        # An item may have been unticked so shortly before that the button had not yet changed.
        read_widgets(self.card, self.progress)
        if self.progress.left_out:
            self._update()
        elif not self.progress.is_editing:
            self._say("Yes")

    def _edit(self) -> None:
        self.progress.is_editing = True

    def _say(self, words: str) -> None:
        session = self.tab.session
        self.progress.answer_once(self.turn, lambda: session.begin(words, draft=self.card.id))

    def _update(self) -> None:
        progress = self.progress
        read_widgets(self.card, progress)
        words = st.session_state.get(progress.key("words"), "").strip()
        if words and progress.left_out:
            progress.problem = "Untick items or give a change in words, one after the other."
        elif words:
            self._say(words)
            progress.discard_changes()
        else:
            progress.answer_once(self.turn, self._begin_edit)

    def _begin_edit(self) -> RunningTurn | None:
        progress, session = self.progress, self.tab.session
        try:
            if progress.left_out or self.card.changes_in(progress.edit):
                return session.edit(self.card.id, progress.edit)
            progress.discard_changes()
        except (AuraError, ToolError) as error:
            progress.problem = str(error)
            saved = self.tab.saved()
            if not saved or saved.draft != self.card.id:  # Its card is gone.
                session.report(error)
        return None
