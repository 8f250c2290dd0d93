"""A Pipecat pipeline with its stock services and turn detection. `versus_pipecat.py` starts it."""

import asyncio
import json
import statistics
import sys
import time
from pathlib import Path
from typing import Any

import soundfile
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.runner import WorkerRunner
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService

SAMPLE_RATE = 16000
FRAME_SECONDS = 0.02
FRAME_BYTES = round(2 * SAMPLE_RATE * FRAME_SECONDS)
# It may answer each half of a line with a pause in it. Neither must count for the next line.
TURN_GAP_SECONDS = 8
REPLY_TIMEOUT_SECONDS = 90
INSTRUCTION = "You are a voice assistant. Answer in one or two short sentences."


class Speaker(FrameProcessor):  # type: ignore[misc]
    """Stands where the output transport would, and notes when sound arrives."""

    def __init__(self) -> None:
        super().__init__()
        self.first_audio: float | None = None
        self.plays_until = 0.0
        self.has_replied = False

    async def process_frame(self, frame: Any, direction: Any) -> None:
        await super().process_frame(frame, direction)
        now = time.perf_counter()
        if isinstance(frame, frames.TTSAudioRawFrame):
            self.first_audio = self.first_audio or now
            self.plays_until = max(now, self.plays_until) + frame.num_frames / frame.sample_rate
        elif isinstance(frame, frames.LLMFullResponseEndFrame) and self.first_audio:
            self.has_replied = True
        await self.push_frame(frame, direction)

    @property
    def has_finished(self) -> bool:
        return self.has_replied and time.perf_counter() > self.plays_until + TURN_GAP_SECONDS


async def say(worker: Any, speaker: Speaker, recording: str) -> float:
    """Play a recording at its own pace, then silence until the reply ends. Returns the wait."""
    speech = soundfile.read(recording, dtype="int16")[0].tobytes()
    speaker.first_audio, speaker.has_replied = None, False
    began, sent = time.perf_counter(), 0
    async with asyncio.timeout(REPLY_TIMEOUT_SECONDS):
        while not speaker.has_finished:
            sound = speech[sent * FRAME_BYTES : (sent + 1) * FRAME_BYTES].ljust(FRAME_BYTES, b"\0")
            sent += 1
            await asyncio.sleep(began + sent * FRAME_SECONDS - time.perf_counter())
            await worker.queue_frame(frames.InputAudioRawFrame(sound, SAMPLE_RATE, 1))
    assert speaker.first_audio
    return speaker.first_audio - began - len(speech) / 2 / SAMPLE_RATE


def pipeline_for(job: dict[str, Any], context: Any, speaker: Speaker) -> Any:
    voice = Path(job["voice"])
    aggregators = LLMContextAggregatorPair(
        context, user_params=LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    )
    whisper = WhisperSTTService.Settings(model=job["whisper"])
    llm = OpenAILLMService.Settings(
        model=job["llm_model"],
        system_instruction=f"{INSTRUCTION} {job['knowledge']}",
        temperature=0,
        extra={"extra_body": {"id_slot": 0}},
    )
    piper = PiperTTSService.Settings(voice=voice.stem)
    return Pipeline(
        [
            WhisperSTTService(compute_type="int8", settings=whisper),
            aggregators.user(),
            OpenAILLMService(base_url=job["llm_url"], api_key="none", settings=llm),
            PiperTTSService(download_dir=voice.parent, settings=piper),
            speaker,
            aggregators.assistant(),
        ]
    )


async def main(job: dict[str, Any]) -> None:
    context, speaker = LLMContext(), Speaker()
    parameters = PipelineParams(audio_in_sample_rate=SAMPLE_RATE)
    worker = PipelineWorker(pipeline_for(job, context, speaker), params=parameters)
    runner = WorkerRunner()
    await runner.add_workers(worker)
    running = asyncio.create_task(runner.run())
    # Untimed, so that the models are warm and the instruction is cached.
    await say(worker, speaker, list(job["turns"].values())[-1])
    by_turn: dict[str, list[float]] = {turn: [] for turn in job["turns"]}
    for _ in range(job["rounds"]):
        context.set_messages([])
        for turn, recording in job["turns"].items():
            by_turn[turn].append(wait := await say(worker, speaker, recording))
            print(f"{wait:5.2f} s  {turn}: {context.get_messages()[-1]['content']}")
    await worker.cancel()
    await running
    print("Median by turn")
    for turn, own in by_turn.items():
        print(f"{statistics.median(own):5.2f} s  {turn}")
    commands = [wait for turn in job["commands"] for wait in by_turn[turn]]
    print(f"Median of commands {statistics.median(commands):.2f} s")
    waits = [wait for own in by_turn.values() for wait in own]
    slowest = statistics.quantiles(waits, n=20, method="inclusive")[-1]
    print(f"Median {statistics.median(waits):.2f} s, 95th percentile {slowest:.2f} s")


if __name__ == "__main__":
    logger.remove()
    logger.add(sys.stderr, level="WARNING")
    asyncio.run(main(json.load(sys.stdin)))
