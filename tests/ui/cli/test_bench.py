from statistics import median

import pytest

from aura.evaluation.bench.script import COMMANDS, LINES
from tests.support.command import aura
from tests.support.model_server import plan, step

pytestmark = pytest.mark.models
SMALL_TALK = step("chat", text="Fine, thank you. And how are you?")
BOOKING = step("calendar_add", title="Piano lesson", when="Friday at four")
TIMER = step("timer_set", duration="ten minutes")
SEARCH = [step("web_search", query="tower"), step("chat", text="It is 330 metres tall.")]
CONVERSATION = [
    SMALL_TALK,
    step("calendar_list", about="dentist"),
    BOOKING,
    TIMER,
    *SEARCH,
    *(plan(LINES["mail question"].plan), "A salad and two chairs."),
    *(plan(LINES["written mail"].plan), "Thanks for the flowers!"),
]
BASELINE = [
    SMALL_TALK,
    *(step("calendar_list", when="tomorrow"), step("chat", text="Two things.")),
    *(BOOKING, step("chat", text="Booked.")),
    "unusable",
    *(TIMER, step("chat", text="Set.")),
    *SEARCH,
    *(step("email_read", person="Sam"), step("chat", text="A salad.")),
    *(step("email_send", to="Sam", text="Thanks!"), step("chat", text="Sent.")),
]
PRIMING = "."


@pytest.mark.usefixtures("steady_voices")
def test_each_system_answers_each_turn(model, monkeypatch):
    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    monkeypatch.setenv("AURA_RETRIEVE_EXAMPLES", "false")
    model.will(PRIMING, *CONVERSATION, PRIMING, *CONVERSATION, PRIMING, *BASELINE)
    outcome = aura("bench", "--rounds", 1, "--json")
    assert outcome.code == 0, outcome.err
    *records, summary = outcome.json_lines
    assert not model.outputs
    for observed in ("Added Piano lesson", "10 minutes", "two chairs", "Sent to Sam"):
        assert observed in str(model.requests[-1])

    by_system = {
        system: {each["turn"]: each for each in records if each["system"] == system}
        for system in ("first_audio", "limit", "baseline")
    }
    for system, turns in by_system.items():
        assert list(turns) == list(LINES)
        for figure, names in (
            (summary[f"{system}_s"], LINES),
            (summary["commands"][system], COMMANDS),
        ):
            assert figure == pytest.approx(median(turns[n]["seconds"] for n in names), abs=0.001)
    assert all(record["stages"]["other"] >= 0 for record in records)
    own, timer = by_system["first_audio"], summary["turns"]["timer"]
    assert timer["ratio"] == round(
        by_system["baseline"]["timer"]["seconds"] / own["timer"]["seconds"], 2
    )
    assert own["approval"]["reply"].startswith("Added Piano lesson")
    assert own["mail question"]["reply"] == "A salad and two chairs."
    assert own["written mail"]["reply"].endswith("flowers!” Shall I send it?")
    assert by_system["limit"]["approval"]["stages"]["reason"] == 0
    assert by_system["baseline"]["search"]["stages"]["dst"] > 0


def test_a_model_that_fails_ends_the_bench_with_its_cause(model, monkeypatch):
    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    model.will(401)
    assert "AURA_LLM_API_KEY" in aura("bench").complaint
