"""Tell apart the requests in one utterance."""

import re
from dataclasses import dataclass

from english.words import (
    PERSON_PRONOUNS,
    THING_PRONOUNS,
    content_words,
    mentions,
    vocabulary,
    words_of,
)
from graph.reasoners.rules.clauses import Clause, clauses
from graph.reasoners.rules.conditions import conditional_in
from graph.reasoners.rules.retrieval import ExampleIndex, Match
from graph.tools.protocol import WriteTool
from graph.tools.toolbox import Chat, Toolbox, family_of

# How sure retrieval must be that a clause is a request of its own.
REQUEST_STRENGTH = 0.3
# Less is enough when the clause opens with a verb that other requests open with.
COMMAND_STRENGTH = 0.2
# More is needed to hide the clause from the model, or to leave an open draft for it.
CERTAIN_STRENGTH = 0.45

MAIL_TOOLS = vocabulary("email_send email_reply")
QUESTION = re.compile(
    r"(?i)(?:what|when|where|who|which|how|(?:am|do|did|have) I|(?:can|could) you)\b"
)
_POLITE_OPENING = re.compile(r"(?i)^(?:(?:please|just|(?:can|could) you) )+")
_NOUN_PHRASE = re.compile(r"(?i)(?:the|my|our|an?) ")
_GIVES_ORDERS = re.compile(r"(?i)\b(?:ask|tell|remind|get) [\w ]{1,30}? to\b")
_UNADDRESSED = re.compile(r"(?:[Ss]ay|[Aa]sk|[Mm]ention) (?:I\b|[a-z])(?!.* to [A-Z])")
_JOINING = vocabulary("and then also plus")


@dataclass(frozen=True)
class Request:
    clause: Clause
    match: Match

    @property
    def tool(self) -> str:
        return self.match.labels[-1]


def requests_in(text: str, tools: Toolbox, index: ExampleIndex) -> list[Request]:
    """The clauses that look like requests for a tool."""
    found: list[Request] = []
    opening: Request | None = None
    for clause in clauses(text):
        if clause.start and (conditional := conditional_in(text[clause.start :], index)):
            last = Request(clause, index.match(conditional.then))
            return [*(found or filter(None, [opening])), last]
        request = Request(clause, index.match(clause.text))
        if found and "and" in clause.link and lacks_its_verb(clause.text, found[-1].tool, tools):
            found.append(Request(clause, found[-1].match))
        elif _is_request(request, index, follows_another=bool(found or opening)):
            if not found and opening and not _restates(request, opening):
                found.append(opening)
            if not (found and _restates(request, found[-1])):
                found.append(request)
        elif request.match.is_request and _is_command_or_question(clause.text, index):
            # However unsure its tool is, it must not be passed over for a later request.
            opening = opening or request
    return found


def is_other_work(text: str, tool: str, following: Request) -> bool:
    """Whether the following request cannot be a detail of the first one, or part of its message."""
    if following.match.strength < CERTAIN_STRENGTH or tool in (Chat.name, "contact_add"):
        return False
    if tool in MAIL_TOOLS:
        first = text[: following.clause.end_of_previous]
        return mentions(following.clause.link, _JOINING) and not _GIVES_ORDERS.search(first)
    return family_of(tool) != family_of(following.match.labels[0]) or following.tool in MAIL_TOOLS


def lacks_its_verb(text: str, earlier_tool: str, tools: Toolbox) -> bool:
    """The second half of "drop the audit and the vet visit" needs the first half's tool."""
    takes_things = isinstance(tools[earlier_tool], WriteTool) and earlier_tool not in MAIL_TOOLS
    return takes_things and bool(_NOUN_PHRASE.match(text))


def _is_request(request: Request, index: ExampleIndex, follows_another: bool) -> bool:
    if not (request.match.is_request and content_words(request.clause.text)):
        return False
    is_command = follows_another and _opens_with_verb(request.clause.text, index)
    return request.match.strength >= (COMMAND_STRENGTH if is_command else REQUEST_STRENGTH)


def _is_command_or_question(text: str, index: ExampleIndex) -> bool:
    return bool(QUESTION.match(text)) or _opens_with_verb(text, index)


def _opens_with_verb(text: str, index: ExampleIndex) -> bool:
    return index.is_command_word(_POLITE_OPENING.sub("", text).partition(" ")[0])


def _restates(request: Request, earlier: Request) -> bool:
    """Whether it only goes on with the earlier one, as in "mail Omar and tell him…"."""
    text = request.clause.text
    if {request.tool, earlier.tool} <= MAIL_TOOLS:
        # Later pronouns belong to the message: "mail Ines that he is late".
        addressing = " ".join(words_of(re.split(r"\b(?:that|saying|know)\b", text)[0])[:4])
        is_to_another = re.search(r"^\w+ [A-Z]\w| to [A-Z]\w", text)
        has_no_addressee = mentions(addressing, PERSON_PRONOUNS) or _UNADDRESSED.match(text)
        return bool(has_no_addressee and not is_to_another)
    return request.tool == earlier.tool and mentions(text, PERSON_PRONOUNS | THING_PRONOUNS)
