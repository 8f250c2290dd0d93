"""The main schemas that AURA sends, under xgrammar, which vLLM decodes with."""

import json

import pytest
import xgrammar

from aura.evaluation.bench.json_step import step_schema
from aura.evaluation.judge import SCORE_SCHEMA
from graph.tracking.exchange import Exchange
from graph.tracking.tracker import Tracker
from prompts.messages import compact_json
from prompts.tracking import domains
from tests.support.model_server import plan

COMPILER = xgrammar.GrammarCompiler(xgrammar.TokenizerInfo([]))


def accepts(schema, value):
    grammar = COMPILER.compile_json_schema(json.dumps(schema), any_whitespace=True)
    matcher = xgrammar.GrammarMatcher(grammar, terminate_without_stop_token=True)
    return matcher.accept_string(compact_json(value)) and matcher.is_terminated()


def schema_of(request):
    return request["response_format"]["json_schema"]["schema"]


def test_each_tool_s_arguments(dialog):
    schema = step_schema(list(dialog.assistant.tools.values()))
    assert accepts(schema, {"thought": "", "tool": "calendar_list", "with": {"when": "today"}})
    assert not accepts(schema, {"thought": "", "tool": "invented", "with": {}})


def test_the_general_models_verdict_and_value(dialog, model):
    steps = "calendar_list", "if {it is dry}", "calendar_add title: {the title}"
    dialog.say("If it is dry, add it", plan(*steps), '{"answer": "yes"}', '{"value": "Yoga"}')
    verdict, value = map(schema_of, model.requests)
    assert accepts(verdict, {"answer": "yes"}) and not accepts(verdict, {})
    assert accepts(value, {"value": "Yoga"})


@pytest.mark.parametrize("domain_set", ["assistant", "spokenwoz"])
def test_the_tracker_s_two_questions(dialog, model, domain_set, monkeypatch):
    requests, answer = [], model.answer
    monkeypatch.setattr(
        model, "answer", lambda request: requests.append(request) or answer(request)
    )
    for name, domain in domains(domain_set).items():
        for example in domain.examples:
            model.tracking_outputs.append(compact_json({"domains": [name]}))
            Tracker(dialog.assistant.engines.llm, domain_set).take(
                Exchange(example.asked, example.said)
            )
            first, second = map(schema_of, requests[-2:])
            assert accepts(first, {"domains": [name]})
            values = dict.fromkeys(second["required"], "") | example.slots
            assert accepts(second, {n: values[n] for n in second["properties"] if n in values})


def test_scores():
    assert accepts(SCORE_SCHEMA, {"score": 5}) and not accepts(SCORE_SCHEMA, {"score": 6})
