"""With llama.cpp's real server, on a tiny model."""

import os
from contextlib import closing

import httpx
import pytest

from aura.engines import openings
from aura.engines.openings import SavedOpenings, saved_opening
from aura.engines.server import EmbeddedServer
from graph.llm import LanguageModel, Opening, PromptCache
from prompts.messages import assistant, system, user
from tests.support.tiny_llm import write_gguf


def opening(job, date="Monday"):
    return Opening([system(f"{job * 10}Today is {date}.")], date)


ANSWER, CHAT = opening("Answer briefly. "), opening("Chat away. ")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    started = EmbeddedServer(write_gguf(folder), folder / "prefixes", 1, "secret")
    yield started
    started.stop()


@pytest.fixture
def saved(server):
    for file in server.prefix_folder.iterdir():
        file.unlink()
    return SavedOpenings(server)


def tokens_cached(server, begun, slot=PromptCache.REASONING):
    body = {"messages": [*begun.messages, user("My secret")], "max_tokens": 1, "id_slot": slot}
    url, headers = f"{server.base_url}/chat/completions", {"Authorization": "Bearer secret"}
    reply = httpx.post(url, json=body, headers=headers, timeout=60, trust_env=False)
    return reply.json()["timings"]["cache_n"]


def test_a_job_finds_its_opening_read_after_another_job(server, saved, monkeypatch):
    names = server.base_url, server.key, server.model_name
    with closing(LanguageModel(*names, 60, load_opening=saved.load)) as llm:
        llm.read_ahead(ANSWER)
        whole = tokens_cached(server, ANSWER)
        llm.complete([*CHAT.messages, user("Hi")], None, 1, PromptCache.REASONING, opening=CHAT)
        monkeypatch.delattr(SavedOpenings, "_read")
        llm.read_ahead(ANSWER)
    assert tokens_cached(server, ANSWER) == whole > 100


def test_a_new_day_and_a_damaged_file_replace_what_was_saved(server, saved):
    saved.load(ANSWER)
    [monday] = server.prefix_folder.iterdir()
    tuesday = opening("Answer briefly. ", "Tuesday")
    saved.load(tuesday)
    [file] = server.prefix_folder.iterdir()
    assert file != monday

    file.write_bytes(b"damaged")
    saved.load(tuesday)
    assert file.stat().st_size > 1000
    assert tokens_cached(server, tuesday) > 100


def test_a_conversation_that_takes_the_slot_is_never_saved(server, saved, monkeypatch):
    post = server.post

    def after_another_request(path, body):
        if "action=save" in path:
            tokens_cached(server, ANSWER)
        return post(path, body)

    monkeypatch.setattr(server, "post", after_another_request)
    saved.load(ANSWER)
    assert not list(server.prefix_folder.iterdir())


def test_a_long_opening_shows_its_progress_once_and_is_then_restored(server, saved, capsys):
    examples = Opening([*[user("Hi"), assistant("Hello")] * 10])
    saved.load(examples, PromptCache.TRACKING)
    assert "Reading the tracking prompt" in capsys.readouterr().err

    saved.load(CHAT, PromptCache.TRACKING)
    saved.load(examples, PromptCache.TRACKING)
    assert capsys.readouterr().err == ""
    assert tokens_cached(server, examples, PromptCache.TRACKING) > 100


def test_the_least_used_opening_makes_room(server, saved, monkeypatch):
    third = opening("Chat more. ")
    answer, chat, newest = (
        saved_opening(server.model, server.prefix_folder, each) for each in (ANSWER, CHAT, third)
    )
    saved.load(ANSWER)
    saved.load(CHAT)
    for age, file in enumerate([answer, chat]):
        os.utime(file, (age, age))
    saved.load(ANSWER)
    monkeypatch.setattr(openings, "MAX_SAVED_BYTES", 2 * answer.stat().st_size)
    saved.load(third)
    assert set(server.prefix_folder.iterdir()) == {answer, newest}
