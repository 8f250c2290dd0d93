"""Write or reword a mail. The model's text is used whole or refused whole."""

import re
from calendar import day_name
from typing import Any

from english.question import Question
from english.words import content_words, listed, occurs, shortened, vocabulary, words_of
from graph.llm import Completion, Grammar
from graph.memory import tool_context
from graph.reasoners.planner.general.checks import QUOTED, unsupported
from graph.reasoners.planner.general.evidence import evidence_of, excerpt
from graph.reasoners.planner.general.job import Job, correction, of_last_turn
from graph.reasoners.planner.plan import IF
from graph.state import Entry, Observation
from graph.tools.handles import Kind
from graph.tools.protocol import Occasion, Tool
from prompts.messages import Message, compact_json, dialogue

_CHARACTERS_PER_TOKEN = 3
# One paragraph with no brackets leaves a small model no place for a subject or for "[Your Name]".
_ONE_PARAGRAPH = Grammar(r'root ::= [^\x00-\x20\[\]{}<>"] [^\r\n\[\]{}<>]*')
_NOT_A_FINISHED_TEXT = re.compile(
    r"(?im)\[[^\]]*\]|\{.*\}|<[\w ]+>|```|\byour name\W*\Z|^\W*(?:subject|to|email|write|change):"
    r"|\A(?:sure\W+)?here(?:'s| is) (?:the|an?|your) [\w ]*(?:mail|reply|message|version)\b.*:"
    r"|\bas an AI\b"
)
_COURTESIES = "Dear Best Kind Warm Regards Sincerely Thanks Thank Cheers Happy Birthday"
_POINTS_BACK = re.compile(
    r"(?i)\b(?:about|of|on|regarding) (?:it|that|this|those|these|them|the same)\W*(?:$|and\b)"
)
_TELLING = vocabulary("tell let know inform update notify say explain why everyone")
# These are in most results, and so are no sign that one is meant.
_COMMON = _TELLING | vocabulary(f"ask today tomorrow {' '.join(day_name).lower()}")


def write(job: Job, instruction: str, tool: Tool, arguments: dict[str, Any], earlier: str) -> str:
    # An argument may be the answer to the open draft's question, such as "the first one".
    draft = job.state.get("draft")
    notes = draft["notes"] if draft and draft["proposals"][0]["tool"] == tool.name else {}
    occasion = tool.occasion(tool_context(job.state, job.context.now, notes=notes), arguments)
    # An address stands in for a name that is not known, and is no way to greet anyone.
    readers = listed([name.split()[0] for name in occasion.readers if name and "@" not in name])
    messages = dialogue(
        "planner/reword.yaml" if earlier else "planner/write.yaml",
        instruction=instruction,
        earlier=earlier,
        readers=readers,
        subject=arguments.get("subject", ""),
        answering=excerpt(occasion.answering, instruction, job.budget.evidence_characters),
        forwarding=occasion.forwarding,
        facts=_facts(job, instruction, occasion, is_rewording=bool(earlier)),
    )
    known = [messages[-1]["content"], job.request, job.user_name or "", *occasion.readers]
    max_tokens = job.budget.output_tokens + len(earlier + instruction) // _CHARACTERS_PER_TOKEN
    is_one_paragraph = job.context.engines.llm().is_aura_server and "\n" not in earlier
    grammar, fixed = _ONE_PARAGRAPH if is_one_paragraph else None, messages[:-1]
    for _ in range(2):
        completion = job.ask("write", messages, max_tokens, grammar, fixed=fixed)
        if not (objection := _objection(completion, "\n".join(known), earlier)):
            return _text_of(completion)
        messages = [*messages, *objection]
    to = f" to {listed(occasion.readers)}" if occasion.readers else ""
    raise Question(f"I couldn't word that well. What should I say{to}?", tool.prose or "text")


def usual_opening() -> list[Message]:
    """That of a new mail, with no results to draw on."""
    blanks = ("instruction", "readers", "subject", "answering", "forwarding", "facts")
    return dialogue("planner/write.yaml", **dict.fromkeys(blanks, ""))[:-1]


def _text_of(completion: Completion) -> str:
    text = completion.text.strip()
    return quoted[1] if (quoted := QUOTED.fullmatch(text)) else text


def _objection(completion: Completion, known: str, earlier: str) -> list[Message]:
    text = _text_of(completion)
    if completion.truncated:
        return correction(shortened(text, 200), "length")
    faults = (each[0] for each in _NOT_A_FINISHED_TEXT.finditer(text))
    if not words_of(text) or any(each not in earlier for each in faults):
        return correction(text, "form")
    if text == earlier:
        return correction(text, "unchanged")
    if invented := unsupported(text, f"{known} {_COURTESIES}"):
        return correction(text, "invention", words=listed(invented, "or"))
    return []


def _facts(job: Job, instruction: str, occasion: Occasion, is_rewording: bool) -> str:
    """What this request has found or done, or else earlier results that the instruction means."""
    # What was looked up only to settle a condition, such as why the user is busy, stays private.
    own = job.own_entries
    judged = max((at for at, each in enumerate(own) if _is_condition(each)), default=0)
    results = [
        *(
            each
            for each in _results_in(job, own[:judged])
            if _is_meant(each, instruction, occasion)
        ),
        *_results_in(job, own[judged:]),
    ]
    if occasion.answering or occasion.forwarding:
        # "It" is then that mail, and the result that listed it holds other people's mail too.
        results = [each for each in results if not _lists_mail(each)]
    elif not (results or judged or is_rewording):
        earlier = of_last_turn(_results_in(job, job.earlier_entries))
        results = [each for each in earlier if _is_meant(each, instruction, occasion)]
    return str(evidence_of(job, results, instruction))


def _results_in(job: Job, entries: list[Entry]) -> list[Observation]:
    receipts = [
        Observation({**each, "records": {}})
        for each in entries
        if each["kind"] == "observation" and "write_key" in each
    ]
    results = sorted([*job.reads_in(entries), *receipts], key=lambda each: each["turn"])
    return [each for each in results if each["status"] == "done"]


def _is_condition(entry: Entry) -> bool:
    return entry["kind"] == "step" and entry.get("planned", "").partition(" ")[0] == IF


def _lists_mail(result: Observation) -> bool:
    return any(handle.startswith(Kind.MAIL) for handle in result.get("handles", {}))


def _is_meant(result: Observation, instruction: str, occasion: Occasion) -> bool:
    names = frozenset(words_of(" ".join(occasion.readers)))
    if _POINTS_BACK.search(instruction) or not content_words(instruction, _TELLING | names):
        return True
    words = set(words_of(f"{result['text']} {compact_json(result.get('records', ''))}"))
    own = content_words(instruction, _COMMON | names)
    return 2 * sum(occurs(word, words) for word in own) >= max(len(own), 1)
