"""The client for every language model: any OpenAI-compatible server, the embedded one too."""

from graph.llm.client import EMBEDDED_MODEL_PREFIX, LanguageModel, PromptCache
from graph.llm.constraints import Constraint, Grammar
from graph.llm.dialect import THINKING_TOKENS
from graph.llm.errors import (
    AbandonedError,
    ContextOverflowError,
    LanguageModelError,
    ToolsRefusedError,
)
from graph.llm.opening import Opening
from graph.llm.replies import Completion, ModelStep, RequestedCall, first_json_object

__all__ = [
    "EMBEDDED_MODEL_PREFIX",
    "THINKING_TOKENS",
    "AbandonedError",
    "Completion",
    "Constraint",
    "ContextOverflowError",
    "Grammar",
    "LanguageModel",
    "LanguageModelError",
    "ModelStep",
    "Opening",
    "PromptCache",
    "RequestedCall",
    "ToolsRefusedError",
    "first_json_object",
]
