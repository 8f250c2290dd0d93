"""Every back end on a server meets the same faults, and gives each a short, speakable cause."""

import gzip
import threading
from contextlib import ExitStack
from datetime import UTC, datetime
from email.utils import formatdate
from pathlib import Path
from urllib.parse import urlsplit

import certifi
import httpx
import pytest

from backends.errors import AccountError, OutcomeUnknownError
from backends.mail.mail import Folder
from backends.remote import http
from backends.remote.service import Service
from tests.support import real_servers
from tests.support.gateway import Reply, gateway, talking_server
from tests.support.mail import outgoing
from tests.support.real_servers import login

JANUARY = datetime(2027, 1, 1, tzinfo=UTC), datetime(2027, 2, 1, tzinfo=UTC)
ADDRESS = "lori@example.com"

IMAP_OPENING = b"* OK Hi\r\n", b"* CAPABILITY IMAP4rev1\r\nTAG OK Done\r\n"


def read_calendar(accounts):
    return accounts.calendar.entries_near(*JANUARY)


def read_contacts(accounts):
    return accounts.address_book.contacts()


def read_mail(accounts):
    return accounts.mailbox.recent(Folder.INBOX)


def send_mail(accounts):
    return accounts.sender.send(outgoing(ADDRESS), [ADDRESS])


def search(accounts):
    return accounts.search_sources[0].search("museum")


# For each: the setting that takes the server's URL, and a read.
OVER_HTTP = {
    "caldav": ("caldav_url", read_calendar),
    "carddav": ("carddav_url", read_contacts),
    "google calendar": ("google_api_url", read_calendar),
    "google contacts": ("google_api_url", read_contacts),
    "gmail": ("google_api_url", read_mail),
    "tavily": ("tavily_url", search),
    "searxng": ("searxng_url", search),
    "wikipedia": ("wikipedia_url", search),
}
MAIL_PROTOCOLS = {"imap": ("imap_url", read_mail), "smtp": ("smtp_url", send_mail)}


def cause_of(action):
    with pytest.raises(AccountError) as caught:
        action()
    cause = str(caught.value)
    assert len(cause) < 130
    assert not any(mark in cause for mark in ("://", "127.0", "Errno", "<", "horse"))
    return cause


@pytest.fixture(params=OVER_HTTP)
def read_from(request, open_accounts):
    setting, read = OVER_HTTP[request.param]
    if setting == "google_api_url":
        request.getfixturevalue("google")
    keyless = {"tavily_keyless": request.param == "tavily"}
    return lambda url, **more: read(open_accounts(**{setting: url}, **keyless, **more))


@pytest.fixture(params=MAIL_PROTOCOLS)
def protocol(request):
    return request.param


@pytest.fixture
def use_mail_at(protocol, open_accounts):
    setting, use = MAIL_PROTOCOLS[protocol]

    def use_at(port, security="", password=real_servers.PASSWORD, user="user0", **more):
        url = f"{protocol}{security}://{login(user, password)}@127.0.0.1:{port}"
        return use(open_accounts(**{setting: url}, **more))

    return use_at


@pytest.fixture
def serve_mail(request, protocol, certificates):
    """Starts the real server for "", "s" or "+starttls", and returns its port."""

    def serve(security):
        if protocol == "imap":
            return request.getfixturevalue("dovecot_ports")[security == "s"]
        server = stack.enter_context(real_servers.smtp_server(f"smtp{security}", certificates))
        return urlsplit(server.url).port

    with ExitStack() as stack:
        yield serve


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(401), "refused the"),
        (Reply(429), "is limiting requests"),
        (Reply(503), "is not working just now"),
        (None, "is not working just now"),
        (Reply(200, b"<html><p>Sign in to the Wi-Fi</html>"), "a reply that I can't read"),
        (Reply(200, b"[1]"), "a reply that I can't read"),
        (Reply(200, b"\xff", {"Content-Encoding": "gzip"}), "a reply that I can't read"),
    ],
    ids=["login", "rate limit", "server error", "hang-up", "html", "wrong shape", "bad encoding"],
)
def test_a_bad_http_reply_has_a_cause(read_from, reply, cause):
    with gateway(lambda request: reply) as server:
        assert cause in cause_of(lambda: read_from(server.url))


def test_an_http_server_that_is_down_is_tried_again_with_back_off(read_from, closed_port, pauses):
    assert "can't be reached" in cause_of(lambda: read_from(f"http://127.0.0.1:{closed_port}"))
    assert pauses == [0.25, 0.5]


def test_a_silent_http_server_meets_the_deadline(read_from):
    with talking_server(b"") as port:
        cause = cause_of(lambda: read_from(f"http://127.0.0.1:{port}", account_timeout=0.1))
    assert "did not answer in time" in cause


def test_an_untrusted_https_server_gets_no_request(read_from, certificates):
    with gateway(lambda request: Reply(), tls=certificates.context) as server:
        assert "certificate that I can't trust" in cause_of(lambda: read_from(server.url))
    assert server.requests == []


def test_dav_works_over_https_with_a_trusted_authority(dav, certificates, trusted, open_accounts):
    with gateway(dav.gateway.upstream, tls=certificates.context) as secure:
        url = secure.url.replace("//", f"//{login(dav.user)}@")
        assert read_calendar(open_accounts(caldav_url=url)) == []
        wrong_name = url.replace("127.0.0.1", "localhost")
        assert "certificate" in cause_of(
            lambda: read_calendar(open_accounts(caldav_url=wrong_name))
        )


def test_the_bundle_that_the_manual_advises_keeps_the_public_authorities(
    dav, certificates, open_accounts, monkeypatch, tmp_path
):
    def trusted_by_downloads():
        return len(httpx.create_ssl_context().get_ca_certs())

    monkeypatch.setenv("SSL_CERT_FILE", certifi.where())
    public = trusted_by_downloads()
    bundle = tmp_path / "authorities.pem"
    bundle.write_bytes(Path(certifi.where()).read_bytes() + certificates.authority.read_bytes())
    monkeypatch.setenv("SSL_CERT_FILE", str(bundle))
    assert trusted_by_downloads() == public + 1
    with gateway(dav.gateway.upstream, tls=certificates.context) as secure:
        url = secure.url.replace("//", f"//{login(dav.user)}@")
        assert read_contacts(open_accounts(carddav_url=url)) == []


def test_radicale_refuses_a_wrong_password(dav, open_accounts):
    url = dav.gateway.url.replace("//", f"//{login(dav.user, 'wrong')}@")
    assert cause_of(lambda: read_calendar(open_accounts(caldav_url=url))) == (
        "The calendar server refused the login. Check the caldav_url setting."
    )


@pytest.mark.parametrize("retry_after", ["7", formatdate(1007, usegmt=True)])
def test_a_read_waits_as_long_as_the_server_asks(
    dav, open_accounts, pauses, monkeypatch, retry_after
):
    monkeypatch.setattr(http, "time", lambda: 1000)
    dav.gateway.intercept(Reply(429, headers={"Retry-After": retry_after}), times=1)
    assert read_calendar(open_accounts(caldav_url=dav.url)) == []
    assert pauses == [7]


def test_a_wait_past_the_deadline_is_neither_made_nor_cut_short(read_from, pauses):
    with gateway(lambda request: Reply(429, headers={"Retry-After": "3600"})) as server:
        assert "limiting requests" in cause_of(lambda: read_from(server.url))
    assert (len(server.requests), pauses) == (1, [])


def test_an_endless_reply_is_cut_off(read_from, monkeypatch, pauses):
    monkeypatch.setattr(http, "MAX_REPLY_MEGABYTES", 5)
    packed = Reply(200, gzip.compress(b" " * (5 * 2**20 + 1)), {"Content-Encoding": "gzip"})
    with gateway(lambda request: packed) as server:
        assert "a reply of more than 5 MB" in cause_of(lambda: read_from(server.url))
    assert pauses == []


def test_a_write_to_a_server_that_is_down_surely_did_not_happen(google, open_accounts, closed_port):
    accounts = open_accounts(google_api_url=f"http://127.0.0.1:{closed_port}")
    assert "so nothing was sent" in cause_of(lambda: send_mail(accounts))


def test_the_deadline_holds_whatever_a_call_is_stuck_in():
    released = threading.Event()
    service = Service("the server", "", timeout=0.01)
    assert "did not answer in time" in cause_of(lambda: service.read(released.wait))
    with pytest.raises(OutcomeUnknownError):
        service.write(released.wait)
    released.set()


@pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")
class TestMailProtocols:
    @pytest.mark.parametrize("security", ["", "s", "+starttls"])
    def test_each_kind_of_connection_works(self, use_mail_at, serve_mail, trusted, security):
        assert use_mail_at(serve_mail(security), security, user=real_servers.USERS[-1]) == []

    @pytest.mark.parametrize("security", ["s", "+starttls"])
    def test_an_untrusted_certificate(self, use_mail_at, serve_mail, security):
        port = serve_mail(security)
        assert "certificate that I can't trust" in cause_of(lambda: use_mail_at(port, security))

    def test_a_refused_login_is_not_tried_again(self, use_mail_at, serve_mail, pauses):
        port = serve_mail("")
        assert "refused the login" in cause_of(lambda: use_mail_at(port, password="wrong"))
        assert pauses == []

    def test_a_server_that_is_down(self, use_mail_at, closed_port, pauses):
        assert "can't be reached" in cause_of(lambda: use_mail_at(closed_port))
        assert pauses == [0.25, 0.5]

    def test_a_silent_server(self, use_mail_at):
        with talking_server(b"") as port:
            assert "in time" in cause_of(lambda: use_mail_at(port, account_timeout=0.1))

    def test_a_server_of_another_kind(self, use_mail_at):
        with talking_server(b"SSH-2.0-Sample\r\n") as port:
            assert "can't read" in cause_of(lambda: use_mail_at(port))

    def test_a_rate_limit(self, use_mail_at, protocol):
        imap = *IMAP_OPENING, b"TAG NO [LIMIT] Slow down\r\n"
        script = imap if protocol == "imap" else [b"421 Slow down\r\n"]
        with talking_server(*script) as port:
            assert "limiting requests" in cause_of(lambda: use_mail_at(port))

    def test_a_server_with_no_starttls_is_not_given_the_password(self, use_mail_at, protocol):
        smtp = b"220 Hi\r\n", b"250-Hi\r\n250 AUTH PLAIN\r\n"
        script = IMAP_OPENING if protocol == "imap" else smtp
        with talking_server(*script) as port:
            assert "does not offer" in cause_of(lambda: use_mail_at(port, "+starttls"))
