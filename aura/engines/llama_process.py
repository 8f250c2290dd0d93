"""The child process that runs llama.cpp's server.

It reads its options from standard input, which keeps the key out of the process list, and exits
when that pipe closes. The pipe closes however the parent ends, so the server never outlives AURA.
"""

import json
import os
import sys
import threading
from contextlib import suppress
from typing import Any

import xllamacpp


def _server_parameters(options: dict[str, Any]) -> Any:
    parameters = xllamacpp.CommonParams()
    parameters.model.path = options["model"]
    parameters.model_alias = {options["alias"]}
    parameters.hostnames = ["127.0.0.1"]
    parameters.port = options["port"]
    parameters.api_keys = [options["key"]] if options["key"] else []
    parameters.cors_origins = "localhost"
    parameters.ui = False
    parameters.endpoint_slots = False
    parameters.verbosity = 1  # Errors only: prompts must not reach a log.

    parameters.n_parallel = options["slots"]
    parameters.n_ctx = options["slots"] * options["context"]
    parameters.slot_save_path = options["prefix_folder"] + os.sep
    parameters.cache_ram_mib = 0
    parameters.cache_idle_slots = False

    parameters.cpuparams.n_threads = parameters.cpuparams_batch.n_threads = options["threads"]
    # A cancelled request stops only between batches.
    parameters.n_batch = parameters.n_ubatch = 64
    # On a CPU, flash attention halves the writing speed at our prompt's length.
    parameters.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    # The weights are repacked on loading; mapping the file would hold them in memory twice.
    parameters.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    return parameters


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)  # The server's destructor would wait for running requests.


def main() -> None:
    options = json.loads(sys.stdin.readline())
    watcher = threading.Thread(target=_end_with_parent, daemon=True)
    watcher.start()
    server = xllamacpp.Server(_server_parameters(options))
    with suppress(BrokenPipeError):  # AURA ended while the model was loading.
        print(server.listening_address, flush=True)
    watcher.join()


if __name__ == "__main__":
    main()
