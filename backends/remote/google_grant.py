"""What the user granted at `aura login google`, in a file that only they can read."""

import os
import tempfile
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from backends.remote.service import ServiceError

GoogleService = Literal["calendar", "mail", "contacts"]

GRANT_FILE = "google-token.json"
SIGN_IN_AGAIN = "Sign in again with aura login google."

_SCOPE_NAMES: dict[GoogleService, list[str]] = {
    "calendar": ["calendar.events", "calendar.calendarlist.readonly"],
    "mail": ["gmail.readonly", "gmail.send", "gmail.modify"],
    "contacts": ["contacts", "contacts.other.readonly"],
}
SCOPES = {
    service: [f"https://www.googleapis.com/auth/{name}" for name in names]
    for service, names in _SCOPE_NAMES.items()
}
# Only filing and marking mail need it, and a sign-in from release 0.1 does not have it.
_OPTIONAL_SCOPES = {"https://www.googleapis.com/auth/gmail.modify"}


class Grant(BaseModel):
    client_id: str
    client_secret: str = Field(repr=False)
    auth_uri: str
    token_uri: str
    refresh_token: str = Field(repr=False)
    access_token: str = Field(repr=False)
    expiry: datetime | None
    """Of the access token, in UTC with no zone, as Google's library has it."""
    scopes: list[str]
    address: str | None = None
    """The Gmail address, if mail was granted."""

    @property
    def services(self) -> list[GoogleService]:
        """Those for which every needed scope was granted. The user may untick some."""
        enough = {*self.scopes, *_OPTIONAL_SCOPES}
        return [service for service, asked in SCOPES.items() if set(asked) <= enough]


class GrantFile:
    def __init__(self, home: Path) -> None:
        self.path = home / GRANT_FILE

    def load(self) -> Grant:
        try:
            return Grant.model_validate_json(self.path.read_bytes())
        except FileNotFoundError:
            raise ServiceError("you are signed out of Google", SIGN_IN_AGAIN) from None
        except ValidationError:
            # Not chained, because the validator's message quotes the file.
            raise ServiceError("the saved Google sign-in is damaged", SIGN_IN_AGAIN) from None

    def save(self, grant: Grant) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A temporary file has mode 0600 from the start, and renaming it can't leave half a token.
        descriptor, temporary = tempfile.mkstemp(dir=self.path.parent, prefix=".google-")
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(grant.model_dump_json(indent=2))
        Path(temporary).replace(self.path)
