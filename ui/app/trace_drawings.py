"""A turn as pictures. They hold only the names of nodes and numbers, never anyone's words."""

from collections import defaultdict
from itertools import pairwise

from langgraph.graph import END, START

from aura.history.turn_traces import TraceStep, TurnTrace

# Each reads on both the light and the dark theme, and under white text.
_COLOURS = {
    "asr": "#0d8a66",
    "reason": "#6461dd",
    "tools": "#c2620a",
    "tts": "#1f7fc4",
    "dst": "#a04fb8",
    "approve": "#8a7414",
}
_FAILED, _UNUSED, _TAKEN = "#d63a3f", "#8b8d9866", "#8b8d98"
_THINNEST_BAR = 0.006


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.0f} ms"


def graph_with_path(edges: list[tuple[str, str]], traced: TurnTrace) -> str:
    """The whole dialog graph in DOT, with the edges that were taken numbered in order."""
    visited = [step.node for step in traced.steps]
    # An answer to a read-back resumes inside `approve`, which also transcribes it.
    path = visited[visited.index("approve") :] if "approve" in visited else [START, *visited]
    if path[-1] == "dst":
        path.append("approve" if _leaves_a_draft(traced) else END)
    taken = defaultdict(list)
    for number, edge in enumerate((each for each in pairwise(path) if each in edges), start=1):
        taken[edge].append(str(number))

    failed = {step.node for step in traced.steps if step.error}
    nodes = dict.fromkeys(node for edge in edges for node in edge)
    return "\n".join(
        [
            'digraph { rankdir=LR bgcolor="transparent" nodesep=0.25 ranksep=0.18',
            'node [shape=box style="rounded,filled" fontname="sans-serif" fontsize=18 height=0.45]',
            f'edge [fontname="sans-serif" fontsize=17 fontcolor="{_TAKEN}" arrowsize=0.6]',
            *(f'"{node}" [{_node_style(node, node in path, node in failed)}]' for node in nodes),
            *(f'"{edge[0]}" -> "{edge[1]}" [{_edge_style(taken[edge])}]' for edge in edges),
            "}",
        ]
    )


def _leaves_a_draft(traced: TurnTrace) -> bool:
    """A waiting draft is read back in every turn, so it is always among the changes."""
    drafts = [step.state_change["draft"] for step in traced.steps if "draft" in step.state_change]
    return bool(drafts and drafts[-1] and drafts[-1]["stage"] == "approval")


def _node_style(node: str, is_visited: bool, has_failed: bool) -> str:
    if node in (START, END):
        return f'shape=point height=0.12 color="{_TAKEN}"'
    if not is_visited:
        return f'color="{_UNUSED}" fillcolor="transparent" fontcolor="{_TAKEN}"'
    return f'color="{_colour(node, has_failed)}" fontcolor="white"'


def _edge_style(numbers: list[str]) -> str:
    if not numbers:
        return f'color="{_UNUSED}" style=dashed'
    return f'color="{_TAKEN}" penwidth=2.2 label="{", ".join(numbers)}"'


def waterfall_bar(traced: TurnTrace, step: TraceStep) -> str:
    """One row's HTML."""
    left, width = traced.placement(step)
    style = (
        f"margin-left: {min(left, 1 - _THINNEST_BAR):.2%}; width: {max(width, _THINNEST_BAR):.2%};"
        f"background: {_colour(step.node, bool(step.error))}"
    )
    failure = "<strong>Failed</strong> " if step.error else ""
    return (
        f"<div class='timing'><div class='track'><div class='bar' style='{style}'></div>"
        f"</div><span>{failure}{duration(step.seconds)}</span></div>"
    )


def _colour(node: str, has_failed: bool) -> str:
    return _FAILED if has_failed else _COLOURS.get(node, _TAKEN)
