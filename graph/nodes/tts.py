"""Say what is ready, sentence by sentence."""

from langgraph.runtime import Runtime

from graph.context import Context
from graph.drafts import observations_of
from graph.speaking import say
from graph.state import Entry, Reply, State, in_this_turn, reply


def speak(state: State, runtime: Runtime[Context]) -> State:
    turn, draft = state["turn"], state.get("draft")
    replies = [_with_brief(each, state) for each in state["unspoken"]]
    history: list[Entry] = []
    is_last = state["goal"] is None
    if is_last and draft and draft["stage"] == "approval" and draft["asked_in"] != turn:
        # A yes must answer the read-back, not whatever was said in between.
        card = runtime.context.forms.card(draft, runtime.context.now)
        warnings = "".join(f"{each.warning} " for each in card.items if each.warning)
        replies = [*replies, reply(turn, f"{warnings}Still waiting: {draft['prompt']}")]
        history += observations_of(turn, draft, "pending", draft["prompt"])
        draft = {**draft, "asked_in": turn}

    with runtime.context.tracer.span("tts") as detail:
        detail["text"] = " ".join(each["text"] for each in replies)
        for each in replies:
            say(each, runtime, is_readback=draft is not None and draft["prompt"] in each["text"])
        if runtime.context.voice_failures:
            detail["error"] = runtime.context.voice_failures[0]
    return {"history": [*history, *replies], "unspoken": [], "draft": draft}


def _with_brief(part: Reply, state: State) -> Reply:
    """Whichever reasoner has passed a result on word for word, its brief form can stand in."""
    brief = part["text"]
    for entry in in_this_turn(state):
        if entry["kind"] == "observation" and "brief" in entry:
            brief = brief.replace(entry["text"], entry["brief"])
    return part if brief == part["text"] else {**part, "brief": brief}
