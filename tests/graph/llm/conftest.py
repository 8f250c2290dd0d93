from contextlib import closing

import pytest

from graph.llm import LanguageModel


@pytest.fixture
def llm(model):
    with closing(LanguageModel(model.url, None, "scripted", 60)) as llm:
        yield llm
