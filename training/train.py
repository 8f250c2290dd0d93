"""Tune the planner with LoRA. `make train` runs this in an environment that has PyTorch."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import torch
import typer
from peft import LoraConfig, PeftModel, get_peft_model
from peft import get_peft_model_state_dict as adapter_weights
from peft import set_peft_model_state_dict as set_adapter_weights
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

from training.int8 import use_int8
from training.lessons import TOKENS_PER_LANE, Batch, Lessons, Row

SEED = 1
RANK = 16
ALPHA = 32
WARM_UP_STEPS = 40
STEPS_PER_CHECKPOINT = 25
# After these the lowest third is left as it is, which saves a sixth of each step's work.
STEPS_FOR_ALL_LAYERS = 100


def train(
    folder: Path,
    base: str = "HuggingFaceTB/SmolLM2-360M-Instruct",
    steps: int = 1400,
    rate: float = 8e-4,
    refine: Path | None = None,
) -> None:
    """Learn the rows in FOLDER, going on from its checkpoint if it has one.

    With --refine, it begins from those weights.
    """
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)  # Tiny gradients are otherwise many times slower to multiply.
    rows = rows_in(folder / "taught.jsonl", base)
    model = prepared(base, Lessons().next_batch(rows))
    if refine:
        set_adapter_weights(model, load_file(refine))
    layers = model.get_base_model().model.layers
    tuned = [each for each in model.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(tuned, rate, betas=(0.9, 0.98), weight_decay=0, fused=True)

    checkpoint, lessons, done = folder / "checkpoint.pt", Lessons(), 0
    if checkpoint.exists():
        done, weights, moments, progress = torch.load(checkpoint)
        set_adapter_weights(model, weights)
        optimiser.load_state_dict(moments)
        lessons = Lessons(**progress)
    began, recent = time.monotonic(), []
    for step in range(done + 1, steps + 1):
        optimiser.param_groups[0]["lr"] = rate * _share_of_rate(step, steps)
        if refine or step > STEPS_FOR_ALL_LAYERS:
            layers[: len(layers) // 3].requires_grad_(False)
        batch = lessons.next_batch(rows)
        losses = losses_of(model, batch)
        losses.mean().backward()
        torch.nn.utils.clip_grad_norm_(tuned, 1)
        optimiser.step()
        optimiser.zero_grad()
        for row, loss in zip(_rows_of(batch), losses.tolist(), strict=True):
            lessons.note(row, loss)
            recent.append(loss)
        if step % STEPS_PER_CHECKPOINT == 0 or step == steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save(
                (step, adapter_weights(model), optimiser.state_dict(), vars(lessons)), partial
            )
            partial.replace(checkpoint)
            seconds, loss = time.monotonic() - began, fmean(recent)
            print(
                f"Step {step}, row {lessons.position}, {seconds:.0f} s: loss {loss:.2f}", flush=True
            )
            recent.clear()

    halved = {name: each.half() for name, each in adapter_weights(model).items()}
    save_file(halved, folder / "planner.safetensors", {"base": base, "scale": str(ALPHA / RANK)})


def rows_in(file: Path, base: str) -> list[Row]:
    tokenizer = AutoTokenizer.from_pretrained(base)
    rows = map(json.loads, file.read_text().splitlines())
    encode, end = tokenizer.encode, tokenizer.eos_token_id
    return [Row(row["example"], encode(row["prompt"]), [*encode(row["plan"]), end]) for row in rows]


def prepared(base: str, sample: Batch) -> PeftModel:
    frozen = AutoModelForCausalLM.from_pretrained(
        base, dtype=torch.float32, attn_implementation="eager"
    )
    config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules="all-linear")
    model = get_peft_model(frozen, config)
    use_int8(frozen.model.layers, lambda: losses_of(model, sample))
    for layer in frozen.model.layers:
        layer.compile(dynamic=False)
    return model


def losses_of(model: PeftModel, batch: Batch) -> torch.Tensor:
    """One for each plan. Where a position is 0 again, Transformers hides the rows before it."""
    tokens = torch.zeros(len(batch), TOKENS_PER_LANE, dtype=torch.long)
    positions, is_predicting = torch.zeros_like(tokens), torch.zeros_like(tokens, dtype=torch.bool)
    for number, lane in enumerate(batch):
        end = 0
        for row in lane:
            start, end = end, end + len(row.given)
            tokens[number, start:end] = torch.tensor(row.given)
            positions[number, start:end] = torch.arange(end - start)
            is_predicting[number, end - len(row.plan) : end] = True
    inner, plans = model.get_base_model(), [row.plan for row in _rows_of(batch)]
    states = inner.model(tokens, position_ids=positions, use_cache=False).last_hidden_state
    logits = inner.lm_head(states[is_predicting])
    wanted = torch.tensor([token for plan in plans for token in plan])
    by_token = torch.nn.functional.cross_entropy(logits, wanted, reduction="none")
    return torch.stack([each.sum() for each in by_token.split(list(map(len, plans)))])


def _rows_of(batch: Batch) -> Sequence[Row]:
    return [row for lane in batch for row in lane]


def _share_of_rate(step: int, steps: int) -> float:
    """It rises, holds, and falls to nothing over the last two thirds."""
    return min(step / WARM_UP_STEPS, 1, 1.5 * (steps - step + 1) / steps)


if __name__ == "__main__":
    typer.run(train)
