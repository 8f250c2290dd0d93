"""A timer or an alarm, and one ringing of it."""

from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

TimerKind = Literal["timer", "alarm", "reminder"]

# A ring that nobody stops falls silent after this long. It is still shown.
RINGS_FOR = timedelta(hours=1)
# An alarm that a restart has only just missed should still wake someone.
MISSED_RINGS_FOR = timedelta(minutes=5)


@dataclass(frozen=True)
class Series:
    """When an alarm repeats. It follows the clock of its zone through daylight saving."""

    first: str
    """The first ring in ISO 8601, with no offset."""
    zone: str
    rule: str
    """An RRULE, without UNTIL."""
    until: str | None = None
    """The last day."""

    def next_after(self, moment: datetime) -> datetime | None:
        """A time that the clocks skip comes an hour later, and one that they repeat comes once."""
        first = datetime.fromisoformat(self.first).replace(tzinfo=ZoneInfo(self.zone))
        ring = rrulestr(self.rule, dtstart=first).after(moment.astimezone(UTC))
        if ring is None or (self.until and ring.date() > date.fromisoformat(self.until)):
            return None
        return ring.astimezone(UTC)


@dataclass(frozen=True)
class Timer:
    """A timer or an alarm. A calendar's reminder takes this form too, once it fires."""

    id: str
    kind: TimerKind
    name: str
    """Empty if it was given none. A reminder's is its event and time."""
    due: datetime
    """In UTC, where adding an hour is right even while the clocks change."""
    seconds: int | None = None
    """The length that a timer was set for."""
    minute_of_day: int | None = None
    """An alarm's time on the user's clock."""
    series: Series | None = None

    def following(self, moment: datetime) -> "Timer | None":
        """As it is set after that moment, if it rings again."""
        due = self.series and self.series.next_after(moment)
        return replace(self, due=due) if due else None

    def upcoming(self, now: datetime) -> "Timer":
        """With a repeating alarm's past rings left behind."""
        return (self.due <= now and self.following(now)) or self

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"due": self.due.isoformat()}

    @staticmethod
    def from_json(saved: dict[str, Any]) -> "Timer":
        series = saved["series"] and Series(**saved["series"])
        return replace(Timer(**saved), due=datetime.fromisoformat(saved["due"]), series=series)


@dataclass(frozen=True)
class Ring:
    timer: Timer
    is_missed: bool = False
    """It came due while AURA was off."""
    is_told: bool = False
    stopped: datetime | None = None
    problem: str | None = None
    """Why it did not reach the phone."""

    @property
    def key(self) -> str:
        return f"{self.timer.id} {self.timer.due.astimezone(UTC).isoformat()}"

    def is_ringing(self, now: datetime) -> bool:
        lasts = MISSED_RINGS_FOR if self.is_missed else RINGS_FOR
        return not self.stopped and now - self.timer.due < lasts
