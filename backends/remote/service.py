"""The rules for every outside call: a deadline, retries for reads only, and a speakable cause.

No message quotes a server or a URL, so none can carry a secret into a reply or a trace.
"""

import ssl
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic, sleep
from typing import TypeVar

import certifi
import tenacity

from backends.errors import AccountError, OutcomeUnknownError
from english.words import capitalised

READ_ATTEMPTS = 3
FIRST_PAUSE_SECONDS = 0.25

T = TypeVar("T")


class ServiceError(AccountError):
    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(f"{capitalised(cause)}. {advice}")
        self.cause = cause


class PassingError(ServiceError):
    """Waiting may cure it, so a read is tried again."""

    retry_after: float = 0
    """The seconds that the server asked for."""


class UnreachableError(PassingError):
    """There was no answer at all."""


@dataclass(frozen=True)
class Service:
    name: str
    """What AURA calls it within a sentence: "the mail server"."""
    remedy: str
    """The sentence that says where to put its address or login right."""
    timeout: float
    """The seconds that one call may take, with its retries."""
    consequence: str = ""
    """What any failure means, to follow its cause: ", so nothing was sent"."""

    def read(self, attempt: Callable[[], T]) -> T:
        """Run something that is safe to repeat, backing off for as long as the deadline allows."""
        deadline = monotonic() + self.timeout
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(PassingError),
            wait=_pause,
            stop=tenacity.stop_after_attempt(READ_ATTEMPTS)
            | tenacity.stop_before_delay(self.timeout),
            sleep=sleep,
            reraise=True,
        )
        return retrying(lambda: _within(deadline - monotonic(), attempt, self.silent()))

    def write(self, attempt: Callable[[], T]) -> T:
        """Run something exactly once."""
        return _within(self.timeout, attempt, self.outcome_unknown())

    @contextmanager
    def parsing(self) -> Iterator[None]:
        """Within this block, a reply of the wrong shape is the server's fault."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError, SyntaxError) as error:
            raise self.malformed() from error

    def failure(self, what_it_did: str, advice: str = "") -> ServiceError:
        return ServiceError(self._cause(what_it_did), advice or self.remedy)

    def refused_login(self) -> ServiceError:
        return self.failure("refused the login")

    def malformed(self) -> ServiceError:
        return self.failure("gave a reply that I can't read")

    def silent(self) -> ServiceError:
        return UnreachableError(self._cause("did not answer in time"), "Try again later.")

    def unavailable(self) -> PassingError:
        return PassingError(self._cause("is not working just now"), "Try again later.")

    def rate_limited(self) -> PassingError:
        return PassingError(self._cause("is limiting requests"), "Try again in a while.")

    def busy(self) -> PassingError:
        """For a protocol that does not tell a rate limit from a passing fault."""
        return PassingError(self._cause("is busy or limiting requests"), "Try again in a while.")

    def connection_failure(self, error: BaseException) -> ServiceError:
        for cause in _causes(error):
            if isinstance(cause, TimeoutError):
                return self.silent()
            if isinstance(cause, ssl.SSLCertVerificationError):
                return self.failure("has a certificate that I can't trust")
        return UnreachableError(self._cause("can't be reached"), self.remedy)

    def outcome_unknown(self) -> OutcomeUnknownError:
        return OutcomeUnknownError(
            f"{capitalised(self.name)} gave no clear answer, so I could not confirm that it "
            "went through. I won't try again unless you ask."
        )

    def _cause(self, what_it_did: str) -> str:
        return f"{self.name} {what_it_did}{self.consequence}"


def verifying_context() -> ssl.SSLContext:
    """Trusts the system's authorities, and Mozilla's for a Python that can't see the system's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _within(seconds: float, attempt: Callable[[], T], too_late: Exception) -> T:
    """A socket's timeout covers neither a name look-up nor a server that drips its reply."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(attempt())
        except Exception as error:
            outcome.set_exception(error)

    worker = threading.Thread(target=run, daemon=True)
    worker.start()
    worker.join(seconds)
    if not outcome.done():
        raise too_late
    return outcome.result()


def _pause(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, PassingError)
    return max(error.retry_after, tenacity.wait_exponential(FIRST_PAUSE_SECONDS)(state))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
