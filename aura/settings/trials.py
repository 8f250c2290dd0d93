"""Try the accounts, models and voice that new settings name, before they are saved.

Nothing is written or sent. A model that is not yet in the cache is fetched.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from aura.accounts.choosing import Accounts
from aura.doctor import TEST_SENTENCE, try_recogniser
from aura.engines.cache import ModelCache
from aura.engines.loading import planner_weights
from aura.engines.speech import load_recogniser, load_synthesiser
from aura.errors import AuraError, LanguageModelError
from aura.settings.schema import DEFAULT_LLM, Settings
from backends.errors import ToolError
from backends.search.documents import Documents
from backends.search.sources import SearchSource, Searxng, Tavily, Wikipedia
from backends.weather.open_meteo import OpenMeteo
from graph.llm import LanguageModel, PromptCache
from prompts.messages import user

_GGUF_MARK = b"GGUF"
_SEARCH_SETTINGS: dict[type, tuple[str, ...]] = {
    Documents: ("documents",),
    Searxng: ("searxng_url",),
    Tavily: ("tavily_api_key", "tavily_url"),
    Wikipedia: ("wikipedia_url", "wikipedia_contact"),
}

# The settings that one attempt puts to the test, and the attempt, which describes its success.
_Trial = tuple[tuple[str, ...], Callable[[], str]]


@dataclass(frozen=True)
class Finding:
    works: bool
    text: str


def try_settings(
    settings: Settings, accounts: Accounts, names: Collection[str]
) -> dict[str, Finding]:
    """Try whatever the settings of these names bear on. `accounts` are those in use now."""
    trials = [*_account_trials(settings, accounts.under(settings)), *_engine_trials(settings)]
    findings = {}
    for tested, attempt in trials:
        if name := next((each for each in tested if each in names), None):
            try:
                findings[name] = Finding(True, attempt())
            except (AuraError, LanguageModelError, ToolError) as error:
                findings[name] = Finding(False, str(error))
    if "smtp_url" in findings or "mail_from" in names:
        findings |= _sender_findings(settings)
    return findings


def try_google(settings: Settings, accounts: Accounts) -> str:
    """After a sign-in, try the parts that no URL has taken. Raises `ToolError` if one fails."""
    checks = []
    if accounts.has_calendar_account and not settings.caldav_url:
        checks.append(accounts.calendar.check)
    if accounts.has_contacts_account and not settings.carddav_url:
        checks.append(accounts.address_book.check)
    if accounts.has_mail_account and not settings.imap_url:
        checks.append(accounts.mailbox.check)
    return " ".join(["Connected.", *(check() for check in checks)])


def _sender_findings(settings: Settings) -> dict[str, Finding]:
    if not settings.lacks_sender_address:
        return {}
    cause = "Give the address that your mail is from: the sending account's user is not one."
    return {"mail_from": Finding(False, cause)}


def _account_trials(settings: Settings, accounts: Accounts) -> Iterator[_Trial]:
    if accounts.has_calendar_account:
        yield ("caldav_url", "calendars"), partial(_connect, accounts.calendar.check)
    if settings.carddav_url:
        yield ("carddav_url",), partial(_connect, accounts.address_book.check)
    if settings.imap_url:
        yield ("imap_url",), partial(_connect, accounts.mailbox.check)
    if settings.smtp_url and accounts.sender:
        yield ("smtp_url",), partial(_connect, accounts.sender.check)
    if accounts.phone:
        yield ("notify_url",), accounts.phone.check
    for source in accounts.search_sources:
        yield _SEARCH_SETTINGS[type(source)], partial(_search, source)
    if settings.weather_url:
        yield ("weather_url",), partial(_look_up_a_town, settings)


def _connect(check: Callable[[], str]) -> str:
    return f"Connected. {check()}"


def _search(source: SearchSource) -> str:
    source.search("weather")
    return "Found, and readable." if isinstance(source, Documents) else "Connected."


def _look_up_a_town(settings: Settings) -> str:
    OpenMeteo(settings.weather_url, settings.account_timeout).places("London")
    return "Connected."


def _engine_trials(settings: Settings) -> Iterator[_Trial]:
    cache = ModelCache(settings.model_cache)
    if settings.llm_base_url:
        yield ("llm_base_url", "llm_model", "llm_api_key"), partial(_ask_server, settings)
    else:
        yield ("llm_model", "llm_base_url"), partial(_fetch_llm, settings, cache)
    if settings.planner_weights:
        yield ("planner_weights",), lambda: _found(cache.planner(planner_weights(settings)).name)
    yield ("asr_base_url", "asr_model", "asr_api_key"), partial(_listen, settings, cache)
    voice = ("tts_voice", "tts_base_url", "tts_model", "tts_api_key")
    yield voice, partial(_speak, settings, cache)


def _ask_server(settings: Settings) -> str:
    """A list of models proves too little: many servers give it without a key."""
    assert settings.llm_base_url
    key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else None
    model = LanguageModel(settings.llm_base_url, key, settings.llm_model, settings.llm_timeout)
    with closing(model):
        model.complete([user(TEST_SENTENCE)], None, 1, PromptCache.REASONING)
    return f"Connected. The model “{model.name}” answers."


def _fetch_llm(settings: Settings, cache: ModelCache) -> str:
    """It is not loaded, since there may not be memory for it beside the one in use."""
    path = cache.llm(settings.llm_model or DEFAULT_LLM)
    try:
        with path.open("rb") as file:
            mark = file.read(len(_GGUF_MARK))
    except OSError as error:
        raise AuraError(f"Cannot read {path}: {error.strerror}. Check its owner.") from error
    if mark != _GGUF_MARK:
        raise AuraError(f"{path} is not a GGUF model. Download it again, or choose another.")
    return _found(path.name)


def _found(name: str) -> str:
    return f"Found {name}."


def _listen(settings: Settings, cache: ModelCache) -> str:
    try_recogniser(settings, load_recogniser(settings, cache))
    return "Connected." if settings.asr_engine == "server" else "It loads."


def _speak(settings: Settings, cache: ModelCache) -> str:
    load_synthesiser(settings, cache).synthesise(TEST_SENTENCE)
    return "Connected." if settings.tts_engine == "server" else "It speaks."
