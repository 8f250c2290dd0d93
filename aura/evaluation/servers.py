"""Loopback stand-ins for the mail and search services."""

import asyncio
import json
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.message import EmailMessage
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from aiosmtpd.smtp import SMTP, Envelope, Session
from anyio.from_thread import start_blocking_portal

from aura.evaluation.scenarios import WebPage
from backends.mail.mime import parse


@dataclass(frozen=True)
class Delivery:
    recipients: list[str]
    message: EmailMessage


@dataclass
class MailServer:
    url: str = ""
    deliveries: list[Delivery] = field(default_factory=list)

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        self.deliveries.append(Delivery(envelope.rcpt_tos, parse(envelope.original_content or b"")))
        return "250 OK"


@contextmanager
def mail_server(handler: MailServer | None = None) -> Iterator[MailServer]:
    handler = handler or MailServer()

    async def listen() -> asyncio.Server:
        loop = asyncio.get_running_loop()
        return await loop.create_server(lambda: SMTP(handler, hostname="localhost"), "127.0.0.1", 0)

    with start_blocking_portal() as portal:
        listener = portal.call(listen)
        handler.url = f"smtp://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        try:
            yield handler
        finally:
            portal.call(listener.close)


class JsonHandler(BaseHTTPRequestHandler):
    def answer(self, body: object, status: int = 200) -> None:
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def request_body(self) -> bytes:
        return self.rfile.read(int(self.headers["Content-Length"]))

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the evaluation's own output."""


class _HttpServer(ThreadingHTTPServer):
    request_queue_size = 128  # The default of 5 stalls conversations that run at once.


@contextmanager
def http_server(handler: type[BaseHTTPRequestHandler]) -> Iterator[str]:
    with _HttpServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def search_server(pages: Sequence[WebPage]) -> Iterator[str]:
    """Answers a POST as Tavily does and a GET as Wikipedia does, from the same pages."""

    def found(query: str) -> list[tuple[int, WebPage]]:
        return [
            (number, page)
            for number, page in enumerate(pages)
            if any(key.lower() in query.lower() for key in page.keys)
        ]

    class Handler(JsonHandler):
        def do_POST(self) -> None:
            results = [
                {"title": page.title, "url": f"https://example.org/{number}", "content": page.text}
                for number, page in found(json.loads(self.request_body())["query"])
            ]
            self.answer({"results": results})

        def do_GET(self) -> None:
            articles = {
                str(number): {"index": number, "title": page.title, "extract": page.text}
                for number, page in found(parse_qs(urlsplit(self.path).query)["gsrsearch"][0])
            }
            self.answer({"query": {"pages": articles}} if articles else {})

    with http_server(Handler) as url:
        yield url
