"""What every sender must do, run against each of them, and then what only one does."""

from dataclasses import dataclass
from typing import Any

import pytest

from backends.errors import AccountError, OutcomeUnknownError, ToolError
from backends.mail import mime
from backends.mail.mail import Folder
from tests.support.gateway import WRITES, Reply
from tests.support.mail import incoming, outgoing
from tests.support.model_server import step

LORI, SAM = "lori@example.com", "sam@example.com"
WRITE = f"Write to {LORI} that I'll come", step("email_send", to=LORI, text="I'll come.")
READ = "Read my mail from Sam", step("email_read", about="Sam")
REPLY = "Reply that I'll come", step("email_reply", to="", text="I'll come.")


@dataclass
class Account:
    settings: dict
    deliveries: list
    server: Any

    def lose_replies(self):
        if self.settings:
            self.server.reply_to_data = None
        else:
            self.server.gateway.lose_replies_to_writes()

    def limit_rate(self):
        if self.settings:
            self.server.reply_to_data = "451 4.7.1 Too many messages"
        else:
            self.server.gateway.intercept(Reply(429), WRITES)


@pytest.fixture(params=["smtp", "google"])
def account(request):
    server = request.getfixturevalue(request.param)
    if request.param == "smtp":
        return Account({"smtp_url": server.url}, server.deliveries, server)
    return Account({}, server.gmail.deliveries, server)


@pytest.fixture
def sender(account, open_accounts):
    return open_accounts(**account.settings).sender


def test_a_message_arrives_once_with_its_text_intact(account, sender):
    text = "Grüße!\n.\nFrom here on: " + "会議 " * 400
    assert sender.send(outgoing(LORI, SAM, subject="Déjà vu", text=text), [LORI, SAM]) == []
    (delivery,) = account.deliveries
    assert delivery.recipients == [LORI, SAM]
    assert delivery.message["Subject"] == "Déjà vu"
    assert delivery.message.get_content().splitlines() == text.splitlines()


def test_an_address_need_not_be_ascii(account, sender):
    sender.send(outgoing("zoë@example.com"), ["zoë@example.com"])
    assert len(account.deliveries) == 1


def test_a_blind_copy_is_delivered_unseen(account, sender):
    message = outgoing(LORI)
    message["Bcc"] = SAM
    sender.send(message, [LORI, SAM])
    assert account.deliveries[0].recipients == [LORI, SAM]
    assert "Bcc" not in account.deliveries[0].message


def test_checking_the_account_sends_nothing(account, sender):
    assert sender.check()
    assert account.deliveries == []


def test_a_lost_reply_is_unknown_and_the_mail_is_not_sent_again(account, talk_with):
    account.lose_replies()
    say = talk_with(**account.settings)
    say(*WRITE)
    turn = say("yes")
    assert "could not confirm" in turn.reply
    assert (turn.actions[0].status, turn.waiting) == ("unknown", None)
    assert len(account.deliveries) == 1


def test_a_rate_limit_is_known_to_have_sent_nothing(account, sender, pauses):
    account.limit_rate()
    with pytest.raises(AccountError, match="limiting requests, so nothing was sent"):
        sender.send(outgoing(), [LORI])
    assert account.deliveries == pauses == []


def test_a_reply_stays_in_its_thread(account, talk_with):
    # As long as the ids that Outlook makes, which do not fit a folded header line.
    original_id = f"<{'AB12' * 20}@mail.example.com>"
    data = incoming(References="<first@example.com>").as_bytes()
    data = data.replace(incoming()["Message-ID"].encode(), original_id.encode())
    say = talk_with(**account.settings)
    if account.settings:
        say.assistant.accounts.mailbox.file(mime.parse(data), Folder.INBOX)
    else:
        account.server.gmail.store(data)
    say(*READ)
    say(*REPLY)
    say("yes")
    (delivery,) = account.deliveries
    headers = dict(delivery.message.raw_items())
    assert (delivery.recipients, headers["Subject"]) == ([SAM], "Re: Party")
    assert headers["In-Reply-To"] == original_id
    assert headers["References"].split() == ["<first@example.com>", original_id]
    assert len(say.assistant.accounts.mailbox.recent(Folder.SENT)) == 1
    if not account.settings:
        assert len({each["threadId"] for each in account.server.gmail.messages.values()}) == 1


def test_a_mail_read_over_imap_is_answered_in_its_thread_after_a_restart(imap, smtp, talk_with):
    imap.receive(incoming().as_bytes())
    say = talk_with(imap_url=imap.url(), smtp_url=smtp.url)
    say(*READ)
    say(*REPLY)
    restarted = talk_with(imap_url=imap.url(), smtp_url=smtp.url)
    restarted.conversation = say.conversation
    restarted("yes")
    assert smtp.deliveries[0].message["In-Reply-To"] == incoming()["Message-ID"]
    assert imap.count("ALL", "Gesendet") == 1


def test_a_reply_to_header_cannot_lead_off_the_allow_list(google, talk_with):
    google.gmail.store(incoming(Reply_To="vic@example.net").as_bytes())
    say = talk_with()
    say(*READ)
    assert "I can't write to vic@example.net" in say(*REPLY).reply
    assert google.gmail.deliveries == []


def test_the_allow_list_is_checked_again_at_the_write(account, talk_with):
    asked = talk_with(**account.settings)(*WRITE)
    restarted = talk_with(**account.settings, mail_allow=[SAM])
    restarted.conversation = asked.conversation
    assert f"I can't write to {LORI}" in restarted("yes").reply
    assert account.deliveries == []


@pytest.mark.parametrize("header", ["Cc", "Bcc"])
def test_gmail_is_given_no_recipient_that_was_not_checked(google, open_accounts, header):
    message = outgoing(LORI)
    message[header] = "vic@example.net"
    with pytest.raises(ToolError, match="other recipients"):
        open_accounts().sender.send(message, [LORI])
    assert google.gmail.deliveries == []


def test_smtp_reports_the_recipients_that_were_refused(smtp, open_accounts):
    smtp.refused[SAM] = "550 No such user"
    sender = open_accounts(smtp_url=smtp.url).sender
    assert sender.send(outgoing(LORI, SAM), [LORI, SAM]) == [SAM]
    with pytest.raises(ToolError, match="refused that address, so nothing was sent") as caught:
        sender.send(outgoing(SAM), [SAM])
    assert not isinstance(caught.value, AccountError)
    assert [delivery.recipients for delivery in smtp.deliveries] == [[LORI]]


def test_smtp_does_not_take_a_garbled_last_word_for_a_refusal(smtp, open_accounts):
    smtp.reply_to_data = "what?"
    with pytest.raises(OutcomeUnknownError):
        open_accounts(smtp_url=smtp.url).sender.send(outgoing(), [LORI])
    assert len(smtp.deliveries) == 1
