"""Convert a Whisper safetensors checkpoint from the hub to the file that openai-whisper loads."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file

# In order: a later rule must not match what an earlier one is for.
_RENAMINGS = {
    "model.": "",
    "layers": "blocks",
    "self_attn_layer_norm": "attn_ln",
    "encoder_attn_layer_norm": "cross_attn_ln",
    "final_layer_norm": "mlp_ln",
    "encoder.layer_norm": "encoder.ln_post",
    "decoder.layer_norm": "decoder.ln",
    "self_attn": "attn",
    "encoder_attn": "cross_attn",
    "q_proj": "query",
    "k_proj": "key",
    "v_proj": "value",
    "out_proj": "out",
    "fc1": "mlp.0",
    "fc2": "mlp.2",
    "embed_tokens": "token_embedding",
    "embed_positions.weight": "positional_embedding",
}
_DIMENSIONS = {
    "n_mels": "num_mel_bins",
    "n_vocab": "vocab_size",
    "n_audio_ctx": "max_source_positions",
    "n_audio_state": "d_model",
    "n_audio_head": "encoder_attention_heads",
    "n_audio_layer": "encoder_layers",
    "n_text_ctx": "max_target_positions",
    "n_text_state": "d_model",
    "n_text_head": "decoder_attention_heads",
    "n_text_layer": "decoder_layers",
}


def convert_openai_whisper(checkpoint: Path, target: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_bytes())
    weights = {
        _renamed(name): tensor
        for name, tensor in load_file(checkpoint / "model.safetensors").items()
        if name.startswith("model.")  # The output layer only repeats the embedding.
    }
    dimensions = {ours: config[theirs] for ours, theirs in _DIMENSIONS.items()}
    torch.save({"dims": dimensions, "model_state_dict": weights}, target)


def _renamed(name: str) -> str:
    for old, new in _RENAMINGS.items():
        name = name.replace(old, new)
    return name
