"""Requests to the planner, on llama.cpp's server. It is given plain text, with no chat template."""

import math
from dataclasses import dataclass

import httpx

from graph.llm.constraints import Grammar
from graph.llm.errors import LanguageModelError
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
        self._http = httpx.Client(base_url=url, headers=headers, timeout=timeout, trust_env=False)

    def predict(self, prompt: str, grammar: Grammar, max_tokens: int) -> Prediction:
        request = {
            "prompt": defused(prompt),
            "grammar": grammar.rules,
            "n_predict": max_tokens,
            "temperature": 0,
            "n_probs": 1,
        }
        try:
            reply = self._http.post("/completion", json=request).raise_for_status().json()
            return Prediction(
                reply["content"],
                reply["stop_type"] == "limit",
                [
                    (each["token"], math.exp(each["logprob"]))
                    for each in reply["completion_probabilities"]
                ],
                reply["tokens_evaluated"],
            )
        except (httpx.HTTPError, ValueError, LookupError) as error:
            raise LanguageModelError(
                f"The planner at {self._http.base_url.host} gave no plan ({type(error).__name__}). "
                "Try again with fewer words, or run `aura doctor`."
            ) from None

    def close(self) -> None:
        self._http.close()
