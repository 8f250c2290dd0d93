"""What is raised when words do not settle a value."""

from typing import Any


class Question(Exception):  # noqa: N818  (not a failure)
    """A value is missing or ambiguous. The user's answer completes the call."""

    def __init__(self, question: str, argument: str, **notes: Any) -> None:
        super().__init__(question)
        self.argument = argument
        self.notes = notes
        self.records: dict[str, Any] | None = None
        """The choices, for a model that may know which is meant."""
