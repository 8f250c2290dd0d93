import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from aura import AuraError
from aura.engines.loading import Engines
from tests.support.voices import hiss, silence, spoken
from ui.cli.main import app

pytestmark = pytest.mark.models


@pytest.fixture
def manifest(tmp_path):
    (tmp_path / "speech.wav").write_bytes(spoken("Move the dentist to Friday.").to_wav())
    (tmp_path / "hiss.wav").write_bytes(hiss(2).to_wav())
    (tmp_path / "silence.wav").write_bytes(silence(1).to_wav())

    def write(*rows):
        file = tmp_path / "clips.jsonl"
        file.write_text("".join(f"{json.dumps(row)}\r\n\r\n" for row in rows), "utf-8-sig")
        return file

    return write


@pytest.fixture
def transcripts(monkeypatch):
    """What a scripted recogniser will hear, clip by clip."""
    coming = []
    recogniser = SimpleNamespace(transcribe=lambda audio, names: coming.pop(0))
    monkeypatch.setattr(Engines, "recogniser", lambda self: recogniser)
    return coming


def run(file, *options):
    return CliRunner().invoke(app, ["eval", "asr", str(file), *options], catch_exceptions=False)


def lines(file, *options):
    return [json.loads(line) for line in run(file, "--json", *options).stdout.splitlines()]


def test_whisper_hears_speech_and_nothing_in_noise(manifest):
    speech = {"file": "speech.wav", "text": "MOVE THE DENTIST TO FRIDAY"}
    *clips, summary = lines(manifest(speech, {"file": "hiss.wav"}, {"file": "silence.wav"}))
    assert [clip["id"] for clip in clips] == ["speech.wav", "hiss.wav", "silence.wav"]
    assert [clip["prediction"] for clip in clips[1:]] == ["", ""]
    assert (summary["wer"], summary["n"], summary["noise_words"]) == (0, 3, 0)


def test_errors_are_pooled_over_normalised_words(manifest, transcripts):
    transcripts += ["Dr. Lee's 21 colors.", "go to to bad", "Um, [music]"]
    file = manifest(
        {"file": "speech.wav", "text": "doctor lee's twenty one colours", "accent": "wales"},
        {"file": "speech.wav", "text": "Go to bed", "accent": "india"},
        {"file": "speech.wav"},
    )
    summary = lines(file)[-1]
    assert {name: row["wer"] for name, row in summary["accents"].items()} == {
        "india": 2 / 3,
        "wales": 0,
    }
    assert (summary["wer"], summary["ci95"]) == (2 / 8, [0, 0.667])
    assert (summary["noise_clips"], summary["noise_words"]) == (1, 2)


def test_the_table_and_the_limit(manifest, transcripts):
    transcripts.append("go to sleep now")
    clip = {"file": "speech.wav", "text": "go to bed now", "accent": "kenya"}
    table = run(manifest(clip, {"file": "missing.wav"}), "--limit", "1").stdout
    assert table.splitlines()[1].split() == ["kenya", "1", "4", "25.0%", "-"]


def test_noise_alone_has_no_error_rate(manifest, transcripts):
    assert lines(manifest({"file": "hiss.wav"}))[-1]["wer"] is None


def test_a_damaged_clip_is_named_and_the_run_resumes(manifest, transcripts, tmp_path):
    file = manifest({"file": "speech.wav", "text": "yes"}, {"file": "bad.wav", "text": "no"})
    (tmp_path / "bad.wav").write_text("not audio")
    transcripts += ["yes", "no"]
    with pytest.raises(AuraError, match=r"bad\.wav: .*damaged"):
        run(file)
    (tmp_path / "bad.wav").write_bytes((tmp_path / "speech.wav").read_bytes())
    assert [line["prediction"] for line in lines(file)[:-1]] == ["yes", "no"]


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([], "is empty"),
        ([{"file": "hiss.wav"}, {"text": "no file"}], "Line 3 of"),
        ([["hiss.wav"]], "Line 1 of"),
        ([{"file": "missing.wav"}], r"missing\.wav does not exist"),
    ],
)
def test_an_unusable_manifest(manifest, rows, complaint):
    with pytest.raises(AuraError, match=complaint):
        run(manifest(*rows))
