"""Fresh names, titles and times for an example's placeholders."""

import re
from calendar import day_name, month_name
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

from num2words import num2words

VALUES = Path(__file__).with_name("values")
PLACEHOLDER = re.compile(r"<([a-z]+)\d?>")


def value_for(kind: str, random: Random) -> str:
    return _MADE[kind](random) if kind in _MADE else _listed(kind, random)


def is_known(kind: str) -> bool:
    return kind in _MADE or (VALUES / f"{kind}.txt").exists()


@cache
def _lines(kind: str) -> list[str]:
    return (VALUES / f"{kind}.txt").read_text(encoding="utf-8").splitlines()


def _listed(kind: str, random: Random) -> str:
    return random.choice(_lines(kind))


def _count(random: Random, *choices: int) -> str:
    number = random.choice(choices)
    return str(num2words(number) if random.random() < 0.45 else number)


def _full_name(random: Random) -> str:
    return f"{_listed('name', random)} {_listed('surname', random)}"


def _address(random: Random) -> str:
    parts = _full_name(random).lower().split()[: random.randint(1, 2)]
    host = random.choice(["example", f"{_listed('company', random).split()[0].lower()}.example"])
    written = f"{'.'.join(parts)}@{host}.{random.choice(['com', 'org', 'net'])}"
    return written.replace(".", " dot ").replace("@", " at ") if random.random() < 0.4 else written


def _phone(random: Random) -> str:
    shape = random.choice(["555 01##", "###-555-01##", "07700 900###", "+44 20 7946 0###"])
    digits = re.sub("#", lambda _: str(random.randrange(10)), shape)
    if random.random() < 0.15:
        return " ".join(num2words(each) for each in digits if each.isdigit())
    return digits


def _number(random: Random) -> str:
    return random.choice(
        [
            _count(random, *range(2, 30)),
            _count(random, *range(2, 100)),
            str(random.randrange(100, 2000)),
            f"{random.randrange(1000, 90000, 50):,}",
            f"{random.uniform(1, 200):.{random.randint(1, 2)}f}",
        ]
    )


def _weekday(random: Random) -> str:
    return random.choice(list(day_name))


def _ordinal(random: Random) -> str:
    form = "ordinal" if random.random() < 0.2 else "ordinal_num"
    return str(num2words(random.randint(1, 28), to=form))


def _date(random: Random) -> str:
    month, ordinal, day = random.choice(month_name[1:]), _ordinal(random), random.randint(1, 28)
    return random.choice(
        [
            f"{month} {ordinal}",
            f"{month} {day}",
            f"the {ordinal} of {month}",
            f"{day} {month}",
            f"the {ordinal}",
        ]
    )


def _day(random: Random) -> str:
    weekday = _weekday(random)
    usual = [
        "today",
        "tomorrow",
        f"on {weekday}",
        weekday,
        f"next {weekday}",
        f"on {_date(random)}",
    ]
    rare = [
        f"this {weekday}",
        f"this coming {weekday}",
        f"on {weekday} the {_ordinal(random)}",
        f"a week on {weekday}",
        f"{weekday} next week",
        f"next to next {weekday}",
        "the day after tomorrow",
        f"in {_count(random, 2, 3, 4, 10)} days",
    ]
    return random.choice(usual if random.random() < 0.8 else rare)


def _time(random: Random) -> str:
    hour, minute = random.randint(1, 12), random.choice([10, 15, 20, 30, 30, 30, 45])
    word, half = num2words(hour), random.choice(["am", "pm", "pm", "p.m.", "a.m.", "PM"])
    usual = [word, str(hour), f"{hour} {half}", f"{hour}:{minute}", f"{hour}:{minute} {half}"]
    rare = [
        f"{hour}{random.choice(['am', 'pm'])}",
        f"{hour}.{minute}",
        f"{word} {num2words(minute)}",
        f"{word} o'clock",
        f"half past {word}",
        f"half {word}",
        f"quarter {random.choice(['past', 'to'])} {word}",
        f"{random.randint(8, 21)}:{random.choice(['00', '30'])}",
        random.choice(["noon", "midday"]),
    ]
    return str(random.choice(usual if random.random() < 0.65 else rare))


def _period(random: Random) -> str:
    return random.choice(
        [
            "this week",
            "next week",
            f"{random.choice(['this', 'next'])} {random.choice(['weekend', 'month'])}",
            f"in {random.choice(month_name[1:])}",
            f"{random.choice(['in', 'over'])} the next {_count(random, *range(2, 8))} days",
            f"in the next {random.choice(['two weeks', 'few days', 'fortnight'])}",
        ]
    )


def _past(random: Random) -> str:
    recent = f"{random.choice(['in', 'over'])} the {random.choice(['last', 'past'])}"
    return random.choice(
        [
            "yesterday",
            f"last {random.choice(['week', 'week', 'month', 'night'])}",
            f"{random.choice(['last', 'since'])} {_weekday(random)}",
            f"{recent} {_count(random, *range(2, 11))} days",
            f"{recent} {random.choice(['week', 'month', 'two weeks', 'couple of days'])}",
        ]
    )


def _length(random: Random) -> str:
    return random.choice(
        [
            "an hour",
            "half an hour",
            f"{_count(random, 15, 20, 30, 40, 45, 90)} minutes",
            f"{_count(random, 2, 3, 4)} hours",
            random.choice(["an hour and a half", "2.5 hours", "1 hour", "a couple of hours"]),
        ]
    )


def _short(random: Random) -> str:
    minutes = f"{_count(random, *range(2, 16), 20, 25, 30, 35, 40, 45, 50)} minutes"
    rare = [
        f"{_count(random, 20, 30, 45, 90)} seconds",
        f"{_count(random, 2, 3, 6)} and a half minutes",
        "a minute",
        "half an hour",
    ]
    return minutes if random.random() < 0.75 else random.choice(rare)


_MADE: dict[str, Callable[[Random], str]] = {
    "fullname": _full_name,
    "address": _address,
    "phone": _phone,
    "number": _number,
    "day": _day,
    "weekday": _weekday,
    "date": _date,
    "time": _time,
    "period": _period,
    "past": _past,
    "length": _length,
    "short": _short,
}
