"""Keep a data folder as this release writes it: `python -m tests.db.write_release`.

Run it once for each release, and never again for one that has been published.
"""

import shutil
import tempfile
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

from aura import Assistant, Settings
from graph.budget import BUDGETS, SMALL
from tests.support.model_server import plan, scripted_model, step

SETTINGS = 'timezone = "Europe/Berlin"\nmail_allow = ["contacts"]\nretrieve_examples = false\n'
NOW = "2027-01-15T10:00"
FILES = {
    "choir.ics": "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:choir\nSUMMARY:Choir\n"
    "DTSTART;TZID=Europe/Berlin:20270104T190000\nDURATION:PT1H\nRRULE:FREQ=WEEKLY;COUNT=8\n"
    "END:VEVENT\nEND:VCALENDAR\n",
    "zoe.vcf": "BEGIN:VCARD\nVERSION:3.0\nFN:Zoë Müller\nEMAIL:zoe@example.com\nEND:VCARD\n",
    "keys.eml": "From: zoe@example.com\nSubject: Keys\nDate: Thu, 14 Jan 2027 10:00:00 +0100\n\n"
    "They are under the mat.\n",
}
GREETINGS = 8
CONVERSATIONS = [
    [(f"Hello {n}", step("chat", text="Hello there.")) for n in range(1, GREETINGS + 1)],
    [
        (
            "Add lunch tomorrow at noon",
            step("calendar_add", title="Lunch", when="tomorrow at noon"),
        ),
        ("Yes",),
        ("Tell Zoe I am late", step("email_send", to="Zoe", text="I am late.")),
        ("Yes",),
        ("Add tea tomorrow at four", step("calendar_add", title="Tea", when="tomorrow at four")),
    ],
    [
        ("We need rice", step("list_add", items="rice", list_name="shopping")),
        ("Note that the gate code is 4821", step("note_add", text="the gate code is 4821")),
        ("Wake me at seven tomorrow", step("timer_set", when="tomorrow at 7 am")),
        ("Any mail?", step("email_read")),
        (
            "Book a swim on Sunday at nine and a run on Sunday at five",
            plan(
                "calendar_add title: Swim | when: on Sunday at nine",
                "calendar_add title: Run | when: on Sunday at five",
            ),
        ),
    ],
]


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        scripted_model() as model,
        # So that a short conversation is stored as a long one is, with turns set aside.
        patch.dict(BUDGETS, small=replace(SMALL, history_characters=200)),
        patch("graph.memory.TURNS_ALWAYS_KEPT", 1),
        patch("aura.history.checkpoints.MAX_TURNS_IN_STATE", 6),
    ):
        home = Path(folder, "home")
        home.mkdir()
        (home / "settings.toml").write_text(SETTINGS)
        for name, text in FILES.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        engines = {"llm_base_url": model.url, "planner_url": model.planner_url}
        with Assistant(Settings(home=home, now=NOW, reasoner="planner", **engines)) as assistant:
            assistant.files.import_files([Path(folder, name) for name in FILES])
            for turns in CONVERSATIONS:
                conversation = None
                for text, *outputs in turns:
                    model.will(*outputs)
                    conversation = assistant.ask(text, conversation=conversation).conversation
        archive = Path(__file__).with_name("releases") / version("aura-voice")
        shutil.make_archive(str(archive), "zip", home)


if __name__ == "__main__":
    main()
