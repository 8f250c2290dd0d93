"""The one setting that AURA saves by itself, when the user says where they live."""

from dataclasses import dataclass

from aura.errors import AuraError
from aura.settings.saving import save_settings
from aura.settings.schema import SETTINGS_FILE, Settings, read_file
from backends.errors import ToolError


@dataclass(frozen=True)
class SavedHomeTown:
    settings: Settings

    @property
    def name(self) -> str | None:
        if not self.settings.home_location:
            # Another process may have been told since this one started.
            try:
                saved = read_file(self.settings.home / SETTINGS_FILE).get("home_location")
            except AuraError:
                return None
            self.settings.home_location = saved if isinstance(saved, str) else None
        return self.settings.home_location

    def keep(self, name: str) -> None:
        try:
            save_settings(self.settings.home, {"home_location": name})
        except AuraError as error:
            raise ToolError(f"I couldn't keep your home town. {error}") from error
        self.settings.home_location = name
