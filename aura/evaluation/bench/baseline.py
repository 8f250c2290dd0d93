"""The paper's pipeline on the same engines, to compare with. Only `aura bench` runs it.

It is given every fair advantage: the button is released the moment that speech ends, both prompts
are short and cached, and the output is compact JSON under a schema.
"""

import time

import numpy as np

from aura.assistant import Assistant
from aura.evaluation.bench.json_step import Choice, UnusableStepError, parse_step, step_schema
from aura.evaluation.bench.meter import metered, seconds_by_stage
from aura.evaluation.bench.script import Timing
from backends.errors import ToolError
from english.question import Question
from english.words import shortened
from graph.budget import SMALL
from graph.llm import PromptCache
from graph.tools.context import ToolContext
from graph.tools.protocol import ReadTool, WriteTool
from graph.tools.toolbox import Chat
from prompts.messages import Message, assistant, compact_json, load_yaml, render, system, user
from speech.audio import Audio
from speech.engines import Hints
from speech.speakable import speakable_sentences
from speech.whisper import FULL_WINDOW_SECONDS

TOOLS = (
    "calendar_list",
    "calendar_add",
    "timer_set",
    "email_read",
    "email_send",
    "web_search",
    Chat.name,
)
MAX_TOKENS = 160
_SLOTS = {
    "calendar": ("title", "when"),
    "timer": ("duration",),
    "email": ("person",),
    "search": ("query",),
}
_STATE_SCHEMA = {
    "type": "object",
    "properties": {
        domain: {
            "type": "object",
            "properties": {slot: {"type": "string"} for slot in slots},
            "additionalProperties": False,
        }
        for domain, slots in _SLOTS.items()
    },
    "additionalProperties": False,
}


class Baseline:
    """One conversation, in a staged world: like the paper's agent, it writes without asking."""

    def __init__(self, staged: Assistant) -> None:
        self._engines, self._now = staged.engines, staged.settings.clock()
        self._tools = [tool for tool in staged.tools.values() if tool.name in TOOLS]
        self._dialog: list[str] = []
        examples = load_yaml("baseline/examples.yaml")
        self._acting = [system(render("baseline/act.txt", tools=self._tools))]
        for each in examples["act"]:
            choice = Choice(each["thought"], each["tool"], each["with"])
            self._acting += [user(each["input"]), assistant(choice.to_json())]
        self._tracking = [system(render("baseline/track.txt"))]
        for each in examples["track"]:
            self._tracking += [user(each["input"]), assistant(compact_json(each["state"]))]

    @property
    def prefixes(self) -> dict[PromptCache, list[Message]]:
        return {PromptCache.REASONING: self._acting, PromptCache.TRACKING: self._tracking}

    def answer(self, turn: str, recording: Audio) -> Timing:
        with metered(self._engines) as calls:
            began = time.perf_counter()
            heard = self._engines.recogniser().transcribe(_in_full_window(recording), Hints())
            reply = self._reply_to(heard)
            self._dialog.append(f"User: {heard}")
            dialog = [*self._tracking, user("\n".join(self._dialog))]
            self._engines.llm().complete(dialog, _STATE_SCHEMA, MAX_TOKENS, PromptCache.TRACKING)
            self._dialog.append(f"AURA: {reply}")
            self._engines.synthesiser().synthesise(" ".join(speakable_sentences(reply)))
            return Timing(turn, time.perf_counter() - began, seconds_by_stage(calls), reply)

    def _reply_to(self, heard: str) -> str:
        try:
            choice = self._step(heard, TOOLS)
            if choice.tool != Chat.name:
                choice = self._step(f"Observation: {self._observe(choice, heard)}", (Chat.name,))
        except UnusableStepError:
            return "Sorry, I couldn't work that out."
        return str(choice.arguments["text"])

    def _step(self, text: str, names: tuple[str, ...]) -> Choice:
        tools = [tool for tool in self._tools if tool.name in names]
        self._acting.append(user(text))
        schema = step_schema(tools)
        completion = self._engines.llm().complete(
            self._acting, schema, MAX_TOKENS, PromptCache.REASONING
        )
        self._acting.append(assistant(completion.text))
        return parse_step(completion.text, tools)

    def _observe(self, choice: Choice, heard: str) -> str:
        tool = next(tool for tool in self._tools if tool.name == choice.tool)
        context = ToolContext(self._now, heard)
        try:
            if isinstance(tool, WriteTool):
                return tool.commit(context, tool.draft(context, **choice.arguments).plan).text
            assert isinstance(tool, ReadTool)
            result = tool.run(context, **choice.arguments)
        except (Question, ToolError) as problem:
            return str(problem)
        return shortened(result.text, SMALL.evidence_characters)


def _in_full_window(recording: Audio) -> Audio:
    missing = FULL_WINDOW_SECONDS * recording.sample_rate - len(recording.samples)
    return Audio(np.pad(recording.samples, (0, missing)), recording.sample_rate)
