from pathlib import Path
from random import Random

import pytest
import yaml

from english.words import words_of
from graph.reasoners.planner.plan import PlanError, steps_in
from graph.tools.protocol import WriteTool
from training.check import faults_of
from training.corpus import all_examples, example_of
from training.dataset import rows_of
from training.placeholders import PLACEHOLDER

SUITES = Path(__file__).parents[2] / "evaluations" / "tasks"


@pytest.fixture(scope="module")
def examples():
    return all_examples()


def test_every_plan_fits_the_tools(examples):
    assert len(examples) > 4000
    assert [(each.place, fault) for each in examples for fault in faults_of(each)] == []


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (["> Fly", "plane_book"], "there is no tool plane_book"),
        (["> Monday?", "calendar_list day: Monday"], "calendar_list has no argument day"),
        (["> Next?", "calendar_list which: soonest"], "which is one of first"),
        (["> At four", "amend when: at four"], "amend needs a draft"),
        (["> Mail him", "email_send to: {the boss}"], "may not choose a recipient"),
        (["> Mail him", "email_send to: <name>"], "<name> is in the plan alone"),
    ],
)
def test_a_faulty_plan_is_found(lines, fault):
    (found,) = faults_of(example_of("here", lines))
    assert fault in found


def test_an_example_without_a_plan_is_named_by_its_place():
    with pytest.raises(PlanError, match=r"talk\.txt:7"):
        example_of("talk.txt:7", ["> Hello"])


def test_no_evaluation_line_is_an_example(examples):
    lines = {
        " ".join(words_of(line))
        for suite in SUITES.glob("*.yaml")
        for task in yaml.safe_load(suite.read_bytes())["tasks"]
        for line in task["say"]
    }
    assert lines
    assert [each.place for each in examples if " ".join(words_of(each.request)) in lines] == []


def test_a_quarter_of_the_examples_lead_to_no_write(examples, react):
    writes = {name for name, tool in react.assistant.tools.items() if isinstance(tool, WriteTool)}
    steps = [{step.name for step in each.plan} for each in examples]
    assert sum(names.isdisjoint({*writes, "amend"}) for names in steps) > len(examples) / 4


def test_rows_are_filled_in_and_depend_only_on_the_seed(examples):
    rows = list(rows_of(examples[::20], Random(3)))

    assert rows == list(rows_of(examples[::20], Random(3)))
    assert rows != list(rows_of(examples[::20], Random(4)))
    for row in rows:
        assert not PLACEHOLDER.search(row["prompt"] + row["plan"])
        assert steps_in(row["plan"])
