"""The servers of well-known providers, so that a user need only give a name and a login."""

import re
from dataclasses import dataclass

_PAGE_OF_NEXTCLOUD = re.compile(r"(?<!/)/(remote\.php|index\.php|apps|login)\b.*")


@dataclass(frozen=True)
class Provider:
    servers: dict[str, str]
    """By the setting's name, without a login. `{host}` stands for the user's own server."""
    advice: str

    @property
    def is_self_hosted(self) -> bool:
        return any("{host}" in server for server in self.servers.values())

    def servers_at(self, address: str) -> dict[str, str]:
        """`address` is the user's own server, as typed or as copied from a browser."""
        host = _PAGE_OF_NEXTCLOUD.sub("", address.strip()).rstrip("/")
        host = host if "://" in host else f"https://{host}"
        return {name: server.replace("{host}", host) for name, server in self.servers.items()}


PROVIDERS = {
    "iCloud": Provider(
        {
            "caldav_url": "https://caldav.icloud.com",
            "carddav_url": "https://contacts.icloud.com",
            "imap_url": "imaps://imap.mail.me.com",
            "smtp_url": "smtp+starttls://smtp.mail.me.com",
        },
        "Give your iCloud address, and an app-specific password from your Apple Account's page.",
    ),
    "Fastmail": Provider(
        {
            "caldav_url": "https://caldav.fastmail.com",
            "carddav_url": "https://carddav.fastmail.com",
            "imap_url": "imaps://imap.fastmail.com",
            "smtp_url": "smtps://smtp.fastmail.com",
        },
        "Give your Fastmail address, and an app password from Fastmail's settings.",
    ),
    "Gmail": Provider(
        {"imap_url": "imaps://imap.gmail.com", "smtp_url": "smtps://smtp.gmail.com"},
        "Give your Gmail address, and an app password from your Google Account's page. "
        "For the calendar and contacts, sign in to Google below.",
    ),
    "Nextcloud": Provider(
        {"caldav_url": "{host}/remote.php/dav", "carddav_url": "{host}/remote.php/dav"},
        "Give your Nextcloud user, and an app password from its security settings.",
    ),
    "Other": Provider(
        dict.fromkeys(("caldav_url", "carddav_url", "imap_url", "smtp_url"), ""),
        "Your provider's help pages name its servers. Many want an app password.",
    ),
}
