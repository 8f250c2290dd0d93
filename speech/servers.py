"""Recognition and voices on an OpenAI-compatible server."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import numpy as np
import openai
import soundfile

from speech.audio import Audio
from speech.engines import PAUSE_SECONDS, Hints, SpeechError, log_odds

TIMEOUT_SECONDS = 60
# For one sentence, which is tried once: its words are not shown until it is spoken or given up.
VOICE_TIMEOUT_SECONDS = 20
# Whisper's no-speech probability is lenient with a bark, and some models always put it near 0.
_ODDS_OF_A_NOISE = 1.0
_MAX_ODDS = 0.5


@dataclass(frozen=True)
class SpeechServer:
    url: str
    key: str | None = field(repr=False)
    model: str
    settings_prefix: str
    failure: type[SpeechError]
    """What to raise."""

    @contextmanager
    def client(self) -> Iterator[openai.OpenAI]:
        key = self.key or "none"  # Or the client would send OPENAI_API_KEY to this server.
        try:
            with openai.OpenAI(
                base_url=self.url, api_key=key, timeout=TIMEOUT_SECONDS, max_retries=1
            ) as client:
                yield client
        except Exception as error:  # A reply that is not the API's fails in many different ways.
            host = urlsplit(self.url).netloc.rpartition("@")[2]
            raise self.failure(f"The speech server at {host} {self._explain(error)}") from error

    def _explain(self, error: Exception) -> str:
        url = f"{self.settings_prefix}_BASE_URL"
        match error:
            case openai.APITimeoutError():
                return "did not answer in time. Try again, or look at its log."
            case openai.APIConnectionError():
                return f"cannot be reached. Start it, or correct {url}."
            case openai.APIStatusError(status_code=401 | 403):
                return f"refused the key. Check {self.settings_prefix}_API_KEY."
            case openai.APIStatusError(status_code=400 | 404 | 422):
                return (
                    f"refused the request. Check {self.settings_prefix}_MODEL and any voice, "
                    f"and that {url} ends in /v1."
                )
            case openai.APIStatusError():
                return f"failed with status {error.status_code}. Try again, or look at its log."
        return f"does not answer like an OpenAI-compatible one. Check {url}."


class ServerRecogniser:
    def __init__(self, server: SpeechServer) -> None:
        self._server = server
        self._last_judged: dict[Audio, str] = {}

    def word_odds(self, audio: Audio) -> float:
        """From Whisper's no-speech probability, on a server that gives it."""
        with self._server.client() as client:
            try:
                transcript = client.audio.transcriptions.create(
                    file=("speech.wav", audio.to_wav(), "audio/wav"),
                    model=self._server.model,
                    language="en",
                    response_format="verbose_json",
                )
            except openai.APIStatusError:
                return 0  # Not every model has this format. `transcribe` reports any other fault.
            self._last_judged = {audio: transcript.text.strip()}
            doubts = [each.no_speech_prob for each in transcript.segments or []]
            if not doubts or None in doubts:
                return 0
            return min(log_odds(1 - min(doubts)) - _ODDS_OF_A_NOISE, _MAX_ODDS)

    def transcribe(self, audio: Audio, hints: Hints) -> str:
        """The hints are not sent: they come from the user's data, and the server may be remote."""
        if (text := self._last_judged.get(audio)) is not None:
            return text
        with self._server.client() as client:
            transcript = client.audio.transcriptions.create(
                file=("speech.wav", audio.to_wav(), "audio/wav"),
                model=self._server.model,
                language="en",
            )
            return transcript.text.strip()


class ServerSynthesiser:
    def __init__(self, server: SpeechServer, voice: str) -> None:
        self._server = server
        self._voice = voice

    def synthesise(self, sentence: str) -> Audio:
        with self._server.client() as client:
            impatient = client.with_options(timeout=VOICE_TIMEOUT_SECONDS, max_retries=0)
            speech = impatient.audio.speech.create(
                input=sentence, model=self._server.model, voice=self._voice, response_format="wav"
            )
            channels, sample_rate = soundfile.read(io.BytesIO(speech.content), always_2d=True)
        pause = np.zeros(int(PAUSE_SECONDS * sample_rate))
        return Audio(np.concatenate([channels.mean(axis=1), pause], dtype=np.float32), sample_rate)
