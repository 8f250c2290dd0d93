"""Synthesised speech and noise, as a microphone would deliver them."""

from functools import cache

import numpy as np

from aura import Settings
from aura.engines.cache import ModelCache
from speech.audio import ASR_SAMPLE_RATE, Audio, decode

USER_VOICE = "en_US-john-medium"
AURA_VOICE = "en_US-ljspeech-medium"


@cache
def _voice(name):
    from piper import PiperVoice

    return PiperVoice.load(ModelCache(Settings().model_cache).voice(name))


@cache
def spoken(text, voice=USER_VOICE):
    """The same samples on every run: Piper's randomness is turned off."""
    from piper import SynthesisConfig

    chunks = list(_voice(voice).synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0)))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return decode(Audio(0.7 * samples, chunks[0].sample_rate).to_wav())


def silence(seconds):
    return Audio(np.zeros(int(seconds * ASR_SAMPLE_RATE), np.float32), ASR_SAMPLE_RATE)


def hiss(seconds, level=0.03):
    noise = np.random.default_rng(0).normal(0, level, int(seconds * ASR_SAMPLE_RATE))
    return Audio(noise.astype(np.float32), ASR_SAMPLE_RATE)


def motor(pitches=(90, 130), resonances=(400, 2000), seconds=0.5):
    """A buzz that revs three times in a resonant case. The voice detector takes it for a vowel."""
    progress = np.linspace(0, 1, int(seconds * ASR_SAMPLE_RATE), endpoint=False)
    pitch = np.interp(progress, (0, 1), pitches)
    phase = 2 * np.pi * np.cumsum(pitch) / ASR_SAMPLE_RATE
    buzz = np.sqrt(np.sin(np.pi * progress)) * sum(
        np.sin(harmonic * phase) / (1 + ((harmonic * pitch - resonance) / 120) ** 2)
        for harmonic in range(1, 7000 // max(pitches))
        for resonance in resonances
    )
    revs = np.tile(np.pad(0.5 * buzz / np.abs(buzz).max(), (0, 4000)), 3)
    return Audio(np.pad(revs, 8000).astype(np.float32), ASR_SAMPLE_RATE)
