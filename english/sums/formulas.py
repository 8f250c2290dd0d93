"""Arithmetic in words or symbols, as a formula in Python's notation. Nothing is worked out here.

"20% off $80" becomes `(80) - percent(20)`, and "5 miles in km" `amount(5, 'miles')` with a unit.
"""

import re
from dataclasses import dataclass

from english.question import Question
from english.sums.money import take_currencies
from english.sums.numerals import NUMBER, with_numerals
from english.words import vocabulary

NAMES = vocabulary("pi e")
FUNCTIONS = vocabulary(
    "sqrt cbrt root pow abs round floor ceil min max sum average factorial exp ln log log10 log2"
)

# A number, or a bracket with at most one level of brackets inside it, which may be a call.
_VALUE = rf"(?:{NUMBER}|\bpi\b|(?:\b[a-z]+)?\((?:[^()]|\([^()]*\))*\))"
_PERCENT = r"percent\((?:[^()]|\([^()]*\))*\)"
_UNIT = r"[a-z°][a-z°/ ]*(?:\*\* ?[23])?"
_EXTRA = r"(?:tip|gratuity|tax|sales tax|vat|interest|increase|raise|markup|service charge)"
_SHARERS = r"(?: (?:ways?|people|persons|friends|of us|parts))?"
_OPENING = re.compile(
    r"^(?:(?:what(?:'s|s| is| are)|how much(?: is|'s| are)|calculate|convert|work out|please) )+"
)
_SYMBOLS = str.maketrans(
    {"\u00d7": "*", "·": "*", "÷": "/", "\u2212": "-", "\u2013": "-", "^": "**", "²": "**2"}
    | {"³": "**3", "π": " pi ", "√": " square root of ", "’": "'", "”": '"', "[": "(", "]": ")"}
    | {"℃": "°c", "℉": "°f"}
)

# These bind tightly, so they are read first.
_TERMS = [
    (r"(?<![\w.])(\d+) ?' ?(\d+(?:\.\d+)?)(?:\"|'')?", r"\1 feet \2 inches"),
    (
        r"(?<=\d) (?:foot|feet|ft) (\d+)(?![\d.]| ?(?:inch|in\b(?! [a-z])|in (?:in|to)\b))",
        r" feet \1 inches",
    ),
    (r"(?<=[\d) ])x(?= ?[\d(])", "*"),
    (r"\bper ?cent\b", "%"),
    (r" (?:each|apiece)\b", ""),
    (r"(?<![\w./])(\d/\d) ?%(?= of)", r"(\1)%"),
    (r"(?<=\d) stone (\d+)(?=$| (?:in|to) )", r" stone \1 pounds"),
    (rf"({_VALUE}) ?%(?! ?[\d(])", r"percent(\1)"),
    (r"\ban? (?=percent\()", ""),
    (rf"(?:the )?square root(?: of)? +((?:minus |negative |-)?{_VALUE})", r"sqrt(\1)"),
    (rf"(?:the )?cube root(?: of)? ((?:minus |negative |-)?{_VALUE})", r"cbrt(\1)"),
    (rf"(?:the )?(\d+)(?:rd|th) root(?: of)? ({_VALUE})", r"root(\2, \1)"),
    (rf"({_VALUE})(?: factorial\b|!)", r"factorial(\1)"),
    (rf"(?:the )?\b(sqrt|factorial|log|ln)(?: of)? ({_VALUE})", r"\1(\2)"),
    (r"(?:raised )?to the (\d+)(?:st|nd|rd|th)?(?: power)?\b", r"** \1"),
    (r"(?:raised )?to the power(?: of)?|raised to", "**"),
    (r"(?<=[\d)]) squared\b", "**2"),
    (r"(?<=[\d)]) cubed\b", "**3"),
]
# Ways of asking whose answer is a percentage.
_SHARES = [
    (r"what (?:%|percentage) of (.+) is (.+)", r"(\2) / (\1)"),
    (r"what (?:%|percentage) is (.+?) (?:out )?of (.+)", r"(\1) / (\2)"),
    (r"(.+) (?:is what|as an?) (?:%|percentage) of (.+)", r"(\1) / (\2)"),
    (r"(.+) (?:as an?|in|to|is what) (?:%|percentage)", r"\1"),
    (r"(?:the )?(?:%|percentage) (?:change|increase) from (.+) to (.+)", r"(\2) / (\1) - 1"),
    (r"(?:the )?(?:%|percentage) (?:decrease|drop) from (.+) to (.+)", r"1 - (\2) / (\1)"),
]
# Sentences, each of which may have others as its parts. The loosest come first.
_SENTENCES = [
    (rf"(?:split|share) (.+?) (?:(?:between|among|into|by) )?({NUMBER}){_SHARERS}", "({0}) / {1}"),
    (
        r"(.+?),? (?:and )?(?:split|shared|divided(?! by))(?: evenly| equally)? "
        rf"(?:(?:between|among|into|in|by) )?({NUMBER}){_SHARERS}",
        "({0}) / {1}",
    ),
    (r"(.+?),? (?:and )?then (.+)", "({0}) {1}"),
    (r"(?:the )?difference between (.+) and (.+)", "abs(({0}) - ({1}))"),
    (r"(?:subtract|take) (.+?) (?:away )?from (.+)", "({1}) - {0}"),
    (r"multiply (.+) (?:by|and) (.+)", "({0}) * ({1})"),
    (r"divide (.+) (?:by|between|among) (.+)", "({0}) / ({1})"),
    (r"add (.+) to (.+)", "({1}) + {0}"),
    (r"(?:increase|raise) (.+) by (.+)", "({0}) + {1}"),
    (r"(?:decrease|reduce) (.+) by (.+)", "({0}) - {1}"),
    (rf"(?:take )?({_PERCENT}) (?:off(?: of)?|less than) (.+)", "({1}) - {0}"),
    (rf"(.+) (?:with|at|after) ({_PERCENT}) (?:off|discount)", "({0}) - {1}"),
    (rf"({_PERCENT})(?: {_EXTRA})? (?:added to|more than|on top of) (.+)", "({1}) + {0}"),
    (
        rf"(.+) (?:with|plus|and) ({_PERCENT})(?: {_EXTRA})?(?: added)?(?: on(?: top)?)?",
        "({0}) + {1}",
    ),
    (rf"({_PERCENT})(?: {_EXTRA}| discount)? (?:on|for) (.+)", "{0} * ({1})"),
    (rf"({NUMBER})(?: [a-z]+)* at ({_VALUE})(?: (?:an?|per) [a-z]+)?", "{0} * {1}"),
]
_LISTS = re.compile(r"(?:the )?(?:(sum|total|average|mean) of|add(?: up)?) (.+)")
_OPERATORS = [
    (r"multiplied by|times", "*"),
    (r"divided by|divide by|over|out of", "/"),
    (r"plus|added to|add|and", "+"),
    (r"minus|take away|subtract|less|negative", "-"),
    (r"(?<=\d )(?:people|persons|ways)$", ""),
    (r"modulo|mod", "%"),
    (r"increased by", "+"),
    (r"(?:decreased|reduced) by", "-"),
    (r"half(?: of)?|halve", "(1/2) *"),
    (r"double|twice", "2 *"),
    (r"triple", "3 *"),
    (r"doubled", "* 2"),
    (r"halved", "/ 2"),
]


@dataclass(frozen=True)
class Sum:
    formula: str
    unit: str = ""
    """The words for the unit that the answer is wanted in."""
    currency: str = ""
    is_percentage: bool = False


def sum_in(expression: str, unit: str = "") -> Sum:
    # Models write Python: "math.sqrt(2)", "sum([1, 2])".
    text = re.sub(r"\(\[([^][]*)\]\)", r"(\1)", expression.lower().replace("math.", ""))
    text = " ".join(text.translate(_SYMBOLS).split())
    text = _OPENING.sub("", re.sub(r"(?: equals?| ?=)?[ ?.]*$", "", text))
    text = " ".join(with_numerals(text).split())
    unit = re.sub(r"^(?:in|to|into) ", "", unit.lower().translate(_SYMBOLS).strip())
    text = _without_shorthand(text, unit)
    currency, text, unit = take_currencies(text, unit)
    for pattern, replacement in _TERMS:
        text = " ".join(re.sub(pattern, replacement, text).split())
    wants_percentage = unit in ("%", "percent", "percentage")
    for pattern, replacement in _SHARES:
        if match := re.fullmatch(pattern, text):
            return Sum(_formula(match.expand(replacement)), is_percentage=True)
    if wants_percentage:
        # A model that has multiplied by 100 itself names the unit only as a label.
        text = f"({text}) / 100" if re.search(r"\* ?100\b(?!\.)|\b100 ?\*", text) else text
        return Sum(_formula(text), is_percentage=True)
    text, named_unit = _take_unit(text)
    return Sum(_formula(text), unit or named_unit, currency)


def _without_shorthand(text: str, unit: str) -> str:
    """What these mean depends on whether the sum is to be converted."""
    # "Three fifty" is 350 of what is converted, and a price in any other sum.
    pair = r"(?<![\w.,/])(\d\d?) ([1-9]\d)(?![\w./])"
    is_converted = unit or re.search(rf"[a-z] (?:in|to|into) {_UNIT}$", text)
    if not re.fullmatch(pair, text):
        text = re.sub(pair, r"\1\2" if is_converted else r"\1.\2", text)
    if unit:
        text = re.sub(r"^an? (?=[a-z]+$)", "1 ", text)
        return re.sub(r"(?<=\d) ?k$", " km", text) if unit.startswith("mile") else text
    return re.sub(
        r"\b(\d+) pounds? ([1-9]\d)(?=$| (?:plus|minus|times|divided)\b)", r"£\1.\2", text
    )


def _take_unit(text: str) -> tuple[str, str]:
    """The sum without the unit that it asks for, and that unit."""
    unit = ""
    if (
        asked := re.fullmatch(
            r"how many (.+?) (?:(?:are |is )?(?:there )?in|is|are|make) (.+)", text
        )
    ) or (asked := re.fullmatch(r"(?!an? )([a-z ]+) in ((?:an? |[\d(]).+)", text)):
        unit, text = asked.groups()
    elif asked := re.fullmatch(rf"(.+) (?:in|to|into|as|is how many) ({_UNIT})", text):
        text, unit = asked.groups()
    return re.sub(r"^an? ", "1 ", text) if unit else text, unit


def _formula(text: str) -> str:
    formula = _with_amounts(_without_sentences(text))
    formula = re.sub(r"(?<=[\d)]) ?(?=\()(?<!log2)(?<!log10)", "*", formula)
    known = NAMES | FUNCTIONS | {"percent", "amount"}
    without_units = re.sub(r"(?<=, )'[^']*'(?=\))", "", formula)
    words = re.findall(r"[^\W\d]\w*|[^\w ().,*/%+-]", re.sub(NUMBER, " ", without_units))
    if unknown := [word for word in words if word not in known]:
        raise not_understood(" ".join(unknown))
    return formula


def _without_sentences(text: str) -> str:
    for pattern, template in _SENTENCES:
        if match := re.fullmatch(pattern, text):
            return template.format(*map(_without_sentences, match.groups()))
    if match := _LISTS.fullmatch(text):
        function = "average" if match[1] in ("average", "mean") else "sum"
        return f"{function}({_without_sentences(re.sub(',? and ', ', ', match[2]))})"
    for words, symbol in _OPERATORS:
        text = re.sub(rf"\b(?:{words})\b", symbol, text)
    return re.sub(r"(?<=[\d)]) of (?![a-z]+\b(?!\())", " * ", text)


def _with_amounts(text: str) -> str:
    """Words after a number are its unit. Amounts side by side add up: "5 feet 10 inches"."""
    one = rf"({NUMBER}|(?<![a-z])\([\d.*/+]+\)) ?({_UNIT})(?<=[a-z°\d])(?![a-z(\d])"

    def amounts(match: re.Match[str]) -> str:
        calls = [
            f"{count} * {unit}" if unit in NAMES else f"amount({count}, '{unit}')"
            for count, unit in re.findall(one, match[0])
        ]
        return f"({' + '.join(calls)})"

    # "3/4 cup" is a fraction of a cup, and not 3 over 4 cups.
    text = re.sub(r"(?<![\w.(/])(\d+/\d+)(?= [a-z])", r"(\1)", text)
    return re.sub(rf"(?:{one} ?)+", amounts, text)


def not_understood(words: str) -> Question:
    return Question(f"I don't understand “{words}” in a sum. What should I work out?", "expression")
