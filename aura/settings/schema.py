"""Settings: `settings.toml` in the home folder, overridden by `AURA_*` environment variables."""

import difflib
import os
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from email.utils import parseaddr
from enum import Enum, auto
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo, available_timezones

import platformdirs
import tzlocal
from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    NaiveDatetime,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
)

from aura.errors import AuraError
from aura.settings.choices import SearchPolicy
from aura.settings.profiles import ASR_MODELS, VOICES, with_implied
from aura.settings.values import (
    CommaList,
    DatabaseUrl,
    DavUrl,
    FullPath,
    GoogleUrl,
    ImapUrl,
    Key,
    NotifyUrl,
    SecretWebUrl,
    SmtpUrl,
    WebUrl,
)
from backends.mail.allow_list import check_entry
from backends.remote.google_grant import SCOPES, GoogleService
from english.dictation import valid_address
from graph.budget import BudgetName
from prompts.tracking import DomainSet

SETTINGS_FILE = "settings.toml"
DEFAULT_LLM = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
STAND_IN_SENDER = "aura@localhost"
MAX_DEFAULT_THREADS = 8
ENVIRONMENT_PREFIX = "AURA_"
# Other programs use the prefix too, so only a name this close to a setting counts as a slip.
MISSPELLING_LIKENESS = 0.85

ReasonerName = Literal["auto", "planner", "react"]


class Role(Enum):
    """Marks the settings that other code takes as a group, through `Settings.values_for`."""

    ENGINE = auto()  # Read when the models load.
    SHAPES_ANSWERS = auto()  # An evaluation's results hold for one value of it.
    WEB_SEARCH = auto()
    PREFERENCE = auto()  # The user's own, but it reaches none of their data.


def _default_home() -> Path:
    return platformdirs.user_data_path("aura")


def _usable_cores() -> int:
    # More threads than cores slows inference many times over, so honour a container's share.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_DEFAULT_THREADS)


class McpServer(BaseModel):
    """A program that offers tools over the Model Context Protocol, on its standard streams."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    command: str = Field(min_length=1)
    args: list[str] = []
    env: dict[str, SecretStr] = {}
    tools: list[str] = []
    """The names of the tools to use, if not all of them."""
    read_only: list[str] = []
    """The names of its tools that change nothing, and so need no approval."""


class Settings(BaseSettings):
    """Keyword arguments override the environment, which overrides the file."""

    model_config = SettingsConfigDict(
        env_prefix=ENVIRONMENT_PREFIX,
        env_ignore_empty=True,
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    home: FullPath = Field(default_factory=_default_home)
    model_cache: Annotated[FullPath, Role.ENGINE] = Field(
        default_factory=lambda: platformdirs.user_cache_path("aura")
    )
    database_url: DatabaseUrl | None = None
    timezone: Annotated[str, Role.PREFERENCE] = Field(
        default_factory=lambda: tzlocal.get_localzone_name() or "UTC"
    )
    now: Annotated[NaiveDatetime | None, Role.PREFERENCE] = None
    user_name: Annotated[str | None, Role.PREFERENCE] = Field(default=None, pattern=r"^[^\r\n]*$")
    home_location: Annotated[str | None, Role.PREFERENCE] = None
    units: Annotated[Literal["auto", "metric", "imperial"], Role.PREFERENCE] = "auto"

    profile: Literal["paper"] | None = None
    llm_base_url: Annotated[WebUrl | None, Role.ENGINE, Role.SHAPES_ANSWERS] = None
    llm_model: Annotated[str | None, Role.ENGINE, Role.SHAPES_ANSWERS] = None
    llm_api_key: Annotated[Key | None, Role.ENGINE] = None
    llm_timeout: Annotated[float, Role.ENGINE] = Field(default=180, gt=0)
    llm_budget: Annotated[BudgetName, Role.ENGINE, Role.SHAPES_ANSWERS] = "small"
    ollama_url: WebUrl = "http://127.0.0.1:11434/v1"
    lm_studio_url: WebUrl = "http://127.0.0.1:1234/v1"
    vllm_program: str = "vllm"
    asr_engine: Annotated[
        Literal["faster-whisper", "openai-whisper", "owsm", "server"],
        Role.ENGINE,
        Role.SHAPES_ANSWERS,
    ] = "faster-whisper"
    asr_model: Annotated[str, Role.ENGINE, Role.SHAPES_ANSWERS] = ASR_MODELS["faster-whisper"]
    asr_quick_pass: Annotated[bool, Role.ENGINE, Role.SHAPES_ANSWERS] = True
    asr_base_url: Annotated[WebUrl | None, Role.ENGINE, Role.SHAPES_ANSWERS] = None
    asr_api_key: Annotated[Key | None, Role.ENGINE] = None
    tts_engine: Annotated[Literal["piper", "espnet", "server"], Role.ENGINE] = "piper"
    tts_voice: Annotated[str, Role.ENGINE] = VOICES["piper"]
    tts_base_url: Annotated[WebUrl | None, Role.ENGINE] = None
    tts_model: Annotated[str, Role.ENGINE] = "tts-1"
    tts_api_key: Annotated[Key | None, Role.ENGINE] = None
    reasoner: Annotated[ReasonerName, Role.ENGINE, Role.SHAPES_ANSWERS] = "auto"
    planner_weights: Annotated[FullPath | None, Role.ENGINE, Role.SHAPES_ANSWERS] = None
    planner_url: Annotated[WebUrl | None, Role.ENGINE, Role.SHAPES_ANSWERS] = None
    threads: Annotated[int, Role.ENGINE] = Field(default_factory=_usable_cores, ge=1)
    max_steps: Annotated[int, Role.SHAPES_ANSWERS] = Field(default=8, ge=1)
    retrieve_examples: Annotated[bool, Role.ENGINE, Role.SHAPES_ANSWERS] = True
    dst: Annotated[bool, Role.ENGINE, Role.SHAPES_ANSWERS] = True
    dst_domains: Annotated[DomainSet, Role.ENGINE] = "assistant"

    mail_allow: CommaList[Annotated[str, AfterValidator(check_entry)]] = []
    mail_from: str | None = None
    mail_signature: str | None = None
    smtp_url: SmtpUrl | None = None
    imap_url: ImapUrl | None = None
    caldav_url: DavUrl | None = None
    carddav_url: DavUrl | None = None
    calendars: CommaList[str] = []
    google_services: CommaList[GoogleService] = list(SCOPES)
    google_api_url: GoogleUrl | None = None
    notify_url: NotifyUrl | None = None
    account_timeout: float = Field(default=20, gt=0, le=600)

    search: Annotated[SearchPolicy, Role.ENGINE, Role.SHAPES_ANSWERS] = "auto"
    tavily_api_key: Annotated[Key | None, Role.WEB_SEARCH] = Field(
        default=None, validation_alias=AliasChoices("tavily_api_key", "aura_tavily_api_key")
    )
    tavily_keyless: Annotated[bool, Role.WEB_SEARCH] = False
    tavily_url: Annotated[WebUrl, Role.WEB_SEARCH] = "https://api.tavily.com"
    searxng_url: Annotated[SecretWebUrl | None, Role.WEB_SEARCH] = None
    documents: FullPath | None = None
    wikipedia: Annotated[bool, Role.WEB_SEARCH] = True
    wikipedia_url: Annotated[WebUrl, Role.WEB_SEARCH] = "https://en.wikipedia.org/w/api.php"
    wikipedia_contact: Annotated[str | None, Role.WEB_SEARCH] = None

    weather: Annotated[bool, Role.PREFERENCE] = True
    weather_url: Annotated[WebUrl | None, Role.PREFERENCE] = None

    judge_url: WebUrl | None = None
    judge_model: str | None = None
    judge_api_key: Key | None = None

    keep_audio: Annotated[bool, Role.PREFERENCE] = False
    offer_setup: bool = True
    app_password: SecretStr | None = None
    otlp_url: WebUrl | None = None

    mcp_servers: dict[str, McpServer] = {}

    @classmethod
    def load(cls) -> "Settings":
        """Like `Settings()`, but a bad value raises an `AuraError` that says where to fix it."""
        problems = _misspelt_variables()
        try:
            settings = cls()
        except ValidationError as error:
            problems += [_explain(dict(problem)) for problem in error.errors()]
        except SettingsError:
            problems.append("mcp_servers: in the environment, give it as JSON")
        if problems:
            raise AuraError(
                f"Correct these in {SETTINGS_FILE} or in the AURA_* environment variables:\n"
                + "\n".join(f"  {problem}" for problem in problems)
            )
        return settings

    @property
    def sender_address(self) -> str:
        """`mail_from`, or else the SMTP login if that is an address."""
        return self.mail_from or _login_address(self.smtp_url) or STAND_IN_SENDER

    @property
    def lacks_sender_address(self) -> bool:
        """Whether mail would really leave with the stand-in for its sender."""
        return bool(self.smtp_url) and not (self.mail_from or _login_address(self.smtp_url))

    @property
    def own_addresses(self) -> list[str]:
        """The user's mail addresses, as far as the settings tell."""
        logins = map(_login_address, (self.smtp_url, self.imap_url, self.caldav_url))
        return list(filter(None, [parseaddr(self.mail_from or "")[1].lower(), *logins]))

    def values_for(self, *roles: Role) -> dict[str, Any]:
        """The settings that have any of these roles, by name."""
        fields = type(self).model_fields
        return {
            name: value
            for name, value in self
            if any(role in fields[name].metadata for role in roles)
        }

    def clock(self) -> datetime:
        """The user's local time, or the frozen one."""
        zone = ZoneInfo(self.timezone)
        return self.now.replace(tzinfo=zone) if self.now else datetime.now(zone)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        home = init_settings().get("home") or env_settings().get("home") or _default_home()
        saved = read_file(Path(home).expanduser() / SETTINGS_FILE)
        return init_settings, env_settings, InitSettingsSource(settings_cls, saved)

    @model_validator(mode="before")
    @classmethod
    def _add_implied(cls, given: dict[str, Any]) -> dict[str, Any]:
        return with_implied(given)

    @model_validator(mode="after")
    def _keep_off_the_web(self) -> Self:
        """Whoever has turned web search off expects the same of the weather, unless they say."""
        has_source = (
            self.wikipedia or self.tavily_api_key or self.tavily_keyless or self.searxng_url
        )
        if "weather" not in self.model_fields_set and not self.weather_url:
            self.weather = self.search != "off" and bool(has_source)
        return self

    @field_validator("timezone")
    @classmethod
    def _check_timezone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError) as error:
            by_city = {zone.rpartition("/")[2].lower(): zone for zone in available_timezones()}
            city = _closest(name.rpartition("/")[2].lower(), by_city)
            example = by_city[city] if city else "Europe/Berlin"
            raise ValueError(f"{name!r} is unknown; give a name like {example}") from error
        return name

    @field_validator("mail_from")
    @classmethod
    def _check_sender(cls, sender: str | None) -> str | None:
        if sender and not re.fullmatch(
            r"[^\s@<>]+@[^\s@<>]+|[^<>\r\n]*<[^\s@<>]+@[^\s@<>]+>", sender
        ):
            raise ValueError("give an address, or a name followed by an address in <>")
        return sender


def _login_address(url: SecretStr | None) -> str | None:
    login = urlsplit(url.get_secret_value()).username if url else None
    return valid_address(unquote(login or ""))


def unknown_variables() -> list[str]:
    """The environment variables that have AURA's prefix but name no setting."""
    return sorted(
        name
        for name in os.environ
        if name.upper().startswith(ENVIRONMENT_PREFIX)
        and _setting_in(name) not in Settings.model_fields
    )


def _setting_in(variable: str) -> str:
    return variable[len(ENVIRONMENT_PREFIX) :].lower()


def _misspelt_variables() -> list[str]:
    return [
        f"{name}: there is no such setting; did you mean {ENVIRONMENT_PREFIX}{meant.upper()}?"
        for name in unknown_variables()
        if (meant := _closest(_setting_in(name), Settings.model_fields, MISSPELLING_LIKENESS))
    ]


def _closest(word: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    return next(iter(difflib.get_close_matches(word, list(choices), 1, likeness)), None)


def read_file(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        text = path.read_text(encoding="utf-8-sig")
        saved = tomllib.loads(text)
    except UnicodeDecodeError as error:
        raise AuraError(f"{path} is not UTF-8 text. Open it and save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise AuraError(f"{path} is not valid TOML: {error}. {_remedy(text, error)}") from error
    except OSError as error:
        raise AuraError(f"Cannot read {path}: {error.strerror}. Check its owner.") from error
    if "home" in saved:
        raise AuraError(f"{path} cannot move its own folder. Remove home, and set AURA_HOME.")
    # As in the environment, an empty value leaves the default.
    return {name: value for name, value in saved.items() if value != ""}


def _remedy(text: str, error: tomllib.TOMLDecodeError) -> str:
    """Word processors and web pages bring in characters that look right and are not."""
    place = re.search(r"line (\d+), column (\d+)", str(error))
    found = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1] if place else ""
    if not found.isascii():
        return f"Retype the {unicodedata.name(found, 'character').lower()} there."
    return "Give each setting once, as name = \"value\", with a Windows path in 'single quotes'."


def _explain(problem: dict[str, Any]) -> str:
    parts = [part for part in problem["loc"] if isinstance(part, str)]
    name = ".".join(parts)
    if problem["type"] != "extra_forbidden":
        return f"{name}: {problem['msg'].removeprefix('Value error, ')}"
    is_in_table = len(parts) > 1
    if is_in_table and parts[-1] in Settings.model_fields:
        return f"{name}: move {parts[-1]} above the first [heading] in the file"
    known = McpServer.model_fields if is_in_table else Settings.model_fields
    if isinstance(problem["input"], dict) and problem["input"].keys() & known.keys():
        return f"{name}: remove the heading [{name}]; only MCP servers stand under one"
    meant = _closest(parts[-1].lower().removeprefix(ENVIRONMENT_PREFIX.lower()), known)
    hint = f"did you mean {meant}?" if meant else "docs/settings.md lists them"
    return f"{name}: there is no such setting; {hint}"
