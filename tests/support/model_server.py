"""A scripted language model on loopback, behind OpenAI's API and the planner's `/completion`."""

import json
import math
import re
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, count, repeat
from queue import SimpleQueue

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


@dataclass
class _Plan:
    text: str
    probability: float


@dataclass
class _Step:
    tool: str
    arguments: dict


def call(name, /, **arguments):
    return ToolCall(name, json.dumps(arguments))


def plan(*lines, probability=1):
    """The planner's output. What the general model then says is scripted after it."""
    return _Plan("\n".join(lines), probability)


def step(tool, /, **arguments):
    """One call, or `chat` with its text, in whatever form each reasoner asks for it."""
    return _Step(tool, arguments)


class ScriptedModel:
    """Answers each request with the next output.

    An output is text, a `plan`, a `step`, a `call` or a list of them, `Says`, `Truncated`,
    `Chunks`, a `Refusal`, an HTTP status, or a function that returns one of those. A generator
    function yields the pieces of a stream (text or calls), so that a test can hold it.
    """

    def __init__(self):
        self.url = self.planner_url = ""
        self.outputs = deque()
        self.tracking_outputs = deque()
        self.requests = []
        self.planner_requests = []
        self._planned_step = None
        self.read_ahead = SimpleQueue()
        self.hung_up = threading.Event()
        self.call_ids = (f"call_{number}" for number in count(1))

    def will(self, *outputs):
        self.outputs.extend(outputs)

    @property
    def last_prompt(self):
        return self.requests[-1]["messages"][-1]["content"]

    def plan_for(self, request):
        self.planner_requests.append(request)
        output = self.outputs.popleft() if self.outputs else 418
        output = output() if callable(output) else output
        self._planned_step = output if isinstance(output, _Step) else None
        if not isinstance(output, _Step):
            return output
        if output.tool == "chat":
            self.outputs.appendleft(output.arguments["text"])
            return plan("chat")
        # The planner knows no plug-in.
        return plan(_as_line(output) if f'"{output.tool}"' in request["grammar"] else "cannot")

    def _for_plug_in(self, request):
        """The general model's choice of the plug-in that a `step` named, or its arguments."""
        wanted = request.get("response_format", {}).get("json_schema", {}).get("schema", {})
        planned, properties = self._planned_step, wanted.get("properties", {})
        if planned and list(properties) == ["tool"]:
            return json.dumps({"tool": planned.tool})
        if not (planned and properties and planned.arguments.keys() <= properties.keys()):
            return None
        return json.dumps(planned.arguments) if planned.arguments or not self.outputs else None

    def answer(self, request):
        messages = request["messages"]
        if fault := _fault_in(messages):
            return Refusal(400, fault)
        if messages[0]["content"].startswith("Track"):
            output = self.tracking_outputs.popleft() if self.tracking_outputs else "{}"
        else:
            self.requests.append(request)
            if output := self._for_plug_in(request):
                return output
            follows_result = "tools" in request and messages[-1]["role"] == "tool"
            output = self.outputs.popleft() if self.outputs else "" if follows_result else 418
        output = output() if callable(output) else output
        if isinstance(output, _Step) and "response_format" in request:
            # As the baseline of `aura bench` asks for it.
            return json.dumps({"thought": "", "tool": output.tool, "with": output.arguments})
        return output


def _as_line(planned):
    given = {name: "yes" if each is True else each for name, each in planned.arguments.items()}
    values = (f"{name}: {each}" for name, each in given.items() if each != "")
    return f"{planned.tool} {' | '.join(values)}".strip()


def _completion(planned, finish):
    """The whole of the plan's doubt falls on its first token."""
    chances = chain([math.log(planned.probability)], repeat(0))
    tokens = zip(re.findall(r"\w+|\W", planned.text), chances, strict=False)
    return {
        "content": planned.text,
        "stop_type": "limit" if finish == "length" else "eos",
        "completion_probabilities": [{"token": text, "logprob": log} for text, log in tokens],
        "tokens_evaluated": _USAGE["prompt_tokens"],
    }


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


def _as_says(output):
    match output:
        case _Step("chat", arguments):
            return Says(arguments["text"])
        case _Step(tool, arguments):
            return Says(calls=[call(tool, **arguments)])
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


def _deltas(output, call_ids):
    if isinstance(output, Iterator):
        pieces = output
    else:
        says = _as_says(output)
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


def _streamed(output, finish, call_ids):
    for delta in _deltas(output, call_ids):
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
            is_for_planner = self.path == "/completion"
            if is_for_planner and not request["n_predict"]:
                model.read_ahead.put(request["prompt"])
                self.answer({})
                return
            output = model.plan_for(request) if is_for_planner else model.answer(request)
            finish = "stop"
            if isinstance(output, Truncated):
                output, finish = output.text, "length"
            if isinstance(output, int):
                output = Refusal(output, "scripted failure")
            if isinstance(output, Refusal):
                self.answer({"error": {"message": output.message}}, output.status)
            elif is_for_planner:
                self.answer(_completion(output, finish))
            elif isinstance(output, Chunks):
                self.stream(output.choices)
            elif request.get("stream"):
                self.stream(_streamed(output, finish, model.call_ids))
            else:
                message = _message(_as_says(output), model.call_ids)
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
        model.url, model.planner_url = f"{url}/v1", url
        yield model
