"""Several things said in one breath: "eggs, milk and bread" is three, "call Mum and Dad" one."""

import json
import re

from english.words import vocabulary, with_digits, words_of

# What a task opens with. These only tell where one item ends and the next begins.
_VERBS = vocabulary(
    """answer apply arrange ask back bake book bring build buy call cancel change charge check
    chase clean clear collect complete confirm contact cook cut defrost deliver descale do download
    draft drop dry dust email empty feed fetch file fill find finish fix fold get give go hang
    hoover install invite iron learn look mail make meet mend message mop move mow order organise
    organize pack paint pay phone pick plan plant post practise practice prepare print put read
    recycle register remind renew repair replace reply research return review ring schedule see sell
    send set sign sort start study submit sweep take talk tell text thank tidy unpack update vacuum
    visit walk wash watch water wrap write"""
)
_DETERMINERS = vocabulary("a an the my our his her their up out off")
_PREPOSITIONS = vocabulary("about between for from to with")
_PAIRS = (
    "bed and breakfast|black and white|cheese and onion|cookies and cream|fish and chips"
    "|fruit and nut|gin and tonic|half and half|head and shoulders|mac and cheese"
    "|macaroni and cheese|oil and vinegar dressing|pros and cons|rock and roll"
    "|salt and pepper (?:shaker|grinder|mill)s?|salt and vinegar|sweet and sour"
    "|terms and conditions|ben and jerry|m and m"
)
# What may hold a comma or an "and" of its own.
_UNBROKEN = rf"\"[^\"]*\"|“[^”]*”|\([^)]*\)|\d,\d{{3}}\b| and a half\b|\b(?:{_PAIRS})"
_BREAK = re.compile(rf"(?i){_UNBROKEN}|(?P<gap>(?:,? and|[,;\n])(?: also| then)?(?:(?<!\w)| ))")
_QUOTED = re.compile(r"\"([^\"]*)\"|“([^”]*)”")
_COUNTED_NOUN = re.compile(r"(?i)(?<!number) (?:one|item|thing|task|note)$")
_PLACE = re.compile(r"(?:the )?(?:(?:number|item|note) (\d{1,4})|(\d{1,4})(?:st|nd|rd|th)|last)")


def items_in(value: str, are_tasks: bool) -> list[str]:
    """A JSON list's entries stay whole. In a task, "and" seldom starts another item."""
    entries = entries_in(value)
    return _split(value, are_tasks) if entries is None else entries


def entries_in(value: str) -> list[str] | None:
    """The entries of a JSON list, or None if the value is not one."""
    try:
        entries = json.loads(value)
    except (ValueError, RecursionError):
        return None
    if not (isinstance(entries, list) and all(isinstance(x, str | int | float) for x in entries)):
        return None
    return [text for each in entries if (text := str(each).strip())]


def place_named(value: str) -> int | None:
    """The index of "the seventh one", "number 3" or "the last item". "First aid kit" has none."""
    words = with_digits(_COUNTED_NOUN.sub("", " ".join(words_of(value))))
    if not (place := _PLACE.fullmatch(words)):
        return None
    number = place[1] or place[2]
    return (int(number) - 1 if int(number) else None) if number else -1


def _split(value: str, are_tasks: bool) -> list[str]:
    gaps = [each for each in _BREAK.finditer(value) if each["gap"]]
    starts, ends = [0, *(each.end() for each in gaps)], [*(each.start() for each in gaps), None]
    parts = [value[start:end] for start, end in zip(starts, ends, strict=True)]
    items, first = [], 0
    while first < len(parts):
        last = first
        # "Email Tom, Ann and Bob" runs as far as its last "and".
        for place in range(first + 1, len(parts)):
            gap = gaps[place - 1]["gap"]
            if gap[0] in ";\n" or not _goes_on(parts[first], parts[place], are_tasks):
                break
            if "and" in gap.lower():
                last = place
        items.append(_bare(value[starts[first] : ends[last]]))
        first = last + 1
    return list(filter(None, items))


def _goes_on(opening: str, part: str, are_tasks: bool) -> bool:
    words = words_of(opening)
    if are_tasks and len(words) == 1 and words[0] in _VERBS:
        return bool(_VERBS.intersection(words_of(part)[:1]))  # "Wash and dry the car".
    if _is_task(part, are_tasks):
        return not {"it", "them"}.isdisjoint(words_of(part)[1:2])  # "Find the form and sign it".
    if _is_task(opening, are_tasks):
        return True
    # "A card for Tom and Ann".
    names = (opening.split() or [""])[-1], part.strip()
    return not _PREPOSITIONS.isdisjoint(words[-2:-1]) and all(map(str.istitle, names))


def _is_task(text: str, is_expected: bool) -> bool:
    """On a packing list, "water bottle" and "phone charger" are things."""
    words = text.split()
    if len(words) < 2 or words[0].lower() not in _VERBS:
        return False
    return is_expected or words[1].lower() in _DETERMINERS


def _bare(item: str) -> str:
    item = re.sub(r"(?i)^(?:and|[-*•]|\d\d?[.)]) ", "", item.strip())
    if quoted := _QUOTED.fullmatch(item):
        return (quoted[1] or quoted[2] or "").strip()
    return item[:-1] if item.endswith(".") and item.count(".") == 1 else item
