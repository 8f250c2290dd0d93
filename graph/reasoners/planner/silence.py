"""Which reads go unspoken, because a later step of the plan speaks for them."""

from collections.abc import Mapping, Sequence

from graph.reasoners.planner import plan
from graph.reasoners.planner.plan import PlanStep, instruction_in
from graph.tools.protocol import ReadTool, Tool


def is_read_silently(tool: Tool, rest: Sequence[PlanStep], tools: Mapping[str, Tool]) -> bool:
    """In doubt a read is spoken: the user may have asked for it too."""
    if not (isinstance(tool, ReadTool) and rest):
        return False
    if _is_all_for(rest[0], tool, tools):
        return True
    # One answer may rest on several reads.
    others = (step for step in rest if not isinstance(tools.get(step.name), ReadTool))
    return next(others, None) == PlanStep(plan.ANSWER)


def _is_all_for(step: PlanStep, read: Tool, tools: Mapping[str, Tool]) -> bool:
    prose = tools[step.name].prose if step.name in tools else None
    text = step.arguments.get(prose or "", "")
    if instruction_in(text) and text != plan.THAT and not read.query:
        # "What's on tomorrow? And ask Ana to lunch": a written mail need not tell the result.
        others = {name: value for name, value in step.arguments.items() if name != prose}
        return plan.uses_results(PlanStep(step.name, others))
    return plan.uses_results(step)
