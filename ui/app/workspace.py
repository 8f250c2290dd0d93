"""An assistant and its open tabs. It keeps them current, and has them ring."""

import secrets
import sys
from collections.abc import Callable
from weakref import WeakKeyDictionary, WeakValueDictionary

from aura import Assistant, RingWatch
from aura.accounts.agenda import Agenda
from aura.ringing.board import BoardView
from aura.voice.session import VoiceSession
from ui.app.loading import Loading
from ui.app.settings.fields import in_field_words

# The board, the agenda, and how far the turns are that other tabs began in the same conversation.
_View = tuple[BoardView, Agenda | None, set[tuple[int, bool]]]


class Workspace:
    def __init__(
        self, assistant: Assistant, loading: Callable[[], Loading], after: "Workspace | None" = None
    ) -> None:
        """`after` is the workspace that this replaces."""
        self.assistant = assistant
        self.sessions: WeakValueDictionary[str, VoiceSession] = WeakValueDictionary()
        """By a secret that only the tab knows. A session ends with its tab's session."""
        self._shown: WeakKeyDictionary[VoiceSession, _View] = WeakKeyDictionary()
        self._loading = loading
        self._shown_loading: WeakKeyDictionary[VoiceSession, Loading] = WeakKeyDictionary()
        # Not a timer in the page, which a browser slows down in a background tab.
        self._ring_watch: RingWatch = RingWatch(
            assistant, self._tick, _complain, after._ring_watch if after else None
        )
        self.watch = self._ring_watch.agenda_watch
        self._ring_watch.start()

    @property
    def has_open_tabs(self) -> bool:
        return bool(self._connected_sessions())

    def new_session(self) -> tuple[str, VoiceSession]:
        key = secrets.token_urlsafe()
        session = VoiceSession(self.assistant, self.watch.mark_outdated, in_field_words)
        self.sessions[key] = session
        return key, session

    def board_for(self, session: VoiceSession) -> BoardView:
        """The session's page is run again as soon as this, or the rest of it, is out of date."""
        agenda, board = self.watch.agenda, self.assistant.board.view()
        self._shown[session] = board, agenda, self._turns_elsewhere(session)
        return board

    def loading_for(self, session: VoiceSession) -> Loading:
        """The page is told of a change, since each run that polled would expire its downloads."""
        loading = self._shown_loading[session] = self._loading()
        return loading

    def close(self) -> None:
        """The models stay loaded."""
        self._ring_watch.close()
        for running in self.assistant.running_turns:
            running.cancel()
        self.assistant.close(keep_engines=True)
        for session in self._connected_sessions():
            session.signal("changed")

    def _connected_sessions(self) -> list[VoiceSession]:
        sessions = (reference() for reference in self.sessions.valuerefs())
        return [session for session in sessions if session and session.is_connected]

    def _turns_elsewhere(self, session: VoiceSession) -> set[tuple[int, bool]]:
        sessions = (reference() for reference in self.sessions.valuerefs())
        return {
            (turn.number, turn.is_finished)
            for turn in (other.turn for other in sessions if other)
            if turn and turn is not session.turn and turn.conversation == session.conversation
        }

    def _tick(self, ring_watch: RingWatch) -> None:
        if not (sessions := self._connected_sessions()):
            return
        is_free = not any(session.is_replying for session in sessions)
        if is_free and (news := ring_watch.take_news()):
            # Every tab shows it and rings, and the newest says it.
            sessions[-1].announce(" ".join(each.text for each in news))
        agenda, board = self.watch.agenda, self.assistant.board.view()
        loading = self._loading()
        for session in sessions:
            session.ring(board.sounds)
            view = board, agenda, self._turns_elsewhere(session)
            if (self._shown.get(session), self._shown_loading.get(session)) != (view, loading):
                self._shown[session], self._shown_loading[session] = view, loading
                session.signal("changed")


def _complain(problem: str) -> None:
    print(f"aura: {problem}", file=sys.stderr, flush=True)
