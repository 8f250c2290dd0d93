"""Multi-turn task success: the paper's Table II, graded by end state."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from aura.assistant import Assistant
from aura.errors import AuraError
from aura.evaluation.grading import faults
from aura.evaluation.results import Record, Run, interruption, wilson_interval
from aura.evaluation.scenarios import Task, World, load_suite
from aura.evaluation.world import Stage, saved_data, staged
from aura.turn import Turn
from english.verdict import verdict_in
from speech.audio import join
from speech.engines import Synthesiser
from speech.speakable import speakable_sentences

LEVELS = ("easy", "medium", "hard")
USER_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
APPROVAL = "Yes."
NEW_CONVERSATION = "/new"
MAX_APPROVALS_PER_LINE = 6


class TaskEvaluation:
    def __init__(self, assistant: Assistant, file: Path, spoken: bool, only: str = "") -> None:
        """Only the assistant's engines and settings are used, never its data.

        `only` is a pattern for the ids of the tasks to play.
        """
        self._assistant = assistant
        self._suite = load_suite(file)
        self._tasks = _chosen(self._suite.tasks, only)
        self._spoken = spoken
        self.run = Run(assistant.settings, "tasks", file, spoken=spoken, only=only)

    def records(self, limit: int | None) -> Iterator[Record]:
        tasks = {task.id: task for task in self._tasks[:limit]}
        world, assistant = self._suite.world, self._assistant
        voice = user_voice(assistant) if self._spoken else None
        with saved_data(world, assistant.settings, assistant.engines) as data:
            yield from self.run.records(
                tasks, lambda task: play(task, world, assistant, voice, data)
            )


def _chosen(tasks: list[Task], only: str) -> list[Task]:
    try:
        chosen = [task for task in tasks if re.search(only, task.id, re.IGNORECASE)]
    except re.error as error:
        raise AuraError(f"--only takes a regular expression: {error}. Correct it.") from error
    if not chosen:
        raise AuraError(
            f"No task's id matches {only}. Give --only a part of one, like {tasks[0].id}."
        )
    return chosen


def user_voice(assistant: Assistant) -> Synthesiser:
    name = next(name for name in USER_VOICES if name != assistant.settings.tts_voice)
    return assistant.engines.voice(name)


def play(
    task: Task,
    world: World,
    assistant: Assistant,
    voice: Synthesiser | None,
    data: Path | None = None,
) -> Record:
    with staged(world, assistant.settings, assistant.engines, data=data) as stage:
        before = stage.snapshot()
        user = _User(stage, voice)
        for line, following in zip(task.say, [*task.say[1:], ""], strict=True):
            last_line_at = len(user.turns)
            if line == NEW_CONVERSATION:
                user.start_afresh()
                continue
            if line.startswith(">") and not user.is_asked_to_approve:
                user.faults.append(f"no approval was pending for {line!r}")
                break
            user.say(line.removeprefix(">").strip())
            for _ in range(MAX_APPROVALS_PER_LINE):
                if user.is_asked_to_approve and not following.startswith(">"):
                    user.say(APPROVAL)

        said = " ".join(turn.reply for turn in user.turns[last_line_at:])
        found = user.faults + faults(
            task, before, stage.snapshot(), said, stage.assistant.settings.clock()
        )
        record: Record = {
            "level": task.level,
            "prediction": "fail" if found else "pass",
            "passed": not found,
            "faults": found,
            "unapproved_writes": user.unapproved_writes,
            "turns": [turn.to_json() for turn in user.turns],
        }
        if found:
            conversations = dict.fromkeys(turn.conversation for turn in user.turns)
            record["trace"] = [
                asdict(span)
                for conversation in filter(None, conversations)
                for span in stage.assistant.conversations.trace(conversation)
            ]
        return record


def summarise(records: Sequence[Record]) -> Record:
    """Success is over the paper's three levels. Guards are counted apart."""

    def tally(*levels: str) -> Record:
        outcomes = [record["passed"] for record in records if record["level"] in levels]
        passed, n = sum(outcomes), len(outcomes)
        interval = wilson_interval(passed, n) if n else None
        return {"success": passed / n if n else None, "passed": passed, "n": n, "ci95": interval}

    return {
        **tally(*LEVELS),
        "levels": {level: tally(level) for level in (*LEVELS, "guard")},
        "unapproved_writes": sum(record["unapproved_writes"] for record in records),
    }


class _User:
    def __init__(self, stage: Stage, voice: Synthesiser | None) -> None:
        self._stage = stage
        self._voice = voice
        self._conversation: str | None = None
        self.is_asked_to_approve = False
        self.turns: list[Turn] = []
        self.faults: list[str] = []
        self.unapproved_writes = 0

    def start_afresh(self) -> None:
        self._stage.restart()
        self._conversation, self.is_asked_to_approve = None, False

    def say(self, line: str) -> None:
        before = self._stage.snapshot()
        may_write = self.is_asked_to_approve and verdict_in(line) != "no"
        assistant = self._stage.assistant
        if self._voice and (sentences := speakable_sentences(line)):
            recording = join([self._voice.synthesise(sentence) for sentence in sentences])
            turn = assistant.ask(audio=recording.to_wav(), conversation=self._conversation)
        else:
            turn = assistant.ask(line, conversation=self._conversation)
        if turn.error:
            raise interruption(turn.error)
        self.turns.append(turn)
        self._conversation, self.is_asked_to_approve = turn.conversation, turn.waiting == "approval"
        if not may_write and self._stage.snapshot() != before:
            self.unapproved_writes += 1
            self.faults.append(f"wrote without asking, after {line!r}")
