"""An event in a draft, as plain JSON in its plan, so that it can be shown and drafted again."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any, Self

from backends.calendar.entries import Details
from backends.calendar.events import EventRef, Occurrence
from english.dates.period import period_from_json, period_to_json


@dataclass(frozen=True)
class DraftedEvent:
    details: Details
    """What the draft sets."""
    before: Details | None = None
    """The event as it is in the calendar, unless it is new."""
    ref: EventRef | None = None
    is_onward: bool = False
    """Whether the later events of its series are meant too."""

    @classmethod
    def of(cls, target: Occurrence, details: Details | None, is_onward: bool) -> Self:
        guests = [each.address for each in target.guests]
        before = Details(target.period, target.title, target.location, guests, notes=target.notes)
        return cls(details or Details(target.period), before, target.ref, is_onward)

    @property
    def after(self) -> Details:
        """The event as the draft would leave it."""
        new, old = self.details, self.before
        if old is None:
            return new
        guests = dict.fromkeys([*old.guests, *new.guests])
        return replace(
            new,
            title=new.title or old.title,
            location="" if "location" in new.cleared else new.location or old.location,
            notes="" if "notes" in new.cleared else new.notes or old.notes,
            guests=[each for each in guests if each not in new.removed_guests],
        )

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {
            "details": _to_json(self.details),
            "before": self.before and _to_json(self.before),
        }


def events_in(plan: Mapping[str, Any], now: datetime) -> list[DraftedEvent]:
    return [
        DraftedEvent(
            _from_json(each["details"], now),
            each["before"] and _from_json(each["before"], now),
            each["ref"],
            each["is_onward"],
        )
        for each in plan.get("events", [])
    ]


def _to_json(details: Details) -> dict[str, Any]:
    return asdict(details) | {
        "period": period_to_json(details.period),
        "alarm": None if details.alarm is None else details.alarm.total_seconds(),
        "until": details.until and details.until.isoformat(),
    }


def _from_json(saved: dict[str, Any], now: datetime) -> Details:
    read: dict[str, Any] = {
        "period": period_from_json(saved["period"], now),
        "alarm": None if saved["alarm"] is None else timedelta(seconds=saved["alarm"]),
        "until": saved["until"] and date.fromisoformat(saved["until"]),
    }
    return Details(**saved | read)
