"""Types for the arguments of the built-in tools."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field


def about(description: str) -> Any:
    """What the model is told about an argument: `when: Annotated[str, about("…")]`."""
    return Field(description=description)


def _joined(value: object) -> object:
    return ", ".join(map(str, value)) if isinstance(value, list) else value


# Several values with commas between them. A model may just as well write a list.
Several = Annotated[str, BeforeValidator(_joined)]
