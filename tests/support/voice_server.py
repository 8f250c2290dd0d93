"""A stand-in for OpenAI's speech API, with one voice. It notes what it says, and can fail."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np

from aura.evaluation.servers import JsonHandler, http_server
from speech.audio import Audio

_BEEP = Audio(0.3 * np.sin(np.arange(2400, dtype=np.float32) / 8), 24_000).to_wav()


@contextmanager
def voice_server():
    """`settings` makes AURA use it. Each request first waits for `delay` to return."""
    voice = SimpleNamespace(said=[], status=200, delay=lambda: None)

    class Handler(JsonHandler):
        def do_POST(self):
            asked = json.loads(self.request_body())
            voice.said.append(asked["input"])
            voice.delay()
            status = voice.status if asked["voice"] == "alloy" else 400
            if status != 200:
                self.answer({}, status)
                return
            self.send_response(status)
            self.send_header("Content-Length", str(len(_BEEP)))
            self.end_headers()
            self.wfile.write(_BEEP)

    with http_server(Handler) as url:
        voice.settings = {"tts_engine": "server", "tts_base_url": f"{url}/v1"}
        yield voice
