"""Requests to a model server: for text under a constraint, or for a step with tools."""

import queue
import threading
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import openai
from anyio.from_thread import start_blocking_portal
from langchain_core.messages import BaseMessage
from pydantic import SecretStr

from graph.llm.chat import HttpClient, VerbatimChat, as_sent
from graph.llm.errors import AbandonedError, Failures, LanguageModelError
from graph.llm.replies import Completion, ModelStep, Reply
from prompts.messages import Message

# How a client knows AURA's own server, whether it is embedded or run by `aura serve`.
EMBEDDED_MODEL_PREFIX = "aura/"
# Added to the limit once a model turns out to think before it answers.
THINKING_TOKENS = 2048
_POLL_SECONDS = 0.02
_MODEL_LIST_TIMEOUT_SECONDS = 10


class PromptCache(IntEnum):
    """Each kind of prompt has a cache of its own on AURA's server, so neither evicts the other."""

    REASONING = 0
    TRACKING = 1


@dataclass(frozen=True)
class Grammar:
    """In llama.cpp's GBNF, so it is for AURA's own server alone."""

    rules: str


# What the output is decoded under: a JSON schema, or a grammar.
Constraint = dict[str, Any] | Grammar


class LanguageModel:
    def __init__(self, base_url: str, key: str | None, model: str | None, timeout: float) -> None:
        self._failures = Failures(base_url)
        self._timeout = timeout
        self._thinking_tokens = 0
        key = key or "none"  # The client insists on one.
        self.name = model or self._only_model(base_url, key)
        self._resources = ExitStack()
        # Requests run on an event loop because only cancelling a task hangs up in mid-request.
        self._loop = self._resources.enter_context(start_blocking_portal())
        self._http = HttpClient(trust_env=not self.is_aura_server)
        self._chat = VerbatimChat(
            base_url=base_url,
            api_key=SecretStr(key),
            model=self.name,
            temperature=0,
            max_retries=1,
            stream_usage=True,
            stream_chunk_timeout=None,  # `_receive` keeps the time.
            use_responses_api=False,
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
        pairs = [(message["role"], message["content"]) for message in messages]
        body = self._body(max_tokens, cache)
        if isinstance(constraint, Grammar):
            body["grammar"] = constraint.rules
        elif constraint:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": constraint},
            }

        async def whole() -> AsyncIterator[BaseMessage]:
            yield await self._chat.ainvoke(pairs, extra_body=body)

        completion = self._receive(whole(), lambda text: None, superseded, False).as_completion()
        if constraint and completion.is_only_thinking and not self._thinking_tokens:
            self._thinking_tokens = THINKING_TOKENS
            return self.complete(messages, constraint, max_tokens, cache, superseded)
        return completion

    def take_step(
        self,
        messages: Sequence[BaseMessage],
        tools: Sequence[dict[str, Any]],
        max_tokens: int,
        *,
        must_call: bool = False,
        on_text: Callable[[str], None] = lambda text: None,
        abandon: threading.Event | None = None,
    ) -> ModelStep:
        """Lets the model answer or call `tools`, which are OpenAI function schemas.

        `on_text` is given the answer piece by piece, on the caller's thread, until a call begins.
        The time that it takes does not count against the timeout.
        """
        choice = "required" if must_call else None
        chat = self._chat.bind_tools(tools, tool_choice=choice) if tools else self._chat
        chunks = chat.astream(messages, extra_body=self._body(max_tokens, PromptCache.REASONING))
        return self._receive(chunks, on_text, abandon, bool(tools)).as_step()

    def close(self) -> None:
        self._loop.call(self._http.aclose)
        self._resources.close()

    def _body(self, max_tokens: int, cache: PromptCache) -> dict[str, Any]:
        # As extra fields these pass through unchanged, and truncated text is returned, not raised.
        body: dict[str, Any] = {"max_tokens": max_tokens + self._thinking_tokens}
        if self.is_aura_server:
            body["id_slot"] = cache.value
            # A step has a thought of its own, and the user is waiting.
            body["chat_template_kwargs"] = {"enable_thinking": False}
        return body

    def _receive(
        self,
        messages: AsyncIterator[BaseMessage],
        on_text: Callable[[str], None],
        abandon: threading.Event | None,
        had_tools: bool,
    ) -> Reply:
        reply = Reply()
        texts: queue.SimpleQueue[str | None] = queue.SimpleQueue()

        async def read() -> None:
            try:
                async for message in messages:
                    for chunk in as_sent(message):
                        texts.put(reply.add(chunk))
            except Exception as error:  # A reply that is not the API's fails in many ways.
                raise self._failures.explain(error, had_tools=had_tools) from error

        request = self._loop.start_task_soon(read)
        request.add_done_callback(lambda _: texts.put(None))
        deadline = time.monotonic() + self._timeout
        try:
            while True:
                if abandon and abandon.is_set():
                    raise AbandonedError
                try:
                    text = texts.get(timeout=_POLL_SECONDS)
                except queue.Empty:
                    text = ""
                if text is None:
                    break
                if time.monotonic() > deadline:
                    raise self._failures.too_slow()
                if text:
                    paused = time.monotonic()
                    on_text(text)
                    deadline += time.monotonic() - paused
        finally:
            request.cancel()
        request.result()
        if reply.finish_reason is None:
            raise self._failures.broke_off()
        return reply

    def _only_model(self, base_url: str, key: str) -> str:
        try:
            with openai.OpenAI(base_url=base_url, api_key=key, max_retries=0) as client:
                listing = client.models.list(timeout=_MODEL_LIST_TIMEOUT_SECONDS)
                names = [model.id for model in listing.data]
        except Exception as error:
            raise self._failures.explain(error) from error
        if len(names) != 1:
            raise LanguageModelError(
                f"The {self._failures.server} has {len(names)} models. "
                f"Set AURA_LLM_MODEL to one of them: {', '.join(names[:10])}."
            )
        return names[0]
