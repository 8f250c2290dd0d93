"""Whole conversations on accounts: what is said when one fails, and where no secret may go."""

import base64
import json
import logging
import sqlite3
from unittest.mock import patch
from urllib.parse import quote

import pytest

from backends.contacts.book import Contact
from backends.remote.google_grant import GRANT_FILE
from english import names, sounds
from tests.support.gateway import WRITES, Reply, gateway
from tests.support.google.server import CLIENT_SECRET
from tests.support.model_server import step
from tests.support.real_servers import PASSWORD

LORI = "lori@example.com"
BOOK = "Add lunch tomorrow at noon", step("calendar_add", title="Lunch", when="tomorrow at noon")
SAVE = f"Save Lori Chen, {LORI}", step("contact_add", name="Lori Chen", details=LORI)
SEND = f"Write to {LORI} that I'll come", step("email_send", to=LORI, text="I'll come.")
READ = "Read my mail", step("email_read")
SEARCH = "Look up kilns", step("web_search", query="kilns")
KEY = "sample-key-5f1c"


def test_a_url_wins_over_google_for_its_own_service_alone(google, dav, open_accounts):
    accounts = open_accounts(caldav_url=dav.url)
    assert "Personal" in accounts.calendar.check()
    assert google.gateway.requests == []
    assert "Gmail" in accounts.mailbox.check()


def test_after_warming_up_a_look_up_works_out_no_sound_but_the_one_heard(open_accounts):
    accounts = open_accounts()
    for name in ("Lori Chen", "Sam Okafor"):
        accounts.address_book.save(Contact(name))
    sounds.sound_of.cache_clear()
    accounts.warm_up()
    learnt = sounds.sound_of.cache_info().currsize

    [found] = names.best_matches(["laurie"], accounts.directory.people())
    assert found.name == "Lori Chen"
    assert sounds.sound_of.cache_info().currsize == learnt + 1


def test_warming_up_asks_no_server(google, open_accounts):
    open_accounts().warm_up()
    assert google.gateway.requests == []


def test_a_database_failure_does_not_stop_the_warm_up(open_accounts):
    accounts = open_accounts()
    failure = sqlite3.OperationalError("disk I/O error")
    with patch.object(accounts.local_address_book, "contacts", side_effect=failure) as contacts:
        accounts.warm_up()
    contacts.assert_called_once()


@pytest.mark.parametrize(
    ("status", "cause"), [(401, "refused the login"), (429, "is limiting requests")]
)
@pytest.mark.parametrize(
    ("server", "write"),
    [("dav", BOOK), ("dav", SAVE), ("google", BOOK), ("google", SAVE), ("google", SEND)],
    ids=["caldav", "carddav", "google calendar", "google contacts", "gmail"],
)
def test_a_write_that_is_turned_away_keeps_its_draft(
    request, talk_with, server, write, status, cause
):
    account = request.getfixturevalue(server)
    urls = {"caldav_url": account.url, "carddav_url": account.url} if server == "dav" else {}
    say, front = talk_with(**urls), account.gateway
    assert say(*write).waiting == "approval"
    front.intercept(
        lambda sent: front.upstream(sent) if sent.path == "/token" else Reply(status), WRITES
    )
    refused = say("Yes")
    assert cause in refused.reply and "kept the draft" in refused.reply
    front.restore()
    front.requests.clear()
    assert [action.status for action in say("Yes").actions] == ["done"]
    assert len(front.writes) == 1


@pytest.mark.parametrize(
    ("reply", "cause"), [(None, "is not working"), (Reply(200, b"<p>"), "reply that I can't read")]
)
def test_a_server_that_fails_between_the_read_back_and_the_yes(dav, talk_with, reply, cause):
    say = talk_with(caldav_url=dav.url)
    say(*BOOK)
    say("Yes")
    say("Move lunch to two", step("calendar_edit", event="lunch", when="two"))
    dav.gateway.intercept(reply)
    refused = say("Yes")
    assert cause in refused.reply and "kept the draft" in refused.reply
    dav.gateway.restore()
    assert [action.status for action in say("Yes").actions] == ["done"]


def test_a_mail_server_that_is_down_keeps_the_draft(talk_with, closed_port):
    say = talk_with(smtp_url=f"smtp://127.0.0.1:{closed_port}")
    say(*SEND)
    refused = say("Yes")
    assert "can't be reached, so nothing was sent" in refused.reply
    assert refused.waiting == "approval"


def echoing(request):
    """A server whose error page quotes the request, login and all."""
    return Reply(400, json.dumps(request.headers).encode() + request.body)


@pytest.mark.parametrize("server", ["dav", "google_server"])
def test_no_secret_reaches_a_log_a_prompt_an_export_or_the_disk(
    request, server, talk_with, model, imap, smtp, caplog, capfd, tmp_path
):
    account, urls = request.getfixturevalue(server), {}
    if server == "dav":
        urls = dict.fromkeys(["caldav_url", "carddav_url"], account.url)
        urls |= {"imap_url": imap.url(), "smtp_url": smtp.url}
    else:
        account.sign_in(tmp_path / "home", hours_left=-1)
    caplog.set_level(logging.DEBUG)
    with gateway(echoing) as web:
        searxng = web.url.replace("//", f"//me:{KEY}@")
        keys = dict.fromkeys(["tavily_api_key", "llm_api_key", "app_password"], KEY)
        say = talk_with(**urls, **keys, tavily_url=web.url, searxng_url=searxng)
        for write in (BOOK, SAVE, SEND):
            say(*write)
            assert [action.status for action in say("Yes").actions] == ["done"]
        say(*READ)
        assert "refused" in say(*SEARCH).reply
        account.gateway.intercept(echoing)
        assert "refused" in say(*BOOK).reply

    secrets = [KEY, PASSWORD, quote(PASSWORD, safe="")]
    if server == "dav":
        logins = [f"{account.user}:", f"\0{imap.user}\0", "\0me@example.com\0"]
        secrets += [base64.b64encode((each + PASSWORD).encode()).decode() for each in logins]
    else:
        secrets += [CLIENT_SECRET, account.refresh_token, *account.access_tokens]
    conversations = say.assistant.conversations
    files = [each for each in (tmp_path / "home").rglob("*.*") if each.name != GRANT_FILE]
    places = {each.name: each.read_bytes().decode("latin-1") for each in files} | {
        # The SMTP server runs in this process, and keeps a log of its own.
        "log": str([each.getMessage() for each in caplog.records if each.name != "mail.log"]),
        "terminal": str(capfd.readouterr()),
        "prompts": str([model.requests, model.planner_requests]),
        "settings": repr(say.assistant.settings),
        "export": str(conversations.open(say.conversation).to_json()),
        "trace": str(conversations.trace(say.conversation)),
    }
    assert all(LORI in places[name] for name in ("prompts", "export", "trace"))
    assert [name for name, text in places.items() if any(each in text for each in secrets)] == []
