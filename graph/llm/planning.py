"""Requests to the planner, on llama.cpp's server. It is given plain text, with no chat template."""

import json
import math
from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from threading import Event

import httpx
from anyio.from_thread import start_blocking_portal

from graph.llm.constraints import Grammar
from graph.llm.errors import AbandonedError, LanguageModelError
from graph.llm.waiting import pass_on
from prompts.messages import defused


@dataclass(frozen=True)
class Prediction:
    text: str
    truncated: bool
    tokens: list[tuple[str, float]]
    """Each one's text, and the probability that the model gave it before any grammar."""
    prompt_tokens: int


class PlannerModel:
    def __init__(self, url: str, key: str | None, timeout: float) -> None:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._timeout = timeout
        self._resources = ExitStack()
        self._loop = self._resources.enter_context(start_blocking_portal())
        self._http = httpx.AsyncClient(base_url=url, headers=headers, timeout=None, trust_env=False)

    def predict(
        self, prompt: str, grammar: Grammar, max_tokens: int, abandon: Event | None = None
    ) -> Prediction:
        """Raises `AbandonedError` once `abandon` is set."""
        request = {
            "prompt": defused(prompt),
            "grammar": grammar.rules,
            "n_predict": max_tokens,
            "temperature": 0,
            "n_probs": 1,
        }
        try:
            reply = json.loads(self._post(request, abandon))
            return Prediction(
                reply["content"],
                reply["stop_type"] == "limit",
                [
                    (each["token"], math.exp(each["logprob"]))
                    for each in reply["completion_probabilities"]
                ],
                reply["tokens_evaluated"],
            )
        except (httpx.HTTPError, TimeoutError, ValueError, LookupError) as error:
            raise LanguageModelError(
                f"The planner at {self._http.base_url.host} gave no plan ({type(error).__name__}). "
                "Try again with fewer words, or run `aura doctor`."
            ) from None

    def read(self, prompt: str, abandon: Event) -> None:
        """The server keeps its reading for a prompt that begins alike. `predict` reports faults."""
        with suppress(httpx.HTTPError, TimeoutError, AbandonedError):
            self._post({"prompt": defused(prompt), "n_predict": 0}, abandon)

    def close(self) -> None:
        self._loop.call(self._http.aclose)
        self._resources.close()

    def _post(self, request: Mapping[str, object], abandon: Event | None) -> str:
        async def bodies() -> AsyncIterator[str]:
            yield (await self._http.post("/completion", json=request)).raise_for_status().text

        received: list[str] = []
        if not pass_on(bodies(), self._loop, received.append, self._timeout, abandon):
            raise TimeoutError
        return "".join(received)
