"""With llama.cpp's real server, on a tiny model."""

from contextlib import closing

import httpx
import pytest

from aura.engines import openings
from aura.engines.openings import SavedOpenings
from aura.engines.server import EmbeddedServer
from graph.llm import LanguageModel, Opening, PromptCache
from prompts.messages import system, user
from tests.support.tiny_llm import write_gguf


def opening(job, date="Monday"):
    return Opening([system(f"{job * 10}Today is {date}.")], date)


ANSWER, CHAT = opening("Answer briefly. "), opening("Chat away. ")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    started = EmbeddedServer(model := write_gguf(folder), folder / "prefixes", 1, "secret")
    started.model, started.folder = model, folder / "prefixes"
    yield started
    started.stop()


@pytest.fixture
def saved(server):
    for file in server.folder.iterdir():
        file.unlink()
    return SavedOpenings(server, server.model, server.folder)


def tokens_cached(server, begun):
    body = {"messages": [*begun.messages, user("My secret")], "max_tokens": 1, "id_slot": 0}
    url, headers = f"{server.base_url}/chat/completions", {"Authorization": "Bearer secret"}
    reply = httpx.post(url, json=body, headers=headers, timeout=60, trust_env=False)
    return reply.json()["timings"]["cache_n"]


def test_a_job_finds_its_opening_read_after_another_job(server, saved, monkeypatch):
    names = server.base_url, server.key, server.model_name
    with closing(LanguageModel(*names, 60, load_opening=saved.load)) as llm:
        llm.read_ahead(ANSWER)
        whole = tokens_cached(server, ANSWER)
        llm.complete([*CHAT.messages, user("Hi")], None, 1, PromptCache.REASONING, opening=CHAT)
        monkeypatch.delattr(openings, "_read_and_save")
        llm.read_ahead(ANSWER)
    assert tokens_cached(server, ANSWER) == whole > 100


def test_a_new_day_and_a_damaged_file_replace_what_was_saved(server, saved):
    saved.load(ANSWER)
    [monday] = server.folder.iterdir()
    tuesday = opening("Answer briefly. ", "Tuesday")
    saved.load(tuesday)
    [file] = server.folder.iterdir()
    assert file != monday

    file.write_bytes(b"damaged")
    saved.load(tuesday)
    assert file.stat().st_size > 1000
    assert tokens_cached(server, tuesday) > 100


def test_a_conversation_that_takes_the_slot_is_never_saved(server, saved, monkeypatch):
    slot_action = openings._slot_action

    def after_another_request(http, action, file):
        tokens_cached(server, ANSWER)
        return slot_action(http, action, file)

    monkeypatch.setattr(openings, "_slot_action", after_another_request)
    saved.load(ANSWER)
    assert not list(server.folder.iterdir())
