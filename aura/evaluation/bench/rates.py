"""How fast this machine can fetch from memory, and multiply 8-bit integers, at its best."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import onnxruntime

# Far more than a processor's caches hold.
_MEMORY_BYTES = 512 * 2**20
_ROWS, _WIDTH = 512, 1024
_TRIAL_SECONDS = 1.0
_UINT8, _INT8, _INT32 = 2, 3, 6  # ONNX's numbers for them.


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
    """One integer matrix product, by onnx.proto's field numbers, which spares a dependency."""

    def value(name: bytes, kind: int) -> bytes:
        return _message((1, name), (2, _message((1, _message((1, kind))))))

    node = _message((1, b"rows"), (1, b"weights"), (2, b"out"), (4, b"MatMulInteger"))
    weights = _message(
        (1, _WIDTH), (1, _WIDTH), (2, _INT8), (8, b"weights"), (9, b"\1" * _WIDTH**2)
    )
    inputs, outputs = value(b"rows", _UINT8), value(b"out", _INT32)
    graph = _message((1, node), (2, b"product"), (5, weights), (11, inputs), (12, outputs))
    ir_version, operator_set = 8, _message((2, 13))
    return _message((1, ir_version), (7, graph), (8, operator_set))


def _message(*fields: tuple[int, int | bytes]) -> bytes:
    """In the wire format of Protocol Buffers."""
    return b"".join(
        _varint(number << 3) + _varint(value)
        if isinstance(value, int)
        else _varint(number << 3 | 2) + _varint(len(value)) + value
        for number, value in fields
    )


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)
