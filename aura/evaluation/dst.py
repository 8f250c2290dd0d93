"""Dialog state tracking: joint goal accuracy and slot F1, as in the paper's Table III."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from aura.assistant import Assistant
from aura.errors import AuraError
from aura.evaluation.bootstrap import ratio_interval
from aura.evaluation.dialogues import LabelledTurn, load_dialogues
from aura.evaluation.files import read_text
from aura.evaluation.results import Record, Run, interruption
from graph.llm import LanguageModelError
from graph.tracking.exchange import Exchange, tokens
from graph.tracking.tracker import Tracker
from prompts.tracking import DONT_CARE

Matcher = Callable[[str, str], bool]
_SPELLINGS = {"center": "centre", "theater": "theatre", "donotcare": DONT_CARE}


class DstEvaluation:
    def __init__(self, assistant: Assistant, file: Path, only: Path | None = None) -> None:
        """`only` lists the dialogues to use, one a line, as SpokenWOZ's valListFile.json does."""
        self._engines = assistant.engines
        self._dialogues = load_dialogues(file)
        listed = sorted(read_text(only).split()) if only else None
        if listed is not None:
            self._dialogues = {n: self._dialogues[n] for n in listed if n in self._dialogues}
            if not self._dialogues:
                raise AuraError(f"{only} names no dialogue of {file}. Give one id a line.")
        self.run = Run(assistant.settings, "dst", file, only=listed)

    def records(self, limit: int | None) -> Iterator[Record]:
        """A record for each turn of the first `limit` dialogues."""
        dialogues = dict(list(self._dialogues.items())[:limit])
        for dialogue in self.run.records(dialogues, self._track):
            for number, turn in enumerate(dialogue["turns"]):
                yield {"id": f"{dialogue['id']}:{number}", "dialogue": dialogue["id"], **turn}

    def _track(self, turns: list[LabelledTurn]) -> Record:
        """The tracker builds on its own earlier states, and never sees a label."""
        tracker, exchange = Tracker(self._engines.llm, "spokenwoz"), Exchange("", "")
        records = []
        for turn in turns:
            exchange = exchange.followed_by(turn.system, turn.user)
            began = time.perf_counter()
            try:
                tracker.take(exchange)
            except LanguageModelError as error:
                raise interruption(error) from error
            prediction = {
                f"{domain}-{slot}": value
                for domain, slots in tracker.state.items()
                for slot, value in slots.items()
            }
            seconds = round(time.perf_counter() - began, 3)
            records.append({"prediction": prediction, "gold": turn.labels, "seconds": seconds})
        return {"turns": records}


def summarise(records: Sequence[Record]) -> Record:
    normalised, exact = _scores(records, is_equivalent), _scores(records, _is_identical)
    return {
        **normalised,
        **{f"{name}_exact": value for name, value in exact.items()},
        "n": len(records),
        "dialogues": len({record["dialogue"] for record in records}),
        "seconds": round(sum(record["seconds"] for record in records), 1),
    }


def is_equivalent(predicted: str, gold: str) -> bool:
    """A label such as "east|south" accepts either value."""
    return _normalised(predicted) in map(_normalised, [gold, *gold.split("|")])


def _is_identical(predicted: str, gold: str) -> bool:
    return predicted.lower() == gold.lower()


def _normalised(value: str) -> str:
    words = tokens(re.sub(r"(?i)^\s*the\s+", "", value).replace("&", " and "))
    joined = "".join(_SPELLINGS.get(word, word) for word in words)
    return _SPELLINGS.get(joined, joined)


def _scores(records: Sequence[Record], matches: Matcher) -> Record:
    by_dialogue: dict[str, list[bool]] = {}
    right_slots = all_slots = 0
    for record in records:
        predicted, gold = record["prediction"], record["gold"]
        right = sum(matches(predicted[name], gold[name]) for name in predicted.keys() & gold.keys())
        by_dialogue.setdefault(record["dialogue"], []).append(right == len(predicted) == len(gold))
        right_slots += 2 * right
        all_slots += len(predicted) + len(gold)
    joint, turns = (list(map(count, by_dialogue.values())) for count in (sum, len))
    return {
        "jga": sum(joint) / len(records),
        "ci95": ratio_interval(joint, turns),
        "slot_f1": right_slots / all_slots if all_slots else None,
    }
