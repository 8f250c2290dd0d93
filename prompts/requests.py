"""The bank of example requests, with its patterns filled in."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import cycle

from prompts.messages import load_yaml

_FILLINGS_PER_PATTERN = 2


def example_requests(is_wanted: Callable[[str], bool] = bool) -> list[tuple[str, str]]:
    """Each request whose label is wanted, with that label."""
    bank = load_yaml("requests.yaml")
    # Every pattern draws on the same fillers, so that no event or name comes to stand for a tool.
    fillers = {name: cycle(values) for name, values in bank["fillers"].items()}
    return [
        (_filled(pattern, fillers), label)
        for label, patterns in bank["requests"].items()
        if is_wanted(label)
        for pattern in patterns
        for _ in range(_FILLINGS_PER_PATTERN if "<" in pattern else 1)
    ]


def _filled(pattern: str, fillers: Mapping[str, Iterator[str]]) -> str:
    return re.sub(r"<(\w+)>", lambda gap: _filled(next(fillers[gap[1]]), fillers), pattern)
