"""Birthdays, which may have no year."""

from datetime import date

from backends.errors import ToolError

# Apple's stand-in for an unknown year. It is a leap year, so 29 February is a date in it.
NO_YEAR = 1604


def birthday_of(day: date) -> str:
    """As `Contact.birthday` has it."""
    return f"--{day:%m-%d}" if day.year == NO_YEAR else day.isoformat()


def read_birthday(text: str) -> str:
    """From any of the ISO forms in cards, such as 19900401 and --0401. Empty if it is no date."""
    digits = text.strip().partition("T")[0]
    if digits.startswith(("--", "0000")):
        digits = f"{NO_YEAR}{digits.removeprefix('0000')}"
    try:
        return birthday_of(date.fromisoformat(digits.replace("-", "")))
    except ValueError:
        return ""


def day_of(birthday: str) -> date:
    """In `NO_YEAR` if it has no year."""
    if not (known := read_birthday(birthday)):
        raise ToolError(f"I can't save {birthday} as a birthday, because it is not a date.")
    return date.fromisoformat(known.replace("--", f"{NO_YEAR}-"))
