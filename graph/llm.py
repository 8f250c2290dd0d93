"""The client for every language model: any OpenAI-compatible server, the embedded one too."""

import json
import re
import threading
import time
from concurrent.futures import wait
from contextlib import ExitStack
from dataclasses import dataclass
from enum import IntEnum
from typing import Any
from urllib.parse import urlsplit

import openai
from anyio.from_thread import start_blocking_portal
from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from prompts.messages import Message, compact_json

# How a client knows AURA's own server, whether it is embedded or run by `aura serve`.
EMBEDDED_MODEL_PREFIX = "aura/"
# Added to the limit once a model turns out to think before it answers.
THINKING_TOKENS = 2048
# As llama.cpp and the two checks in vLLM word it.
_OVERFLOW = re.compile(r"(?i)context|maximum model length")
_SCHEMA_REFUSED = re.compile(r"(?i)schema|grammar|response_format")
_POLL_SECONDS = 0.02
_MODEL_LIST_TIMEOUT_SECONDS = 10


class PromptCache(IntEnum):
    """Each kind of prompt has a cache of its own on AURA's server, so neither evicts the other."""

    REASONING = 0
    TRACKING = 1


class LanguageModelError(Exception):
    """The model gave no answer. The message names the cause and the remedy."""


class ContextOverflowError(LanguageModelError):
    """The prompt is longer than the model's context."""


class AbandonedError(Exception):
    """The request was abandoned for more urgent work."""


@dataclass(frozen=True)
class Grammar:
    """In llama.cpp's GBNF, so it is for AURA's own server alone."""

    rules: str


# What the output is decoded under: a JSON schema, or a grammar.
Constraint = dict[str, Any] | Grammar


@dataclass(frozen=True)
class Completion:
    text: str
    truncated: bool
    prompt_tokens: int | None
    output_tokens: int | None

    @property
    def is_only_thinking(self) -> bool:
        """Whether it was cut off before its answer began. Some servers leave the thinking out."""
        text = self.text.strip()
        return self.truncated and (not text or text.count("<think>") > text.count("</think>"))


class LanguageModel:
    def __init__(self, base_url: str, key: str | None, model: str | None, timeout: float) -> None:
        self._server = urlsplit(base_url).netloc.rpartition("@")[2]
        self._timeout = timeout
        self._thinking_tokens = 0
        key = key or "none"  # The client insists on one.
        self.name = model or self._only_model(base_url, key)
        self._resources = ExitStack()
        # Requests run on an event loop because only cancelling a task hangs up in mid-request.
        self._loop = self._resources.enter_context(start_blocking_portal())
        self._http = openai.DefaultAsyncHttpxClient(trust_env=not self.is_aura_server)
        self._chat = ChatOpenAI(
            base_url=base_url,
            api_key=SecretStr(key),
            model=self.name,
            temperature=0,
            timeout=timeout,
            max_retries=1,
            http_async_client=self._http,
        )

    @property
    def is_aura_server(self) -> bool:
        return self.name.startswith(EMBEDDED_MODEL_PREFIX)

    def complete(
        self,
        messages: list[Message],
        constraint: Constraint | None,
        max_tokens: int,
        cache: PromptCache,
        superseded: threading.Event | None = None,
    ) -> Completion:
        """The text may still be malformed: not every server obeys the constraint."""
        completion = self._request(
            messages, constraint, max_tokens + self._thinking_tokens, cache, superseded
        )
        if constraint and completion.is_only_thinking and not self._thinking_tokens:
            self._thinking_tokens = THINKING_TOKENS
            return self.complete(messages, constraint, max_tokens, cache, superseded)
        return completion

    def _request(
        self,
        messages: list[Message],
        constraint: Constraint | None,
        max_tokens: int,
        cache: PromptCache,
        superseded: threading.Event | None,
    ) -> Completion:
        # As extra fields these pass through unchanged, and truncated text is returned, not raised.
        body: dict[str, Any] = {"max_tokens": max_tokens}
        if isinstance(constraint, Grammar):
            body["grammar"] = constraint.rules
        elif constraint:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": constraint},
            }
        if self.is_aura_server:
            body["id_slot"] = cache.value
            # A step has a thought of its own, and the user is waiting.
            body["chat_template_kwargs"] = {"enable_thinking": False}

        request = self._loop.start_task_soon(self._invoke, messages, body)
        deadline = time.monotonic() + self._timeout
        while not wait([request], _POLL_SECONDS).done:
            if superseded and superseded.is_set():
                request.cancel()
                raise AbandonedError
            if time.monotonic() > deadline:
                request.cancel()
                raise self._too_slow()
        reply = request.result()
        usage = reply.usage_metadata
        return Completion(
            text=reply.text,
            truncated=reply.response_metadata.get("finish_reason") == "length",
            prompt_tokens=usage["input_tokens"] if usage else None,
            output_tokens=usage["output_tokens"] if usage else None,
        )

    def close(self) -> None:
        self._loop.call(self._http.aclose)
        self._resources.close()

    async def _invoke(self, messages: list[Message], body: dict[str, Any]) -> AIMessage:
        pairs = [(message["role"], message["content"]) for message in messages]
        try:
            return await self._chat.ainvoke(pairs, extra_body=body)
        except Exception as error:  # A reply that is not the API's fails in many different ways.
            raise self._explain(error) from error

    def _only_model(self, base_url: str, key: str) -> str:
        try:
            with openai.OpenAI(base_url=base_url, api_key=key, max_retries=0) as client:
                listing = client.models.list(timeout=_MODEL_LIST_TIMEOUT_SECONDS)
                names = [model.id for model in listing.data]
        except Exception as error:
            raise self._explain(error) from error
        if len(names) != 1:
            raise LanguageModelError(
                f"The model server at {self._server} has {len(names)} models. "
                f"Set AURA_LLM_MODEL to one of them: {', '.join(names[:10])}."
            )
        return names[0]

    def _too_slow(self) -> LanguageModelError:
        return LanguageModelError(
            f"The model server at {self._server} did not answer in time. "
            "Try again, or raise AURA_LLM_TIMEOUT."
        )

    def _explain(self, error: Exception) -> LanguageModelError:
        server = f"model server at {self._server}"
        match error:
            case openai.APITimeoutError():
                return self._too_slow()
            case openai.APIConnectionError():
                return LanguageModelError(
                    f"I can't reach the {server}. Start it or correct AURA_LLM_BASE_URL, "
                    "then try again."
                )
            case openai.APIStatusError(status_code=401 | 403):
                return LanguageModelError(f"The {server} refused the key. Check AURA_LLM_API_KEY.")
            case openai.APIStatusError(status_code=404):
                return LanguageModelError(
                    f"The {server} has no such model or path. Check AURA_LLM_MODEL, "
                    "and that AURA_LLM_BASE_URL ends in /v1."
                )
            case openai.APIStatusError(status_code=400) if _OVERFLOW.search(error.message):
                return ContextOverflowError(
                    "That is more than my language model can read at once. Try a shorter message."
                )
            case openai.APIStatusError(status_code=400) if _SCHEMA_REFUSED.search(error.message):
                return LanguageModelError(
                    f"The {server} refused a JSON schema. Update it, or turn on its structured "
                    "outputs."
                )
            case openai.APIStatusError():
                return LanguageModelError(
                    f"The {server} failed with status {error.status_code}. "
                    "Try again, or look at its log."
                )
        return LanguageModelError(
            f"The {server} does not answer like an OpenAI-compatible one. Check AURA_LLM_BASE_URL."
        )


def first_json_object(text: str) -> dict[str, Any] | None:
    """Servers that ignore the schema wrap the object in chatter, code fences or reasoning."""
    answer = text.rpartition("</think>")[2]
    try:
        found: dict[str, Any] = json.JSONDecoder(strict=False).raw_decode(
            answer, answer.index("{")
        )[0]
        compact_json(found).encode()  # Half of a surrogate pair is valid JSON but cannot be stored.
    except ValueError:
        return None
    return found
