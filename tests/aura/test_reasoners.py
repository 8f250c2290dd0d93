import pytest

from aura import Assistant, Settings


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        ({}, "planner"),
        ({"llm_model": "/models/Qwen3-8B.gguf"}, "react"),
        ({"llm_model": "smollm2:1.7b", "llm_base_url": "http://127.0.0.1:1/v1"}, "planner"),
        ({"llm_model": "gpt-5", "llm_base_url": "http://127.0.0.1:1/v1"}, "react"),
        ({"reasoner": "react"}, "react"),
    ],
)
def test_the_choice_follows_the_model(settings, name):
    with Assistant(Settings(**{"reasoner": "auto"} | settings)) as assistant:
        assert assistant.reasoner_name() == name
