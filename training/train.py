"""Tune the planner with LoRA. `make train` runs this in an environment that has PyTorch."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import torch
import typer
from peft import LoraConfig, PeftModel, get_peft_model
from peft import get_peft_model_state_dict as adapter_weights
from peft import set_peft_model_state_dict as set_adapter_weights
from safetensors.torch import save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

SEED = 1
RANK = 16
ALPHA = 32
EXAMPLES_PER_STEP = 8
WARM_UP_STEPS = 30
STEPS_PER_CHECKPOINT = 25
# After these the lowest third is left as it is, which saves a sixth of each step's work.
STEPS_FOR_ALL_LAYERS = 150

# A plan with a lower loss than this was given a probability of about 90%.
LEARNT_LOSS = 0.1


class Row(NamedTuple):
    example: str
    prompt: list[int]
    plan: list[int]


@dataclass
class Lessons:
    """The rows in order. An example that went well sits out two epochs, to make time for others."""

    position: int = 0
    rests: dict[str, int] = field(default_factory=dict)

    def next_batch(self, rows: Sequence[Row]) -> list[Row]:
        batch: list[Row] = []
        while len(batch) < EXAMPLES_PER_STEP:
            row = rows[self.position % len(rows)]
            self.position += 1
            if self.rests.get(row.example):
                self.rests[row.example] -= 1
            else:
                batch.append(row)
        return batch

    def note(self, batch: Sequence[Row], losses: Sequence[float]) -> None:
        for row, loss in zip(batch, losses, strict=True):
            self.rests[row.example] = 2 if loss < LEARNT_LOSS else 0


def train(
    folder: Path,
    base: str = "HuggingFaceTB/SmolLM2-135M-Instruct",
    steps: int = 1800,
    rate: float = 1e-3,
) -> None:
    """Learn the rows in FOLDER, going on from its checkpoint if it has one."""
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)  # Tiny gradients are otherwise many times slower to multiply.
    taught, held_out = (rows_in(folder / f"{name}.jsonl", base) for name in ("taught", "held_out"))
    config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules="all-linear")
    model = get_peft_model(AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32), config)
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
        if step > STEPS_FOR_ALL_LAYERS:
            layers = model.get_base_model().model.layers
            layers[: len(layers) // 3].requires_grad_(False)
        batch = lessons.next_batch(taught)
        by_token = torch.nn.functional.cross_entropy(*predictions(model, batch), reduction="none")
        losses = torch.stack([each.sum() for each in _by_plan(by_token, batch)])
        losses.mean().backward()
        torch.nn.utils.clip_grad_norm_(tuned, 1)
        optimiser.step()
        optimiser.zero_grad()
        lessons.note(batch, losses.tolist())
        recent += losses.tolist()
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
    print(f"Held-out plans that are right to the letter: {share_exact(model, held_out):.1%}")


def rows_in(file: Path, base: str) -> list[Row]:
    tokenizer = AutoTokenizer.from_pretrained(base)
    rows = map(json.loads, file.read_text().splitlines())
    encode, end = tokenizer.encode, tokenizer.eos_token_id
    return [Row(row["example"], encode(row["prompt"]), [*encode(row["plan"]), end]) for row in rows]


def predictions(model: PeftModel, batch: Sequence[Row]) -> tuple[torch.Tensor, torch.Tensor]:
    """The logits for each token of the plans, and those tokens.

    The rows go end to end, which wastes nothing on padding. Where a position is 0 again,
    Transformers hides the rows before it.
    """
    tokens: list[int] = []
    positions: list[int] = []
    predicting: list[int] = []
    for _, prompt, plan in batch:
        given = [*prompt, *plan[:-1]]
        predicting += range(len(tokens) + len(prompt) - 1, len(tokens) + len(given))
        tokens += given
        positions += range(len(given))
    output = model(
        input_ids=torch.tensor([tokens]),
        position_ids=torch.tensor([positions]),
        logits_to_keep=torch.tensor(predicting),
        use_cache=False,
    )
    return output.logits[0], torch.tensor([token for row in batch for token in row.plan])


def share_exact(model: PeftModel, rows: Sequence[Row]) -> float:
    exact = 0
    for start in range(0, len(rows), EXAMPLES_PER_STEP):
        batch = rows[start : start + EXAMPLES_PER_STEP]
        with torch.no_grad():
            logits, wanted = predictions(model, batch)
        exact += sum(bool(each.all()) for each in _by_plan(logits.argmax(dim=1) == wanted, batch))
    return exact / len(rows)


def _by_plan(by_token: torch.Tensor, batch: Sequence[Row]) -> Sequence[torch.Tensor]:
    return list(by_token.split([len(row.plan) for row in batch]))


def _share_of_rate(step: int, steps: int) -> float:
    """It rises, holds, and falls to nothing over the second half."""
    return min(step / WARM_UP_STEPS, 1, 2 * (steps - step + 1) / steps)


if __name__ == "__main__":
    typer.run(train)
