import base64
import json
import traceback
from contextlib import closing

import pytest
from langchain_core.messages import HumanMessage

from aura.evaluation.servers import JsonHandler, http_server
from graph.llm import ContextOverflowError, LanguageModel, LanguageModelError, PromptCache
from prompts.messages import user

KEY = "sk-proj-Zq81LmNo44pPxYw7Tb90"
PASSWORD = "pa ss@Wörd9"
BEGINNING = 'data: {"choices": [{"delta": {"content": "You have no"}}]}\n\n'


def complete(llm):
    llm.complete([user("Hi")], None, 10, PromptCache.REASONING)


def take_step(llm):
    llm.take_step([HumanMessage("Hi")], [], 10)


def failure(ask, status, body, kind="application/json", missing_bytes=0):
    class Handler(JsonHandler):
        def do_POST(self):
            self.request_body()
            data = (body if isinstance(body, str) else json.dumps(body)).encode()
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(data) + missing_bytes))
            self.end_headers()
            self.wfile.write(data)

    with http_server(Handler) as url:
        with_login = url.replace("//", "//me:pa%20ss%40W%C3%B6rd9@")
        llm = LanguageModel(with_login, KEY, "m", 60)
        with closing(llm), pytest.raises(LanguageModelError) as raised:
            ask(llm)
    return raised.value


@pytest.mark.parametrize("ask", [complete, take_step])
@pytest.mark.parametrize(
    ("status", "body"),
    [
        (400, {"error": {"message": "Out of\ncredit."}}),
        (402, {"error": "Out of credit."}),
        (403, {"message": "Out of credit."}),
        (404, {"detail": "Out of credit."}),
        (400, [{"error": {"message": "Out of credit."}}]),
        (400, "Out of credit."),
        (200, {"error": {"message": "Out of credit."}}),
    ],
)
def test_the_server_s_reason_is_shown(ask, status, body):
    assert str(failure(ask, status, body)).endswith('It said: "Out of credit."')


@pytest.mark.parametrize(
    "quoted",
    [
        KEY,
        "sk-proj-************Tb90",
        "...Tb90",
        KEY[10:20],
        PASSWORD,
        "pa%20ss%40W%C3%B6rd9",
        base64.b64encode(f"me:{PASSWORD}".encode()).decode(),
    ],
)
def test_a_secret_in_the_reason_is_hidden(quoted):
    error = failure(complete, 401, {"error": {"message": f"Wrong: {quoted} (see the docs)"}})
    assert str(error).endswith('It said: "Wrong: [hidden] (see the docs)"')
    assert quoted not in "".join(traceback.format_exception(error))


def test_a_long_reason_is_cut_and_a_web_page_is_left_out():
    assert len(str(failure(complete, 400, "No. " * 1000))) < 500
    assert "It said" not in str(failure(complete, 400, "<html>Bad</html>", "text/html"))


@pytest.mark.parametrize("ask", [complete, take_step])
@pytest.mark.parametrize(
    ("body", "kind"), [("<html>", "text/html"), ({}, "application/json"), ("{", "application/json")]
)
def test_another_kind_of_server(ask, body, kind):
    assert "AURA_LLM_BASE_URL" in str(failure(ask, 200, body, kind))


@pytest.mark.parametrize(
    ("ending", "missing_bytes", "words"),
    [
        ("", 100, "broke off"),
        ('data: {"choices": [{"del\n\n', 0, "broke off"),
        ('data: {"choices": [{"delta": {}, "finish_reason": "abort"}]}\n\n', 0, "broke off"),
        ('data: {"error": {"message": "Out of memory."}}\n\n', 0, "Out of memory."),
    ],
)
def test_a_stream_that_ends_badly(ending, missing_bytes, words):
    error = failure(take_step, 200, BEGINNING + ending, "text/event-stream", missing_bytes)
    assert words in str(error)


def test_an_overflow_in_the_middle_of_a_stream():
    ending = 'data: {"error": {"message": "Context size has been exceeded."}}\n\n'
    error = failure(take_step, 200, BEGINNING + ending, "text/event-stream")
    assert isinstance(error, ContextOverflowError)
