"""The fixed start of a prompt, which a server that AURA started need read only once."""

from dataclasses import dataclass

from prompts.messages import Message


@dataclass(frozen=True)
class Opening:
    messages: list[Message]
    """They are saved in the model cache, and so must hold nothing personal."""
    date: str = ""
    """As they give it, if they do. It is all that changes in them from day to day."""
