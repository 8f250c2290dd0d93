"""Every schema that AURA sends, under xgrammar, which vLLM decodes with."""

import json

import pytest
import xgrammar
from graph.reasoners.json_step import step_schema
from graph.reasoners.rules.judging import VERDICT_SCHEMA

from aura.evaluation.judge import SCORE_SCHEMA
from graph.tracking.exchange import Exchange
from graph.tracking.tracker import Tracker
from prompts.messages import compact_json
from prompts.tracking import domains

COMPILER = xgrammar.GrammarCompiler(xgrammar.TokenizerInfo([]))


def accepts(schema, value):
    grammar = COMPILER.compile_json_schema(json.dumps(schema), any_whitespace=True)
    matcher = xgrammar.GrammarMatcher(grammar, terminate_without_stop_token=True)
    return matcher.accept_string(compact_json(value)) and matcher.is_terminated()


def schema_of(request):
    return request["response_format"]["json_schema"]["schema"]


@pytest.mark.parametrize("may_leave_goals", [False, True])
def test_each_tool_s_examples(dialog, may_leave_goals):
    tools = list(dialog.assistant.reasoners.current().tools.values())
    schema = step_schema(tools, may_leave_goals)
    for tool in tools:
        for example in tool.examples:
            given = example.arguments
            payload = {name: given[name] for name in tool.arguments.model_fields if name in given}
            assert accepts(schema, {"thought": "", "tool": tool.name, "with": payload}), example
    assert not accepts(schema, {"thought": "", "tool": "invented", "with": {}})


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


def test_verdicts_and_scores():
    assert accepts(SCORE_SCHEMA, {"score": 5}) and not accepts(SCORE_SCHEMA, {"score": 6})
    assert not accepts(VERDICT_SCHEMA, {})
