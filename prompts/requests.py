"""The bank of example requests, with its patterns filled in."""

import re
from collections.abc import Iterator, Mapping
from itertools import cycle

from prompts.messages import load_yaml

_FILLINGS_PER_PATTERN = 2


def example_requests() -> list[str]:
    bank = load_yaml("requests.yaml")
    fillers = {name: cycle(values) for name, values in bank["fillers"].items()}
    return [
        _filled(pattern, fillers)
        for pattern in bank["requests"]
        for _ in range(_FILLINGS_PER_PATTERN if "<" in pattern else 1)
    ]


def _filled(pattern: str, fillers: Mapping[str, Iterator[str]]) -> str:
    return re.sub(r"<(\w+)>", lambda gap: _filled(next(fillers[gap[1]]), fillers), pattern)
