from types import SimpleNamespace

import numpy as np

from aura import Example, tool
from graph.reasoners.planner.plug_ins import PlugIns


@tool(examples=[Example("We need more rice", {"item": "rice"})])
def pantry_add(item: str, packs: int = 1) -> str:
    """Put something on the shopping list."""


@tool
def lights(room: str) -> str:
    """Turn a room's lights on."""


@tool(reads_only=True)
def pantry_read() -> str:
    """Read out the shopping list."""


PLUG_INS = PlugIns([pantry_add, lights, pantry_read])


class TopicEncoder:
    """Stands in for MiniLM: texts mean the same if they are about the same thing."""

    def encode(self, texts):
        return np.array([["rice" in text, "light" in text] for text in texts], float)

    encode_and_keep = encode


def test_with_no_plug_ins_no_engine_is_touched():
    assert PlugIns([]).chosen_for("Hello", True, None) is None


def test_its_own_example_wins_over_a_plan_but_ordinary_requests_stay(scene, model):
    engines = scene.context.engines
    assert PLUG_INS.chosen_for("we need more milk", False, engines) is pantry_add
    for request in ("Email Sam that we need more rice", "Put yoga on Friday", "Read my mail"):
        assert PLUG_INS.chosen_for(request, False, engines) is None
    assert not model.requests


def test_the_general_model_decides_on_what_nothing_else_serves(scene, model):
    model.will('{"tool": "lights"}', '{"tool": "none"}', "I'd say so.")
    chosen = [PLUG_INS.chosen_for("It's dark here", True, scene.context.engines) for _ in range(3)]
    assert chosen == [lights, None, None]


def test_an_encoder_spares_small_talk_the_general_model():
    engines = SimpleNamespace(encoder=TopicEncoder)
    assert PLUG_INS.chosen_for("Hall light, please", True, engines) is lights
    assert PLUG_INS.chosen_for("Hello, how are you?", True, engines) is None
    assert PLUG_INS.chosen_for("Email Sam that we need more rice", False, engines) is None


def test_arguments_are_filled_under_the_schema_with_one_retry(scene, model):
    scene.hears("We need two packs of tea")
    model.will('{"item": "tea", "packs": "some"}', '{"item": "tea", "packs": 2}')

    filled = PLUG_INS.arguments_for(pantry_add, "Two packs of tea", {}, scene.state, scene.context)
    assert filled == {"item": "tea", "packs": 2}
    first = model.requests[0]
    assert first["messages"][1]["content"] == "We need more rice"
    assert first["response_format"]["json_schema"]["schema"]["required"] == ["item"]
    assert PLUG_INS.arguments_for(pantry_read, "Read it", {}, scene.state, scene.context) == {}


def test_a_correction_keeps_what_it_does_not_change(scene, model):
    scene.hears("Make it three")
    scene.state["draft"] = {"stage": "approval"}
    model.will('{"item": "", "packs": 3}')

    earlier = {"item": "tea", "packs": 2}
    filled = PLUG_INS.arguments_for(pantry_add, "Three", earlier, scene.state, scene.context)
    assert filled == {"item": "tea", "packs": 3}
