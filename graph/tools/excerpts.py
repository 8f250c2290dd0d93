"""The part of some pages that a model has time to read."""

import re

from backends.search.sources import Page
from english.words import as_sentence, occurs, shortened, words_of

MAX_SENTENCE_LENGTH = 260
SENTENCES_PER_PAGE = 40


def best_excerpts(pages: list[Page], wanted: list[str], room: int) -> dict[Page, str]:
    """For each page that has any, its sentences that best fit the query. The best page is first."""
    sentences: dict[str, tuple[float, int, Page]] = {}
    for rank, page in enumerate(pages):
        title = words_of(page.title)
        parts = re.split(r"(?<=[^A-Z][.!?])\s+(?=[A-Z])|\n+", page.text.strip())[
            :SENTENCES_PER_PAGE
        ]
        for position, part in enumerate(parts):
            sentence = as_sentence(shortened(part, MAX_SENTENCE_LENGTH))
            words = words_of(sentence)
            # Every sentence is about its page's title, so the query's other words tell them apart.
            hits = sum(1.0 if occurs(w, title) else 1.5 * occurs(w, words) for w in set(wanted))
            sentences.setdefault(sentence, (hits - 0.05 * position - 0.1 * rank, position, page))

    chosen: dict[Page, list[tuple[int, str]]] = {}
    for sentence, (_, position, page) in sorted(sentences.items(), key=lambda item: -item[1][0]):
        room -= len(sentence)
        if room < 0:
            break
        chosen.setdefault(page, []).append((position, sentence))
    return {page: " ".join(text for _, text in sorted(parts)) for page, parts in chosen.items()}
