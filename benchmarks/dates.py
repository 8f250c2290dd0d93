"""Score date-parsing libraries, and AURA's reader, on Recognizers-Text's English specs.

Each gets the phrase alone, as a tool would. It scores if it gives any of the accepted values.
docs/dates.md describes the data and how to install the libraries.
"""

import json
import logging
import warnings
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

import typer

from english.dates.days import load_date_parser
from english.dates.parse import parse_when

FORMATS = {"date": "%Y-%m-%d", "time": "%H:%M:%S", "datetime": "%Y-%m-%d %H:%M:%S"}
Reader = Callable[[str, datetime], Any]


@dataclass(frozen=True)
class Case:
    phrase: str
    now: datetime
    kind: str
    accepted: list[str]


def read_cases(folder: Path) -> list[Case]:
    """The cases that name one day or time. Most of the libraries cannot return a range."""
    cases = []
    for line in (folder / "datetime_model.jsonl").read_bytes().splitlines():
        spec = json.loads(line)
        if spec["ref"] and len(spec["results"]) == 1 and spec["results"][0]["type"] in FORMATS:
            (result,) = spec["results"]
            accepted = [value.get("value") for value in result["values"]]
            now = datetime.fromisoformat(spec["ref"]).replace(tzinfo=None)
            cases.append(Case(result["text"], now, result["type"], accepted))
    return cases


def recognizers(phrase: str, now: datetime) -> datetime:
    value = load_date_parser().parse(phrase, now)[0].resolution["values"][-1]
    return datetime.strptime(value["value"], FORMATS[value["type"]])


def dateparser(phrase: str, now: datetime) -> Any:
    settings = {"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future"}
    return import_module("dateparser").parse(phrase, languages=["en"], settings=settings)


def ctparse(phrase: str, now: datetime) -> Any:
    return import_module("ctparse").ctparse(phrase, now, timeout=0).resolution.dt


def parsedatetime(phrase: str, now: datetime) -> Any:
    moment, is_understood = import_module("parsedatetime").Calendar().parseDT(phrase, now)
    return moment if is_understood else None


def ovos(phrase: str, now: datetime) -> Any:
    return import_module("ovos_date_parser").extract_datetime(phrase, "en", now)[0]


def timefhuman(phrase: str, now: datetime) -> Any:
    library = import_module("timefhuman")
    return library.timefhuman(phrase, library.tfhConfig(now=now))[0]


def aura(phrase: str, now: datetime) -> datetime | None:
    when = parse_when(phrase, now.replace(tzinfo=ZoneInfo("America/New_York")))
    if when.unclear or not (when.days or when.start):
        return None
    half = when.part_of_day.half if when.part_of_day else None
    day = when.days.first if when.days else now.date()
    return datetime.combine(day, when.start.resolve(half) if when.start else time())


READERS: dict[str, Reader] = {
    "recognizers-text-date-time": recognizers,
    "dateparser": dateparser,
    "ctparse": ctparse,
    "parsedatetime": parsedatetime,
    "ovos-date-parser": ovos,
    "timefhuman": timefhuman,
    "aura-voice": aura,
}


def outcome(read: Reader, case: Case) -> str:
    try:
        value = read(case.phrase, case.now).strftime(FORMATS[case.kind])
    except ImportError:
        raise
    except Exception:  # Each library has its own way of giving up.
        return "none"
    return "right" if value in case.accepted else "wrong"


def main(
    folder: Annotated[
        Path, typer.Argument(exists=True, file_okay=False, help="Holds datetime_model.jsonl.")
    ],
) -> None:
    warnings.simplefilter("ignore")
    logging.disable()
    cases = read_cases(folder)
    print(f"{f'{len(cases)} phrases':<38}{'right':>6}{'wrong':>6}{'none':>6}")
    for package, read in READERS.items():
        try:
            name = f"{package} {version(package)}"
        except PackageNotFoundError:
            print(f"{package} is not installed")
            continue
        counts = Counter(outcome(read, case) for case in cases)
        print(f"{name:<38}{counts['right']:>6}{counts['wrong']:>6}{counts['none']:>6}")


if __name__ == "__main__":
    typer.run(main)
