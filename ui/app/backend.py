"""What outlives a page's reruns and reloads: the assistants, their models and their sessions."""

import threading

from aura import Assistant, Settings
from aura.sample import erase_sample, open_sample
from aura.settings.saving import Changes, save_settings, settings_after
from aura.settings.schema import Role
from aura.voice.session import VoiceSession
from ui.app.loading import Loader
from ui.app.workspace import Workspace


class Backend:
    def __init__(self, assistant: Assistant, seconds_for_a_tab: float = 0) -> None:
        self._sample: Workspace | None = None
        self._lock = threading.RLock()
        self.own = self._new_workspace(assistant)
        self._loader: Loader = Loader(assistant, self._is_watched, None, seconds_for_a_tab)

    @property
    def is_loading(self) -> bool:
        return self._loader.state.is_under_way

    def sample(self) -> Workspace:
        with self._lock:
            self._sample = self._sample or self._new_workspace(open_sample(self.own.assistant))
            return self._sample

    def erase_sample(self) -> None:
        with self._lock:
            self._close_sample()
            erase_sample(self.own.assistant)

    def find_session(self, key: str) -> VoiceSession | None:
        sessions = (workspace.sessions.get(key) for workspace in self._workspaces)
        return next(filter(None, sessions), None)

    def change_settings(self, changes: Changes) -> None:
        with self._lock:
            self._replace_assistant(save_settings(self.own.assistant.settings.home, changes))

    def allow_mail_to(self, address: str) -> None:
        with self._lock:
            # From the file, so that an entry made there since AURA started is kept.
            entries = settings_after(self.own.assistant.settings.home, {}).mail_allow
            self.change_settings({"mail_allow": list(dict.fromkeys([*entries, address]))})

    def reconnect(self) -> None:
        """Choose the accounts again, after signing in or out."""
        with self._lock:
            self._replace_assistant(self.own.assistant.settings)

    def load_again(self) -> None:
        with self._lock:
            if not self.is_loading:
                self._loader = Loader(self.own.assistant, self._is_watched, self._loader)

    def close(self) -> None:
        self._loader.stop()
        # A download cannot be interrupted from here, and the model server ends with the process.
        if not self.is_loading:
            for workspace in self._workspaces:
                workspace.close()
            self.own.assistant.engines.close()

    @property
    def _workspaces(self) -> list[Workspace]:
        return [each for each in (self._sample, self.own) if each]

    def _close_sample(self) -> None:
        sample, self._sample = self._sample, None
        if sample:
            sample.close()

    def _replace_assistant(self, settings: Settings) -> None:
        """The models load again only if they must."""
        old = self.own
        keeps_models = settings.values_for(Role.ENGINE) == old.assistant.settings.values_for(
            Role.ENGINE
        )
        new = Assistant(settings, engines=old.assistant.engines if keeps_models else None)
        self.own = self._new_workspace(new, after=old)
        self._close_sample()
        old.close()
        if not keeps_models:
            self._loader = Loader(new, self._is_watched, self._loader)

    def _new_workspace(self, assistant: Assistant, after: Workspace | None = None) -> Workspace:
        return Workspace(assistant, lambda: self._loader.state, after)

    def _is_watched(self) -> bool:
        return any(workspace.has_open_tabs for workspace in self._workspaces)


_shared: Backend


def start_backend(seconds_for_a_tab: float) -> Backend:
    global _shared
    _shared = Backend(Assistant(), seconds_for_a_tab)
    return _shared


def shared_backend() -> Backend:
    return _shared
