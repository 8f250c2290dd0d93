"""Find which tools served the example requests that are most like this one.

A small model copies values well but picks tools poorly, and has time to read only a few examples.
So many more are searched here, and the model is told just their outcome. It still chooses.
"""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from english.words import FUNCTION_WORDS, misheard_for, terms_of, vocabulary, words_of
from graph.tools.toolbox import Chat, Toolbox
from prompts.messages import load_yaml
from prompts.requests import example_requests

if TYPE_CHECKING:
    from backends.search.encoder import SentenceEncoder

ASIDE = "aside"
FOLLOW_UP = "follow_up"

_WORD_FEATURES = 4096
_MEANING_SHARE = 0.6
_SHARPNESS = 1.5
_SMOOTHING = 0.1
_FADING = 0.3
# A request for two tools resembles the many examples of each, which would outvote its own.
_PAIR_WEIGHT = 1.5
# A tool with a handful of examples cannot outvote one with a hundred, so one close match is enough.
_FEW_EXAMPLES = 10
_CLOSE_MATCH = 0.5
_OPENING_VERB = re.compile(r"^[A-Za-z]+(?=,? (?:my|our|the|an?|it|that|this|him|her)\b)")


@dataclass(frozen=True)
class Match:
    labels: list[str]
    """The tools that similar requests used, in order; or `ASIDE` or `FOLLOW_UP`."""
    strength: float
    """Near 1 when those requests agree, and near 0 when they do not."""
    runner_up: str = ""

    @property
    def is_request(self) -> bool:
        return self.labels[0] not in (ASIDE, FOLLOW_UP, Chat.name)


class ExampleIndex:
    def __init__(self, encoder: "SentenceEncoder", tools: Toolbox) -> None:
        self._encoder = encoder
        texts, labels = zip(*_labelled_requests(tools), strict=True)
        self._labels = np.array(labels)
        self._command_words = _command_words(tools)
        self._vocabulary = self._command_words.union(words_of(" ".join(texts)))
        self._kinds = sorted(set(labels))
        examples_of = Counter(labels)
        self._is_rare = [examples_of[label] < _FEW_EXAMPLES for label in labels]
        self._meanings = encoder.encode_and_keep([_plain(text) for text in texts])
        self._wordings = _wordings(texts)
        # Kernel ridge regression: a vote by similarity in which near-duplicates share one voice.
        similarity = self._similarity(self._meanings, self._wordings)
        weights = np.array([_PAIR_WEIGHT if ", " in k else 1 for k in self._kinds], np.float32)
        self._votes = np.linalg.solve(
            similarity + _SMOOTHING * np.eye(len(texts), dtype=np.float32),
            (self._labels[:, None] == np.array(self._kinds)) * weights,
        )

    def match(self, text: str) -> Match:
        text = _OPENING_VERB.sub(self._verb_meant, text)
        meaning = self._encoder.encode([_plain(text)])
        closeness = self._meanings @ meaning[0]
        nearest = int(closeness.argmax())
        if self._is_rare[nearest] and closeness[nearest] > _CLOSE_MATCH:
            return Match([str(self._labels[nearest])], float(closeness[nearest]))
        votes = self._poll(text, meaning)
        best, second = (self._kinds[rank] for rank in np.argsort(-votes)[:2])
        return Match(best.split(", "), float(votes.max() / votes.clip(0).sum()), second)

    def best_of(self, labels: Sequence[str], text: str) -> str:
        """The label that fits best, when only these are possible."""
        votes = dict(
            zip(self._kinds, self._poll(text, self._encoder.encode([_plain(text)])), strict=True)
        )
        return max(labels, key=lambda label: float(votes.get(label, -np.inf)))

    def is_command_word(self, word: str) -> bool:
        """Whether it is a verb that requests begin with."""
        return word.lower() in self._command_words

    def _verb_meant(self, verb: re.Match[str]) -> str:
        """A recogniser has the least to go on at the first word, which matters most here."""
        heard = verb[0].lower()
        return heard if heard in self._vocabulary else misheard_for(heard, self._command_words)

    def _poll(self, text: str, meaning: NDArray[np.float32]) -> NDArray[np.float32]:
        similarity = self._similarity(meaning, _wordings([text]))
        return np.asarray(similarity[0] @ self._votes)

    def _similarity(
        self, meanings: NDArray[np.float32], wordings: NDArray[np.float32]
    ) -> NDArray[np.float32]:
        cosine = (
            _MEANING_SHARE * meanings @ self._meanings.T
            + (1 - _MEANING_SHARE) * wordings @ self._wordings.T
        )
        return np.asarray(np.exp(_SHARPNESS * (cosine - 1)))


_latest: dict[object, ExampleIndex] = {}


def index_for(encoder: "SentenceEncoder", tools: Toolbox) -> ExampleIndex:
    """Building one takes a second, so assistants that share their engines share it too."""
    examples = tuple((name, *(e.request for e in tool.examples)) for name, tool in tools.items())
    index = _latest.get((encoder, examples)) or ExampleIndex(encoder, tools)
    _latest.clear()
    _latest[encoder, examples] = index
    return index


def _labelled_requests(tools: Toolbox) -> list[tuple[str, str]]:
    own = [(each.request, tool.name) for tool in tools.values() for each in tool.examples]
    possible = {*tools, ASIDE, FOLLOW_UP}
    return own + example_requests(lambda label: possible.issuperset(label.split(", ")))


def _command_words(tools: Toolbox) -> frozenset[str]:
    examples = [each.request for tool in tools.values() for each in tool.examples]
    openings = {request.partition(" ")[0].lower() for request in examples} - FUNCTION_WORDS
    return vocabulary(load_yaml("requests.yaml")["verbs"]).union(filter(str.isalpha, openings))


def _plain(text: str) -> str:
    """ASR and typists punctuate differently, so punctuation must not count."""
    return " ".join(re.findall(r"[\w'@]+", text.lower().replace("’", "'")))


def _wordings(texts: Sequence[str]) -> NDArray[np.float32]:
    """Hashed words and word pairs. Embeddings alone hardly tell "book it" from "cancel it"."""
    counts = np.zeros((len(texts), _WORD_FEATURES), np.float32)
    for row, text in enumerate(texts):
        words = terms_of(text)
        pairs = map(" ".join, pairwise(["^", *words]))
        for position, features in enumerate(zip(words, pairs, strict=True)):
            # What is asked for comes first; later words are mostly its values or a message.
            weight = 1 / (1 + position * _FADING)
            for feature in features:
                column = zlib.crc32(feature.encode()) % _WORD_FEATURES
                counts[row, column] = max(counts[row, column], weight)
    return np.asarray(counts / (np.linalg.norm(counts, axis=1, keepdims=True) + 1e-6))
