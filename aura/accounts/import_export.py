"""Import files into the local stores, and export those stores."""

import tempfile
from collections.abc import Sequence
from datetime import tzinfo
from pathlib import Path

from aura.accounts.choosing import Accounts
from aura.accounts.copying import Copier
from aura.accounts.exports import Exports
from aura.errors import AuraError
from aura.importing.job import ImportJob, Progress
from aura.importing.journal import Journal, last_run
from aura.importing.reports import ImportReport, UndoReport
from backends.calendar.files import write_calendar
from backends.contacts.vcards import vcard_of
from db.database import Database


class Transfer(Exports):
    def __init__(self, database: Database, accounts: Accounts, zone: tzinfo | None = None) -> None:
        """`zone` is the user's, for the times in a calendar table and for due dates."""
        super().__init__(database)
        self._accounts = accounts
        self._zone = zone
        self.copier = Copier(database, accounts, zone)

    def hidden_stores(self) -> dict[str, str]:
        """By the kind of item, the name of each local store that an account has displaced."""
        accounts, hidden = self._accounts, {}
        if accounts.has_calendar_account:
            hidden["events"] = "calendar"
        if accounts.has_contacts_account:
            hidden["contacts"] = "address book"
        return hidden

    def whereabouts(self, kind: str) -> str | None:
        """A warning, if imported items of this kind go where the user will not see them."""
        store = self.hidden_stores().get(kind)
        return store and (
            f"Imported {kind} go into AURA's own {store}, "
            f"which is not used while your {store} account is connected."
        )

    def import_files(
        self, files: Sequence[Path], *, dry_run: bool = False, progress: Progress = lambda *_: None
    ) -> list[ImportReport]:
        """Import all of the files or none. With `dry_run`, only report what that would do."""
        with self._database.lock("import"), tempfile.TemporaryDirectory(prefix="aura-") as scratch:
            job = ImportJob(self._database, self._zone, progress)
            for file in files:
                job.read(Path(file), Path(scratch))
            if dry_run:
                return job.carry_out(None)
            journal = Journal(self._database, last_run(self._database) + 1)
            try:
                reports = job.carry_out(journal)
            except BaseException:  # Ctrl-C too.
                journal.undo()
                raise
            journal.forget_earlier_imports()
            return reports

    def undo_import(self) -> list[UndoReport]:
        """Take the last import back, but for the items that were changed after it."""
        with self._database.lock("import"):
            if reports := Journal(self._database, last_run(self._database)).undo():
                return reports
        raise AuraError("There is no import to undo: the last one changed nothing, or was undone.")

    def export_connected_calendar(self) -> str:
        return write_calendar(self._accounts.calendar.all_entries())

    def export_connected_contacts(self) -> str:
        """The fields that AURA knows, so no photos."""
        return "".join(map(vcard_of, self._accounts.address_book.contacts()))
