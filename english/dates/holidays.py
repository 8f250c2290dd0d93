"""Named days that Recognizers-Text lacks or gets wrong."""

from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import SU, relativedelta

_FIXED = {
    "valentines?(?: day)?": (2, 14),
    "(?:st|saint)\\.? patricks? day": (3, 17),
    "australia day": (1, 26),
    "anzac day": (4, 25),
    "bonfire night|guy fawkes(?: night| day)?": (11, 5),
    "christmas eve": (12, 24),
    "christmas(?: day)?": (12, 25),
    "boxing day": (12, 26),
    "new years? eve": (12, 31),
    "new years?(?: day)?": (1, 1),
}
_DAYS_AFTER_EASTER = {
    "pancake day|shrove tuesday": -47,
    "ash wednesday": -46,
    "mothering sunday": -21,
    "good friday": -2,
    "easter saturday": -1,
    "easter monday": 1,
    "easter(?: sunday| day)?": 0,
}
_BRITISH_ZONES = ("Europe/London", "Europe/Dublin")


def holidays(year: int, zone: str) -> dict[str, date]:
    """A pattern for each holiday's name, with its date where the user lives."""
    is_antipodean = zone.startswith(("Australia/", "Pacific/Auckland"))
    days = {name: date(year, *day) for name, day in _FIXED.items()}
    days |= {name: easter(year) + timedelta(offset) for name, offset in _DAYS_AFTER_EASTER.items()}
    days["mothers? day"] = (
        days["mothering sunday"] if zone in _BRITISH_ZONES else _sunday(year, 5, 2)
    )
    days["fathers? day"] = _sunday(year, 9, 1) if is_antipodean else _sunday(year, 6, 3)
    return days


def _sunday(year: int, month: int, position: int) -> date:
    return date(year, month, 1) + relativedelta(weekday=SU(position))
