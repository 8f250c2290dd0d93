"""Question answering, as in the paper's Table I."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path

from aura.assistant import Assistant
from aura.errors import AuraError
from aura.evaluation.answering import answer
from aura.evaluation.bootstrap import ratio_interval
from aura.evaluation.judge import Judge
from aura.evaluation.questions import Question, load_questions, locate
from aura.evaluation.quiz import quiz_in
from aura.evaluation.results import Record, Run, wilson_interval
from aura.evaluation.scenarios import World
from aura.evaluation.tasks import user_voice
from aura.evaluation.world import staged
from aura.settings.schema import Role
from backends.errors import ToolError
from backends.search.documents import Documents
from english.words import words_of
from speech.audio import join
from speech.engines import Synthesiser
from speech.speakable import speakable_sentences

ANSWERS_FILE = "answers.jsonl"
_LETTER = re.compile(r"(?:\b[Aa]nswer(?: is|:) \(?|^\(?)([A-J])(?:[.:)]|$)")


class QaEvaluation:
    def __init__(self, assistant: Assistant, source: str, spoken: bool, facts: Path | None) -> None:
        """Of the assistant, only the engines and the search services are used, never the data."""
        self._assistant, self._spoken, self._facts = assistant, spoken, facts
        settings = assistant.settings
        files = locate(source, settings.model_cache)
        self._folder, self._questions = files[0].parent, load_questions(files)
        if facts:
            _check_readable(facts)
        sources = str(facts.absolute()) if facts else _names_of_sources(assistant)
        judge = [settings.judge_url, settings.judge_model]
        self.run = Run(settings, "qa", files[0], spoken=spoken, sources=sources, judge=judge)

    def records(self, limit: int | None) -> Iterator[Record]:
        questions = dict(list(self._questions.items())[:limit])
        settings = self._assistant.settings
        world = World(now=settings.clock().replace(tzinfo=None), timezone=settings.timezone)
        # Without search there are no documents either, or `find` would still read them.
        documents = None if settings.search == "off" else self._facts or settings.documents
        web = {"wikipedia": False} if self._facts else settings.values_for(Role.WEB_SEARCH)
        searching = web | {"documents": documents}
        answers = []
        with ExitStack() as stack:
            judge = None
            if settings.judge_url and not all(each.answer for each in questions.values()):
                judge = stack.enter_context(closing(Judge(settings, settings.judge_url)))
            stage = stack.enter_context(
                staged(world, settings, self._assistant.engines, searching=searching)
            )
            for record in self.run.records(
                questions, lambda question: self._answer(question, stage.assistant, judge)
            ):
                answers.append({key: record[key] for key in ("prompt", "reference", "response")})
                yield record
        (self.run.folder / ANSWERS_FILE).write_text("".join(f"{json.dumps(a)}\n" for a in answers))

    def _answer(self, question: Question, assistant: Assistant, judge: Judge | None) -> Record:
        audio = self._recording(question)
        began = time.perf_counter()
        given = answer(question, audio, assistant)
        reply = given.reply
        record: Record = {
            "prediction": letter_in(reply, question.prompt) if question.answer else reply,
            "reference": question.answer,
            "prompt": question.prompt,
            "heard": given.heard if audio else None,
            "response": reply,
            "searches": given.searches,
            "failed_searches": given.failed_searches,
            "seconds": round(time.perf_counter() - began, 3),
        }
        if judge and not question.answer:
            record |= {"score": judge.score(question.prompt, reply), "judge": judge.name}
        return record

    def _recording(self, question: Question) -> bytes | Path | None:
        if question.file:
            return self._folder / question.file
        if question.recording or not self._spoken:
            return question.recording
        # Line by line, so that there is a pause between options.
        lines = [line for line in question.prompt.splitlines() if line.strip()]
        sentences = [sentence for line in lines for sentence in speakable_sentences(line)]
        return (
            join([self._voice.synthesise(each) for each in sentences]).to_wav()
            if sentences
            else None
        )

    @cached_property
    def _voice(self) -> Synthesiser:
        return user_voice(self._assistant)


def letter_in(reply: str, prompt: str) -> str | None:
    """The letter that the reply names, or else that of the only option that it quotes."""
    if named := _LETTER.search(reply):
        return named[1]
    quiz, said = quiz_in(prompt), f" {' '.join(words_of(reply))} "
    quoted = [
        chr(ord("A") + position)
        for position, option in enumerate(quiz.options if quiz else [])
        if f" {' '.join(words_of(option))} " in said
    ]
    return quoted[0] if len(quoted) == 1 else None


def summarise(records: Sequence[Record]) -> Record:
    """A reply that names no option is wrong. Open questions have a score only from a judge."""
    closed = [record for record in records if record["reference"]]
    scores = [record["score"] for record in records if "score" in record]
    right = sum(record["prediction"] == record["reference"] for record in closed)
    summary: Record = {"n": len(records)}
    if closed:
        summary |= {
            "accuracy": right / len(closed),
            "ci95": wilson_interval(right, len(closed)),
            "right": right,
            "multiple_choice": len(closed),
            "unanswered": sum(record["prediction"] is None for record in closed),
        }
    if scores:
        summary |= {
            "score": sum(scores) / len(scores),
            "score_ci95": ratio_interval(scores, [1] * len(scores)),
            "judged": len(scores),
        }
    totals = ("searches", "failed_searches", "seconds")
    return summary | {key: round(sum(record[key] for record in records), 1) for key in totals}


def _check_readable(facts: Path) -> None:
    try:
        Documents(facts).search("anything")
    except ToolError as error:
        raise AuraError(f"Cannot search {facts}. Give --facts a UTF-8 text file.") from error


def _names_of_sources(assistant: Assistant) -> str:
    return ", ".join(source.name for source in assistant.accounts.search_sources)
