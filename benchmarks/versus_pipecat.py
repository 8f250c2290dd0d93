"""Time Pipecat on the turns and models of `aura bench`.

This half runs in AURA's environment: it hosts the language model and makes the recordings.
`pipecat_bot.py` runs under the Python that is named, where Pipecat is installed.
"""

import json
import subprocess
import tempfile
from pathlib import Path

import typer

from aura import Assistant, Settings
from aura.engines.cache import ModelCache
from aura.evaluation.bench.script import COMMANDS, WORLD, recordings


def main(pipecat_python: Path, rounds: int = 3) -> None:
    with tempfile.TemporaryDirectory() as home, Assistant(Settings(home=Path(home))) as assistant:
        settings = assistant.settings
        cache, server = ModelCache(settings.model_cache), assistant.engines.host(port=0)
        turns = {}
        for turn, recording in recordings(assistant).items():
            turns[turn] = f"{home}/{turn}.wav"
            Path(turns[turn]).write_bytes(recording.to_wav())
        job = {
            "rounds": rounds,
            "turns": turns,
            "commands": COMMANDS,
            "llm_url": server.base_url,
            "llm_model": server.model_name,
            "whisper": str(cache.whisper(settings.asr_model)),
            "voice": str(cache.voice(settings.tts_voice)),
            "knowledge": _what_the_tools_would_find(),
        }
        bot = Path(__file__).with_name("pipecat_bot.py")
        subprocess.run([pipecat_python, bot], input=json.dumps(job), text=True, check=True)


def _what_the_tools_would_find() -> str:
    """The default model's chat template has no function calls, so Pipecat gets this up front."""
    events = [f"{event.title} on {event.start:%A at %H:%M}." for event in WORLD.events]
    pages = [page.text for page in WORLD.web]
    mails = [f"Mail from {mail.sender}: {mail.body}" for mail in WORLD.inbox]
    return " ".join([f"Today is {WORLD.now:%A}. The user's calendar:", *events, *mails, *pages])


if __name__ == "__main__":
    typer.run(main)
