import json

import pytest

from aura import AuraError
from aura.evaluation.routing import RoutingEvaluation, summarise
from tests.support.model_server import step


def test_only_requests_that_a_tool_can_serve_are_scored(dialog, tmp_path):
    intents = ["weather_query", "play_music", "email_query"]
    file = tmp_path / "requests.jsonl"
    file.write_text("\n".join(json.dumps({"text": "news", "intent": each}) for each in intents))
    dialog.model.will(*[step("email_read")] * 2)
    records = list(RoutingEvaluation(dialog.assistant, file).records(limit=None))
    assert {each["id"]: each["passed"] for each in records} == {"1": False, "3": True}
    assert summarise(records)["accuracy"] == 0.5


def test_a_line_without_an_intent_is_refused(dialog, tmp_path):
    file = tmp_path / "requests.jsonl"
    file.write_text('{"text": "hello"}')
    with pytest.raises(AuraError, match="a text and an intent"):
        RoutingEvaluation(dialog.assistant, file)
