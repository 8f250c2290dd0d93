"""An assistant and its open tabs. It keeps their agenda current and announces reminders."""

import logging
import secrets
import threading
from weakref import WeakValueDictionary

from aura import Assistant
from aura.accounts.agenda import AgendaWatch, Reminder
from aura.voice.session import VoiceSession

TICK_SECONDS = 0.5


class Workspace:
    def __init__(self, assistant: Assistant, after: "Workspace | None" = None) -> None:
        """`after` is the workspace that this replaces, whose reminders are not repeated."""
        self.assistant = assistant
        self.sessions: WeakValueDictionary[str, VoiceSession] = WeakValueDictionary()
        """By a secret that only the tab knows. A session ends with its tab's session."""
        self.watch = AgendaWatch(assistant.accounts.calendar, assistant.settings.clock)
        self.reminders: dict[Reminder, bool] = after.reminders if after else {}
        """Those that were announced, and whether each is still to be shown."""
        self._closed = threading.Event()
        # Not a timer in the page, which a browser slows down in a background tab.
        threading.Thread(target=self._keep_watch, daemon=True).start()

    def new_session(self) -> tuple[str, VoiceSession]:
        key, session = (
            secrets.token_urlsafe(),
            VoiceSession(self.assistant, self.watch.mark_outdated),
        )
        self.sessions[key] = session
        return key, session

    def dismiss(self, reminder: Reminder) -> None:
        self.reminders[reminder] = False

    def close(self) -> None:
        """The models stay loaded."""
        self._closed.set()
        for running in self.assistant.running_turns:
            running.cancel()
        self.assistant.close(keep_engines=True)
        for session in self._connected_calls():
            session.signal("changed")

    def _connected_calls(self) -> list[VoiceSession]:
        sessions = (reference() for reference in self.sessions.valuerefs())
        return [session for session in sessions if session and session.is_connected]

    def _keep_watch(self) -> None:
        while not self._closed.wait(TICK_SECONDS):
            try:
                if sessions := self._connected_calls():
                    self._tick(sessions)
            except Exception:  # One unreadable event must not end all later reminders.
                logging.exception("Cannot read the agenda.")

    def _tick(self, sessions: list[VoiceSession]) -> None:
        has_changed = self.watch.refresh()
        if not any(session.is_replying for session in sessions):
            due = [each for each in self.watch.take_due() if each not in self.reminders]
            if due:
                has_changed = True
                self.reminders |= dict.fromkeys(due, True)
                # Every tab shows it, and the newest says it.
                sessions[-1].announce(" ".join(each.text for each in due))
        if has_changed:
            for session in sessions:
                session.signal("changed")
