"""Notice a model's sentence that says a change was made. Only a receipt may say that."""

import re

_DONE = (
    r"sent|e-?mailed|mailed|messaged|texted|replied|forwarded|notified|invited|added(?! up)|booked"
    r"|(?:re)?scheduled|moved|renamed|updated|cancell?ed|deleted|removed|archived|marked|saved"
    r"|accepted|declined|undone"
)
# These take an object before they are a claim: "I've changed my mind" is none.
_DONE_TO = (
    r"(?:changed|created|cleared|set(?: up)?|put) (?:it|that|them|the|your|an? (?:\w+ )?"
    r"(?:event|meeting|appointment|reminder|contact|timer|alarm))\b"
    r"|put .{1,60} (?:in|on) your (?:calendar|diary)|let (?!you)\w+ know|taken care of"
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
    rf"|(?:(?:the|both|all) [\w' -]{{0,40}}?)?{_KINDS}(?: (?:to|with) [\w ]{{1,30}}?)?)"
)
_OWN_DEED = re.compile(
    rf"(?i)\bI(?:'ve| have)? {_ADVERBS}(?:(?:{_DONE})\b|{_DONE_TO})"
    rf"|{_OPENING}(?:(?:it's |that's )?(?:done|all set)(?:[.!,:]|\W*$)|consider it done"
    rf"|(?:I'll|I will|I'm|I am) {_ADVERBS}{_TO_DO}\b(?!.*\b(?:if|once|when|after|as soon)\b)"
    rf"|(?:sent|added|booked|moved|cancell?ed|deleted|saved)(?:[.!]| to\b| (?:it|the|your)\b))"
)
_STATE_OF_A_THING = re.compile(
    rf"(?i){_OPENING}{_THING}(?:'s|'ve| is| are| was| were| has| have)? {_ADVERBS}(?:been )?"
    rf"{_ADVERBS}(?P<deed>{_DONE}|on its way|(?<=now )(?:in|on) your calendar)\b"
)
_QUOTATION = re.compile(r'“[^”]*(?:”|$)|"[^"]*(?:"|$)')


def is_claim(sentence: str, just_read: str) -> bool:
    """If this turn's look-ups, `just_read`, say that a meeting was moved, so may the model."""
    text = _QUOTATION.sub("…", sentence.replace("’", "'").replace("*", "")).strip()
    if text.endswith("?") and "," not in text:
        return False
    if _OWN_DEED.search(text):
        return True
    state = _STATE_OF_A_THING.search(text)
    if not state:
        return False
    # "Your dentist is booked for Friday" only says what is in the calendar.
    describes_a_booking = just_read and re.search(r"(?i)(?:is|are|'s) (?:booked|scheduled)", text)
    return not (describes_a_booking or state["deed"].lower() in just_read.lower())
