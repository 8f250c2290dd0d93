import pytest

from aura import Settings
from aura.engines.cache import ModelCache
from english.verdict import verdict_in
from speech import whisper
from speech.engines import Hints
from speech.noise import is_speech
from speech.vad import spoken_passages
from tests.support.voices import AURA_VOICE, USER_VOICE, motor, spoken

pytestmark = pytest.mark.models
NO_CUBLAS = "Library libcublas.so.12 is not found or cannot be loaded"


def load():
    settings = Settings()
    return whisper.WhisperRecogniser(
        ModelCache(settings.model_cache).whisper(settings.asr_model), 1
    )


@pytest.fixture(scope="module")
def recogniser():
    return load()


@pytest.fixture
def gpu(monkeypatch):
    """A stand-in for a machine with a driver. `gpu.fails_at` names the step that raises."""

    class Model(whisper.WhisperModel):
        fails_at = encoded_on = None

        def __init__(self, folder, device, **options):
            self.place = device
            self.reach("loading")
            super().__init__(folder, device="cpu", **options)

        def encode(self, features):
            self.reach("encoding")
            Model.encoded_on = self.place
            return super().encode(features)

        def reach(self, step):
            if self.place != "cpu" and step == self.fails_at:
                raise RuntimeError(NO_CUBLAS)

    monkeypatch.setattr(whisper, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(whisper, "WhisperModel", Model)
    return Model


@pytest.mark.parametrize(
    ("fails_at", "device"), [("loading", "cpu"), ("encoding", "cpu"), (None, "cuda")]
)
def test_a_gpu_is_used_only_if_it_works(gpu, fails_at, device, caplog):
    gpu.fails_at = fails_at
    assert verdict_in(load().transcribe(spoken("Yes."), Hints())) == "yes"
    assert gpu.encoded_on == device
    assert (NO_CUBLAS in caplog.text) == bool(fails_at)


def test_whisper_would_caption_a_motor(recogniser):
    [passage] = spoken_passages(motor())
    assert recogniser.word_odds(passage) < 0


@pytest.mark.parametrize(
    ("word", "voice", "verdict"),
    [("Okay.", AURA_VOICE, "yes"), ("No.", USER_VOICE, "no"), ("Nope.", USER_VOICE, "no")],
)
def test_a_curt_answer_counts_and_is_encoded_once(recogniser, word, voice, verdict, monkeypatch):
    encodings = []
    encode = whisper._encode
    monkeypatch.setattr(whisper, "_encode", lambda *given: encodings.append(1) or encode(*given))
    [passage] = spoken_passages(spoken(word, voice))
    assert is_speech(passage, recogniser)
    assert verdict_in(recogniser.transcribe(passage, Hints())) == verdict
    assert len(encodings) == 1
