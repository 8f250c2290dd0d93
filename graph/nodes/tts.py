"""Say what is ready, sentence by sentence."""

from langgraph.runtime import Runtime

from graph.context import Context
from graph.events import SpeechEvent
from graph.state import Entry, Reply, State, observation, reply
from speech.engines import SpeechError
from speech.speakable import speakable_sentences, with_short_opening


def speak(state: State, runtime: Runtime[Context]) -> State:
    turn, draft = state["turn"], state.get("draft")
    replies = state["unspoken"]
    history: list[Entry] = []
    is_last = state["goal"] is None
    if is_last and draft and draft["stage"] == "approval" and draft["asked_in"] != turn:
        # A yes must answer the read-back, not whatever was said in between.
        replies = [*replies, reply(turn, f"Still waiting: {draft['prompt']}")]
        history.append(observation(turn, draft, "pending", draft["prompt"]))
        draft = {**draft, "asked_in": turn}

    with runtime.context.tracer.span("tts") as detail:
        detail["text"] = " ".join(each["text"] for each in replies)
        failures = [failure for each in replies if (failure := _say(each, runtime))]
    update: State = {"history": [*history, *replies], "unspoken": [], "draft": draft}
    if failures and not state["error"]:
        # The words, perhaps a receipt, have still been shown.
        notice = reply(turn, failures[0])
        runtime.stream_writer(SpeechEvent(notice["text"], [], None))
        update |= {"history": [*update["history"], notice], "error": failures[0]}
    return update


def _say(part: Reply, runtime: Runtime[Context]) -> str | None:
    """Returns the reason if the voice failed."""
    context = runtime.context
    sentences = speakable_sentences(part["text"]) if context.speaks else []
    if "first_audio" not in context.tracer.timings:
        sentences = with_short_opening(sentences)
    if not sentences:
        runtime.stream_writer(SpeechEvent(part["text"], part["sources"], None))
    for index, sentence in enumerate(sentences):
        text, sources = ("", []) if index else (part["text"], part["sources"])
        try:
            audio = context.engines.synthesiser().synthesise(sentence)
        except SpeechError as error:
            runtime.stream_writer(SpeechEvent(text, sources, None))
            return str(error)
        context.tracer.mark("first_audio")
        runtime.stream_writer(SpeechEvent(text, sources, audio))
    return None
