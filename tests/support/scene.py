"""Give the general model and the plug-ins a conversation to work on, with no planner."""

import threading
import time
from types import SimpleNamespace

from graph.calls import attempt, observed
from graph.context import Tracer
from graph.memory import tool_context
from graph.reasoners.planner.general import GeneralModel
from graph.state import reply
from graph.tools.protocol import Draft


class Scene:
    """A conversation whose calls the test makes with the real tools, in place of a planner."""

    def __init__(self, assistant, llm):
        self.state = {"history": [], "turn": 0}
        self.spans = []
        self._notes = assistant.accounts.stores.notes
        self.context = SimpleNamespace(
            now=assistant.settings.clock(),
            budget="small",
            tools=assistant.tools,
            plug_ins=frozenset(),
            engines=SimpleNamespace(llm=lambda: llm, encoder=lambda: None),
            notes=self._notes,
            tracer=Tracer(1, self.spans.append, time.perf_counter()),
            cancelled=threading.Event(),
        )

    def hears(self, request):
        """Begins a turn, and returns the general model for it."""
        self.state["turn"] += 1
        self._add({"kind": "user", "text": request, "is_verdict": False})
        return GeneralModel(self.state, self.context, request, "Nina")

    def calls(self, tool, /, **arguments):
        """A write is taken to be approved."""
        call, tools = {"tool": tool, "arguments": arguments}, self.context.tools
        situation = tool_context(self.state, self.context.now)
        outcome, marks = attempt(call, tools, self.state, situation, self._notes, {}), {}
        if isinstance(outcome, Draft):
            outcome, marks = tools[tool].commit(situation, outcome.plan), {"write_key": "key"}
        self._add(observed(0, call, outcome, situation) | marks)

    def says(self, text):
        self._add(reply(0, text))

    def _add(self, entry):
        self.state["history"].append(entry | {"turn": self.state["turn"]})
