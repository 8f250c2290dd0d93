"""Bring the dialog state up to date."""

from langgraph.runtime import Runtime

from graph.context import Context
from graph.events import RepliedEvent, StateEvent
from graph.llm import AbandonedError, LanguageModelError
from graph.state import Entry, State, conversation
from graph.tracking.exchange import Exchange
from graph.tracking.prompt import tracking_prefix
from graph.tracking.settled import SETTLED_SET, calls_in, is_settled, slots_from, with_settled_kept
from graph.tracking.tracker import Tracker

MAX_TURNS_CAUGHT_UP = 4


def track_state(state: State, runtime: Runtime[Context]) -> State:
    """This runs after the reply is spoken. Turns that it has to leave are taken up next time."""
    context, draft = runtime.context, state.get("draft")
    # Reported from here because by now the whole reply is checkpointed.
    context.tracer.mark("reply")
    pending = draft["id"] if draft and draft["stage"] == "approval" else None
    runtime.stream_writer(RepliedEvent(draft["stage"] if draft else None, pending))

    before, tracked_through = state.get("dialog_state", {}), state.get("tracked_through", 0)
    if not context.tracked_domains:
        return {"tracked_through": state["turn"]}

    untracked = _untracked(state, tracked_through)
    takes_slots = context.tracked_domains == SETTLED_SET
    has_slots = takes_slots and bool(slots_from(calls_in(state["history"], state["turn"])))
    if state["turn"] not in untracked and not has_slots:
        return {}  # A plain yes or no, or silence.
    tracker = Tracker(
        context.engines.llm,
        context.tracked_domains,
        before,
        state.get("tracked_topic", ""),
        context.superseded,
    )
    with context.tracer.span("dst") as detail:
        detail |= {"prefix": tracking_prefix(context.tracked_domains), "calls": tracker.calls}
        try:
            for turn in sorted({each["turn"] for each in state["history"]}):
                if turn > tracked_through:
                    _take(tracker, state["history"] if takes_slots else [], turn, untracked)
                    tracked_through = turn
        except AbandonedError:
            detail["gave_way"] = True
        except LanguageModelError as error:
            detail["error"] = str(error)
        if takes_slots:
            # Even if the model has left an earlier turn for later.
            tracker.settle(slots_from(calls_in(state["history"], state["turn"])))
        changed = {name: new for name, new in tracker.state.items() if new != before.get(name)}
        detail["changed"] = changed

    runtime.stream_writer(StateEvent(tracker.state))
    update: State = {
        "dialog_state": tracker.state,
        "tracked_through": tracked_through,
        "tracked_topic": tracker.topic,
    }
    if changed:
        update["history"] = [{"kind": "tracked", "turn": state["turn"], "domains": changed}]
    return update


def _take(tracker: Tracker, history: list[Entry], turn: int, said: dict[int, Exchange]) -> None:
    calls = calls_in(history, turn)
    if turn in said and not is_settled(calls):
        tracker.take(said[turn])
        if not calls:
            tracker.state = with_settled_kept(tracker.state, history, turn)
    tracker.settle(slots_from(calls))


def _untracked(state: State, tracked_through: int) -> dict[int, Exchange]:
    """By each turn's number, the user's words with the question of AURA's that they answer."""
    turns = []
    exchange, question = Exchange("", ""), ""
    for entry in conversation(state["history"]):
        if entry["kind"] == "reply":
            question = entry["text"] if entry["text"].endswith("?") else ""
        elif not entry["is_verdict"]:
            exchange = exchange.followed_by(question, entry["text"])
            if entry["turn"] > tracked_through:
                turns.append((entry["turn"], exchange))
    # While the model server is down, asking it again would only delay the error.
    return {} if state["error"] else dict(turns[-MAX_TURNS_CAUGHT_UP:])
