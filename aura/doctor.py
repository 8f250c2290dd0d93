"""Check every engine and account, and say what to fix. It downloads no model and writes nothing."""

import os
import stat
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np

from aura.accounts.choosing import Accounts
from aura.assistant import Assistant
from aura.backups.saving import find_damage
from aura.engines.cache import ModelCache
from aura.engines.loading import planner_weights
from aura.engines.speech import recogniser_path, synthesiser_path
from aura.errors import AuraError, StorageError
from aura.settings.schema import DEFAULT_LLM, SETTINGS_FILE, Settings, unknown_variables
from backends.errors import ToolError
from backends.remote.service import UnreachableError
from backends.search.sources import SearchSource, Searxng, Tavily, Wikipedia
from graph.llm import LanguageModelError, PromptCache, ToolsRefusedError
from prompts.messages import user
from speech.audio import ASR_SAMPLE_RATE, Audio
from speech.engines import Hints, Recogniser

Status = Literal["ok", "note", "fail"]
TEST_SENTENCE = "Good morning."
_GROUP_OR_OTHERS = stat.S_IRGRP | stat.S_IROTH


@dataclass(frozen=True)
class Check:
    name: str
    status: Status
    """A note is for something optional that is missing, or that the first run will fetch."""
    message: str


def run_checks(assistant: Assistant) -> Iterator[Check]:
    settings, engines = assistant.settings, assistant.engines
    cache = ModelCache(settings.model_cache)
    place = f"PostgreSQL and {settings.home}" if settings.database_url else settings.home
    damage = find_damage(settings)
    yield from (Check("Data", "fail", message) for message in damage)
    if not damage:
        yield Check("Data", "ok", f"{place}, time zone {settings.timezone}")

    llm_file = None if settings.llm_base_url else cache.llm_path(settings.llm_model or DEFAULT_LLM)
    yield _check_engine(cache, "Language model", llm_file, partial(_try_llm, assistant))
    if engines.uses_planner:
        yield _check_planner(assistant, cache)
    if settings.retrieve_examples:
        yield _check_engine(cache, "Sentence encoder", cache.encoder_path(), engines.encoder)
    voice = synthesiser_path(settings, cache)
    yield _check_engine(
        cache, "Voice", voice, lambda: engines.synthesiser().synthesise(TEST_SENTENCE)
    )
    recogniser = recogniser_path(settings, cache)
    yield _check_engine(
        cache,
        "Speech recognition",
        recogniser,
        lambda: try_recogniser(settings, engines.recogniser()),
    )

    yield from check_accounts(settings, assistant.accounts)


def check_accounts(settings: Settings, accounts: Accounts) -> Iterator[Check]:
    yield from _check_settings(settings)
    yield _check_account("Calendar", accounts.calendar.check)
    yield _check_account("Contacts", accounts.address_book.check)
    yield _check_account("Reading mail", accounts.mailbox.check)
    if sender := accounts.sender:
        origin = f"Mail is from {accounts.sender_address}."
        yield _check_account("Sending mail", lambda: f"{sender.check()} {origin}")
    else:
        remedy = "Set AURA_SMTP_URL, or run `aura login google`."
        yield Check("Sending mail", "note", f"No account, so mail stays in the outbox. {remedy}")
    if settings.lacks_sender_address:
        cause = f"The SMTP login is no address, so mail leaves as {settings.sender_address}."
        yield Check("Sender", "note", f"{cause} Set AURA_MAIL_FROM.")
    if accounts.phone:
        yield _check_account("Phone", accounts.phone.check)
    if settings.mail_allow:
        yield Check("Allow-list", "ok", ", ".join(settings.mail_allow))
    else:
        yield Check("Allow-list", "note", "Empty, so AURA writes to nobody. Set AURA_MAIL_ALLOW.")
    yield from map(_check_search, accounts.search_sources)
    if not any(isinstance(each, Tavily | Searxng) for each in accounts.search_sources):
        remedy = "Set TAVILY_API_KEY, AURA_SEARXNG_URL or AURA_TAVILY_KEYLESS."
        missing = "news" if settings.weather else "news or weather"
        yield Check("Web search", "note", f"No search engine, so no {missing}. {remedy}")


def _check_settings(settings: Settings) -> Iterator[Check]:
    if unknown := unknown_variables():
        yield Check("Settings", "note", f"Not settings, so ignored: {', '.join(unknown)}.")
    # AURA makes its home folder private, but a folder that the user made may not be.
    paths = [settings.home, settings.home / SETTINGS_FILE]
    is_open = all(path.exists() and path.stat().st_mode & _GROUP_OR_OTHERS for path in paths)
    if is_open and os.name == "posix":
        yield Check("Settings", "note", f"Other users can read them. Run: chmod 600 {paths[1]}")


def _check_engine(
    cache: ModelCache, name: str, model: Path | None, attempt: Callable[[], object]
) -> Check:
    if model and not model.exists() and model.is_relative_to(cache.root):
        return Check(name, "note", "Not downloaded yet. Running `aura` fetches it.")
    try:
        if isinstance(finding := attempt(), Check):
            return finding
    except (AuraError, LanguageModelError) as error:
        return Check(name, "fail", str(error))
    return Check(name, "ok", model.name if model else "The server answers.")


def _try_llm(assistant: Assistant) -> Check | None:
    reasoners, engines = assistant.reasoners, assistant.engines
    if engines.uses_planner:
        engines.llm().complete([user(TEST_SENTENCE)], None, 1, PromptCache.REASONING)
        return None
    try:
        problem = reasoners.current().check(engines)
    except ToolsRefusedError as refusal:
        if not reasoners.do_without_tool_calls():
            raise
        problem = f"{refusal} Meanwhile AURA uses the planner."
    return Check("Language model", "note", problem) if problem else None


def _check_planner(assistant: Assistant, cache: ModelCache) -> Check:
    def attempt() -> Check | None:
        problem = assistant.reasoners.current().check(assistant.engines)
        return Check("Planner", "note", problem) if problem else None

    settings = assistant.settings
    try:
        file = None if settings.planner_url else cache.planner_path(planner_weights(settings))
    except AuraError as error:
        return Check("Planner", "fail", str(error))
    return _check_engine(cache, "Planner", file, attempt)


def try_recogniser(settings: Settings, recogniser: Recogniser) -> None:
    if settings.asr_engine == "server":  # Making its client connects to nothing.
        recogniser.transcribe(
            Audio(np.zeros(ASR_SAMPLE_RATE, np.float32), ASR_SAMPLE_RATE), Hints()
        )


def _check_account(name: str, check: Callable[[], str]) -> Check:
    try:
        return Check(name, "ok", check())
    except (ToolError, StorageError) as error:
        return Check(name, "fail", str(error))


def _check_search(source: SearchSource) -> Check:
    try:
        source.search("weather")
    except ToolError as error:
        # Wikipedia is there unasked, and working offline is a supported way to use AURA.
        is_offline = isinstance(source, Wikipedia) and isinstance(error, UnreachableError)
        return Check(source.name, "note" if is_offline else "fail", str(error))
    return Check(source.name, "ok", "It answers.")
