"""Sign in to Google in the browser, and out again."""

import json
import logging
import os
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from aura.errors import AuraError
from aura.settings.schema import Settings
from backends.errors import AccountError
from backends.mail.gmail import Gmail
from backends.remote.google import ExpiredError, GoogleAccount, TokenEndpoint
from backends.remote.google_grant import SCOPES, Grant, GrantFile
from english.words import listed

BROWSER_WAIT_SECONDS = 600
_CLIENT_FIELDS = ("client_id", "client_secret", "auth_uri", "token_uri")
_GUIDE = "docs/accounts.md shows how to get one."


def sign_in(settings: Settings, client_file: Path | None = None, port: int = 0) -> Grant:
    """Ask for the services in the settings. Without `client_file`, the last client is used."""
    file = GrantFile(settings.home)
    client = _read_client(client_file) if client_file else _last_client(file)
    scopes = [scope for service in settings.google_services for scope in SCOPES[service]]
    if not scopes:
        raise AuraError("The google_services setting is empty, so there is nothing to sign in to.")
    credentials = _ask_in_browser(client, scopes, port, settings.account_timeout)
    grant = Grant(
        **client,
        refresh_token=credentials.refresh_token or "",
        access_token=credentials.token,
        expiry=credentials.expiry,
        scopes=credentials.granted_scopes or scopes,
    )
    if not (grant.services and grant.refresh_token):
        raise AuraError("Google granted too little to use. Sign in again and tick every box.")
    file.save(grant)
    if "mail" in grant.services:
        account = GoogleAccount(file, settings.account_timeout, settings.google_api_url)
        # Gmail sets the sender itself, so the address only serves to be shown.
        with suppress(AccountError):
            grant.address = Gmail(account).address()
            file.save(grant)
    return grant


def describe_sign_in(grant: Grant) -> str:
    who = f" as {grant.address}" if grant.address else ""
    return f"Signed in to Google{who}, for {listed(list(grant.services))}."


def describe_saved_sign_in(settings: Settings) -> str | None:
    """None if the user is not signed in."""
    file = GrantFile(settings.home)
    if not file.path.exists():
        return None
    try:
        return describe_sign_in(file.load())
    except AccountError:
        return "The saved Google sign-in is damaged. Sign out, and then in again."


def sign_out(settings: Settings) -> str:
    """Remove the token and ask Google to revoke it. Returns what happened, in words."""
    file = GrantFile(settings.home)
    if not file.path.exists():
        return "You are not signed in to Google."
    try:
        grant = file.load()
        with suppress(ExpiredError):
            TokenEndpoint(grant, settings.account_timeout).read(
                "POST", urljoin(grant.token_uri, "/revoke"), data={"token": grant.refresh_token}
            )
    except AccountError:
        return (
            "The token is removed from this computer, but Google did not confirm that it is "
            "revoked. Remove AURA at https://myaccount.google.com/connections."
        )
    finally:
        file.path.unlink()
    return "Signed out of Google. The token is revoked and removed."


def _read_client(path: Path) -> dict[str, Any]:
    try:
        saved = json.loads(path.expanduser().read_bytes())
        if "web" in saved:
            raise AuraError(f"{path} is for a web application, not a desktop app. {_GUIDE}")
        return {name: str(saved["installed"][name]) for name in _CLIENT_FIELDS}
    except OSError as error:
        raise AuraError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except (ValueError, KeyError, TypeError):
        raise AuraError(f"{path} is not a Google OAuth client file. {_GUIDE}") from None


def _last_client(file: GrantFile) -> dict[str, Any]:
    try:
        return file.load().model_dump(include=set(_CLIENT_FIELDS))
    except AccountError:
        raise AuraError(f"Name your OAuth client file with --client FILE. {_GUIDE}") from None


def _ask_in_browser(
    client: dict[str, Any], scopes: Sequence[str], port: int, timeout: float
) -> Any:
    from google_auth_oauthlib.flow import InstalledAppFlow, WSGITimeoutError
    from oauthlib.oauth2 import AccessDeniedError, OAuth2Error
    from requests import RequestException

    # Otherwise the library treats a box left unticked as an error.
    os.environ["OAUTHLIB_RELAX_TOKEN_SCOPE"] = "1"
    for name in ("google_auth_oauthlib", "oauthlib", "requests_oauthlib"):
        logging.getLogger(name).setLevel(logging.WARNING)  # Below that, they log the tokens.

    flow = InstalledAppFlow.from_client_config({"installed": client}, scopes)
    flow.fetch_token = partial(flow.fetch_token, timeout=timeout)
    try:
        return flow.run_local_server(
            host="127.0.0.1",
            port=port,
            open_browser=_has_browser(),
            timeout_seconds=BROWSER_WAIT_SECONDS,
            authorization_prompt_message="Sign in at this address:\n\n{url}\n",
            success_message="You can close this tab and return to the terminal.",
            prompt="consent",  # Without it, a second sign-in brings no refresh token.
        )
    except AccessDeniedError:
        raise AuraError("The sign-in was declined, so nothing has changed.") from None
    except OAuth2Error as error:
        raise AuraError(
            f"Google refused the sign-in ({error.error}). Check the client file and try again."
        ) from None
    except WSGITimeoutError:
        raise AuraError("The browser did not come back in time. Sign in again.") from None
    except RequestException:
        raise AuraError("Google can't be reached. Check the network and sign in again.") from None
    except OSError as error:
        raise AuraError(
            f"Cannot wait for the browser on port {port}: {error.strerror}. Give another --port."
        ) from error


def _has_browser() -> bool:
    try:
        webbrowser.get()
    except webbrowser.Error:
        return False
    return True
