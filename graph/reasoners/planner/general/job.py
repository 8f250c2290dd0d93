"""What every job of the general model has to hand, and its one traced call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from english.dates.wording import say_clock, say_day
from graph.budget import BUDGETS, Budget
from graph.context import Context
from graph.llm import Completion, Constraint, Opening, PromptCache
from graph.llm.think_tags import ThinkTags
from graph.remembered import without_forgotten
from graph.state import Entry, Observation, State, in_this_request
from graph.tools.protocol import ReadTool
from prompts.messages import Message, assistant, load_yaml, user

# A follow-up may come after a remark or two, but "that" never means a result of long ago.
TURNS_IN_REACH = 4


@dataclass(frozen=True)
class Job:
    state: State
    context: Context
    request: str
    user_name: str | None = None
    speak: Callable[[str], None] | None = None
    """Says the beginning of a reply at once, if the turn is spoken."""

    @property
    def budget(self) -> Budget:
        return BUDGETS[self.context.budget]

    @property
    def now_in_words(self) -> str:
        return f"{say_clock(self.context.now)} on {self.today}"

    @property
    def today(self) -> str:
        return date_in_words(self.context.now)

    @property
    def own_entries(self) -> list[Entry]:
        return in_this_request(self.state)

    @property
    def earlier_entries(self) -> list[Entry]:
        history, first = self.state["history"], self.state["turn"] - TURNS_IN_REACH
        before = history[: len(history) - len(self.own_entries)]
        in_reach = [each for each in before if each["turn"] >= first]
        return without_forgotten(in_reach, self.context.notes)

    @property
    def reads(self) -> list[Observation]:
        """Those of this request, or else of the last turn that had any."""
        return self.reads_in(self.own_entries) or of_last_turn(self.reads_in(self.earlier_entries))

    def reads_in(self, entries: Sequence[Entry]) -> list[Observation]:
        return [
            each
            for each in entries
            if each["kind"] == "observation"
            and each["status"] in ("done", "failed")
            and "is_repetition" not in each
            and isinstance(self.context.tools.get(each["tool"]), ReadTool)
        ]

    def ask(
        self,
        purpose: str,
        messages: list[Message],
        max_tokens: int,
        constraint: Constraint | None = None,
        *,
        fixed: list[Message] | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> Completion:
        """`fixed` is how the messages begin whoever asks, and whatever about."""
        context = self.context
        with context.tracer.span("reason") as detail:
            llm = context.engines.llm()
            detail |= {"thought": purpose, "model": llm.name, "messages": messages}
            completion = llm.complete(
                messages,
                constraint,
                max_tokens,
                PromptCache.REASONING,
                context.cancelled,
                opening=Opening(fixed, self.today) if fixed else None,
                on_text=on_text,
            )
            detail |= {
                "output": completion.text,
                "prompt_tokens": completion.prompt_tokens,
                "output_tokens": completion.output_tokens,
            }
            return without_thinking(completion)


def date_in_words(now: datetime) -> str:
    return f"{say_day(now.date(), now)}, {now.year}"


def without_thinking(completion: Completion) -> Completion:
    """Some servers leave a model's thinking in its text."""
    return replace(completion, text=ThinkTags(False).add(completion.text, is_last=True))


def of_last_turn(results: list[Observation]) -> list[Observation]:
    return [each for each in results if each["turn"] == results[-1]["turn"]]


def correction(output: str, fault: str, **values: object) -> list[Message]:
    """The messages that ask for an output again."""
    text = load_yaml("planner/corrections.yaml")[fault].format(**values)
    return [assistant(output or "(nothing)"), user(text)]


def object_with(name: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {name: schema},
        "required": [name],
        "additionalProperties": False,
    }
