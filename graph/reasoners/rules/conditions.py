"""Requests that depend on something: "if it rains, call off the picnic"."""

import re
from dataclasses import dataclass

from english.words import content_words, mentions, vocabulary
from graph.reasoners.rules.clauses import SENTENCE_END, clauses
from graph.reasoners.rules.retrieval import ExampleIndex

_IF = r"(?P<if>if|unless|in case|provided(?: that)?|as long as)"
_LEADING = re.compile(rf"(?is)(?:(?:and|but|only|so|okay|ok),? )*{_IF} (?P<rest>.+)")
_TRAILING = re.compile(rf"(?is)(?P<action>.+?),? (?:but )?(?:only )?{_IF} (?P<test>.+)")
_OTHERWISE = re.compile(r"(?i)[,.;]? (?:(?:and|but|or) )?(?:otherwise|if not|or else),? ")
_SENTENCE_BREAK = re.compile(rf"(?i){SENTENCE_END}\s+")
_THEN = re.compile(r"(?i),? then,? |, ")
# "Ask if…" and "check if…" report a question. They set no condition.
_ASKING = vocabulary("ask asking check see know wonder out confirm remind reminder")
_POLITENESS = vocabulary("you possible okay ok alright trouble")
_AFFIRMATIONS = {
    r"\bwon['’]t\b": "will",
    r"\bcan(?:['’]t|not)\b": "can",
    r"n['’]t\b|(?:^| )not\b": "",
    r"\bno(?=thing\b|body\b| \w)": "some",
}
_JOINING = vocabulary("and or but")
_ECHOES = vocabulary("isn aren doesn don won hasn didn case true")
_BEFORE_A_NOUN = vocabulary("the a an my our any no to is s m am are re i they can t")


@dataclass(frozen=True)
class Conditional:
    test: str
    """Empty in "if so" and "if it isn't", which point back at the last question."""
    is_negated: bool
    then: str
    otherwise: str = ""
    rest: str = ""
    """What is asked for either way."""

    def remainder(self, test_is_true: bool) -> tuple[str, str]:
        """The branch that applies, which may be empty, and everything that is left to do."""
        branch = self.then if test_is_true != self.is_negated else self.otherwise
        return branch, ". ".join(part for part in (branch, self.rest) if part)


def conditional_in(text: str, index: ExampleIndex | None) -> Conditional | None:
    """The condition that the first request in the text depends on, if there is one."""
    main, *alternative = _OTHERWISE.split(text, maxsplit=1)
    main, *rest = _SENTENCE_BREAK.split(main, maxsplit=1)
    otherwise = ""
    if alternative and not rest:
        otherwise, *rest = _SENTENCE_BREAK.split(alternative[0], maxsplit=1)
    elif alternative:
        rest = _SENTENCE_BREAK.split(text, maxsplit=1)[1:]

    parts = _with_leading_condition(main, index) or _with_trailing_condition(main, index)
    if not parts:
        return None
    conjunction, test, action = parts
    if mentions(test, _POLITENESS):
        return None
    points_back = not content_words(test, ignoring=_ECHOES)
    # In "it's not cold and it's dry", the negation does not cover the whole test.
    is_denial = _affirmed(test) != test and not mentions(test, _JOINING)
    is_negated = (conjunction.lower() == "unless") != is_denial
    test = "" if points_back else (_affirmed(test) if is_denial else test).strip(" ,.?!")
    return Conditional(test, is_negated, action, otherwise, "".join(rest))


def _affirmed(test: str) -> str:
    """A small model judges "it isn't raining" much worse than "it is raining"."""
    for negative, positive in _AFFIRMATIONS.items():
        test = re.sub(f"(?i){negative}", positive, test)
    return test


def _with_leading_condition(text: str, index: ExampleIndex | None) -> tuple[str, str, str] | None:
    if not (match := _LEADING.match(text)):
        return None
    words = match["rest"]
    cuts = [each.span() for each in _THEN.finditer(words)]
    if index:
        # Speech may have no commas, but there the action still begins with its verb.
        cuts += [
            (each.end(1), each.end())
            for each in re.finditer(r"(\w+) (?=(\w+))", words)
            if index.is_command_word(each[2]) and each[1].lower() not in _BEFORE_A_NOUN
        ]
        cuts = [(end, start) for end, start in cuts if index.match(words[start:]).is_request]
    if not cuts:
        return None
    end, start = min(cuts)
    return match["if"], words[:end], words[start:]


def _with_trailing_condition(text: str, index: ExampleIndex | None) -> tuple[str, str, str] | None:
    match = _TRAILING.match(text)
    if not (match and index) or len(clauses(match["action"])) > 1:
        return None
    # In a mail, the condition is as likely to be part of the message.
    changes_calendar = index.match(match["action"]).labels[0] in (
        "calendar_add",
        "calendar_edit",
        "calendar_cancel",
    )
    governs_another = _with_leading_condition(text[match.start("if") :], index)
    if not changes_calendar or governs_another or mentions(match["action"], _ASKING):
        return None
    return match["if"], match["test"], match["action"]
