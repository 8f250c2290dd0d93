"""Plan the held-out examples as AURA would, and show the misses: `python -m training.score`.

AURA_PLANNER_WEIGHTS names other weights than the ones that come with AURA.
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from aura import Assistant, Settings
from english.words import content_words
from graph.reasoners.planner.plan import PlanStep, planner_prompt
from graph.reasoners.planner.reasoner import SURE, PlannerReasoner
from training.corpus import all_examples
from training.dataset import SEED, guises_of, is_held_out


def gist_of(steps: list[PlanStep]) -> list[tuple[str, dict[str, set[str]]]]:
    """A plan without its small words: "on Friday" and "Friday" do the same."""
    return [
        (step.name, {name: set(content_words(value)) for name, value in step.arguments.items()})
        for step in steps
    ]


def main() -> None:
    examples = list(guises_of(list(filter(is_held_out, all_examples())), Random(SEED)))
    right_steps = right_values = unsure = unsure_and_wrong = 0
    with TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=None, reasoner="planner")
        with Assistant(settings, plugins=False) as assistant:
            reasoner = assistant.reasoners.current()
            assert isinstance(reasoner, PlannerReasoner)
            for _, example in examples:
                planned = reasoner.plan_for(example.request, example.recaps, assistant.engines)
                got, wanted = gist_of(planned.steps), gist_of(example.plan)
                has_steps = [name for name, _ in got] == [name for name, _ in wanted]
                right_steps += has_steps
                right_values += got == wanted
                unsure += planned.probability < SURE
                unsure_and_wrong += planned.probability < SURE and not has_steps
                if got != wanted:
                    print(planner_prompt(example.recaps, example.request), end="")
                    print("wanted:", *example.plan, sep="  ")
                    print(f"got at {planned.probability:.2f}:", *planned.steps, "\n", sep="  ")
    print(f"Of {len(examples)}, {right_steps} have the right steps, {right_values} the values too.")
    print(f"{unsure} are unsure, and {unsure_and_wrong} of those have wrong steps.")


if __name__ == "__main__":
    main()
