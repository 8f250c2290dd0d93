"""Read the files of examples."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from graph.reasoners.planner.plan import PlanError, PlanStep, Recap, step_in

FOLDER = Path(__file__).with_name("examples")
REFINING_FOLDER = FOLDER / "refining"

_RECAP = re.compile(r"\[(last|draft|asked \w+)\] (.+)")


@dataclass(frozen=True)
class Example:
    place: str
    """Its file and line."""
    recaps: list[Recap]
    request: str
    plan: list[PlanStep]


def all_examples() -> list[Example]:
    return list(examples_in(sorted(FOLDER.rglob("*.txt"))))


def examples_in(files: Iterable[Path]) -> Iterator[Example]:
    for file in files:
        for place, lines in blocks_in(file):
            yield example_of(place, lines)


def blocks_in(file: Path) -> Iterator[tuple[str, list[str]]]:
    numbered = enumerate(map(str.strip, file.read_text(encoding="utf-8").splitlines()), start=1)
    for is_example, group in groupby(numbered, lambda line: line[1][:1] not in ("", "#")):
        if is_example:
            numbers, lines = zip(*group, strict=True)
            yield f"{file.name}:{numbers[0]}", list(lines)


def example_of(place: str, lines: list[str]) -> Example:
    requests = [number for number, line in enumerate(lines) if line.startswith("> ")]
    if len(requests) != 1 or requests[0] == len(lines) - 1:
        raise PlanError(f"{place}: an example has one request, and a plan after it")
    before, request, after = lines[: requests[0]], lines[requests[0]], lines[requests[0] + 1 :]
    try:
        return Example(place, list(map(_recap_in, before)), request[2:], list(map(step_in, after)))
    except PlanError as error:
        raise PlanError(f"{place}: {error}") from None


def _recap_in(line: str) -> Recap:
    if not (match := _RECAP.fullmatch(line)):
        raise PlanError(f"“{line}” is no line of context")
    return Recap(match[1], step_in(match[2]))
