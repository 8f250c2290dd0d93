"""vLLM itself needs a GPU. A program that prints how it was started stands in for it."""

import json
import sys

import pytest

from aura.engines.vllm import tool_call_parser
from tests.support.command import aura, started

STAND_IN = "import json, os, sys; print(json.dumps([sys.argv[1:], os.environ['VLLM_API_KEY']]))"


@pytest.fixture
def serve(tmp_path, monkeypatch, port):
    program = tmp_path / "vllm"
    program.write_text(f"#!{sys.executable}\n{STAND_IN}")
    program.chmod(0o700)
    monkeypatch.setenv("AURA_VLLM_PROGRAM", str(program))
    monkeypatch.setenv("AURA_LLM_API_KEY", "secret")

    def serve(*flags):
        with started("serve", "--engine", "vllm", "--port", port, "--", *flags) as process:
            words, key = json.loads(process.stdout.read())
        return " ".join(words), key

    return serve


def test_the_flags_for_the_paper_s_model(serve, monkeypatch, port):
    monkeypatch.setenv("AURA_PROFILE", "paper")
    command, key = serve("-tp", 4)
    assert command.startswith("serve meta-llama/Llama-3.3-70B-Instruct ")
    assert f"--host 127.0.0.1 --port {port}" in command
    assert "--max-model-len 16384" in command
    assert "--enable-auto-tool-choice --tool-call-parser llama3_json" in command
    assert command.endswith(" -tp 4")
    assert (key, "secret" in command) == ("secret", False)


def test_another_model_has_room_for_the_tools_and_the_user_s_parser_wins(serve, monkeypatch):
    monkeypatch.setenv("AURA_LLM_MODEL", "Qwen/Qwen3-8B")
    command, _ = serve("--tool-call-parser", "mine")
    assert "--max-model-len 8192" in command
    assert command.endswith("--tool-call-parser mine")


@pytest.mark.parametrize(
    ("model", "parser"),
    [
        ("Qwen/Qwen3-8B", "hermes"),
        ("Qwen/Qwen3-Coder-30B-A3B-Instruct", "qwen3_coder"),
        ("NousResearch/Hermes-3-Llama-3.1-8B", "hermes"),
        ("/models/Meta-Llama-3.1-8B-Instruct/", "llama3_json"),
        ("meta-llama/Llama-4-Scout-17B-16E-Instruct", "llama4_pythonic"),
        ("mistralai/Ministral-8B-Instruct-2410", "mistral"),
        ("ibm-granite/granite-3.3-2b-instruct", "granite"),
        ("openai/gpt-oss-20b", "openai"),
        ("someone/unheard-of", "hermes"),
    ],
)
def test_the_parser_fits_the_family(model, parser):
    assert tool_call_parser(model) == parser


def test_a_missing_program(tmp_path, monkeypatch, port):
    monkeypatch.setenv("AURA_VLLM_PROGRAM", str(tmp_path / "vllm"))
    assert "pip install vllm" in aura("serve", "--engine", "vllm", "--port", port).complaint
