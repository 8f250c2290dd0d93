"""The currency of a sum. AURA has no exchange rates, so a sum may have only one."""

import re

# By sign. Pounds alone are left to be a weight.
_CURRENCIES = {
    "$": r"(?:us ?)?\$|(?:us |american )?dollars?|usd|bucks?",
    "€": r"€|euros?|eur",
    "£": r"£|gbp|quid|(?:pounds? )?sterling|british pounds?",
    "¥": r"¥|(?:japanese )?yen|jpy",
    "₹": r"₹|(?:indian )?rupees?|inr",
}
_OTHERS = (
    r"(?:canadian|australian|new zealand|hong kong|singapore) dollars?|(?:mexican )?pesos?"
    r"|(?:swiss )?francs?|yuan|kron(?:a|e|er|or)|won|rand|baht|lira|zloty|bitcoins?"
    r"|cad|aud|nzd|chf|cny|mxn|btc"
)
_ANY = re.compile(rf"(?<![a-z])(?:{'|'.join([_OTHERS, *_CURRENCIES.values()])})(?![a-z])")
_PENCE = re.compile(r"(?<=\d) ?(?:pence|p)\b")
_HUNDREDTHS = r"(?:cents?|pence)\b"


class MixedCurrenciesError(ValueError):
    """The sum would need an exchange rate."""


def take_currencies(text: str, unit: str) -> tuple[str, str, str]:
    """The currency's sign or name, and the sum and its wanted unit without it."""
    text, has_pence = _PENCE.subn(" pence", text)
    both = f"{text} {unit}"
    found = {_sign_of(name) for name in _ANY.findall(both)} | ({"£"} if has_pence else set())
    if not found and re.search(r"\d cents?\b", text):  # They could be of dollars or of euros.
        return "cents", re.sub(r"(?<=\d) cents?\b", "", text), unit
    if not found:
        return "", text, unit
    is_in_pounds = re.search(r"\bpounds?\b", both) and not re.search(r"\b(?:per|a) pound", both)
    if len(found) > 1 or (found != {"£"} and is_in_pounds):
        raise MixedCurrenciesError
    text = " ".join(_ANY.sub(" ", text).split())
    text = re.sub(r" (?:in|to)$", "", re.sub(r" pounds?\b", "", text) if is_in_pounds else text)
    text = re.sub(rf"\b(\d+) (?:and )?(\d\d?) {_HUNDREDTHS}", r"(\1+\2/100)", text)
    text = re.sub(rf"(\d+(?:\.\d+)?) {_HUNDREDTHS}", r"(\1/100)", text)
    return found.pop(), " ".join(text.split()), re.sub(r"^pounds?$", "", _ANY.sub("", unit))


def _sign_of(name: str) -> str:
    signs = (sign for sign, names in _CURRENCIES.items() if re.fullmatch(names, name))
    return next(signs, name)
