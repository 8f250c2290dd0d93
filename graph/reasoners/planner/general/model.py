"""What the reasoner may ask of the general model."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from graph.context import Context
from graph.llm import LanguageModel, Opening
from graph.reasoners.planner.general import answering, chatting, judging, taking, writing
from graph.reasoners.planner.general.job import Job, date_in_words
from graph.state import Observation, Reply, State
from graph.tools.protocol import Tool


def read_openings(llm: LanguageModel, now: datetime) -> None:
    """Those of the commonest jobs. The others are read when first needed, and then kept too."""
    today = date_in_words(now)
    for messages in (writing.usual_opening(), chatting.opening(today), answering.opening(today)):
        llm.read_ahead(Opening(messages, today))


class GeneralModel:
    """The results that it goes by are those of this request's reads, or else the last ones."""

    def __init__(
        self,
        state: State,
        context: Context,
        request: str,
        user_name: str | None,
        speak: Callable[[str], None] | None = None,
    ) -> None:
        """`speak` is given the first sentences of an answer or a chat, as they are written.

        The reply that is then returned begins with them.
        """
        self._job = Job(state, context, request, user_name, speak)

    def answer(self) -> Reply:
        """With no results to go by, "sum that up" is about what was said, and so is talk."""
        return answering.answer(self._job) if self._job.reads else self.chat()

    def as_told(self, result: Observation) -> str:
        """A read's result in words that are fit to speak, for which no model is asked."""
        tool = self._job.context.tools.get(result["tool"])
        is_raw = "fallback" in result or bool(tool and tool.query)
        return answering.own_sentence(self._job, result) if is_raw else result["text"]

    def chat(self) -> Reply:
        return chatting.chat(self._job)

    def write(self, instruction: str, tool: Tool, arguments: dict[str, Any], earlier: str) -> str:
        """The tool's prose. `earlier` is the waiting draft's, if this rewords it.

        Raises `Question` if the model's text cannot be used, and what `Tool.occasion` raises.
        """
        return writing.write(self._job, instruction, tool, arguments, earlier)

    def take(self, instruction: str, argument: str) -> str | None:
        """A value for an argument, or None if the results don't hold it."""
        return taking.take(self._job, instruction, argument)

    def holds(self, statement: str) -> bool | None:
        """None if the results don't say."""
        return judging.holds(self._job, statement)
