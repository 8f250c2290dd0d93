"""llama.cpp's real server, on a tiny model."""

import subprocess
import sys
from contextlib import closing

import httpx
import psutil
import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from aura import AuraError
from aura.engines.server import EmbeddedServer
from graph.llm import ContextOverflowError, LanguageModel, ToolsRefusedError
from tests.support.processes import ends, eventually
from tests.support.tiny_llm import TEMPLATE_WITH_CALLS, write_gguf

GREETING = {"messages": [{"role": "user", "content": "Hello"}], "max_tokens": 1}
NO_ARGUMENTS = {"type": "object", "properties": {}, "additionalProperties": False}
TOOLS = [{"type": "function", "function": {"name": "clock", "parameters": NO_ARGUMENTS}}]


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory):
    return write_gguf(tmp_path_factory.mktemp("model"))


@pytest.fixture
def start(tiny_model, tmp_path):
    servers = []

    def start_one(model=tiny_model, **options):
        servers.append(EmbeddedServer(model, tmp_path / "prefixes", 1, "secret", **options))
        return servers[-1]

    yield start_one
    for server in servers:
        server.stop()


def complete(server, body, key="secret"):
    headers = {"Authorization": f"Bearer {key}"}
    url = f"{server.base_url}/chat/completions"
    return httpx.post(url, json=body, headers=headers, timeout=60, trust_env=False)


def test_it_answers_on_loopback_and_only_with_its_key(start):
    server = start()
    assert server.base_url.startswith("http://127.0.0.1:")
    assert complete(server, GREETING).json()["usage"]["completion_tokens"] == 1
    assert complete(server, GREETING, key="wrong").status_code == 401


def client_of(server):
    return closing(LanguageModel(server.base_url, server.key, server.model_name, 60))


def test_tools_and_results_reach_a_model_through_its_own_template(start, tmp_path):
    asked = [HumanMessage("Time?")]
    called = AIMessage("", tool_calls=[{"id": "a", "name": "clock", "args": {}}])
    answered = [*asked, called, ToolMessage("Noon.", tool_call_id="a")]
    with client_of(start(write_gguf(tmp_path, TEMPLATE_WITH_CALLS))) as llm:
        sizes = [
            llm.take_step(messages, tools, 1).prompt_tokens
            for messages, tools in [(asked, []), (asked, TOOLS), (answered, TOOLS)]
        ]
        assert sizes[0] < sizes[1] < sizes[2]
        with pytest.raises(ContextOverflowError):
            llm.take_step([HumanMessage("x" * 9000)], TOOLS, 1)


def test_a_template_without_tool_calls_is_a_refusal(start):
    with client_of(start()) as llm, pytest.raises(ToolsRefusedError, match="chat template"):
        llm.take_step([HumanMessage("Time?")], TOOLS, 1)


@pytest.mark.parametrize("kept_bytes", [0, 100, -1000])
def test_a_damaged_model_is_named_with_the_remedy(start, tiny_model, tmp_path, kept_bytes):
    damaged = tmp_path / "damaged.gguf"
    damaged.write_bytes(tiny_model.read_bytes()[:kept_bytes])
    with pytest.raises(AuraError, match=r"damaged\.gguf is damaged, delete it"):
        start(damaged)


def test_it_stands_still_while_paused_and_then_answers(start):
    server = start()
    process = psutil.Process(server._process.pid)
    with server.paused():
        eventually(lambda: process.status() == psutil.STATUS_STOPPED)
    assert complete(server, GREETING).is_success


@pytest.mark.parametrize("block", ["if True", "with server.paused()"])
def test_it_does_not_outlive_a_parent_that_is_killed(tiny_model, tmp_path, block):
    program = (
        "import pathlib, sys; from aura.engines.server import EmbeddedServer;"
        "server = EmbeddedServer(*map(pathlib.Path, sys.argv[1:]), 1, None)\n"
        f"{block}: print(flush=True); server.wait()"
    )
    command = [sys.executable, "-c", program, tiny_model, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent:
        try:
            parent.stdout.readline()
            [server] = psutil.Process(parent.pid).children()
            eventually(lambda: (server.status() == psutil.STATUS_STOPPED) == ("paused" in block))
        finally:
            parent.kill()
    assert ends(server)
