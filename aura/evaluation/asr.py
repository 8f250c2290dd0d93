"""Speech recognition: word error rate by accent, and words heard where there are none."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict
from rapidfuzz.distance import Levenshtein
from whisper_normalizer.english import EnglishTextNormalizer

from aura.assistant import Assistant
from aura.errors import AuraError
from aura.evaluation.bootstrap import ratio_interval
from aura.evaluation.files import json_lines
from aura.evaluation.results import Record, Run, interruption
from graph.hearing import hints_from, transcript_of
from speech.audio import Audio, AudioError, decode


class Clip(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    file: str
    """Relative to the manifest."""
    id: str | None = None
    text: str | None = None
    """Left out for a clip with no speech."""
    accent: str | None = None


class AsrEvaluation:
    def __init__(self, assistant: Assistant, manifest: Path) -> None:
        self._engines = assistant.engines
        self._folder = manifest.parent
        self._clips = json_lines(manifest, Clip, '{"file": "a.wav", "text": "Hi"}', "file")
        self._normalise = EnglishTextNormalizer()
        self.run = Run(assistant.settings, "asr", manifest)

    def records(self, limit: int | None) -> Iterator[Record]:
        clips = dict(list(self._clips.items())[:limit])
        for clip in clips.values():
            if not (self._folder / clip.file).is_file():
                raise AuraError(f"{self._folder / clip.file} does not exist. Correct the manifest.")
        self._engines.recogniser()  # Loading it must not count towards the first clip's time.
        return self.run.records(clips, self._score)

    def _score(self, clip: Clip) -> Record:
        audio = _read(self._folder / clip.file)
        began = time.perf_counter()
        heard = transcript_of(audio, self._engines, hints_from(people=[], titles=[]))
        seconds = time.perf_counter() - began
        said = self._normalise(clip.text or "").split()
        # The normaliser drops fillers and bracketed words, but those would begin a turn too.
        written = self._normalise(heard).split() if said else heard.split()
        return {
            "prediction": heard,
            "text": clip.text or "",
            "accent": clip.accent or "unknown",
            "words": len(said),
            "errors": Levenshtein.distance(said, written),
            "audio_seconds": round(audio.seconds, 3),
            "seconds": round(seconds, 3),
        }


def summarise(records: Sequence[Record]) -> Record:
    """Clips with no speech are counted apart: they have no words to divide by."""
    speech = [record for record in records if record["words"]]
    noise = [record for record in records if not record["words"]]
    accents = sorted({record["accent"] for record in speech})
    return {
        **_tally(speech),
        "n": len(records),
        "accents": {
            accent: _tally([record for record in speech if record["accent"] == accent])
            for accent in accents
        },
        "noise_clips": len(noise),
        "noise_words": sum(record["errors"] for record in noise),
        "audio_seconds": round(sum(record["audio_seconds"] for record in records), 1),
        "seconds": round(sum(record["seconds"] for record in records), 1),
    }


def _tally(records: Sequence[Record]) -> Record:
    errors, words = ([record[key] for record in records] for key in ("errors", "words"))
    return {
        "wer": sum(errors) / sum(words) if records else None,
        "n": len(records),
        "words": sum(words),
        "ci95": ratio_interval(errors, words),
    }


def _read(file: Path) -> Audio:
    try:
        return decode(file.read_bytes())
    except AudioError as error:
        raise interruption(f"{file}: {error}") from error
