"""Answer a question from results, or say the tools' own sentences."""

from contextlib import suppress

from english.dates.wording import say_clock
from english.words import as_sentence, content_words, listed, shortened, words_of
from graph.llm import LanguageModelError
from graph.reasoners.claims import only_restates
from graph.reasoners.planner.general.checks import (
    denies_a_clash,
    has_claim,
    is_no_answer,
    misquotes,
    speakable,
    unsupported,
)
from graph.reasoners.planner.general.early_speech import EarlySpeech
from graph.reasoners.planner.general.evidence import Evidence, evidence_of, is_blank
from graph.reasoners.planner.general.job import Job, correction
from graph.reasoners.planner.general.sparing import depends_on_the_hour
from graph.state import Observation, Reply, reply
from graph.tools.generic import MAX_SPOKEN_LENGTH
from graph.tools.protocol import Source
from prompts.messages import Message, compact_json, dialogue

_EARLIER_QUESTION = 120


def answer(job: Job) -> Reply:
    turn, reads = job.state["turn"], job.reads
    if all(map(is_blank, reads)):
        return reply(turn, " ".join(dict.fromkeys(each["text"] for each in reads)))
    results = [each for each in reads if each["status"] == "done"]
    evidence = evidence_of(job, results, job.request, is_sparing=True)
    text, is_whole = _worded(job, evidence)
    if text and evidence.cuts:
        text += f" I went through only {listed(evidence.cuts)}."
    own = [] if is_whole else dict.fromkeys(own_sentence(job, each) for each in reads)
    text = " ".join([text, *(each for each in own if not only_restates(each, text))]).strip()
    cautions = [each for each in _cautions(job) if each not in text]
    return reply(turn, " ".join([text, *cautions]), _sources(reads, str(evidence)))


def opening(today: str) -> list[Message]:
    blanks = dict.fromkeys(("time", "records", "before", "request"), "")
    return dialogue("planner/answer.yaml", today=today, **blanks)[:-1]


def _worded(job: Job, evidence: Evidence) -> tuple[str, bool]:
    """The model's answer if all of it rests on the evidence, or else only what has been spoken."""
    records = str(evidence)
    messages = dialogue(
        "planner/answer.yaml",
        today=job.today,
        time=say_clock(job.context.now) if depends_on_the_hour(job.request) else "",
        records=records,
        before=_question_before(job),
        request=job.request,
    )
    known = f"{job.today} {messages[-1]['content']} {job.user_name or ''}"

    def is_sound(text: str) -> bool:
        return not (
            has_claim(text, records)
            or unsupported(text, known, max(evidence.count, 1))
            or misquotes(text, known)
            or denies_a_clash(text, records)
            or is_no_answer(text)
        )

    early = EarlySpeech(job.speak, is_sound)

    def ask(prompt: list[Message]) -> str:
        room, on_text = job.budget.output_tokens, early.listener()
        return speakable(job.ask("answer", prompt, room, fixed=messages[:-1], on_text=on_text))

    with suppress(LanguageModelError):  # The trace has the cause, and the tools can still speak.
        text = ask(messages)
        if has_claim(text, records) and not early.said:
            text = ask([*messages, *correction(text, "claim")])
        if text and is_sound(text) and text.startswith(early.said):
            return text if text == early.said else as_sentence(text), True
    return early.said, False


def _question_before(job: Job) -> str:
    """What led to the results, if this request only follows it up."""
    turn = job.reads[0]["turn"]
    asked = (e["text"] for e in job.earlier_entries if e["kind"] == "user" and e["turn"] == turn)
    return shortened(next(asked, ""), _EARLIER_QUESTION)


def own_sentence(job: Job, result: Observation) -> str:
    text, tool = result["text"], job.context.tools[result["tool"]]
    if is_blank(result):
        return text
    if tool.name in job.context.plug_ins:
        best = evidence_of(job, [result], job.request).best
        return as_sentence(shortened(best or result.get("fallback") or text, MAX_SPOKEN_LENGTH))
    if tool.is_public and tool.carries_outside_text:
        # A page's claims and orders must not sound like AURA's own.
        best = evidence_of(job, [result], job.request).best
        return f"One result says: “{shortened(best or text, MAX_SPOKEN_LENGTH)}”"
    records = result.get("records", {})
    for warning in records.get("warnings", []):
        text = text.replace(warning, "").strip()
    values = words_of(compact_json([v for key, v in records.items() if key != "warnings"]))
    told = content_words(text, ignoring=frozenset(records))
    if records and set(told).isdisjoint(values) and not any(map(str.isdigit, told)):
        # "I found it among your mails" tells the user nothing.
        best = evidence_of(job, [result], job.request).best
        return f"The closest I found is: “{shortened(best, MAX_SPOKEN_LENGTH)}”" if best else text
    return text


def _cautions(job: Job) -> list[str]:
    """What could not be searched, so that a gap is not taken for nothing being there."""
    reads = job.reads_in(job.own_entries)
    failures = [each["text"] for each in reads if each["status"] == "failed"]
    warnings = [
        warning
        for each in reads
        for warning in each.get("records", {}).get("warnings", [])
        if warning in each["text"]  # The others are for a model alone.
    ]
    return list(dict.fromkeys([*failures, *warnings]))


def _sources(reads: list[Observation], shown: str) -> list[Source]:
    """Of a search's pages, only those that the model saw."""
    sources: list[Source] = []
    for result in reads:
        own = result.get("sources", [])
        sources += [each for each in own if each["title"] in shown] or own
    return list({each["url"]: each for each in sources}.values())
