"""What the columns of a contact table hold, going by their headings."""

import re
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

import yaml

from english.words import words_of


@dataclass(frozen=True)
class Column:
    heading: str
    kind: str
    """One of those in headings.yaml, or empty if the heading is not understood."""
    label: str = ""
    """The "home" of "Home Phone"."""
    number: str = ""
    """The 2 of "Phone 2 - Value", which ties it to "Phone 2 - Label"."""


def columns_of(header: list[str]) -> list[Column]:
    columns = [_column(heading) for heading in header]
    for position, column in enumerate(columns):
        later = {each.kind for each in columns[position + 1 :]}
        if column.kind == "title" and later & {"title", "job_title"}:
            columns[position] = replace(column, kind="prefix")
    return columns


def _column(heading: str) -> Column:
    kinds, labels = _vocabulary()
    words = _words(heading)
    number = "".join(re.findall(r"\d", heading))
    if kind := kinds.get(" ".join(words)) or kinds.get("".join(words)):
        return Column(heading, kind, number=number)
    label = next((labels[word] for word in words if labels.get(word)), "")
    rest = [word for word in words if word not in labels]
    if kind := kinds.get("".join(rest)):
        return Column(heading, kind, label, number)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)  # "HomePhone".
    return replace(_column(spaced), heading=heading) if spaced != heading else Column(heading, "")


def _words(heading: str) -> list[str]:
    return words_of(re.sub(r"\d", " ", heading))


@cache
def _vocabulary() -> tuple[dict[str, str], dict[str, str]]:
    """From a heading to its kind, and from a word to its label."""
    known = yaml.load(files(__package__).joinpath("headings.yaml").read_bytes(), yaml.BaseLoader)
    labels = {_words(word)[0]: label for label, words in known["labels"].items() for word in words}
    kinds: dict[str, str] = {}
    for kind, headings in known["columns"].items():
        for words in map(_words, headings):
            kinds[" ".join(words)] = kind  # Tells "Birth Day" from "Birthday".
            kinds.setdefault("".join(words), kind)
            if any(labels.get(word) == "" for word in words):
                kinds.setdefault("".join(word for word in words if word not in labels), kind)
    return kinds, labels
