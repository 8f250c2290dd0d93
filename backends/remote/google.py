"""Google's client library, signed in and under the rules for outside calls.

The library builds each request, but its own transport is not used: httplib2 silently repeats a
POST whose connection drops, which sends a mail twice.
"""

import threading
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from http import HTTPStatus
from types import SimpleNamespace
from typing import Any

import httpx

from backends.remote.google_grant import SIGN_IN_AGAIN, Grant, GrantFile
from backends.remote.http import HttpService
from backends.remote.service import Service, ServiceError

MAX_PAGES = 100

Json = dict[str, Any]

# The name to speak, the version, and the path that an address given in the settings needs.
_APIS = {
    "calendar": ("Google Calendar", "v3", "/calendar/v3/"),
    "gmail": ("Gmail", "v1", "/"),
    "people": ("Google Contacts", "v1", "/"),
}
_REMEDY = "Check the network and your Google set-up."
_RATE_LIMITS = ("ratelimitexceeded", "quotaexceeded", "dailylimitexceeded")


class GoogleAccount:
    def __init__(self, file: GrantFile, timeout: float, api_url: str | None = None) -> None:
        self.timeout = timeout
        self.api_url = api_url
        self._file = file
        self._refreshing = threading.Lock()

    def access_token(self, refused: str | None = None) -> str:
        """A current token, other than the one refused.

        The file is read each time, so that signing in or out takes effect in a running app.
        """
        from google.auth.exceptions import RefreshError
        from google.oauth2.credentials import Credentials

        with self._refreshing:
            grant = self._file.load()
            credentials = Credentials(
                grant.access_token,
                expiry=grant.expiry,
                **grant.model_dump(
                    include={"refresh_token", "token_uri", "client_id", "client_secret"}
                ),
            )
            if credentials.valid and grant.access_token != refused:
                return grant.access_token
            endpoint = TokenEndpoint(grant, self.timeout)
            try:
                with endpoint.service.parsing():
                    credentials.refresh(endpoint)
            except RefreshError:
                # Not chained, because it quotes the reply.
                raise endpoint.service.malformed() from None
            grant.access_token, grant.expiry = str(credentials.token), credentials.expiry
            grant.refresh_token = credentials.refresh_token
            self._file.save(grant)
            return grant.access_token


class TokenEndpoint(HttpService):
    """Callable as the transport that google-auth expects."""

    def __init__(self, grant: Grant, timeout: float) -> None:
        super().__init__(Service("Google", _REMEDY, timeout), grant.token_uri)

    def __call__(self, url: str, method: str, body: bytes, headers: dict[str, str]) -> Any:
        reply = self.read(method, url, content=body, headers=headers)
        return SimpleNamespace(status=reply.status_code, headers=reply.headers, data=reply.content)

    def _failure(self, reply: httpx.Response) -> ServiceError:
        if reply.status_code in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED):
            return ExpiredError("your Google sign-in has expired", SIGN_IN_AGAIN)
        return super()._failure(reply)


class ExpiredError(ServiceError):
    """Google no longer accepts the token."""


class GoogleApi:
    def __init__(self, account: GoogleAccount, name: str, consequence: str = "") -> None:
        self._account = account
        self._name = name
        self.service = Service(_APIS[name][0], _REMEDY, account.timeout, consequence)

    @cached_property
    def client(self) -> Any:
        from googleapiclient.discovery import build

        _, version, path = _APIS[self._name]
        url = self._account.api_url
        return build(
            self._name,
            version,
            http=_Transport(self.service, self._account),
            client_options={"api_endpoint": url + path} if url else None,
            static_discovery=True,
            cache_discovery=False,
        )

    def read(self, request: Any) -> Json:
        with self.service.parsing():
            return dict(request.execute().items())

    def read_all(self, method: Callable[..., Any], key: str, **parameters: Any) -> Iterator[Json]:
        """The items of every page. A page may be short, or empty, with more to come."""
        token = None
        for _ in range(MAX_PAGES):
            page = self.read(method(**parameters, pageToken=token))
            yield from page.get(key, [])
            if not (token := page.get("nextPageToken")):
                return
        raise self.service.malformed()

    def write(self, request: Any, confirmed_by: str | None = "id", etag: str | None = None) -> None:
        """`confirmed_by` is the field that a reply must have. With `etag`, only if unchanged."""
        if etag:
            request.headers["If-Match"] = etag
        try:
            reply = request.execute()
        except UnicodeDecodeError as error:
            raise self.service.outcome_unknown() from error
        if confirmed_by and not (isinstance(reply, dict) and confirmed_by in reply):
            raise self.service.outcome_unknown()


class _Transport(HttpService):
    """Stands where the client library expects an `httplib2.Http`."""

    def __init__(self, service: Service, account: GoogleAccount) -> None:
        super().__init__(service, account.api_url or "https://www.googleapis.com")
        self._account = account

    def request(
        self, uri: str, method: str, body: str | None, headers: dict[str, str]
    ) -> tuple[Any, bytes]:
        from httplib2 import Response

        is_read = headers.get("x-http-method-override", method) == "GET"
        send = partial(self.read if is_read else self.write, method, uri, content=body)
        token = self._account.access_token()
        try:
            reply = send(headers={**headers, "Authorization": f"Bearer {token}"})
        except ExpiredError:
            # Google turned the request away unread, so even a write may go again.
            token = self._account.access_token(refused=token)
            reply = send(headers={**headers, "Authorization": f"Bearer {token}"})
        return Response({"status": reply.status_code}), reply.content

    def _is_conflict(self, reply: httpx.Response) -> bool:
        # Google Contacts takes its etag in the body, and has a code of its own for a stale one.
        is_stale_contact = (
            reply.url.path.endswith(":updateContact")
            and reply.status_code == HTTPStatus.BAD_REQUEST
            and "failedprecondition" in reply.text.lower().replace("_", "")
        )
        return is_stale_contact or super()._is_conflict(reply)

    def _failure(self, reply: httpx.Response) -> ServiceError:
        if reply.status_code == HTTPStatus.UNAUTHORIZED:
            return ExpiredError(self.service.refused_login().cause, SIGN_IN_AGAIN)
        if reply.status_code == HTTPStatus.FORBIDDEN:
            # The three APIs nest the reason differently, but spell it alike.
            reasons = reply.text.lower()
            if any(reason in reasons for reason in _RATE_LIMITS):
                return self.service.rate_limited()
            if "accessnotconfigured" in reasons or "service_disabled" in reasons:
                return self.service.failure(
                    "is switched off for your Google Cloud project", "Enable its API there."
                )
            if "insufficientpermissions" in reasons or "scope_insufficient" in reasons:
                return self.service.failure("was not allowed at sign-in", SIGN_IN_AGAIN)
            return self.service.failure("does not let you do that", "Ask its owner for access.")
        return super()._failure(reply)
