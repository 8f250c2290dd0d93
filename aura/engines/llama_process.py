"""The child process that runs llama.cpp's server.

Its options are in its environment, which keeps the key out of the process list. It exits when its
standard input closes. That happens however the parent ends, so the server never outlives AURA.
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


def end_with_parent() -> threading.Thread:
    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)  # The server's destructor would wait for running requests.

    if sys.platform == "linux":
        import fcntl

        # No Python thread can run while the model loads. SIGIO ends the process without one.
        fcntl.fcntl(sys.stdin, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(sys.stdin, fcntl.F_SETFL, os.O_ASYNC)
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    return watcher


def main() -> None:
    watcher = end_with_parent()
    options = json.loads(os.environ["SERVER_OPTIONS"])
    server = xllamacpp.Server(_server_parameters(options))
    with suppress(BrokenPipeError):  # AURA ended while the model was loading.
        print(server.listening_address, flush=True)
    watcher.join()


if __name__ == "__main__":
    main()
