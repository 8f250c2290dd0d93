"""Read-backs and results for tools that bring no wording of their own."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic_core import to_jsonable_python

from english.question import Question
from english.words import as_sentence, listed, shortened
from graph.tools.context import ToolContext
from graph.tools.protocol import Draft, Result

MAX_SPOKEN_LENGTH = 300
MAX_EVIDENCE_LENGTH = 2000


def draft_of_call(
    context: ToolContext, tool: str, arguments: Mapping[str, Any], free_text: Collection[str]
) -> Draft:
    """Read back every value. A small model must have copied those that `free_text` names."""
    for name in free_text:
        if not arguments[name] or (context.is_copied and not context.is_grounded(arguments[name])):
            raise Question(f"What {in_words(name)} should I use?", name)
    plan = to_jsonable_python(arguments)
    action = f"{in_words(tool)}, with {values}" if (values := _said(plan)) else in_words(tool)
    return Draft(f"{as_sentence(action)} Shall I do it?", plan, summary=as_sentence(action))


def receipt(tool: str, outcome: str) -> Result:
    text = as_sentence(outcome.strip() or f"{in_words(tool)}: done")
    return Result(text, focus={"topic": text})


def findings(data: str) -> Result:
    """What was not written to be spoken goes to the model, which answers from it."""
    if not data.strip():
        return Result("I found nothing.")
    excerpt = as_sentence(shortened(data, MAX_SPOKEN_LENGTH))
    return Result(excerpt, evidence=shortened(data, MAX_EVIDENCE_LENGTH), focus={"topic": excerpt})


def with_warnings(result: Result, warnings: Sequence[str]) -> Result:
    """Says what a store had to skip, so that a gap is not taken for nothing being there."""
    if not warnings:
        return result
    records = (result.records or {}) | {"warnings": list(warnings)}
    brief = result.brief and " ".join([result.brief, *warnings])
    return replace(result, text=" ".join([result.text, *warnings]), brief=brief, records=records)


def in_words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def _said(value: Any) -> str:
    match value:
        case dict():
            parts = ((in_words(name), _said(part)) for name, part in value.items())
            return listed([f"{name} {part}" for name, part in parts if part])
        case list():
            return listed([_said(part) for part in value])
        case bool():
            return "on" if value else "off"
        case float() if value.is_integer():
            return str(int(value))
        case None:
            return ""
    return str(value)
