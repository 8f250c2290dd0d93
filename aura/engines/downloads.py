"""What loading the models would have to fetch first."""

from aura.engines.cache import ModelCache
from aura.engines.loading import planner_weights
from aura.engines.speech import recogniser_path, synthesiser_path
from aura.settings.schema import DEFAULT_LLM, Settings


def missing_models(settings: Settings, uses_planner: bool) -> list[str]:
    """In words, such as "the voice". A file of the user's own is never fetched."""
    cache = ModelCache(settings.model_cache)
    paths = {}
    if not settings.llm_base_url:
        paths["the language model"] = cache.llm_path(settings.llm_model or DEFAULT_LLM)
    if uses_planner and not settings.planner_url:
        paths["the planner"] = cache.planner_path(planner_weights(settings))
    if path := recogniser_path(settings, cache):
        paths["the speech recogniser"] = path
    if path := synthesiser_path(settings, cache):
        paths["the voice"] = path
    return [
        name
        for name, path in paths.items()
        if path.is_relative_to(cache.root) and not path.exists()
    ]
