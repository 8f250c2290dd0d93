"""Results as a few plain lines, with room for what bears on the question.

The default model reads some 30 tokens a second, so every character here makes the user wait.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import compress
from typing import Any

from backends.search.sources import Page
from english.words import content_words, occurs, shortened, words_of
from graph.reasoners.planner.general.checks import sentences_in
from graph.reasoners.planner.general.fields import Fields, fields_of, is_moment
from graph.reasoners.planner.general.job import Job
from graph.reasoners.planner.general.sparing import fields_asked_for, spared, with_weekdays_once
from graph.state import Observation
from graph.tools.excerpts import MAX_SENTENCE_LENGTH, best_excerpts
from graph.tools.generic import in_words

# A whole mail, or a list with nothing left out, is worth a longer wait.
STRETCH = 1.8
# So few records are given with all their details.
FEW = 3
MAX_RECORDS = 60
_LONG_TEXT = 100
_LEAST_EXCERPT = 60
# What tells a record from the others, and what code has worked out about it.
_ALWAYS_SHOWN = ("title", "name", "subject", "when", "folder", "clashes with")
_UNLABELLED = ("title", "name", "when", "text", "what", "day", "all day")
_NOT_FOR_THE_MODEL = (
    "searched",
    "warnings",
    "cut_short",
    "already_told_the_user",
    "text_is_cut_short",
)


@dataclass
class Evidence:
    lines: list[str] = field(default_factory=list)
    count: int = 0
    """Of the records shown."""
    cuts: list[str] = field(default_factory=list)
    """Such as "8 of the 23 mails"."""
    best: str = ""
    """The record that shares the most words with the question."""

    def __str__(self) -> str:
        return "\n".join(self.lines)


@dataclass
class _Record:
    kind: str
    fields: Fields
    shown: Fields
    relevance: int

    @property
    def texts(self) -> Fields:
        """Those that are too long to be shown whatever the question."""
        return {key: text for key, text in self.fields.items() if _is_text(key, text)}

    def __str__(self) -> str:
        parts = (_say(key, self.shown[key]) for key in self.fields if key in self.shown)
        return "; ".join(parts)


def evidence_of(
    job: Job, results: Sequence[Observation], question: str, *, is_sparing: bool = False
) -> Evidence:
    """If it `is_sparing`, it leaves out what the question does not need, though there is room."""
    evidence, wanted = Evidence(), content_words(question)
    for result in results:
        asked = [str(value) for value in result["arguments"].values() if isinstance(value, str)]
        if len(results) > 1:
            evidence.lines.append(f"{' '.join([in_words(result['tool']), *asked])}:")
        words = list(dict.fromkeys([*wanted, *content_words(" ".join(asked))]))
        share = max(1 / len(results), 0.4)
        # Nothing is known of what a plug-in's fields mean.
        spares = is_sparing and result["tool"] not in job.context.plug_ins
        _add(evidence, job, result, words, share, question if spares else "")
    if is_sparing:
        evidence.lines = with_weekdays_once(evidence.lines)
    return evidence


def is_blank(result: Observation) -> bool:
    return result["status"] != "done" or result.get("is_empty", False)


def _add(
    evidence: Evidence,
    job: Job,
    result: Observation,
    wanted: list[str],
    share: float,
    question: str,
) -> None:
    """With a `question`, it is sparing."""
    now, tool = job.context.now, job.context.tools.get(result["tool"])
    room = int(job.budget.result_characters * share)
    data = {} if is_blank(result) else _data_of(result)
    if not data:
        evidence.lines.append(_excerpt(result["text"], wanted, room))
        return
    summary, records = _sorted_out(data, now, wanted)
    has_outside_text = not tool or tool.carries_outside_text or tool.name in job.context.plug_ins
    if tool and tool.is_public and any(each.texts for each in records):
        if question and _has_telling_sentence(records, wanted):
            share /= 2
        records = _best_pages(records, wanted, int(job.budget.evidence_characters * share))
    else:
        if question and tool and tool.query:
            records = _without_weak(records, str(result["arguments"].get(tool.query)), wanted)
        most = int(room * STRETCH)
        fitting = _that_fit(records, most)
        is_whole = len(fitting) == len(records)
        if not has_outside_text and (not is_whole or _length_in_full(records) > most):
            # The tool's own sentence sums up what there is no room for, such as a day's hours.
            summary = _excerpt(result["text"], wanted, room)
            unsaid = [word for word in wanted if not _hits([word], summary)]
            fitting = [each for each in records if _hits(unsaid, str(each.fields))][:FEW]
        elif (total := max(len(records), _total_of(data))) > len(fitting) > 0:
            kinds = {each.kind for each in records}
            cut = f"{len(fitting)} of the {total} {kinds.pop() if len(kinds) == 1 else 'results'}"
            evidence.cuts.append(cut)
            summary += f" (only {cut} are shown)"
        records = fitting
        _fill(records, [*wanted, *fields_asked_for(question)], most - len(summary))
    if question:
        _spare(records, question)
    evidence.lines += filter(None, [summary.strip(), *_listing(records)])
    evidence.count += len(records)
    if records and not evidence.best:
        evidence.best = str(max(records, key=lambda each: each.relevance))


def _data_of(result: Observation) -> dict[str, Any]:
    """A plug-in's data comes as JSON in its text."""
    data: Any = {k: v for k, v in result.get("records", {}).items() if k not in _NOT_FOR_THE_MODEL}
    if not data:
        with suppress(ValueError, RecursionError):
            data = json.loads(result["text"])
    if isinstance(data, list):
        return {"results": data}
    return data if isinstance(data, dict) else {}


def _total_of(data: dict[str, Any]) -> int:
    total = data.get("total")
    return total if isinstance(total, int) else 0


def _sorted_out(
    data: dict[str, Any], now: datetime, wanted: list[str]
) -> tuple[str, list[_Record]]:
    """The lists of records, and a line for all else, such as totals."""
    lists = {
        kind: value
        for kind, value in data.items()
        if isinstance(value, list) and value and all(isinstance(each, dict) for each in value)
    }
    # The prompt already says what time it is.
    rest = {k: v for k, v in data.items() if k not in lists and not (k == "now" and is_moment(v))}
    if not lists:
        return "", [_record("", rest, now, wanted, in_full=True)]
    found = [(kind, each) for kind, value in lists.items() for each in value]
    records = [
        _record(in_words(kind), each, now, wanted, in_full=len(found) <= FEW)
        for kind, each in found[:MAX_RECORDS]
    ]
    if len(found) == 1 == _total_of(rest):
        del rest["total"]
        rest.pop("busy_hours", None)  # One event gives its own length.
    parts = fields_of(rest, now, in_full=False).items()
    return "; ".join(_say(key, shortened(words, 2 * _LONG_TEXT)) for key, words in parts), records


def _record(
    kind: str, data: dict[str, Any], now: datetime, wanted: list[str], in_full: bool
) -> _Record:
    data = {key: value for key, value in data.items() if key not in ("id", *_NOT_FOR_THE_MODEL)}
    fields = fields_of(data, now, in_full)
    dated = [in_words(key) for key, value in data.items() if is_moment(value) and in_full]
    always = {*_ALWAYS_SHOWN, *list(fields)[:1], *dated}
    shown = {k: words for k, words in fields.items() if k in always and not _is_text(k, words)}
    return _Record(kind, fields, shown, _hits(wanted, " ".join(fields.values())))


def _that_fit(records: list[_Record], room: int) -> list[_Record]:
    """The most relevant, in their own order."""
    kept = set()
    for record in sorted(records, key=lambda each: -each.relevance):
        room -= len(str(record)) + _LEAST_EXCERPT * bool(record.texts)
        if room < 0:
            break
        kept.add(id(record))
    return [each for each in records if id(each) in kept]


def _fill(records: list[_Record], wanted: list[str], room: int) -> None:
    """Give what room is left to their details, and then to their texts."""
    texts = [(each, key, text) for each in records for key, text in each.texts.items()]
    room -= sum(len(str(each)) for each in records)
    # A detail is shown for every record or for none, so that its absence means something.
    details: dict[str, list[_Record]] = {}
    for record in records:
        for key in record.fields:
            if key not in record.shown and key not in record.texts:
                details.setdefault(key, []).append(record)
    lines = {key: "; ".join(_say(key, r.fields[key]) for r in details[key]) for key in details}
    kept_for_texts = sum(min(len(text), 2 * _LEAST_EXCERPT) for _, _, text in texts)
    for key in sorted(lines, key=lambda key: -_hits(wanted, lines[key])):
        if len(lines[key]) <= room - (0 if _hits(wanted, key) else kept_for_texts):
            room -= len(lines[key])
            for record in details[key]:
                record.shown[key] = record.fields[key]

    # The shortest come first, and leave to the others what they don't need.
    weights = sum(1 + record.relevance for record, _, _ in texts)
    for record, key, text in sorted(texts, key=lambda each: len(each[2])):
        share = room * (1 + record.relevance) // weights
        record.shown[key] = _excerpt(text, wanted, max(share, _LEAST_EXCERPT))
        room, weights = room - len(record.shown[key]), weights - 1 - record.relevance


def _spare(records: list[_Record], question: str) -> None:
    words, wanted = content_words(question), set(fields_asked_for(question))
    wanted |= {k for each in records for k, v in each.shown.items() if _hits(words, f"{k} {v}")}
    is_alone, in_list = len(records) == 1, len(records) > FEW
    for each in records:
        each.shown = spared(each.shown, question, wanted, is_alone=is_alone, in_list=in_list)


def _without_weak(records: list[_Record], query: str, wanted: list[str]) -> list[_Record]:
    """Once a record has every word of a search, one with less of the question is in the way."""
    sought = content_words(query)
    texts = [str(each.fields) for each in records]
    has_all = [_hits(sought, text) == len(sought) for text in texts]
    if not any(has_all):
        return records
    hits = [_hits(wanted, text) for text in texts]
    best = max(compress(hits, has_all))
    return [each for at, each in enumerate(records) if has_all[at] or hits[at] >= best]


def _has_telling_sentence(pages: list[_Record], wanted: list[str]) -> bool:
    """Whether one sentence has every word of the question that its page's title lacks."""
    for page in pages:
        sought = [word for word in wanted if not _hits([word], str(page))]
        sentences = sentences_in(" ".join(page.texts.values()))
        if sought and any(_hits(sought, each) == len(sought) for each in sentences):
            return True
    return False


def _best_pages(records: list[_Record], wanted: list[str], room: int) -> list[_Record]:
    """Of a search's pages only the best sentences matter, and not how many pages there were."""
    pages = {
        Page(title=str(each), url=str(rank), text=" ".join(each.texts.values())): each
        for rank, each in enumerate(records)
        if each.texts
    }
    excerpts = best_excerpts(list(pages), wanted, max(room, MAX_SENTENCE_LENGTH + 1))
    for page, excerpt in excerpts.items():
        pages[page].shown[next(iter(pages[page].texts))] = excerpt
    return [pages[page] for page in excerpts]


def _listing(records: list[_Record]) -> list[str]:
    lines, kind = [], ""
    for record in records:
        lines += [f"{record.kind.capitalize()}:"] if record.kind != kind else []
        lines.append(f"- {record}")
        kind = record.kind
    return lines


def excerpt(text: str, question: str, room: int) -> str:
    return _excerpt(" ".join(text.split()), content_words(question), room)


def _excerpt(text: str, wanted: list[str], room: int) -> str:
    if len(text) <= room:
        return text
    page = Page(title="", url="", text=text)
    chosen = best_excerpts([page], wanted, room).get(page, "")
    if 2 * len(chosen) < room:  # Its sentences are too long to be chosen whole.
        words = text.split()
        first = next((at for at, word in enumerate(words) if _hits(wanted, word)), 0)
        chosen = shortened(" ".join(words[max(first - 5, 0) :]), room)
    return chosen if chosen.endswith("…") else f"{chosen} …"


def _length_in_full(records: list[_Record]) -> int:
    return sum(len(key) + len(words) for each in records for key, words in each.fields.items())


def _is_text(key: str, words: str) -> bool:
    return key == "text" or len(words) > _LONG_TEXT


def _hits(wanted: list[str], text: str) -> int:
    words = set(words_of(text))
    return sum(occurs(word, words) for word in wanted)


def _say(key: str, words: str) -> str:
    if words == "yes":
        return key
    return words if key in _UNLABELLED else f"{key}: {words}"
