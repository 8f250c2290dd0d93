"""One browser tab: whose data it shows, its session, and the URL that leads back to both."""

from dataclasses import dataclass

import streamlit as st

from aura import Assistant, AuraError
from aura.history.conversations import Conversation
from aura.voice.session import VoiceSession
from ui.app.backend import Backend
from ui.app.workspace import Workspace


@dataclass
class Tab:
    backend: Backend
    workspace: Workspace
    session_key: str
    session: VoiceSession
    is_sample: bool
    in_url: str | None = None
    """The conversation that the URL was last made to name."""

    @property
    def assistant(self) -> Assistant:
        return self.workspace.assistant

    def saved(self) -> Conversation | None:
        conversations, current = self.assistant.conversations, self.session.conversation
        return conversations.open(current) if current and current in conversations else None

    def address(self, **more: str) -> dict[str, str]:
        """The query parameters of a link that stays in this conversation."""
        known = {
            "data": "sample" if self.is_sample else None,
            "conversation": self.session.conversation,
        }
        return {name: value for name, value in known.items() if value} | more


def current_tab(backend: Backend) -> Tab:
    tab: Tab | None = st.session_state.get("tab")
    if tab is None:
        tab = open_tab(backend, is_sample=st.query_params.get("data") == "sample")
    elif tab.workspace is not _workspace(backend, tab.is_sample):
        # The settings have changed, or the sample was erased.
        earlier, tab = tab, open_tab(backend, tab.is_sample)
        tab.in_url = earlier.in_url
        if (
            earlier.session.conversation
            and earlier.session.conversation in tab.assistant.conversations
        ):
            tab.session.open(earlier.session.conversation)
    _follow_url(tab)
    return tab


def open_tab(backend: Backend, is_sample: bool) -> Tab:
    workspace = _workspace(backend, is_sample)
    tab = st.session_state.tab = Tab(backend, workspace, *workspace.new_session(), is_sample)
    return tab


def switch_data(tab: Tab, is_sample: bool) -> None:
    open_tab(tab.backend, is_sample).in_url = tab.in_url


def _workspace(backend: Backend, is_sample: bool) -> Workspace:
    return backend.sample() if is_sample else backend.own


def _follow_url(tab: Tab) -> None:
    """The user may have changed the URL, or speech may have begun a conversation."""
    session, named = tab.session, st.query_params.get("conversation")
    if named and named not in (tab.in_url, session.conversation):
        session.open(named)
    is_gone = session.conversation and session.conversation not in tab.assistant.conversations
    # A new conversation is saved a moment after its first turn begins.
    if is_gone and (session.turn is None or session.turn.is_finished):
        failure = session.turn and session.turn.failure
        session.open(None)
        session.report(failure or AuraError("That conversation does not exist, or was deleted."))

    tab.in_url = session.conversation
    for name in ("data", "conversation"):
        value = tab.address().get(name)
        if value is None:
            st.query_params.pop(name, None)
        elif value != st.query_params.get(name):
            st.query_params[name] = value
