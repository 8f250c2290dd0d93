"""The local stores as files. Each export imports only its own store's libraries."""

from collections.abc import Iterator

from db.database import Database


class Exports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def export_calendar(self) -> str:
        from backends.calendar.files import write_calendar
        from backends.calendar.local import LocalCalendar

        return write_calendar(LocalCalendar(self._database).all_entries())

    def export_todos(self) -> str:
        """The items of every list."""
        from backends.lists.files import write_todos
        from backends.lists.store import Lists

        return write_todos(Lists(self._database).items("", None, None).first)

    def export_contacts(self) -> str:
        from backends.contacts.local import LocalAddressBook

        return "".join(LocalAddressBook(self._database).all_vcards())

    def export_mail(self) -> Iterator[bytes]:
        """The inbox as an mbox, a mail at a time."""
        from backends.mail.files import write_mbox
        from backends.mail.local import LocalMailbox

        return write_mbox(LocalMailbox(self._database).inbox())
