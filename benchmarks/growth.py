"""Measure how AURA's own time and storage grow with a long conversation and with large stores.

A stand-in answers at once for the models and nothing is spoken, so the times are what AURA
adds to its engines': graph, checkpoints, traces and tools. Each is given as processor time, which
other work on the machine hardly changes, and as elapsed time, which includes waiting for the disk.
"""

import math
import os
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from email.utils import format_datetime
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path
from unittest.mock import patch

import typer

from aura import Assistant, ReadTool, Settings, ToolContext, WriteTool
from aura.engines.loading import Engines
from aura.ringing.firing import Firing
from backends.lists.items import new_item
from backends.notes import Note
from backends.timers.timer import Series, Timer
from english.dates.days import load_date_parser
from graph.llm import Completion
from graph.llm.planning import Prediction

NOW = datetime(2027, 1, 15, 10)
REPEATS = 9
Call = tuple[str, dict[str, str]]
# It leaves the calendar as it found it, so that only the conversation grows.
ROUND: list[tuple[str, Call | None]] = [
    ("Add lunch tomorrow at noon", ("calendar_add", {"title": "Lunch", "when": "tomorrow noon"})),
    ("Yes", None),
    ("What is on tomorrow?", ("calendar_list", {"when": "tomorrow"})),
    ("Cancel the lunch", ("calendar_cancel", {"event": "lunch"})),
    ("Yes", None),
]
LOOK_UPS: list[tuple[str, Call]] = [
    ("What is on tomorrow?", ("calendar_list", {"when": "tomorrow"})),
    ("What is on next week?", ("calendar_list", {"when": "next week"})),
    ("When is the audit?", ("calendar_list", {"about": "audit"})),
    ("When is the barbecue?", ("calendar_list", {"about": "barbecue"})),
    ("What is next?", ("calendar_list", {"which": "next"})),
    ("When am I free on Monday?", ("calendar_free", {"when": "Monday"})),
    ("Add tea tomorrow at four", ("calendar_add", {"title": "Tea", "when": "tomorrow at four"})),
    ("What is Laurie Chen's number?", ("contact_find", {"name": "Laurie Chen"})),
    ("Tell Laurie Chen I am late", ("email_send", {"to": "Laurie Chen", "text": "I am late."})),
]
MAIL_SEARCHES: list[tuple[str, Call]] = [
    ("What is new?", ("email_read", {})),
    ("Any mail from Ingrid?", ("email_read", {"person": "Ingrid"})),
    ("The mail about the deposit", ("email_read", {"about": "deposit"})),
    ("A word that every mail has", ("email_read", {"about": "update"})),
    ("Find the deposit anywhere", ("find", {"query": "deposit"})),
]
TIMER_LOOK_UPS: list[tuple[str, Call]] = [
    ("What timers and alarms are set?", ("timer_read", {})),
    ("How long is left on the pasta?", ("timer_read", {"name": "pasta"})),
    ("A timer that is not there", ("timer_read", {"name": "barbecue"})),
    ("The ten minute timer", ("timer_read", {"name": "ten minute"})),
    ("The 7 am alarm", ("timer_read", {"name": "the 7 am alarm"})),
    ("Tomorrow's alarms", ("timer_read", {"name": "tomorrow's alarms"})),
    ("Add five minutes to the pasta", ("timer_change", {"name": "pasta", "add": "5 minutes"})),
    ("Cancel the pasta timer", ("timer_cancel", {"name": "pasta timer"})),
]
LIST_LOOK_UPS: list[tuple[str, Call]] = [
    ("What is on my lists?", ("list_read", {})),
    ("What is on my to-do list?", ("list_read", {"list_name": "to-do"})),
    ("What is due this week?", ("list_read", {"due": "this week"})),
    ("Add eggs and milk", ("list_add", {"items": "eggs and milk", "list_name": "shopping"})),
    ("Tick off the passport", ("list_tick", {"items": "the passport"})),
    ("Tick it off, misheard", ("list_tick", {"items": "pasport"})),
    ("What are my notes?", ("note_find", {})),
    ("What did I say about the gate?", ("note_find", {"about": "the gate code"})),
    ("A note with only some of the words", ("note_find", {"about": "garden gate note"})),
    ("Who is my sister?", ("contact_find", {"name": "my sister"})),
]
_SYLLABLES = "ba de fi go hu ja ke mi no pu ra se ti vo wu".split()  # noqa: SIM905


class StandIn:
    """In place of the planner, and of the language model that tracks the dialog state."""

    name = "stand-in"
    is_aura_server = False
    call: Call

    def predict(self, *request: object) -> Prediction:
        name, arguments = self.call
        values = " | ".join(f"{argument}: {value}" for argument, value in arguments.items())
        return Prediction(f"{name} {values}", False, [], 0)

    def complete(self, *request: object) -> Completion:
        return Completion("{}", False, None, None)


@dataclass
class Stopwatch:
    processor: list[float] = field(default_factory=list)
    elapsed: list[float] = field(default_factory=list)

    @contextmanager
    def lap(self, shared_by: int = 1) -> Iterator[None]:
        processor, elapsed = time.process_time(), time.perf_counter()
        yield
        self.processor.append((time.process_time() - processor) * 1000 / shared_by)
        self.elapsed.append((time.perf_counter() - elapsed) * 1000 / shared_by)

    def __str__(self) -> str:
        return (
            f"{statistics.median(self.processor):.0f} ms of processor time "
            f"(first {self.processor[0]:.0f}), {statistics.median(self.elapsed):.0f} ms elapsed"
        )


def main(
    turns: int = 500,
    conversations: int = 1000,
    events: int = 20_000,
    contacts: int = 10_000,
    mails: int = 50_000,
    timers: int = 10_000,
    briefing: int = 10_000,
    items: int = 10_000,
) -> None:
    for name in [name for name in os.environ if name.startswith("AURA_")]:
        del os.environ[name]  # One of them could name a real calendar.
    if turns:
        with _assistant() as assistant:
            _measure_long_conversation(assistant, turns)
    if conversations:
        with _assistant() as assistant:
            _measure_many_conversations(assistant, conversations)
    if events and contacts:
        with _assistant() as assistant:
            _measure_large_stores(assistant, events, contacts)
    if briefing:
        with _assistant() as assistant:
            _measure_briefing(assistant, briefing)
    if mails:
        with _assistant() as assistant:
            _measure_large_mailbox(assistant, mails)
    if timers:
        with _assistant() as assistant:
            _measure_many_timers(assistant, timers)
    if items:
        with _assistant() as assistant:
            _measure_lists_and_notes(assistant, items)


@contextmanager
def _assistant() -> Iterator[Assistant]:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.multiple(Engines, llm=lambda _: StandIn(), planner=lambda _: StandIn()),
    ):
        settings = Settings(
            home=Path(home),
            retrieve_examples=False,
            timezone="Europe/Berlin",
            now=NOW,
            mail_allow=["contacts"],
        )
        with Assistant(settings, plugins=False) as assistant:
            load_date_parser()
            yield assistant


def _measure_long_conversation(assistant: Assistant, turns: int) -> None:
    long, empty = None, _stored_bytes(assistant)
    # Whole rounds only: one that is cut short leaves its event in the calendar.
    fifth = math.ceil(turns / 5 / len(ROUND)) * len(ROUND)
    turns = 5 * fifth
    for part in range(1, 6):
        long = _converse(assistant, long, fifth)
        each = (_stored_bytes(assistant) - empty) / (part * fifth)
        print(f"storage at turn {part * fifth}: {each / 1000:.1f} kB a turn")
    assert long
    saved = assistant.conversations
    _report("open the long conversation", partial(saved.open, long))
    _report("open the trace of its turn 10", partial(saved.trace_turn, long, 10))

    # Turn about, so that a change in the machine's load falls on both alike.
    early, late = Stopwatch(), Stopwatch()
    for _ in range(REPEATS):
        for conversation, stopwatch in ((_converse(assistant, None, 5), early), (long, late)):
            with stopwatch.lap(shared_by=10):
                _converse(assistant, conversation, 10)
    print(f"a turn, from 6 to 15: {early}")
    print(f"a turn, from {turns + 1} to {turns + REPEATS * 10}: {late}")

    rest, fresh = [], _converse(assistant, None, len(ROUND))
    for text, call in ROUND * REPEATS:
        StandIn.call = call or StandIn.call
        timings = assistant.ask(text, conversation=fresh).timings
        rest.append(timings["total"] - timings["tools"])
    print(f"a turn without its tool: {statistics.median(rest) * 1000:.0f} ms elapsed")


def _converse(assistant: Assistant, conversation: str | None, turns: int) -> str:
    for text, call in islice(cycle(ROUND), turns):
        StandIn.call = call or StandIn.call
        turn = assistant.ask(text, conversation=conversation)
        assert turn.actions and turn.actions[0].status in ("pending", "done"), turn.reply
        conversation = turn.conversation
    assert conversation
    return conversation


def _stored_bytes(assistant: Assistant) -> int:
    """With the write-ahead logs emptied into their databases."""
    files = list(assistant.settings.home.glob("*.db"))
    for file in files:
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return sum(file.stat().st_size for file in files)


def _measure_many_conversations(assistant: Assistant, count: int) -> None:
    for _ in range(count):
        last = _converse(assistant, None, 1)
    saved = assistant.conversations
    _report(f"list {count:,} conversations", saved.newest_first)
    _report("search them", partial(saved.newest_first, "lunch noon"))
    _report("open one", partial(saved.open, last))


def _measure_large_stores(assistant: Assistant, events: int, contacts: int) -> None:
    home = assistant.settings.home
    (home / "events.ics").write_text(_calendar(events))
    (home / "contacts.vcf").write_text(_address_book(contacts))
    for name in ("events.ics", "contacts.vcf"):
        with (stopwatch := Stopwatch()).lap():
            [report] = assistant.files.import_files([home / name])
        print(f"import {report.added:,} {report.kind}: {stopwatch}")
    with (stopwatch := Stopwatch()).lap():
        assistant.accounts.warm_up()
    print(f"prepare the address book, as at start-up: {stopwatch}")

    _report_calls(assistant, LOOK_UPS)
    _report("hints for speech recognition", assistant.accounts.hints_for_asr)


def _measure_briefing(assistant: Assistant, count: int) -> None:
    """With that many of each: events, contacts with birthdays, mails, and to-dos with dates."""
    home, now = assistant.settings.home, assistant.settings.clock()
    files = {
        home / "events.ics": _calendar(count),
        home / "contacts.vcf": _address_book(count),
        home / "mail.mbox": "".join(_mails(count)),
    }
    for file, text in files.items():
        file.write_text(text)
    assistant.files.import_files(list(files))
    days = (NOW.date() + timedelta(days=number % 365 - 30) for number in range(count))
    items = [new_item("to-do", f"Task {n}", str(day), n, now) for n, day in enumerate(days)]
    assistant.accounts.stores.lists.apply([(None, item) for item in items])
    assistant.accounts.warm_up()
    # There is no home town, so the weather is left out.
    _report_calls(assistant, [(f"A briefing, with {count:,} of each kind", ("briefing", {}))])


def _measure_large_mailbox(assistant: Assistant, count: int) -> None:
    file = assistant.settings.home / "mail.mbox"
    with file.open("w") as mbox:
        mbox.writelines(_mails(count))
    with (stopwatch := Stopwatch()).lap():
        [report] = assistant.files.import_files([file])
    print(f"import {report.added:,} {report.kind}: {stopwatch}")
    _report_calls(assistant, MAIL_SEARCHES)


def _measure_many_timers(assistant: Assistant, count: int) -> None:
    """Half are alarms, and one in a hundred repeats. They are spread over a year."""
    chance, now = random.Random(0), assistant.settings.clock()
    timers = [Timer("pasta", "timer", "pasta", now + timedelta(minutes=10), seconds=600)]
    for number in range(1, count):
        name, minutes = "".join(chance.sample(_SYLLABLES, 4)), chance.randint(1, 365 * 1440)
        due = now + timedelta(minutes=minutes % 1440 + 1 if number % 100 == 0 else minutes)
        timer = Timer(str(number), "timer", name, due, seconds=60 * minutes)
        if number % 2 == 0:
            daily = Series(f"{due:%Y-%m-%dT%H:%M}", str(now.tzinfo), "FREQ=DAILY")
            series = None if number % 100 else daily
            timer = Timer(timer.id, "alarm", name, due, None, 60 * due.hour + due.minute, series)
        timers.append(timer)
    assistant.accounts.stores.timers.replace([], timers)
    _report_calls(assistant, TIMER_LOOK_UPS)
    _report("the timers on the Talk page", assistant.board.view)
    firing = Firing(assistant.accounts.stores, assistant.settings.clock, now)
    _report("the check for what is due", firing.fire_timers)


def _measure_lists_and_notes(assistant: Assistant, count: int) -> None:
    """As many to-dos, notes and contacts. What is looked for is the oldest of each."""
    chance, home = random.Random(0), assistant.settings.home
    words = ["".join(parts) for parts in product(_SYLLABLES, repeat=3)]
    lines = ["BEGIN:VCALENDAR"]
    for number in range(count):
        text = " ".join(chance.sample(words, 4)) if number else "Renew the passport"
        due = NOW + timedelta(days=chance.randint(-30, 365))
        lines += ["BEGIN:VTODO", f"SUMMARY:{text}", f"DUE;VALUE=DATE:{due:%Y%m%d}", "END:VTODO"]
    (home / "todos.ics").write_text("\n".join([*lines, "END:VCALENDAR"]))
    with (stopwatch := Stopwatch()).lap():
        [report] = assistant.files.import_files([home / "todos.ics"])
    print(f"import {report.added:,} {report.kind}: {stopwatch}")

    (home / "contacts.vcf").write_text(_address_book(count))
    assistant.files.import_files([home / "contacts.vcf"])
    assistant.accounts.warm_up()
    texts = ["My sister is Lori Chen", "The gate code is 4471"]
    for number in range(len(texts), count):
        subject = "Note that" if number % 100 else "My sister is fond of"
        texts.append(f"{subject} {' '.join(chance.sample(words, 10))}")
    noted_at = assistant.settings.clock().isoformat()
    notes = [Note(str(number), number, text, noted_at) for number, text in enumerate(texts)]
    assistant.accounts.stores.notes.put_back(notes)
    _report_calls(assistant, LIST_LOOK_UPS)


def _report_calls(assistant: Assistant, calls: list[tuple[str, Call]]) -> None:
    for request, (name, arguments) in calls:
        tool, context = assistant.tools[name], ToolContext(assistant.settings.clock())
        assert isinstance(tool, ReadTool | WriteTool)
        look_up = tool.run if isinstance(tool, ReadTool) else tool.draft
        _report(request, partial(look_up, context, **arguments))


def _mails(count: int) -> Iterator[str]:
    """Twenty years of mail from 2,000 people. The one that is searched for is the oldest."""
    chance = random.Random(0)
    words = ["".join(parts) for parts in product(_SYLLABLES, repeat=3)]
    for number in range(count):
        name = words[number % 2000].title() if number else "Ingrid"
        sent = NOW - timedelta(days=20 * 365) * (1 - number / count)
        yield (
            f"From - {sent.ctime()}\nFrom: {name} <{name.lower()}@example.com>\n"
            f"Date: {format_datetime(sent)}\nMessage-ID: <{number}@example.com>\n"
            f"Subject: {'Update' if number else 'Deposit'}\n\n"
            f"{' '.join(chance.choices(words, k=150))}\n\n"
        )


def _calendar(count: int) -> str:
    """Ten years of meetings, nine of them past. One in 200 is a weekly series, mostly ended."""
    chance = random.Random(0)
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for number in range(count):
        start = NOW + timedelta(days=chance.randint(-9 * 365, 365), hours=chance.randint(-2, 8))
        title = f"{''.join(chance.sample(_SYLLABLES, 3)).title()} review"
        if number == 1:
            start, title = NOW + timedelta(days=200), "Audit"
        lines += ["BEGIN:VEVENT", f"UID:{number}", f"SUMMARY:{title}", "DURATION:PT30M"]
        lines.append(f"DTSTART;TZID=Europe/Berlin:{start:%Y%m%dT%H%M%S}")
        if number % 200 == 0:
            lines.append(f"RRULE:FREQ=WEEKLY{';COUNT=30' if number % 2000 else ''}")
        lines.append("END:VEVENT")
    return "\n".join([*lines, "END:VCALENDAR"])


def _address_book(count: int) -> str:
    chance = random.Random(0)
    words = ["".join(parts).title() for parts in product(_SYLLABLES, repeat=3)]
    names = ["Lori Chen", *(" ".join(chance.sample(words, 2)) for _ in range(count - 1))]
    return "".join(
        f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nEMAIL:{number}@example.com\n"
        f"TEL:+1 415 555 {number:04}\nBDAY:{NOW - timedelta(days=7000 + number):%Y-%m-%d}\n"
        "END:VCARD\n"
        for number, name in enumerate(names)
    )


def _report(name: str, action: Callable[[], object]) -> None:
    stopwatch = Stopwatch()
    for _ in range(REPEATS):
        with stopwatch.lap():
            action()
    print(f"{name}: {stopwatch}")


if __name__ == "__main__":
    typer.run(main)
