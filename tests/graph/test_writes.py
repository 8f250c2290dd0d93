"""At most once: crashes, races, replays and accounts that fail."""

import threading
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count

import pytest

from aura import AccountError, Assistant, tool
from aura.evaluation.servers import MailServer, mail_server
from backends.calendar.local import LocalCalendar
from tests.support.crashing import PROCESSES, start_turn, was_killed
from tests.support.model_server import plan, step
from tests.support.processes import PATIENCE_SECONDS


@dataclass(frozen=True)
class Write:
    request: str
    step: object
    receipt: str


SEND = Write("Tell Sam I am late", step("email_send", to="Sam", text="I am late."), "Sent to Sam")
BOOK = Write(
    "Add lunch tomorrow at noon",
    step("calendar_add", title="Lunch", when="tomorrow at noon"),
    "Added Lunch",
)
BOOK_AND_SEND = plan(
    "calendar_add title: Lunch | when: tomorrow at noon", "email_send to: Sam | text: I am late"
)
UNKNOWN = "the outcome is unknown"
each_write = pytest.mark.parametrize("write", [SEND, BOOK], ids=["send", "booking"])


def writes(dialog):
    return len(dialog.mails) + len(dialog.added)


def transcript(dialog):
    return dialog.assistant.conversations.open(dialog.conversation).turns


def in_another_process(dialog, text, **options):
    return start_turn(dialog.assistant.settings, dialog.conversation, text, **options)


@pytest.fixture
def use_mail_server(dialog):
    with ExitStack() as stack:

        def use(handler):
            url = stack.enter_context(mail_server(handler)).url
            settings = dialog.assistant.settings
            changed = type(settings)(**dict(settings) | {"smtp_url": url})
            dialog.assistant = stack.enter_context(Assistant(changed))
            dialog.mails = handler.deliveries

        yield use


@each_write
def test_a_kill_at_any_moment_after_the_yes_repeats_nothing_and_is_told_truly(open_dialog, write):
    dialog, endings = open_dialog(dst=False), set()
    for moment in count():
        dialog.conversation, before = None, writes(dialog)
        readback = dialog.say(write.request, write.step).reply
        if not was_killed(in_another_process(dialog, "yes", killed_at=moment)):
            break
        had_written = writes(dialog) - before
        replies = [dialog.say("yes").reply for _ in range(3)]
        written = writes(dialog) - before
        told = " ".join(turn.reply for turn in transcript(dialog))

        assert written <= 1, moment
        assert transcript(dialog)[0].reply == readback
        assert replies[-1] == "Okay. Nothing is waiting for your approval."
        if UNKNOWN in told:
            assert written == had_written and write.receipt not in told
            endings.add(f"unknown, {written} written")
        elif written:
            assert told.count(write.receipt) == 1 and "nothing was done" not in told
            endings.add("receipt" if had_written else "asked again")
        else:
            assert write.receipt not in told and "nothing was done" in told, (moment, told)
            endings.add("not started")
    assert endings == {
        "asked again",
        "not started",
        "unknown, 0 written",
        "unknown, 1 written",
        "receipt",
    }


@each_write
def test_after_a_kill_while_drafting_a_yes_counts_only_if_the_readback_was_given(dialog, write):
    outcomes = set()
    for moment in count():
        dialog.conversation, before = None, writes(dialog)
        dialog.say("Hello", step("chat", text="Hello there."))
        dialog.model.will(write.step)
        if not was_killed(in_another_process(dialog, write.request, killed_at=moment)):
            break
        dialog.model.outputs.clear()
        assert writes(dialog) == before

        reply = dialog.say("yes").reply
        earlier = transcript(dialog)[:-1]
        assert earlier[0].reply == "Hello there."
        if writes(dialog) > before:
            assert writes(dialog) == before + 1
            assert "Shall I" in earlier[-1].reply and write.receipt in reply
        else:
            assert write.receipt not in reply
        outcomes.add(writes(dialog) - before)
    assert outcomes == {0, 1}


def test_a_kill_while_the_server_holds_the_mail_is_an_unknown_outcome(dialog, use_mail_server):
    class Holding(MailServer):
        async def handle_DATA(self, *arguments):
            answer = await super().handle_DATA(*arguments)
            started.wait(PATIENCE_SECONDS)
            sending.kill()
            return answer

    started = threading.Event()
    use_mail_server(Holding())
    dialog.say(SEND.request, SEND.step)
    sending = in_another_process(dialog, "yes")
    started.set()
    assert was_killed(sending)

    turn = dialog.say("yes")
    assert UNKNOWN in turn.reply
    assert (turn.actions[0].status, turn.waiting, len(dialog.mails)) == ("unknown", None, 1)


def test_a_kill_while_the_server_holds_the_booking_leaves_one_event(dav, talk_with):
    def keep_then_kill(request):
        answer = dav.gateway.upstream(request)
        started.wait(PATIENCE_SECONDS)
        booking.kill()
        return answer

    started = threading.Event()
    say = talk_with(caldav_url=dav.url)
    say(BOOK.request, BOOK.step)
    dav.gateway.intercept(keep_then_kill, ["PUT"], times=1)
    booking = start_turn(say.assistant.settings, say.conversation, "yes")
    started.set()
    assert was_killed(booking)

    turn = say("yes")
    assert UNKNOWN in turn.reply
    assert (turn.waiting, len(dav.gateway.writes)) == (None, 1)
    agenda = say("What is on tomorrow?", step("calendar_list", when="tomorrow")).reply
    assert agenda.count("Lunch") == 1


def test_a_server_that_takes_the_mail_and_drops_the_link_gets_one_copy(dialog, use_mail_server):
    class Dropping(MailServer):
        async def handle_DATA(self, server, *arguments):
            answer = await super().handle_DATA(server, *arguments)
            server.transport.abort()
            return answer

    use_mail_server(Dropping())
    turn = dialog.approve(SEND.request, SEND.step)
    assert "could not confirm" in turn.reply
    assert turn.waiting is None
    dialog.say("yes")
    assert len(dialog.mails) == 1


def test_did_that_work_after_an_interruption_finds_one_event(dialog, monkeypatch):
    def lose_the_reply(*_, **__):
        raise RuntimeError("The speakers were unplugged.")

    dialog.say(BOOK.request, BOOK.step)
    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr("graph.nodes.tts.say", lose_the_reply)
        dialog.say("yes")

    turn = dialog.say("Did that work?", plan("chat"), *["I have booked it again."] * 2)
    assert turn.reply.startswith("My last action was interrupted. Added Lunch")
    assert "again" not in turn.reply
    assert dialog.added == ["Lunch 01-16 12:00 to 13:00"]


def approve_at_once(dialog, processes):
    """Each process has taken its "yes" before any of them can act on it."""
    barrier = PROCESSES.Barrier(processes + 1)
    with dialog.assistant.conversations.lock(dialog.conversation):
        racing = [in_another_process(dialog, "yes", barrier=barrier) for _ in range(processes)]
        barrier.wait(PATIENCE_SECONDS)
    assert not any(map(was_killed, racing))


@each_write
def test_approving_in_several_processes_at_once_writes_once_and_loses_no_turn(dialog, write):
    dialog.say(write.request, write.step)
    approve_at_once(dialog, processes=3)
    assert writes(dialog) == 1
    assert [write.receipt in turn.reply for turn in transcript(dialog)[1:]] == [True, False, False]


def test_a_second_yes_does_not_approve_the_draft_that_the_first_led_to(dialog):
    dialog.say(f"{BOOK.request}, and then {SEND.request}", BOOK_AND_SEND)
    approve_at_once(dialog, processes=2)
    assert (len(dialog.added), len(dialog.mails)) == (1, 0)
    assert transcript(dialog)[-1].reply.endswith("Shall I send it?")

    dialog.say("yes")
    assert len(dialog.mails) == 1


def test_replaying_any_checkpoint_of_an_edited_mail_sends_nothing_more(dialog, monkeypatch):
    dialog.say(SEND.request, SEND.step)
    dialog.say("Say I am early instead", plan("amend text: I am early"))
    dialog.say("Say I am on time instead", plan("amend text: I am on time"))

    with Assistant(dialog.assistant.settings) as restarted:
        graph, contexts = restarted._graph, []
        make_context = restarted._context
        monkeypatch.setattr(
            restarted,
            "_context",
            lambda *given: contexts.append(make_context(*given)) or contexts[-1],
        )
        restarted.ask("yes", conversation=dialog.conversation)

        thread = {"configurable": {"thread_id": dialog.conversation}}
        drafts = set()
        for saved in list(graph.get_state_history(thread)):
            if draft := saved.values.get("draft"):
                drafts.add((draft["id"], draft["stage"]))
                graph.invoke(None, saved.config, context=contexts[0], durability="sync")
                restarted.ask("yes", conversation=dialog.conversation)

    assert sorted(stage for _, stage in drafts) == ["approval"] * 3 + ["approved"]
    assert [mail.message.get_content().strip() for mail in dialog.mails] == ["I am on time."]


@pytest.fixture
def flaky_dialog(open_dialog):
    @tool
    def heat() -> str:
        """Turn the heating on."""
        dialog.tries += 1
        if dialog.tries <= 2:
            raise AccountError("The thermostat is busy.")
        return "The heating is on."

    dialog = open_dialog(tools=[heat])
    dialog.tries = 0
    return dialog


@pytest.mark.parametrize("answer", ["Try again", "yes", "Yes, try it again please.", "retry"])
def test_a_draft_is_kept_when_its_account_fails_and_each_try_needs_a_yes(flaky_dialog, answer):
    failed = flaky_dialog.approve("Heating on", step("heat"))
    assert failed.reply == "The thermostat is busy. I've kept the draft. Shall I try again?"
    assert [action.status for action in failed.actions] == ["failed", "pending"]
    assert (failed.waiting, flaky_dialog.tries) == ("approval", 1)

    assert (flaky_dialog.say(answer).waiting, flaky_dialog.tries) == ("approval", 2)
    assert flaky_dialog.say(answer).reply == "The heating is on."
    flaky_dialog.say("yes")
    assert flaky_dialog.tries == 3


@pytest.mark.parametrize("answer", ["no", "No, don't try again"])
def test_a_kept_draft_can_be_dropped(flaky_dialog, answer):
    flaky_dialog.approve("Heating on", step("heat"))
    assert (flaky_dialog.say(answer).waiting, flaky_dialog.tries) == (None, 1)


def test_the_rest_of_a_request_goes_on_after_a_retry(dialog, monkeypatch):
    def refuse(*_):
        raise AccountError("The calendar is down.")

    with monkeypatch.context() as patch:
        patch.setattr(LocalCalendar, "apply", refuse)
        dialog.approve(f"{BOOK.request}, and then {SEND.request}", BOOK_AND_SEND)
    turn = dialog.say("Try again")
    assert turn.reply.startswith(BOOK.receipt) and turn.reply.endswith("Shall I send it?")
    assert (len(dialog.added), len(dialog.mails)) == (1, 0)
