"""Choose and fill plug-in and MCP tools, which the planner never saw in its training."""

from collections.abc import Sequence
from typing import Any

from backends.errors import ToolError
from english.words import shortened
from graph.context import Context, EngineSource
from graph.llm import LanguageModel, PromptCache, first_json_object
from graph.reasoners.planner.general.job import Job, correction, object_with, without_thinking
from graph.reasoners.planner.likeness import Likeness
from graph.state import State
from graph.tools.generic import in_words
from graph.tools.protocol import Tool
from graph.tools.schema import Schema, checked_arguments, schema_of
from prompts.messages import assistant, compact_json, dialogue, load_yaml, user

# A request that is this like a plug-in's own words goes to it, whatever the planner made of it,
CLOSE, CLOSE_BY_WORDING_ALONE = 0.45, 0.8
# provided that it is less like any ordinary request by this much.
LEAD = 0.1
# From here up, the general model may give a plug-in a request that nothing else serves.
RELATED = 0.18
# Plug-ins that score within this of each other are for the general model to tell apart.
TIE = 0.08
MAX_CANDIDATES = 6
MAX_EXAMPLES_SHOWN = 3
_CHOICE_TOKENS = 40
_CHARACTERS_PER_TOKEN = 3
_LAST_RESULT = 240
_ARGUMENT_DESCRIPTION = 100


class PlugIns:
    def __init__(self, tools: Sequence[Tool]) -> None:
        self._tools = list(tools)

    def chosen_for(self, request: str, is_unserved: bool, engines: EngineSource) -> Tool | None:
        """`is_unserved`: the plan is unsure, or has `cannot` or `chat`, or only searches."""
        if not self._tools:
            return None
        encoder = engines.encoder()
        likeness = Likeness(request, encoder)
        scores = {tool: likeness.to_nearest(_own_words(tool)) for tool in self._tools}
        ranked = sorted(scores, key=lambda tool: -scores[tool])[:MAX_CANDIDATES]
        best, ordinary = scores[ranked[0]], _likeness_to_ordinary(likeness, ranked[0])
        if best >= max(CLOSE if encoder else CLOSE_BY_WORDING_ALONE, ordinary + LEAD):
            tied = [tool for tool in ranked if best - scores[tool] < TIE]
            return tied[0] if len(tied) == 1 else _picked(request, tied, engines.llm()) or tied[0]
        # Other wording says little about the meaning, so with no encoder none is ruled out.
        is_related = not encoder or best >= max(RELATED, ordinary)
        if encoder:
            ranked = [tool for tool in ranked if scores[tool] >= RELATED]
        return _picked(request, ranked, engines.llm()) if is_unserved and is_related else None

    def arguments_for(
        self, tool: Tool, request: str, earlier: dict[str, Any], state: State, context: Context
    ) -> dict[str, Any]:
        """`earlier`: the arguments of its open draft or question, which this request corrects.

        After one retry they are returned even if they are wrong, and the call says what is amiss.
        """
        schema = schema_of(tool)
        if not schema.get("properties"):
            return {}
        job = Job(state, context, request)
        messages = dialogue(
            "planner/fill_plug_in.yaml",
            tool=tool,
            now=job.now_in_words,
            arguments={name: _about(part) for name, part in schema["properties"].items()},
            results=_last_result(job),
        )
        for example in tool.examples[:MAX_EXAMPLES_SHOWN]:
            messages += [user(example.request), assistant(compact_json(example.arguments))]
        messages.append(user(_with_draft(request, earlier, state)))
        max_tokens = job.budget.output_tokens + len(f"{request}{earlier}") // _CHARACTERS_PER_TOKEN
        for _ in range(2):
            text = job.ask(f"fill in {tool.name}", messages, max_tokens, schema).text
            written = first_json_object(text)
            kept = {k: v for k, v in earlier.items() if (written or {}).get(k) in ("", None)}
            arguments = (written or {}) | kept
            try:
                checked_arguments(tool, None if written is None else arguments)
                break
            except ToolError as error:
                messages = [*messages, *correction(text, "arguments", problem=error)]
        return arguments


def _own_words(tool: Tool) -> list[str]:
    return [*(each.request for each in tool.examples), tool.description or in_words(tool.name)]


def _likeness_to_ordinary(likeness: Likeness, tool: Tool) -> float:
    bank = load_yaml("planner/ordinary_requests.yaml")
    quoting = [frame.format(each.request) for frame in bank["quoting"] for each in tool.examples]
    return max(likeness.to_nearest(texts) for texts in (bank["requests"], quoting) if texts)


def _picked(request: str, tools: list[Tool], llm: LanguageModel) -> Tool | None:
    by_name = {tool.name: tool for tool in tools}
    messages = dialogue("planner/choose_plug_in.yaml", tools=tools, request=request)
    schema = object_with("tool", {"enum": [*by_name, "none"]})
    completion = llm.complete(messages, schema, _CHOICE_TOKENS, PromptCache.REASONING)
    text = without_thinking(completion).text
    return by_name.get(str((first_json_object(text) or {}).get("tool", text)).strip())


def _about(schema: Schema) -> str:
    kinds = [each.get("enum") or each.get("type") for each in schema.get("anyOf", [schema])]
    kind = " or ".join(str(each) for each in kinds if each and each != "null")
    return f"{kind}. {shortened(schema.get('description', ''), _ARGUMENT_DESCRIPTION)}".strip(". ")


def _last_result(job: Job) -> str:
    """What "it" may stand for. Others' text is left out, so that it cannot choose the values."""
    tools = job.context.tools
    texts = [each["text"] for each in job.reads if not tools[each["tool"]].carries_outside_text]
    return shortened(texts[-1], _LAST_RESULT) if texts else ""


def _with_draft(request: str, earlier: dict[str, Any], state: State) -> str:
    draft = state.get("draft")
    if not (earlier and draft):
        return request
    asked = f"\nYou asked: {draft['prompt']}" if draft["stage"] == "answer" else ""
    return f"So far: {compact_json(earlier)}{asked}\nChange that: {request}"
