"""How fast this machine can fetch from memory, and multiply 8-bit integers, at its best."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import onnx
import onnxruntime

# Far more than a processor's caches hold.
_MEMORY_BYTES = 512 * 2**20
_ROWS, _WIDTH = 512, 1024
_TRIAL_SECONDS = 1.0
_PRODUCT = """
<ir_version: 8, opset_import: ["" : 13]>
product (uint8[R, W] rows) => (int32[R, W] out) { out = MatMulInteger(rows, weights) }
"""


@dataclass(frozen=True)
class Rates:
    bytes_per_second: float
    multiply_adds_per_second: float


def measured_rates(threads: int) -> Rates:
    return Rates(_memory_rate(threads), _arithmetic_rate(threads))


def _memory_rate(threads: int) -> float:
    parts = np.array_split(np.ones(_MEMORY_BYTES // 4, np.int32), threads)
    with ThreadPoolExecutor(threads) as pool:
        return _MEMORY_BYTES / _best_seconds(lambda: list(pool.map(np.max, parts)))


def _arithmetic_rate(threads: int) -> float:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    product = onnxruntime.InferenceSession(_product_model(), options, ["CPUExecutionProvider"])
    rows = {"rows": np.ones((_ROWS, _WIDTH), np.uint8)}
    return _ROWS * _WIDTH**2 / _best_seconds(lambda: product.run(None, rows))


def _best_seconds(work: Callable[[], object]) -> float:
    times: list[float] = []
    while sum(times) < _TRIAL_SECONDS:
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def _product_model() -> bytes:
    model = onnx.parser.parse_model(_PRODUCT)
    weights = np.ones((_WIDTH, _WIDTH), np.int8)
    model.graph.initializer.append(onnx.numpy_helper.from_array(weights, "weights"))
    return bytes(model.SerializeToString())
