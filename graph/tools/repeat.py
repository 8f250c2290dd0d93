"""The tool that says the last reply again."""

from graph.tools.context import Situation
from graph.tools.protocol import ReadTool, Result


class Repeat(ReadTool):
    """Have your last reply said again, word for word."""

    name = "repeat"

    def run(self, situation: Situation) -> Result:
        if not situation.last_reply:
            return Result("I haven't said anything yet.")
        return Result(situation.last_reply, is_repetition=True)
