"""A stand-in for the model hub on loopback. Every repository holds the files of one folder."""

import hashlib
import threading
from contextlib import contextmanager

from aura.evaluation.servers import JsonHandler, http_server


class Hub:
    def __init__(self, folder):
        self.url = ""
        self.files = {file.name: file.read_bytes() for file in folder.iterdir()}
        self.downloads = []
        self.stalls_in = None
        """The file whose download stands still halfway."""
        self.has_stalled = threading.Event()

    @property
    def environment(self):
        """For a process of its own. The client reads it only when it is imported."""
        return {
            "HF_ENDPOINT": self.url,
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1",
        }


@contextmanager
def stand_in_hub(folder):
    hub, is_closing = Hub(folder), threading.Event()

    class Handler(JsonHandler):
        def do_HEAD(self):
            data = hub.files.get(self.path.rpartition("/")[2])
            self.send_response(404 if data is None else 200)
            self.send_header("Content-Length", str(len(data or b"")))
            self.send_header("ETag", f'"{hashlib.sha256(data or b"").hexdigest()}"')
            self.send_header("X-Repo-Commit", "0" * 40)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            name = self.path.rpartition("/")[2]
            if name == hub.stalls_in:
                self.wfile.write(hub.files[name][: len(hub.files[name]) // 2])
                hub.has_stalled.set()
                is_closing.wait()
            elif name in hub.files:
                hub.downloads.append(name)
                self.wfile.write(hub.files[name])

    with http_server(Handler) as hub.url:
        try:
            yield hub
        finally:
            is_closing.set()
