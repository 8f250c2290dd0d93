import pytest

from graph.llm import LanguageModel
from tests.support.scene import Scene


@pytest.fixture
def open_scene(open_dialog, model):
    llm = LanguageModel(model.url, None, "scripted", 10)

    def open_one(world=None, tools=()):
        scene = Scene(open_dialog(world, tools, reasoner="react").assistant, llm)
        scene.context.plug_ins = frozenset(each.name for each in tools)
        return scene

    yield open_one
    llm.close()


@pytest.fixture
def scene(open_scene):
    return open_scene()
