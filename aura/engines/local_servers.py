"""Find an Ollama or an LM Studio, at the addresses in the settings."""

from dataclasses import dataclass

import httpx

from aura.settings.schema import Settings

TIMEOUT_SECONDS = 3


@dataclass(frozen=True)
class LocalServer:
    name: str
    url: str
    models: list[str]


def find_local_servers(settings: Settings) -> list[LocalServer]:
    addresses = {"Ollama": settings.ollama_url, "LM Studio": settings.lm_studio_url}
    return [
        LocalServer(name, url, models)
        for name, url in addresses.items()
        if (models := _models_at(url)) is not None
    ]


def _models_at(url: str) -> list[str] | None:
    """None if nothing is there, or some other program."""
    try:
        reply = httpx.get(f"{url}/models", timeout=TIMEOUT_SECONDS, trust_env=False)
        # An Ollama with no models gives null.
        return sorted(str(model["id"]) for model in reply.raise_for_status().json()["data"] or [])
    except (httpx.HTTPError, ValueError, LookupError, TypeError):
        return None
