"""`aura bench`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ui.cli.evaluating import JsonLines, collect
from ui.cli.output import show, show_json

if TYPE_CHECKING:
    from aura.evaluation.results import Record

_COLUMNS = {
    "first_audio": "AURA",
    "baseline": "Baseline",
    "ratio": "Ratio",
    "limit": "Engine time",
    "floor": "Floor",
}


def bench(
    rounds: Annotated[int, typer.Option(min=1, help="How often to play the conversation.")] = 3,
    as_json: JsonLines = False,
) -> None:
    """Time the wait from the end of speech to the answer's first audio.

    The paper's pipeline and the bare engines are timed too. Run it on an idle machine.
    """
    from aura import Assistant
    from aura.evaluation.bench.rounds import STAGES, SYSTEMS, Bench

    with Assistant(plugins=False) as assistant:
        run = Bench(assistant)
        summary = run.summarise(collect(run.records(rounds), as_json))
    if as_json:
        show_json(summary)
        return
    show(f"{'Seconds':<22}" + "".join(f"{heading:>12}" for heading in _COLUMNS.values()))
    medians = {name: summary[f"{name}_s"] for name in (*SYSTEMS, "floor")}
    _show_row("Median", medians | {"ratio": summary["ratio"]})
    _show_row("Median of commands", summary["commands"])
    _show_row("95th percentile", {system: summary[f"{system}_p95_s"] for system in SYSTEMS})
    show("Median by turn")
    for turn, medians in summary["turns"].items():
        _show_row(f"  {turn}", medians)
    show("Median by stage")
    for stage in STAGES:
        _show_row(f"  {stage}", {system: summary["stages"][system][stage] for system in SYSTEMS})
    rates = {name: rate / 1e9 for name, rate in summary["rates"].items()}
    show(
        f"The floor is for {rates['bytes_per_second']:.0f} GB and "
        f"{rates['multiply_adds_per_second']:.0f} G multiply-adds a second."
    )
    show(f"Turns for each: {summary['n']}. Peak memory: {summary['peak_memory_gb']:.1f} GB.")


def _show_row(name: str, figures: "Record") -> None:
    cells = (f"{figures[key]:>12.2f}" if key in figures else " " * 12 for key in _COLUMNS)
    show(f"{name:<22}{''.join(cells)}".rstrip())
