from contextlib import closing

import pytest

from aura.evaluation.servers import JsonHandler, http_server
from graph.llm import (
    THINKING_TOKENS,
    ContextOverflowError,
    LanguageModel,
    LanguageModelError,
    PromptCache,
)
from prompts.messages import user
from tests.support.model_server import Truncated, plan, step

HELLO = step("chat", text="Hello there.")


@pytest.mark.parametrize("thinking", ["", "<think>The user greets me, so {"])
def test_a_model_that_thinks_first_is_given_room_to(dialog, model, thinking):
    turn = dialog.say("Hi", plan("chat"), Truncated(thinking), "<think>{}</think>Hello there.")
    assert turn.reply == "Hello there."
    dialog.say("Hi", HELLO)
    first, *later = (request["max_tokens"] for request in model.requests)
    assert later == [first + THINKING_TOKENS] * 2


@pytest.mark.parametrize(("budget", "remembers"), [("small", False), ("large", True)])
def test_a_large_budget_keeps_more_history(open_dialog, model, budget, remembers):
    dialog = open_dialog(llm_budget=budget, dst=False)
    dialog.say("A picnic", HELLO)
    for _ in range(4):
        dialog.say("On and on. " * 100, HELLO)
    assert ("A picnic" in str(model.requests[-1]["messages"])) is remembers


@pytest.mark.parametrize(
    ("status", "message", "kind", "remedy"),
    [
        (
            400,
            "This model's maximum context length is 16384 tokens.",
            ContextOverflowError,
            "shorter",
        ),
        (
            400,
            "The decoder prompt (length 9) is longer than the maximum model length of 8.",
            ContextOverflowError,
            "shorter",
        ),
        (
            400,
            "The provided JSON schema contains features not supported by xgrammar.",
            LanguageModelError,
            "structured outputs",
        ),
        (401, "Unauthorized", LanguageModelError, "AURA_LLM_API_KEY"),
        (404, "The model `m` does not exist.", LanguageModelError, "AURA_LLM_MODEL"),
    ],
)
def test_errors_as_vllm_words_them(status, message, kind, remedy):
    class Handler(JsonHandler):
        def do_POST(self):
            self.request_body()
            self.answer({"error": {"message": message, "code": status}}, status)

    with (
        http_server(Handler) as url,
        closing(LanguageModel(url, None, "m", 60)) as llm,
        pytest.raises(kind, match=remedy),
    ):
        llm.complete([user("Hi")], None, 1, PromptCache.REASONING)
