"""Convert SmolLM2's safetensors checkpoint to GGUF, with NumPy alone."""

import json
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy the checkpoint's bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tqdm import tqdm

Quantisation = gguf.GGMLQuantizationType


def convert_llm(checkpoint: Path, target: Path, tuning: Path | None = None) -> None:
    """Write the checkpoint folder as one GGUF file, with any LoRA `tuning` added to it.

    It gets 4 bits a weight, or 8 if it is tuned: coarser steps would round the tuning away.
    """
    coarsest = Quantisation.Q8_0 if tuning else Quantisation.Q4_0
    config = json.loads((checkpoint / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, arch="llama")
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{coarsest.name}"])
    _describe_network(writer, config)
    _describe_tokenizer(writer, checkpoint)

    gguf_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(checkpoint / "model.safetensors", framework="numpy") as tensors:
        for name in tqdm(tensors.keys(), desc="Converting the language model", unit="tensor"):
            weights = tensors.get_tensor(name).astype(np.float32)
            if tuning and name.endswith("_proj.weight"):
                weights += _learnt_change(tuning, name.removesuffix(".weight"))
            if name.endswith("q_proj.weight"):
                weights = _interleave_rotary_rows(weights, config["num_attention_heads"])
            elif name.endswith("k_proj.weight"):
                weights = _interleave_rotary_rows(weights, config["num_key_value_heads"])
            quantisation = _quantisation_for(name, weights, coarsest)
            writer.add_tensor(
                str(gguf_names.get_name(name, try_suffixes=[".weight"])),
                gguf.quantize(weights, quantisation),
                raw_dtype=quantisation,
            )

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def base_of(tuning: Path) -> str:
    """The hub's name for the model that was tuned."""
    with safe_open(tuning, framework="numpy") as tensors:
        return str(tensors.metadata()["base"])


def _learnt_change(tuning: Path, layer: str) -> NDArray[np.float32]:
    with safe_open(tuning, framework="numpy") as tensors:
        down, up = (
            tensors.get_tensor(f"base_model.model.{layer}.lora_{half}.weight").astype(np.float32)
            for half in "AB"
        )
        return np.asarray(float(tensors.metadata()["scale"]) * up @ down)


def _quantisation_for(
    name: str, weights: NDArray[np.float32], coarsest: Quantisation
) -> Quantisation:
    if weights.ndim == 1:
        return Quantisation.F32
    # The embedding doubles as the output layer, where rounding errors change the chosen token.
    return Quantisation.Q8_0 if "embed_tokens" in name else coarsest


def _interleave_rotary_rows(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Transformers rotates a head's two halves together; llama.cpp rotates adjacent rows."""
    halves = weights.reshape(heads, 2, -1, weights.shape[1])
    return halves.swapaxes(1, 2).reshape(weights.shape)


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path) -> None:
    tokenizer = json.loads((checkpoint / "tokenizer.json").read_bytes())
    token_ids: dict[str, int] = tokenizer["model"]["vocab"]
    control_tokens = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(token_ids, key=token_ids.__getitem__)

    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [
            gguf.TokenType.CONTROL if token in control_tokens else gguf.TokenType.NORMAL
            for token in tokens
        ]
    )
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer, quiet=True)
