"""The dialog graph: every node and every edge."""

from typing import Literal

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from graph.context import Context
from graph.nodes.approve import await_approval
from graph.nodes.asr import listen
from graph.nodes.dst import track_state
from graph.nodes.reason import reason
from graph.nodes.tools import use_tools
from graph.nodes.tts import speak
from graph.state import State

DialogGraph = CompiledStateGraph[State, Context, State, State]


def build_graph(checkpointer: BaseCheckpointSaver[str]) -> DialogGraph:
    graph = StateGraph(State, context_schema=Context)
    graph.add_node("asr", listen)
    graph.add_node("reason", reason)
    graph.add_node("tools", use_tools)
    graph.add_node("tts", speak)
    graph.add_node("dst", track_state)
    graph.add_node("approve", await_approval)

    graph.add_edge(START, "asr")
    graph.add_conditional_edges("asr", _speak_or_reason)
    graph.add_conditional_edges("reason", _after_reasoning)
    graph.add_conditional_edges("tools", _speak_or_reason)
    graph.add_conditional_edges("tts", _after_speaking)
    graph.add_conditional_edges("dst", _after_tracking, ["approve", END])
    graph.add_conditional_edges("approve", _after_verdict)
    return graph.compile(checkpointer)


def _speak_or_reason(state: State) -> Literal["tts", "reason"]:
    """Whatever is ready is said at once, even if more goals follow."""
    return "reason" if state["goal"] and not state["unspoken"] else "tts"


def _after_reasoning(state: State) -> Literal["tools", "tts", "reason"]:
    return "tools" if state["calls"] else _speak_or_reason(state)


def _after_speaking(state: State) -> Literal["reason", "dst"]:
    return "reason" if state["goal"] else "dst"


def _after_tracking(state: State) -> str:
    draft = state.get("draft")
    return "approve" if draft and draft["stage"] == "approval" else END


def _after_verdict(state: State) -> Literal["tools", "tts", "reason"]:
    draft = state.get("draft")
    return "tools" if draft and draft["stage"] == "approved" else _speak_or_reason(state)
