import os
import sys
from contextlib import ExitStack

import pytest
from hypothesis import settings as hypothesis_settings

from aura import Settings
from aura.evaluation.world import staged
from tests.support.desk import Desk
from tests.support.dialog import Dialog, sample_world
from tests.support.model_server import scripted_model
from tests.support.processes import free_ports

pytest_plugins = ["tests.support.accounts"]

hypothesis_settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60)
hypothesis_settings.load_profile("quick")


@pytest.fixture(autouse=True)
def private_environment(monkeypatch, tmp_path, closed_port):
    """No test sees the developer's data or accounts, or can reach a real outside service."""
    for name in list(os.environ):
        if name.startswith(("AURA_", "TAVILY_")) and name != "AURA_MODEL_CACHE":
            monkeypatch.delenv(name)
    # Streamlit's AppTest leaves its script as the main module, which a child process would run.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    # A scripted `step` suits either reasoner, but only this one speaks a read's result unscripted.
    monkeypatch.setenv("AURA_REASONER", "planner")
    monkeypatch.setenv("AURA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("AURA_PLANNER_URL", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("AURA_WIKIPEDIA_URL", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("AURA_TAVILY_URL", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("AURA_WEATHER_URL", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("AURA_OLLAMA_URL", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("AURA_LM_STUDIO_URL", f"http://127.0.0.1:{closed_port}")


@pytest.fixture
def steady_voices(monkeypatch):
    """Piper varies each take at random, and Whisper hears a few of them differently."""
    from piper import PiperVoice, SynthesisConfig

    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0)
    synthesize = PiperVoice.synthesize
    monkeypatch.setattr(
        PiperVoice, "synthesize", lambda voice, text, *_: synthesize(voice, text, steady)
    )


@pytest.fixture
def port():
    return free_ports(1)[0]


@pytest.fixture
def model(private_environment, monkeypatch):
    with scripted_model() as scripted:
        monkeypatch.setenv("AURA_PLANNER_URL", scripted.planner_url)
        yield scripted


@pytest.fixture
def open_dialog(model):
    """Opens a `Dialog` in the sample world, or in another, with settings changed by keyword."""
    with ExitStack() as stack:

        def open_one(world=None, tools=(), **changes):
            chosen = {"llm_base_url": model.url, "retrieve_examples": False} | changes
            stage = staged(world or sample_world(), Settings(**chosen), tools=tools)
            return Dialog(stack.enter_context(stage), model)

        yield open_one


@pytest.fixture
def dialog(open_dialog):
    return open_dialog()


@pytest.fixture
def react(open_dialog):
    """A `Dialog` with a model that calls tools."""
    return open_dialog(reasoner="react", dst=False)


@pytest.fixture
def desk(react):
    """The built-in tools in the sample world, with no graph around them."""
    return Desk(react.assistant)
