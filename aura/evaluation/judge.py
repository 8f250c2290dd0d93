"""Another language model grades open answers from 1 to 5."""

from aura.errors import AuraError
from aura.settings.schema import Settings
from graph.llm import LanguageModel, LanguageModelError, PromptCache, first_json_object
from prompts.messages import compact_json, render, system, user

SCORES = [1, 2, 3, 4, 5]
SCORE_SCHEMA = {
    "type": "object",
    "properties": {"score": {"type": "integer", "enum": SCORES}},
    "required": ["score"],
    "additionalProperties": False,
}
MAX_OUTPUT_TOKENS = 30


class Judge:
    def __init__(self, settings: Settings, url: str) -> None:
        key = settings.judge_api_key and settings.judge_api_key.get_secret_value()
        try:
            self._llm = LanguageModel(url, key or None, settings.judge_model, settings.llm_timeout)
        except LanguageModelError as error:
            raise _explained(error) from error
        self.name = self._llm.name

    def score(self, request: str, answer: str) -> int:
        messages = [
            system(render("grade.txt")),
            user(compact_json({"request": request, "answer": answer})),
        ]
        try:
            reply = self._llm.complete(
                messages, SCORE_SCHEMA, MAX_OUTPUT_TOKENS, PromptCache.TRACKING
            )
        except LanguageModelError as error:
            raise _explained(error) from error
        score = (first_json_object(reply.text) or {}).get("score")
        if score not in SCORES:
            raise AuraError(
                f"The judge gave no score from 1 to 5, but {reply.text[:80]!r}. "
                "Run the same command again to resume, or set AURA_JUDGE_MODEL to another model."
            )
        return int(score)

    def close(self) -> None:
        self._llm.close()


def _explained(error: LanguageModelError) -> AuraError:
    text = str(error).replace("AURA_LLM_BASE_URL", "AURA_JUDGE_URL")
    for name in ("MODEL", "API_KEY"):
        text = text.replace(f"AURA_LLM_{name}", f"AURA_JUDGE_{name}")
    return AuraError(f"The judge failed. {text}")
