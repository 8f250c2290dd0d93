"""What an import did, and what undoing it did. Every front end shows these words."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class ImportReport:
    """About one kind of item in one file. A zip or a folder has a report for each kind in it."""

    file: Path
    kind: str
    """What the file held: "events", "to-dos", "contacts" or "mails"."""
    added: int
    updated: int
    unchanged: int
    skipped: list[str]
    """Each part of the file that was left out, and why."""
    merged: int = 0
    """Those of the updated that now hold both what was stored and what the file adds."""
    kept: int = 0
    """Those of the unchanged that differ from the file's, but are newer or say more."""
    notes: list[str] = field(default_factory=list)
    """Sentences on what was kept or merged, and where mail was filed."""

    @property
    def counts(self) -> str:
        return (
            f"{self.added} added, {self.updated} updated, {self.unchanged} unchanged, "
            f"{len(self.skipped)} skipped"
        )

    @property
    def details(self) -> list[str]:
        merged = f"Of the updated, {self.merged} merged: what was stored is kept beside the file's."
        kept = f"Of the unchanged, {self.kept} kept: what is stored is newer, or says more."
        return [
            *(line for line, count in [(merged, self.merged), (kept, self.kept)] if count),
            *self.notes,
            *(f"Skipped {note}." for note in self.skipped),
        ]


@dataclass
class Tally:
    """A report in the making."""

    outcomes: Counter[str] = field(default_factory=Counter)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def report(self, file: Path, kind: str) -> ImportReport:
        added, updated, unchanged, merged, kept = (
            self.outcomes[each] for each in ("added", "updated", "unchanged", "merged", "kept")
        )
        return ImportReport(
            file,
            kind,
            added,
            updated + merged,
            unchanged + kept,
            self.skipped,
            merged,
            kept,
            self.notes,
        )


@dataclass(frozen=True)
class UndoReport:
    kind: str
    removed: int
    restored: int
    """Items that are again as they were before the import."""
    kept: int
    """Items that were changed after the import, and so were left as they are."""

    @property
    def counts(self) -> str:
        return (
            f"{self.removed} removed, {self.restored} put back as they were, "
            f"{self.kept} kept because they were changed since"
        )
