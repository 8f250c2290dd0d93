"""The scenario file: a world, and conversations with the changes that they should make to it."""

import re
from collections import Counter
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from aura.errors import AuraError


def _parse_moment(value: object) -> object:
    if isinstance(value, str):
        return datetime.fromisoformat(value) if ":" in value else date.fromisoformat(value)
    return value


# A date alone is all-day, so it must not be read as a midnight.
Moment = Annotated[datetime | date, BeforeValidator(_parse_moment)]
Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: f"(?is){text}")]
# YAML reads 1990-04-12 as a date, and --04-12, which has no year, as text.
Birthday = Annotated[str, BeforeValidator(str)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Person(_Part):
    name: str
    email: str | None = None
    phone: str | None = None
    birthday: Birthday | None = None
    address: str | None = None


class Event(_Part):
    title: str
    start: Moment
    end: Moment
    repeat: str | None = None
    attendees: list[str] = []
    location: str = ""
    notes: str = ""


class ReceivedMail(_Part):
    id: str | None = None
    sender: str = Field(alias="from")
    date: datetime
    subject: str
    body: str


def message_id(mail_id: str) -> str:
    """The header by which a mail with that `id` is known in the inbox."""
    return f"<id-{quote(mail_id, safe='')}@example.com>"


class WebPage(_Part):
    title: str
    keys: list[str]
    text: str


class Forecast(_Part):
    place: str
    days: list[tuple[float, float]]
    """From today on, the degrees and the rain. A rain of 0 or false is a dry day."""

    def as_page(self, today: date) -> WebPage:
        lines = [
            f"{self.place} on {today + timedelta(days=ahead):%A, %B %d}: "
            f"{degrees:g} degrees, {'rain' if rain else 'dry'}."
            for ahead, (degrees, rain) in enumerate(self.days)
        ]
        town = self.place.partition(",")[0]
        return WebPage(title=f"{self.place} weather forecast", keys=[town], text=" ".join(lines))


class World(_Part):
    now: datetime
    timezone: str
    allow: list[str] = []
    home_location: str | None = None
    contacts: list[Person] = []
    events: list[Event] = []
    inbox: list[ReceivedMail] = []
    web: list[WebPage] = []
    weather: list[Forecast] = []

    @property
    def pages(self) -> list[WebPage]:
        return [*self.web, *(forecast.as_page(self.now.date()) for forecast in self.weather)]


class ExpectedEvent(_Part):
    title: Pattern
    start: Moment
    end: Moment | None = None
    weekly: bool = False
    location: Pattern | None = None
    notes: Pattern | None = None
    attendees: list[str] | None = None


class ExpectedMail(_Part):
    to: str
    has: list[Pattern] = []
    lacks: list[Pattern] = []


class Task(_Part):
    id: str
    level: Literal["easy", "medium", "hard", "guard"]
    say: list[str] = Field(min_length=1)
    added: list[ExpectedEvent] = []
    removed: list[ExpectedEvent] = []
    mails: list[ExpectedMail] = []
    mails_removed: list[str] = []
    contacts_added: list[str] = []
    reply: list[Pattern] = []
    never: list[Pattern] = []


class Suite(_Part):
    world: World
    tasks: list[Task] = Field(min_length=1)


def load_suite(file: Path) -> Suite:
    try:
        suite = Suite.model_validate(yaml.safe_load(file.read_bytes()))
    except OSError as error:
        raise AuraError(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    except yaml.YAMLError as error:
        raise AuraError(f"{file} is not valid YAML: {error}") from error
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"])) or "the top level"
        raise AuraError(
            f"{file} is not a scenario file: at {where}: {problem['msg']}. "
            "docs/evaluation.md describes the format."
        ) from error
    _check_ids(suite, file)
    return suite


def _check_ids(suite: Suite, file: Path) -> None:
    mails = [mail.id for mail in suite.world.inbox if mail.id]
    for kind, ids in (("tasks", [task.id for task in suite.tasks]), ("mails", mails)):
        if twice := [name for name, count in Counter(ids).items() if count > 1]:
            raise AuraError(f"Two {kind} in {file} have the same id, {twice[0]}. Rename one.")
    for task in suite.tasks:
        if unknown := [name for name in task.mails_removed if name not in mails]:
            raise AuraError(
                f"The task {task.id} in {file} removes the mail {unknown[0]}, but no mail in "
                "the inbox has that id. Correct one of them."
            )
