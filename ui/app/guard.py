"""Who may reach the app. This stands before every route, Streamlit's and the voice bar's."""

import asyncio
import secrets
from importlib.resources import files
from urllib.parse import parse_qs, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import (
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.status import HTTP_303_SEE_OTHER, HTTP_401_UNAUTHORIZED, HTTP_403_FORBIDDEN
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from aura.settings.values import is_loopback

WRONG_PASSWORD_SECONDS = 1
MAX_FORM_BYTES = 4096
_COOKIE = "aura_pass"
# Even if some text were rendered as an image, the browser would not fetch it from elsewhere.
_CONTENT_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'none'"
)


class Guard:
    """With no password, the Host must be this machine. With one, the browser must have given it."""

    def __init__(self, app: ASGIApp, password: str | None) -> None:
        self._app = app
        self._password = password
        self._pass = secrets.token_urlsafe()
        self._one_guess_at_a_time = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _CONTENT_POLICY
            await send(message)

        answer = self._app if scope["type"] == "lifespan" else await self._choose(scope, receive)
        await answer(scope, receive, send_with_policy)

    async def _choose(self, scope: Scope, receive: Receive) -> ASGIApp:
        connection = HTTPConnection(scope)
        is_expected = self._is_expected(connection)
        has_pass = not self._password or _same(connection.cookies.get(_COOKIE, ""), self._pass)
        if is_expected and has_pass:
            return self._app
        if scope["type"] == "websocket":
            return WebSocketClose()
        if not is_expected:
            return PlainTextResponse(
                "AURA answers only its own pages, at 127.0.0.1 or localhost. "
                "To reach it by another name, set app_password.",
                HTTP_403_FORBIDDEN,
            )
        return await self._sign_in(Request(scope, receive))

    def _is_expected(self, connection: HTTPConnection) -> bool:
        """Another site's page shows in the Origin or, after DNS rebinding, in the Host."""
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        try:
            is_own_page = origin is None or urlsplit(origin).netloc.lower() == host.lower()
            is_local = is_loopback(urlsplit(f"//{host}").hostname or "")
        except ValueError:
            return False
        return is_own_page and (is_local or bool(self._password))

    async def _sign_in(self, request: Request) -> Response:
        if request.url.path.startswith("/_stcore/"):
            # A tab that was open before AURA restarted shows this in its notice, if it is JSON.
            return JSONResponse("Reload this page, and sign in again.", HTTP_401_UNAUTHORIZED)
        if request.method != "POST":
            return _sign_in_page("")
        form = b""
        async for chunk in request.stream():
            form += chunk
            if len(form) > MAX_FORM_BYTES:
                break
        guess = parse_qs(form.decode(errors="replace")).get("password", [""])[0]
        async with self._one_guess_at_a_time:
            if not _same(guess, self._password or ""):
                await asyncio.sleep(WRONG_PASSWORD_SECONDS)
                return _sign_in_page("That is not the password.")
        # A bare query keeps the browser on the page that it asked for.
        response = RedirectResponse(f"?{request.url.query}", HTTP_303_SEE_OTHER)
        # A proxy that ends the TLS may not say so, but the browser does.
        is_https = request.headers.get("origin", str(request.url)).startswith("https:")
        response.set_cookie(_COOKIE, self._pass, httponly=True, secure=is_https)
        return response


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def _sign_in_page(problem: str) -> Response:
    page = files("ui.app").joinpath("sign_in.html").read_text(encoding="utf-8")
    return HTMLResponse(page.replace("{problem}", problem), HTTP_401_UNAUTHORIZED)
