import gguf
import numpy as np
from safetensors.numpy import load_file

from aura.engines.convert_llm import base_of, convert_llm
from tests.support.tiny_llm import write_checkpoint, write_tuning

LAYER = "model.layers.0.mlp.up_proj"


def test_a_tuning_is_added_to_the_base_and_kept_at_eight_bits(tmp_path):
    checkpoint = write_checkpoint(tmp_path / "checkpoint")
    tuning = write_tuning(tmp_path / "tuning.safetensors", scale=0.5)
    convert_llm(checkpoint, tmp_path / "tuned.gguf", tuning)

    tensors = {each.name: each for each in gguf.GGUFReader(tmp_path / "tuned.gguf").tensors}
    stored = tensors["blk.0.ffn_up.weight"]
    base = load_file(checkpoint / "model.safetensors")[f"{LAYER}.weight"].astype(np.float32)
    down, up = (load_file(tuning)[f"base_model.model.{LAYER}.lora_{half}.weight"] for half in "AB")
    assert stored.tensor_type == gguf.GGMLQuantizationType.Q8_0
    tuned = gguf.dequantize(stored.data, stored.tensor_type)
    np.testing.assert_allclose(tuned, base + 0.5 * up @ down, atol=0.05)
    assert base_of(tuning) == "owner/tiny"
