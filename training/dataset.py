"""Turn the examples into what the trainer reads: `python -m training.dataset FOLDER`."""

import json
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from graph.reasoners.planner.plan import AMEND, ELSE, IF, PlanStep, Recap, brief, planner_prompt
from training.check import signatures
from training.corpus import FOLDER, REFINING_FOLDER, Example, examples_in
from training.placeholders import PLACEHOLDER, value_for

SEED = 1
EPOCHS = 8
HELD_OUT_ONE_IN = 25
# Beside each refining example, so that the planner forgets nothing while it learns those.
OTHERS_PER_REFINING_EXAMPLE = 2

_DRAFTED = ("calendar_add", "calendar_edit", "calendar_cancel", "email_send", "email_reply")
_JOINS = (", and ", " and ", ". Also, ", ", then ", ". And ", ", and also ", ". Oh, and ")
_REFERS_BACK = re.compile(r"\b(it|that|them|him|her)\b", re.IGNORECASE)


def is_held_out(example: Example) -> bool:
    """By its wording, so that adding examples moves none from one side to the other."""
    return zlib.crc32(example.request.encode()) % HELD_OUT_ONE_IN == 0


def rows_of(examples: Sequence[Example], random: Random) -> Iterator[dict[str, str]]:
    for original, example in guises_of(examples, random):
        yield {
            "example": original.request,
            "prompt": planner_prompt(example.recaps, example.request),
            "plan": "\n".join(map(str, example.plan)),
        }


def guises_of(examples: Sequence[Example], random: Random) -> Iterator[tuple[Example, Example]]:
    """Each example once, in a new order, with what it looks like this time."""
    standalone = [each for each in examples if not each.recaps]
    joinable = list(filter(_is_joinable, standalone))
    for original in random.sample(examples, len(examples)):
        example = _filled(original, random)
        if _is_joinable(original) and random.random() < 0.15:
            example = _joined(example, _filled(random.choice(joinable), random), random)
        if not example.recaps:
            example = _after(_filled(random.choice(standalone), random), example, random)
        example = _roughened(example, random)
        recaps = [Recap(each.label, _in_order(each.step, [])) for each in example.recaps]
        steps = [_in_order(step, recaps) for step in example.plan]
        yield original, replace(example, recaps=recaps, plan=steps)


def _filled(example: Example, random: Random) -> Example:
    values: dict[str, str] = {}

    def value_of(match: re.Match[str]) -> str:
        while match[0] not in values:
            value = value_for(match[1], random)
            if value not in values.values():
                values[match[0]] = value.lower() if random.random() < 0.05 else value
        return values[match[0]]

    return _rewritten(example, lambda text: PLACEHOLDER.sub(value_of, text))


def _is_joinable(example: Example) -> bool:
    """Whether it is one short request that means the same beside any other."""
    return (
        not example.recaps
        and len(example.request.split()) <= 12
        and not re.search(r"[.,?!] ", example.request)
        and not _REFERS_BACK.search(example.request)
        and bool(example.plan[0].arguments)
        and all(step.name != IF for step in example.plan)
    )


def _joined(first: Example, second: Example, random: Random) -> Example:
    """Two requests in one breath."""
    request = first.request.rstrip(".?!") + random.choice(_JOINS) + _in_mid_sentence(second)
    return replace(first, request=request, plan=[*first.plan, *second.plan])


def _in_mid_sentence(example: Example) -> str:
    opening = example.request.split()[0]
    is_value = opening.strip(",.") in " ".join(map(str, example.plan))
    if is_value or opening.partition("'")[0] == "I":
        return example.request
    return example.request[0].lower() + example.request[1:]


def _after(other: Example, example: Example, random: Random) -> Example:
    """In a conversation most requests follow another, which they have nothing to do with."""
    chance, first = random.random(), other.plan[0]
    if chance < 0.4:
        steps = [step for step in other.plan if step.name not in (IF, ELSE)]
        return replace(example, recaps=[Recap("last", step) for step in steps[-2:]])
    family = first.name.partition("_")[0]
    is_other_work = all(step.arguments and family not in step.name for step in example.plan[:1])
    if chance < 0.6 and first.name in _DRAFTED and is_other_work:
        return replace(example, recaps=[Recap("draft", first)])
    return example


def _roughened(example: Example, random: Random) -> Example:
    request = example.request
    if random.random() < 0.1:
        filler = value_for("filler", random)
        request = f"{filler} {request if filler.endswith('.') else _in_mid_sentence(example)}"
    is_typed = random.random() < 0.15
    example = replace(example, request=request.rstrip(".?!") if is_typed else request)
    return _rewritten(example, str.lower) if is_typed and random.random() < 0.7 else example


def _rewritten(example: Example, change: Callable[[str], str]) -> Example:
    def changed(step: PlanStep) -> PlanStep:
        arguments = {name: change(value) for name, value in step.arguments.items()}
        return PlanStep(step.name, arguments, change(step.test))

    recaps = [Recap(each.label, changed(each.step)) for each in example.recaps]
    return Example(example.place, recaps, change(example.request), list(map(changed, example.plan)))


def _in_order(step: PlanStep, recaps: Sequence[Recap]) -> PlanStep:
    """With its arguments in the grammar's order, and no more of a value than its context shows."""
    waiting = [each.step.name for each in recaps if each.label != "last"]
    tools = waiting if step.name == AMEND else [step.name]
    order = [name for tool in tools for name in signatures()[tool]]
    shown = {value: brief(value) for each in recaps for value in each.step.arguments.values()}
    given = [(name, step.arguments[name]) for name in order if name in step.arguments]
    return replace(step, arguments={name: shown.get(value, value) for name, value in given})


def _taught_in(folder: Path) -> list[Example]:
    return [each for each in examples_in(sorted(folder.glob("*.txt"))) if not is_held_out(each)]


def _write(epochs: Iterable[Sequence[Example]], folder: Path, random: Random) -> None:
    rows = (row for examples in epochs for row in rows_of(examples, random))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "taught.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))


def main(folder: Path) -> None:
    broad, refining, random = _taught_in(FOLDER), _taught_in(REFINING_FOLDER), Random(SEED)
    _write([broad] * EPOCHS, folder / "broad", random)
    others = min(len(broad), OTHERS_PER_REFINING_EXAMPLE * len(refining))
    _write([refining + random.sample(broad, others) for _ in range(EPOCHS)], folder, random)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
