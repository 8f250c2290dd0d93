"""A loopback stand-in for a notification service, as Apprise's json:// scheme documents it."""

import json
from contextlib import contextmanager
from dataclasses import dataclass, field

from aura.evaluation.servers import JsonHandler, http_server

TOKEN = "hush-hush"


@dataclass
class PhoneService:
    url: str = ""
    status: int = 200
    messages: list[str] = field(default_factory=list)


@contextmanager
def phone_service():
    service = PhoneService()

    class Handler(JsonHandler):
        def do_POST(self):
            assert self.path == f"/{TOKEN}"
            service.messages.append(json.loads(self.request_body())["message"])
            self.answer({}, service.status)

    with http_server(Handler) as url:
        service.url = f"{url.replace('http', 'json')}/{TOKEN}"
        yield service
