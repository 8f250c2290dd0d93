"""Settle what a mail says: the user's words, or the last result that they ask to pass on."""

import re

from english.dates import parse_when
from english.words import as_sentence, content_words, mentions, occurs, vocabulary, words_of
from graph.tools.context import ToolContext

_SENDING = vocabulary(
    """email e mail send tell let know notify inform message note write drop line forward share pass
    along reply answer respond back text ping shoot quick give heads need want like saying say
    update keep posted copy him her them"""
)
# "Send him the details" passes on a result without saying anything itself.
_RESULT_NOUNS = vocabulary(
    """plan plans detail details info information answer result results news change changes new time
    times date day price prices cost link number address schedule agenda calendar availability free
    list name forecast weather hours summary found find finding says said here s"""
)
_POINTS_BACK = (
    vocabulary("it that this them those these know notify inform where when") | _RESULT_NOUNS
)
# "That" opens a message in "tell Ben that it is late", but not in "send that over to Ben".
_DICTATING = re.compile(
    r"(?i)\b(?:we|saying|say)\b|(?<!what )(?<!when )\bI\b"
    r"|\bthat (?!(?:to|on|over|along|off|with|as|by|in|info\w*|\w+ to)\b)\w+ \w"
)
_ABOUT_MY_DAY = re.compile(r"(?i)\b(?:what|when) I\b")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s")
_SUBJECT = r"(?=(?:I|we|he|she|they|it|the|my|our|his|her|there)\b)"
_MESSAGE = re.compile(
    rf"(?is)\b(?:(?:saying|(?:and|to|just) say)[,:]?(?: that)? (?!that\b)|that {_SUBJECT}"
    rf"|(?:let [\w ]{{1,40}}? know|tell \w+),? (?=(?:I|we|he|she|it|my|our)\b))"
    r"(?P<words>\S+ .+?)(?:,? please)?[.?!]*$"
)


def settle_text(context: ToolContext, text: str, recipient_words: list[str]) -> str:
    """The text to send, or "" if neither the user nor a result supplied one."""
    ignored = _SENDING | frozenset(recipient_words)
    topic = context.focus.get("topic", "")
    asked = context.request
    if _ABOUT_MY_DAY.search(asked):
        # The result words its times in its own way.
        asked = parse_when(asked, context.now).rest
    dictated = content_words(asked, ignoring=ignored | _RESULT_NOUNS)
    # "Tell Ben about the audit" names the topic; "tell Ben it is a mess" says something of its own.
    names_topic = not _DICTATING.search(context.request) and all(
        occurs(word, words_of(topic)) for word in dictated
    )
    is_about_topic = dictated or mentions(context.request, _POINTS_BACK) or _is_second_half(context)
    if topic and names_topic and is_about_topic:
        return text if _conveys(context, text, topic) else topic

    message = _MESSAGE.search(context.request)
    words = message["words"] if message else ""
    # If the model's text is from somewhere else altogether, the user's own words still stand.
    return _supported(context, _as_dictated(context.request, words, text), ignored) or (
        _supported(context, words, ignored)
    )


def revised(context: ToolContext, earlier: str, text: str, has_new_recipient: bool) -> str:
    """The text after a correction, which may replace it, add to it or leave it."""
    if not (earlier and text):
        return text or earlier
    if has_new_recipient and not context.is_in_request(text):
        return earlier
    is_addition = mentions(context.request, vocabulary("add also mention too"))
    has_earlier = all(occurs(word, words_of(text)) for word in content_words(earlier))
    return f"{earlier} {text}" if is_addition and not has_earlier else text


def _supported(context: ToolContext, text: str, ignored: frozenset[str]) -> str:
    """As much of the text as the conversation bears out."""
    sentences = _SENTENCE_BREAK.split(text)
    text = " ".join([sentences[0], *filter(context.is_grounded, sentences[1:])])
    written = content_words(text, ignoring=ignored | _RESULT_NOUNS)
    is_verbatim = " ".join(words_of(text)) in " ".join(words_of(" ".join(context.said)))
    if not written:
        has_own_words = len(words_of(text)) > 1 or mentions(text, vocabulary("yes no ok okay"))
        return (
            as_sentence(text)
            if has_own_words and is_verbatim and not mentions(text, ignored)
            else ""
        )
    is_about_request = context.is_in_request(" ".join(written)) or (is_verbatim and context.notes)
    return as_sentence(text) if is_about_request and context.is_grounded(text) else ""


def _is_second_half(context: ToolContext) -> bool:
    """In "cancel it and tell Ben", the first half is what Ben is told."""
    second_half = re.compile(rf"(?i)\b(?:and|then),? {re.escape(context.request.rstrip('.?!'))}")
    return any(map(second_half.search, context.said))


def _as_dictated(request: str, words: str, text: str) -> str:
    """The user's own words, if the model has swapped or dropped any. It may change pronouns."""
    dictated, written = content_words(words, ignoring=_SENDING), content_words(text)
    kept = [occurs(word, written) for word in dictated]
    # With nothing in common, it is likelier that these words are not the message.
    is_altered = any(kept) and not (all(kept) and set(written) <= set(words_of(request)))
    return words if is_altered else text


def _conveys(context: ToolContext, text: str, topic: str) -> bool:
    """Whether the model's own wording has all of the topic's facts, and no others."""
    facts = content_words(topic)
    return context.is_grounded(text) and all(occurs(fact, words_of(text)) for fact in facts)
