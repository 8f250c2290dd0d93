"""Hand this process over to vLLM's server."""

import json
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from aura.errors import AuraError
from aura.settings.schema import DEFAULT_LLM, Settings
from graph.budget import BUDGETS

# The worked examples are compact JSON, and a model that may write spaces can write them for ever.
_STRUCTURED_OUTPUTS = {"backend": "xgrammar", "disable_any_whitespace": True}


def become_vllm(settings: Settings, port: int, flags: Sequence[str]) -> NoReturn:
    """`flags` come last, so they override AURA's."""
    name = os.path.expanduser(settings.vllm_program)  # noqa: PTH111 (Path would drop a "./")
    program = shutil.which(name) or shutil.which(name, path=Path(sys.executable).parent)
    if program is None:
        raise AuraError(
            f"Cannot find the program {name}. Run `pip install vllm` in an environment of its "
            "own, and set AURA_VLLM_PROGRAM to the vllm in its bin folder."
        )
    command = [program, "serve", settings.llm_model or DEFAULT_LLM]
    command += ["--host", "127.0.0.1", "--port", str(port), "--enable-prefix-caching"]
    command += ["--max-model-len", str(BUDGETS[settings.llm_budget].context_tokens)]
    command += ["--structured-outputs-config", json.dumps(_STRUCTURED_OUTPUTS), *flags]
    environment = {**os.environ, "VLLM_NO_USAGE_STATS": "1"}
    if settings.llm_api_key:
        # Not a flag, which other users could read in the list of processes.
        environment["VLLM_API_KEY"] = settings.llm_api_key.get_secret_value()
    try:
        os.execve(program, command, environment)
    except OSError as error:
        raise AuraError(f"Cannot run {program}: {error.strerror}. Install vLLM again.") from error
