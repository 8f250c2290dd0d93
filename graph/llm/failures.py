"""A model server's failures, in words that name the cause and the remedy."""

from urllib.parse import urlsplit

import openai

from graph.llm.errors import ContextOverflowError, LanguageModelError, ToolsRefusedError
from graph.llm.refusal import Refusal, reason_in, secrets_in, without_secrets


class Failures:
    """Words the failures of one server."""

    def __init__(self, base_url: str, key: str | None) -> None:
        self.server = f"model server at {urlsplit(base_url).netloc.rpartition('@')[2]}"
        self._secrets = secrets_in(base_url, key)

    def too_slow(self) -> LanguageModelError:
        return LanguageModelError(
            f"The {self.server} did not answer in time. Try again, or raise AURA_LLM_TIMEOUT."
        )

    def broke_off(self) -> LanguageModelError:
        return LanguageModelError(
            f"The {self.server} broke off its answer. Try again, or look at its log."
        )

    def not_compatible(self) -> LanguageModelError:
        return LanguageModelError(
            f"The {self.server} does not answer like an OpenAI-compatible one. "
            "Check AURA_LLM_BASE_URL."
        )

    def template_lacks_calls(self) -> ToolsRefusedError:
        return ToolsRefusedError(
            f"The {self.server} cannot make tool calls, because its model's chat template has no "
            "form for them. Choose another model, or set AURA_REASONER=planner."
        )

    def explain(self, error: Exception, *, had_tools: bool = False) -> LanguageModelError:
        match error:
            case LanguageModelError():
                return error
            case openai.APITimeoutError():
                return self.too_slow()
            case openai.APIConnectionError():
                return LanguageModelError(
                    f"I can't reach the {self.server}. Start it or correct AURA_LLM_BASE_URL, "
                    "then try again."
                )
            case openai.APIError():
                status = error.status_code if isinstance(error, openai.APIStatusError) else None
                return self.refused(Refusal(status, reason_in(error.body)), had_tools=had_tools)
        return self.not_compatible()

    def refused(self, refusal: Refusal, *, had_tools: bool) -> LanguageModelError:
        kind = LanguageModelError
        if refusal.status in (401, 403):
            fault = "refused the key. Check AURA_LLM_API_KEY."
        elif refusal.is_overflow:
            return ContextOverflowError(
                "That is more than my language model can read at once. Try a shorter message."
            )
        elif had_tools and refusal.is_of_tools:
            kind = ToolsRefusedError
            fault = (
                "refused tool calls. Turn on its tool calling, choose a model that has it, "
                "or set AURA_REASONER=planner."
            )
        elif refusal.status == 404:
            fault = (
                "has no such model or path. Check AURA_LLM_MODEL, "
                "and that AURA_LLM_BASE_URL ends in /v1."
            )
        elif refusal.is_of_schema:
            fault = "refused a JSON schema. Update it, or turn on its structured outputs."
        else:
            how = f"with status {refusal.status}" if refusal.status else "while answering"
            fault = f"failed {how}. Try again, or look at its log."
        reason = without_secrets(refusal.reason, self._secrets)
        error = kind(f"The {self.server} {fault}" + (f' It said: "{reason}"' if reason else ""))
        error.refusal = refusal
        return error
