"""Radicale, Dovecot, aiosmtpd and PostgreSQL, each on a loopback port of its own."""

import asyncio
import grp
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import quote

import psycopg
import trustme
from aiosmtpd.smtp import SMTP, AuthResult
from anyio.from_thread import start_blocking_portal

from aura.evaluation.servers import MailServer
from tests.support.processes import free_ports

DOVECOT = Path("/usr/sbin/dovecot")
INITDB = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
PASSWORD = "c0rrect/horse@battery"
USERS = [f"user{number}" for number in range(500)]
START_SECONDS = 60


class Certificates:
    """An authority made for this run, and its certificate for 127.0.0.1."""

    def __init__(self, folder):
        authority = trustme.CA()
        issued = authority.issue_cert("127.0.0.1")
        self.authority, self.server = folder / "authority.pem", folder / "server.pem"
        authority.cert_pem.write_to_path(self.authority)
        issued.private_key_and_cert_chain_pem.write_to_path(self.server)
        self.context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        issued.configure_cert(self.context)


def login(user, password=PASSWORD):
    return f"{user}:{quote(password, safe='')}"


@contextmanager
def radicale(folder):
    """Yields its port."""
    (port,) = free_ports(1)
    (folder / "users").write_text("".join(f"{user}:{PASSWORD}\n" for user in USERS))
    options = {
        "config": "",
        "server-hosts": f"127.0.0.1:{port}",
        "auth-type": "htpasswd",
        "auth-htpasswd-filename": folder / "users",
        "auth-htpasswd-encryption": "plain",
        "auth-delay": 0,
        "storage-filesystem-folder": folder / "data",
        "logging-level": "error",
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    with _running([sys.executable, "-m", "radicale", *arguments], port):
        yield port


@contextmanager
def dovecot(certificates):
    """Yields its plain port, which offers STARTTLS, and its TLS port."""
    plain_port, tls_port = free_ports(2)
    # Dovecot won't keep mail as root, so the folder must be one that its users can enter.
    is_root = os.getuid() == 0
    owner = pwd.getpwnam("nobody") if is_root else pwd.getpwuid(os.getuid())
    group = grp.getgrgid(owner.pw_gid).gr_name
    own_users = (
        f"default_internal_user = {owner.pw_name}\ndefault_internal_group = {group}\n"
        f"default_login_user = {owner.pw_name}"
    )
    with tempfile.TemporaryDirectory(prefix="dovecot-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", owner.pw_uid, owner.pw_gid)
        (folder / "users").write_text("".join(f"{user}:{{PLAIN}}{PASSWORD}\n" for user in USERS))
        template = Path(__file__).with_name("dovecot.conf").read_text()
        (folder / "dovecot.conf").write_text(
            template.format(
                folder=folder,
                certificate=certificates.server,
                plain_port=plain_port,
                tls_port=tls_port,
                uid=owner.pw_uid,
                gid=owner.pw_gid,
                own_users="" if is_root else own_users,
            )
        )
        with _running([DOVECOT, "-F", "-c", folder / "dovecot.conf"], plain_port):
            yield plain_port, tls_port


class ScriptedMailServer(MailServer):
    """Set `refused` for recipients, and `reply_to_data` for its last word. None hangs up."""

    def __init__(self):
        super().__init__()
        self.refused = {}
        self.reply_to_data = "250 OK"
        self.is_strict = False
        """As Postfix's reject_non_fqdn_helo_hostname, which objects only at RCPT."""

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.is_strict and "." not in session.host_name:
            return "504 5.5.2 Helo command rejected: need fully-qualified hostname"
        if address in self.refused:
            return self.refused[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if not (self.reply_to_data or "").startswith(("4", "5")):
            await super().handle_DATA(server, session, envelope)
        if self.reply_to_data is None:
            server.transport.abort()
        return self.reply_to_data or "250 OK"


@contextmanager
def smtp_server(scheme, certificates):
    """Requires a login. Yields the handler, whose `url` has one."""
    handler = ScriptedMailServer()

    def protocol():
        return SMTP(
            handler,
            hostname="localhost",
            enable_SMTPUTF8=True,
            tls_context=certificates.context if scheme == "smtp+starttls" else None,
            auth_required=True,
            auth_require_tls=scheme == "smtp+starttls",
            authenticator=lambda *given: AuthResult(
                success=given[-1].password == PASSWORD.encode(), handled=False
            ),
        )

    async def listen():
        context = certificates.context if scheme == "smtps" else None
        return await asyncio.get_running_loop().create_server(protocol, "127.0.0.1", 0, ssl=context)

    with start_blocking_portal() as portal:
        listener = portal.call(listen)
        port = listener.sockets[0].getsockname()[1]
        handler.url = f"{scheme}://{login('me%40example.com')}@127.0.0.1:{port}"
        try:
            yield handler
        finally:
            portal.call(listener.close)


class Postgres:
    """A new cluster, which takes only logins with a password."""

    def __init__(self, folder):
        (self._port,) = free_ports(1)
        self._folder, self._databases = folder, count()
        # PostgreSQL won't run as root.
        self._user = "nobody" if os.getuid() == 0 else None
        (folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(folder, self._user)
        options = ["-U", "aura", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8"]
        self._run(INITDB, *options, "--no-locale", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync=off"
        self._run(INITDB.with_name("pg_ctl"), "start", "-l", "log", "-o", options)

    def stop(self):
        self._run(INITDB.with_name("pg_ctl"), "stop", "-m", "immediate")

    def url(self, database, password=PASSWORD):
        return f"postgresql://{login('aura', password)}@127.0.0.1:{self._port}/{database}"

    def new_database(self):
        """Returns its URL."""
        name = f"aura{next(self._databases)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, *command):
        subprocess.run([*command, "-D", "data"], cwd=self._folder, user=self._user, check=True)


@contextmanager
def postgres():
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        server = Postgres(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def _running(command, port):
    with subprocess.Popen(command) as process:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _is_listening(port):
                assert process.poll() is None, f"{command} ended at once"
                assert time.monotonic() < deadline, f"{command} never listened"
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
