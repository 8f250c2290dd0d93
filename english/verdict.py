"""Recognise a plain yes or no. Anything more is neither, and goes to the model."""

import re
from typing import Literal

from english.words import mentions, vocabulary, words_of

Verdict = Literal["yes", "no"]

_YES = (
    r"yes|yeah|yea|yep|yup|sure(?: thing)?|ok|okay|all ?right|correct|confirm(?:ed)?"
    r"|(?:i )?approved?"
    r"|absolutely|definitely|certainly|of course|exactly|perfect|go ahead|go for it|go on|proceed"
    r"|do it|do that|do so|please do|(?:that s|that is|it s|(?:that )?(?:sounds|looks)) "
    r"(?:right|correct|good|fine|great|perfect)|that works|fine"
)
_NO = (
    r"no|nope|nah|no way|cancel(?: that| it)?|stop|abort|never ?mind|forget (?:it|that|about it)"
    r"|(?:leave|skip|drop|scrap|scratch|discard) (?:it|that)(?: as it is| alone)?|keep (?:it|them)"
    r"|not (?:now|yet|that)|(?:i (?:ve |have )?)?changed my mind|(?:i d )?rather not"
    r"|(?:don t|do not)(?: bother| (?:do|send|add|book|move|change|save|cancel|delete|undo)"
    r"(?: it| that| them| anything)?)?"
)
_STOP = r"stop(?: it| that| ringing)?"
_FILLER = r"please|thanks|thank you|aura|oh|um|uh|hmm|well|actually|just|and|then|now|great|good"
_SOFTENER = (
    r"wait|(?:hang|hold) on|ok|okay|sorry|oops|that s (?:ok|okay|fine|wrong)|on second thoughts?"
    r"|you know what|after all|for now|yet|i think|let s|better"
)
# What ASR makes of a clipped "no". After a read-back, dropping the draft is the safe reading.
_CLIPPED_NO = (["now"], ["know"], ["noh"])
_ASKED_VERB = re.compile(r"Shall I (\w+) (?:it|them)\?$")
_REFUSING = vocabulary("no nope nah not don never")
_MAX_WORDS = 12
_ADDING = re.compile(r"(?i)\b(?:(?:and|then|also|plus|afterwards|after that)\b\W*)+")
# Any of these may take a yes back, or make it wait for something.
_RESERVATIONS = vocabulary("but only if unless first before instead wait actually no not")


def verdict_in(text: str, question: str = "") -> Verdict | None:
    """Echoing the question's verb is a yes: "cancel it" approves only a cancellation."""
    words = words_of(text)
    if len(words) > _MAX_WORDS:
        return None
    if question and words in _CLIPPED_NO:
        return "no"
    said = " ".join(words) + " "
    verb = _ASKED_VERB.search(question)
    yes = f"{_YES}|{verb[1]} (?:it|them)" if verb else _YES
    if verb and verb[1] == "add":
        yes += "|book it"
    if _consists_of(said, yes, _FILLER):
        return "yes"
    return "no" if _consists_of(said, _NO, f"{_FILLER}|{_SOFTENER}") else None


def request_after_yes(text: str, question: str) -> str | None:
    """What is added to a plain yes, as in "yes, and mail Omar". It may yet be a correction."""
    link = _ADDING.search(text)
    if not link or verdict_in(text[: link.start()], question) != "yes":
        return None
    added = text[link.end() :]
    return None if mentions(added, _RESERVATIONS) else added or None


def is_plain_stop(text: str) -> bool:
    words = words_of(text)
    padding = f"{_FILLER}|ok|okay|all ?right|yes|yeah|hey"
    return len(words) <= _MAX_WORDS and _consists_of(f"{' '.join(words)} ", _STOP, padding)


def has_refusal(text: str) -> bool:
    """Whether a no is among the words, as in "no, I can go after all"."""
    return mentions(text, _REFUSING) or any(verdict_in(part) == "no" for part in text.split(","))


def _consists_of(said: str, phrases: str, padded_with: str) -> bool:
    padding = f"(?:(?:{padded_with}) )*"
    return bool(re.fullmatch(f"{padding}(?:(?:{phrases}) {padding})+", said))
