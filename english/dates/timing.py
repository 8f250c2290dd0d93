"""From the user's words about time to the period that an event takes."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from dateutil import tz
from dateutil.relativedelta import relativedelta

from english.dates.clock import Clock
from english.dates.days import DAY, WEEK, Days, one_day
from english.dates.parse import PartOfDay, When
from english.dates.period import Period, whole_days
from english.dates.wording import USUAL_LENGTH, say_clock, say_day
from english.question import Question
from english.words import mentions, vocabulary

_ONWARD = timedelta(days=365)
_EVENING_WORDS = vocabulary(
    """evening night dinner supper drinks movie movies film cinema concert gig theatre theater opera
    pub bed bedtime"""
)
_MORNING_WORDS = vocabulary("morning breakfast brekkie sunrise wake")
# "Holiday next week" takes the whole week, but these take an hour of it.
_BRIEF_WORDS = vocabulary(
    """appointment meeting call lunch dinner breakfast coffee drinks dentist doctor haircut
    interview lesson class review party birthday checkup"""
)
_QUESTIONS = {
    "days": "I'm not sure which day that is. Which day do you mean?",
    "named day": "I don't know which day that is. What is the date?",
    "until": "Until which date should it repeat?",
    "start": "I'm not sure what time that is. What time do you mean?",
    "length": "I'm not sure how long that is. When should it start and end?",
    "rule": "How often should it repeat?",
}


def place(when: When, title: str, now: datetime, current: Period | None = None) -> Period:
    """The period for an event. One that is being moved keeps whatever `when` does not change."""
    if when.zone and when.start:
        there = place(replace(when, zone=None), title, now.astimezone(when.zone), current)
        return Period(there.start.astimezone(now.tzinfo), there.end.astimezone(now.tzinfo))
    when = _with_days_settled(when, title, now, current)
    days = when.days
    is_span = bool(days and days.last > days.first)
    if is_span and when.start and (not when.end or "rule" in when.unclear):
        raise Question("Is that every day at that time, or all day?", "when")
    for part, question in _QUESTIONS.items():
        # "Move my recurring meeting" asks for no new rule.
        if part in when.unclear and not (part == "rule" and current):
            raise Question(question, "when")

    if current and not (days or when.start or when.all_day or when.part_of_day):
        return _adjusted(current, when, now)
    stays_all_day = current and current.all_day and not when.part_of_day
    if not when.start and (when.all_day or is_span or stays_all_day):
        return _all_day_slot(when, now, current)

    start_time = _start_time(when, title, now, current)
    start = datetime.combine(_day(when, start_time, now, current), start_time, now.tzinfo)
    length = current.length if current and not current.all_day else USUAL_LENGTH
    period = Period(_existing(start, now), start + length)
    if days and is_span and when.end:
        return Period(start, datetime.combine(days.last, when.end.resolve(), now.tzinfo))
    return _adjusted(
        period, when if _is_shift_left(when, period, current) else replace(when, shift=None), now
    )


def window(when: When, now: datetime) -> Period | None:
    """The stretch of time that a look-up asks about, if it names one."""
    if "days" in when.unclear:
        raise Question(_QUESTIONS["days"], "when")
    if not (when.days or when.until or when.part_of_day or when.end):
        return None
    days = when.days or Days(now.date(), when.until or now.date())
    if when.onward:
        days = Days(days.first, days.first + _ONWARD)
    if when.start and when.end:
        opens = when.start.resolve(half_of_day(when, ""))
        closes = when.end.first_after(opens)
    elif when.part_of_day:
        opens, closes = when.part_of_day.opens, when.part_of_day.closes
    elif when.end:
        opens, closes = time.min, when.end.resolve()
    else:
        return whole_days(days.first, days.last, now.tzinfo)
    return Period(
        datetime.combine(days.first, opens, now.tzinfo),
        datetime.combine(days.last + DAY * (closes <= opens), closes, now.tzinfo),
    )


def starting_at(moment: datetime) -> When:
    start = Clock(moment.hour, moment.minute, is_exact=True)
    return When(days=one_day(moment.date()), start=start)


def _with_days_settled(when: When, title: str, now: datetime, current: Period | None) -> When:
    """With `days` as the days that the event, or a series' first event, takes."""
    days, today = when.days, now.date()
    if when.rule:
        if when.until and when.until < (days.first if days else today):
            raise Question("It would end before it starts. When should it end?", "when")
        is_under_way = days and days.first < today <= days.last
        return replace(when, days=None if is_under_way or not days else one_day(days.first))
    if when.until and not days:
        days = Days(current.start.date() if current else today, when.until)
        if days.last < days.first:
            raise Question("It would end before it starts. When should it end?", "when")
    if not days:
        return when
    if when.length and when.length >= DAY and not when.start:
        return replace(when, days=Days(days.first, days.first + when.length - DAY), length=None)
    if current and days.kind == "period" and days.last - days.first == WEEK - DAY:
        return replace(when, days=one_day(days.first + current.start.weekday() * DAY))

    has_hours = when.start or when.part_of_day or (current and not current.all_day)
    is_brief = has_hours or mentions(title, _BRIEF_WORDS)
    if days.kind == "vague" or (days.kind == "period" and is_brief and not when.all_day):
        raise Question("Which day?", "when")
    if days.kind == "period" and days.first < today <= days.last:
        days = Days(today, days.last)
    return replace(when, days=days)


def _day(when: When, start: time, now: datetime, current: Period | None) -> date:
    past_midnight = DAY * bool(when.start and when.start.is_next_day)
    if when.days:
        return when.days.first + past_midnight
    if current:
        return current.start.date() + past_midnight * (current.start.hour >= 5)
    if when.shift:
        raise Question("Which day?", "when")
    return now.date() + DAY * (start <= now.time())


def _is_shift_left(when: When, period: Period, current: Period | None) -> bool:
    """'An hour later, at 4' names one move twice; 'on Tuesday, an hour later' names two."""
    if not (current and when.shift):
        return False
    if _is_whole_days(when.shift):
        return period.start.date() == current.start.date()
    return period.start.time() == current.start.time()


def _adjusted(period: Period, when: When, now: datetime) -> Period:
    amounts = [amount for amount in (when.shift, when.length, when.stretch) if amount]
    if period.all_day and (when.end or not all(map(_is_whole_days, amounts))):
        raise Question("That is an all-day event. What time should it start?", "when")
    start = _existing(_later(period.start, when.shift or timedelta()), now)
    end = _later(start, (when.length or period.length) + (when.stretch or timedelta()))
    if when.end:
        end = datetime.combine(start.date(), when.end.first_after(start.time()), start.tzinfo)
        end += DAY * (end <= start)
    if end < start or (when.stretch and end == start):
        raise Question("It would end before it starts. How long should it be?", "when")
    return Period(start, end, period.all_day)


def _is_whole_days(amount: timedelta | relativedelta) -> bool:
    return isinstance(amount, relativedelta) or not amount % DAY


def _later(moment: datetime, amount: timedelta | relativedelta) -> datetime:
    """Across a clock change, a day later is at the same time, but an hour is still 60 minutes."""
    if _is_whole_days(amount):
        return moment + amount
    return (moment.astimezone(UTC) + amount).astimezone(moment.tzinfo)


def _existing(start: datetime, now: datetime) -> datetime:
    if not tz.datetime_exists(start):
        raise Question(
            f"There is no {say_clock(start)} on {say_day(start.date(), now)}, because the clocks "
            "change. What time should it be?",
            "when",
        )
    return start


def _all_day_slot(when: When, now: datetime, current: Period | None) -> Period:
    if not (when.days or current or when.rule):
        raise Question("Which day?", "when")
    days = when.days or one_day(current.start.date() if current else now.date())
    if current and current.all_day and days.last == days.first and not when.until:
        days = Days(days.first, days.first + current.length - DAY)
    return whole_days(days.first, days.last, now.tzinfo)


def _start_time(when: When, title: str, now: datetime, current: Period | None) -> time:
    if not when.start:
        part = when.part_of_day or PartOfDay(time.min, time.max)
        if current and not current.all_day and part.opens <= current.start.time() < part.closes:
            return current.start.time()
        if when.days and not when.rule:
            raise Question(f"What time on {say_day(when.days.first, now)}?", "when")
        raise Question("At what time?" if when.rule or current else "What day and time?", "when")

    half = half_of_day(when, title)
    if not half and current and not current.all_day:
        if current.start.hour >= 17 and when.start.hour >= 8:
            half = "pm"
        elif current.start.hour < 9 and when.start.hour in (5, 6, 7):
            half = "am"
    start = when.start.resolve(half)
    is_today = when.days.first == now.date() if when.days else not (current or when.rule)
    if is_today and not half and start <= now.time() < when.start.resolve("pm"):
        return when.start.resolve("pm")
    return start


def half_of_day(when: When, title: str) -> str | None:
    if when.part_of_day:
        return when.part_of_day.half
    if mentions(title, _MORNING_WORDS):
        return "am"
    return "pm" if mentions(title, _EVENING_WORDS) else None
