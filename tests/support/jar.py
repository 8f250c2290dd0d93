"""A private write, for testing how the graph treats one. Its file survives a killed process."""

from unittest.mock import patch

from aura import Draft, Question, Result
from graph.tools.built_in import built_in_tools
from graph.tools.context import Situation
from graph.tools.protocol import PrivateWrite


def built_in(tool):
    """Assistants that are made within this block have the tool as one of AURA's own."""
    return patch("aura.assistant.built_in_tools", lambda stores: [*built_in_tools(stores), tool])


class JarAdd(PrivateWrite):
    """Put something in the jar."""

    name = "jar_add"

    def __init__(self, path):
        self._path = path
        path.touch()

    @property
    def things(self):
        return self._path.read_text().split()

    def draft(self, situation: Situation, thing: str = "", shelf: str = "") -> Draft:
        if not thing:
            raise Question("What should I put in?", "thing")
        return Draft(f"Shall I put {thing} in the jar?", {"thing": thing}, summary=f"Jar {thing}.")

    def commit(self, situation, plan):
        self._path.write_text(" ".join([*self.things, plan["thing"]]))
        return Result(f"Added {plan['thing']} to the jar.", undo=plan)

    def undo(self, situation, record):
        self._path.write_text(" ".join(each for each in self.things if each != record["thing"]))
        return Result(f"Took {record['thing']} out of the jar.")
