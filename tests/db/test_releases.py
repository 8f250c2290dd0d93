"""What each release stored opens, whole, in this one. `write_release.py` made the folders."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from aura import Assistant, Settings
from backends.mail.mail import Folder
from tests.support.model_server import step

RELEASES = ["0.1.0", "0.2.0"]


@pytest.fixture(params=RELEASES)
def assistant(request, tmp_path, model):
    shutil.unpack_archive(
        Path(__file__).parent / f"releases/{request.param}.zip", tmp_path / "home"
    )
    with Assistant(Settings(now="2027-01-15T10:05", llm_base_url=model.url)) as opened:
        yield opened


def test_conversations_can_be_read_searched_traced_and_continued(assistant, model):
    saved = assistant.conversations
    [greetings] = saved.newest_first("hello")
    model.will(step("chat", text="Bye."))
    assistant.ask("Goodbye", conversation=greetings.id)

    heard = [turn.heard for turn in saved.open(greetings.id).turns]
    assert heard == [*(f"Hello {n}" for n in range(1, 9)), "Goodbye"]
    steps = saved.trace_turn(greetings.id, 2).steps
    assert list(dict.fromkeys(each.node for each in steps)) == ["asr", "reason", "tts", "dst"]


def test_the_waiting_draft_can_be_approved_and_joins_the_stored_events(assistant, model):
    [errands] = assistant.conversations.newest_first("lunch")
    assert assistant.conversations.open(errands.id).waiting == "approval"
    assert assistant.ask("Yes", conversation=errands.id).reply.startswith("Added Tea")

    model.will(step("calendar_list"))
    week = assistant.ask("What is coming up?").reply
    assert all(each in week for each in ("Lunch at 12 pm", "Tea at 4 pm", "Choir at 7 pm"))


def test_settings_contacts_mail_and_the_ledger_are_kept(assistant, model):
    assert str(assistant.settings.clock().tzinfo) == "Europe/Berlin"
    [zoe] = assistant.accounts.address_book.contacts()
    assert zoe.label == "Zoë Müller (zoe@example.com)"
    assert [mail.text for mail in assistant.outbox.waiting()] == ["I am late."]
    [mail] = assistant.accounts.mailbox.recent(Folder.INBOX)
    assert mail.text == "They are under the mat."
    with closing(sqlite3.connect(assistant.settings.home / "aura.db")) as database:
        ledger = database.execute("SELECT tool, outcome FROM ledger ORDER BY id").fetchall()
    assert ledger[:2] == [("calendar_add", "done"), ("email_send", "not_sent")]


@pytest.mark.parametrize("assistant", RELEASES[1:], indirect=True)
def test_lists_notes_and_alarms_are_kept(assistant, model):
    for tool, expected in [("list_read", "rice"), ("note_find", "4821"), ("timer_read", "7 am")]:
        model.will(step(tool))
        assert expected in assistant.ask("What have I got?").reply


@pytest.mark.parametrize("assistant", RELEASES[1:], indirect=True)
def test_a_plan_that_was_waiting_for_a_yes_goes_on(assistant):
    [errands] = assistant.conversations.newest_first("swim")
    reply = assistant.ask("Yes", conversation=errands.id).reply
    assert reply.startswith("Added Swim") and "Run" in reply
