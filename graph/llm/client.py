"""Requests to a model server: for text under a constraint, or for a step with tools.

OpenAI's library takes a second to import, so it is left until a client is made.
"""

from __future__ import annotations

import threading
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from anyio.from_thread import start_blocking_portal
from pydantic import SecretStr

from graph.llm.constraints import Constraint, constraint_fields, unwrapped
from graph.llm.dialect import Dialect
from graph.llm.errors import ContextOverflowError, LanguageModelError
from graph.llm.opening import Opening
from graph.llm.refusal import Refusal, reason_in
from graph.llm.replies import Completion, ModelStep, Reply
from graph.llm.waiting import pass_on
from prompts.messages import Message

if TYPE_CHECKING:
    from langchain_core.language_models import LanguageModelInput
    from langchain_core.messages import AIMessage, BaseMessage
    from langchain_core.runnables import Runnable

# How a client knows AURA's own server, whether it is embedded or run by `aura serve`.
EMBEDDED_MODEL_PREFIX = "aura/"
_MODEL_LIST_TIMEOUT_SECONDS = 10

# Sends a request in the given dialect, and yields the reply whole or in chunks.
_Request = Callable[[Dialect], AsyncIterator["BaseMessage"]]


class PromptCache(IntEnum):
    """Each kind of prompt has a cache of its own on AURA's server, so neither evicts the other."""

    REASONING = 0
    TRACKING = 1


class LanguageModel:
    def __init__(
        self,
        base_url: str,
        key: str | None,
        model: str | None,
        timeout: float,
        *,
        load_opening: Callable[[Opening], None] = lambda opening: None,
        paused: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        """The last two are for a server that this process has started."""
        from graph.llm.chat import HttpClient, VerbatimChat
        from graph.llm.failures import Failures

        self.paused = paused
        """Within it, the server leaves the cores to others."""
        self._load_opening = load_opening
        self._cached_opening: Opening | None = None
        self._failures = Failures(base_url, key)
        self._timeout = timeout
        key = key or "none"  # The client insists on one.
        self.name = model or self._only_model(base_url, key)
        self._dialect = Dialect(reasoning_effort=None) if self.is_aura_server else Dialect()
        self._begins_in_thought = False
        self._has_taken_tools = False
        self._resources = ExitStack()
        self._loop = self._resources.enter_context(start_blocking_portal())
        self._http = HttpClient(trust_env=not self.is_aura_server)
        self._chat = VerbatimChat(
            base_url=base_url,
            api_key=SecretStr(key),
            model=self.name,
            max_retries=1,
            stream_chunk_timeout=None,  # `pass_on` keeps the time.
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
        *,
        opening: Opening | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> Completion:
        """The text may still be malformed: not every server obeys the constraint.

        `opening` is how the messages begin. `on_text` is as for `take_step`.
        """
        if cache is PromptCache.REASONING:
            self.read_ahead(opening)
        pairs = [(message["role"], message["content"]) for message in messages]

        def request(dialect: Dialect) -> AsyncIterator[BaseMessage]:
            body = self._body(dialect, max_tokens, cache) | constraint_fields(constraint, dialect)
            return _reply_of(self._chat, pairs, body, dialect, may_stream=bool(on_text))

        reply, dialect = self._ask(request, max_tokens, superseded, on_text or (lambda text: None))
        return unwrapped(reply.as_completion(bool(constraint)), constraint, dialect)

    def read_ahead(self, opening: Opening | None) -> None:
        """Have it in the reasoning cache. What the last prompt had after it may serve again too."""
        if opening and opening != self._cached_opening:
            self._load_opening(opening)
        self._cached_opening = opening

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
        The time that it takes does not count against the timeout. Some servers ignore `must_call`.
        """

        async def request(dialect: Dialect) -> AsyncIterator[BaseMessage]:
            if tools and not self._has_taken_tools and await self._chat.template_drops_calls():
                raise self._failures.template_lacks_calls()
            choice = "required" if must_call and dialect.accepts("tool_choice") else None
            chat = self._chat.bind_tools(tools, tool_choice=choice) if tools else self._chat
            body = self._body(dialect, max_tokens, PromptCache.REASONING)
            async for chunk in _reply_of(chat, messages, body, dialect):
                yield chunk

        reply, _ = self._ask(request, max_tokens, abandon, on_text, has_tools=bool(tools))
        self._has_taken_tools |= bool(tools)
        return reply.as_step()

    def close(self) -> None:
        self._loop.call(self._http.aclose)
        self._resources.close()

    def _body(self, dialect: Dialect, max_tokens: int, cache: PromptCache) -> dict[str, Any]:
        # As extra fields these pass through unchanged, and truncated text is returned, not raised.
        body = dialect.fields(max_tokens)
        if self.is_aura_server:
            body["id_slot"] = cache.value
            body["chat_template_kwargs"] = {"enable_thinking": False}
        return body

    def _ask(
        self,
        request: _Request,
        max_tokens: int,
        abandon: threading.Event | None,
        on_text: Callable[[str], None] = lambda text: None,
        *,
        has_tools: bool = False,
    ) -> tuple[Reply, Dialect]:
        """Asks again for as long as the outcome teaches something, and keeps what worked."""
        dialect = self._dialect
        while True:
            reply = Reply(begins_in_thought=self._begins_in_thought)
            texts = self._read(request(dialect), reply, has_tools)
            try:
                if not pass_on(texts, self._loop, on_text, self._timeout, abandon):
                    raise self._failures.too_slow()
            except LanguageModelError as error:
                learnt = dialect.after(error.refusal) if error.refusal else dialect
                if learnt == dialect:
                    raise
            else:
                self._dialect = dialect
                self._begins_in_thought |= reply.began_in_thought
                # A request for one token only has the server read the prompt.
                needs_room = reply.is_only_thinking and max_tokens > 1
                learnt = dialect.with_room_to_think() if needs_room else dialect
                if learnt == dialect:
                    return reply, dialect
            dialect = learnt

    async def _read(
        self, messages: AsyncIterator[BaseMessage], reply: Reply, had_tools: bool
    ) -> AsyncIterator[str]:
        failures = self._failures
        try:
            async for message in messages:
                for chunk in self._chat.as_sent(message):
                    if chunk.get("error"):
                        raise failures.refused(Refusal(None, reason_in(chunk)), had_tools=had_tools)
                    yield reply.add(chunk)
        except Exception as error:  # A reply that is not the API's fails in many different ways.
            failure = failures.explain(error, had_tools=had_tools)
            has_reason = failure.refusal or isinstance(failure, ContextOverflowError)
            # Not chained: the cause may quote the key, and a log would print it.
            raise (failure if has_reason or not reply.has_begun else failures.broke_off()) from None
        if not reply.is_finished:
            raise failures.broke_off() if reply.has_begun else failures.not_compatible()

    def _only_model(self, base_url: str, key: str) -> str:
        import openai

        try:
            with openai.OpenAI(base_url=base_url, api_key=key, max_retries=0) as client:
                listing = client.models.list(timeout=_MODEL_LIST_TIMEOUT_SECONDS)
                names = [model.id for model in listing.data]
        except Exception as error:
            raise self._failures.explain(error) from None
        if len(names) != 1:
            raise LanguageModelError(
                f"The {self._failures.server} has {len(names)} models. "
                f"Set AURA_LLM_MODEL to one of them: {', '.join(names[:10])}."
            )
        return names[0]


async def _reply_of(
    chat: Runnable[LanguageModelInput, AIMessage],
    messages: LanguageModelInput,
    body: dict[str, Any],
    dialect: Dialect,
    *,
    may_stream: bool = True,
) -> AsyncIterator[BaseMessage]:
    if may_stream and dialect.accepts("stream"):
        with_usage = dialect.accepts("stream_options")
        async for chunk in chat.astream(messages, extra_body=body, stream_usage=with_usage):
            yield chunk
    else:
        yield await chat.ainvoke(messages, extra_body=body)
