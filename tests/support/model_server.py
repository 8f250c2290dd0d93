"""A scripted language model behind a real OpenAI-compatible server on loopback."""

import json
import re
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from aura.evaluation.servers import JsonHandler, http_server

_USAGE = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}


@dataclass
class ToolCall:
    """`arguments` is the JSON as the model writes it, so a test can make it malformed."""

    name: str
    arguments: str


@dataclass
class Says:
    text: str = ""
    calls: Sequence[ToolCall] = ()
    thinking: str = ""


@dataclass
class Truncated:
    """Any other output, ended by the limit on tokens."""

    text: object


@dataclass
class Refusal:
    status: int
    message: str


@dataclass
class Chunks:
    """The exact `choices[0]` of each streamed chunk. No finish is added."""

    choices: Sequence[dict]


class _Step(str):
    """Text, which a request with tools gets as a tool call."""


def call(name, /, **arguments):
    return ToolCall(name, json.dumps(arguments))


def step(tool, then="", **arguments):
    """One ReAct step, as the model would write it."""
    return _Step(json.dumps({"thought": tool, "tool": tool, "with": arguments, "then": then}))


class ScriptedModel:
    """Answers each request with the next output.

    An output is text, a `step`, a `call` or a list of them, `Says`, `Truncated`, `Chunks`, a
    `Refusal`, an HTTP status, or a function that returns one of those. A generator function
    yields the pieces of a stream (text or calls), so that a test can hold it.
    """

    def __init__(self):
        self.url = ""
        self.outputs = deque()
        self.tracking_outputs = deque()
        self.requests = []
        self.hung_up = threading.Event()
        self.call_ids = (f"call_{number}" for number in count(1))

    def will(self, *outputs):
        self.outputs.extend(outputs)

    @property
    def last_prompt(self):
        return self.requests[-1]["messages"][-1]["content"]

    def answer(self, request):
        messages = request["messages"]
        if fault := _fault_in(messages):
            return Refusal(400, fault)
        if messages[0]["content"].startswith("Track"):
            output = self.tracking_outputs.popleft() if self.tracking_outputs else "{}"
        else:
            self.requests.append(request)
            follows_result = "tools" in request and messages[-1]["role"] == "tool"
            output = self.outputs.popleft() if self.outputs else "" if follows_result else 418
        return output() if callable(output) else output


def _fault_in(messages):
    """OpenAI's two rules for the results of tool calls."""
    unanswered = set()
    for message in [*messages, {"role": "assistant"}]:
        if message["role"] == "tool":
            if message["tool_call_id"] not in unanswered:
                return "Messages with role 'tool' must be a response to a preceding message."
            unanswered.remove(message["tool_call_id"])
        elif unanswered:
            return f"These ids did not have response messages: {', '.join(sorted(unanswered))}"
        else:
            unanswered = {call["id"] for call in message.get("tool_calls") or ()}
    return None


def _as_says(output, has_tools):
    match output:
        case _Step() if has_tools:
            written = json.loads(output)
            if written["tool"] == "chat":
                return Says(written["with"]["text"])
            return Says(calls=[call(written["tool"], **written["with"])])
        case str():
            return Says(output)
        case ToolCall():
            return Says(calls=[output])
        case list():
            return Says(calls=output)
    return output


def _message(says, call_ids):
    message = {"role": "assistant", "content": says.text, "reasoning_content": says.thinking}
    calls = [{"id": next(call_ids), "type": "function", "function": vars(c)} for c in says.calls]
    return message | ({"tool_calls": calls} if calls else {})


def _deltas(output, has_tools, call_ids):
    if isinstance(output, Iterator):
        pieces = output
    else:
        says = _as_says(output, has_tools)
        yield {"role": "assistant", "reasoning_content": says.thinking}
        pieces = [*re.findall(r"\s*\S+|\s+", says.text), *says.calls]
    indexes = count()
    for piece in pieces:
        if isinstance(piece, str):
            yield {"content": piece}
            continue
        index, half = next(indexes), len(piece.arguments) // 2
        start = {"name": piece.name, "arguments": piece.arguments[:half]}
        yield {"tool_calls": [{"index": index, "id": next(call_ids), "function": start}]}
        yield {"tool_calls": [{"index": index, "function": {"arguments": piece.arguments[half:]}}]}


def _streamed(output, finish, has_tools, call_ids):
    for delta in _deltas(output, has_tools, call_ids):
        if "tool_calls" in delta and finish == "stop":
            finish = "tool_calls"
        yield {"delta": delta}
    yield {"delta": {}, "finish_reason": finish}


@contextmanager
def scripted_model():
    model = ScriptedModel()

    class Handler(JsonHandler):
        def do_GET(self):
            self.answer({"object": "list", "data": [{"id": "scripted", "object": "model"}]})

        def do_POST(self):
            request = json.loads(self.request_body())
            output, finish = model.answer(request), "stop"
            if isinstance(output, Truncated):
                output, finish = output.text, "length"
            if isinstance(output, int):
                output = Refusal(output, "scripted failure")
            if isinstance(output, Refusal):
                self.answer({"error": {"message": output.message}}, output.status)
            elif isinstance(output, Chunks):
                self.stream(output.choices)
            elif request.get("stream"):
                self.stream(_streamed(output, finish, "tools" in request, model.call_ids))
            else:
                message = _message(_as_says(output, "tools" in request), model.call_ids)
                choice = {"message": message, "finish_reason": finish}
                self.answer({"id": "1", "model": "scripted", "choices": [choice], "usage": _USAGE})

        def stream(self, choices):
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            try:
                for choice in choices:
                    self.send_event(json.dumps({"choices": [{"index": 0, **choice}]}))
                self.send_event(json.dumps({"choices": [], "usage": _USAGE}))
                self.send_event("[DONE]")
            except ConnectionError:
                model.hung_up.set()

        def send_event(self, data):
            self.wfile.write(f"data: {data}\n\n".encode())

    with http_server(Handler) as url:
        model.url = f"{url}/v1"
        yield model
