"""Read and write mail files: .mbox, .eml, and Apple Mail's folders. One mail is held at a time."""

import codecs
import io
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, pairwise
from pathlib import Path, PurePath
from typing import IO

from backends.mail import headers, mime
from backends.mail.labels import STATE_HEADERS, folder_named
from backends.mail.mail import Folder
from backends.mail.rows import ID_HEADER, id_of

MAX_MAIL_MEGABYTES = 100

_MAX_LINE_BYTES = 2**20
# "From ", the sender and a date. Some programs leave out one or both.
_SEPARATOR = re.compile(rb"From (?:\S*\s*$|.{,300}\b\d{4}\b)")
_HEADER = re.compile(rb"[!-9;-~]+ ?:")
_ESCAPED = re.compile(rb"^>(?=>*From )")
_NEEDS_ESCAPE = re.compile(rb"(?m)^(?=>*From )")
_END_OF_HEADERS = re.compile(rb"\n\r?\n|\Z")
_STATE_LINES = re.compile(rb"(?im)^(?:%s):.*\n(?:[ \t].*\n)*" % "|".join(STATE_HEADERS).encode())
# An .emlx ends with a property list, where the lowest bit of this number means "read".
_APPLE_FLAGS = re.compile(rb"<key>flags</key>\s*<integer>(\d{1,20})<")

Messages = Iterator[tuple[bytes, Folder]]
Progress = Callable[[int], object]


def files_in(path: Path) -> list[Path]:
    """The file itself or, for a folder from Apple Mail, the files that hold its mail."""
    if not path.is_dir():
        return [path]
    inside = (each for each in path.rglob("*") if each.is_file() and not each.name.startswith("."))
    return sorted(each for each in inside if each.name == "mbox" or each.suffix == ".emlx")


def read_mail(path: Path, skipped: list[str], progress: Progress | None = None) -> Messages:
    """Each message with the folder that its file stands for, as `LocalMailbox.store` takes them.

    What is left out is added to `skipped`. `progress` is told how many more bytes have been read.
    Raises `ValueError`, having yielded nothing, if there is no mail at all.
    """

    def messages() -> Messages:
        for file in files_in(path):
            with file.open("rb") as stream:
                yield from _messages(stream, file, skipped, progress)

    return _unless_empty(messages())


def read_stream(
    stream: IO[bytes], name: str, skipped: list[str], progress: Progress | None = None
) -> Messages:
    """As `read_mail`, for one open file, such as a member of a zip."""
    return _unless_empty(_messages(stream, PurePath(name), skipped, progress))


def write_mbox(messages: Iterable[tuple[bytes, bool]]) -> Iterator[bytes]:
    """The pieces of an mbox, from each message and whether it is unread: `LocalMailbox.inbox()`."""
    for stored, is_unread in messages:
        data = stored.removeprefix(codecs.BOM_UTF8)
        if _SEPARATOR.match(data):
            data = data.partition(b"\n")[2]
        data += b"" if data.endswith(b"\n") else b"\n"
        head, rest = _split(data)
        message = mime.parse(head)
        # What another program noted may be out of date: the mail is in the inbox now.
        notes = f"Status: {'O' if is_unread else 'RO'}\n"
        if not headers.header(message, "Message-ID") and ID_HEADER not in message:
            notes += f"{ID_HEADER}: {id_of(message, stored)}\n"
        date = time.asctime(headers.date_of(message).utctimetuple())
        content = _NEEDS_ESCAPE.sub(b">", _STATE_LINES.sub(b"", head) + rest)
        yield f"From MAILER-DAEMON {date}\n{notes}".encode() + content + b"\n"


def _unless_empty(messages: Messages) -> Messages:
    if (first := next(messages, None)) is None:
        raise ValueError("it holds no mail")
    yield first
    yield from messages


def _messages(
    stream: IO[bytes], name: PurePath, skipped: list[str], progress: Progress | None
) -> Messages:
    folder = _folder_of(name)
    lines = _lines(stream, progress or (lambda _: None))
    for number, data in enumerate(_parted(lines), start=1):
        if data and name.suffix == ".emlx":
            data = _from_emlx(data)
        if data is None:
            skipped.append(f"message {number}, which is larger than {MAX_MAIL_MEGABYTES} MB")
        elif "From" not in mime.parse(_split(data)[0]):
            skipped.append(f"message {number}, which has no sender")
        else:
            yield data, folder


def _folder_of(name: PurePath) -> Folder:
    """Mail programs export each folder under its name. Any export may be called "archive"."""
    box = next((each for each in [name, *name.parents] if each.suffix.lower() == ".mbox"), None)
    folder = box and folder_named(box.stem)
    return folder if folder and folder is not Folder.ARCHIVE else Folder.INBOX


def _lines(stream: IO[bytes], progress: Progress) -> Iterator[bytes]:
    """From the first that is not blank."""
    first = stream.readline(_MAX_LINE_BYTES)
    is_utf_16 = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Saved from an editor, or by an old Mac, whose lines end in CR. Neither can be read by lines.
    if is_utf_16 or first.count(b"\r") > 1:
        data = first + stream.read(MAX_MAIL_MEGABYTES * 10**6)
        if stream.read(1):
            raise ValueError("it is too large to convert. Save it as UTF-8, with LF line ends")
        data = data.decode("utf-16").encode() if is_utf_16 else data
        line_end = rb"\r*\n" if b"\n" in data else rb"\r"
        stream, first = io.BytesIO(re.sub(line_end, b"\n", data)), b""
    rest = iter(partial(stream.readline, _MAX_LINE_BYTES), b"")
    has_begun, unreported = False, 0
    for line in chain([first.removeprefix(codecs.BOM_UTF8)], rest):
        if has_begun := has_begun or bool(line.strip()):
            yield line
        if (unreported := unreported + len(line)) >= _MAX_LINE_BYTES:
            progress(unreported)
            unreported = 0
    progress(unreported)


def _parted(lines: Iterator[bytes]) -> Iterator[bytes | None]:
    """The messages of an mbox, or else the file as one. None stands for one that is too large."""
    is_mbox, size = False, 0
    message = bytearray()

    def finished() -> bytes | None:
        # The blank line before a separator is not the message's.
        data = bytes(message)
        if is_mbox and data.endswith((b"\n\n", b"\n\r\n")):
            data = data[:-1].removesuffix(b"\r")
        return data if size <= MAX_MAIL_MEGABYTES * 10**6 else None

    for line, following in pairwise(chain(lines, [b""])):
        if (is_mbox or not size) and _SEPARATOR.match(line) and _HEADER.match(following):
            if size:
                yield finished()
            is_mbox, size = True, 0
            message.clear()
        elif (size := size + len(line)) <= MAX_MAIL_MEGABYTES * 10**6:
            message += _ESCAPED.sub(b"", line) if is_mbox and line.startswith(b">") else line
    if size:
        yield finished()


def _split(data: bytes) -> tuple[bytes, bytes]:
    """The header lines, and all that follows them."""
    end = _END_OF_HEADERS.search(data)
    assert end
    return data[: end.start() + 1], data[end.start() + 1 :]


def _from_emlx(data: bytes) -> bytes:
    """Its first line is the length of the message."""
    length, _, rest = data.partition(b"\n")
    with suppress(ValueError):
        flags = _APPLE_FLAGS.search(rest, int(length))
        return (b"Status: RO\n" if flags and int(flags[1]) & 1 else b"") + rest[: int(length)]
    return data
