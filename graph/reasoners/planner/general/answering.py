"""Answer a question from results, or say the tools' own sentences."""

from contextlib import suppress

from english.words import as_sentence, content_words, listed, shortened, words_of
from graph.llm import LanguageModelError
from graph.reasoners.planner.general.checks import denies_a_clash, has_claim, speakable, unsupported
from graph.reasoners.planner.general.evidence import Evidence, evidence_of, is_blank
from graph.reasoners.planner.general.job import Job, correction
from graph.state import Observation, Reply, reply
from graph.tools.generic import MAX_SPOKEN_LENGTH
from graph.tools.protocol import Source
from prompts.messages import compact_json, dialogue

_EARLIER_QUESTION = 120


def answer(job: Job) -> Reply:
    turn, reads = job.state["turn"], job.reads
    if all(map(is_blank, reads)):
        return reply(turn, " ".join(dict.fromkeys(each["text"] for each in reads)))
    evidence = evidence_of(job, [each for each in reads if each["status"] == "done"], job.request)
    text = ""
    with suppress(LanguageModelError):  # The trace has the cause, and the tools can still speak.
        text = _worded(job, evidence)
    if text and evidence.cuts:
        text += f" I went through only {listed(evidence.cuts)}."
    text = text or " ".join(dict.fromkeys(own_sentence(job, each) for each in reads))
    cautions = [each for each in _cautions(job) if each not in text]
    return reply(turn, " ".join([text, *cautions]), _sources(reads, str(evidence)))


def _worded(job: Job, evidence: Evidence) -> str:
    """Nothing, if the model's answer does not rest on the evidence."""
    before = _question_before(job)
    messages = dialogue(
        "planner/answer.yaml",
        now=job.now_in_words,
        records=evidence,
        before=before,
        request=job.request,
    )
    text = speakable(job.ask("answer", messages, job.budget.output_tokens))
    if has_claim(text, str(evidence)):
        messages = [*messages, *correction(text, "claim")]
        text = speakable(job.ask("answer", messages, job.budget.output_tokens))
    known = f"{messages[1]['content']} {job.user_name or ''}"
    if has_claim(text, str(evidence)) or unsupported(text, known, max(evidence.count, 1)):
        return ""
    if denies_a_clash(text, str(evidence)):
        return ""
    return text and as_sentence(text)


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
