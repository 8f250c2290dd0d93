"""The tool that searches all of the user's own data at once."""

from collections.abc import Callable
from typing import Annotated

from backends.calendar.events import occurrences
from backends.errors import ToolError
from backends.mail.mail import Folder, MailQuery
from backends.stores import Stores
from english.dates.period import Period
from english.dates.values import HORIZON
from english.question import Question
from english.words import content_words, listed, shortened
from graph.tools.arguments import about
from graph.tools.calendar.matching import first_of_each, has_all
from graph.tools.calendar.records import event_record
from graph.tools.context import Situation
from graph.tools.lists.wording import item_record
from graph.tools.mail.finding import RECEIVED
from graph.tools.mail.records import mail_record
from graph.tools.notes.reading import note_record
from graph.tools.people.naming import cards_holding, people_named
from graph.tools.people.records import card_record
from graph.tools.protocol import ReadTool, Records, Result, Source

MAX_OF_A_KIND = 5
MAX_WORDS_TRIED_ALONE = 4
TEXT_LENGTH = 700

_ONLY_SOME = "The {} have only some of the words."

# The best few of one kind, how many there are, and what had to be skipped.
Hits = tuple[list[Records], int, list[str]]


class Find(ReadTool):
    """Search the user's mail, events, contacts, notes, lists and documents at once. Use it when
    you don't know where something is."""

    name = "find"
    carries_outside_text = True
    query = "query"

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def run(
        self, situation: Situation, query: Annotated[str, about("A few telling words")]
    ) -> Result:
        words = content_words(query)
        if not words:
            raise Question("What should I look for?", "query")
        searches: dict[str, Callable[[list[str], Situation], Hits]] = {
            "mails": self._mails,
            "events": self._events,
            "contacts": self._contacts,
            "notes": self._notes,
            "list items": self._list_items,
            "documents": self._documents,
        }
        records: Records = {}
        warnings = []
        for kind, search in searches.items():
            try:
                hits, total, skipped = search(words, situation)
                if not hits and 1 < len(words) <= MAX_WORDS_TRIED_ALONE:
                    hits, total = _by_rarest_word(search, words, situation)
                    skipped += [_ONLY_SOME.format(kind)] if hits else []
            except ToolError as error:
                hits, total, skipped = [], 0, [f"The {kind} were not searched. {error}"]
            records[kind] = hits
            warnings += skipped
            if total > len(hits):
                warnings.append(f"Only {len(hits)} of {total} {kind} are shown.")
        places = listed([kind for kind, hits in records.items() if hits])
        text = f"I found it among your {places}." if places else f"I can't find “{query}”."
        # A loose match is a caution to whoever reads the records, and no use to a listener.
        loose = set(map(_ONLY_SOME.format, searches))
        text = " ".join([text, *(each for each in warnings if each not in loose)])
        records |= {"warnings": warnings} if warnings else {}
        # A document's address is for the screen, and not for a model.
        sources = [Source(title=hit["title"], url=hit.pop("url")) for hit in records["documents"]]
        return Result(text, sources=sources, records=records, is_empty=not places)

    def _mails(self, words: list[str], situation: Situation) -> Hits:
        folders = (*RECEIVED, Folder.SENT, Folder.OUTBOX)
        found = self._stores.mailbox.search(MailQuery(folders, words, limit=MAX_OF_A_KIND))
        return (
            [mail_record(each, situation, TEXT_LENGTH) for each in found.mails],
            found.total,
            list(found.skipped),
        )

    def _events(self, words: list[str], situation: Situation) -> Hits:
        calendar, now = self._stores.calendar, situation.now
        around = Period(now - HORIZON, now + HORIZON)
        found = occurrences(calendar, around, lambda text: has_all(words, text))
        # Of a series, only the occurrence that is nearest to now.
        nearest = first_of_each(sorted(found, key=lambda event: abs(event.period.start - now)))
        hits = [
            event_record(each, situation.handles, (), TEXT_LENGTH)
            for each in nearest[:MAX_OF_A_KIND]
        ]
        return hits, len(nearest), calendar.skipped()

    def _contacts(self, words: list[str], situation: Situation) -> Hits:
        text = " ".join(words)
        found = cards_holding(text, self._stores) or people_named(text, self._stores)
        hits = [card_record(each) for each in found[:MAX_OF_A_KIND]]
        return hits, len(found), list(self._stores.address_book.skipped())

    def _notes(self, words: list[str], situation: Situation) -> Hits:
        found = self._stores.notes.search(" ".join(words), MAX_OF_A_KIND)
        hits = [note_record(each, situation) for each in found.first]
        return hits, found.total, [_ONLY_SOME.format("notes")] if found.is_partial else []

    def _list_items(self, words: list[str], situation: Situation) -> Hits:
        found = self._stores.lists.search(" ".join(words), MAX_OF_A_KIND)
        hits = [item_record(each, situation) for each in found.first]
        return hits, found.total, [_ONLY_SOME.format("list items")] if found.is_partial else []

    def _documents(self, words: list[str], situation: Situation) -> Hits:
        documents = self._stores.documents
        pages = documents.search(" ".join(words)) if documents else []
        hits = [
            {"title": page.title, "url": page.url, "text": shortened(page.text, TEXT_LENGTH)}
            for page in pages
        ]
        return hits, len(hits), documents.skipped() if documents else []


def _by_rarest_word(
    search: Callable[[list[str], Situation], Hits], words: list[str], situation: Situation
) -> tuple[list[Records], int]:
    """People seldom recall every word. The one that the fewest things have tells the most."""
    aside = Situation(situation.now)  # So that only what is shown gets a handle.
    counts = {word: total for word in words if (total := search([word], aside)[1])}
    return search([min(counts, key=counts.__getitem__)], situation)[:2] if counts else ([], 0)
