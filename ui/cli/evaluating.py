"""`aura eval`."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import aura
from aura.settings.choices import SearchPolicy
from ui.cli.output import show, show_json

if TYPE_CHECKING:
    from aura.evaluation.results import Record

Limit = Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop after N items.")]
JsonLines = Annotated[
    bool, typer.Option("--json", help="Print a JSON line for each item, then a summary line.")
]

app = typer.Typer(
    help="Measure AURA in throwaway worlds. An interrupted run resumes when repeated.",
    no_args_is_help=True,
)


@app.command("asr")
def evaluate_asr(
    file: Annotated[
        Path, typer.Argument(help="JSON lines with a clip's file and, for speech, text and accent.")
    ],
    limit: Limit = None,
    as_json: JsonLines = False,
) -> None:
    """Measure word error rate by accent, and count the words heard in clips with no speech."""
    from aura.evaluation import asr

    with aura.Assistant(plugins=False) as assistant:
        evaluation = asr.AsrEvaluation(assistant, file)
        summary = asr.summarise(collect(evaluation.records(limit), as_json))
    if as_json:
        show_json(summary | {"results": evaluation.run.folder})
        return
    if summary["words"]:
        show(f"{'Accent':<16}{'Clips':>6}{'Words':>7}{'WER':>8}   95% interval")
        overall = summary | {"n": summary["n"] - summary["noise_clips"]}
        for name, row in [*summary["accents"].items(), ("All", overall)]:
            interval = _interval(row) if row["ci95"] else "-"
            show(f"{name:<16}{row['n']:>6}{row['words']:>7}{row['wer']:>8.1%}   {interval}")
    if summary["noise_clips"]:
        show(f"Clips with no speech: {summary['noise_clips']}")
        show(f"Words heard in them: {summary['noise_words']}")
    show(f"{summary['audio_seconds']} s of audio took {summary['seconds']} s.")
    show(f"Each transcript is in {evaluation.run.folder}")


@app.command("qa")
def evaluate_qa(
    file: Annotated[
        str,
        typer.Argument(
            help="JSON lines, a Parquet file of VoiceBench's, voicebench:openbookqa or "
            "voicebench:alpacaeval."
        ),
    ],
    voice: Annotated[
        bool, typer.Option("--voice", help="Synthesise the questions that have no audio.")
    ] = False,
    search: Annotated[
        SearchPolicy, typer.Option(help="Whether AURA may search, or must before it answers.")
    ] = "auto",
    facts: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Search this text, and nothing else.")
    ] = None,
    limit: Limit = None,
    as_json: JsonLines = False,
) -> None:
    """Answer questions, as in the paper's Table I.

    Open questions are scored only if AURA_JUDGE_URL names an OpenAI-compatible server.
    """
    from aura.evaluation import qa

    settings = aura.Settings.load().model_copy(update={"search": search, "dst": False})
    with aura.Assistant(settings, plugins=False) as assistant:
        evaluation = qa.QaEvaluation(assistant, file, voice, facts)
        summary = qa.summarise(collect(evaluation.records(limit), as_json))
    answers = evaluation.run.folder / qa.ANSWERS_FILE
    if as_json:
        show_json(summary | {"results": evaluation.run.folder, "answers": answers})
        return
    if "accuracy" in summary:
        right = f"{summary['right']} of {summary['multiple_choice']}"
        show(f"Accuracy: {summary['accuracy']:.1%}, {right} (95% interval {_interval(summary)})")
    if "score" in summary:
        ends = summary["score_ci95"]
        interval = f" (95% interval {ends[0]:.2f} to {ends[1]:.2f})" if ends else ""
        show(f"Score: {summary['score']:.2f} of 5 on {summary['judged']} answers{interval}")
    elif summary.get("multiple_choice") != summary["n"]:
        show("Open questions are not scored without a judge. Set AURA_JUDGE_URL to use one.")
    show(f"Searches: {summary['searches']}, of which {summary['failed_searches']} failed")
    show(f"The answers, in the form that VoiceBench scores, are in {answers}")


@app.command("dst")
def evaluate_dst(
    file: Annotated[
        Path, typer.Argument(help="SpokenWOZ's or MultiWOZ's data.json, or JSON lines.")
    ],
    only: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The dialogues to use, one id a line.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after N dialogues.")
    ] = None,
    as_json: JsonLines = False,
) -> None:
    """Track the state of recorded dialogues, as in the paper's Table III."""
    from aura.evaluation import dst

    settings = aura.Settings.load().model_copy(update={"dst": True, "dst_domains": "spokenwoz"})
    with aura.Assistant(settings, plugins=False) as assistant:
        evaluation = dst.DstEvaluation(assistant, file, only)
        summary = dst.summarise(collect(evaluation.records(limit), as_json))
    if as_json:
        show_json(summary | {"results": evaluation.run.folder})
        return
    show(f"{'Values':<12}{'JGA':>7}{'Slot F1':>9}   95% interval of JGA")
    for name, suffix in (("Normalised", ""), ("Exact", "_exact")):
        row = {key: summary[key + suffix] for key in ("jga", "slot_f1", "ci95")}
        f1 = "-" if row["slot_f1"] is None else f"{row['slot_f1']:.1%}"
        show(f"{name:<12}{row['jga']:>7.1%}{f1:>9}   {_interval(row) if row['ci95'] else '-'}")
    show(f"Turns: {summary['n']}. Dialogues: {summary['dialogues']}.")
    show(f"Each state is in {evaluation.run.folder}")


@app.command("tasks")
def evaluate_tasks(
    file: Annotated[
        Path, typer.Argument(help="A scenario file, such as evaluations/tasks/core.yaml.")
    ],
    voice: Annotated[
        bool, typer.Option("--voice", help="Speak the user's turns, through ASR.")
    ] = False,
    only: Annotated[
        str,
        typer.Option(
            metavar="PATTERN", help="Play the tasks whose id matches this regular expression."
        ),
    ] = "",
    limit: Limit = None,
    as_json: JsonLines = False,
) -> None:
    """Play multi-turn scenarios and grade their end state, as in the paper's Table II."""
    from aura.evaluation import tasks

    with aura.Assistant(plugins=False) as assistant:
        evaluation = tasks.TaskEvaluation(assistant, file, spoken=voice, only=only)
        records = collect(evaluation.records(limit), as_json)
    summary = tasks.summarise(records)
    if as_json:
        show_json(summary | {"results": evaluation.run.folder})
        return
    for record in records:
        if record["faults"]:
            show(f"{record['id']}: {'; '.join(record['faults'])}")
    show(f"\n{'Difficulty':<12}{'Tasks':>6}{'Success':>9}   95% interval")
    levels = summary["levels"]
    rows = {level.title(): levels[level] for level in tasks.LEVELS}
    for name, row in (rows | {"All": summary, "Guards": levels["guard"]}).items():
        if row["n"]:
            show(f"{name:<12}{row['n']:>6}{row['success']:>9.1%}   {_interval(row)}")
    show(f"Unapproved writes: {summary['unapproved_writes']}")
    show(f"Transcripts, and the traces of failures, are in {evaluation.run.folder}")


@app.command("routing")
def evaluate_routing(
    file: Annotated[Path, typer.Argument(help="JSON lines with a text and a SLURP intent.")],
    limit: Limit = None,
    as_json: JsonLines = False,
) -> None:
    """Check the first tool chosen for a random sample of single requests."""
    from aura.evaluation import routing

    with aura.Assistant(plugins=False) as assistant:
        evaluation = routing.RoutingEvaluation(assistant, file)
        summary = routing.summarise(collect(evaluation.records(limit), as_json))
    if as_json:
        show_json(summary | {"results": evaluation.run.folder})
    else:
        show(f"Right tool: {summary['passed']} of {summary['n']}, {summary['accuracy']:.1%}")
        show(f"95% interval: {_interval(summary)}\nEach choice is in {evaluation.run.folder}")


def collect(records: Iterable[Record], as_json: bool) -> list[Record]:
    collected = []
    for record in records:
        collected.append(record)
        if as_json:
            show_json(
                {key: value for key, value in record.items() if key not in ("turns", "trace")}
            )
    return collected


def _interval(row: Record) -> str:
    low, high = row["ci95"]
    return f"{low:.0%} to {high:.0%}"
