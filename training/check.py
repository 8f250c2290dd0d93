"""Find what is wrong with examples: `python -m training.check [FILE...]`."""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from aura import Assistant, Settings
from graph.reasoners.planner import plan
from graph.reasoners.planner.plan import PlanError, PlanStep, instruction_in
from graph.tools.schema import Schema, schema_of
from training.corpus import FOLDER, Example, blocks_in, example_of
from training.placeholders import PLACEHOLDER, is_known

_RECIPIENTS = ("to", "cc", "bcc", "invite")


@cache
def signatures() -> dict[str, dict[str, Schema]]:
    """The arguments of every step, in their order."""
    with TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=None, search="auto")
        with Assistant(settings, plugins=False) as assistant:
            tools = assistant.tools.values()
            schemas = {tool.name: schema_of(tool).get("properties", {}) for tool in tools}
    return schemas | {word: {} for word in plan.WORDS}


def faults_of(example: Example) -> Iterator[str]:
    waiting = [each.step for each in example.recaps if each.label != "last"]
    for step in [*(each.step for each in example.recaps), *example.plan]:
        yield from _faults_of_step(step, waiting)
    given = " ".join([*(str(each.step) for each in example.recaps), example.request])
    planned = " ".join(map(str, example.plan))
    for match in PLACEHOLDER.finditer(f"{given} {planned}"):
        if not is_known(match[1]):
            yield f"there is no placeholder {match[0]}"
        elif match[0] not in given:
            yield f"{match[0]} is in the plan alone"


def _faults_of_step(step: PlanStep, waiting: list[PlanStep]) -> Iterator[str]:
    if step.name in (plan.AMEND, plan.DROP) and not waiting:
        yield f"{step.name} needs a draft or a question in the context"
        return
    tool = waiting[0].name if step.name == plan.AMEND else step.name
    if tool not in signatures():
        yield f"there is no tool {tool}"
        return
    for argument, value in step.arguments.items():
        schema = signatures()[tool].get(argument)
        if schema is None:
            yield f"{tool} has no argument {argument}"
        elif value not in (choices := _choices_of(schema) or [value]):
            yield f"{argument} is one of {', '.join(filter(None, choices))}"
        elif argument in _RECIPIENTS and instruction_in(value):
            yield "the general model may not choose a recipient"


def _choices_of(schema: Schema) -> list[str]:
    return ["yes", "no"] if schema.get("type") == "boolean" else list(schema.get("enum", ()))


def main(files: list[Path]) -> int:
    faults = []
    first_steps: Counter[str] = Counter()
    for place, lines in (block for file in files for block in blocks_in(file)):
        try:
            example = example_of(place, lines)
        except PlanError as error:
            faults.append(str(error))
        else:
            faults += [f"{place}: {fault}" for fault in faults_of(example)]
            first_steps[example.plan[0].name] += 1
    counts = ", ".join(f"{name} {count}" for name, count in first_steps.most_common())
    print(*faults, f"{first_steps.total()} examples. First steps: {counts}", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main([Path(each) for each in sys.argv[1:]] or sorted(FOLDER.rglob("*.txt"))))
