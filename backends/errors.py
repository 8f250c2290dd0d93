"""How a store or a tool fails. Each message is spoken, so it holds no secret."""


class ToolError(Exception):
    """The tool did nothing. The message is spoken, so it says why in plain words."""


class AccountError(ToolError):
    """An account failed in a way that may pass, so the draft is kept for another try."""


class OutcomeUnknownError(ToolError):
    """The write may or may not have happened."""
