"""A plan as the planner writes it, and the text that it is given. training/README.md explains both.

calendar_list when: Friday
if not found
email_send to: Ana | text: {ask if she is free}
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

ANSWER = "answer"
CHAT = "chat"
CANNOT = "cannot"
AMEND = "amend"
DROP = "drop"
IF = "if"
ELSE = "else"
WORDS = (ANSWER, CHAT, CANNOT, AMEND, DROP, IF, ELSE)
UNSURE = "unsure"
"""It stands in for a plan that is not trusted. The planner itself never writes it."""
TOOL_MARK = "tool:"
"""It comes before the name of a plug-in that would be taken for one of these words."""

FOUND = "found"
NOT_FOUND = "not found"
THAT = "{that}"

_FOUND_THING = re.compile(r"the (?:sender|guests|\w+ gap)")
_SEPARATOR = " | "
# The planner needs to know that a long value is there, but not all of its words.
_WORDS_IN_CONTEXT = 8


class PlanError(ValueError):
    """A line is not a step."""


@dataclass(frozen=True)
class PlanStep:
    name: str
    """A tool, or one of this module's words."""
    arguments: dict[str, str] = field(default_factory=dict)
    test: str = ""
    """What an `if` tests."""

    def __str__(self) -> str:
        values = _SEPARATOR.join(f"{name}: {value}" for name, value in self.arguments.items())
        return f"{self.name} {self.test or values}".strip()


@dataclass(frozen=True)
class Recap:
    """One line of what went before a request."""

    label: str
    """`last`, `draft`, or `asked` and an argument's name."""
    step: PlanStep

    def __str__(self) -> str:
        arguments = {name: brief(value) for name, value in self.step.arguments.items()}
        return f"[{self.label}] {PlanStep(self.step.name, arguments, self.step.test)}"


def brief(value: str) -> str:
    return " ".join(value.split()[:_WORDS_IN_CONTEXT])


def step_in(line: str) -> PlanStep:
    name, _, rest = line.strip().partition(" ")
    if name == IF:
        if rest not in (FOUND, NOT_FOUND) and not instruction_in(rest):
            raise PlanError(f"“{rest}” is neither found, not found, nor a statement in braces")
        return PlanStep(name, test=rest)
    arguments = {}
    for part in rest.split(_SEPARATOR) if rest else []:
        argument, _, value = part.partition(": ")
        if not (argument.isidentifier() and value.strip()) or argument in arguments:
            raise PlanError(f"“{part}” is not a new argument with its value")
        arguments[argument] = value.strip()
    return PlanStep(name, arguments)


def call_of(tool: str) -> PlanStep:
    return PlanStep(TOOL_MARK + tool if tool in (ANSWER, CANNOT, AMEND, DROP, UNSURE) else tool)


def steps_in(text: str) -> list[PlanStep]:
    return [step_in(line) for line in text.splitlines() if line.strip()]


def instruction_in(value: str) -> str | None:
    """The words between the braces of a value that is left to the general model."""
    return value[1:-1] if value.startswith("{") and value.endswith("}") else None


def as_value(text: str) -> str:
    """Without the marks that a plan gives a meaning to."""
    return " ".join(re.sub(r"[|{}]", " ", text).split())


def uses_results(step: PlanStep) -> bool:
    has_braces = any(map(instruction_in, step.arguments.values()))
    return step.name in (ANSWER, IF) or has_braces or needs_a_find(step)


def needs_a_find(step: PlanStep) -> bool:
    """Whether it names a part of what the read before it found, as "the sender" does."""
    return any(map(_FOUND_THING.fullmatch, step.arguments.values()))


def has_stray_else(steps: Sequence[PlanStep]) -> bool:
    open_conditions = accumulate((step.name == IF) - (step.name == ELSE) for step in steps)
    return any(count < 0 for count in open_conditions)


def planner_prompt(recaps: Sequence[Recap], request: str) -> str:
    return "".join([*(f"{each}\n" for each in recaps), f"> {' '.join(request.split())}\n"])
