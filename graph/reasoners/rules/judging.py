"""Decide whether a request's condition holds: look it up, then have the model read the result."""

import re
from typing import Any

from english.words import content_words, mentions, occurs, vocabulary, with_digits, words_of
from graph.llm import first_json_object
from graph.reasoners.rules.clauses import clauses
from graph.reasoners.rules.conditions import Conditional
from graph.reasoners.rules.retrieval import ExampleIndex
from graph.state import Observation, State
from graph.tools.protocol import ReadTool
from graph.tools.toolbox import Chat, Toolbox, family_of
from prompts.messages import Message, assistant, compact_json, load_yaml, render, user

VERDICT_SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {"true": {"enum": ["yes", "no"]}},
    "required": ["true"],
    "additionalProperties": False,
}
VERDICT_TOKENS = 16

# What makes a test about something other than the last look-up: a name, a day or a number.
_PARTICULARS = re.compile(r"\b(?:[A-Z]\w+|\w+day|tomorrow|tonight|weekend|\d+(?! ?[a-z$%]{3}))")
_AMOUNT = r"(?P<sign>[$€£])?(?P<number>-?\d[\d,]*(?:\.\d+)?) ?(?P<unit>[a-z]+|[%°])?"
_BOUND = re.compile(
    r"(?i)\b(?:(?P<below>under|below|(?:less|fewer|lower|cheaper|colder) than)"
    rf"|over|above|(?:more|higher|warmer|hotter) than) {_AMOUNT}"
)
_MEASURES = vocabulary("$ € £ % ° dollars euros pounds percent degrees")
_BUSY = vocabulary("busy booked taken occupied tied anything something clash meeting meetings")
_FORESEEING = vocabulary("going expected forecast likely supposed")
_QUALIFYING = vocabulary(
    "no not t never nothing none without unlikely little low except but until closed sold"
)


def checking(conditional: Conditional) -> str:
    return render("rules/check.txt", test=conditional.test)


def look_up_for(
    conditional: Conditional, state: State, tools: Toolbox, index: ExampleIndex
) -> str | None:
    """The tool that has yet to be asked before the condition can be judged, if there is one."""
    steps = [entry for entry in state["history"] if entry["kind"] == "step"]
    words = checking(conditional)
    if not conditional.test or any(
        (step["turn"], step["goal"]) == (state["turn"], words) for step in steps
    ):
        return None
    readers = [name for name, tool in tools.items() if isinstance(tool, ReadTool)]
    tool = index.best_of([name for name in readers if name != Chat.name], words)
    last = last_look_up(state, tools)
    # In "check the weather, and if it's dry…", the user has chosen the look-up.
    if last and (last["turn"] == state["turn"] or family_of(last["tool"]) == family_of(tool)):
        known = words_of(with_digits(f"{steps[-1]['goal']} {last['arguments']} {last['text']}"))
        particulars = _PARTICULARS.findall(with_digits(conditional.test))
        is_covered = all(occurs(word.lower(), known) for word in particulars)
        # A list of the day's events does not say whether three o'clock is free.
        if is_covered and not (particulars and family_of(last["tool"]) == "calendar"):
            return None
    return tool


def last_look_up(state: State, tools: Toolbox) -> Observation | None:
    """The latest result, if it is a read's and from this turn or the one before."""
    results = [entry for entry in state["history"] if entry["kind"] == "observation"]
    is_recent = bool(results) and results[-1]["turn"] >= state["turn"] - 1
    is_read = is_recent and isinstance(tools.get(results[-1]["tool"]), ReadTool)
    return results[-1] if is_read else None


def judging_messages(state: State, test: str, look_up: Observation) -> list[Message]:
    """With no test, as in "if so", it is the last question that is judged."""
    messages = []
    for example in load_yaml("rules/judge.yaml"):
        answer = compact_json({"true": example["holds"]})
        messages += [_question(example["facts"], example["test"]), assistant(answer)]
    return [*messages, _question(facts_in(state, look_up), test, _last_question(state))]


def facts_in(state: State, look_up: Observation) -> str:
    return state.get("focus", {}).get("topic") or look_up["text"]


def compared(test: str, facts: str) -> bool | None:
    """Settle "it's under 20 dollars" by arithmetic, if the facts hold just one such amount."""
    if not (bound := _BOUND.search(with_digits(test))):
        return None
    amounts = [
        (float(each["number"].replace(",", "")), (each["sign"] or each["unit"] or "").lower())
        for each in re.finditer(_AMOUNT, with_digits(facts))
    ]
    unit = (bound["unit"] or "").lower()
    fitting = {n for n, its_unit in amounts if its_unit and its_unit == (bound["sign"] or unit)}
    if not fitting and (not unit or unit in _MEASURES):
        fitting = {n for n, its_unit in amounts if its_unit in _MEASURES}
    if len(fitting) != 1:
        return None
    amount, limit = fitting.pop(), float(bound["number"].replace(",", ""))
    return amount < limit if bound["below"] else amount > limit


def settled_in_code(state: State, test: str, look_up: Observation) -> bool | None:
    """Whether the test holds, or nothing if it takes the model to say."""
    facts = facts_in(state, look_up)
    if look_up["tool"] == "calendar_free":
        question = test or clauses(_last_question(state))[0].text
        return bool(state["focus"].get("gaps")) != mentions(question, _BUSY)
    if (by_arithmetic := compared(test, facts)) is not None:
        return by_arithmetic
    return is_stated(test, facts) or None


def is_stated(test: str, facts: str) -> bool:
    """Whether one plain sentence says it in the test's own words, which a small model may deny."""
    wanted = content_words(test, ignoring=_FORESEEING)
    return bool(wanted) and any(
        all(occurs(word, words_of(sentence)) for word in wanted)
        for sentence in re.split(r"[.;!?]\s", facts)
        if not mentions(sentence, _QUALIFYING)
    )


def holds(output: str) -> bool:
    return (first_json_object(output) or {}).get("true") in ("yes", True)


def _last_question(state: State) -> str:
    return [e["goal"] for e in state["history"] if e["kind"] == "step" and e["goal"]][-1]


def _question(facts: str, test: str, asked: str = "") -> Message:
    return user(render("rules/judge.txt", facts=facts, test=test, asked=asked))
