"""HTTP with either of the logins that DAV servers ask for."""

from collections.abc import Generator
from functools import cached_property

import httpx

from backends.remote.http import HttpService


class _BasicOrDigest(httpx.DigestAuth):
    """Basic, until the server asks for Digest, as Baikal does."""

    def __init__(self, user: str, password: str) -> None:
        super().__init__(user, password)
        self._basic = httpx.BasicAuth(user, password)

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        # Digest replaces this header once it has been given a challenge.
        try:
            yield from super().auth_flow(next(self._basic.auth_flow(request)))
        except (ValueError, KeyError, NotImplementedError) as error:
            raise httpx.ProtocolError("Unusable Digest challenge", request=request) from error


class DavHttp(HttpService):
    @cached_property
    def _client(self) -> httpx.Client:
        client = super()._client
        if self._login:
            client.auth = _BasicOrDigest(*self._login)
        return client
