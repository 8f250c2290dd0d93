"""Defaults that depend on other settings. Whatever the user sets wins over them."""

from typing import Any

PROFILES: dict[str, dict[str, str]] = {
    "paper": {
        "llm_base_url": "http://127.0.0.1:8080/v1",  # Where `aura serve` listens.
        "llm_model": "meta-llama/Llama-3.3-70B-Instruct",
        "llm_budget": "large",
        "asr_engine": "openai-whisper",
        "tts_engine": "espnet",
    }
}
ASR_MODELS = {
    "faster-whisper": "openai/whisper-small.en",
    "openai-whisper": "large-v3",
    "owsm": "espnet/owsm_v3.1_ebf",
    "server": "whisper-1",
}
VOICES = {
    "piper": "en_US-ljspeech-medium",
    "espnet": "kan-bayashi/ljspeech_vits",
    "server": "alloy",
}


def with_implied(given: dict[str, Any]) -> dict[str, Any]:
    """A profile implies engines, a URL implies a server, and an engine implies its model."""
    servers = {
        f"{each}_engine": "server" for each in ("asr", "tts") if given.get(f"{each}_base_url")
    }
    chosen = PROFILES.get(str(given.get("profile")), {}) | servers | given
    models = {
        "asr_model": ASR_MODELS.get(str(chosen.get("asr_engine"))),
        "tts_voice": VOICES.get(str(chosen.get("tts_engine"))),
    }
    return {name: model for name, model in models.items() if model} | chosen
