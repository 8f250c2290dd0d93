"""What each setting is called on the screen, and AURA's messages reworded to match.

A message names a setting as the command line knows it: `caldav_url`, or `AURA_LLM_BASE_URL`.
"""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Field:
    section: str
    label: str
    is_advanced: bool = False
    """It is folded away under "More"."""


FIELDS = {
    "user_name": Field("General", "Your name"),
    "home_location": Field("General", "Home town"),
    "timezone": Field("General", "Time zone"),
    "units": Field("General", "Weather units"),
    "tts_voice": Field("General", "Voice"),
    "keep_audio": Field("General", "Keep my recordings"),
    "llm_model": Field("Engines", "Language model"),
    "llm_base_url": Field("Engines", "Model server"),
    "llm_api_key": Field("Engines", "Model server's key"),
    "asr_model": Field("Engines", "Speech recognition"),
    "dst": Field("Engines", "Track the dialog state"),
    "reasoner": Field("Engines", "Reasoner", True),
    "llm_timeout": Field("Engines", "Seconds to wait for the model", True),
    "asr_quick_pass": Field("Engines", "Hear with a quicker model first", True),
    "asr_base_url": Field("Engines", "Recognition server", True),
    "asr_api_key": Field("Engines", "Recognition server's key", True),
    "tts_base_url": Field("Engines", "Voice server", True),
    "tts_model": Field("Engines", "Voice server's model", True),
    "tts_api_key": Field("Engines", "Voice server's key", True),
    "ollama_url": Field("Engines", "Ollama's address", True),
    "lm_studio_url": Field("Engines", "LM Studio's address", True),
    "planner_weights": Field("Engines", "Planner's weights", True),
    "model_cache": Field("Engines", "Folder for models", True),
    "caldav_url": Field("Accounts", "Calendar (CalDAV)"),
    "carddav_url": Field("Accounts", "Contacts (CardDAV)"),
    "imap_url": Field("Accounts", "Reading mail (IMAP)"),
    "smtp_url": Field("Accounts", "Sending mail (SMTP)"),
    "calendars": Field("Accounts", "Calendars to read"),
    "google_services": Field("Accounts", "What to use of Google"),
    "notify_url": Field("Accounts", "Ring my phone too"),
    "mail_allow": Field("Mail", "Allow-list"),
    "mail_from": Field("Mail", "Send as"),
    "wikipedia": Field("Search", "Search Wikipedia"),
    "wikipedia_contact": Field("Search", "Your contact for Wikipedia"),
    "tavily_api_key": Field("Search", "Tavily key"),
    "searxng_url": Field("Search", "Web search (SearXNG)"),
    "documents": Field("Search", "Folder of documents"),
    "weather": Field("Search", "Weather from Open-Meteo"),
    "tavily_keyless": Field("Search", "Use Tavily with no key", True),
    "tavily_url": Field("Search", "Tavily's address", True),
    "wikipedia_url": Field("Search", "Wikipedia's address", True),
    "weather_url": Field("Search", "Weather server", True),
    # These are no settings, but links lead to them too.
    "google": Field("Accounts", "Google"),
    "doctor": Field("Engines", "Check everything"),
    "outbox": Field("Mail", "Outbox"),
}

_NAMES = "|".join(FIELDS)
# A bare name that prose could hold is left alone.
_UNMISTAKABLE = "|".join(name for name in FIELDS if "_" in name and name != "user_name")
_MENTION = re.compile(
    rf"""“[^”]*”  # What AURA quotes is someone else's text.
    | \b(?:the|your)\ `?(?P<spelt_out>{_NAMES})`?\ setting\b
    | (?<![\w/@.-]) `?
      (?: AURA_(?P<variable>{_NAMES.upper()}) | (?P<bare>{_UNMISTAKABLE}|TAVILY_API_KEY) )
      (?:=(?P<value>\w+))? (?![\w/@-]|\.\w) `?
    | \b(?:run|with)\ `?aura\ (?:login\ )?(?P<command>google|doctor)\b`?""",
    re.VERBOSE,
)
_COMMAND_LINE_PHRASES = {
    "run AURA again": "try again",
    "Running `aura` fetches it": "Loading the models fetches it",
    "user:password@host, with symbols in the password percent-encoded": "the server's name",
}
# These name no setting, though one is their remedy.
_HINTS = {
    "no mail account is set up": "smtp_url",
    "your home town in Settings": "home_location",
    "You can change it in Settings": "home_location",
    "doesn't know your home town": "home_location",
    "The weather is turned off": "weather",
    "I have no search source": "wikipedia",
    "Mail in the outbox can only": "outbox",
}


def in_field_words(message: str, where: str = " in Settings") -> str:
    """`where` follows the first field that is named."""
    endings = iter([where])

    def reword(mention: re.Match[str]) -> str:
        if (name := _name_in(mention)) is None:
            return mention[0]
        field = f"“{FIELDS[name].label}”{next(endings, '')}"
        if mention["command"]:
            return f"{'use' if mention[0].startswith('run') else 'under'} {field}"
        return f"{field} to {mention['value']}" if mention["value"] else field

    for phrase, replacement in _COMMAND_LINE_PHRASES.items():
        message = message.replace(phrase, replacement)
    return _MENTION.sub(reword, message)


def fields_in(message: str) -> list[str]:
    """The names of the fields that it points to."""
    hinted = [name for hint, name in _HINTS.items() if hint in message]
    return list(dict.fromkeys([*filter(None, map(_name_in, _MENTION.finditer(message))), *hinted]))


def _name_in(mention: re.Match[str]) -> str | None:
    names = filter(None, mention.group("spelt_out", "variable", "bare", "command"))
    return next(names, "").lower() or None
