"""Send mail through an SMTP server."""

import copy
import smtplib
from contextlib import closing, suppress
from email.message import EmailMessage
from functools import partial
from urllib.parse import unquote, urlsplit

from backends.errors import ToolError
from backends.mail import mime
from backends.mail.providers import refused_login, takes_no_passwords
from backends.remote.service import Service, verifying_context

_DEFAULT_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
# A strict server wants a full domain name or an address here. This one gives away neither.
_OWN_NAME = "[127.0.0.1]"
_ACCEPTED = range(200, 300)
_TRY_LATER = range(400, 500)
_REFUSED = range(500, 600)
_LOGIN_REFUSED = (530, 534, 535, 538)


class SmtpSender:
    def __init__(self, url: str, timeout: float) -> None:
        self._url = urlsplit(url)
        self._service = Service(
            "the mail server", "Check the smtp_url setting.", timeout, ", so nothing was sent"
        )

    def send(self, message: EmailMessage, recipients: list[str]) -> list[str]:
        sender = mime.people_in(message, "From")[0].address
        # Until the text itself goes out nothing can be delivered, so that much is like a read.
        server, refused = self._service.read(partial(self._address, sender, recipients))
        without_bcc = copy.copy(message)
        del without_bcc["Bcc"]
        with closing(server):
            self._service.write(partial(self._deliver, server, mime.on_the_wire(without_bcc)))
            with suppress(OSError):  # The message is accepted, however the goodbye goes.
                server.putcmd("QUIT")
        return refused

    def check(self) -> str:
        """Connect and log in, sending nothing."""
        self._service.read(self._connect).close()
        return "The SMTP server answers."

    def _address(self, sender: str, recipients: list[str]) -> tuple[smtplib.SMTP, list[str]]:
        """A connection that is ready for the text, and the recipients that it refused."""
        server = self._connect()
        try:
            options = [] if "".join([sender, *recipients]).isascii() else ["SMTPUTF8"]
            if (code := server.mail(sender, options)[0]) not in _ACCEPTED:
                raise self._refusal(code, "the sender's address")
            codes = {address: server.rcpt(address)[0] for address in recipients}
            refused = [address for address, code in codes.items() if code not in _ACCEPTED]
            if len(refused) == len(codes):
                raise self._refusal(min(codes.values()), "that address")
        except smtplib.SMTPNotSupportedError as error:
            server.close()
            raise self._refusal(_REFUSED.start, "an address with such letters") from error
        except OSError as error:
            server.close()
            raise self._service.connection_failure(error) from error
        except ToolError:
            server.close()
            raise
        return server, refused

    def _deliver(self, server: smtplib.SMTP, data: bytes) -> None:
        try:
            code = server.data(data)[0]
        except smtplib.SMTPDataError as error:  # It would not even take the text.
            raise self._refusal(error.smtp_code, "the message") from error
        except OSError as error:
            raise self._service.outcome_unknown() from error
        if code in _TRY_LATER or code in _REFUSED:
            raise self._refusal(code, "the message")
        if code not in _ACCEPTED:
            raise self._service.outcome_unknown()

    def _connect(self) -> smtplib.SMTP:
        url, timeout = self._url, self._service.timeout
        address = (url.hostname or "", url.port or _DEFAULT_PORTS[url.scheme])
        try:
            # smtplib checks no certificate unless it is given a context.
            server: smtplib.SMTP
            if url.scheme == "smtps":
                context = verifying_context()
                server = smtplib.SMTP_SSL(*address, _OWN_NAME, timeout=timeout, context=context)
            else:
                server = smtplib.SMTP(*address, _OWN_NAME, timeout=timeout)
            if url.scheme == "smtp+starttls":
                server.starttls(context=verifying_context())
            server.ehlo_or_helo_if_needed()
            if url.username:
                server.login(unquote(url.username), unquote(url.password or ""))
        except UnicodeEncodeError:
            # Not chained, because it holds the password.
            raise self._service.failure("takes only a login in plain ASCII") from None
        except smtplib.SMTPNotSupportedError as error:
            raise self._service.failure("does not offer that kind of connection") from error
        except smtplib.SMTPHeloError as error:
            raise self._refusal(error.smtp_code, "the connection") from error
        except smtplib.SMTPResponseException as error:
            if error.smtp_code in _REFUSED:
                raise refused_login(self._service, url, str(error.smtp_error)) from error
            raise self._refusal(error.smtp_code, "the connection") from error
        except OSError as error:
            # The library has no class for a server that offers only OAuth.
            if "No suitable authentication" in str(error):
                raise takes_no_passwords(self._service) from error
            raise self._service.connection_failure(error) from error
        return server

    def _refusal(self, code: int, what: str) -> ToolError:
        if code in _LOGIN_REFUSED:
            return refused_login(self._service, self._url)
        if code in _TRY_LATER:
            return self._service.busy()
        if code in _REFUSED:
            return ToolError(f"The mail server refused {what}, so nothing was sent.")
        return self._service.malformed()
