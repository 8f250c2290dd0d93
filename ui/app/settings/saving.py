"""Save a form's changes, if all that they name works."""

from collections.abc import Collection
from dataclasses import dataclass, field

from aura.settings.saving import Changes, RefusedSettingsError, settings_after
from aura.settings.trials import Finding, try_settings
from ui.app.backend import Backend


@dataclass(frozen=True)
class Verdict:
    is_accepted: bool
    summary: str
    findings: dict[str, Finding] = field(default_factory=dict)
    """By the setting's name."""


def try_and_save(
    backend: Backend, changes: Changes, mistakes: dict[str, str], unchanged_too: Collection[str]
) -> Verdict:
    """`mistakes` are those that the form itself has found. `unchanged_too` are tried anyway."""
    assistant = backend.own.assistant
    try:
        settings = settings_after(assistant.settings.home, changes)
    except RefusedSettingsError as refusal:
        mistakes = refusal.causes | mistakes
    if mistakes:
        findings = {name: Finding(False, cause) for name, cause in mistakes.items()}
    else:
        findings = try_settings(settings, assistant.accounts, {*changes, *unchanged_too})
    if not all(each.works for each in findings.values()):
        return Verdict(False, "Nothing was saved.", findings)
    if not changes:
        return Verdict(True, "There was nothing new to save.", findings)
    backend.change_settings(changes)
    return Verdict(True, "Saved.", findings)


def disconnect(backend: Backend, name: str) -> Verdict:
    backend.change_settings({name: None})
    return Verdict(
        True, "Disconnected. AURA has forgotten the login, and the account is as it was."
    )
