"""Mail addresses and phone numbers, as they come out of ASR."""

import re

from english.spelling import as_bare_letters
from english.words import FUNCTION_WORDS, vocabulary, with_digits

MAX_LOCAL_WORDS = 3

_SYMBOLS = {
    "dot": ".",
    "period": ".",
    "full stop": ".",
    "underscore": "_",
    "under score": "_",
    "dash": "-",
    "hyphen": "-",
    "plus": "+",
}
_SYMBOL = "|".join(_SYMBOLS)
_SPOKEN_SYMBOL = re.compile(rf"(?i)[,.]? ({_SYMBOL})[,.]? (?!at )")
_ASIDE = re.compile(r"(?i),? (?:all )?(?:one word|lower ?case|no spaces?)\b,?")
_AT_SIGN = re.compile(r"(?i)\bat (?:the rate(?: of)?|sign)\b")
_LETTERS = re.compile(r"(?<![\w'’@])(?!a [A-Z]\b)[A-Za-z](?:(?:[.,]? |-)[A-Za-z])+(?![\w'’])")
_STOP_BEFORE_AT = re.compile(r"\. at (?=\w+(?:\.| dot )\w)")
_DOTTED_LETTERS = re.compile(r"(?<![\w.])(?:[A-Z]\.){2,}[A-Z]?(?![\w@])")
_SPLIT_PROVIDER = re.compile(r"(?i)\b(?:g|hot|proton|fast)[ -]mail(?=\.\w)|\bi cloud(?=\.\w)")
_CARDINAL = (
    r"(?:zero|one|two|three|five|ten|eleven|twelve|hundred|thousand|twenty|forty"
    r"|(?:four|six|seven|eight|nine|thir|fif|eigh)(?:teen|ty)?)\b"
)
_CARDINALS = re.compile(rf"(?i)(?<![\w.]){_CARDINAL}(?:[ -]{_CARDINAL})*(?!\.\w)")
_TRAILING_NUMBER = re.compile(
    rf"(?i)\b(?!(?:is|s|to|at|{_SYMBOL}) )[a-z]+(?: \d{{1,4}}){{1,4}}(?=,? (?:at|{_SYMBOL})\b)"
)
_LOCAL_PART = r"(?<![\w.+-])(?<!\w['’])\w[\w.+'-]{0,63}"
_DOMAIN = r"[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}"
_WRITTEN = re.compile(rf"({_LOCAL_PART}@{_DOMAIN})")
_ADDRESS = re.compile(rf"(?i)({_LOCAL_PART})( ?@ ?|,? at,? )({_DOMAIN})")
_FURTHER_AT = re.compile(rf"(?i)(?:[\w.+-]*\w)?(?: ?@ ?|,? at,? ){_DOMAIN}")
# Only after such words is it plain where an address begins.
_INTRODUCTION = re.compile(
    r"(?i)(?:\b(?:address|e-?mail)(?: is|['’]s|:)|(?:^|[,.] )(?:it|that)(?: is|['’]s)),? "
    rf"((?:[^\W_]+ ){{0,{MAX_LOCAL_WORDS - 1}}})$"
)
# "She works at example.com" names a site.
_BEFORE_A_SITE = FUNCTION_WORDS | vocabulary(
    "look looking work works working meet online available found sale tickets"
)
_PHONE = re.compile(r"(?<![\w@.])\+?\(?\d(?:[ ,().-]{0,2}\d){5,14}(?![\w@])")
_OH_AMONG_DIGITS = re.compile(r"(?i)\b(?:oh?|\d+)(?:(?:(?<=\d),)? (?:oh?|\d+|double|triple)\b)+")
_DIGIT = r"(?:oh|zero|one|two|three|four|five|six|seven|eight|nine|double|triple)\b"
# "Nine hundred four one two" is 900 412, and not 904 12.
_WHOLE_HUNDRED = re.compile(rf"(?i)\b(hundred|thousand)(?= {_DIGIT} {_DIGIT})")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}


def addresses_in(text: str) -> list[str]:
    """'her address is jo dot ng at example dot com' holds jo.ng@example.com."""
    text = _as_written(text)
    found = []
    position = 0
    while match := _ADDRESS.search(text, position):
        local, is_spoken = match[1], "@" not in match[2]
        # In "Jo at jo.ng@example.com" the first "at" is only a preposition.
        if is_spoken and _FURTHER_AT.match(text, match.end()):
            position = match.start(3)
            continue
        introduction = is_spoken and _INTRODUCTION.search(text[position : match.start()])
        position = match.end()
        if introduction:
            local = "".join([*_local_words(introduction[1], local), local])
        elif is_spoken and match.start() and local.lower() in _BEFORE_A_SITE:
            continue
        if address := valid_address(f"{local}@{match[3]}"):
            found.append(address)
    return found


def valid_address(text: str) -> str | None:
    from email_validator import EmailNotValidError, validate_email

    try:
        checked = validate_email(text, check_deliverability=False, test_environment=True)
    except EmailNotValidError:
        return None
    return checked.normalized.lower()


def phones_in(text: str) -> list[str]:
    """'oh two oh, double seven, 9458' holds 020 77 9458."""
    text = with_digits(_WHOLE_HUNDRED.sub(r"\1,", _WRITTEN.sub(";", text)))
    text = re.sub(r"(?i)\bplus (?=\d)", "+", text)
    text = _OH_AMONG_DIGITS.sub(lambda match: re.sub(r"(?i)\boh?\b", "0", match[0]), text)
    text = re.sub(
        rf"(?i)\b({'|'.join(_REPEATS)}) (\d)", lambda m: m[2] * _REPEATS[m[1].lower()], text
    )
    numbers = (match[0].replace(",", "") for match in _PHONE.finditer(text))
    # Digits said one by one come as separate words.
    return [
        n.replace(" ", "") if re.search(r"\b\d \d\b|^[\d ]{,2}( \d\d?)+$", n) else n
        for n in numbers
    ]


def _as_written(text: str) -> str:
    """The text with spoken symbols, letters and numbers run together as in an address."""
    pieces = _WRITTEN.split(_ASIDE.sub("", _AT_SIGN.sub("at", text)))
    pieces[::2] = map(_with_letters_and_numbers_joined, pieces[::2])
    text = _SPOKEN_SYMBOL.sub(lambda match: _SYMBOLS[match[1].lower()], "".join(pieces))
    return _SPLIT_PROVIDER.sub(lambda match: re.sub("[ -]", "", match[0]), text)


def _with_letters_and_numbers_joined(text: str) -> str:
    text = _DOTTED_LETTERS.sub(lambda match: match[0].replace(".", ""), as_bare_letters(text))
    text = _LETTERS.sub(lambda match: re.sub(r"\W", "", match[0]), text)
    text = _STOP_BEFORE_AT.sub(" at ", text)
    text = _CARDINALS.sub(lambda match: with_digits(match[0]), text)
    return _TRAILING_NUMBER.sub(lambda match: match[0].replace(" ", ""), text)


def _local_words(before: str, local: str) -> list[str]:
    """In "her address is Jo Ng at example.com", ASR has put a space into the address."""
    words = before.split()
    is_whole = re.search(r"[._+]", local) or any(each.lower() in FUNCTION_WORDS for each in words)
    return [] if is_whole else words
