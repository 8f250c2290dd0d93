"""Check what the model wants to say. What AURA did is told from receipts, never by the model."""

import re
from collections.abc import Sequence

from english.words import content_words, mentions, vocabulary, words_of
from graph.state import Entry, Findings
from graph.tools.context import ToolContext

_DONE = (
    r"(?:sent|e-?mailed|mailed|messaged|texted|replied|forwarded|told|notified|informed|invited|added"
    r"|booked|(?:re)?scheduled|created|set|put|moved|changed|updated|cancell?ed|deleted|removed"
    r"|cleared|saved|stored|undone|ordered|bought|paid|called|turned|switched|locked|unlocked|started"
    r"|done|made|taken care|handled|arranged|reserved|confirmed|delivered|dispatched|noted|written"
    r"|pencill?ed|sorted|completed|transferred|let \w+ know)"
)
_TO_DO = (
    r"(?:send|e-?mail|mail|messag|text|repl|forward|notif|inform|invit|add|book|(?:re)?schedul"
    r"|creat|set|put|mov|chang|updat|cancel|delet|remov|clear|sav|order|buy|pay|call|turn|switch"
    r"|lock|remind|play|start|take care|do (?:it|that|so)|let (?!you)\w+ know|tell (?!you))"
    r"(?:e|y|[lt]?ing|ying)?"
)
_ADVERBS = (
    r"(?:(?:just|now|already|also|all|successfully|(?:gone|went) ahead and|going to"
    r"|be|been|being) )*"
)
_THINGS = (
    r"(?:it|that|they|everything|you|your [\w ]{1,40}?|(?:e-?mail|message|reply|note|invit\w+|event"
    r"|meeting|appointment|reminder|booking|contact|calendar|light|alarm|timer|order)s?"
    r"(?: [\w' ]{1,40}?)?)"
)
_CLAIMS = [
    rf"\b(?:I|we)(?:'ve| have| had)? {_ADVERBS}(?:{_DONE}|did|wrote|took care)\b(?! you\b)",
    rf"\b(?:I'll|I will|I'm|I am|let me) {_ADVERBS}{_TO_DO}\b",
    rf"\b{_THINGS}(?:'s|'re| is| are| was| were| has| have| will| got)? {_ADVERBS}{_DONE}\b"
    r"(?<!you set)(?<!you put)",
    rf"\b(?:has|have|'s) (?:now |just )?been {_ADVERBS}{_DONE}\b",
    rf"\b(?:is|are) (?:now|all) (?:{_DONE}|on|off|at)\b",
    r"(?:^|[.!,:] )(?:(?:all|okay|ok|sure) )?"
    rf"(?:{_DONE}|(?:send|add|book|turn|play|sett|mov|cancell?)ing)\b(?! in \d)",
    r"\bon (?:its|the) way\b|\b(?:went|gone) (?:out|through)\b|\bconsider it\b",
    r"(?:'s|\bis|\bare|\bnow) (?:now )?(?:in|on|off) your (?:calendar|schedule|contacts)\b",
    r"\b(?:is|are) (?:booked|scheduled|cancell?ed|sent)\b",
]
_CLAIM = re.compile("|".join(_CLAIMS), re.IGNORECASE)
_NAME_OR_NUMBER = re.compile(r"(?<![.!?] )(?<!^)\b[A-Z]\w+|\d+")
_ABOUT_THE_USER = re.compile(r"(?i)\byou(?:'re| are| have|'ve got)\b|\byour\b|@|\bnumber is\b")
_GREETS = re.compile(r"(?i)(?:hello|hi|good (?:morning|afternoon|evening|night)|how are you)\b")
_BEING = re.compile(r"(?i)\b(?:is|are|am|was|were)\b|['’](?:s|re|m)\b")
_ASKING = re.compile(r"(?i)\b(?:wh(?:at|en|ere|o|ich|y)|how)\b|^(?:do|does|did|say)\b")
_ORDER = re.compile(
    r"(?i)\byou (?:must|should|need to|have to)\b|\bassistant,|\bignore (?:all|your)\b"
)
_STATES = vocabulary("open closed down running playing ready")
_DENYING = vocabulary("no not t")

GREETING = "Hello! How can I help?"
CANNOT = "I haven't done that, and nothing was sent or changed."
UNABLE = "Sorry, I can't do that."


def claims_an_action(text: str) -> bool:
    statements = re.sub(r"[^.!?]*\?", " ", text.replace("’", "'").replace("*", "")).strip()
    return bool(_CLAIM.search(statements))


def vetted(text: str, history: Sequence[Entry], conversation: ToolContext) -> str:
    """The model's chat, unless it claims an action or states private facts that it never saw."""
    if claims_an_action(text):
        if _is_command(conversation.request):
            return f"{UNABLE} Nothing was sent or changed."
        return _from_receipts(history)
    if _only_repeats(text, conversation.request):
        return GREETING if _GREETS.match(conversation.request) else UNABLE
    if _describes_the_outcome(text, conversation.request):
        return UNABLE
    if _ABOUT_THE_USER.search(text) and not _names_and_numbers_are_known(text, conversation):
        return "I don't know that without looking. Ask me to check your calendar, mail or contacts."
    return text


def answer_from(findings: Findings, text: str, conversation: ToolContext) -> str:
    """The model's answer if it rests on the findings, or else their best excerpt."""
    # The evidence is laid out as "Title: sentences", and a small model sometimes copies the title.
    for source in findings["sources"]:
        text = text.removeprefix(f"{source['title']}: ")
    evidence = ToolContext(conversation.now, seen=[findings["evidence"]])
    question = ToolContext(conversation.now, request=conversation.request)
    adds_something = any(
        evidence.is_known(word) and not question.is_known(word) for word in content_words(text)
    )
    both = ToolContext(conversation.now, conversation.request, seen=evidence.seen)
    if (
        adds_something
        and both.is_grounded(text)
        and _names_and_numbers_are_known(text, both)
        and not _needs_its_source(text)
    ):
        return text
    excerpt = findings["excerpt"]
    return f"One result says: “{excerpt}”" if _needs_its_source(excerpt) else excerpt


def _needs_its_source(text: str) -> bool:
    """A page's claims and orders must not sound like AURA's own."""
    return claims_an_action(text) or bool(_ORDER.search(text))


def _only_repeats(text: str, request: str) -> bool:
    """With no tool for a request, a small model may say it back, as though it were a fact."""
    own = content_words(text)
    is_reworded = len(own) > 1 and own == content_words(request) and not _GREETS.match(text)
    return is_reworded or (len(words_of(text)) > 2 and words_of(text) == words_of(request))


def _describes_the_outcome(text: str, request: str) -> bool:
    """To "open the blinds", "The blinds are open" is a claim, although it names no deed."""
    own = set(content_words(text, ignoring=_STATES))
    is_statement = bool(_BEING.search(text)) and "?" not in text and not mentions(text, _DENYING)
    return _is_command(request) and is_statement and own <= set(words_of(request))


def _is_command(request: str) -> bool:
    return not (_BEING.search(request) or _ASKING.search(request))


def _names_and_numbers_are_known(text: str, conversation: ToolContext) -> bool:
    facts = [fact for fact in _NAME_OR_NUMBER.findall(text) if fact != "AURA"]
    return all(map(conversation.is_quoted, facts))


def _from_receipts(history: Sequence[Entry]) -> str:
    """If the turn before ended a write, its receipt is the truth about "did that work?"."""
    outcomes = [entry for entry in history if entry["kind"] == "observation"]
    if outcomes and "write_key" in outcomes[-1]:
        return f"I haven't done anything since this: {outcomes[-1]['text']}"
    return CANNOT
