"""The engines that the settings choose, each loaded when first needed."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from aura.engines.cache import ModelCache, load_model
from aura.engines.openings import SavedOpenings, saved_opening
from aura.engines.server import EmbeddedServer
from aura.engines.speech import load_piper, load_recogniser, load_synthesiser, whisper_models
from aura.errors import AuraError
from aura.settings.schema import DEFAULT_LLM, Settings
from graph.budget import BUDGETS, SMALL
from graph.llm import LanguageModel, Opening, PromptCache
from graph.llm.planning import PlannerModel
from graph.reasoners.protocol import Reasoner
from graph.tracking.prompt import tracking_prefix
from speech.engines import Recogniser, Synthesiser

if TYPE_CHECKING:
    from backends.search.encoder import SentenceEncoder

PLANNER_WEIGHTS = Path(str(files("graph.reasoners"))) / "planner" / "weights.safetensors"
# Room for the longest request, and for a plan that copies all of it.
PLANNER_CONTEXT_TOKENS = 2304


def planner_weights(settings: Settings) -> Path:
    return settings.planner_weights or PLANNER_WEIGHTS


class Engines:
    def __init__(self, settings: Settings, reasoner: Callable[[], Reasoner]) -> None:
        """The `reasoner` decides the embedded server's size, and whether there is a planner."""
        self._settings = settings
        self._reasoner = reasoner
        self._cache = ModelCache(settings.model_cache)
        # A lock for each, so that a turn waits only for the engines that it needs.
        self._llm_lock = threading.RLock()
        self._planner_lock = threading.RLock()
        self._encoder_lock = threading.RLock()
        self._recogniser_lock = threading.RLock()
        # Two PyTorch engines cannot load at once, since each redirects standard output.
        is_pytorch = settings.tts_engine == "espnet"
        self._synthesiser_lock = self._recogniser_lock if is_pytorch else threading.RLock()
        self._server: EmbeddedServer | None = None
        self._llm: LanguageModel | None = None
        self._planner_server: EmbeddedServer | None = None
        self._planner: PlannerModel | None = None
        self._encoder: SentenceEncoder | None = None
        self._recogniser: Recogniser | None = None
        self._synthesiser: Synthesiser | None = None

    @property
    def uses_planner(self) -> bool:
        return self._reasoner().uses_planner

    def llm(self) -> LanguageModel:
        with self._llm_lock:
            if self._server and not self._server.is_running:
                self._close_llm()
            if self._llm is None:
                self._llm = self._connect()
            return self._llm

    def planner(self) -> PlannerModel:
        with self._planner_lock:
            if self._planner_server and not self._planner_server.is_running:
                self._close_planner()
            if self._planner is None:
                self._planner = self._connect_to_planner()
            return self._planner

    def encoder(self) -> "SentenceEncoder | None":
        with self._encoder_lock:
            if self._encoder is None and self._settings.retrieve_examples:
                from backends.search.encoder import SentenceEncoder

                self._encoder = load_model(SentenceEncoder, self._cache.encoder())
            return self._encoder

    def recogniser(self) -> Recogniser:
        with self._recogniser_lock:
            if self._recogniser is None:
                self._recogniser = load_recogniser(self._settings, self._cache)
            return self._recogniser

    def synthesiser(self) -> Synthesiser:
        with self._synthesiser_lock:
            if self._synthesiser is None:
                self._synthesiser = load_synthesiser(self._settings, self._cache)
            return self._synthesiser

    def voice(self, name: str) -> Synthesiser:
        """A Piper voice, whichever engine AURA speaks with."""
        return load_piper(name, self._cache, self._settings.threads)

    def load_all(self) -> None:
        """Convert everything before loading anything: conversion needs the memory for itself."""
        loads: list[Callable[[], object]] = [self.synthesiser, self.recogniser, self.llm]
        if self.uses_planner:
            loads.insert(0, self.planner)  # Most requests need no other model.
            if not self._settings.planner_url:
                self._cache.planner(planner_weights(self._settings))
        if not self._settings.llm_base_url:
            self._llm_file()
        for name in whisper_models(self._settings):
            self._cache.whisper(name)
        _side_by_side(loads)

    def host(self, port: int) -> EmbeddedServer:
        """Start the embedded server for other processes. It is theirs until `close`."""
        tracking = self._tracking_opening
        if tracking and not saved_opening(self._llm_file(), self._prefix_folder, tracking).exists():
            # In private, or a client's conversation could be saved along with it.
            self._start_server(secrets.token_urlsafe()).stop()
        return self._start_server(self._api_key, port)

    def close(self) -> None:
        self._close_llm()
        self._close_planner()

    def _close_llm(self) -> None:
        if self._llm:
            self._llm.close()
        if self._server:
            self._server.stop()
        self._llm = self._server = None

    def _close_planner(self) -> None:
        if self._planner:
            self._planner.close()
        if self._planner_server:
            self._planner_server.stop()
        self._planner = self._planner_server = None

    def _connect_to_planner(self) -> PlannerModel:
        settings = self._settings
        if settings.planner_url:
            return PlannerModel(settings.planner_url, None, settings.llm_timeout)
        server = self._planner_server = EmbeddedServer(
            self._cache.planner(planner_weights(settings)),
            self._prefix_folder,
            settings.threads,
            secrets.token_urlsafe(),
            budget=replace(SMALL, context_tokens=PLANNER_CONTEXT_TOKENS),
            slots=1,
        )
        return PlannerModel(server.address, server.key, settings.llm_timeout)

    @property
    def _api_key(self) -> str | None:
        key = self._settings.llm_api_key
        return key.get_secret_value() if key else None

    @property
    def _prefix_folder(self) -> Path:
        return self._cache.root / "prefixes"

    def _llm_file(self) -> Path:
        return self._cache.llm(self._settings.llm_model or DEFAULT_LLM)

    def _connect(self) -> LanguageModel:
        settings = self._settings
        if settings.llm_base_url:
            return LanguageModel(
                settings.llm_base_url, self._api_key, settings.llm_model, settings.llm_timeout
            )
        server = self._start_server(secrets.token_urlsafe())
        return LanguageModel(
            server.base_url,
            server.key,
            server.model_name,
            settings.llm_timeout,
            load_opening=SavedOpenings(server).load,
            paused=server.paused,
        )

    def _start_server(self, key: str | None, port: int = 0) -> EmbeddedServer:
        budget = BUDGETS[self._settings.llm_budget]
        context_tokens = max(budget.context_tokens, self._reasoner().least_context_tokens)
        budget = replace(budget, context_tokens=context_tokens)
        model = self._llm_file()
        self._server = EmbeddedServer(
            model, self._prefix_folder, self._settings.threads, key, port, budget
        )
        if tracking := self._tracking_opening:
            SavedOpenings(self._server).load(tracking, PromptCache.TRACKING)
        if not self._server.is_running:
            raise AuraError(
                "The language model stopped while starting. Free some memory and run AURA again."
            )
        return self._server

    @property
    def _tracking_opening(self) -> Opening | None:
        return Opening(tracking_prefix(self._settings.dst_domains)) if self._settings.dst else None


def _side_by_side(jobs: list[Callable[[], object]]) -> None:
    """Once all have ended, raise the first job's failure. A thread pool would hold up Ctrl-C."""
    failures: dict[object, Exception] = {}

    def attempt(job: Callable[[], object]) -> None:
        try:
            job()
        except Exception as error:
            failures[job] = error

    threads = [threading.Thread(target=attempt, args=(job,), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    if failures:
        raise next(failures[job] for job in jobs if job in failures)
