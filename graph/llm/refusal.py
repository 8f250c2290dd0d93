"""A server's own reason for refusing a request, and what kind of refusal it is."""

import base64
import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote, urlsplit

# As OpenAI, llama.cpp, LM Studio and the checks in vLLM word it.
_OVERFLOW = re.compile(
    r"(?i)context[ _](length|size|window|limit)|maximum model length|prompt is too long"
    r"|input tokens? (count )?.*exceed"
)
_ABOUT_SCHEMA = re.compile(r"(?i)schema|grammar|response_format")
_ABOUT_TOOLS = re.compile(r"(?i)\btools\b|tool[ _-](choice|use|call)|function[ _]call")
_NOT_OFFERED = re.compile(
    r"(?i)(not|n't) (currently )?(support|enabled|permitted|allowed)|unsupported|unrecogni[sz]ed"
    r"|unknown (field|param)|no endpoints|--jinja|--tool-call-parser"
)
_WORD = re.compile(r"[^\s'\"`,;()]+")
_HIDDEN = "[hidden]"
_SHOWN_CHARACTERS = 300
# Servers quote a key's first or last few characters. Any longer run of it is hidden too.
_END_LENGTH, _RUN_LENGTH = 4, 6


@dataclass(frozen=True)
class Refusal:
    status: int | None
    """None for an error inside a reply that began well."""
    reason: str
    """It may quote a secret, so show only what `without_secrets` makes of it."""

    @property
    def is_overflow(self) -> bool:
        return bool(_OVERFLOW.search(self.reason))

    @property
    def is_of_tools(self) -> bool:
        return bool(_ABOUT_TOOLS.search(self.reason) and _NOT_OFFERED.search(self.reason))

    @property
    def is_of_schema(self) -> bool:
        return self.status == 400 and bool(_ABOUT_SCHEMA.search(self.reason))


def reason_in(body: object) -> str:
    """The message in an error's body, wherever this server puts it."""
    if isinstance(body, list):
        return " ".join(map(reason_in, body))
    if isinstance(body, dict):
        inner = body.get("error") or body.get("message") or body.get("detail")
        return reason_in(inner) if inner else str(body or "")
    text = str(body or "").strip()
    return "" if text.startswith("<") else text  # A proxy's HTML page says only the status.


def secrets_in(base_url: str, key: str | None) -> list[str]:
    """Each secret that goes to the server, in each form in which it could come back."""
    url = urlsplit(base_url)
    password = url.password or url.username or ""
    login = unquote(f"{url.username}:{url.password or ''}")
    header = base64.b64encode(login.encode()).decode() if password else ""
    found = [key, password, unquote(password), header, *(each for _, each in parse_qsl(url.query))]
    return [secret for secret in found if secret]


def without_secrets(reason: str, secrets: list[str]) -> str:
    """The reason as one short line that is safe to show, store and speak."""
    parts = set()
    for secret in secrets:
        reason = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", _HIDDEN, reason)
        if len(secret) >= _END_LENGTH:
            parts |= {secret[:_END_LENGTH], secret[-_END_LENGTH:]}
            parts |= {secret[at : at + _RUN_LENGTH] for at in range(len(secret) - _RUN_LENGTH)}
    reason = _WORD.sub(
        lambda word: _HIDDEN if any(part in word[0] for part in parts) else word[0], reason
    )
    line = " ".join("".join(each if each.isprintable() else " " for each in reason).split())
    return line if len(line) <= _SHOWN_CHARACTERS else f"{line[:_SHOWN_CHARACTERS]}…"
