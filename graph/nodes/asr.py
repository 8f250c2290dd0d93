"""Hear the user, and open the turn."""

from langgraph.runtime import Runtime

from english.verdict import is_plain_stop, verdict_in
from english.words import THING_PRONOUNS, mentions
from graph.context import Context
from graph.drafts import observations_of, report_interrupted_write
from graph.editing import in_turn
from graph.events import HeardEvent
from graph.hearing import transcript_of
from graph.state import Entry, State, Utterance, conversation, new_goal, reply
from graph.tools.handles import Kind
from graph.upgrade import upgraded_draft

# An unanswered question survives a digression of this many turns.
QUESTION_LIFETIME_TURNS = 3
AFTER_INTERRUPTION = "I was interrupted, so let me check with you first."


def listen(state: State, runtime: Runtime[Context]) -> State:
    update = open_turn(state, runtime)
    turn, draft, goal = update["turn"], update["draft"], update["goal"]
    report_interrupted_write(state, update, runtime.context)
    is_forgotten = draft and turn - draft["asked_in"] > QUESTION_LIFETIME_TURNS
    if draft and (draft["stage"] == "approved" or is_forgotten):
        update["draft"] = draft = None

    if _answers_the_model(state, update):
        return update
    if _takes_something_back(state, update):
        return update | {"draft": None}  # A reasoner would take it to be about an old question.
    verdict = goal and verdict_in(goal["text"])
    if draft and verdict == "no":
        update["history"] += observations_of(turn, draft, "declined", "The user dropped it.")
        update |= {"draft": None, "unspoken": [reply(turn, "Okay, I've dropped it.")]}
    elif draft and verdict == "yes":
        # A draft for approval comes here only from a turn that was cut short, perhaps before its
        # read-back. `tts` reads it back, and the next yes goes to `approve`.
        again = AFTER_INTERRUPTION if draft["stage"] == "approval" else draft["prompt"]
        update["unspoken"].append(reply(turn, again))
    elif verdict:
        acknowledgement = "Nothing is waiting for your approval." if verdict == "yes" else ""
        update["unspoken"].append(reply(turn, f"Okay. {acknowledgement}".strip()))
    if verdict:
        settle_without_model(update)
    return update


def open_turn(state: State, runtime: Runtime[Context]) -> State:
    """Transcribe the turn's input, and make its words the goal. An edit needs no goal."""
    context = runtime.context
    turn = context.tracer.turn
    update: State = {
        "turn": turn,
        "budget": context.budget,
        "began": context.now.isoformat(),
        "steps": 0,
        "goal": None,
        "next_goal": None,
        "calls": [],
        "draft": upgraded_draft(state.get("draft")),
        "error": None,
    }
    if context.edit:
        runtime.stream_writer(HeardEvent(conversation(context.edit["history"])[0]["text"]))
        return update | in_turn(context.edit, turn)

    text = _hear(context)
    runtime.stream_writer(HeardEvent(text))
    # While something rings, "stop" is about that, and is no answer to a waiting draft.
    stopped = context.stop_ringing() if is_plain_stop(text) else None
    utterance: Utterance = {"kind": "user", "turn": turn, "text": text, "is_verdict": bool(stopped)}
    history: list[Entry] = [utterance] if text else []
    answer = stopped if text else "I didn't hear anything. Please try again."
    update["history"] = history
    update["goal"] = None if answer else new_goal(text)
    update["unspoken"] = [reply(turn, answer)] if answer else []
    return update


def settle_without_model(update: State) -> None:
    """Mark the turn that `open_turn` began as a plain yes or no."""
    update["goal"] = None
    for entry in update["history"]:
        if entry["kind"] == "user":
            entry["is_verdict"] = True


def _answers_the_model(state: State, update: State) -> bool:
    """A yes to "Would you like another?" is talk like any other."""
    draft, said = update["draft"], conversation(state["history"])
    if update["unspoken"] or (draft and draft["stage"] == "approval") or not said:
        return False
    return said[-1]["kind"] == "reply" and said[-1].get("is_free_talk", False)


def _takes_something_back(state: State, update: State) -> bool:
    """Whether "forget that" or "cancel it" means a note, timer or private write just spoken of."""
    goal, draft, last_turn = update["goal"], update["draft"], update["turn"] - 1
    is_waiting = draft and (draft["stage"] == "approval" or draft["asked_in"] >= last_turn)
    if is_waiting or not goal or verdict_in(goal["text"]) != "no":
        return False
    return mentions(goal["text"], THING_PRONOUNS) and any(
        "undo" in each
        or any(name[0] in (Kind.NOTE, Kind.TIMER) for name in each.get("handles", {}))
        for each in state.get("history", [])
        if each["kind"] == "observation" and each["turn"] == last_turn
    )


def _hear(context: Context) -> str:
    if isinstance(context.said, str):
        return context.said
    with context.tracer.span("asr") as detail:
        text = transcript_of(context.said, context.engines, context.hints())
        detail |= {"recording_seconds": context.said.seconds, "text": text}
    return text
