import json
from pathlib import Path
from types import SimpleNamespace

import pyarrow
import pytest
from pyarrow import parquet

from aura.engines.loading import Engines
from aura.evaluation.qa import letter_in
from tests.support.command import aura
from tests.support.model_server import call, scripted_model, step
from tests.support.voices import spoken

COW = {
    "id": "cow",
    "question": "A cow eats",
    "choices": {"A": "stones", "B": "grass"},
    "answer": "B",
    "fact": "Secret.",
}
OPEN = {"id": 0, "instruction": "How do I boil an egg?"}
# The model is asked with the options in each order.
GRASS, STONES = ('"B"', '"A"'), ('"A"', '"B"')


@pytest.fixture
def questions(tmp_path, monkeypatch, model):
    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    monkeypatch.setenv("AURA_REASONER", "planner")
    monkeypatch.setenv("AURA_RETRIEVE_EXAMPLES", "false")

    def write(*rows):
        file = tmp_path / "questions.jsonl"
        file.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        return file

    return write


@pytest.fixture
def facts(tmp_path):
    (tmp_path / "book.txt").write_text("cows graze on grass\nthe moon is far away\n")
    return tmp_path / "book.txt"


def run(file, *options):
    outcome = aura("eval", "qa", file, "--json", *options)
    assert outcome.code == 0, outcome.err
    return outcome.json_lines


def test_accuracy_with_the_facts_as_the_search_source(questions, facts, model):
    model.will(*STONES, *GRASS)
    *items, summary = run(questions(COW, COW, COW), "--facts", facts, "--limit", 2)
    assert [item["prediction"] for item in items] == ["A", "B"]
    assert (summary["accuracy"], summary["n"], summary["searches"]) == (0.5, 2, 2)
    assert "Fact: Cows graze on grass." in model.last_prompt
    assert "Secret" not in str(model.requests)


@pytest.mark.parametrize(("policy", "searches"), [("off", 0), ("always", 1), ("auto", 1)])
def test_the_search_ablation(questions, facts, model, policy, searches):
    model.will(*GRASS)
    summary = run(questions(COW), "--facts", facts, "--search", policy)[-1]
    assert (summary["accuracy"], summary["searches"]) == (1, searches)
    assert ("graze" in model.last_prompt) == bool(searches)
    assert summary["failed_searches"] == 0


@pytest.mark.parametrize(
    ("letters", "prediction"),
    [("BAD", "B"), ("AAAB", "A"), ("AADC", "B")],
    ids=["three votes decide", "the most votes win", "a first place is outvoted"],
)
def test_the_options_rotate_between_votes(questions, model, letters, prediction):
    model.will(*map(json.dumps, letters))
    choices = {"A": "stones", "B": "grass", "C": "nails", "D": "glass"}
    item, _ = run(questions(COW | {"choices": choices}), "--search", "off")
    assert (item["prediction"], len(model.requests)) == (prediction, len(letters))
    assert "A. grass\nB. nails" in model.requests[1]["messages"][-1]["content"]


def test_a_capable_model_takes_an_ordinary_turn(questions, facts, model, monkeypatch):
    monkeypatch.setenv("AURA_REASONER", "react")
    model.will(call("find", query="cows"), "The answer is B.")
    item, _ = run(questions(COW), "--facts", facts)
    assert (item["prediction"], item["searches"]) == ("B", 1)
    assert "graze" in model.last_prompt


def test_a_failing_model_server_stops_the_voting(questions, model):
    model.will(401)
    assert "resume" in aura("eval", "qa", questions(COW), "--search", "off").complaint


def test_an_open_question_is_searched_first_or_never(questions, facts, model):
    model.will(step("chat", text="Boil it."))
    searched = run(questions(OPEN), "--facts", facts, "--search", "always")[-1]
    assert searched["searches"] - searched["failed_searches"] == 1
    model.outputs.clear()
    model.will(step("web_search", query="egg"))
    assert run(questions(OPEN), "--search", "off")[-1]["searches"] == 0


def test_a_failed_search_is_counted_and_the_question_still_answered(questions, model):
    model.will(*GRASS)
    item, summary = run(questions(COW))
    assert item["response"] == "The answer is B: grass."
    assert (summary["accuracy"], summary["failed_searches"]) == (1, 1)


def test_an_answer_that_is_no_option_is_wrong(questions, model):
    model.will('"Z"', "A cow eats hay.")
    item, summary = run(questions(COW), "--search", "off")
    assert (item["prediction"], summary["accuracy"], summary["unanswered"]) == (None, 0, 1)


def test_without_a_judge_the_answers_are_saved_and_not_scored(questions, model):
    model.will(step("chat", text="In water."))
    item, summary = run(questions(OPEN))
    assert (item["id"], item["prediction"]) == ("0", "In water.")
    assert not {"score", "accuracy"} & set(summary)
    saved = json.loads(Path(summary["answers"]).read_text())
    assert (saved["prompt"], saved["response"]) == (OPEN["instruction"], "In water.")


def test_a_judge_scores_and_a_run_resumes_when_it_fails(questions, model, monkeypatch):
    file = questions(OPEN, OPEN)
    model.will(*[step("chat", text="In water.")] * 3)
    with scripted_model() as judge:
        monkeypatch.setenv("AURA_JUDGE_URL", judge.url)
        judge.will('{"score":5}', 401, '{"score":2}')
        assert "AURA_JUDGE_API_KEY" in aura("eval", "qa", file).complaint
        assert "Score: 3.50 of 5 on 2 answers" in aura("eval", "qa", file).out
        assert "In water." in judge.last_prompt


@pytest.fixture
def hears_the_cow(monkeypatch):
    recogniser = SimpleNamespace(transcribe=lambda audio, hints: "A cow eats A. stones. B. grass.")
    monkeypatch.setattr(Engines, "recogniser", lambda self: recogniser)


@pytest.mark.models
def test_voicebench_s_recordings_are_heard(questions, model, tmp_path, monkeypatch, hears_the_cow):
    audio = {"bytes": spoken("A cow eats grass.").to_wav(), "path": None}
    table = pyarrow.Table.from_pylist([{"audio": audio, "prompt": "Unread", "reference": "B"}])

    def download(repository, repo_type, allow_patterns, local_dir):
        (local_dir / "openbookqa").mkdir(parents=True, exist_ok=True)
        parquet.write_table(table, local_dir / "openbookqa/test-00000-of-00001.parquet")

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    monkeypatch.setenv("AURA_MODEL_CACHE", str(tmp_path / "cache"))
    model.will(*GRASS)
    assert run("voicebench:openbookqa", "--search", "off")[-1]["accuracy"] == 1
    assert "no VoiceBench subset" in aura("eval", "qa", "voicebench:other").complaint


@pytest.mark.models
def test_typed_questions_can_be_spoken(questions, model, hears_the_cow):
    model.will(*GRASS)
    item, _ = run(questions(COW), "--voice", "--search", "off")
    assert (item["heard"], item["prediction"]) == ("A cow eats A. stones. B. grass.", "B")


def test_unusable_files(questions, tmp_path):
    assert "Line 1 of" in aura("eval", "qa", questions({"text": "Why?"})).complaint
    assert "Cannot search" in aura("eval", "qa", questions(COW), "--facts", "none.txt").complaint
    assert "none.wav" in aura("eval", "qa", questions(COW | {"file": "none.wav"})).complaint
    (tmp_path / "bad.parquet").write_text("not Parquet")
    assert "not like VoiceBench's" in aura("eval", "qa", tmp_path / "bad.parquet").complaint


@pytest.mark.parametrize(
    ("reply", "letter"),
    [
        ("The answer is B: grass.", "B"),
        ("B.", "B"),
        ("A cow eats grass.", "B"),
        ("The answer is A cow's grass.", "B"),
        ("Stones or grass.", None),
    ],
)
def test_the_letter_of_a_reply(reply, letter):
    assert letter_in(reply, "A cow eats\nA. stones\nB. grass") == letter
