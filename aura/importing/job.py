"""One import, from the user's files to its reports."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path

from aura.importing.journal import Journal
from aura.importing.planning import Plan, read_items
from aura.importing.reports import ImportReport, Tally
from aura.importing.sources import MAIL_SUFFIXES, Source, refusal, refusing, sources_in
from backends.calendar.files import calendars_in, read_entries
from backends.lists.files import read_todos
from backends.mail.files import read_mail
from backends.mail.local import LocalMailbox
from backends.mail.mail import Folder
from db.database import Database

Progress = Callable[[int, int], object]
"""It is told how many bytes of mail have been read, and how many there are in all."""


@dataclass
class _Input:
    """A file, folder or zip that the user named."""

    path: Path
    tallies: dict[str, Tally] = field(default_factory=dict)
    mail_files: list[Source] = field(default_factory=list)
    other_files: list[str] = field(default_factory=list)
    """Notes on the files in it that were left out."""

    def tally(self, kind: str) -> Tally:
        return self.tallies.setdefault(kind, Tally())

    def located(self, source: Source, notes: list[str]) -> list[str]:
        is_inside = source.name != self.path
        return [f"{note} (in {source.name.name})" if is_inside else note for note in notes]


class ImportJob:
    """`read` each input first. It refuses a bad one before `carry_out` has written anything."""

    def __init__(self, database: Database, zone: tzinfo | None, progress: Progress) -> None:
        self._mailbox = LocalMailbox(database)
        self._zone = zone
        self._progress = progress
        self._plan = Plan(database)
        self._inputs: list[_Input] = []
        self._new_mails: set[str] = set()
        self._bytes_read = self._bytes_of_mail = 0

    def read(self, path: Path, scratch: Path) -> None:
        given = _Input(path)
        for source in sources_in(path, scratch, given.other_files):
            with refusing(source.name):
                try:
                    self._read_file(source, given)
                except ValueError as error:
                    # An export of a whole account has tables of all sorts.
                    if source.name == path or source.suffix in (".ics", ".vcf"):
                        raise
                    given.other_files.append(f"{source.name.name}: {error}")
        if not given.tallies:
            cause = "; ".join(["it holds no calendar, contacts or mail", *given.other_files[-1:]])
            raise refusal(path, f"{cause}. Export it again")
        next(iter(given.tallies.values())).skipped += given.other_files
        self._inputs.append(given)

    def carry_out(self, journal: Journal | None) -> list[ImportReport]:
        """With no journal, nothing is written and the reports are the same."""
        if journal:
            journal.write(list(self._plan.changes()))
        for given in self._inputs:
            if given.mail_files:
                self._store_mail(given, journal)
        return [
            tally.report(given.path, kind)
            for given in self._inputs
            for kind, tally in given.tallies.items()
        ]

    def _read_file(self, source: Source, given: _Input) -> None:
        if source.suffix in MAIL_SUFFIXES:
            # Mail is too large to hold, and a file with one mail in it is not refused later.
            next(read_mail(source.path, []))
            given.tally("mails")
            given.mail_files.append(source)
            self._bytes_of_mail += source.path.stat().st_size
            return
        if source.suffix == ".ics":
            self._read_calendars(source, given)
            return
        skipped: list[str] = []
        kind, items = read_items(source, self._zone, skipped)
        add = self._plan.add_events if kind == "events" else self._plan.add_cards
        add(items, given.tally(kind))
        given.tally(kind).skipped += given.located(source, skipped)

    def _read_calendars(self, source: Source, given: _Input) -> None:
        calendars = calendars_in(source.path.read_bytes())
        has_todos = any(calendar.walk("VTODO") for calendar in calendars)
        if (entries := read_entries(calendars)) or not has_todos:
            self._plan.add_events(entries, given.tally("events"))
        if has_todos:
            skipped: list[str] = []
            items = read_todos(calendars, self._zone, self._plan.list_names(), skipped)
            self._plan.add_todos(items, given.tally("to-dos"))
            given.tally("to-dos").skipped += given.located(source, skipped)

    def _store_mail(self, given: _Input, journal: Journal | None) -> None:
        tally, folders = given.tally("mails"), Counter[Folder]()
        for batch in self._mailbox.store(self._messages(given), dry_run=journal is None):
            if journal:
                journal.note_added_mails(batch.added)
            # A dry run has not stored what an earlier input would add.
            added = set(batch.added) - self._new_mails
            self._new_mails |= added
            tally.outcomes["added"] += len(added)
            tally.outcomes["unchanged"] += batch.unchanged + len(batch.added) - len(added)
            folders += batch.folders
        if tally.outcomes["added"] and folders.keys() - {Folder.INBOX}:
            places = (f"{count} in {folder}" for folder, count in folders.most_common())
            tally.notes.append(f"Filed {', '.join(places)}.")

    def _messages(self, given: _Input) -> Iterator[tuple[bytes, Folder]]:
        for source in given.mail_files:
            skipped: list[str] = []
            with refusing(source.name):
                yield from read_mail(source.path, skipped, self._count_bytes)
            given.tally("mails").skipped += given.located(source, skipped)

    def _count_bytes(self, more: int) -> None:
        self._bytes_read += more
        self._progress(min(self._bytes_read, self._bytes_of_mail), self._bytes_of_mail)
