"""Notice a model's sentence that says a change was made. Only a receipt may say that."""

import re
from collections.abc import Sequence

from english.words import content_words, occurs, with_digits, words_of
from graph.state import Entry, Observation, State

NOTHING_DONE = "I haven't sent or changed anything just now."

_DONE = (
    r"sent|e-?mailed|mailed|messaged|texted|replied|forwarded|notified|invited|added(?! up)|booked"
    r"|(?:re)?scheduled|moved|renamed|updated|cancell?ed|deleted|removed|archived|marked|saved"
    r"|accepted|declined|undone|told(?! you)"
)
# These take an object before they are a claim: "I've changed my mind" is none.
_DONE_TO = (
    r"(?:changed|created|initiated|cleared|set(?: up)?|put) (?:it|that|them|the|your|an? (?:\w+ )?"
    r"(?:event|meeting|appointment|reminder|contact|timer|alarm))\b"
    r"|put .{1,60} (?:in|on) your (?:calendar|diary|[\w -]{0,20}list)|let (?!you)\w+ know"
    r"|taken care of|(?:set|started|stopped|snoozed) .{1,40}\b(?:timer|alarm)s?\b"
    r"|(?:ticked|crossed|checked) .{0,60}\boff\b|made a note|noted (?:it|that)\b"
)
_TO_DO = (
    r"(?:send|e-?mail|forward|repl|invit|add|book|(?:re)?schedul|mov|cancell?|delet|archiv|sav)"
    r"(?:e|y|ing|ying)?"
)
_OPENING = r"^(?:(?:all right|alright|okay|ok|sure|great|yes|no problem|of course|all)\W+)*"
_ADVERBS = r"(?:(?:just|now|already|also|all|both|successfully|(?:gone|went|go) ahead and) )*"
_KINDS = r"(?:e-?mail|mail|message|reply|invit\w+|event|meeting|appointment|reminder|contact)s?"
# "It was moved in 1927" is history, but "it has been moved" is news.
_THING = (
    r"(?:(?:it|that|they|everything)(?! (?:was|were) )|your [\w' -]{1,40}?"
    rf"|(?:(?:the|both|all) [\w' -]{{0,40}}?)?{_KINDS}(?: this)?(?: (?:to|with) [\w ]{{1,30}}?)?)"
)
_OWN_DEED = re.compile(
    rf"(?i)\bI(?:'ve| have)? {_ADVERBS}(?:(?:{_DONE})\b|{_DONE_TO})"
    r"|\bI(?:'ll| will) remember\b(?!.*\bif\b)"
    rf"|{_OPENING}(?:(?:it's |that's )?(?:done|all set)(?:[.!,:]|\W*$)|consider it done"
    rf"|(?:I'll|I will|I'm|I am) {_ADVERBS}{_TO_DO}\b(?!.*\b(?:if|once|when|after|as soon)\b)"
    rf"|(?:sent|added|booked|moved|cancell?ed|deleted|saved)(?:[.!]| to\b| (?:it|the|your)\b))"
)
_STATES = [
    re.compile(
        rf"(?i){_OPENING}(?P<thing>{_THING})(?:'s|'ve| is| are| was| were| has| have)? {_ADVERBS}"
        rf"(?:been )?{_ADVERBS}(?P<deed>{_DONE}|on its way)\b"
    ),
    # An event may have any title, so here the deed must be plainly a calendar's.
    re.compile(
        rf"(?i){_OPENING}(?P<thing>(?:[\w'-]+ ){{0,3}}?[\w-]+)"
        rf"(?:'s| is| are| has been| have been) {_ADVERBS}"
        r"(?:been )?(?P<deed>moved|rescheduled|cancell?ed|booked"
        r"|(?:added to|(?<=now )[io]n) your calendar)\b"
    ),
    re.compile(
        rf"(?i){_OPENING}(?P<thing>(?:[\w'-]+ ){{0,4}}?(?:timer|alarm)s?)"
        rf"(?:'s| is| are| has been| have been)? {_ADVERBS}(?P<deed>set|started|snoozed)\b"
    ),
]
_REPORTING = re.compile(r"(?i)\b(?:says|said|writes|wrote|if|when|once|whether|nothing|no)\b")
_BOOKING = re.compile(r"(?i)(?:is|are|'s) (?:booked|scheduled|set)")
_QUOTATION = re.compile(r'“[^”]*(?:”|$)|"[^"]*(?:"|$)')


def is_claim(sentence: str, looked_up: str) -> bool:
    """If the text that was `looked_up` says that a meeting was moved, so may the model."""
    text = _QUOTATION.sub("this", sentence.replace("’", "'").replace("*", "")).strip()
    if text.endswith("?") and "," not in text:
        return False
    if _OWN_DEED.search(text):
        return True
    state = next(filter(None, (pattern.search(text) for pattern in _STATES)), None)
    if not state or _REPORTING.search(state["thing"]):
        return False
    # "Your dentist is booked for Friday" only says what is in the calendar.
    deed = "" if _BOOKING.search(text) else state["deed"]
    stated = content_words(re.sub(rf"(?i)\b{_KINDS}\b", "", f"{state['thing']} {deed}"))
    known = set(words_of(looked_up))
    return not (known and all(occurs(word, known) for word in stated))


def only_restates(sentence: str, receipts: str) -> bool:
    """Whether it adds nothing to the receipts that the user has just heard."""
    stated, told = content_words(with_digits(sentence)), words_of(with_digits(receipts))
    return bool(stated) and "?" not in sentence and all(occurs(word, told) for word in stated)


def last_receipt(state: State) -> str:
    """The latest receipt is the truth about "did you send it?"."""
    outcomes = [each for each in outcomes_in(state["history"]) if each["status"] != "declined"]
    receipts = " ".join(each["text"] for each in outcomes if each["turn"] == outcomes[-1]["turn"])
    return f"I haven't done anything since this: {receipts}" if receipts else NOTHING_DONE


def outcomes_in(entries: Sequence[Entry]) -> list[Observation]:
    """What came of private writes, and of the user's answers to drafts."""
    return [
        each
        for each in entries
        if each["kind"] == "observation"
        and ("write_key" in each or ("call_id" not in each and each["status"] != "pending"))
    ]
