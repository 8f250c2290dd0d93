"""The user's data, for work that takes no turn. Each part is imported when it is first used."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Self

from aura.accounts.exports import Exports
from aura.errors import AuraError, StorageError
from aura.history.catalogue import Catalogue
from aura.settings.schema import Settings
from db.storage import open_checkpointer, open_database

if TYPE_CHECKING:
    from aura.accounts.choosing import Accounts
    from aura.accounts.import_export import Transfer
    from aura.accounts.outbox import Outbox
    from aura.history.conversations import Conversations
    from backends.search.documents import EncoderSource
    from db.checkpoints import Checkpointer
    from graph.wiring import DialogGraph


class StoredData:
    """Use it in a `with` block, or call `close`."""

    def __init__(
        self, settings: Settings | None = None, encoder: EncoderSource = lambda: None
    ) -> None:
        """The `encoder` ranks the user's documents."""
        self.settings = settings or Settings.load()
        self._encoder = encoder
        url = self.settings.database_url
        self._url = url.get_secret_value() if url else None
        self._opened = ExitStack()
        with self._explaining_failures():
            self.settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.database = open_database(self.settings.home, self._url)
        self._opened.callback(self.database.close)
        self.catalogue = Catalogue(self.database)
        self.exports = Exports(self.database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @cached_property
    def accounts(self) -> Accounts:
        from aura.accounts.choosing import Accounts

        return Accounts(self.settings, self.database, self._encoder)

    @cached_property
    def files(self) -> Transfer:
        from aura.accounts.import_export import Transfer

        return Transfer(self.database, self.accounts, self.settings.clock().tzinfo)

    @cached_property
    def outbox(self) -> Outbox:
        from aura.accounts.outbox import Outbox

        return Outbox(self.settings, lambda: self.accounts, self.database)

    @cached_property
    def checkpointer(self) -> Checkpointer:
        with self._explaining_failures():
            checkpointer = open_checkpointer(self.database, self.settings.home, self._url)
        self._opened.callback(checkpointer.close)
        return checkpointer

    @cached_property
    def graph(self) -> DialogGraph:
        from graph.wiring import build_graph

        return build_graph(self.checkpointer)

    @cached_property
    def conversations(self) -> Conversations:
        from aura.history.conversations import Conversations

        return Conversations(self.database, self.graph, self.checkpointer)

    def close(self) -> None:
        self._opened.close()

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.close()
            raise AuraError(str(error)) from error
        except OSError as error:
            self.close()
            raise AuraError(
                f"Cannot use {self.settings.home}: {error.strerror}. "
                "Set AURA_HOME to a writable folder."
            ) from error
