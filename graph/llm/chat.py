"""LangChain's client for OpenAI, made to pass on what other servers add or do differently."""

import json
import warnings
from typing import Any

import openai
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_openai import ChatOpenAI

_PROPS_SECONDS = 10

# LangChain's advice on a refusal that `Dialect` learns from.
warnings.filterwarnings("ignore", "Invalid schema for OpenAI")


class VerbatimChat(ChatOpenAI):
    """Each message carries the server's own JSON, which `as_sent` returns.

    ChatOpenAI's reading drops thinking and calls that have no index, and it completes arguments
    that were cut off, which could send half of a mail.
    """

    @staticmethod
    def as_sent(message: BaseMessage) -> list[dict[str, Any]]:
        sent: list[dict[str, Any]] = message.additional_kwargs.get("sent", [])
        return sent

    def _convert_chunk_to_generation_chunk(
        self,
        chunk: dict[str, Any],
        default_chunk_class: type,
        base_generation_info: dict[str, Any] | None,
    ) -> ChatGenerationChunk:
        # In a list, because LangChain adds the chunks up, and lists can always be added.
        return ChatGenerationChunk(
            message=AIMessageChunk(content="", additional_kwargs={"sent": [chunk]})
        )

    def _create_chat_result(
        self,
        response: dict[str, Any] | openai.BaseModel,
        generation_info: dict[str, Any] | None = None,
    ) -> ChatResult:
        body = response if isinstance(response, dict) else response.model_dump(warnings=False)
        message = AIMessage("", additional_kwargs={"sent": [body]})
        return ChatResult(generations=[ChatGeneration(message=message)])

    async def template_drops_calls(self) -> bool:
        """Whether this is llama.cpp with a chat template that has no form for tool calls.

        It then takes a request with tools, but never returns a call. Other servers lack the page.
        """
        client = self.root_async_client.with_options(max_retries=0)
        url = str(client.base_url).rstrip("/").removesuffix("/v1") + "/props"
        try:
            page = await client.get(url, cast_to=object, options={"timeout": _PROPS_SECONDS})
        except (openai.APIError, ValueError):
            return False
        match page:
            case {"chat_template_caps": {"supports_tool_calls": False}}:
                return True
        return False


class HttpClient(openai.DefaultAsyncHttpxClient):
    """When a server answers a streamed request with plain JSON, that becomes a stream of one."""

    async def send(self, request: Any, *, stream: bool = False, **options: Any) -> Any:
        response = await super().send(request, stream=stream, **options)
        is_json = response.headers.get("Content-Type", "").startswith("application/json")
        if not (stream and response.is_success and is_json):
            return response
        event = f"data: {json.dumps(json.loads(await response.aread()))}\n\n"
        return type(response)(response.status_code, text=event, request=request)
