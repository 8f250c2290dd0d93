"""How one server wants its requests, learnt from what it refuses and never from a model's name."""

import re
from dataclasses import dataclass, replace
from typing import Any

from graph.llm.refusal import Refusal

# Added to the limit once a model turns out to think before it answers.
THINKING_TOKENS = 2048
# OpenAI's reasoning models think at greater length, and return nothing if the limit stops them.
HIDDEN_THINKING_TOKENS = 8192
# A request still works without these.
_OPTIONAL_FIELDS = ("temperature", "stream_options", "stream", "tool_choice")
_ABOUT_EFFORT = re.compile(r"(?i)reasoning[ _.](effort|value)|think value|support thinking")
_NEEDS_OBJECT = re.compile(r"(?is)schema.*\bobject\b")


@dataclass(frozen=True)
class Dialect:
    limit_field: str = "max_tokens"
    thinking_tokens: int = 0
    reasoning_effort: str | None = "none"
    """As little as the model allows, because the user is waiting."""
    refused_fields: frozenset[str] = frozenset()
    needs_object_schema: bool = False

    def accepts(self, field: str) -> bool:
        return field not in self.refused_fields

    def fields(self, max_tokens: int) -> dict[str, Any]:
        """What every request carries."""
        fields: dict[str, Any] = {self.limit_field: max_tokens + self.thinking_tokens}
        if self.accepts("temperature"):
            fields["temperature"] = 0
        if self.reasoning_effort:
            fields["reasoning_effort"] = self.reasoning_effort
        return fields

    def with_room_to_think(self) -> "Dialect":
        return replace(self, thinking_tokens=max(self.thinking_tokens, THINKING_TOKENS))

    def after(self, refusal: Refusal) -> "Dialect":
        """The dialect to ask again in, or an equal one if the refusal teaches nothing."""
        reason = refusal.reason
        # A server without tool calls would only refuse again.
        if refusal.status not in (400, 422) or "--tool-call-parser" in reason:
            return self
        if "max_completion_tokens" in reason and self.limit_field == "max_tokens":
            return replace(
                self, limit_field="max_completion_tokens", thinking_tokens=HIDDEN_THINKING_TOKENS
            )
        if "output limit was reached" in reason:
            return replace(self, thinking_tokens=HIDDEN_THINKING_TOKENS)
        if self.reasoning_effort and _ABOUT_EFFORT.search(reason):
            offers_low = self.reasoning_effort == "none" and re.search(r"\blow\b", reason)
            return replace(self, reasoning_effort="low" if offers_low else None)
        if _NEEDS_OBJECT.search(reason):
            return replace(self, needs_object_schema=True)
        named = {field for field in _OPTIONAL_FIELDS if re.search(rf"\b{field}\b", reason)}
        return replace(self, refused_fields=self.refused_fields | named)
