"""Have AURA's own server read the last turn while the user listens and thinks."""

from contextlib import suppress

from graph.context import Context
from graph.llm import AbandonedError, LanguageModelError, PromptCache
from graph.reasoners.rules.notation import notation_for
from graph.reasoners.rules.prompt import conversation_messages, reasoning_prefix
from graph.state import State, budget_of


def read_ahead(state: State, context: Context) -> None:
    llm = context.engines.loaded_llm
    if llm and llm.is_aura_server and not (state["error"] or context.superseded.is_set()):
        notation = notation_for(llm.name)
        messages = conversation_messages(notation, state["history"], "", [], budget_of(state))
        with suppress(AbandonedError, LanguageModelError):
            prompt = reasoning_prefix(context.tools, notation) + messages
            llm.complete(prompt, None, 1, PromptCache.REASONING, context.superseded)
