"""The WebSocket between a page's voice bar and its session.

In come 16 kHz 16-bit samples as binary messages, and JSON reports. Out go JSON signals, and clips
as binary messages: a 32-bit little-endian number, then a WAV file.
"""

import asyncio
import queue
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import BaseModel, ValidationError
from starlette.status import WS_1003_UNSUPPORTED_DATA, WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from aura import AuraError
from aura.errors import DRIVER_ERRORS, storage_failure
from aura.voice.session import Caption, Clip, Signal, VoiceSession
from ui.app.backend import shared_backend

if TYPE_CHECKING:
    from aura.voice.hands_free import HandsFree

MAX_MESSAGE_BYTES = 32_000
# About five minutes of sound. Only a stuck recogniser falls so far behind.
MAX_BACKLOG = 5000
_FULL_SCALE = 2**15


class Report(BaseModel):
    type: Literal["played", "hush", "abandon", "microphone_off"]
    clip: int = 0


class _Listener:
    """Hears in a thread of its own, since transcribing blocks. Reports keep their place in line."""

    def __init__(self, session: VoiceSession) -> None:
        self.inbox: queue.SimpleQueue[bytes | Report | None] = queue.SimpleQueue()
        self._session = session
        self._hands_free: HandsFree | None = None
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        while (message := self.inbox.get()) is not None:
            try:
                self._take(message)
                if self._hands_free and self.inbox.empty():
                    self._hands_free.act()
            except AuraError as error:
                self._session.report(error)
                self._reset()
            except DRIVER_ERRORS as error:
                self._session.report(storage_failure(self._session.assistant.settings.home, error))
                self._reset()

    def _take(self, message: bytes | Report) -> None:
        if isinstance(message, bytes):
            from aura.voice.hands_free import HandsFree  # It brings Whisper's libraries.

            self._hands_free = self._hands_free or HandsFree(self._session)
            self._hands_free.feed((np.frombuffer(message, "<i2") / _FULL_SCALE).astype(np.float32))
        elif message.type == "played":
            self._session.note_played(message.clip)
        else:
            self._reset()

    def _reset(self) -> None:
        self._hands_free = None
        self._session.signal("heard")


async def voice_socket(socket: WebSocket) -> None:
    session = shared_backend().find_session(socket.query_params.get("session", ""))
    if session is None:
        await socket.close(WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    loop = asyncio.get_running_loop()
    outbox: asyncio.Queue[Signal] = asyncio.Queue()

    def receiver(signal: Signal) -> None:
        loop.call_soon_threadsafe(outbox.put_nowait, signal)

    listener = _Listener(session)
    sending = asyncio.create_task(_send(socket, outbox))
    session.connect(receiver)
    try:
        await _receive(socket, session, listener)
    finally:
        session.disconnect(receiver)
        listener.inbox.put(None)
        sending.cancel()


async def _receive(socket: WebSocket, session: VoiceSession, listener: _Listener) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        content = _checked(message.get("bytes"), message.get("text"))
        if content is None or listener.inbox.qsize() > MAX_BACKLOG:
            await socket.close(WS_1003_UNSUPPORTED_DATA)
            return
        if isinstance(content, Report) and content.type == "hush":
            session.hush()
        elif isinstance(content, Report) and content.type == "abandon":
            session.abandon()
        else:
            listener.inbox.put(content)


def _checked(samples: bytes | None, text: str | None) -> bytes | Report | None:
    if samples is not None:
        return samples if len(samples) % 2 == 0 and len(samples) <= MAX_MESSAGE_BYTES else None
    try:
        return Report.model_validate_json(text or "")
    except ValidationError:
        return None


async def _send(socket: WebSocket, outbox: asyncio.Queue[Signal]) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            match await outbox.get():
                case Clip(number, audio):
                    await socket.send_bytes(number.to_bytes(4, "little") + audio.to_wav())
                case Caption(text):
                    await socket.send_json({"type": "caption", "text": text})
                case cue:
                    await socket.send_json({"type": cue})
