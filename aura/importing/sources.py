"""Find the files to import in what the user named: a file, a folder or a zip."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath

from aura.archives import unpack
from aura.errors import AuraError

MAX_CAUSE_LENGTH = 200
# An mbox is read a mail at a time. Any other file is held whole, at many times its size.
MAX_MBOX_MEGABYTES = 2000
MAX_FILE_MEGABYTES = 100
MAX_UNPACKED_MEGABYTES = 2000

MAIL_SUFFIXES = (".mbox", ".eml", ".emlx")
SUFFIXES = (".ics", ".vcf", ".csv", *MAIL_SUFFIXES)


@dataclass(frozen=True)
class Source:
    path: Path
    name: Path
    """For messages. For a file in a zip, it is the zip's path and then the path inside."""

    @property
    def suffix(self) -> str:
        return _suffix(self.path)


def sources_in(given: Path, scratch: Path, skipped: list[str]) -> list[Source]:
    """A zip is unpacked under `scratch`. What else it or a folder holds is noted in `skipped`."""
    with refusing(given):
        if given.is_dir():
            root = given
            names = [path.relative_to(root) for path in root.rglob("*") if path.is_file()]
        elif _suffix(given) == ".zip":
            # Under the zip's name, since "Sent.mbox.zip" says which folder its mail is from.
            root = Path(tempfile.mkdtemp(dir=scratch), given.stem)
            held = unpack(given, root, MAX_UNPACKED_MEGABYTES, lambda n: _is_wanted(root, Path(n)))
            names = list(map(Path, held))
        elif _suffix(given) in SUFFIXES:
            return [_within_limit(Source(given, given))]
        else:
            given.stat()  # A mistyped folder is missing, rather than of an unknown type.
            types = "an .ics, .vcf, .csv, .mbox or .eml file, or a zip or a folder of them"
            raise refusal(given, f"its type is unknown. Give {types}")
        wanted = [name for name in sorted(names) if _is_wanted(root, name)]
        if others := [name for name in names if _is_worth_a_note(root, name)]:
            skipped.append(f"files of other types ({len(others)}), such as {min(others).name}")
        sources = [_within_limit(Source(root / name, given / name)) for name in wanted]
        # An export has an empty file for each mailbox or group with nothing in it.
        return [source for source in sources if source.path.stat().st_size]


@contextmanager
def refusing(name: Path) -> Iterator[None]:
    """Turn whatever goes wrong in reading a file into a message that names it."""
    try:
        yield
    except OSError as error:
        raise refusal(name, f"{error.strerror}. Check the path") from error
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        # The parsers meet a malformed file with any of these.
        cause = str(error)[:MAX_CAUSE_LENGTH].rstrip(".")
        raise refusal(name, f"{cause}. Correct it, or export it again") from error


def refusal(name: Path, cause: str) -> AuraError:
    return AuraError(f"Cannot import {name}: {cause}. Nothing was imported.")


def _suffix(path: PurePath) -> str:
    # Apple Mail exports a folder, "Inbox.mbox", with the mail in a file that is called "mbox".
    return ".mbox" if path.name == "mbox" else path.suffix.lower()


def _is_wanted(root: Path, name: Path) -> bool:
    suffixes = (".mbox", ".emlx") if _is_in_a_mailbox(root, name) else SUFFIXES
    return _suffix(name) in suffixes and not _is_hidden(name)


def _is_worth_a_note(root: Path, name: Path) -> bool:
    return not (_is_wanted(root, name) or _is_hidden(name) or _is_in_a_mailbox(root, name))


def _is_in_a_mailbox(root: Path, name: Path) -> bool:
    """Apple Mail keeps its indexes and the attachments there, which are not the user's files."""
    return any(folder.suffix.lower() == ".mbox" for folder in (root, *name.parents))


def _is_hidden(name: Path) -> bool:
    """A Mac adds such a twin of each file to a zip."""
    return any(part.startswith(".") and part != ".." for part in name.parts)


def _within_limit(source: Source) -> Source:
    limit = MAX_MBOX_MEGABYTES if source.suffix == ".mbox" else MAX_FILE_MEGABYTES
    if source.path.stat().st_size > limit * 10**6:
        raise refusal(source.name, f"it is larger than {limit:,} MB. Export it in parts")
    return source
