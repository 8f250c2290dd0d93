"""The real library and its loader, with tiny random models packed like published ones."""

import numpy as np
import pytest
import torch
import yaml
from espnet2.main_funcs.pack_funcs import pack

from aura import Assistant, AuraError, Settings
from graph.hearing import transcript_of
from speech.audio import join
from speech.engines import Hints
from tests.support.voices import hiss, spoken

TIMES = [f"<{seconds}.00>" for seconds in range(31)]
OWSM = {
    "token_list": [
        *["<blank>", "<unk>", "<na>", "<nospeech>", "<eng>", "<asr>", "<notimestamps>", *TIMES],
        *["a", "<sos>", "<eos>", "<sop>"],
    ],
    "token_type": "char",
    "frontend_conf": {"fs": "16k", "hop_length": 160},
    "normalize": "utterance_mvn",
    "encoder": "transformer",
    "encoder_conf": {
        "output_size": 8,
        "linear_units": 8,
        "num_blocks": 1,
        "input_layer": "conv2d8",
    },
    "decoder": "transformer",
    "decoder_conf": {"linear_units": 8, "num_blocks": 1},
    "preprocessor_conf": {
        "notime_symbol": "<notimestamps>",
        "first_time_symbol": TIMES[0],
        "last_time_symbol": TIMES[-1],
        "fs": 16_000,
        "speech_length": 30,
    },
}
VITS = {
    "token_list": ["<blank>", "<unk>", "<space>", *"abcdefghijklmnopqrstuvwxyz", "<sos/eos>"],
    "token_type": "char",
    "feats_extract": "linear_spectrogram",
    "normalize": None,
    "tts": "vits",
    "tts_conf": {
        "sampling_rate": 22_050,
        "generator_params": {
            "hidden_channels": 4,
            "text_encoder_blocks": 1,
            "decoder_channels": 16,
            "posterior_encoder_layers": 1,
            "flow_flows": 1,
            "flow_layers": 1,
        },
        "discriminator_params": {"scales": 1, "periods": [2]},
    },
}


@pytest.fixture(autouse=True)
def no_phonemiser_data(monkeypatch):
    """Importing ESPnet fetches NLTK's data, which models that read characters do not need."""
    monkeypatch.setattr("nltk.download", lambda name: False)


def packed(task, options, folder, prefix="", adjust=lambda model: None):
    config, weights = folder / "config.yaml", folder / "model.pth"
    defaults = vars(task.get_parser().parse_args([]))
    plain = {n: v for n, v in defaults.items() if isinstance(v, str | int | float | dict | None)}
    config.write_text(yaml.safe_dump(plain | options))
    torch.manual_seed(0)
    model, _ = task.build_model_from_file(config)
    with torch.no_grad():
        adjust(model)
    torch.save(model.state_dict(), weights)
    pack({f"{prefix}model_file": weights}, {f"{prefix}train_config": config}, folder / "model.zip")
    return str(folder / "model.zip")


@pytest.fixture
def owsm(tmp_path, monkeypatch):
    """Its engines, and the length in seconds of each stretch that reached the model."""
    from espnet2.bin.s2t_inference import Speech2Text
    from espnet2.tasks.s2t import S2TTask

    def say_little(model):
        """A random decoder would never stop."""
        model.decoder.output_layer.bias[model.eos] = 20

    heard, fit = [], Speech2Text._pad_or_trim

    def spy(self, speech):
        heard.append(len(speech) / 16_000)
        return fit(self, speech)

    monkeypatch.setattr(Speech2Text, "_pad_or_trim", spy)
    model = packed(S2TTask, OWSM, tmp_path, "s2t_", say_little)
    with Assistant(Settings(asr_engine="owsm", asr_model=model, model_cache=tmp_path)) as assistant:
        yield assistant.engines, heard


def test_owsm_s_marks_stay_out_of_the_transcript(owsm):
    engines, heard = owsm
    assert "<" not in engines.recogniser().transcribe(hiss(1), Hints())
    assert heard == [1]


def test_a_long_recording_is_not_trimmed(owsm):
    engines, heard = owsm
    recording = join([spoken("Please move the dentist to Friday afternoon.")] * 15)
    assert recording.seconds > 35
    for transcribe in (engines.recogniser().transcribe, lambda a, n: transcript_of(a, engines, n)):
        heard.clear()
        transcribe(recording, Hints())
        assert max(heard) <= 30 and sum(heard) > 0.95 * recording.seconds


def test_vits_speaks_the_same_each_time(tmp_path, capsys):
    from espnet2.tasks.gan_tts import GANTTSTask

    voice = packed(GANTTSTask, VITS, tmp_path)
    capsys.readouterr()
    with Assistant(Settings(tts_engine="espnet", tts_voice=voice, model_cache=tmp_path)) as own:
        first, second = (own.engines.synthesiser().synthesise("good morning") for _ in range(2))
    assert (first.sample_rate, first.samples.dtype) == (22_050, np.float32)
    assert first.samples.any() and np.array_equal(first.samples, second.samples)
    assert capsys.readouterr().out == ""


def test_a_damaged_model(tmp_path):
    (tmp_path / "voice.zip").write_text("not a model")
    settings = Settings(
        tts_engine="espnet", tts_voice=f"{tmp_path}/voice.zip", model_cache=tmp_path
    )
    with Assistant(settings) as assistant, pytest.raises(AuraError, match="tts_voice"):
        assistant.engines.synthesiser()
