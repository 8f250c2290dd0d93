"""An assistant and its open tabs. It keeps them current, and has them ring."""

import secrets
import sys
from weakref import WeakKeyDictionary, WeakValueDictionary

from aura import Assistant, RingWatch
from aura.accounts.agenda import Agenda
from aura.ringing.board import BoardView
from aura.voice.session import VoiceSession


class Workspace:
    def __init__(self, assistant: Assistant, after: "Workspace | None" = None) -> None:
        """`after` is the workspace that this replaces."""
        self.assistant = assistant
        self.sessions: WeakValueDictionary[str, VoiceSession] = WeakValueDictionary()
        """By a secret that only the tab knows. A session ends with its tab's session."""
        self._shown: WeakKeyDictionary[VoiceSession, tuple[BoardView, Agenda | None]]
        self._shown = WeakKeyDictionary()
        # Not a timer in the page, which a browser slows down in a background tab.
        self._ring_watch: RingWatch = RingWatch(
            assistant, self._tick, _complain, after._ring_watch if after else None
        )
        self.watch = self._ring_watch.agenda_watch
        self._ring_watch.start()

    def new_session(self) -> tuple[str, VoiceSession]:
        key, session = (
            secrets.token_urlsafe(),
            VoiceSession(self.assistant, self.watch.mark_outdated),
        )
        self.sessions[key] = session
        return key, session

    def board_for(self, session: VoiceSession) -> BoardView:
        """The session's page is run again as soon as this, or the agenda, is out of date."""
        agenda, board = self.watch.agenda, self.assistant.board.view()
        self._shown[session] = board, agenda
        return board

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

    def _tick(self, ring_watch: RingWatch) -> None:
        if not (sessions := self._connected_sessions()):
            return
        is_free = not any(session.is_replying for session in sessions)
        if is_free and (news := ring_watch.take_news()):
            # Every tab shows it and rings, and the newest says it.
            sessions[-1].announce(" ".join(each.text for each in news))
        agenda, board = self.watch.agenda, self.assistant.board.view()
        for session in sessions:
            session.ring(board.sounds)
            if self._shown.get(session) != (board, agenda):
                self._shown[session] = board, agenda
                session.signal("changed")


def _complain(problem: str) -> None:
    print(f"aura: {problem}", file=sys.stderr, flush=True)
