"""Turn a recording into words, helped by what users ask for and whom this one knows."""

import re
from collections.abc import Collection, Sequence
from functools import cache, partial
from itertools import pairwise

from backends.contacts.book import Contact
from english.verdict import verdict_in
from english.words import FUNCTION_WORDS, content_words, terms_of, vocabulary, words_of
from graph.context import EngineSource
from prompts.requests import example_requests
from speech.audio import Audio
from speech.engines import Hints

# On the scale of the recogniser's log probabilities, so a clearly heard word outweighs them.
_OWN_WORD_BONUS = 2.0
_STRANGE_WORD_PENALTY = 1.0
_STRANGE_PAIR_PENALTY = 1.0
_MAIL_PROVIDERS = vocabulary("gmail outlook hotmail yahoo icloud")
# What some recognisers write for a noise: "[BLANK_AUDIO]", "(dog barks)", "*cough*".
_CAPTION = re.compile(r"\[[^][]*\]|\([^()]*\)|\*[^*]*\*")
_ADDRESSEE = re.compile(r"\b((?i:tell|e-?mail|send|message|text|invite)) ([a-z]+|[A-Z])\b(?!['-])")


def hints_from(people: Sequence[Contact], titles: Sequence[str]) -> Hints:
    # Others can write to the calendar and the mailbox, and a hint can leak into a transcript.
    names = [person.name for person in people if _holds_no_yes(person.name)]
    titles = list(filter(_holds_no_yes, titles))
    domains = {address.rpartition("@")[2] for person in people for address in person.addresses}
    own_words = frozenset(content_words(" ".join([*names, *titles])))
    return Hints(names, titles, domains, partial(_likeliest, own_words))


def transcript_of(audio: Audio, engines: EngineSource, hints: Hints) -> str:
    """The words in a recording, or nothing if it holds no speech."""
    from speech.noise import is_speech
    from speech.vad import spoken_passages

    texts = [
        engines.recogniser().transcribe(passage, hints)
        for passage in spoken_passages(audio)
        if is_speech(passage, engines.recogniser())
    ]
    text = " ".join(each for each in texts if any(map(str.isalnum, _CAPTION.sub("", each))))
    return _ADDRESSEE.sub(partial(_with_name, hints.names), _with_at(text, hints.mail_domains))


def _holds_no_yes(text: str) -> bool:
    words = words_of(text)
    return all(verdict_in(each) != "yes" for each in [*words, *map(" ".join, pairwise(words))])


def _likeliest(own_words: frozenset[str], scores: dict[str, float]) -> str:
    """Of several readings of a recording, the one that is likeliest as a request."""
    first, *others = scores
    # A yes or no goes by its sound alone: it must be neither guessed nor argued away.
    clearest = max(scores, key=scores.__getitem__)
    if verdict_in(clearest):
        return clearest
    # A shorter reading would win for having fewer strange words.
    rivals = [
        text
        for text in others
        if len(terms_of(text)) > 0.7 * len(terms_of(first)) and verdict_in(text) != "yes"
    ]
    return max([first, *rivals], key=lambda text: scores[text] + _familiarity(text, own_words))


def _familiarity(text: str, own_words: frozenset[str]) -> float:
    terms = terms_of(text)
    usual_words, usual_pairs = _usual_wording()
    own = sum(term in own_words for term in terms)
    strange = sum(term not in own_words and term not in usual_words for term in terms)
    strange_pairs = sum(
        pair not in usual_pairs and own_words.isdisjoint(pair) for pair in _pairs(terms)
    )
    penalty = _STRANGE_WORD_PENALTY * strange + _STRANGE_PAIR_PENALTY * strange_pairs
    return _OWN_WORD_BONUS * own - penalty


def _with_at(text: str, domains: Collection[str]) -> str:
    """A quick "at" runs into the words around it: "jo.parkedgmail.com"."""
    providers = {domain.partition(".")[0] for domain in domains} | _MAIL_PROVIDERS
    provider = "|".join(map(re.escape, filter(None, providers)))
    return re.sub(rf"(?i)(?<![\w.@/])([\w.]{{2,}})[ae][dt](?=(?:{provider})\.\w)", r"\1 at ", text)


def _with_name(names: Sequence[str], match: re.Match[str]) -> str:
    """A recogniser takes a short name for a common word: "tell pole" for "tell Paul"."""
    verb, word = match[1], match[2].lower()
    if word in FUNCTION_WORDS or (verb.lower(), word) in _usual_wording()[1]:
        return match[0]
    first_names = {name.partition(" ")[0] for name in names}
    alike = [name for name in first_names if _consonants(name.lower()) == _consonants(word)]
    return f"{verb} {alike[0]}" if len(alike) == 1 else match[0]


def _consonants(word: str) -> str:
    """One syllable's sounds but for its vowel, or a longer word as it is."""
    if len(re.findall("[aeiouy]+", word.removesuffix("e"))) > 1:
        return word
    # Many accents drop an r before a consonant.
    word = re.sub(r"^y$|^wh", "w", re.sub(r"(?<=[aeiou])r(?=[^aeiouy])", "", word))
    word = re.sub(r"(.)\1", r"\1", re.sub("c(?![eih])", "k", word))
    return re.sub(r"(?<!^)[aeiouy]", "", word)


@cache
def _usual_wording() -> tuple[frozenset[str], frozenset[tuple[str, str]]]:
    requests = [terms_of(text) for text in example_requests()]
    words = frozenset(term for terms in requests for term in terms)
    return words, frozenset(pair for terms in requests for pair in _pairs(terms))


def _pairs(terms: list[str]) -> list[tuple[str, str]]:
    return list(pairwise(["^", *terms, "$"]))
