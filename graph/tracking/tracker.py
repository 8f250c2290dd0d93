"""Update the dialog state as the paper does: classify the domain, then extract its slots."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from graph.llm import AbandonedError, LanguageModel, PromptCache, first_json_object
from graph.state import DialogState
from graph.tracking import copied, dictated
from graph.tracking.candidates import candidates
from graph.tracking.exchange import Exchange
from graph.tracking.prompt import (
    domain_answer,
    domain_question,
    slot_question,
    slots_asked,
    tracking_prefix,
)
from prompts.messages import Message
from prompts.tracking import Domain, DomainSet, domains

MAX_OUTPUT_TOKENS = 120


@dataclass
class Tracker:
    llm: Callable[[], LanguageModel]
    domain_set: DomainSet
    state: DialogState = field(default_factory=dict)
    topic: str = ""
    """The domain last talked about, which a bare "on Friday" goes on with."""
    superseded: threading.Event = field(default_factory=threading.Event)
    calls: list[dict[str, Any]] = field(default_factory=list)
    """Each request to the model, for the trace."""

    def take(self, exchange: Exchange) -> None:
        """If the model fails or gives way, the state stays as it was."""
        known = domains(self.domain_set)
        if self.topic in known and self._goes_on_spelling(known[self.topic], exchange):
            return
        question = domain_question(exchange, self.topic, self.domain_set)
        choice = {"type": "array", "items": {"enum": list(known)}}
        answer = self._ask([question], {"domains": choice}, ["domains"]).get("domains")
        listed = answer if isinstance(answer, list) else []
        names = list(dict.fromkeys(n for n in listed if isinstance(n, str) and n in known))

        state = self.state
        for name in names:
            opening = [question, domain_answer([name])]
            if slots := self._slots(known[name], exchange, opening, state):
                state = state | {name: _merged(known[name], state.get(name, {}), slots)}
        self.state, self.topic = state, names[-1] if names else self.topic

    def settle(self, slots: DialogState) -> None:
        """Replace these domains with what calls have settled."""
        known = {name: each for name, each in slots.items() if name in domains(self.domain_set)}
        self.state = self.state | known
        self.topic = next(reversed(known), self.topic)

    def _goes_on_spelling(self, domain: Domain, exchange: Exchange) -> bool:
        slots = self.state.get(domain.name, {})
        for name, slot in domain.slots.items():
            is_begun = slot.is_dictated and name in slots
            if is_begun and (value := dictated.continued(slots[name], slot, exchange)):
                self.state = self.state | {domain.name: slots | {name: value}}
                return True
        return False

    def _slots(
        self, domain: Domain, exchange: Exchange, opening: list[Message], state: DialogState
    ) -> dict[str, str]:
        offered = candidates(domain, exchange, state)
        properties = {
            name: {"type": "string"}
            if domain.slots[name].is_copied
            else {"enum": [*offered[name], ""]}
            for name in slots_asked(domain, offered)
        }
        if not properties:
            return {}
        picked = [name for name, schema in properties.items() if "enum" in schema]
        values = self._ask([*opening, slot_question(domain, offered)], properties, picked)

        known, written = domains(self.domain_set), {}
        for name, value in values.items():
            if name in properties and name not in picked and isinstance(value, str):
                slot = domain.slots[name]
                written[name] = copied.checked(value.strip(), slot, known, exchange, state)
                # "Clare College" is a name, and not a wish for the type "college" as well.
                if slot.kind == "name" and written[name]:
                    rest = replace(exchange, said=exchange.said.lower().replace(value.lower(), ""))
                    offered = candidates(domain, rest, state)
        chosen = {name: values[name] for name in offered if values.get(name) in offered[name]}
        return {name: value for name, value in (written | chosen).items() if value}

    def _ask(
        self, messages: list[Message], properties: dict[str, Any], required: list[str]
    ) -> dict[str, Any]:
        if self.superseded.is_set():
            raise AbandonedError
        schema = {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }
        prompt = tracking_prefix(self.domain_set) + messages
        completion = self.llm().complete(
            prompt, schema, MAX_OUTPUT_TOKENS, PromptCache.TRACKING, self.superseded
        )
        self.calls.append(
            {
                "messages": messages,
                "output": completion.text,
                "prompt_tokens": completion.prompt_tokens,
                "output_tokens": completion.output_tokens,
            }
        )
        return first_json_object(completion.text) or {}


def _merged(domain: Domain, earlier: dict[str, str], new: dict[str, str]) -> dict[str, str]:
    """A new title or recipient starts afresh, so that it does not inherit another's slots."""
    key = domain.identified_by or ""
    is_another = key in new and key in earlier and new[key].casefold() != earlier[key].casefold()
    return new if is_another else earlier | new
