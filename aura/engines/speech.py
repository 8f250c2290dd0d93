"""Load the recogniser and the voice that the settings choose. Only that engine is imported."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from pydantic import SecretStr

from aura.engines.cache import ModelCache, load_model
from aura.errors import AuraError
from aura.settings.profiles import ASR_MODELS
from aura.settings.schema import Settings
from speech.engines import Recogniser, SpeechError, Synthesiser

if TYPE_CHECKING:
    from speech.servers import SpeechServer

QUICK_WHISPER = "openai/whisper-base.en"


class _ServerError(SpeechError, AuraError):
    """The graph can go on without a voice, and front ends show any `AuraError`."""


def whisper_models(settings: Settings) -> list[str]:
    """Those that faster-whisper hears with, in order. A model that the user chose hears alone."""
    if settings.asr_engine != "faster-whisper":
        return []
    is_default = settings.asr_model == ASR_MODELS["faster-whisper"]
    return [
        *([QUICK_WHISPER] if is_default and settings.asr_quick_pass else []),
        settings.asr_model,
    ]


def load_recogniser(settings: Settings, cache: ModelCache) -> Recogniser:
    model, threads = settings.asr_model, settings.threads
    match settings.asr_engine:
        case "faster-whisper":
            from speech.two_pass import TwoPassRecogniser
            from speech.whisper import WhisperRecogniser

            load = partial(WhisperRecogniser, threads=threads)
            passes = [load_model(load, cache.whisper(name)) for name in whisper_models(settings)]
            return TwoPassRecogniser(*passes) if len(passes) > 1 else passes[0]
        case "openai-whisper":
            with _from_extra("whisper", model, "asr_model"):
                from speech.openai_whisper import OpenAiWhisperRecogniser

                checkpoint = cache.openai_whisper(model)
                return OpenAiWhisperRecogniser(
                    checkpoint, cache.downloads("openai-whisper"), threads
                )
        case "owsm":
            with _from_extra("espnet", model, "asr_model"):
                from speech.espnet import OwsmRecogniser

                return OwsmRecogniser(_expanded(model), _espnet_folder(cache, model), threads)
        case "server":
            from speech.servers import ServerRecogniser

            server = _server(settings.asr_base_url, settings.asr_api_key, model, "AURA_ASR")
            return ServerRecogniser(server)


def load_synthesiser(settings: Settings, cache: ModelCache) -> Synthesiser:
    voice = settings.tts_voice
    match settings.tts_engine:
        case "piper":
            return load_piper(voice, cache, settings.threads)
        case "espnet":
            with _from_extra("espnet", voice, "tts_voice"):
                from speech.espnet import EspnetSynthesiser

                folder = _espnet_folder(cache, voice)
                synthesiser = EspnetSynthesiser(_expanded(voice), folder, settings.threads)
                synthesiser.synthesise("Ready.")  # Its phonemiser loads, or fails, at first use.
                return synthesiser
        case "server":
            from speech.servers import ServerSynthesiser

            url, key = settings.tts_base_url, settings.tts_api_key
            return ServerSynthesiser(_server(url, key, settings.tts_model, "AURA_TTS"), voice)


def load_piper(voice: str, cache: ModelCache, threads: int) -> Synthesiser:
    from speech.piper import PiperSynthesiser

    return load_model(lambda path: PiperSynthesiser(path, threads), cache.voice(voice))


def recogniser_path(settings: Settings, cache: ModelCache) -> Path | None:
    """What exists once the model has been fetched, or None if nothing need be."""
    match settings.asr_engine:
        case "faster-whisper":
            paths = list(map(cache.whisper_path, whisper_models(settings)))
            return next((path for path in paths if not path.exists()), paths[-1])
        case "openai-whisper":
            return cache.openai_whisper_path(settings.asr_model)
        case "owsm":
            return _espnet_folder(cache, settings.asr_model)
        case "server":
            return None


def synthesiser_path(settings: Settings, cache: ModelCache) -> Path | None:
    match settings.tts_engine:
        case "piper":
            return cache.voice_path(settings.tts_voice)
        case "espnet":
            return _espnet_folder(cache, settings.tts_voice)
        case "server":
            return None


def _espnet_folder(cache: ModelCache, model: str) -> Path:
    return cache.downloads("espnet") / quote(model, safe="")[-100:]


@contextmanager
def _from_extra(extra: str, model: str, setting: str) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # These libraries print, and stdout may be for JSON.
            yield
    except AuraError:
        raise
    except ImportError as error:
        # With an older Python, pip would install nothing and say nothing.
        python = "With Python 3.12 or 3.13, in" if extra == "espnet" else "In"
        raise AuraError(
            f"This engine is not installed ({error}). {python} AURA's folder and environment, "
            f"run: pip install '.[{extra}]'"
        ) from error
    except Exception as error:  # Downloading, unpacking and loading each have their own errors.
        cause = " ".join(str(error).split())[:300]
        raise AuraError(
            f"Cannot load {model}: {cause}\nCheck the {setting} setting and the network."
        ) from error


def _server(url: str | None, key: SecretStr | None, model: str, prefix: str) -> "SpeechServer":
    from speech.servers import SpeechServer

    if url is None:
        raise AuraError(f"The server engine needs an address. Set {prefix}_BASE_URL.")
    return SpeechServer(url, key.get_secret_value() if key else None, model, prefix, _ServerError)


def _expanded(model: str) -> str:
    return str(Path(model).expanduser()) if model.startswith("~") else model
