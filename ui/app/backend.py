"""What outlives a page's reruns and reloads: the assistants, their models and their sessions."""

import threading
from collections.abc import Mapping
from functools import cache

from aura import Assistant, AuraError, Settings
from aura.errors import LanguageModelError
from aura.sample import erase_sample, open_sample
from aura.settings.saving import save_settings
from aura.settings.schema import Role
from aura.voice.session import VoiceSession
from ui.app.workspace import Workspace


class Backend:
    def __init__(self, assistant: Assistant) -> None:
        self.own = Workspace(assistant)
        self.load_error: str | None = None
        self._sample: Workspace | None = None
        self._lock = threading.RLock()
        self._loader: threading.Thread | None = None
        self._begin_loading()

    @property
    def is_loading(self) -> bool:
        return bool(self._loader and self._loader.is_alive())

    def sample(self) -> Workspace:
        with self._lock:
            self._sample = self._sample or Workspace(open_sample(self.own.assistant))
            return self._sample

    def erase_sample(self) -> None:
        with self._lock:
            self._close_sample()
            erase_sample(self.own.assistant)

    def find_session(self, key: str) -> VoiceSession | None:
        sessions = (workspace.sessions.get(key) for workspace in self._workspaces)
        return next(filter(None, sessions), None)

    def change_settings(self, changes: Mapping[str, object]) -> None:
        with self._lock:
            self._replace_assistant(save_settings(self.own.assistant.settings.home, changes))

    def reconnect(self) -> None:
        """Choose the accounts again, after signing in or out."""
        with self._lock:
            self._replace_assistant(self.own.assistant.settings)

    def load_again(self) -> None:
        with self._lock:
            if not self.is_loading:
                self._begin_loading()

    def close(self) -> None:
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
        self.own = Workspace(new, after=old)
        self._close_sample()
        old.close()
        if not keeps_models:
            self._begin_loading(instead_of=old.assistant)

    def _begin_loading(self, instead_of: Assistant | None = None) -> None:
        arguments = (self.own.assistant, instead_of, self._loader)
        loader = threading.Thread(target=self._load, args=arguments, daemon=True)
        loader.start()
        self._loader = loader

    def _load(
        self, assistant: Assistant, old: Assistant | None, old_loader: threading.Thread | None
    ) -> None:
        if old and old_loader:
            # There may not be memory for both at once.
            old_loader.join()
            old.engines.close()
        self.load_error = None
        try:
            assistant.warm_up()
            print("AURA is ready.", flush=True)
        except (AuraError, LanguageModelError, OSError) as error:
            self.load_error = str(error)
            print(f"aura: {error}", flush=True)


@cache
def shared_backend() -> Backend:
    return Backend(Assistant())
