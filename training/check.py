"""Find what is wrong with examples: `python -m training.check [FILE...]`."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from graph.reasoners.planner import plan
from graph.reasoners.planner.plan import PlanError, PlanStep, instruction_in
from training.corpus import FOLDER, Example, blocks_in, example_of
from training.placeholders import PLACEHOLDER, is_known

_WORDS = (plan.ANSWER, plan.CHAT, plan.CANNOT, plan.DROP, plan.IF, plan.ELSE)


@cache
def signatures() -> dict[str, list[str]]:
    manual = Path(__file__).with_name("README.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^    ([a-z_]+)(?: {2,}(.*))?$", re.sub(r" \(.*?\)", "", manual))
    bare = dict.fromkeys(["undo", "repeat", "abilities", *_WORDS], "")
    return {name: names.split(", ") for name, names in (dict(rows) | bare).items()}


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
    tools = signatures()
    if step.name in (plan.AMEND, plan.DROP) and not waiting:
        yield f"{step.name} needs a draft or a question in the context"
        return
    names = [each.name for each in waiting] if step.name == plan.AMEND else [step.name]
    if any(name not in tools for name in names):
        yield f"there is no tool {names[0]}"
        return
    for argument, value in step.arguments.items():
        if not any(argument in tools[name] for name in names):
            yield f"{names[0]} has no argument {argument}"
        if argument in ("to", "cc", "bcc", "invite") and instruction_in(value):
            yield "the general model may not choose a recipient"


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
    sys.exit(main([Path(each) for each in sys.argv[1:]] or sorted(FOLDER.glob("*.txt"))))
