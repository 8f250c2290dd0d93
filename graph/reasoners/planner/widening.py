"""The planner can only guess where a fact is kept. If it guessed wrong, look everywhere."""

from collections.abc import Mapping

from graph.reasoners.planner import plan
from graph.reasoners.planner.plan import PlanStep
from graph.state import State, in_this_request
from graph.tools.protocol import Tool

_TOPIC = "about"


def wider_search(state: State, tools: Mapping[str, Tool]) -> PlanStep | None:
    """The search to make before answering, if the one read found nothing on its topic."""
    reads = [each for each in in_this_request(state) if each["kind"] == "observation"]
    if len(reads) != 1 or not reads[0].get("is_empty"):
        return None
    # With a day or a folder too, "there is none" is itself the answer.
    given = {name: value for name, value in reads[0]["arguments"].items() if value}
    if given.keys() != {_TOPIC}:
        return None
    own_searches = (
        PlanStep(tool.name, {tool.query: plan.as_value(given[_TOPIC])})
        for tool in tools.values()
        if tool.query and not tool.is_public
    )
    return next(own_searches, None)
