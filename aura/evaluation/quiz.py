"""A question with lettered options, typed or as ASR writes it."""

import re
from dataclasses import dataclass
from string import ascii_uppercase

from prompts.messages import Message, assistant, compact_json, load_yaml, render, system, user

MAX_OPTIONS = 10
FEWEST_UNPUNCTUATED_OPTIONS = 3

# From the surest form of a letter to the loosest. ASR may leave out every mark.
_MARKED = (r"(?m)^[ \t]*\(?{0}[.):]\s+", r"(?<!\S)\(?[{0}{1}]\)\s+", r"(?<!\S){0}[.:]\s+")
_SPOKEN = (r"(?<!\S){0}[.,:]\s+", r"(?<=[.,?:] ){0}\s+", r"(?<!\S){0}\s+", r"(?<!\S){1}[.,:]?\s+")
_AFTER_THE_OPTIONS = re.compile(r"\n|[.?!]\s+[A-Z]|\s(?:What|Which|Select|Choose)\b|,? what is\b")
_TRAILING = re.compile(r"(?:,? or)?[\s.,;?]*$")


@dataclass(frozen=True)
class Quiz:
    question: str
    options: list[str]

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    def letter_of(self, option: str) -> str:
        return ascii_uppercase[self.options.index(option)]

    def answer(self, option: str) -> str:
        return f"The answer is {self.letter_of(option)}: {option}."

    def option_in(self, output: str) -> str | None:
        """The option whose letter a model has written."""
        letter = re.search(r'(?:^|")([A-Z])\b(?! \w)', output.rpartition("</think>")[2].strip())
        return self.lettered.get(letter[1]) if letter else None

    def rotations(self) -> list["Quiz"]:
        """The same question with each of its options first."""
        starts = range(len(self.options))
        return [Quiz(self.question, self.options[at:] + self.options[:at]) for at in starts]


def quiz_in(text: str) -> Quiz | None:
    for forms in [*([form] for form in _MARKED), _SPOKEN]:
        letters = _letters(text, list(forms))
        fewest = FEWEST_UNPUNCTUATED_OPTIONS if forms is _SPOKEN else 2
        if len(letters) < fewest:
            continue
        ends = [letter.start() for letter in letters[1:]]
        last = _AFTER_THE_OPTIONS.search(text, letters[-1].end())
        ends.append(last.start() if last else len(text))
        options = [
            _TRAILING.sub("", text[letter.end() : end]).strip()
            for letter, end in zip(letters, ends, strict=True)
        ]
        question = text[: letters[0].start()].strip()
        if question and all(options):
            return Quiz(question, options)
    return None


def choosing_messages(quiz: Quiz, facts: list[str]) -> list[Message]:
    """A short prompt of its own: a small model chooses worse after the list of tools."""
    messages = [system(render("choose.txt"))]
    for example in load_yaml("choose.yaml"):
        worked = Quiz(example["question"], example["options"])
        letter = worked.letter_of(example["answer"])
        messages += [_asking(worked, example["facts"]), assistant(compact_json(letter))]
    return [*messages, _asking(quiz, facts)]


def _asking(quiz: Quiz, facts: list[str]) -> Message:
    return user(render("choose_question.txt", quiz=quiz, facts=facts))


def _letters(text: str, forms: list[str]) -> list[re.Match[str]]:
    """The letters A, B, C… in order. B is found first, since "a" is also a word."""

    def occurrences(letter: str, start: int, end: int) -> list[re.Match[str]]:
        patterns = (re.compile(form.format(letter, letter.lower())) for form in forms)
        return next(filter(None, (list(each.finditer(text, start, end)) for each in patterns)), [])

    # The closing "choose A, B or C" is no option.
    listing = re.search(r"\bA,? (?:or )?B\b,? ?(?:or |C\b|[.?]?$)", text)
    end = listing.start() if listing else len(text)
    found: list[re.Match[str]] = []
    for letter in ascii_uppercase[1:MAX_OPTIONS]:
        following = occurrences(letter, found[-1].end() if found else 0, end)
        if not following:
            break
        found.append(following[0])
    first = occurrences("A", 0, found[0].start()) if found else []
    return [first[-1], *found] if first else []
