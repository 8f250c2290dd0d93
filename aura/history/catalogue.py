"""What is known of saved conversations without their checkpoints, and so without LangGraph."""

from dataclasses import dataclass
from datetime import datetime

from aura.errors import AuraError
from db.conversations import ConversationIndex
from db.database import Database
from db.tables.conversations import ConversationRow
from db.traces import Span, Traces

UNTITLED = "Untitled"
MAX_TITLE_LENGTH = 60


@dataclass(frozen=True)
class Summary:
    id: str
    title: str
    turns: int
    updated: datetime
    forked_from: str | None


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._index = ConversationIndex(database)
        self._traces = Traces(database)

    def __contains__(self, conversation: str) -> bool:
        return self._index.find(conversation) is not None

    def newest_first(self, search: str = "") -> list[Summary]:
        """With `search`, only those that have all of its words in their title or transcript."""
        return [_summary(row) for row in self._index.newest_first(search)]

    def summary(self, conversation: str) -> Summary:
        return _summary(self.require(conversation))

    def forks_of(self, conversation: str) -> list[str]:
        """With the forks of those. Each has its own copy of the turns before it branched off."""
        forks = self._index.forks_of(conversation)
        return forks + [further for each in forks for further in self.forks_of(each)]

    def rename(self, conversation: str, title: str) -> None:
        self.require(conversation)
        title = " ".join(title.encode(errors="replace").decode().split())
        if not 0 < len(title) <= MAX_TITLE_LENGTH:
            raise AuraError(f"Give a title of 1 to {MAX_TITLE_LENGTH} characters.")
        self._index.rename(conversation, title)

    def trace(self, conversation: str, turn: int | None = None) -> list[Span]:
        self.require(conversation)
        return self._traces.of(conversation, turn)

    def traced_turns(self, conversation: str) -> list[int]:
        """A fork has no traces of the turns that it inherited."""
        self.require(conversation)
        return self._traces.turns(conversation)

    def recording(self, conversation: str, turn: int) -> bytes | None:
        """A spoken turn as WAV, if `keep_audio` was set at the time."""
        return self._traces.recording(conversation, turn)

    def require(self, conversation: str) -> ConversationRow:
        row = self._index.find(conversation)
        if row is None:
            raise AuraError(
                f"There is no conversation {conversation!r}. `aura conversations list` shows them."
            )
        return row


def _summary(row: ConversationRow) -> Summary:
    return Summary(row.id, row.title or UNTITLED, row.turns, row.updated, row.forked_from)
