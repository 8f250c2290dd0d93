"""How much the model is given to read and allowed to write. The agent is the same at each size."""

from dataclasses import dataclass
from typing import Literal

BudgetName = Literal["small", "large"]


@dataclass(frozen=True)
class Budget:
    context_tokens: int
    """For each kind of prompt, on a server that AURA starts."""
    output_tokens: int
    """For a step's thought and payload, beyond what it copies from the request."""
    history_characters: int
    result_characters: int
    evidence_characters: int
    """Of the pages that a search finds."""


BUDGETS: dict[BudgetName, Budget] = {
    # On two cores a small model reads some 100 characters a second.
    "small": Budget(
        context_tokens=2560,
        output_tokens=120,
        history_characters=2400,
        result_characters=700,
        evidence_characters=480,
    ),
    "large": Budget(
        context_tokens=16384,
        output_tokens=1024,
        history_characters=16000,
        result_characters=5000,
        evidence_characters=4000,
    ),
}
SMALL = BUDGETS["small"]
# The tools' descriptions alone would fill the small context, if a model is to call them itself.
TOOL_CALLING_CONTEXT_TOKENS = 8192
