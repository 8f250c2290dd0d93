"""HTTP under the rules for outside calls."""

import weakref
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cached_property
from http import HTTPStatus
from time import time
from typing import Any
from urllib.parse import unquote, urlsplit

import httpx

from backends.errors import ToolError
from backends.remote.service import PassingError, Service, ServiceError, verifying_context

MAX_REPLY_MEGABYTES = 64
MAX_REDIRECTS = 5

_BEFORE_SENDING = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)
_NO_PROXY: dict[str, httpx.BaseTransport | None] = {
    f"all://{host}": None for host in ("localhost", "127.0.0.1", "[::1]")
}


class MissingError(ServiceError):
    """The server has nothing at that address."""


class ConflictError(ToolError):
    """A conditional write was refused, because someone else wrote first."""


class _TooLongError(httpx.HTTPError):
    """The rest of the reply was left unread."""


class HttpService:
    def __init__(self, service: Service, url: str, max_megabytes: int | None = None) -> None:
        parts = urlsplit(url)
        self.service = service
        self._max_megabytes = max_megabytes or MAX_REPLY_MEGABYTES
        # Without its login, since the HTTP library logs every URL.
        self.url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        self._login = (
            (unquote(parts.username), unquote(parts.password or "")) if parts.username else None
        )

    def read(self, method: str, url: str, **options: Any) -> httpx.Response:
        """A successful reply to a request that changes nothing. `options` are those of httpx."""

        def attempt() -> httpx.Response:
            target = url
            for _ in range(MAX_REDIRECTS):
                try:
                    reply = self._exchange(method, target, options)
                except _TooLongError as error:
                    raise self.service.failure(str(error)) from error
                except (httpx.ProtocolError, httpx.DecodingError) as error:
                    raise self._garbled(error) from error
                except httpx.HTTPError as error:
                    raise self.service.connection_failure(error) from error
                # httpx would follow some redirects with a GET, which a DAV server can't use.
                if not reply.has_redirect_location:
                    return self._successful(reply)
                target = self.resolve(reply.headers["Location"], target)
            raise self.service.failure("keeps redirecting me")

        return self.service.read(attempt)

    def write(self, method: str, url: str, **options: Any) -> httpx.Response:
        """Send once. Any error but `OutcomeUnknownError` means that nothing was changed."""

        def attempt() -> httpx.Response:
            try:
                reply = self._exchange(method, url, options)
            except _BEFORE_SENDING as error:
                raise self.service.connection_failure(error) from error
            except httpx.HTTPError as error:
                raise self.service.outcome_unknown() from error
            if reply.is_server_error:
                raise self.service.outcome_unknown()
            if self._is_conflict(reply):
                raise ConflictError("That has changed in the meantime, so I left it alone.")
            return self._successful(reply)

        return self.service.write(attempt)

    def resolve(self, link: str, base: str) -> str:
        """Where a server's link leads. The login goes along, so it must be to the same provider."""
        try:
            home, target = httpx.URL(self.url), httpx.URL(base).join(link)
        except httpx.InvalidURL as error:
            raise self.service.malformed() from error
        # Large providers pass each user on to a numbered host beside the public one.
        parent = home.host.partition(".")[2]
        is_beside = "." in parent and target.host.endswith(f".{parent}")
        is_same_host = target.host == home.host and target.scheme in (home.scheme, "https")
        if not (is_same_host or (is_beside and target.scheme == "https")):
            raise self.service.failure("sent me on to another site")
        return str(target)

    def _is_conflict(self, reply: httpx.Response) -> bool:
        return reply.status_code in (HTTPStatus.CONFLICT, HTTPStatus.PRECONDITION_FAILED)

    def _failure(self, reply: httpx.Response) -> ServiceError:
        """What an unsuccessful reply means. A service with codes of its own extends this."""
        match reply.status_code:
            case HTTPStatus.UNAUTHORIZED:
                return self.service.refused_login()
            case HTTPStatus.TOO_MANY_REQUESTS:
                return self.service.rate_limited()
            case HTTPStatus.NOT_FOUND | HTTPStatus.GONE:
                cause = f"{self.service.name} has nothing at that address"
                return MissingError(cause, self.service.remedy)
        if reply.is_server_error:
            return self.service.unavailable()
        return self.service.failure("refused the request")

    def _successful(self, reply: httpx.Response) -> httpx.Response:
        if reply.is_success:
            return reply
        failure = self._failure(reply)
        if isinstance(failure, PassingError):
            failure.retry_after = _seconds_to_wait(reply.headers.get("Retry-After", ""))
        raise failure

    def _garbled(self, error: httpx.HTTPError) -> ServiceError:
        has_hung_up = "disconnected" in str(error)
        return self.service.unavailable() if has_hung_up else self.service.malformed()

    def _exchange(self, method: str, url: str, options: dict[str, Any]) -> httpx.Response:
        with self._client.stream(method, url, **options) as reply:
            body = bytearray()
            for chunk in reply.iter_bytes():
                body += chunk
                if len(body) > self._max_megabytes * 2**20:
                    raise _TooLongError(f"gave a reply of more than {self._max_megabytes} MB")
        reply.headers.pop("Content-Encoding", None)
        return httpx.Response(
            reply.status_code, headers=reply.headers, content=bytes(body), request=reply.request
        )

    @cached_property
    def _client(self) -> httpx.Client:
        # A connection gives up before the deadline, so that a write is then known not to be sent.
        timeout = httpx.Timeout(self.service.timeout, connect=self.service.timeout / 3)
        client = httpx.Client(
            auth=self._login, timeout=timeout, verify=verifying_context(), mounts=_NO_PROXY
        )
        weakref.finalize(self, client.close)
        return client


def _seconds_to_wait(retry_after: str) -> float:
    """The header holds either a number of seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError):
        return parsedate_to_datetime(retry_after).timestamp() - time()
    return 0
