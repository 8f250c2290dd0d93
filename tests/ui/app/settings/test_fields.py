import ast
import re
from pathlib import Path

import pytest

import aura
from aura import Settings
from aura.accounts.allowing import refused_in
from backends.errors import ToolError
from backends.mail.allow_list import AllowList
from ui.app.settings.fields import fields_in, in_field_words

# These stop AURA before it has a page, or concern only a command.
NOT_IN_THE_APP = {"home", "database_url", "otlp_url", "mcp_servers", "vllm_program"}


@pytest.mark.parametrize(
    ("message", "reworded", "fields"),
    [
        ("Check the caldav_url setting.", "Check “Calendar (CalDAV)” in Settings.", ["caldav_url"]),
        (
            "Check AURA_LLM_MODEL, or set AURA_REASONER=planner.",
            "Check “Language model” in Settings, or set “Reasoner” to planner.",
            ["llm_model", "reasoner"],
        ),
        (
            "Set smtp_url, or run `aura login google`.",
            "Set “Sending mail (SMTP)” in Settings, or use “Google”.",
            ["smtp_url", "google"],
        ),
        ("Sign in with aura login google.", "Sign in under “Google” in Settings.", ["google"]),
    ],
)
def test_a_setting_is_called_as_on_the_screen(message, reworded, fields):
    assert (in_field_words(message), fields_in(message)) == (reworded, fields)


def test_other_peoples_text_is_left_alone():
    text = "Mail to mail_from@a.org: “Set smtp_url.” See /x/llm_model.txt, user_name and documents."
    assert (in_field_words(text), fields_in(text)) == (text, [])


def test_every_setting_that_a_message_names_has_a_field():
    names = [name for name in Settings.model_fields if name not in NOT_IN_THE_APP]
    in_prose = [name if "_" in name else f"{name} setting" for name in names]
    mention = re.compile(rf"\b(AURA_({'|'.join(names).upper()})|{'|'.join(in_prose)})\b")
    messages = list(sentences_in_the_source())
    assert [each for each in messages if mention.search(each)]
    assert [each for each in messages if mention.search(in_field_words(each))] == []


def sentences_in_the_source():
    root = Path(aura.__file__).parents[1]
    for package in ("aura", "backends", "graph", "speech"):
        for file in (root / package).rglob("*.py"):
            if "evaluation" in file.parts:
                continue
            nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
            docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
            for node in nodes:
                is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
                if is_text and " " in node.value and id(node) not in docstrings:
                    yield node.value


def test_a_refusal_names_addresses_and_never_a_whole_domain():
    with pytest.raises(ToolError) as refusal:
        AllowList([], None).require(["a@example.org", "*@example.org", "b@example.org"])
    assert refused_in(str(refusal.value)) == ["a@example.org", "b@example.org"]
