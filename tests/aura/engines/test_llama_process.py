import signal
import subprocess
import sys

import pytest

from tests.support.processes import PATIENCE_SECONDS

# Like llama.cpp's loading, a call through PyDLL keeps every other thread from running.
LOADING_FOR_EVER = """
import ctypes
from aura.engines.llama_process import end_with_parent
end_with_parent()
libc = ctypes.PyDLL(None)
libc.write(1, b"\\n", 1)
libc.sleep(3600)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere it ends once the model has loaded")
def test_it_ends_with_its_parent_while_a_model_loads():
    command = [sys.executable, "-c", LOADING_FOR_EVER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            child.stdin.close()
            assert child.wait(PATIENCE_SECONDS) in (-signal.SIGIO, 0)
        finally:
            child.kill()
