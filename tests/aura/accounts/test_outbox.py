from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta

import pytest

from aura import Assistant, AuraError, Settings
from aura.evaluation.servers import MailServer, mail_server
from aura.evaluation.world import populate
from backends.mail.local import LocalMailbox
from backends.mail.mail import Folder
from tests.support.dialog import sample_world
from tests.support.model_server import step


@pytest.fixture
def with_account(model):
    """Leaves a reply in the outbox. The function opens that home a day later, with an account."""
    world = sample_world()
    at_first = {
        "llm_base_url": model.url,
        "retrieve_examples": False,
        "timezone": world.timezone,
        "now": world.now,
        "mail_allow": world.allow,
    }
    with Assistant(Settings(**at_first)) as assistant:
        populate(assistant, world)
        model.will(step("email_reply", to="Sam", text="I will come."))
        asked = assistant.ask("Reply to Sam that I will come")
        assert assistant.ask("yes", conversation=asked.conversation).actions[0].status == "not_sent"

    with ExitStack() as stack:

        def open_later(server, **changes):
            later = {
                "smtp_url": stack.enter_context(mail_server(server)).url,
                "mail_from": "me@example.org",
                "now": world.now + timedelta(days=1),
            }
            return stack.enter_context(Assistant(Settings(**at_first | later | changes)))

        yield open_later


def test_an_approved_mail_leaves_from_the_new_account_and_stays_in_its_thread(with_account):
    assistant = with_account(server := MailServer())
    [mail] = assistant.outbox.waiting()
    assert mail.readback == (
        "Mail to Sam Ortiz (sam@example.com), written on January 15: “I will come.”"
    )
    assert server.deliveries == []

    assert assistant.outbox.send(mail) == "Sent to sam@example.com."
    [sent] = [each.message for each in server.deliveries]
    assert (sent["From"], sent["Date"].datetime.day) == ("me@example.org", 16)
    assert (sent["Subject"], sent["In-Reply-To"]) == ("Re: Party", "<0@example.com>")
    assert sent["Message-ID"].endswith("@example.org>")
    assert sent.get_content().strip() == "I will come."
    assert [
        each.folder for each in assistant.accounts.mailbox.recent(Folder.SENT, Folder.OUTBOX)
    ] == [Folder.SENT]


def test_approving_twice_at_once_sends_once(with_account):
    server = MailServer()
    outboxes = [with_account(server).outbox for _ in range(2)]
    [mail] = outboxes[0].waiting()
    with ThreadPoolExecutor() as pool:
        errors = [each.exception() for each in [pool.submit(box.send, mail) for box in outboxes]]
    assert {type(error) for error in errors} == {type(None), AuraError}
    assert len(server.deliveries) == 1


def test_the_allow_list_is_checked_again(with_account):
    outbox = with_account(server := MailServer(), mail_allow=[]).outbox
    with pytest.raises(AuraError, match=r"allow-list.*stays in the outbox"):
        outbox.send(*outbox.waiting())
    assert server.deliveries == []
    assert [mail.may_have_been_sent for mail in outbox.waiting()] == [False]


def test_after_an_unknown_outcome_another_try_needs_an_approval_that_warns(with_account):
    class Dropping(MailServer):
        async def handle_DATA(self, server, *arguments):
            server.transport.abort()
            return await super().handle_DATA(server, *arguments)

    outbox = with_account(server := Dropping()).outbox
    [mail] = outbox.waiting()
    with pytest.raises(AuraError, match="could not confirm"):
        outbox.send(mail)
    with pytest.raises(AuraError, match="since it was shown"):
        outbox.send(mail)
    assert len(server.deliveries) == 1
    assert outbox.waiting()[0].readback.endswith("An earlier try may already have sent it.")


def test_a_crash_after_sending_does_not_offer_the_mail_again(with_account, monkeypatch):
    def crash(*_):
        raise SystemExit

    outbox = with_account(MailServer()).outbox
    monkeypatch.setattr(LocalMailbox, "discard", crash)
    with pytest.raises(SystemExit):
        outbox.send(*outbox.waiting())
    assert outbox.waiting() == []


def test_a_discarded_mail_cannot_be_sent(with_account):
    outbox = with_account(server := MailServer()).outbox
    [mail] = outbox.waiting()
    outbox.discard(mail)
    with pytest.raises(AuraError, match="since it was shown"):
        outbox.send(mail)
    assert (outbox.waiting(), server.deliveries) == ([], [])
