"""The model cache: each model is fetched and converted once, then used offline."""

import hashlib
import os
import re
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from aura.errors import AuraError

VOICES_REPOSITORY = "rhasspy/piper-voices"
ENCODER_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
HUB_FILE_PREFIX = "hf:"
_ENCODER_FILES = ["tokenizer.json", "onnx/model_quantized.onnx"]
_CHECKPOINT_FILES = ["config.json", "tokenizer.json", "model.safetensors"]
_LLM_FILES = ["tokenizer_config.json", "merges.txt", *_CHECKPOINT_FILES]
_WHISPER_FILES = ["generation_config.json", "preprocessor_config.json", *_CHECKPOINT_FILES]

Engine = TypeVar("Engine")
Builder = Callable[[Path, Path], object]
# By lock file, so that waiting for another thread is not reported as waiting for a process.
_THREAD_LOCKS: dict[Path, threading.Lock] = {}


class ModelCache:
    """Gives a model ready to load, by hub name or local path. A `_path` method fetches nothing."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def llm(self, name: str) -> Path:
        if name.startswith(HUB_FILE_PREFIX):
            return self._hub_gguf(name)
        if name.endswith(".gguf"):
            return _existing(name, "llm_model")
        if "SmolLM2" not in name:
            raise AuraError(
                f"AURA converts only SmolLM2 models, not {name}. Set llm_model to a .gguf file "
                "or to hf:OWNER/REPOSITORY/FILE.gguf, "
                "or set llm_base_url to a server that hosts it, such as `aura serve --engine vllm`."
            )
        if not _is_ready(target := self.llm_path(name)):
            from aura.engines.convert_llm import convert_llm

            self._convert(target, name, _LLM_FILES, convert_llm)
        return target

    def planner(self, weights: Path) -> Path:
        """The planner's base model, with its tuned weights added."""
        if not _is_ready(target := self.planner_path(weights)):
            from aura.engines.convert_llm import base_of, convert_llm

            base = load_model(base_of, _existing(str(weights), "planner_weights"))
            self._convert(target, base, _LLM_FILES, partial(convert_llm, tuning=weights))
        return target

    def planner_path(self, weights: Path) -> Path:
        digest = hashlib.sha256(_existing(str(weights), "planner_weights").read_bytes())
        return self.root / f"planner-{digest.hexdigest()[:12]}-q8_0.gguf"

    def whisper(self, name: str) -> Path:
        if Path(name).expanduser().is_dir():
            return self.whisper_path(name)
        if not _is_ready(target := self.whisper_path(name)):
            from aura.engines.convert_whisper import convert_whisper

            self._convert(target, name, _WHISPER_FILES, convert_whisper)
        return target

    def openai_whisper(self, name: str) -> str:
        """A name such as large-v3 stays as it is: that library fetches its own checkpoints."""
        if name.endswith(".pt"):
            return str(_existing(name, "asr_model"))
        if "/" not in name:
            return name
        from aura.engines.convert_openai_whisper import convert_openai_whisper

        target = self.openai_whisper_path(name)
        return str(self._convert(target, name, _CHECKPOINT_FILES, convert_openai_whisper))

    def voice(self, name: str) -> Path:
        if name.endswith(".onnx"):
            return _existing(name, "tts_voice")
        try:
            locale, speaker, quality = name.split("-")
        except ValueError as error:
            raise AuraError(
                f"{name} is not a Piper voice. Set tts_voice to a name like en_US-john-medium."
            ) from error
        folder = f"{locale.split('_')[0]}/{locale}/{speaker}/{quality}"
        self._provide(
            self.voice_path(name).parent,
            VOICES_REPOSITORY,
            [f"{folder}/{name}.onnx.json", f"{folder}/{name}.onnx"],
            lambda download, target: shutil.copytree(download / folder, target),
        )
        return self.voice_path(name)

    def encoder(self) -> Path:
        """The sentence encoder that chooses plug-ins and ranks documents."""
        return self._provide(
            self.encoder_path(), ENCODER_REPOSITORY, _ENCODER_FILES, shutil.copytree
        )

    def encoder_path(self) -> Path:
        return self.root / _file_name(ENCODER_REPOSITORY)

    def llm_path(self, name: str) -> Path:
        if name.startswith(HUB_FILE_PREFIX):
            return self.root / _file_name(name.removeprefix(HUB_FILE_PREFIX))
        if name.endswith(".gguf"):
            return Path(name).expanduser()
        return self.root / f"{_file_name(name)}-q4_0.gguf"

    def whisper_path(self, name: str) -> Path:
        folder = Path(name).expanduser()
        return folder if folder.is_dir() else self.root / f"{_file_name(name)}-int8"

    def openai_whisper_path(self, name: str) -> Path:
        if name.endswith(".pt"):
            return Path(name).expanduser()
        return self.downloads("openai-whisper") / f"{_file_name(name)}.pt"

    def downloads(self, engine: str) -> Path:
        """The folder for an engine that fetches its own models."""
        return self.root / engine

    def voice_path(self, name: str) -> Path:
        if name.endswith(".onnx"):
            return Path(name).expanduser()
        return self.root / _file_name(name) / f"{name}.onnx"

    def _hub_gguf(self, name: str) -> Path:
        parts = re.fullmatch(r"([^/]+/[^/]+)/(.+\.gguf)", name.removeprefix(HUB_FILE_PREFIX))
        if parts is None:
            raise AuraError(
                f"{name} names no GGUF file. Set llm_model to hf:OWNER/REPOSITORY/FILE.gguf."
            )
        repository, file = parts.groups()
        return self._provide(
            self.llm_path(name),
            repository,
            [file],
            lambda download, target: (download / file).rename(target),
        )

    def _convert(self, target: Path, repository: str, files: list[str], convert: Builder) -> Path:
        def convert_alone(download: Path, output: Path) -> None:
            # One conversion takes up to 4.9 GB, so there may be no memory for a second.
            with FileLock(self.root / "conversion.lock"):
                convert(download, output)

        return self._provide(target, repository, files, convert_alone)

    def _provide(self, target: Path, repository: str, files: list[str], build: Builder) -> Path:
        """Build the target beside its download and move it in whole, so it is never half there."""
        if _is_ready(target):
            return target
        workspace = _workspace(target)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with _only_fetcher(self.root / f"{target.name}.lock", repository):
                if not target.exists():
                    print(f"Fetching {repository} into {self.root} (once).", file=sys.stderr)
                    _download(repository, files, workspace / "download")
                    _build(build, workspace, repository).rename(target)
                    shutil.rmtree(workspace, ignore_errors=True)
        except OSError as error:
            raise AuraError(
                f"Cannot write {repository} to {self.root}: {error.strerror or error}. "
                "Free some disk space, or set AURA_MODEL_CACHE to another folder."
            ) from error
        return target


def load_model(load: Callable[[Path], Engine], model: Path) -> Engine:
    try:
        return load(model)
    except Exception as error:  # Each runtime has its own errors for a file that it cannot parse.
        raise AuraError(
            f"Cannot load {model}: {error}\nIf it is damaged, delete it and run AURA again."
        ) from error


def _workspace(target: Path) -> Path:
    return target.with_name(f"{target.name}.partial")


def _is_ready(target: Path) -> bool:
    if not target.exists():
        return False
    # A run that was stopped just as it finished has left its download, which may be gigabytes.
    shutil.rmtree(_workspace(target), ignore_errors=True)
    return True


@contextmanager
def _only_fetcher(lock_file: Path, repository: str) -> Iterator[None]:
    lock = FileLock(lock_file)
    with _THREAD_LOCKS.setdefault(lock_file, threading.Lock()):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            print(f"Waiting for another AURA process to fetch {repository}.", file=sys.stderr)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()


def _build(build: Builder, workspace: Path, repository: str) -> Path:
    output = workspace / "output"
    shutil.rmtree(output, ignore_errors=True)
    output.mkdir()
    try:
        build(workspace / "download", output / "model")
    except OSError:
        raise
    except MemoryError as error:
        raise AuraError(
            f"There is too little memory to convert {repository}. Free some and run AURA again."
        ) from error
    except Exception as error:  # Each format's reader has its own errors.
        shutil.rmtree(workspace)  # Or every later run would fail on the same files.
        raise AuraError(
            f"Cannot convert {repository}: {error!r}\n"
            "The download was damaged, or it is another kind of model. "
            "Check the model's name, then run AURA again to fetch it afresh."
        ) from error
    return output / "model"


def _download(repository: str, files: list[str], folder: Path) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    for file in files:
        # The hub client moves a file into place only when it is complete.
        if (folder / file).exists():
            continue
        try:
            hf_hub_download(repository, file, local_dir=folder)
        except Exception as error:  # The client's errors share no base class.
            raise AuraError(
                f"Cannot download {file} of {repository} from huggingface.co: "
                f"{str(error).partition(chr(10))[0]}\n"
                "Check the model's name, the network and the free disk space, then run AURA "
                "again. Finished downloads are kept."
            ) from error


def _existing(name: str, setting: str) -> Path:
    path = Path(name).expanduser()
    if not path.is_file():
        raise AuraError(f"{path} does not exist. Correct the {setting} setting.")
    return path


def _file_name(name: str) -> str:
    return name.replace("/", "--")
