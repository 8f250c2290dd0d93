"""Results that people would rather see than hear, as plain JSON for a front end to lay out.

Days are named by their dates, never as "today": a conversation may be opened again much later.
"""

from typing import Literal, TypedDict


class EventRow(TypedDict):
    time: str
    title: str
    details: list[str]  # Such as its place and its guests.
    clashes_with: list[str]


class DayOfEvents(TypedDict):
    day: str
    events: list[EventRow]


class EventsDisplay(TypedDict):
    kind: Literal["events"]
    days: list[DayOfEvents]
    left_out: int


class MailRow(TypedDict):
    party: str  # Its sender, or "To" and its recipients.
    date: str
    subject: str
    opening: str
    text: str  # Only of a mail that was read by itself, if the opening is not all of it.
    details: list[str]  # Such as its folder and its attachments.
    is_unread: bool


class MailsDisplay(TypedDict):
    kind: Literal["mails"]
    mails: list[MailRow]
    left_out: int


class WeatherRow(TypedDict):
    when: str
    sky: str
    code: int | None  # The WMO's, for the sky.
    low: int | None
    high: int | None
    chance: int | None  # Of rain or snow, in percent.


class ForecastDisplay(TypedDict):
    kind: Literal["forecast"]
    place: str
    unit: str
    days: list[WeatherRow]
    hours: list[WeatherRow]


Display = EventsDisplay | MailsDisplay | ForecastDisplay


def say_where_shown(shown: int, total: int) -> str:
    """How a brief reply ends."""
    return f"{'They are all' if shown >= total else f'The first {shown} are'} on the screen."
