"""Convert a Whisper safetensors checkpoint to CTranslate2, with NumPy alone."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer
from tqdm import tqdm

Weights = dict[str, NDArray[np.float32]]


def convert_whisper(checkpoint: Path, target: Path) -> None:
    """Write the checkpoint folder as an int8 model folder that faster-whisper loads."""
    config = json.loads((checkpoint / "config.json").read_bytes())
    with safe_open(checkpoint / "model.safetensors", framework="numpy") as tensors:
        weights = {
            name.removeprefix("model."): tensors.get_tensor(name).astype(np.float32)
            for name in tqdm(tensors.keys(), desc="Converting Whisper", unit="tensor")
        }

    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, weights)
    _fill_decoder(spec.decoder, weights)

    generation = json.loads((checkpoint / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())

    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    spec.register_vocabulary(
        [tokenizer.id_to_token(index) for index in range(config["vocab_size"])]
    )
    spec.register_file(str(checkpoint / "tokenizer.json"))
    spec.register_file(str(checkpoint / "preprocessor_config.json"))
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _fill_linear(encoder.conv1, weights, "encoder.conv1")
    _fill_linear(encoder.conv2, weights, "encoder.conv2")
    encoder.position_encodings.encodings = weights["encoder.embed_positions.weight"]
    _fill_norm(encoder.layer_norm, weights, "encoder.layer_norm")
    for index, layer in enumerate(encoder.layer):
        _fill_layer(layer, weights, f"encoder.layers.{index}")


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    decoder.position_encodings.encodings = weights["decoder.embed_positions.weight"]
    _fill_norm(decoder.layer_norm, weights, "decoder.layer_norm")
    for index, layer in enumerate(decoder.layer):
        name = f"decoder.layers.{index}"
        _fill_layer(layer, weights, name)
        _fill_attention(layer.attention, weights, f"{name}.encoder_attn", ["q", "k v", "out"])


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    _fill_attention(layer.self_attention, weights, f"{name}.self_attn", ["q k v", "out"])
    _fill_norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
    _fill_linear(layer.ffn.linear_0, weights, f"{name}.fc1")
    _fill_linear(layer.ffn.linear_1, weights, f"{name}.fc2")


def _fill_attention(attention: Any, weights: Weights, name: str, fused_groups: list[str]) -> None:
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")
    for linear, group in zip(attention.linear, fused_groups, strict=True):
        _fill_linear(linear, weights, *(f"{name}.{part}_proj" for part in group.split()))


def _fill_linear(linear: Any, weights: Weights, *names: str) -> None:
    """Stack the named projections into one. Whisper's key projections have no bias."""
    matrices = [weights[f"{name}.weight"] for name in names]
    linear.weight = np.concatenate(matrices)
    linear.bias = np.concatenate(
        [
            weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32))
            for name, matrix in zip(names, matrices, strict=True)
        ]
    )


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma = weights[f"{name}.weight"]
    norm.beta = weights[f"{name}.bias"]
