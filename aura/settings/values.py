"""The kinds of value that settings have, each with its check."""

import ipaddress
import re
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import SplitResult, urlsplit

from pydantic import AfterValidator, BeforeValidator, SecretStr
from pydantic_settings import NoDecode


def _split_url(url: str) -> SplitResult | None:
    """None if it is malformed. The parser's own message could quote a password."""
    try:
        parts = urlsplit(url.strip())
        host = (parts.hostname or "").encode("idna")
        return parts if re.fullmatch(rb"[\w.:-]+", host) and parts.port != 0 else None
    except ValueError:
        return None


def _check_web_url(url: str) -> str:
    parts = _split_url(url)
    if parts is None or parts.scheme not in ("http", "https"):
        raise ValueError("give a URL that starts with http:// or https://")
    return parts.geturl().rstrip("/")


def _check_secret_web_url(url: SecretStr) -> SecretStr:
    return SecretStr(_check_web_url(url.get_secret_value()))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _has_stray_parts(url: SplitResult) -> bool:
    """Whether a symbol in the password has ended the host early. Only DAV has use for a path."""
    has_stray_path = url.path.strip("/") and not url.scheme.startswith("http")
    return bool(url.query or url.fragment or has_stray_path)


def _check_account_url(schemes: tuple[str, ...], url: SecretStr) -> SecretStr:
    """The last of the schemes is the one without encryption."""
    *encrypted, plain = schemes
    choices = " or ".join(f"{scheme}://" for scheme in encrypted)
    parts = _split_url(url.get_secret_value())
    if parts is None or parts.scheme not in schemes or _has_stray_parts(parts):
        raise ValueError(
            f"give {choices} followed by user:password@host, "
            "with symbols in the password percent-encoded"
        )
    if parts.scheme == plain and not is_loopback(str(parts.hostname)):
        raise ValueError(f"plain {plain}:// is for this machine; use {choices}")
    return SecretStr(parts.geturl())


def _check_google_url(url: str) -> str:
    _check_account_url(("https", "http"), SecretStr(url))
    return url


def _check_database_url(url: SecretStr) -> SecretStr:
    # With SQLAlchemy's name for a driver or without, and with a host or a socket's folder.
    found = re.fullmatch(
        r"postgres(?:ql)?(?:\+\w+)?://((?:[^@/]*@)?[^@]*)", url.get_secret_value().strip()
    )
    if found is None:
        raise ValueError(
            "give postgresql://user:password@host/database, with symbols in the password "
            "percent-encoded, or leave it unset for SQLite in the home folder"
        )
    return SecretStr(f"postgresql://{found[1]}")


def _check_notify_url(url: SecretStr) -> SecretStr:
    """Apprise is slow to load, so only `aura doctor` and a ring ask whether it knows the rest."""
    text = url.get_secret_value().strip()
    if not re.match(r"\w+://\S", text):
        raise ValueError("give an Apprise URL, such as ntfys://ntfy.sh/YOUR-TOPIC")
    return SecretStr(text)


def _check_key(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not (text.isascii() and text.isprintable()):
        raise ValueError("it holds a character that no key has; paste it again")
    return SecretStr(text)


def _split_commas(entries: object) -> object:
    if isinstance(entries, str):
        return [entry.strip() for entry in entries.split(",") if entry.strip()]
    return entries


def _account_url(*schemes: str) -> AfterValidator:
    return AfterValidator(partial(_check_account_url, schemes))


T = TypeVar("T")
CommaList = Annotated[list[T], NoDecode, BeforeValidator(_split_commas)]
WebUrl = Annotated[str, AfterValidator(_check_web_url)]
SecretWebUrl = Annotated[SecretStr, AfterValidator(_check_secret_web_url)]
GoogleUrl = Annotated[WebUrl, AfterValidator(_check_google_url)]
DatabaseUrl = Annotated[SecretStr, AfterValidator(_check_database_url)]
DavUrl = Annotated[SecretStr, _account_url("https", "http")]
SmtpUrl = Annotated[SecretStr, _account_url("smtps", "smtp+starttls", "smtp")]
ImapUrl = Annotated[SecretStr, _account_url("imaps", "imap+starttls", "imap")]
NotifyUrl = Annotated[SecretStr, AfterValidator(_check_notify_url)]
Key = Annotated[SecretStr, AfterValidator(_check_key)]
FullPath = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
