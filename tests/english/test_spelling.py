import pytest

from english.spelling import spelled_words
from tests.support.phrases import tables_beside


@pytest.mark.parametrize(("phrase", "words"), tables_beside(__file__)["spellings"])
def test_spelled_words(phrase, words):
    assert spelled_words(phrase) == words.split()
