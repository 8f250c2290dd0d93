"""Turn what people type or paste into a form into the values that settings take."""

import re
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import quote, unquote, urlsplit
from zoneinfo import available_timezones

from backends.mail.allow_list import CONTACTS
from english.places.gazetteer import areas_named, cities_in, cities_named, name_key

_SCHEMES = {"imap_url": "imaps", "smtp_url": "smtps"}
_SCHEMES_BY_PORT = {"143": "imap+starttls", "25": "smtp+starttls", "587": "smtp+starttls"}
_BRACKETED_ADDRESS = re.compile(r"[<(\[]([^<>()\[\]]*@[^<>()\[\]]*)[>)\]]")


def zone_named(text: str) -> str:
    """The zone of a town, or of an area that has just one. Other text is left for the check."""
    zones = sorted(available_timezones())
    exact = [zone for zone in zones if zone.lower() == text.strip().lower().replace(" ", "_")]
    own_name = name_key(text)
    namesakes = [z for z in zones if name_key(z.rpartition("/")[2].replace("_", " ")) == own_name]
    of_towns = [city.zone for city in cities_named(text)]
    of_area = list({city.zone for area in areas_named(text) for city in cities_in(area)})
    found = exact or of_towns or namesakes or (of_area if len(of_area) == 1 else [])
    return found[0] if found else text


def allow_list_in(text: str) -> list[str]:
    """The entries in a list of one a line, or in recipients copied from a mail program."""
    entries: list[str] = []
    for line in re.split(r"[;\n]", re.sub(r'"[^"@\n]*"', "", text)):
        parts = line.split(",")
        for part, following in zip(parts, [*parts[1:], ""], strict=True):
            if bracketed := _BRACKETED_ADDRESS.search(part):
                entries += [bracketed[1].strip(), *allow_list_in(part[bracketed.end() :])]
            elif not (_is_name(part) and _BRACKETED_ADDRESS.search(following)):  # Chen, Maya <…>
                entries += part.split()
    plain = (each.strip("\"'").lower().removeprefix("mailto:") for each in entries)
    return list(dict.fromkeys(f"*{each}" if each.startswith("@") else each for each in plain))


def _is_name(text: str) -> bool:
    return not re.search(r"[@.]", text) and text.strip().lower() != CONTACTS


@dataclass(frozen=True)
class Login:
    """An account's URL in three parts, so that nobody has to percent-encode."""

    server: str = ""
    user: str = ""
    password: str = field(default="", repr=False)

    @classmethod
    def in_url(cls, url: str) -> Self:
        parts = urlsplit(url)
        server = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        return cls(server, unquote(parts.username or ""), unquote(parts.password or ""))

    @classmethod
    def typed(cls, setting: str, server: str, user: str, password: str) -> Self:
        """A bare host gets its protocol's encryption. A login pasted with the server counts."""
        server = server.strip()
        if server and "://" not in server:
            scheme = _SCHEMES.get(setting)
            scheme = scheme and _SCHEMES_BY_PORT.get(server.rpartition(":")[2], scheme)
            server = f"{scheme or 'https'}://{server}"
        try:
            pasted = cls.in_url(server)
        except ValueError:  # The setting's own check says what is wrong with it.
            pasted = cls(server)
        return cls(pasted.server, user.strip() or pasted.user, password or pasted.password)

    @property
    def host(self) -> str:
        """With its port, if it has one."""
        return self.server.partition("://")[2].partition("/")[0]

    @property
    def url(self) -> str:
        login = f"{quote(self.user, safe='')}:{quote(self.password, safe='')}@" if self.user else ""
        return self.server.replace("://", f"://{login}", 1)
