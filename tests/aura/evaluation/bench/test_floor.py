import numpy as np
import onnxruntime
import pytest

from aura.evaluation.bench import rates
from aura.evaluation.bench.floor import Floor, ModelSize, fewest_tokens
from aura.evaluation.bench.rates import Rates
from aura.evaluation.bench.script import Line
from tests.support.tiny_llm import write_gguf

FLOOR = Floor(
    Rates(bytes_per_second=100, multiply_adds_per_second=1000),
    whisper_bytes=10,
    planner=ModelSize(weights=100, bytes=100),
    general=ModelSize(weights=2000, bytes=300),
)


def test_a_text_has_at_least_a_token_for_each_word_number_and_mark():
    assert fewest_tokens("timer_set duration: 10 o'clock...") == 8


def test_each_model_adds_what_the_turn_needs_of_it():
    hearing = 10 * 2 / 100
    assert FLOOR.seconds(Line("Yes please"), 1) == pytest.approx(hearing)
    assert FLOOR.seconds(Line("Yes please"), 0.1) == pytest.approx(10 * 5 / 1000)
    planning = 1 + 1  # Fetching the weights takes longer than reading two tokens with them.
    assert FLOOR.seconds(Line("Hi there", "chat"), 1) == pytest.approx(hearing + planning)
    answering = 3 * 2 + 2 * 3
    line = Line("Hi there", "chat", facts="Noon", reply="Hello.")
    assert FLOOR.seconds(line, 1) == pytest.approx(hearing + planning + answering)


def test_a_models_size_comes_from_its_file(tmp_path):
    file = write_gguf(tmp_path)
    size = ModelSize.of(file)
    assert 0 < size.weights < size.bytes < file.stat().st_size


def test_the_trial_makes_as_many_multiply_adds_as_it_counts():
    product = onnxruntime.InferenceSession(rates._product_model())
    [sums] = product.run(None, {"rows": np.ones((3, rates._WIDTH), np.uint8)})
    assert sums.sum() == 3 * rates._WIDTH**2
