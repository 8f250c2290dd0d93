"""What AURA needs of either database, from one process and from several."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from aura import Assistant, Settings
from aura.evaluation.servers import MailServer, mail_server
from backends.mail.mail import Folder
from db.storage import open_database
from tests.support.crashing import PROCESSES, was_killed
from tests.support.mail import incoming
from tests.support.model_server import plan, step
from tests.support.processes import PATIENCE_SECONDS

CONVERSATIONS = 50
KILLED_AT_MAIL = 10
LORI = "lori@example.com"
BOOK = "Add lunch tomorrow at noon", step("calendar_add", title="Lunch", when="tomorrow at noon")


def test_a_conversation_is_continued_traced_forked_and_deleted(database_url, talk_with):
    first, second = (talk_with(database_url=database_url) for _ in range(2))
    first(*BOOK)
    conversation = second.conversation = first.conversation
    assert "Added Lunch" in second("Yes").reply
    assert "Lunch" in first("What is on tomorrow?", step("calendar_list", when="tomorrow")).reply

    saved = second.assistant.conversations
    assert [each.id for each in saved.newest_first("LUNCH")] == [conversation]
    assert saved.trace_turn(conversation, 2).heard == "Yes"
    fork = saved.fork(conversation, 2)
    assert len(saved.open(fork).turns) == 1
    saved.delete(conversation)
    assert [each.id for each in first.assistant.conversations.newest_first()] == [fork]
    assert len(first.assistant.accounts.local_calendar.all_entries()) == 1


def test_a_long_conversation_keeps_every_turn(database_url, talk_with, monkeypatch):
    monkeypatch.setattr("aura.history.checkpoints.MAX_TURNS_IN_STATE", 3)
    say, said = talk_with(database_url=database_url), [f"Hello {n}" for n in range(22)]
    for text in said:
        say(text, step("chat", text="Hi."))
    assert [turn.heard for turn in say.assistant.conversations.open(say.conversation).turns] == said


def test_any_character_can_be_stored(database_url, talk_with):
    say = talk_with(database_url=database_url)
    say.assistant.accounts.mailbox.file(incoming(text="Grüße\0 会議"), Folder.INBOX)
    assert "Grüße 会議" in say("Read my\0 mail", step("email_read")).reply
    assert say.assistant.conversations.trace_turn(say.conversation, 1).steps


def test_a_lock_excludes_threads_of_this_process_and_of_others(database_url, tmp_path):
    ours, theirs = (open_database(tmp_path, database_url) for _ in range(2))
    entered = threading.Event()

    def enter(database, name):
        with database.lock(name):
            entered.set()

    with closing(ours), closing(theirs):
        for database in (ours, theirs):
            with ThreadPoolExecutor() as pool, ours.lock("one"):
                pool.submit(enter, database, "another").result(PATIENCE_SECONDS)
                entered.clear()
                pool.submit(enter, database, "one")
                assert not entered.wait(0.2)
            assert entered.is_set()


def ask_at_once(assistant, requests):
    """`requests` pairs a conversation, or None for a new one, with what is said in it."""
    turns = [assistant.stream(text, conversation=conversation) for conversation, text in requests]
    return [running.result() for running in turns]


def serve(settings, orders):
    with Assistant(settings) as assistant:
        while requests := orders.recv():
            orders.send(ask_at_once(assistant, requests))


class Worker:
    def __init__(self, settings):
        self.orders, theirs = PROCESSES.Pipe()
        self.process = PROCESSES.Process(target=serve, args=(settings, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def turns(self):
        assert self.orders.poll(5 * PATIENCE_SECONDS)
        return self.orders.recv()


class FatalMailServer(MailServer):
    """Kills a process while it waits to hear that its mail was taken."""

    victim = None

    async def handle_DATA(self, server, session, envelope):
        reply = await super().handle_DATA(server, session, envelope)
        if len(self.deliveries) == KILLED_AT_MAIL:
            os.kill(self.victim, signal.SIGKILL)
        return reply


def test_two_processes_serve_fifty_conversations_and_one_is_killed(database_url, model, tmp_path):
    texts = [f"Parcel {number} is here." for number in range(100, 100 + CONVERSATIONS)]
    model.plan_for = lambda request: next(
        plan(f"email_send to: {LORI} | text: {text}") for text in texts if text in request["prompt"]
    )
    with mail_server(FatalMailServer()) as mail:
        shared = {"database_url": database_url, "smtp_url": mail.url, "mail_allow": [LORI]}
        engines = {"llm_base_url": model.url, "retrieve_examples": False, "dst": False}
        # On PostgreSQL they share no folder, as on two machines.
        homes = [tmp_path / name for name in ("ab" if database_url else "aa")]
        doomed, survivor = (Worker(Settings(home=home, **shared, **engines)) for home in homes)
        mail.victim = doomed.process.pid

        requests = [(None, f"Write to {LORI}: {text}") for text in texts]
        doomed.orders.send(requests[::2])
        survivor.orders.send(requests[1::2])
        drafts = sorted(doomed.turns() + survivor.turns(), key=lambda turn: turn.heard)
        assert [turn.waiting for turn in drafts] == ["approval"] * CONVERSATIONS

        # Each yes reaches both, and is then said twice more for whatever the kill cut short.
        approvals = [(turn.conversation, "Yes") for turn in drafts]
        doomed.orders.send(approvals)
        for _ in range(3):
            survivor.orders.send(approvals)
            assert [turn.error for turn in survivor.turns()] == [None] * CONVERSATIONS
        survivor.orders.send(None)
        assert was_killed(doomed.process) and not was_killed(survivor.process)
        delivered = [each.message.get_content().strip() for each in mail.deliveries]

    assert len(delivered) == len(set(delivered)) >= KILLED_AT_MAIL
    with Assistant(Settings(home=homes[0], **shared, **engines)) as assistant:
        for text, draft in zip(texts, drafts, strict=True):
            saved = assistant.conversations.open(draft.conversation)
            told = " ".join(turn.reply for turn in saved.turns)
            assert (saved.turns[0].reply, saved.waiting) == (draft.reply, None)
            assert [turn.heard for turn in saved.turns[-3:]] == ["Yes"] * 3
            true_endings = ["Sent to" if text in delivered else "nothing was done", "is unknown"]
            assert any(ending in told for ending in true_endings), told
            assert text in delivered or "Sent to" not in told
