"""Models load side by side, and a turn waits only for those that it needs."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from aura import Assistant, AuraError, Settings
from aura.engines import loading
from aura.engines.loading import Engines
from tests.support.model_server import step
from tests.support.processes import PATIENCE_SECONDS


@pytest.fixture
def assistant(model):
    settings = Settings(
        llm_base_url=model.url, llm_model="any", asr_engine="server", retrieve_examples=False
    )
    with Assistant(settings) as assistant:
        yield assistant


def test_a_typed_command_is_answered_while_the_other_models_load(assistant, model, monkeypatch):
    def slow_load(*_):
        all_loading.wait()
        assert is_answered.wait(PATIENCE_SECONDS)

    all_loading, is_answered = threading.Barrier(4, timeout=PATIENCE_SECONDS), threading.Event()
    monkeypatch.setattr(loading, "load_recogniser", slow_load)
    monkeypatch.setattr(loading, "load_synthesiser", slow_load)
    monkeypatch.setattr(Engines, "_connect", slow_load)
    model.will(step("calendar_add", title="Lunch", when="tomorrow at noon"))
    with ThreadPoolExecutor() as pool:
        loaded = pool.submit(assistant.engines.load_all)
        all_loading.wait()
        assert assistant.ask("Add lunch tomorrow at noon").waiting == "approval"
        assert not loaded.done()
        is_answered.set()
        loaded.result()


def test_a_model_that_fails_is_reported_and_the_others_load(assistant, monkeypatch):
    voices = []
    monkeypatch.setattr(loading, "load_synthesiser", lambda *_: voices.append("loaded"))
    with pytest.raises(AuraError, match="AURA_ASR_BASE_URL"):
        assistant.engines.load_all()
    assert voices == ["loaded"]
