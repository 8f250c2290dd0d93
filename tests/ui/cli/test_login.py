import json
import socket
import stat
import threading

import httpx
import pytest

from aura import Settings
from backends.remote.google_grant import SCOPES, GrantFile
from tests.support.command import aura
from tests.support.gateway import Reply
from tests.support.google.server import EVERY_SCOPE
from tests.support.model_server import step

AGENDA = "What is on tomorrow?", step("calendar_list", when="tomorrow")


@pytest.fixture(autouse=True)
def browser(monkeypatch):
    """Follows the sign-in link, and Google's redirect back to AURA."""

    class Browser:
        def open(self, url, **_):
            options = {"follow_redirects": True, "trust_env": False, "verify": False, "timeout": 60}
            threading.Thread(target=httpx.get, args=(url,), kwargs=options, daemon=True).start()

    monkeypatch.setattr("webbrowser.get", lambda *_: Browser())
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")  # The stand-in has no TLS.


@pytest.fixture
def client_file(google_server, tmp_path):
    file = tmp_path / "client_secret.json"
    file.write_text(json.dumps({"installed": google_server.client}))
    return file


@pytest.fixture
def token():
    return GrantFile(Settings().home)


def log_in(client_file):
    return aura("login", "google", "--client", client_file)


def test_signing_in_leaves_a_private_token_that_works(
    google_server, client_file, token, open_accounts
):
    outcome = log_in(client_file)
    assert f"as {google_server.gmail.address}, for calendar, mail and contacts" in outcome.out
    assert stat.S_IMODE(token.path.stat().st_mode) == 0o600
    assert google_server.scopes == EVERY_SCOPE
    assert google_server.refresh_token not in outcome.out + outcome.err
    assert "Google" in open_accounts().calendar.check()


def test_only_the_chosen_services_are_asked_for(google_server, client_file, monkeypatch):
    monkeypatch.setenv("AURA_GOOGLE_SERVICES", "calendar")
    assert "for calendar." in log_in(client_file).out
    assert google_server.scopes == SCOPES["calendar"]


def test_a_box_left_unticked_leaves_that_service_local(google_server, client_file, open_accounts):
    google_server.unticked = SCOPES["mail"][:1]
    assert "Not granted: mail." in log_in(client_file).out
    accounts = open_accounts()
    assert (accounts.sender, accounts.mailbox) == (None, accounts.local_mailbox)
    assert accounts.calendar is not accounts.local_calendar


@pytest.mark.parametrize(
    ("unticked", "cause"), [(None, "was declined"), (EVERY_SCOPE[::2], "tick every box")]
)
def test_a_sign_in_that_grants_nothing_keeps_the_old_token(google, token, unticked, cause):
    before, google.unticked = token.path.read_bytes(), unticked
    assert cause in aura("login", "google").complaint
    assert token.path.read_bytes() == before


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(401, b'{"error": "invalid_client"}'), "refused the sign-in (invalid_client)"),
        (Reply(200, b"<html>"), "refused the sign-in"),
        (None, "can't be reached"),
    ],
)
def test_a_failed_exchange_is_explained(google_server, client_file, token, reply, cause):
    google_server.gateway.intercept(reply, ["POST"])
    assert cause in log_in(client_file).complaint
    assert not token.path.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"web": {}}', "not a desktop app"),
        ('{"type": "service_account"}', "not a Google OAuth client file"),
        ("client id", "not a Google OAuth client file"),
    ],
)
def test_the_wrong_client_file_is_explained(client_file, content, cause):
    client_file.write_text(content)
    assert cause in log_in(client_file).complaint


def test_a_missing_client_file_or_a_busy_port_is_explained(client_file, tmp_path):
    assert "--client FILE" in aura("login", "google").complaint
    assert "Check the path" in log_in(tmp_path / "gone.json").complaint
    with socket.create_server(("127.0.0.1", 0)) as busy:
        outcome = aura("login", "google", "--client", client_file, "--port", busy.getsockname()[1])
    assert "Give another --port" in outcome.complaint


def test_an_old_access_token_is_refreshed_once_and_stays_private(google_server, token, talk_with):
    google_server.sign_in(Settings().home, hours_left=-1)
    assert talk_with()(*AGENDA).actions[0].status == "done"
    assert [each.path for each in google_server.gateway.writes] == ["/token"]
    assert token.load().access_token == google_server.access_tokens[-1]
    assert stat.S_IMODE(token.path.stat().st_mode) == 0o600


@pytest.mark.parametrize("fault", ["revoked", "damaged"])
def test_a_lost_grant_says_to_sign_in_again_and_that_cures_it(
    google, client_file, token, talk_with, fault
):
    google.revoke() if fault == "revoked" else token.path.write_text("{")
    say = talk_with()
    assert "Sign in again" in say(*AGENDA).reply
    assert log_in(client_file).code == 0
    assert say(*AGENDA).actions[0].status == "done"


def test_signing_out_revokes_the_token_and_removes_it(google, token):
    assert "revoked and removed" in aura("logout", "google").out
    assert (google.refresh_token, token.path.exists()) == (None, False)
    assert "not signed in" in aura("logout", "google").out


def test_signing_out_while_google_is_down_says_what_is_left_to_do(google, token):
    google.gateway.intercept(Reply(503))
    assert "did not confirm" in aura("logout", "google").out
    assert not token.path.exists()
