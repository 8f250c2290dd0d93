"""Tune the planner with LoRA. `make train` runs this in an environment that has PyTorch."""

import json
import time
from collections.abc import Sequence
from pathlib import Path

import torch
import typer
from peft import LoraConfig, PeftModel, get_peft_model
from peft import get_peft_model_state_dict as adapter_weights
from peft import set_peft_model_state_dict as set_adapter_weights
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

SEED = 1
RANK = 16
ALPHA = 32
EXAMPLES_PER_STEP = 8
WARM_UP_STEPS = 30
STEPS_PER_CHECKPOINT = 50

# The tokens of a prompt, and of its plan.
Row = tuple[list[int], list[int]]


def train(
    folder: Path,
    base: str = "HuggingFaceTB/SmolLM2-360M-Instruct",
    steps: int = 1500,
    rate: float = 7e-4,
    start_from: Path | None = None,
) -> None:
    """Learn the rows in FOLDER, going on from its checkpoint if it has one."""
    torch.manual_seed(SEED)
    taught, held_out = (rows_in(folder / f"{name}.jsonl", base) for name in ("taught", "held_out"))
    config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules="all-linear")
    model = get_peft_model(AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32), config)
    if start_from:
        set_adapter_weights(model, load_file(start_from))
    tuned = [each for each in model.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(tuned, rate, betas=(0.9, 0.98), weight_decay=0, fused=True)

    checkpoint, done = folder / "checkpoint.pt", 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        set_adapter_weights(model, weights)
        optimiser.load_state_dict(moments)
    began, losses = time.monotonic(), []
    for step in range(done + 1, steps + 1):
        optimiser.param_groups[0]["lr"] = rate * _share_of_rate(step, steps)
        batch = taught[(step - 1) * EXAMPLES_PER_STEP : step * EXAMPLES_PER_STEP]
        loss = torch.nn.functional.cross_entropy(*predictions(model, batch), reduction="sum")
        (loss / len(batch)).backward()
        torch.nn.utils.clip_grad_norm_(tuned, 1)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item() / len(batch))
        if step % STEPS_PER_CHECKPOINT == 0 or step == steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save((step, adapter_weights(model), optimiser.state_dict()), partial)
            partial.replace(checkpoint)
            mean, seconds = sum(losses) / len(losses), time.monotonic() - began
            print(f"Step {step} of {steps}, {seconds:.0f} s: loss {mean:.2f} a plan", flush=True)
            losses.clear()

    halved = {name: each.half() for name, each in adapter_weights(model).items()}
    save_file(halved, folder / "planner.safetensors", {"base": base, "scale": str(ALPHA / RANK)})
    print(f"Held-out plans that are right to the letter: {share_exact(model, held_out):.1%}")


def rows_in(file: Path, base: str) -> list[Row]:
    tokenizer = AutoTokenizer.from_pretrained(base)
    rows = map(json.loads, file.read_text().splitlines())
    return [
        (tokenizer.encode(row["prompt"]), [*tokenizer.encode(row["plan"]), tokenizer.eos_token_id])
        for row in rows
    ]


def predictions(model: PeftModel, batch: Sequence[Row]) -> tuple[torch.Tensor, torch.Tensor]:
    """The logits for each token of the plans, and those tokens.

    The rows go end to end, which wastes nothing on padding. Where a position is 0 again,
    Transformers hides the rows before it.
    """
    tokens: list[int] = []
    positions: list[int] = []
    predicting: list[int] = []
    for prompt, plan in batch:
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
    return output.logits[0], torch.tensor([token for _, plan in batch for token in plan])


@torch.no_grad()
def share_exact(model: PeftModel, rows: Sequence[Row]) -> float:
    exact = 0
    for start in range(0, len(rows), EXAMPLES_PER_STEP):
        batch = rows[start : start + EXAMPLES_PER_STEP]
        logits, wanted = predictions(model, batch)
        by_plan = (logits.argmax(dim=1) == wanted).split([len(plan) for _, plan in batch])
        exact += sum(bool(each.all()) for each in by_plan)
    return exact / len(rows)


def _share_of_rate(step: int, steps: int) -> float:
    """It rises, holds, and falls to nothing over the second half."""
    return min(step / WARM_UP_STEPS, 1, 2 * (steps - step + 1) / steps)


if __name__ == "__main__":
    typer.run(train)
