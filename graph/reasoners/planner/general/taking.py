"""Copy a value out of results. The model only finds it: code does any sum or shift of time."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from english.dates.parse import parse_when
from english.dates.values import length_in, period_in
from english.question import Question
from english.words import content_words, occurs, vocabulary, with_digits, words_of
from graph.llm import first_json_object
from graph.reasoners.planner.general.checks import numbers_in, sentences_in
from graph.reasoners.planner.general.evidence import evidence_of, is_blank
from graph.reasoners.planner.general.job import Job, object_with
from prompts.messages import dialogue

_SCHEMA = object_with("value", {"type": "string"})
_TIMES = ("when", "due", "on", "day", "start", "end")
_NOTHING = vocabulary("none null unknown n a not found said given there")
_SHIFT = re.compile(r"(?i)(?P<length>.+?) (?P<way>before|after) (?P<thing>.+)")
_BY_ITS_DAY = re.compile(
    r"(?i)(?:the )?(?:day|(?P<part>morning|afternoon|evening|night)) "
    r"(?P<way>of|before|after) (?P<thing>.+)"
)
_DAYS_LATER = {"before": -1, "of": 0, "after": 1}
_OPERATOR = r"plus|minus|times|less|over|(?:divided|multiplied|split) \w+|[-+*/x]"
_SUM = re.compile(
    rf"(?i)(?P<opening>(?:.*\b(?:percent|half|third|quarter|root)|.*%) of )?(?P<thing>.+?)"
    rf"(?P<rest> (?:{_OPERATOR}) .+)?"
)
_AMOUNT = re.compile(r"-?\d[\d,]*(?:\.\d+)?")
_HOUR = re.compile(r"(?i)\b\d\d?(?:[:.]\d\d)? ?[ap]m\b|\b\d\d?:\d\d\b")
_NOTE_ON_A_DAY = re.compile(r" \([^()]*\)")


def take(job: Job, instruction: str, argument: str) -> str | None:
    if argument in _TIMES:
        by_its_day = _BY_ITS_DAY.fullmatch(instruction)
        return _day(job, **by_its_day.groupdict()) if by_its_day else _time(job, instruction)
    parts = _SUM.fullmatch(instruction)
    if argument == "expression" and parts and (parts["opening"] or parts["rest"]):
        value, _ = _copied(job, parts["thing"])
        amounts = _AMOUNT.findall(with_digits(value))
        if not amounts:
            return None
        return f"{parts['opening'] or ''}{amounts[-1].replace(',', '')}{parts['rest'] or ''}"
    return _copied(job, instruction)[0] or None


def _day(job: Job, part: str | None, way: str, thing: str) -> str | None:
    """Without the thing's own hour, which "the day of the match" does not mean."""
    value, evidence = _copied(job, f"the day of {thing}", is_time=True)
    now = job.context.now
    days = parse_when(_made_whole(value, evidence, now, wants_hour=False), now).days
    if not days:
        return None
    later = _DAYS_LATER[way.lower()]
    if not later and not part and days.last != days.first:
        return f"{days.first} to {days.last}"
    day = (days.last if later > 0 else days.first) + timedelta(days=later)
    return f"{day} in the {part.lower().replace('night', 'evening')}" if part else str(day)


def _time(job: Job, instruction: str) -> str | None:
    now, length = job.context.now, None
    if shift := _SHIFT.fullmatch(instruction):
        with suppress(Question):
            length = length_in(shift["length"], now, "when")
    thing = f"the time of {shift['thing']}" if shift and length else instruction
    value, evidence = _copied(job, thing, is_time=True)
    value = _made_whole(value, evidence, now, "time" in words_of(thing))
    if not value:
        return None
    if not (shift and length):
        return value
    try:
        period = period_in(value, now)
    except Question:
        return None
    is_before = shift["way"].lower() == "before"
    if not period.all_day:
        return f"{period.start - length if is_before else period.end + length:%Y-%m-%dT%H:%M}"
    last_day = period.end - timedelta(days=1)
    day = period.start - length if is_before else last_day + length
    return None if length.seconds else f"{day:%Y-%m-%d}"


def _made_whole(value: str, evidence: str, now: datetime, wants_hour: bool) -> str:
    """A model may copy "7 pm" alone, which would mean today, or "Tuesday" without its hour."""
    value = _NOTE_ON_A_DAY.sub("", value)
    when = parse_when(value, now)
    if bool(when.days) == bool(when.start):
        return value if when.days else ""
    for part in (part for line in evidence.splitlines() for part in line.split("; ")):
        sentences = sentences_in(_NOTE_ON_A_DAY.sub("", part))
        stated = [parse_when(each, now) for each in sentences]
        for at, own in enumerate(stated):
            if when.start and numbers_in(value) <= numbers_in(sentences[at]):
                if days := next(filter(None, (e.days for e in reversed(stated[: at + 1]))), None):
                    return f"{days.first:%Y-%m-%d} {value}"
            elif when.days and own.days == when.days:
                hours = _HOUR.findall(" ".join(sentences[at : at + 2]))
                return f"{value} at {hours[0]}" if hours and wants_hour else value
    return value


def _copied(job: Job, instruction: str, is_time: bool = False) -> tuple[str, str]:
    """The value, which is empty unless it comes from the evidence, and that evidence."""
    results = [each for each in job.reads if not is_blank(each)]
    if not results:
        return "", ""
    evidence = str(evidence_of(job, results, instruction))
    messages = dialogue(
        "planner/take.yaml", records=evidence, instruction=instruction, is_time=is_time
    )
    completion = job.ask(
        f"take {instruction}", messages, job.budget.output_tokens, _SCHEMA, fixed=messages[:-1]
    )
    written = first_json_object(completion.text)
    found = completion.text if written is None else written.get("value") or ""
    value = ", ".join(map(str, found)) if isinstance(found, list) else str(found).strip()
    known = set(words_of(evidence))
    is_copied = numbers_in(value) <= numbers_in(evidence) and all(
        occurs(word, known) for word in content_words(value) if word.isalpha() and word != "pm"
    )
    is_usable = is_copied and not completion.truncated and not set(words_of(value)) <= _NOTHING
    return value if is_usable else "", evidence
