"""The two ways in which an evaluation's question is answered: by a turn, or by voting."""

from dataclasses import dataclass
from pathlib import Path

from aura.assistant import Assistant
from aura.errors import AuraError
from aura.evaluation.questions import Question
from aura.evaluation.quiz import Quiz, quiz_in
from aura.evaluation.results import interruption
from aura.evaluation.voting import elected_option, evidence_for
from graph.hearing import transcript_of
from graph.llm import LanguageModelError
from speech.audio import AudioError, decode, read_recording

SEARCH_TOOLS = ("web_search", "find")
NO_OPTION = "I couldn't choose an option."


@dataclass(frozen=True)
class Answer:
    heard: str
    reply: str
    searches: int
    failed_searches: int


def answer(question: Question, audio: bytes | Path | None, assistant: Assistant) -> Answer:
    """A capable model takes an ordinary turn, as in the paper. A small one votes on options."""
    if not (question.answer or question.choices) or assistant.reasoner_name() == "react":
        return _by_turn(audio or question.prompt, assistant)
    heard = _transcript(audio, assistant) if audio else question.prompt
    quiz = quiz_in(heard)
    return _by_voting(quiz, heard, assistant) if quiz else _by_turn(heard, assistant)


def _by_turn(said: str | bytes | Path, assistant: Assistant) -> Answer:
    running = assistant.stream(said) if isinstance(said, str) else assistant.stream(audio=said)
    running.superseded.set()  # No turn follows, so nothing needs the dialog state.
    turn = running.result()
    if turn.error:
        raise interruption(turn.error)
    searches = [action.status for action in turn.actions if action.tool in SEARCH_TOOLS]
    return Answer(turn.heard, turn.reply, len(searches), searches.count("failed"))


def _by_voting(quiz: Quiz, heard: str, assistant: Assistant) -> Answer:
    may_search = assistant.settings.search != "off"
    evidence = evidence_for(quiz, assistant.accounts.search_sources if may_search else [])
    try:
        option = elected_option(quiz, evidence.facts, assistant.engines.llm())
    except LanguageModelError as error:
        raise interruption(error) from error
    reply = quiz.answer(option) if option else NO_OPTION
    return Answer(heard, reply, int(may_search), int(may_search and evidence.has_failed))


def _transcript(audio: bytes | Path, assistant: Assistant) -> str:
    try:
        recording = decode(audio if isinstance(audio, bytes) else read_recording(audio))
    except AudioError as error:
        raise AuraError(str(error)) from error
    return transcript_of(recording, assistant.engines, assistant.accounts.hints_for_asr())
