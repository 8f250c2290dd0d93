import re

import pytest

from english.spelling import with_spelling_joined
from tests.support.phrases import tables_beside


@pytest.mark.parametrize(("phrase", "words"), tables_beside(__file__)["spellings"])
def test_spelled_words(phrase, words):
    joined = with_spelling_joined(phrase)
    assert set(words.split()) <= set(re.findall(r"\w+", joined))
    assert (joined == phrase) == (not words)
