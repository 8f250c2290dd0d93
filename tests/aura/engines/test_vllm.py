"""vLLM itself needs a GPU. A program that prints how it was started stands in for it."""

import json
import socket
import sys

import pytest

from tests.support.command import aura, started

STAND_IN = "import json, os, sys; print(json.dumps([sys.argv[1:], os.environ['VLLM_API_KEY']]))"


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_the_flags_for_the_paper_s_model(tmp_path, monkeypatch, port):
    program = tmp_path / "vllm"
    program.write_text(f"#!{sys.executable}\n{STAND_IN}")
    program.chmod(0o700)
    monkeypatch.setenv("AURA_VLLM_PROGRAM", str(program))
    monkeypatch.setenv("AURA_PROFILE", "paper")
    monkeypatch.setenv("AURA_LLM_API_KEY", "secret")
    with started("serve", "--engine", "vllm", "--port", port, "--", "-tp", 4) as process:
        words, key = json.loads(process.stdout.read())
    assert words[:2] == ["serve", "meta-llama/Llama-3.3-70B-Instruct"]
    assert f"--host 127.0.0.1 --port {port}" in " ".join(words)
    assert "--max-model-len 16384" in " ".join(words)
    assert (words[-2:], key, "secret" in words) == (["-tp", "4"], "secret", False)


def test_a_missing_program(tmp_path, monkeypatch, port):
    monkeypatch.setenv("AURA_VLLM_PROGRAM", str(tmp_path / "vllm"))
    assert "pip install vllm" in aura("serve", "--engine", "vllm", "--port", port).complaint
