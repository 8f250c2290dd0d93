"""Tell what a sender wrote or forwarded from the thread that they quoted and their signature."""

import re

import quotequail
from quotequail._patterns import HEADER_MAP, HEADER_RE

MAX_FORWARDS = 5
# Looking for a quotation is slow, so in a longer text only lines that start with ">" count as one.
MAX_LINES = 2000

# What mail programs put before a subject, in the languages that they most often run in.
_REPLY = re.compile(r"(?i)(?:\[.{,40}?\] *)?(?:re|aw|sv|antw|res|odp|r) ?(?:\[\d+\])?:")
_FORWARD = re.compile(r"(?i)(?:\[.{,40}?\] *|\[)?(?:fwd?|wg|tr|rv|vb|enc|doorst|i) ?:")
_FORWARD_MARK = re.compile(r"(?im)^\W*(?:begin )?forwarded message\W*$")
_QUOTED_LINE = re.compile(r"(?m)^>.*\n?")
_QUOTE_MARKS = re.compile(r"(?m)^(?:> ?)+")
# The standard mark is "-- ". Without its space it may just divide the text, so little may follow.
_SIGNATURE = re.compile(
    r"\n(?:-- \n(?s:.*)|--(?:\n.{,80}){1,6}|(?:Sent from my|Get Outlook for) [\w ]{,30}(?:<.*>)?)\Z"
)
_HIDDEN_COLON = "\ufdd0"


def new_text(text: str, subject: str, has_parent: bool, forwards: int = 0) -> str:
    """`has_parent` says that the headers name an earlier mail, as a forward's may do too."""
    is_forward = bool(_FORWARD.match(subject))
    is_reply = not is_forward and (has_parent or bool(_REPLY.match(subject)))
    may_quote = is_forward or is_reply or any(mark in text for mark in ("\n>", "From:", "wrote:"))
    parts = _unwrapped(text) if may_quote and text.count("\n") < MAX_LINES else {}
    above, below = parts.get("text_top", ""), parts.get("text_bottom", "")
    # A ticket has "From:" and "To:" lines too.
    has_headers = "from" in parts and ("subject" in parts or "@" in parts["from"])

    if parts.get("type") == "forward" and has_headers:
        own = _unsigned(f"{above}\n{below}")
        # Outlook marks a quoted mail and a forwarded one alike. Other programs say which it is.
        if own and is_reply and not _FORWARD_MARK.search(text.partition(parts["from"])[0]):
            return own
        inner = parts.get("text", "")
        if forwards < MAX_FORWARDS:
            inner = new_text(inner, parts.get("subject", ""), False, forwards + 1)
        return f"{own}\n{forwarded(parts['from'], inner)}"
    if is_forward:
        return _QUOTE_MARKS.sub("", text)
    if parts.get("type") == "reply":
        return _unsigned(_QUOTED_LINE.sub("", f"{above}\n{below}"))
    return _unsigned(_QUOTED_LINE.sub("", text) if is_reply else text)


def forwarded(sender: str, text: str) -> str:
    name = re.split(r"[<\[]", sender)[0].strip(' "*') or sender.strip("<>")
    return f"Forwarded from {name}: {text}"


def _unwrapped(text: str) -> dict[str, str]:
    # The library would take "See you at 10:30" for a header, and drop it, next to real ones.
    lines = [
        line.replace(":", _HIDDEN_COLON, 1) if _only_looks_like_header(line) else line
        for line in text.split("\n")
    ]
    parts = quotequail.unwrap("\n".join(lines)) or {}
    return {name: part.replace(_HIDDEN_COLON, ":") for name, part in parts.items()}


def _only_looks_like_header(line: str) -> bool:
    found = HEADER_RE.match(line.lstrip("> "))
    return bool(found and found[2].strip() and found[1].strip().lower() not in HEADER_MAP)


def _unsigned(text: str) -> str:
    return _SIGNATURE.sub("", text.strip()).strip()
