"""The engines that need no PyTorch. `tests/engines` has the others."""

import io
import json
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from aura import Settings
from aura.evaluation.servers import JsonHandler, http_server
from speech.audio import Audio
from tests.support.command import aura
from tests.support.model_server import step
from tests.support.voices import spoken

TONE = Audio(np.full(2400, 0.25, np.float32), 24_000)


@pytest.fixture
def server(monkeypatch, model):
    """A stand-in for OpenAI's audio API, with AURA set to use it."""
    server = SimpleNamespace(requests=[], status=200, sound=TONE.to_wav())

    class Handler(JsonHandler):
        def do_POST(self):
            server.requests.append((self.path, self.headers["Authorization"], self.request_body()))
            if server.status != 200 or self.path == "/v1/audio/transcriptions":
                self.answer({"text": " Hello there "}, server.status)
                return
            self.send_response(200)
            self.send_header("Content-Length", str(len(server.sound)))
            self.end_headers()
            self.wfile.write(server.sound)

    with http_server(Handler) as url:
        monkeypatch.setenv("AURA_ASR_BASE_URL", f"{url}/v1")
        monkeypatch.setenv("AURA_TTS_BASE_URL", f"{url}/v1")
        monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
        monkeypatch.setenv("AURA_RETRIEVE_EXAMPLES", "false")
        yield server


@pytest.fixture
def recording(tmp_path):
    (tmp_path / "in.wav").write_bytes(spoken("Hello there.").to_wav())
    return tmp_path / "in.wav"


@pytest.mark.models
def test_a_spoken_turn_through_servers(server, model, recording, tmp_path, monkeypatch):
    monkeypatch.setenv("AURA_ASR_API_KEY", "for-asr")
    monkeypatch.setenv("OPENAI_API_KEY", "for-something-else")
    model.will(step("chat", text="Hi."))
    turn = aura("ask", "--audio", recording, "--speak", tmp_path / "out.wav", "--json").json
    assert (turn["heard"], turn["reply"]) == ("Hello there", "Hi.")
    samples, sample_rate = soundfile.read(tmp_path / "out.wav")
    assert (sample_rate, samples[0]) == (24_000, 0.25)

    (_, asr_key, upload), (path, tts_key, body) = server.requests
    assert (asr_key, tts_key, path) == ("Bearer for-asr", "Bearer none", "/v1/audio/speech")
    assert soundfile.info(io.BytesIO(upload[upload.index(b"RIFF") :])).samplerate == 16_000
    assert json.loads(body) == {
        "input": "Hi.",
        "model": "tts-1",
        "voice": "alloy",
        "response_format": "wav",
    }


@pytest.mark.models
@pytest.mark.parametrize(("status", "remedy"), [(401, "AURA_ASR_API_KEY"), (404, "AURA_ASR_MODEL")])
def test_a_recogniser_that_refuses(server, recording, status, remedy):
    server.status = status
    assert remedy in aura("ask", "--audio", recording).complaint


def test_the_reply_is_kept_when_the_voice_fails(server, model, tmp_path):
    server.sound = b"<html>"
    model.will(step("chat", text="Hi."))
    turn = aura("ask", "Hello", "--speak", tmp_path / "out.wav", "--json").json
    assert turn["reply"].startswith("Hi. The speech server at")
    assert "AURA_TTS_BASE_URL" in turn["error"]


def test_the_doctor_tries_both_servers(server, model):
    server.status = 401
    model.will("Hi")
    report = aura("doctor").out
    assert "AURA_ASR_API_KEY" in report and "AURA_TTS_API_KEY" in report


@pytest.mark.parametrize(
    ("engine", "remedy"),
    [
        ("openai-whisper", "pip install '.[whisper]'"),
        ("owsm", "pip install '.[espnet]'"),
        ("server", "Set AURA_ASR_BASE_URL"),
    ],
)
def test_a_missing_engine_names_its_remedy(engine, remedy, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setenv("AURA_ASR_ENGINE", engine)
    (tmp_path / "clips.jsonl").write_text('{"file": "clips.jsonl"}')
    assert remedy in aura("eval", "asr", tmp_path / "clips.jsonl").complaint


def test_the_paper_profile_and_what_overrides_it(monkeypatch):
    monkeypatch.setenv("AURA_PROFILE", "paper")
    paper = Settings.load()
    assert (paper.llm_model, paper.llm_budget) == ("meta-llama/Llama-3.3-70B-Instruct", "large")
    assert (paper.asr_engine, paper.asr_model) == ("openai-whisper", "large-v3")
    assert (paper.tts_engine, paper.tts_voice) == ("espnet", "kan-bayashi/ljspeech_vits")
    changed = Settings(asr_engine="owsm", tts_base_url="http://127.0.0.1:1/v1")
    assert (changed.asr_model, changed.tts_engine) == ("espnet/owsm_v3.1_ebf", "server")
