"""What can go wrong with a model server, in words that name the cause and the remedy."""

import re
from urllib.parse import urlsplit

import openai

# As OpenAI, llama.cpp, LM Studio and the checks in vLLM word it.
_OVERFLOW = re.compile(r"(?i)context[ _](length|size|window)|maximum model length|is too long")
_SCHEMA_REFUSED = re.compile(r"(?i)schema|grammar|response_format")
_ABOUT_TOOLS = re.compile(r"(?i)\btools\b|tool[ _-](choice|use|call)|function[ _]call")
_NOT_OFFERED = re.compile(
    r"(?i)(not|n't) (currently )?(support|enabled|permitted|allowed)|unsupported|unrecogni[sz]ed"
    r"|unknown (field|param)|no endpoints|--jinja|--tool-call-parser"
)


class LanguageModelError(Exception):
    """The model gave no answer. The message names the cause and the remedy."""


class ContextOverflowError(LanguageModelError):
    """The prompt is longer than the model's context."""


class ToolsRefusedError(LanguageModelError):
    """The server, or its model, does not do tool calls."""


class AbandonedError(Exception):
    """The request was abandoned for more urgent work."""


class Failures:
    """Words the failures of one server."""

    def __init__(self, base_url: str) -> None:
        self.server = f"model server at {urlsplit(base_url).netloc.rpartition('@')[2]}"

    def too_slow(self) -> LanguageModelError:
        return LanguageModelError(
            f"The {self.server} did not answer in time. Try again, or raise AURA_LLM_TIMEOUT."
        )

    def broke_off(self) -> LanguageModelError:
        return LanguageModelError(
            f"The {self.server} broke off its answer. Try again, or look at its log."
        )

    def explain(self, error: Exception, *, had_tools: bool = False) -> LanguageModelError:
        match error:
            case openai.APITimeoutError():
                return self.too_slow()
            case openai.APIConnectionError():
                return LanguageModelError(
                    f"I can't reach the {self.server}. Start it or correct AURA_LLM_BASE_URL, "
                    "then try again."
                )
            case openai.APIError():
                return self._refusal(error, had_tools)
        return LanguageModelError(
            f"The {self.server} does not answer like an OpenAI-compatible one. "
            "Check AURA_LLM_BASE_URL."
        )

    def _refusal(self, error: openai.APIError, had_tools: bool) -> LanguageModelError:
        # An error in the middle of a stream has no status.
        status = error.status_code if isinstance(error, openai.APIStatusError) else None
        reason = error.message
        if status in (401, 403):
            return LanguageModelError(f"The {self.server} refused the key. Check AURA_LLM_API_KEY.")
        if had_tools and _ABOUT_TOOLS.search(reason) and _NOT_OFFERED.search(reason):
            return ToolsRefusedError(
                f"The {self.server} refused tool calls. Turn on its tool calling, choose a model "
                "that has it, or set AURA_REASONER=planner."
            )
        if status == 404:
            return LanguageModelError(
                f"The {self.server} has no such model or path. Check AURA_LLM_MODEL, "
                "and that AURA_LLM_BASE_URL ends in /v1."
            )
        if _OVERFLOW.search(reason):
            return ContextOverflowError(
                "That is more than my language model can read at once. Try a shorter message."
            )
        if status == 400 and _SCHEMA_REFUSED.search(reason):
            return LanguageModelError(
                f"The {self.server} refused a JSON schema. Update it, or turn on its structured "
                "outputs."
            )
        if status is None:
            return self.broke_off()
        return LanguageModelError(
            f"The {self.server} failed with status {status}. Try again, or look at its log."
        )
