"""Fixtures for an empty account on each kind of server."""

import imaplib
import socket
from contextlib import ExitStack

import httpx
import pytest

from aura import Assistant, Settings
from aura.accounts.choosing import Accounts
from db.database import SqliteDatabase
from tests.support import real_servers
from tests.support.gateway import forwarding_to, gateway
from tests.support.google.server import Google
from tests.support.real_servers import PASSWORD, login

NOW = "2027-01-15T10:00"
ZONE = "America/Los_Angeles"

_unused_users = iter(real_servers.USERS)


class DavAccount:
    """A Radicale user with a calendar and an address book, behind a gateway."""

    def __init__(self, front, direct_url):
        self.gateway = front
        self.user = next(_unused_users)
        self.url = front.url.replace("//", f"//{login(self.user)}@")
        self.other_program = httpx.Client(
            base_url=f"{direct_url}/{self.user}/",
            auth=(self.user, PASSWORD),
            verify=False,  # There is no TLS here, and loading the authorities is slow.
            trust_env=False,
            timeout=60,
        )
        self.add_collection("personal", "Personal", "<C:calendar/>")
        self.add_collection("people", "People", "<A:addressbook/>")

    def add_collection(self, path, name, kind="<C:calendar/>", more=""):
        body = (
            '<mkcol xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav" '
            'xmlns:A="urn:ietf:params:xml:ns:carddav"><set><prop>'
            f"<resourcetype><collection/>{kind}</resourcetype><displayname>{name}</displayname>"
            f"{more}</prop></set></mkcol>"
        )
        self.other_program.request("MKCOL", f"{path}/", content=body).raise_for_status()

    def put(self, path, text):
        self.other_program.put(path, content=text.encode()).raise_for_status()

    def text(self, path):
        return self.other_program.get(path).raise_for_status().text


class ImapAccount:
    def __init__(self, plain_port, tls_port):
        self.user = next(_unused_users)
        self._ports = {"imap": plain_port, "imap+starttls": plain_port, "imaps": tls_port}
        self.other_program = imaplib.IMAP4("127.0.0.1", plain_port)
        self.other_program.login(self.user, PASSWORD)

    def url(self, scheme="imap", password=PASSWORD):
        return f"{scheme}://{login(self.user, password)}@127.0.0.1:{self._ports[scheme]}"

    def receive(self, data, folder="INBOX"):
        assert self.other_program.append(folder, None, None, data)[0] == "OK"

    def count(self, criterion, folder="INBOX"):
        self.other_program.select(folder, readonly=True)
        return len(self.other_program.search(None, criterion)[1][0].split())


@pytest.fixture(scope="session")
def closed_port():
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The seconds that retries would have waited."""
    asked = []
    monkeypatch.setattr("backends.remote.service.sleep", asked.append)
    return asked


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    return real_servers.Certificates(tmp_path_factory.mktemp("certificates"))


@pytest.fixture
def trusted(certificates, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates.authority))


@pytest.fixture(scope="session")
def radicale_url(tmp_path_factory):
    with real_servers.radicale(tmp_path_factory.mktemp("radicale")) as port:
        yield f"http://127.0.0.1:{port}"


@pytest.fixture
def dav(radicale_url):
    with gateway(forwarding_to(radicale_url)) as front:
        account = DavAccount(front, radicale_url)
        yield account
        account.other_program.close()


@pytest.fixture(scope="session")
def dovecot_ports(certificates):
    if not real_servers.DOVECOT.exists():
        pytest.skip("The IMAP tests need Dovecot: apt-get install dovecot-imapd")
    with real_servers.dovecot(certificates) as ports:
        yield ports


@pytest.fixture
def imap(dovecot_ports):
    account = ImapAccount(*dovecot_ports)
    with account.other_program:
        yield account


@pytest.fixture(scope="session")
def postgres():
    if real_servers.INITDB is None:
        pytest.skip("These tests need PostgreSQL: apt-get install postgresql")
    with real_servers.postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None


@pytest.fixture
def smtp(certificates, trusted):
    with real_servers.smtp_server("smtp+starttls", certificates) as server:
        yield server


@pytest.fixture
def google_server(monkeypatch):
    """The stand-in, with nobody signed in. A request that Google would refuse fails the test."""
    stand_in = Google()
    with gateway(stand_in) as stand_in.gateway:
        monkeypatch.setenv("AURA_GOOGLE_API_URL", stand_in.gateway.url)
        yield stand_in
    assert stand_in.violations == []


@pytest.fixture
def google(google_server):
    google_server.sign_in(Settings().home)
    return google_server


@pytest.fixture
def open_accounts(tmp_path):
    """Opens `Accounts` with settings changed by keyword."""
    database = SqliteDatabase(tmp_path / "accounts.db")
    yield lambda **changes: Accounts(_settings(changes), database)
    database.close()


@pytest.fixture
def talk_with(model):
    """Opens an assistant on the scripted model, and returns a function that takes its turns."""
    with ExitStack() as stack:

        def open_one(**changes):
            engines = {"llm_base_url": model.url, "retrieve_examples": False, "dst": False}
            assistant = stack.enter_context(Assistant(_settings(engines | changes)))

            def say(text, *outputs):
                model.will(*outputs)
                turn = assistant.ask(text, conversation=say.conversation)
                say.conversation = turn.conversation
                return turn

            say.assistant, say.conversation = assistant, None
            return say

        yield open_one


def _settings(changes):
    return Settings(**{"now": NOW, "timezone": ZONE, "mail_allow": ["*@example.com"]} | changes)
