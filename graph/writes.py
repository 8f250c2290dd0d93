"""The one way in which anything is written: claim it in the ledger, do it, record the outcome."""

from collections.abc import Callable
from dataclasses import dataclass
from traceback import format_exc

from backends.errors import AccountError, OutcomeUnknownError, ToolError
from db.ledger import Ledger
from graph.tools.protocol import Result

UNKNOWN_OUTCOME = (
    "I can't confirm whether that went through: the outcome is unknown. "
    "I won't try again unless you ask."
)


@dataclass(frozen=True)
class Outcome:
    result: Result
    may_retry: bool = False
    """Nothing was done, because an account failed in a way that may pass."""
    traceback: str | None = None

    @property
    def went_wrong(self) -> bool:
        return self.result.status in ("failed", "unknown")


def write_once(
    ledger: Ledger, key: str, tool: str, write: Callable[[], Result], receipts: list[str]
) -> Outcome:
    """Only the first call with a key runs `write`. A later one gets what the ledger knows.

    The receipt joins `receipts` before it is recorded, so that a full disk cannot hide it.
    """
    if not ledger.claim(key, tool):
        return Outcome(recorded_result(ledger, key))
    outcome = _attempt(write)
    receipts.append(outcome.result.text)
    ledger.settle(key, outcome.result.status, outcome.result.text)
    return outcome


def recorded_result(ledger: Ledger, key: str) -> Result:
    """What is known of a write that a crash may have cut short."""
    record = ledger.find(key)
    if record is None:
        return Result("It had not started, so nothing was done.", status="failed")
    return Result(record.receipt or UNKNOWN_OUTCOME, status=record.outcome or "unknown")


def _attempt(write: Callable[[], Result]) -> Outcome:
    try:
        return Outcome(write())
    except OutcomeUnknownError as error:
        return Outcome(Result(str(error), status="unknown"))
    except ToolError as error:
        may_retry = isinstance(error, AccountError)
        return Outcome(Result(str(error), status="failed"), may_retry)
    except Exception:
        result = Result(f"Something went wrong. {UNKNOWN_OUTCOME}", status="unknown")
        return Outcome(result, traceback=format_exc())
