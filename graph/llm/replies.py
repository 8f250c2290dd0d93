"""What a model wrote, sorted into answer, thinking and tool calls as the pieces arrive."""

import json
import math
import re
import uuid
from dataclasses import dataclass
from typing import Any

from graph.llm.think_tags import CLOSE, ThinkTags, storable

# Half of a surrogate pair and NUL are valid in JSON, but a database cannot store them.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True)
class Completion:
    text: str
    truncated: bool
    prompt_tokens: int | None
    output_tokens: int | None


@dataclass(frozen=True)
class RequestedCall:
    """A tool call as the model wrote it. `arguments` is None unless they were one whole object."""

    id: str
    name: str
    arguments: dict[str, Any] | None


@dataclass(frozen=True)
class ModelStep:
    """One reply of a model that was offered tools: text, calls or both."""

    text: str
    thinking: str
    calls: list[RequestedCall]
    truncated: bool
    prompt_tokens: int | None
    output_tokens: int | None


@dataclass
class _PartialCall:
    index: int | None
    id: str
    name: str = ""
    arguments: str = ""


class Reply:
    """Collects the chunks of a streamed reply, or the one body of a plain reply."""

    def __init__(self, *, begins_in_thought: bool) -> None:
        self.has_begun = False
        self._finish_reason: str | None = None
        self._content = ""
        self._reasoning = ""
        self._calls: list[_PartialCall] = []
        self._usage: dict[str, Any] = {}
        self._tags = ThinkTags(begins_in_thought)

    @property
    def is_finished(self) -> bool:
        return self._finish_reason not in (None, "error", "abort", "content_filter")

    @property
    def began_in_thought(self) -> bool:
        return self._tags.began_in_thought

    @property
    def is_only_thinking(self) -> bool:
        """Whether it was cut off before its answer began. Some servers leave the thinking out."""
        return self._finish_reason == "length" and not self._tags.answer and not self._calls

    def add(self, chunk: dict[str, Any]) -> str:
        """Returns the new answer text that may be shown, which is none once a call has begun."""
        self._usage = chunk.get("usage") or self._usage
        choice = (chunk.get("choices") or [{}])[0]
        self.has_begun |= bool(choice)
        is_whole = bool(choice.get("message"))
        part = choice.get("message") or choice.get("delta") or {}
        self._finish_reason = (
            choice.get("finish_reason") or self._finish_reason or ("stop" if is_whole else None)
        )
        self._reasoning += part.get("reasoning_content") or part.get("reasoning") or ""
        for position, call in enumerate(part.get("tool_calls") or []):
            self._add_call(call | {"index": position} if is_whole else call)
        content = _text_in(part.get("content") or part.get("refusal") or "")
        self._content += content
        new_text = self._tags.add(content, is_last=self._finish_reason is not None)
        return "" if self._calls else new_text

    def as_completion(self, was_constrained: bool) -> Completion:
        # LM Studio holds a reasoning model's thinking to the schema, and calls that its thinking.
        is_misfiled = was_constrained and not self._content.strip() and not self.is_only_thinking
        return Completion(
            text=storable(self._reasoning if is_misfiled else self._content),
            truncated=self._finish_reason == "length",
            prompt_tokens=self._usage.get("prompt_tokens"),
            output_tokens=self._usage.get("completion_tokens"),
        )

    def as_step(self) -> ModelStep:
        truncated = self._finish_reason == "length"
        calls: list[RequestedCall] = []
        for call in self._calls:
            may_be_cut = truncated and call is self._calls[-1]
            written = call.arguments.strip() or ("" if may_be_cut else "{}")
            has_own_id = call.id and all(call.id != earlier.id for earlier in calls)
            # Mistral's chat templates accept only ids of nine letters and digits.
            call_id = storable(call.id) if has_own_id else uuid.uuid4().hex[:9]
            calls.append(RequestedCall(call_id, storable(call.name), _whole_object(written)))
        return ModelStep(
            text=self._tags.answer.strip(),
            thinking=(storable(self._reasoning) + self._tags.thinking).strip(),
            calls=calls,
            truncated=truncated,
            prompt_tokens=self._usage.get("prompt_tokens"),
            output_tokens=self._usage.get("completion_tokens"),
        )

    def _add_call(self, piece: dict[str, Any]) -> None:
        index, call_id = piece.get("index"), piece.get("id") or ""
        function = piece.get("function") or {}
        name, arguments = function.get("name") or "", function.get("arguments") or ""
        call = next((call for call in reversed(self._calls) if call.index == index), None)
        # Some servers give every call the same index, or none, so a new name also begins a call.
        if call is None or (name and call.name and (not call_id or call_id != call.id)):
            call = _PartialCall(index, call_id)
            self._calls.append(call)
        call.name = name or call.name
        call.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)


def _text_in(content: str | list[dict[str, Any]]) -> str:
    if isinstance(content, str):
        return content
    return "".join(block["text"] for block in content if block.get("type") == "text")


def _is_storable(value: object) -> bool:
    match value:
        case str():
            return not _UNSTORABLE.search(value)
        case float():
            return math.isfinite(value)
        case list():
            return all(map(_is_storable, value))
        case dict():
            return _is_storable([*value, *value.values()])
    return True


def _whole_object(text: str) -> dict[str, Any] | None:
    try:
        found = json.loads(text, strict=False)
        return found if isinstance(found, dict) and _is_storable(found) else None
    except (ValueError, RecursionError):
        return None


def first_json_object(text: str) -> dict[str, Any] | None:
    """Servers that ignore the schema wrap the object in chatter, code fences or reasoning."""
    answer = text.rpartition(CLOSE)[2]
    try:
        found: dict[str, Any] = json.JSONDecoder(strict=False).raw_decode(
            answer, answer.index("{")
        )[0]
        return found if _is_storable(found) else None
    except (ValueError, RecursionError):
        return None
