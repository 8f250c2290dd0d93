"""One browser tab: whose data it shows, its session, and the URL that leads back to both."""

import threading
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from aura import Assistant, AuraError, RunningTurn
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
    wants_to_talk: bool = False
    """Set by a button that leads to the Talk page, until the browser is there."""
    changes_shown: int = 0
    """The session's `changes` when the latest run of the page began."""
    lock: AbstractContextManager[object] = field(default_factory=threading.Lock)
    """For a callback that must not run twice at once. Each press gets a thread of its own."""

    @property
    def assistant(self) -> Assistant:
        return self.workspace.assistant

    def saved(self) -> Conversation | None:
        conversations, current = self.assistant.conversations, self.session.conversation
        return conversations.open(current) if current and current in conversations else None

    def turn_under_way(self) -> RunningTurn | None:
        """The one whose reply is awaited in this conversation, though another tab began it."""
        turns = [self.session.turn, *self.assistant.running_turns]
        here = (each for each in turns if each and each.conversation == self.session.conversation)
        return next((each for each in here if not each.has_replied), None)

    def address(self, **more: str) -> dict[str, str]:
        """The query parameters of a link that stays in this conversation."""
        known = {
            "data": "sample" if self.is_sample else None,
            "conversation": self.session.conversation,
        }
        return {name: value for name, value in known.items() if value} | more


def current_tab(backend: Backend) -> Tab:
    """The URL leads on arrival, and after Back or Forward. At other times it follows the tab.

    A click can come with the URL of a moment ago, and the links at the top come with no query.
    """
    tab: Tab | None = st.session_state.get("tab")
    if tab and tab.workspace is not _workspace(backend, tab.is_sample):
        tab = _reopened(tab)
    if tab is None or is_back_or_forward():
        tab = _tab_in_url(backend, tab)
    st.session_state.tab = tab
    # Until the browser has arrived, a click or a signal can still ask for the page before.
    if _browser_is_on_talk_page():
        tab.wants_to_talk = False
    with tab.lock:
        _leave_if_gone(tab)
    _write_url(tab)
    tab.changes_shown = tab.session.changes
    return tab


def page_is_outdated() -> bool:
    """A run that waits for something must ask, since the voice bar does not interrupt it."""
    tab: Tab | None = st.session_state.get("tab")
    return bool(tab and tab.changes_shown != tab.session.changes)


def switch_data(tab: Tab, is_sample: bool) -> None:
    st.session_state.tab = _new_tab(tab.backend, is_sample)


def _new_tab(backend: Backend, is_sample: bool) -> Tab:
    workspace = _workspace(backend, is_sample)
    return Tab(backend, workspace, *workspace.new_session(), is_sample)


def _workspace(backend: Backend, is_sample: bool) -> Workspace:
    return backend.sample() if is_sample else backend.own


def _reopened(earlier: Tab) -> Tab:
    """The settings have changed, or the sample was erased."""
    tab, conversation = _new_tab(earlier.backend, earlier.is_sample), earlier.session.conversation
    if conversation and conversation in tab.assistant.conversations:
        tab.session.open(conversation)
    tab.wants_to_talk = earlier.wants_to_talk
    return tab


def is_back_or_forward() -> bool:
    run = get_script_run_ctx()
    return bool(run and run.is_history_navigation)


def _browser_is_on_talk_page() -> bool:
    """`st.context.url` would name the page that is being run, wherever the browser is."""
    run = get_script_run_ctx()
    return not (run and run.context_info and urlsplit(run.context_info.url).path.strip("/"))


def _tab_in_url(backend: Backend, tab: Tab | None) -> Tab:
    is_sample = st.query_params.get("data") == "sample"
    conversation = st.query_params.get("conversation") or None
    if tab is None or tab.is_sample != is_sample:
        tab = _new_tab(backend, is_sample)
    if conversation != tab.session.conversation:
        tab.session.open(conversation)
    tab.wants_to_talk, tab.session.problem = False, None
    return tab


def _leave_if_gone(tab: Tab) -> None:
    session = tab.session
    # A new conversation is saved a moment after its first turn begins.
    if session.conversation is None or (session.turn and not session.turn.is_finished):
        return
    if session.conversation not in tab.assistant.conversations:
        failure = session.turn and session.turn.failure
        session.open(None)
        session.report(failure or AuraError("That conversation does not exist, or was deleted."))


def _write_url(tab: Tab) -> None:
    given, address = st.query_params.to_dict(), tab.address()
    # A turn's number means something only in its own conversation.
    stays = given.get("conversation") == address.get("conversation")
    replaced = ("data", "conversation") if stays else ("data", "conversation", "turn")
    wanted = address | {name: value for name, value in given.items() if name not in replaced}
    if wanted != given:
        st.query_params.from_dict(wanted)
