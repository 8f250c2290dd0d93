import pytest

from aura.evaluation.bench.script import LINES
from tests.support.command import aura
from tests.support.model_server import step

pytestmark = pytest.mark.models
CONVERSATION = [
    step("chat", text="Fine."),
    step("calendar_list", about="dentist"),
    step("calendar_add", title="Piano lesson", when="Friday at four"),
    step("web_search", query="tower"),
    step("chat", text="It is 330 metres tall."),
]
BASELINE = [
    step("chat", text="Fine."),
    *(step("calendar_list", when="tomorrow"), step("chat", text="Two things.")),
    *(CONVERSATION[2], step("chat", text="Booked.")),
    "unusable",
    *CONVERSATION[3:],
]
PRIMING = "."


@pytest.mark.usefixtures("steady_voices")
def test_each_system_answers_each_turn_and_its_stages_add_up(model, monkeypatch):
    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    monkeypatch.setenv("AURA_RETRIEVE_EXAMPLES", "false")
    model.will(PRIMING, *CONVERSATION, PRIMING, *CONVERSATION, PRIMING, *BASELINE)
    outcome = aura("bench", "--rounds", 1, "--json")
    assert outcome.code == 0, outcome.err
    *records, summary = outcome.json_lines
    assert not model.outputs
    assert "Observation: Added Piano lesson" in str(model.requests[-1])

    by_system = {
        system: {each["turn"]: each for each in records if each["system"] == system}
        for system in ("first_audio", "limit", "baseline")
    }
    for system, turns in by_system.items():
        assert list(turns) == list(LINES)
        assert summary[f"{system}_s"] == sorted(each["seconds"] for each in turns.values())[2]
    for record in records:
        assert sum(record["stages"].values()) == pytest.approx(record["seconds"], abs=0.01)
        assert record["stages"]["other"] >= 0
    assert by_system["first_audio"]["approval"]["reply"].startswith("Added Piano lesson")
    assert by_system["limit"]["approval"]["stages"]["reason"] == 0
    assert by_system["baseline"]["search"]["stages"]["dst"] > 0


def test_a_model_that_fails_ends_the_bench_with_its_cause(model, monkeypatch):
    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    model.will(401)
    assert "AURA_LLM_API_KEY" in aura("bench").complaint
