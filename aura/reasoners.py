"""Which reasoner takes the turns. Each is imported only when it is chosen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Literal

from aura.settings.schema import DEFAULT_LLM, Settings
from backends.stores import Stores
from graph.llm import LanguageModel, LanguageModelError
from graph.reasoners.protocol import Reasoner, ReasonerSource
from graph.tools.built_in import every_built_in
from graph.tools.protocol import Tool
from graph.tools.toolbox import Toolbox

ReasonerInUse = Literal["planner", "react"]
# The default model's family, whatever its size and whoever serves it. It cannot plan from a prompt.
_SMALL_FAMILY = "smollm2"


class Reasoners(ReasonerSource):
    def __init__(
        self,
        settings: Settings,
        stores: Stores,
        tools: Toolbox,
        plug_ins: Sequence[Tool],
        llm: Callable[[], LanguageModel],
    ) -> None:
        """`tools` has the built-in ones and the plug-ins."""
        self._settings = settings
        self._stores = stores
        self._tools = tools
        self._plug_ins = plug_ins
        self._llm = llm
        self._server_refuses_tools = False

    def name(self) -> ReasonerInUse:
        if self._settings.reasoner != "auto":
            return self._settings.reasoner
        is_small = _SMALL_FAMILY in self._model_name().lower()
        return "planner" if is_small or self._server_refuses_tools else "react"

    def current(self) -> Reasoner:
        return self._planner if self.name() == "planner" else self._react

    def do_without_tool_calls(self) -> bool:
        self._server_refuses_tools = True
        return self.name() == "planner"

    def _model_name(self) -> str:
        settings = self._settings
        if settings.llm_model or not settings.llm_base_url:
            return settings.llm_model or DEFAULT_LLM
        # If the server is down, either reasoner's first step will say so.
        with suppress(LanguageModelError):
            return self._llm().name
        return ""

    @cached_property
    def _planner(self) -> Reasoner:
        from graph.reasoners.planner.reasoner import PlannerReasoner

        trained = every_built_in(self._stores)
        return PlannerReasoner(
            self._tools,
            trained,
            self._plug_ins,
            self._settings.user_name,
            has_documents=self._stores.documents is not None,
        )

    @cached_property
    def _react(self) -> Reasoner:
        from graph.reasoners.react.reasoner import ReactReasoner

        return ReactReasoner(self._tools, self._settings.user_name, self._stores.home)
