"""Run the Streamlit app in this process, private to this machine unless it has a password."""

import os
import socket
import sys
import threading
import tomllib
import webbrowser
from pathlib import Path

import streamlit as st
import uvicorn
from starlette.middleware import Middleware
from streamlit.web import bootstrap

from aura import AuraError, Settings
from aura.settings.values import is_loopback
from ui.app.backend import shared_backend
from ui.app.guard import Guard
from ui.app.voice.bar import voice_routes

SHUTDOWN_SECONDS = 3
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
    options = tomllib.loads((_HERE / "streamlit.toml").read_text(encoding="utf-8"))
    bootstrap.load_config_options(options | {"server_port": port, "server_address": host})
    app = st.App(_HERE / "page.py", routes=voice_routes(), middleware=[Middleware(Guard, password)])
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=SHUTDOWN_SECONDS)
    backend = shared_backend()
    try:
        _show(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")
        uvicorn.Server(config).run([listener])
    finally:
        backend.close()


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
