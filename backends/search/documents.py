"""Search the user's own text files, with no network."""

import io
import re
import sqlite3
import threading
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from backends.decoding import text_of
from backends.remote.service import ServiceError
from backends.search.sources import RESULTS_PER_SOURCE, Page
from english.words import content_words, listed

if TYPE_CHECKING:
    from backends.search.encoder import SentenceEncoder

SUFFIXES = (".txt", ".md")
MAX_COLLECTION_BYTES = 50 * 2**20
MAX_PARAGRAPH_LINES = 30
CANDIDATES = 30
MAX_FILES_NAMED = 3
# In cosine similarity, for each place down the ranking by words.
_RANK_COST = 0.004

EncoderSource = Callable[[], "SentenceEncoder | None"]

_REMEDY = "Check the documents setting."
_BULLET = re.compile(r"^(?:[-*+•>]|\d+[.)])\s+")
_HEADING = re.compile(r"#{1,6}\s+(.*)")
_SENTENCE_END = re.compile(r"[.!?:][\"'”’)*_]*$")
# BM25 over stemmed words. A heading counts for less, since every passage under it shares it.
_SCHEMA = "CREATE VIRTUAL TABLE passages USING fts5(title, url UNINDEXED, text, tokenize=porter)"
_BEST = "SELECT * FROM passages WHERE passages MATCH ? ORDER BY bm25(passages, 0.5) LIMIT ?"


class Documents:
    """A text file, or a folder of them. The index is in memory, and follows the files."""

    name = "Documents"

    def __init__(self, path: Path, encoder: EncoderSource = lambda: None) -> None:
        """With an encoder, the passages that share words with a query are ranked by meaning."""
        self._path = path
        self._encoder = encoder
        self._lock = threading.Lock()
        self._indexed: dict[Path, tuple[int, ...]] = {}
        self._unreadable: list[Path] = []
        self._index = sqlite3.connect(":memory:", check_same_thread=False)
        self._index.execute(_SCHEMA)
        weakref.finalize(self, self._index.close)

    def search(self, query: str) -> list[Page]:
        # Quoted, so that no word is taken for an operator.
        any_word = " OR ".join(f'"{word}"' for word in content_words(query)) or '""'
        with self._lock:
            try:
                self._refresh()
            except OSError as error:
                name = Path(error.filename or self._path).name
                raise ServiceError(f"I can't read {name} ({error.strerror})", _REMEDY) from error
            pages = [Page(*row) for row in self._index.execute(_BEST, (any_word, CANDIDATES))]
        if len(pages) > RESULTS_PER_SOURCE and (encoder := self._encoder()):
            meaning, *meanings = encoder.encode([query, *(page.text for page in pages)])
            costs = [_RANK_COST * rank - each @ meaning for rank, each in enumerate(meanings)]
            pages = [pages[rank] for rank in sorted(range(len(pages)), key=costs.__getitem__)]
        return pages[:RESULTS_PER_SOURCE]

    def skipped(self) -> list[str]:
        """A sentence about the files that the latest search had to leave out, if any."""
        names = [_name(path) for path in self._unreadable[:MAX_FILES_NAMED]]
        if more := len(self._unreadable) - len(names):
            names.append(f"{more} more")
        return [f"In your documents I can't read {listed(names)}."] if names else []

    def _refresh(self) -> None:
        versions = self._versions()
        if versions == self._indexed:
            return
        unreadable = []
        with self._index:
            self._index.execute("DELETE FROM passages")
            for file in versions:
                try:
                    rows = [(page.title, page.url, page.text) for page in _pages(file)]
                except (OSError, ValueError):
                    unreadable.append(file)
                else:
                    self._index.executemany("INSERT INTO passages VALUES (?, ?, ?)", rows)
            if len(unreadable) == len(versions):
                advice = "Check that you may read it, and that it is plain text."
                raise ServiceError(f"I can't read {_name(unreadable[0])}", advice)
        self._indexed, self._unreadable = versions, unreadable

    def _versions(self) -> dict[Path, tuple[int, ...]]:
        """Each file's size, time of change and permissions."""
        versions: dict[Path, tuple[int, ...]] = {}
        total = 0
        for file in _text_files(self._path) if self._path.is_dir() else [self._path]:
            status = file.stat()
            versions[file] = (status.st_size, status.st_mtime_ns, status.st_mode)
            total += status.st_size
            if total > MAX_COLLECTION_BYTES:
                cause = f"your documents hold more than {MAX_COLLECTION_BYTES >> 20} MB of text"
                raise ServiceError(cause, "Name a smaller folder in the documents setting.")
        if not versions:
            raise ServiceError(f"{self._path.name} holds no .txt or .md files", _REMEDY)
        return versions


def _text_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_dir() and not path.is_symlink():
            try:
                yield from _text_files(path)
            except OSError:
                yield path  # Reading it will fail too, which has it named among the unreadable.
        elif path.suffix.lower() in SUFFIXES and path.is_file():
            yield path


def _name(path: Path) -> str:
    """An old disk can hold names that are not UTF-8, which SQLite would refuse."""
    return path.name.encode(errors="replace").decode()


def _pages(file: Path) -> Iterator[Page]:
    lines = [line.strip() for line in io.StringIO(text_of(file.read_bytes()), newline=None)]
    title = name = " ".join(re.split(r"[_\s-]+", Path(_name(file)).stem))
    url = file.absolute().as_uri()
    for number, text in _passages(lines):
        if heading := _HEADING.fullmatch(text):
            title = f"{name}, {heading[1]}"
        else:
            yield Page(title, f"{url}#L{number}", _BULLET.sub("", text))


def _passages(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each paragraph, list item, heading or line of a list of facts, with its line's number."""
    for first, block in _blocks(lines):
        if _is_wrapped_prose(block):
            yield first, " ".join(block)
        else:
            yield from enumerate(block, first)


def _blocks(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    block: list[str] = []
    for number, line in enumerate([*lines, ""], start=1):
        if block and (not line or _BULLET.match(line) or "#" in (line[0], block[0][0])):
            yield number - len(block), block
            block = []
        if line:
            block.append(line)


def _is_wrapped_prose(block: list[str]) -> bool:
    """Prose ends with a sentence and breaks within them. Facts end alike, with or without stops."""
    *inner, last = (bool(_SENTENCE_END.search(line)) for line in block)
    return last and not all(inner) and len(block) <= MAX_PARAGRAPH_LINES
