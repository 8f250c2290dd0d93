"""Mount the voice bar. Its code is in `static`, served as it is written."""

from pathlib import Path

import streamlit as st
from starlette.routing import BaseRoute, Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

_STATIC = Path(__file__).with_name("static")
# Streamlit runs this again whenever the data changes. The element lives on between those runs.
_MOUNT = """
export default function ({ parentElement, data, setTriggerValue }) {
  import(new URL("/voice/static/bar.js", location.href)).then(() =>
    parentElement.querySelector("aura-voice-bar").update(data, setTriggerValue),
  );
}
"""


def voice_routes() -> list[BaseRoute]:
    return [
        WebSocketRoute("/voice/socket", _voice_socket),
        Mount("/voice/static", StaticFiles(directory=_STATIC)),
    ]


async def _voice_socket(socket: WebSocket) -> None:
    from ui.app.voice.socket import voice_socket  # The routes are served before the backend loads.

    await voice_socket(socket)


@st.fragment
def show_voice_bar(session_key: str, is_loading: bool) -> None:
    """The bar runs the page again whenever its session has something new to show.

    As a fragment it waits its turn. Otherwise it would end the run that is under way, and a press
    whose callback had not finished would be lost.
    """
    mount = st.components.v2.component(
        "voice_bar",
        html=(_STATIC / "bar.html").read_text(encoding="utf-8"),
        css=(_STATIC / "bar.css").read_text(encoding="utf-8"),
        js=_MOUNT,
    )
    data = {"session": session_key, "isLoading": is_loading}
    mount(key="voice-bar", data=data, on_changed_change=st.rerun)
