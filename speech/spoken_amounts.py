"""Money, measures, ranges, fractions and phone numbers, as people say them."""

import re
import unicodedata

from num2words import num2words

from speech.rewriting import Rewrite

_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
_DASH = r"(?:-| ?\u2013 ?)"
_CURRENCIES = {"$": "dollar", "€": "euro", "£": "pound", "¥": "yen", "₹": "rupee"}
_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}
_SCALE = r"(?i:k|m|bn?)\b| (?:thousand|million|billion|trillion)\b"
_UNITS = {
    "ms": "millisecond",
    "secs?": "second",
    "mins?": "minute",
    "h|hrs?": "hour",
    "wks?": "week",
    "mos?": "month",
    "yrs?": "year",
    "mm": "millimetre",
    "cm": "centimetre",
    "m": "metre",
    "kms?": "kilometre",
    "ft": "foot",
    "yds?": "yard",
    "mi": "mile",
    "mcg|[µμ]g": "microgram",
    "mg": "milligram",
    "g": "gram",
    "kgs?": "kilogram",
    "oz": "ounce",
    "lbs?": "pound",
    "m[lL]": "millilitre",
    "[lL]": "litre",
    "fl oz": "fluid ounce",
    "tsp": "teaspoon",
    "[tT]bsp": "tablespoon",
    "gal": "gallon",
    "mph": "mile per hour",
    "kph": "kilometre per hour",
    "mpg": "mile per gallon",
    "bpm": "beat per minute",
    "°": "degree",
    "° ?C": "degree Celsius",
    "° ?F": "degree Fahrenheit",
    "kcal": "kilocalorie",
    "W": "watt",
    "kW": "kilowatt",
    "MW": "megawatt",
    "kWh": "kilowatt-hour",
    "V": "volt",
    "hPa": "hectopascal",
    "dB": "decibel",
    "Hz": "hertz",
    "kHz": "kilohertz",
    "MHz": "megahertz",
    "GHz": "gigahertz",
    "[kK]B": "kilobyte",
    "MB": "megabyte",
    "GB": "gigabyte",
    "TB": "terabyte",
    "Mbps": "megabit per second",
    "Gbps": "gigabit per second",
}
_UNIT = "|".join(sorted(_UNITS, key=len, reverse=True))
# The start of a number that does not name something, as in "seat 12L".
_NO_LABEL = r"(?<![\w.,])(?<!(?i:seat|flat|room|gate|unit) )(?<!apartment )"
_PLURALS = {"foot": "feet", "yen": "yen"}
_POWERS = {"sq": "square ", "²": "square ", "³": "cubic "}
_FRACTION_NAMES = {2: ("half", "halves"), 4: ("quarter", "quarters")}


def _counted(amount: str, unit: str) -> str:
    noun, _, rest = unit.partition(" ") if " per " in unit or "degree" in unit else (unit, "", "")
    if amount != "1" and not noun.endswith("z"):
        noun = _PLURALS.get(noun, f"{noun}s")
    return f"{noun} {rest}".strip()


def _unit(symbol: str) -> str:
    return next((name for form, name in _UNITS.items() if re.fullmatch(form, symbol)), symbol)


def _measure(match: re.Match[str]) -> str:
    amount, power = match["amount"], _POWERS.get(match["square"] or match["power"], "")
    is_singular = match["gap"] == "-" or match["part"]  # "A 5-km run", "1/2 tsp".
    unit = _counted("1" if is_singular else amount, _unit(match["unit"]))
    return f"{match['part'] or ''}{amount} {power}{unit}"


def _scaled(amount: str, scale: str | None) -> str:
    return f"{amount} {_SCALES.get(scale.lower(), scale.strip())}" if scale else amount


def _money(match: re.Match[str]) -> str:
    amount, unit = _scaled(match["amount"], match["scale"]), _CURRENCIES[match["sign"]]
    if match["upper"]:
        amount += f" to {_scaled(match['upper'], match['upper_scale'])}"
    if with_cents := re.fullmatch(r"([\d,]+)\.(\d\d?)", amount):
        whole, cents = with_cents[1], int(with_cents[2].ljust(2, "0"))
        if whole == "0" and cents and unit in ("dollar", "euro"):
            return f"{cents} {_counted(str(cents), 'cent')}"
        return f"{whole} {_counted(whole, unit)} {cents or ''}".strip()
    return f"{amount} {_counted(amount, unit)}"


def _phone(match: re.Match[str]) -> str:
    if re.fullmatch(r"[1-9]\d*0-[1-9]\d*00|[1-9]\d{0,3}0{5,}", match[0]):
        return match[0]  # Round numbers: "500-1000" is a range, and "2000000" an amount.
    groups = ", ".join(" ".join(group) for group in re.findall(r"\d+", match[0]))
    return f"plus {groups}" if match[0].startswith("+") else groups


def _range(match: re.Match[str]) -> str:
    low, high = match["low"], match["high"]
    is_code = re.match(r"0\d", high) or (len(high) > len(low) + 1 and high[-1] not in "05")
    return match[0] if is_code and high.isdigit() else f"{low}{match['unit'] or ''} to {high}"


def _fraction(match: re.Match[str]) -> str:
    above, below = int(match["above"]), int(match["below"])
    if above >= below:
        return match[0]
    ordinal = num2words(below, to="ordinal")
    one, several = _FRACTION_NAMES.get(below, (ordinal, f"{ordinal}s"))
    words = f"{above} {several}" if above > 1 else f"{'an' if below == 8 else 'a'} {one}"
    return f"{match['whole']} and {words}" if match["whole"] else words


def _with_slash(match: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", match[2]).replace("\N{FRACTION SLASH}", "/")
    return f"{match[1]} {fraction}" if match[1] else fraction


AMOUNTS: list[Rewrite] = [
    (r"(?:(\d) ?)?([¼-¾⅓-⅞])", _with_slash),
    (r"(?<![^\s(])[-\u2212](?=[$€£]?\d)", "minus "),
    (
        rf"(?P<sign>[{''.join(_CURRENCIES)}])(?P<amount>{_NUMBER})(?P<scale>{_SCALE})?"
        rf"(?:(?:{_DASH}| - (?=(?P=sign)))(?P=sign)?(?P<upper>{_NUMBER})"
        rf"(?P<upper_scale>{_SCALE})?)?",
        _money,
    ),
    (r"(?<![\w.-])\+?\(?\d(?:[ ()-]{0,2}\d){6,14}\b", _phone),
    (
        rf"(?<![\w.,-])(?P<low>{_NUMBER})(?P<unit>%|{_UNIT}|k|st|nd|rd|th|s)?{_DASH}"
        rf"(?P<high>{_NUMBER})(?!\d*-\d)",
        _range,
    ),
    # With spaces it may be a subtraction, so it takes a word after it to make a range.
    (rf"(?<![\w.,-])({_NUMBER}) - (?={_NUMBER} ?(?!is\b|equals\b)[a-z%°])", r"\1 to "),
    (r"\b(\d)['’] ?(\d\d?)(?:[\"”]|'')", r"\1 foot \2"),
    (r"\b(\d+) ?h ?(\d\d?) ?m\b", r"\1 h \2 min"),
    # Elsewhere, "30s" is a decade.
    (r"\b((?i:for|in|wait|every|takes?|took|after|within|about) \d\d?) ?s\b", r"\1 sec"),
    (rf"(?<=\d)( ?(?:{_UNIT}))/s\b", r"\1/second"),
    (
        # "30m" may be minutes or millions, and "12 W Main" is an address.
        rf"{_NO_LABEL}(?!\d\d?m\b(?!/)|\d+ ?[LVW] [A-Z\d])"
        rf"(?P<part>(?<!\d )\d/)?(?P<amount>{_NUMBER})(?P<gap>[ -]?)"
        rf"(?:(?P<square>sq)\.? ?)?(?P<unit>{_UNIT})(?P<power>[²³])?"
        r"(?![\w'’&])(?:\.(?=,| [a-z]))?",
        _measure,
    ),
    (
        rf"(\d (?:[a-z]+ )?[a-z]+)/({_UNIT}|second|minute|hour|day|night|week|month|year|person)\b",
        lambda match: f"{match[1]} per {_unit(match[2])}",
    ),
    (r"\b24/7\b", "24 7"),
    (
        r"(?<![\w/.])(?<!\bon )(?<!\bdue )(?<!day )"  # There it is a date.
        r"(?:(?P<whole>\d+) )?(?P<above>[1-7])/(?P<below>[2348])(?![\w/])",
        _fraction,
    ),
    (rf"{_NO_LABEL}(?!401k)({_NUMBER})(k|M|bn)\b", lambda match: _scaled(match[1], match[2])),
    (r"(?<=\d) x (?=\d)|(?<=\d)x\b", " times "),
    (r"(?<=[1-9])x(?=\d)|(?<=\d0)x(?=\d)", " by "),
    (r"(?<=\d) - (?=\d+ ?(?:=|is\b|equals\b))", " minus "),
    (r"(?<=\w)\^(?=\d)", " to the power of "),
    (r"(?<![\d:])(\d\d?):(\d)(?![\d:])", r"\1 to \2"),
    (r"(?<!\S)<(?= ?\d+(?![\w.]*@))", "less than "),
    (r"(?<!\S)>(?= ?\d)", "more than "),
    (r"~(?=\d)", "about "),
    (r"#(?=\d)|\bNo\.(?=\d)", "number "),
]
