"""Measure how many noises give words, and how many curt answers are lost in keeping them out.

NOISE is a folder of recordings with no speech. The answers come from Piper's voices, and from
espeak-ng's if it is installed. The recogniser is the one that the settings choose.
"""

import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, product
from pathlib import Path

import numpy as np
import typer
from numpy.typing import NDArray

from aura import Assistant
from backends.contacts.book import Contact
from english.verdict import verdict_in
from graph.hearing import hints_from, transcript_of
from speech.audio import ASR_SAMPLE_RATE, Audio, decode
from speech.utterances import Segmenter
from speech.vad import FRAME_SAMPLES, spoken_passages

HINTS = hints_from([Contact("Sam Ortiz"), Contact("Lori Chen")], ["Dentist"])
QUESTION = "Shall I send it?"
ANSWERS = {"Yes.": "yes", "Yeah.": "yes", "Okay.": "yes", "No.": "no", "Nope.": "no"}
PIPER_VOICES = ["en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high"]
ESPEAK_VOICES = ["en-us+f2", "en-gb-x-rp", "en-029+m3"]


def main(noise: Path, only_noise: bool = False) -> None:
    files = sorted(file for file in noise.iterdir() if file.suffix in (".ogg", ".wav", ".flac"))
    noises = {file.name: decode(file.read_bytes()) for file in files}
    with Assistant() as assistant:
        _report_noises(assistant, noises)
        if not only_noise:
            _report_answers(assistant, list(noises.values()))


def _report_noises(assistant: Assistant, noises: dict[str, Audio]) -> None:
    tally: Counter[str] = Counter()
    for name, noise in noises.items():
        for variant, sound in _noise_variants(noise).items():
            for way, recordings in (("file", [sound]), ("hands-free", list(_phrases(sound)))):
                texts = [transcript_of(each, assistant.engines, HINTS) for each in recordings]
                tally[f"{way}: sounds"] += 1
                tally[f"{way}: past the detector"] += any(map(spoken_passages, recordings))
                tally[f"{way}: gave words"] += any(texts)
                if any(texts):
                    print(f"{name}, {variant}, {way}: {texts}", flush=True)
    _show(tally)


def _report_answers(assistant: Assistant, noises: list[Audio]) -> None:
    tally: Counter[str] = Counter()
    recogniser = assistant.engines.recogniser()
    steady = [noise for noise in noises if np.median(np.abs(noise.samples)) > 0.3 * _level(noise)]
    for (voice, word, take), noise in zip(_answers(assistant), cycle(steady)):
        for variant, sound in _answer_variants(take, noise).items():
            text = transcript_of(sound, assistant.engines, HINTS)
            ungated = text or " ".join(
                recogniser.transcribe(each, HINTS) for each in spoken_passages(sound)
            )
            tally[f"{variant}: takes"] += 1
            for label, words in (("counted without the check", ungated), ("counted", text)):
                tally[f"{variant}: {label}"] += verdict_in(words, QUESTION) == ANSWERS[word]
            if not text:
                print(f"{voice}, {word} {variant}: dropped {ungated!r}", flush=True)
    _show(tally)


def _noise_variants(noise: Audio) -> dict[str, Audio]:
    samples = noise.samples
    return {
        "as recorded": noise,
        "louder": _sound(samples * 4),
        "quieter": _sound(samples * 0.1),
        "early part": _sound(samples[5000:29000]),
        "late part": _sound(samples[37000:]),
        "slower": decode(Audio(samples, int(0.8 * ASR_SAMPLE_RATE)).to_wav()),
        "faster": decode(Audio(samples, int(1.25 * ASR_SAMPLE_RATE)).to_wav()),
    }


def _answer_variants(take: Audio, noise: Audio) -> dict[str, Audio]:
    padded = np.pad(take.samples, ASR_SAMPLE_RATE // 2)
    background = np.resize(noise.samples, len(padded)) * _level(take) / _level(noise)
    return {
        "plain": _sound(padded),
        "30 dB quieter": _sound(padded * 10 ** (-30 / 20)),
        "10 dB above noise": _sound(padded + background * 10 ** (-10 / 20)),
    }


def _answers(assistant: Assistant) -> Iterator[tuple[str, str, Audio]]:
    for voice in PIPER_VOICES:
        synthesiser = assistant.engines.voice(voice)
        for word in ANSWERS:
            yield voice, word, decode(synthesiser.synthesise(word).to_wav())
    if espeak := shutil.which("espeak-ng"):
        for voice, word in product(ESPEAK_VOICES, ANSWERS):
            wav = subprocess.check_output([espeak, "--stdout", "-v", voice, word])
            yield voice, word, decode(wav)


def _phrases(sound: Audio) -> Iterator[Audio]:
    """What hands-free listening would transcribe: the utterance so far, at each breath."""
    samples = np.pad(sound.samples, (ASR_SAMPLE_RATE // 2, ASR_SAMPLE_RATE))
    segmenter = Segmenter()
    for end in range(FRAME_SAMPLES, len(samples), FRAME_SAMPLES):
        segmenter.feed(samples[end - FRAME_SAMPLES : end])
        if utterance := segmenter.utterance:
            if utterance.phrase_end == len(utterance.frames):
                yield utterance.audio()
            if utterance.is_over:
                segmenter.clear()


def _sound(samples: NDArray[np.floating]) -> Audio:
    return Audio(samples.clip(-1, 1).astype(np.float32), ASR_SAMPLE_RATE)


def _level(sound: Audio) -> float:
    return float(sound.samples.std())


def _show(tally: Counter[str]) -> None:
    for label, count in tally.items():
        print(f"{label}: {count}", flush=True)


if __name__ == "__main__":
    typer.run(main)
