"""What the example requests suggest about a goal, before the model is asked."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

from backends.errors import ToolError
from english.words import THING_PRONOUNS, content_words, mentions
from graph.reasoners.rules.clauses import clauses
from graph.reasoners.rules.conditions import Conditional, conditional_in
from graph.reasoners.rules.judging import checking, look_up_for
from graph.reasoners.rules.requests import (
    CERTAIN_STRENGTH,
    MAIL_TOOLS,
    QUESTION,
    Request,
    is_other_work,
    lacks_its_verb,
    requests_in,
)
from graph.reasoners.rules.retrieval import ASIDE, FOLLOW_UP, ExampleIndex, Match
from graph.state import Goal, OpenDraft, State
from graph.tools.context import ToolContext
from graph.tools.protocol import ReadTool, WriteTool
from graph.tools.toolbox import Chat, Toolbox

_CORRECTING = re.compile(r"(?i)(?:yes|yeah|no|ok|okay|sure|actually|wait|sorry|right|hmm)\b")
_INTERRUPTING = re.compile(r"(?i)(?:wait|hold on|hang on|first|before that|by the way)\b")


@dataclass(frozen=True)
class Suggestion:
    words: str
    """What the model is asked to serve in this step."""
    likely: list[str] = field(default_factory=list)
    further_starts: list[int] = field(default_factory=list)
    """Where in those words further requests seem to begin."""
    is_follow_up: bool = False
    """Whether they answer or correct the open draft."""
    is_preliminary_look_up: bool = False
    """Whether this step only looks something up, after which the whole goal comes round again."""
    condition: Conditional | None = None
    """Set when the last look-up decides what is to be done, so that no tool is chosen yet."""


def suggestion_for(
    state: State, goal: Goal, tools: Toolbox, index: ExampleIndex | None, now: datetime
) -> Suggestion:
    text = goal["text"]
    if goal["findings"]:
        return Suggestion("", [Chat.name])
    if index is None:
        return Suggestion(text)
    requests = requests_in(text, tools, index)
    first = _first_request(text, requests, index)

    draft = state.get("draft")
    if draft and draft["proposals"][0]["tool"] in tools and not goal["previous_tool"]:
        drafting = tools[draft["proposals"][0]["tool"]]
        if not _is_question_in_between(first, text, draft, tools) and _is_follow_up(
            first, text, draft, tools
        ):
            own = ([drafting.name], [drafting.corrected_by])
            further = [
                each for each in requests if each.clause.start and each.match.labels not in own
            ]
            return _suggestion(text, drafting.name, further, is_follow_up=True)

    if conditional := conditional_in(text, index):
        if look_up := look_up_for(conditional, state, tools, index):
            return Suggestion(checking(conditional), [look_up], is_preliminary_look_up=True)
        return Suggestion(text, condition=conditional)
    if len(first.labels) > 1 and goal["previous_tool"] != first.labels[0]:
        # "Send Paul my agenda" takes a look-up first.
        return Suggestion(text, first.labels, is_preliminary_look_up=True)
    label = _settled(first, tools, ToolContext(now, requests[0].clause.text if requests else text))
    is_fragment = label in (ASIDE, FOLLOW_UP)
    if goal["previous_tool"] in tools and (
        is_fragment or lacks_its_verb(text, str(goal["previous_tool"]), tools)
    ):
        label = str(goal["previous_tool"])
    elif is_fragment:
        label = Chat.name if label == ASIDE else _tool_to_go_on_with(state, text, tools, index)
    further = requests[1:]
    suggestion = _suggestion(text, label, further)
    if further and is_other_work(text, label, further[0]):
        # Shown both, a small model mixes their values or starts on the wrong one.
        return replace(suggestion, words=text[: further[0].clause.end_of_previous], likely=[label])
    return suggestion


def _suggestion(
    text: str, label: str, further: list[Request], is_follow_up: bool = False
) -> Suggestion:
    labels = [label, *(name for each in further for name in each.match.labels)]
    return Suggestion(text, labels, [each.clause.start for each in further], is_follow_up)


def _first_request(text: str, requests: list[Request], index: ExampleIndex) -> Match:
    if len(requests) > 1 or (requests and requests[0].clause.text == text):
        return requests[0].match
    whole = index.match(text)
    is_clearer = requests and (not whole.is_request or requests[0].match.strength > whole.strength)
    return requests[0].match if is_clearer else whole


def _settled(match: Match, tools: Toolbox, request: ToolContext) -> str:
    """Only the user's data can tell "when is the recital?" from "when is the eclipse?"."""
    label = match.labels[-1]
    rivals = [tools.get(name) for name in (label, match.runner_up)]
    readers = [tool for tool in rivals if isinstance(tool, ReadTool) and tool.name != Chat.name]
    if len(readers) == len(rivals):
        with suppress(ToolError):  # If its account is down, the tool says so when it runs.
            if readers[1].holds_answer(request) or readers[0].holds_answer(request) is False:
                return match.runner_up
    return label


def _is_question_in_between(match: Match, text: str, draft: OpenDraft, tools: Toolbox) -> bool:
    if not (match.is_request and isinstance(tools[match.labels[0]], ReadTool)):
        return False
    # When AURA has asked what a mail should say, a bare question may well be that mail.
    may_be_answer = draft["stage"] == "answer" and draft["proposals"][0]["tool"] in MAIL_TOOLS
    is_question = any(QUESTION.match(clause.text) for clause in clauses(text))
    return is_question and (bool(_INTERRUPTING.match(text)) or not may_be_answer)


def _is_follow_up(match: Match, text: str, draft: OpenDraft, tools: Toolbox) -> bool:
    label = match.labels[0]
    if label in (ASIDE, FOLLOW_UP):
        return True
    is_correcting = bool(_CORRECTING.match(text))
    if label == tools[draft["proposals"][0]["tool"]].corrected_by and is_correcting:
        return True
    # While a draft waits, "change that" means the draft, whatever kind of thing it is.
    is_amendment = any(label == tool.corrected_by for tool in tools.values())
    if is_amendment and mentions(text, THING_PRONOUNS):
        return True
    return match.strength < CERTAIN_STRENGTH and (is_correcting or draft["stage"] == "answer")


def _tool_to_go_on_with(state: State, text: str, tools: Toolbox, index: ExampleIndex) -> str:
    """A fragment such as "and on Sunday?" or "make it five" goes on from the last tool used."""
    used = [entry["tool"] for entry in state["history"][-12:] if entry["kind"] == "observation"]
    if not used or used[-1] not in tools:
        return Chat.name
    tool = tools[used[-1]]
    is_command = any(map(index.is_command_word, content_words(text)[:1]))
    is_change = is_command or isinstance(tool, WriteTool)
    return tool.corrected_by if is_change and tool.corrected_by else tool.name
