import json

import pytest
from typer.testing import CliRunner

from tests.support.model_server import step
from ui.cli.main import app


@pytest.fixture
def aura(model, monkeypatch):
    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    monkeypatch.setenv("AURA_RETRIEVE_EXAMPLES", "false")
    return lambda *words: CliRunner().invoke(app, words, catch_exceptions=False).stdout


@pytest.fixture
def conversation(aura, model):
    model.will(step("chat", text="Hello!"))
    return json.loads(aura("ask", "Good morning", "--json"))["conversation"]


def test_rename_search_and_export(aura, conversation):
    aura("conversations", "rename", conversation, "Greetings")
    assert "Greetings" in aura("conversations", "list", "--search", "hello")
    assert aura("conversations", "list", "--search", "goodbye") == ""
    assert aura("conversations", "export", conversation, "--markdown") == (
        "# Greetings\n\n**You:** Good morning\n\n**AURA:** Hello!\n"
    )


def test_a_trace_shows_the_path_and_one_turn_in_full(aura, conversation):
    assert "Turn 1: asr → reason → reason → tts → dst" in aura("trace", conversation)
    in_full = aura("trace", conversation, "--turn", "1")
    assert "tokens: 10 read, 5 written" in in_full
    assert "state.history" in in_full
    exported = json.loads(aura("trace", conversation, "--turn", "1", "--json"))
    assert 'thought="chat" probability=1' in in_full
    assert exported["steps"][-1]["calls"][0]["prefix"][0]["role"] == "system"


def test_a_fork_answers_the_new_words(aura, conversation, model):
    model.will(step("chat", text="Sleep well."))
    assert aura("conversations", "fork", conversation, "1", "Good night").startswith("Sleep well.")


def test_deleting_names_the_forks_that_keep_a_copy(aura, conversation, model):
    model.will(step("chat", text="Sleep well."))
    aura("conversations", "fork", conversation, "1", "Good night")
    assert "Its forks keep a copy" in aura("conversations", "delete", conversation)
