"""Judge a condition by results. Code does what a small model gets wrong: "not", and comparing."""

import re

from english.dates.wording import say_clock
from english.words import vocabulary, with_digits, words_of
from graph.llm import first_json_object
from graph.reasoners.planner.general.evidence import evidence_of
from graph.reasoners.planner.general.job import Job, object_with
from prompts.messages import dialogue

_VERDICTS = {"yes": True, "no": False, "not said": None}
_SCHEMA = object_with("answer", {"enum": list(_VERDICTS)})
_VERDICT_TOKENS = 16
_NEGATION = re.compile(r"(?i)\b(is|are|was|were|has|have|will|does|did)(?: not|n['’]t)\b")
_AMOUNT = r"(?P<sign>[$€£])?(?P<number>-?\d[\d,]*(?:\.\d+)?) ?(?P<unit>[a-z]+|[%°])?"
_BOUND = re.compile(
    r"(?i)\b(?:(?P<below>under|below|(?:less|fewer|lower|cheaper|colder) than)"
    rf"|over|above|(?:more|higher|warmer|hotter) than) {_AMOUNT}"
)
_UNITS = {"$": "dollars", "€": "euros", "£": "pounds", "%": "percent", "°": "degrees"}
_MEASURES = vocabulary(" ".join(_UNITS.values()))


def holds(job: Job, statement: str) -> bool | None:
    results = [each for each in job.reads if each["status"] == "done"]
    if not results:
        return None
    statement, negations = _NEGATION.subn(r"\1", statement, count=1)
    evidence = str(evidence_of(job, results, statement))
    verdict = _compared(statement, evidence)
    if verdict is None:
        verdict = _judged(job, statement, evidence)
    return None if verdict is None else verdict != bool(negations)


def _judged(job: Job, statement: str, evidence: str) -> bool | None:
    messages = dialogue(
        "planner/holds.yaml",
        today=job.today,
        time=say_clock(job.context.now),
        records=evidence,
        statement=statement,
    )
    purpose = f"check if {statement}"
    text = job.ask(purpose, messages, _VERDICT_TOKENS, _SCHEMA, fixed=messages[:-1]).text
    written = (first_json_object(text) or {}).get("answer", text)
    if isinstance(written, bool):
        return written
    return _VERDICTS.get(next(iter(words_of(str(written))), ""))


def _compared(statement: str, evidence: str) -> bool | None:
    """Settle "it is under 20 dollars" by arithmetic, if every such amount agrees."""
    if not (bound := _BOUND.search(with_digits(statement))):
        return None
    units = {_unit_of(bound)} if _unit_of(bound) else _MEASURES
    amounts = (each for each in re.finditer(_AMOUNT, with_digits(evidence)))
    limit = _number_of(bound)
    verdicts = {
        _number_of(each) < limit if bound["below"] else _number_of(each) > limit
        for each in amounts
        if _unit_of(each) in units
    }
    return verdicts.pop() if len(verdicts) == 1 else None


def _number_of(amount: re.Match[str]) -> float:
    return float(amount["number"].replace(",", ""))


def _unit_of(amount: re.Match[str]) -> str:
    unit = (amount["sign"] or amount["unit"] or "").lower()
    return _UNITS.get(unit, unit)
