import pytest

from graph.reasoners.rules.notation import JSON, SHORTHAND, notation_for
from tests.support.model_server import step

OWN_MODEL = "aura/HuggingFaceTB--SmolLM2-1.7B-Instruct-q4_0"
LATE = 'write: email_send(to="Sam", text="I am late.")'


@pytest.mark.parametrize(
    ("model_name", "notation"),
    [(OWN_MODEL, SHORTHAND), ("aura/Qwen3-8B", JSON), ("HuggingFaceTB/SmolLM2-1.7B", JSON)],
)
def test_only_smollm2_on_auras_own_server_gets_the_shorthand(model_name, notation):
    assert notation_for(model_name) is notation


def test_a_step_in_shorthand_is_asked_for_under_a_grammar_and_corrected_as_one(open_dialog, model):
    turn = open_dialog(llm_model=OWN_MODEL).say("Tell Sam I am late", "write: email_send(", LATE)
    first, second = model.requests[:2]
    assert turn.waiting == "approval"
    assert '"email_send"' in first["grammar"]
    assert "response_format" not in first
    assert not any("JSON" in each["content"] for each in second["messages"])


def test_a_conversation_goes_on_in_the_notation_of_another_model(dialog, model, monkeypatch):
    dialog.approve("Tell Sam I am late", step("email_send", to="Sam", text="I am late."))
    monkeypatch.setattr(dialog.assistant.engines.llm(), "name", OWN_MODEL)
    assert dialog.say("Thanks", 'answer: chat(text="Any time.")').reply == "Any time."
    earlier = model.requests[1]["messages"][-2]["content"]
    assert earlier == 'email_send: email_send(to="Sam", text="I am late.")'
