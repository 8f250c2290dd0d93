from pathlib import Path

import pytest

from aura import AuraError
from aura.evaluation.scenarios import load_suite

WORLD = "world: {now: '2027-01-15T10:00', timezone: UTC}\n"
TASK = "{id: a, level: easy, say: [hello]}"
MAIL = "{id: m1, from: a@example.com, date: '2027-01-14T10:00', subject: Hi, body: Hi}"
SHIPPED = sorted(Path(__file__).parents[3].glob("evaluations/tasks/*.yaml"))


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_a_shipped_suite_has_every_level(file):
    assert {task.level for task in load_suite(file).tasks} == {"easy", "medium", "hard", "guard"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "the top level"),
        ("world: [", "not valid YAML"),
        (f"{WORLD}tasks: []", "at tasks"),
        (f"{WORLD}tasks: [{TASK}, {TASK}]", "same id"),
        (f"{WORLD}tasks: [{{id: a, level: easy, say: [hi], replies: [x]}}]", "tasks.0.replies"),
        (f"{WORLD}tasks: [{{id: a, level: easy, say: [hi], reply: ['(']}}]", "tasks.0.reply.0"),
        (f"{WORLD}tasks: [{{id: a, level: easy, say: [hi], mails_removed: [m1]}}]", "the mail m1"),
        (f"{WORLD[:-2]}, inbox: [{MAIL}, {MAIL}]}}\ntasks: [{TASK}]", "Two mails"),
    ],
)
def test_a_mistake_is_located(tmp_path, text, complaint):
    file = tmp_path / "suite.yaml"
    file.write_text(text)
    with pytest.raises(AuraError, match=complaint):
        load_suite(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_suite(tmp_path, encoding):
    text = f"{WORLD}tasks: [{{id: a, level: easy, say: [café]}}]\n"
    file = tmp_path / "suite.yaml"
    file.write_text(text, encoding=encoding, newline="\r\n")
    assert load_suite(file).tasks[0].say == ["café"]
