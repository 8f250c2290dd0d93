"""What can go wrong with a model server."""

from graph.llm.refusal import Refusal


class LanguageModelError(Exception):
    """The model gave no answer. The message names the cause and the remedy."""

    refusal: Refusal | None = None
    """Set if the server refused, so that the client can ask another way."""
    already_said = ""
    """What the user had heard of the answer before it broke off."""


class ContextOverflowError(LanguageModelError):
    """The prompt is longer than the model's context."""


class ToolsRefusedError(LanguageModelError):
    """The server, or its model, does not do tool calls."""


class AbandonedError(Exception):
    """The request was abandoned for more urgent work."""
