"""Say what is ready, sentence by sentence."""

from langgraph.runtime import Runtime

from graph.context import Context
from graph.drafts import observations_of
from graph.events import SpeechEvent
from graph.speaking import say
from graph.state import Entry, State, reply


def speak(state: State, runtime: Runtime[Context]) -> State:
    turn, draft = state["turn"], state.get("draft")
    replies = state["unspoken"]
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
        failures = [failure for each in replies if (failure := say(each, runtime))]
    update: State = {"history": [*history, *replies], "unspoken": [], "draft": draft}
    if failures and not state["error"]:
        # The words, perhaps a receipt, have still been shown.
        notice = reply(turn, failures[0])
        runtime.stream_writer(SpeechEvent(notice["text"], [], None))
        update |= {"history": [*update["history"], notice], "error": failures[0]}
    return update
