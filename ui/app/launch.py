"""Run the Streamlit app in this process, private to this machine unless it has a password."""

import asyncio
import os
import socket
import sys
import threading
import time
import tomllib
import webbrowser
from contextlib import closing
from pathlib import Path

import streamlit as st
import uvicorn
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit.web import bootstrap

from aura import AuraError, Settings
from aura.settings.values import is_loopback
from ui.app.guard import Guard
from ui.app.voice.bar import voice_routes

_POLL_SECONDS = 0.01
_SECONDS_TO_DRAW_THE_PAGE = 3
_HERE = Path(__file__).parent


def launch(port: int, host: str = "127.0.0.1") -> None:
    secret = Settings.load().app_password
    password = secret.get_secret_value() if secret else None
    if not (password or is_loopback(host)):
        raise AuraError(
            f"On {host}, other machines could read your mail and calendar. "
            "Set AURA_APP_PASSWORD first."
        )
    # Listening begins here, so that a browser that comes early waits and is not turned away.
    listener = _listen(host, port)
    has_backend = threading.Event()
    server = _server(host, port, password, has_backend)
    serving = _serve_in_background(server, listener)
    _show(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")
    # Only now, so that the browser starts and fetches the page in the seconds that this takes.
    from ui.app.backend import start_backend

    has_browser = server.server_state.total_requests > 0
    with closing(start_backend(_SECONDS_TO_DRAW_THE_PAGE if has_browser else 0)):
        has_backend.set()
        serving.join()
    raise AuraError("The app's server stopped. Run `aura` again.")


def _server(
    host: str, port: int, password: str | None, has_backend: threading.Event
) -> uvicorn.Server:
    options = tomllib.loads((_HERE / "streamlit.toml").read_text(encoding="utf-8"))
    bootstrap.load_config_options(options | {"server_port": port, "server_address": host})
    middleware = [Middleware(Guard, password), Middleware(_holding_sockets, has_backend)]
    app = st.App(_HERE / "page.py", routes=voice_routes(), middleware=middleware)
    return uvicorn.Server(uvicorn.Config(app, log_level="warning"))


def _serve_in_background(server: uvicorn.Server, listener: socket.socket) -> threading.Thread:
    """Off the main thread, Uvicorn leaves Ctrl-C alone. It would wait for every open tab."""
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while not server.started:
        if not thread.is_alive():
            raise AuraError("The app's server did not start. The lines above say why.")
        time.sleep(_POLL_SECONDS)
    return thread


def _holding_sockets(app: ASGIApp, has_backend: threading.Event) -> ASGIApp:
    """The page's files need no backend. Its script and its voice bar each begin with a socket."""

    async def hold(scope: Scope, receive: Receive, send: Send) -> None:
        while scope["type"] == "websocket" and not has_backend.is_set():
            await asyncio.sleep(_POLL_SECONDS)
        await app(scope, receive, send)

    return hold


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise AuraError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port."
        ) from error


def _show(url: str) -> None:
    print(f"AURA is at {url}. Ctrl-C stops it.", flush=True)
    # With no screen, Python would open a text browser over the terminal.
    if sys.platform != "linux" or any(map(os.getenv, ["DISPLAY", "WAYLAND_DISPLAY"])):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
