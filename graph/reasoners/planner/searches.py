"""Searches that code adds to a plan."""

from collections.abc import Mapping

from graph.reasoners.planner import plan
from graph.reasoners.planner.plan import PlanStep
from graph.state import State, in_this_request
from graph.tools.protocol import Tool

_TOPIC = "about"


def search_for(words: str, tools: Mapping[str, Tool], is_public: bool = True) -> PlanStep | None:
    for tool in tools.values():
        if tool.is_public == is_public and tool.query and (query := plan.as_value(words)):
            return PlanStep(tool.name, {tool.query: query})
    return None


def wider_search(state: State, tools: Mapping[str, Tool]) -> PlanStep | None:
    """The search to make before answering, if the one read found nothing on its topic.

    The planner can only guess where a fact is kept.
    """
    reads = [each for each in in_this_request(state) if each["kind"] == "observation"]
    if len(reads) != 1 or not reads[0].get("is_empty"):
        return None
    # With a day or a folder too, "there is none" is itself the answer.
    given = {name: value for name, value in reads[0]["arguments"].items() if value}
    if given.keys() != {_TOPIC}:
        return None
    return search_for(given[_TOPIC], tools, is_public=False)
