"""Change `settings.toml`, keeping its comments and whatever else it holds."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError

from aura.errors import AuraError
from aura.settings.schema import SETTINGS_FILE, Settings


def overriding_variable(name: str) -> str | None:
    """The environment variable that would win over this setting in the file."""
    aliases = getattr(Settings.model_fields[name].validation_alias, "choices", [])
    variables = {each.upper() for each in [f"aura_{name}", *aliases]}
    return next(
        (key for key, value in os.environ.items() if key.upper() in variables and value), None
    )


def save_settings(home: Path, changes: Mapping[str, object]) -> Settings:
    """None restores a default. If any value is refused, the file stays as it was."""
    given: dict[str, Any] = {name: value for name, value in changes.items() if value is not None}
    try:
        Settings(home=home, **given)
    except ValidationError as error:
        problems = (
            f"{each['loc'][0]}: {each['msg'].removeprefix('Value error, ')}."
            for each in error.errors()
        )
        raise AuraError(" ".join(problems)) from error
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
