"""A key that is the same for names that sound alike, such as Catherine and Kathryn.

It errs towards calling two names alike, since that only makes AURA ask which is meant.
"""

import re
from functools import lru_cache

from anyascii import anyascii

# Names that no rule explains, under a spelling that follows the rules.
_IRREGULAR = {
    name: spelling
    for spelling, names in {
        "antony": "anthony",
        "asha": "aisha ayesha",
        "efa": "aoife",
        "gram": "graeme grahame",
        "gray": "grey",
        "hew": "hugh huw",
        "jaklin": "jacqueline jacquelyn",
        "jean": "gene",
        "jessie": "jesse",
        "katlin": "katelyn katelynn",
        "kerry": "carrie carey cary",
        "kian": "cian",
        "kiera": "ciara keira",
        "kieran": "ciaran",
        "ky": "kai",
        "lewis": "louis luis",
        "lindsey": "lindsay",
        "megan": "meagan meaghan",
        "meyer": "mayer maier meier",
        "mikel": "michael micheal mikael",
        "mohamed": "muhammad muhammed muhamad",
        "natalie": "nathalie",
        "neve": "niamh",
        "owen": "eoin eoghan",
        "sharlene": "charlene",
        "sheryl": "cheryl",
        "shivon": "siobhan",
        "steven": "stephen",
        "stewart": "stuart",
        "teresa": "theresa",
        "yusuf": "yousef youssef yousuf",
        "zakary": "zachary",
        "zoey": "zoe",
    }.items()
    for name in names.split()
}
# Spellings that English pronounces alike, in the order in which they are merged.
_RULES = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        (r"^s(?:ea|ha[uw])n", "shon"),
        (r"^geo(?=f)", "je"),
        (r"^g(?=e[nr]|illi)", "j"),
        (r"^aa(?=r)", "e"),
        (r"^stephen", "steven"),
        (r"^w(?=r)|^k(?=n)|(?<=m)p(?=s)|t(?=z)", ""),
        (r"eigh$", "i"),
        (r"ph", "f"),
        (r"x", "ks"),
        (r"^mac(?=[^aeiouy])", "mc"),
        (r"ck|ch(?=[rl])|(?<=^ni)ch|c(?![eiyh])|q", "k"),
        (r"c(?=[eiy])|z", "s"),
        (r"(?<![cst])h(?!$)(?<!^h)|(?<=[aeiou])h$", ""),
        (r"^tho", "to"),
        (r"a[uw]", "o"),
        (r"(?:ie|ey|ee|y)$|ee|ea|(?:ei|ie)(?=[dlrt])", "i"),
        (r"aye$|a[iy]", "a"),
        (r"y", "i"),
        (r"(.)\1", r"\1"),
        # A middle vowel that is swallowed: Deborah and Debra, Brittany and Britney.
        (r"([aeiou][^aeiou]+)(?:[aeo](?=r[aeiou])|a(?=ni$))", r"\1"),
        (r"(?<=..[^aeiou])e$|(?<=^[aeiou][^aeiou])e$|(?<=o)e$", ""),
        # The vowel of a last, unstressed syllable: Alan and Allen, Frances and Francis.
        (r"([aeiou][^aeiou]+i?)(?:ae|ei|[aeiou])(?=[dklnrs]$)", r"\1e"),
        # And of a middle one: Isabel and Isobel, Emily and Emely.
        (r"([aeiou][^aeiou]+)[aeiou](?=[bl][ei])", r"\1e"),
    ]
]


@lru_cache(maxsize=65536)
def sound_of(word: str) -> str:
    """Of a lower-case word. Other alphabets are read by their usual Latin spelling."""
    word = anyascii(word).lower() or word
    word = _IRREGULAR.get(word, word)
    for spelling, sound in _RULES:
        word = spelling.sub(sound, word)
    return word
