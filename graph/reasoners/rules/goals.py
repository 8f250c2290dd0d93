"""Work through a compound request one goal at a time, always in the user's own words."""

from english.verdict import verdict_in
from english.words import (
    PERSON_PRONOUNS,
    THING_PRONOUNS,
    content_words,
    mentions,
    occurs,
    vocabulary,
    words_of,
)
from graph.reasoners.json_step import Choice
from graph.reasoners.rules.clauses import Clause, clauses
from graph.reasoners.rules.requests import MAIL_TOOLS, REQUEST_STRENGTH
from graph.reasoners.rules.retrieval import ExampleIndex
from graph.reasoners.rules.suggestion import Suggestion
from graph.state import Goal, OpenDraft, State, in_this_turn, new_goal
from graph.tools.toolbox import Chat, Toolbox

_ADDING = vocabulary("and then also plus afterwards after")
# Any of these may take the yes back or make it wait for something.
_RESERVATIONS = vocabulary("but only if unless first before instead wait actually no not")
_DEPENDS_ON_EARLIER = PERSON_PRONOUNS | THING_PRONOUNS | {"know", "notify", "inform"}


def split_request(goal: Goal, suggestion: Suggestion, choice: Choice) -> tuple[str, Goal | None]:
    """The words that this step serves, and the goal that is left after it."""
    text = goal["text"]
    if suggestion.is_preliminary_look_up:
        return suggestion.words, new_goal(text, suggestion.likely[0])

    for clause in clauses(text)[1:]:
        served = text[: clause.end_of_previous]
        # A "no" or an "okay" only opens the request that follows it.
        is_left = verdict_in(served) is None and _is_left_for_later(clause, choice)
        if (is_left or clause.start in suggestion.further_starts) and not _is_served(
            clause, choice
        ):
            return served, new_goal(text[clause.start :], choice.tool)
    return text, None


def request_after_yes(
    text: str, draft: OpenDraft, tools: Toolbox, index: ExampleIndex | None
) -> str | None:
    """The new request in "yes, and mail Omar", unless it could be a change to the draft."""
    first, *others = clauses(text)
    if not (index and others and verdict_in(first.text, draft["prompt"]) == "yes"):
        return None
    while len(others) > 1 and verdict_in(f"{first.text} {others[0].text}") == "yes":
        del others[0]
    request = text[others[0].start :]
    if not mentions(others[0].link, _ADDING) or mentions(request, _RESERVATIONS):
        return None
    match, drafting = index.match(others[0].text), tools.get(draft["proposals"][0]["tool"])
    amending = {draft["proposals"][0]["tool"], drafting and drafting.corrected_by}
    if amending & MAIL_TOOLS:
        amending |= MAIL_TOOLS
    is_new = match.is_request and amending.isdisjoint(match.labels)
    return request if is_new and match.strength >= REQUEST_STRENGTH else None


def reason_to_drop(goal: Goal, state: State) -> str | None:
    """What AURA says if the goal falls with the one before it."""
    outcomes = [entry for entry in in_this_turn(state) if entry["kind"] == "observation"]
    status = outcomes[-1]["status"] if outcomes and goal["previous_tool"] else None
    if status in ("failed", "unknown"):
        return f"I haven't done the rest: “{goal['text']}”"
    # "…and tell her about it" makes no sense once "it" is off.
    if status == "declined" and mentions(goal["text"], _DEPENDS_ON_EARLIER):
        return "I won't do the rest either."
    return None


def _is_served(clause: Clause, choice: Choice) -> bool:
    """Whether the step took the clause in, as it does with the second half of a message."""
    if choice.tool == Chat.name:
        return False
    payload = words_of(" ".join(map(str, choice.arguments.values())))
    taken = [occurs(word, payload) for word in content_words(clause.text)]
    return 2 * sum(taken) > len(taken) and taken[0]


def _is_left_for_later(clause: Clause, choice: Choice) -> bool:
    """The model's own list counts only where it repeats the user, so it cannot invent a goal."""
    if mentions(clause.text, THING_PRONOUNS) and not mentions(clause.link, _ADDING):
        return False  # "I'm away on the 9th, block that off" is one request.
    stated, said = content_words(choice.remainder), content_words(clause.text)
    repeated = sum(occurs(word, stated) for word in said)
    return bool(stated and said) and (2 * repeated >= len(said) or stated == said[: len(stated)])
