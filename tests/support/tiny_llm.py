"""A checkpoint shaped like SmolLM2's, with random weights, small enough to load in an instant."""

import json

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers, trainers

from aura.engines.convert_llm import convert_llm

WIDTH = 64
_MATRICES = [f"self_attn.{part}" for part in "qkvo"] + ["mlp.gate", "mlp.up", "mlp.down"]
_TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message['role'] }}\n{{ message['content'] }}"
    "<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
TEMPLATE_WITH_CALLS = (
    "{% if tools %}<|im_start|>system\n{{ tools | tojson }}<|im_end|>\n{% endif %}"
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content or '' }}"
    "{% for call in message.tool_calls or [] %}"
    '<tool_call>{"name": "{{ call.function.name }}", '
    '"arguments": {{ call.function.arguments | tojson }}}</tool_call>{% endfor %}'
    "<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def write_checkpoint(folder, template=_TEMPLATE):
    folder.mkdir(parents=True)
    vocabulary_size = _write_tokenizer(folder, template)
    config = {
        "vocab_size": vocabulary_size,
        "max_position_embeddings": 8192,
        "hidden_size": WIDTH,
        "intermediate_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
        "rms_norm_eps": 1e-5,
        "rope_theta": 10000,
    }
    (folder / "config.json").write_text(json.dumps(config))

    shapes = {
        "embed_tokens": (vocabulary_size, WIDTH),
        "norm": (WIDTH,),
        "layers.0.input_layernorm": (WIDTH,),
        "layers.0.post_attention_layernorm": (WIDTH,),
    } | {f"layers.0.{name}_proj": (WIDTH, WIDTH) for name in _MATRICES}
    random = np.random.default_rng(0)
    weights = {
        f"model.{name}.weight": random.normal(size=shape).astype(ml_dtypes.bfloat16)
        for name, shape in shapes.items()
    }
    save_file(weights, folder / "model.safetensors")
    return folder


def write_tuning(path, scale):
    """LoRA weights for that checkpoint, as `make train` writes them."""
    random, shapes = np.random.default_rng(1), {"A": (2, WIDTH), "B": (WIDTH, 2)}
    weights = {
        f"base_model.model.model.layers.0.{name}_proj.lora_{half}.weight": random.normal(size=shape)
        for name in _MATRICES
        for half, shape in shapes.items()
    }
    save_file(weights, path, {"base": "owner/tiny", "scale": str(scale)})
    return path


def write_gguf(folder, template=_TEMPLATE):
    convert_llm(write_checkpoint(folder / "checkpoint", template), folder / "tiny.gguf")
    return folder / "tiny.gguf"


def _write_tokenizer(folder, template):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    trainer = trainers.BpeTrainer(
        special_tokens=["<|endoftext|>", "<|im_start|>", "<|im_end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(["the user and the assistant"], trainer)
    tokenizer.save(str(folder / "tokenizer.json"))
    tokenizer.model.save(str(folder))
    settings = {"chat_template": template, "eos_token": "<|im_end|>"}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    return tokenizer.get_vocab_size()
