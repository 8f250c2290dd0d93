"""Change `settings.toml`, keeping its comments and whatever else it holds."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource

from aura.errors import AuraError
from aura.settings.schema import SETTINGS_FILE, Settings, read_file
from english.words import capitalised

Changes = Mapping[str, object]
"""New values by the setting's name. None restores a default."""


class RefusedSettingsError(AuraError):
    def __init__(self, causes: dict[str, str]) -> None:
        super().__init__(" ".join(f"{name}: {cause}" for name, cause in causes.items()))
        self.causes = causes
        """By the setting's name."""


class _Unsaved(Settings):
    """Its keywords stand where the file would, so the environment overrides them."""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


def overriding_variable(name: str) -> str | None:
    """The environment variable that would win over this setting in the file."""
    aliases = getattr(Settings.model_fields[name].validation_alias, "choices", [])
    variables = {each.upper() for each in [f"aura_{name}", *aliases]}
    return next(
        (key for key, value in os.environ.items() if key.upper() in variables and value), None
    )


def settings_after(home: Path, changes: Changes) -> Settings:
    """What the settings would be if these were saved."""
    values: dict[str, Any] = read_file(home / SETTINGS_FILE) | dict(changes)
    try:
        unsaved = _Unsaved(**{name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        causes: dict[str, str] = {}
        for each in error.errors():
            name, cause = str(each["loc"][0]), each["msg"].removeprefix("Value error, ")
            causes[name] = f"{causes.get(name, '')} {capitalised(cause)}.".strip()
        raise RefusedSettingsError(causes) from error
    return unsaved.model_copy(update={"home": home})


def save_settings(home: Path, changes: Changes) -> Settings:
    """If any value is refused, the file stays as it was."""
    settings_after(home, changes)
    path = (home / SETTINGS_FILE).resolve()
    try:
        document = tomlkit.parse(path.read_text(encoding="utf-8-sig") if path.exists() else "")
        for name, value in changes.items():
            if value is None:
                document.pop(name, None)
            else:
                document[name] = value
        # It can hold passwords, and a temporary file is private from the start.
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write(document.as_string().encode())
        Path(draft.name).replace(path)
    except OSError as error:
        raise AuraError(f"Cannot save {path}: {error.strerror}. Check its folder.") from error
    return Settings(home=home)
