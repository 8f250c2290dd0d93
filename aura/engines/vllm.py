"""Hand this process over to vLLM's server."""

import json
import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from aura.errors import AuraError
from aura.settings.schema import DEFAULT_LLM, Settings
from graph.budget import BUDGETS, TOOL_CALLING_CONTEXT_TOKENS

# The worked examples are compact JSON, and a model that may write spaces can write them for ever.
_STRUCTURED_OUTPUTS = {"backend": "xgrammar", "disable_any_whitespace": True}
# Each family writes tool calls its own way. The first pattern found in the model's name decides.
_TOOL_CALL_PARSERS = {
    r"hermes": "hermes",
    r"qwen-?3.*coder|qwen-?3\.[5-9]": "qwen3_coder",
    r"qwen|qwq": "hermes",
    r"llama-?4": "llama4_pythonic",
    r"llama-?3": "llama3_json",
    r"m(is|ix|inis|agis)tral|devstral": "mistral",
    r"granite-3": "granite",
    r"gpt-oss": "openai",
    r"deepseek-v3\.1": "deepseek_v31",
    r"deepseek-(v3|r1)": "deepseek_v3",
    r"glm-4\.[56]": "glm45",
    r"kimi-k2": "kimi_k2",
    r"phi-4-mini": "phi4_mini_json",
    r"gemma-4": "gemma4",
}
_COMMONEST_PARSER = "hermes"


def become_vllm(settings: Settings, port: int, flags: Sequence[str]) -> NoReturn:
    """`flags` come last, so they override AURA's."""
    name = os.path.expanduser(settings.vllm_program)  # noqa: PTH111 (Path would drop a "./")
    program = shutil.which(name) or shutil.which(name, path=Path(sys.executable).parent)
    if program is None:
        raise AuraError(
            f"Cannot find the program {name}. On Linux, run `pip install '.[vllm]'` in AURA's "
            "folder. Or run `pip install vllm` in an environment of its own, and set "
            "AURA_VLLM_PROGRAM to the vllm in its bin folder."
        )
    model = settings.llm_model or DEFAULT_LLM
    context = BUDGETS[settings.llm_budget].context_tokens
    if model != DEFAULT_LLM:
        context = max(context, TOOL_CALLING_CONTEXT_TOKENS)
    command = [program, "serve", model]
    command += ["--host", "127.0.0.1", "--port", str(port), "--enable-prefix-caching"]
    command += ["--max-model-len", str(context)]
    command += ["--enable-auto-tool-choice", "--tool-call-parser", tool_call_parser(model)]
    command += ["--structured-outputs-config", json.dumps(_STRUCTURED_OUTPUTS), *flags]
    environment = {**os.environ, "VLLM_NO_USAGE_STATS": "1"}
    if settings.llm_api_key:
        # Not a flag, which other users could read in the list of processes.
        environment["VLLM_API_KEY"] = settings.llm_api_key.get_secret_value()
    try:
        os.execve(program, command, environment)
    except OSError as error:
        raise AuraError(f"Cannot run {program}: {error.strerror}. Install vLLM again.") from error


def tool_call_parser(model: str) -> str:
    for family, parser in _TOOL_CALL_PARSERS.items():
        if re.search(family, model.lower()):
            return parser
    return _COMMONEST_PARSER
