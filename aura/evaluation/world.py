"""A throwaway assistant in a scenario's world. It never touches the user's data or accounts."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from email.message import EmailMessage
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_settings import BaseSettings

from aura.assistant import Assistant
from aura.engines.loading import Engines
from aura.errors import AuraError
from aura.evaluation.scenarios import World, message_id
from aura.evaluation.servers import Delivery, mail_server, search_server
from aura.evaluation.snapshot import Snapshot
from aura.evaluation.weather_server import OpenMeteoStandIn, weather_server
from aura.settings.schema import Role, Settings
from backends.calendar.entries import Details, new_entry
from backends.contacts.book import Contact
from backends.mail.mail import Folder
from english.dates.period import Period, local
from graph.tools.protocol import Tool


class _OwnSettings(Settings):
    """Reads neither the environment nor a file, where the user's real accounts are named."""

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], init_settings: Any, *_: Any, **__: Any
    ) -> tuple[Any, ...]:
        return (init_settings,)


class Stage:
    """An assistant on a world's data, and the mail that it has delivered."""

    def __init__(
        self,
        settings: Settings,
        tools: Iterable[Tool],
        engines: Engines | None,
        deliveries: list[Delivery],
    ) -> None:
        self.deliveries = deliveries
        self._tools = list(tools)
        self._owns_engines = engines is None
        self.assistant = Assistant(settings, self._tools, engines=engines, plugins=False)

    def restart(self) -> None:
        """Go on as a new process would, with nothing but the data and the loaded models."""
        old = self.assistant
        old.close(keep_engines=True)
        self.assistant = Assistant(old.settings, self._tools, engines=old.engines, plugins=False)

    def close(self) -> None:
        self.assistant.close(keep_engines=True)
        if self._owns_engines:
            self.assistant.engines.close()

    def snapshot(self) -> Snapshot:
        return Snapshot.of(self.assistant, self.deliveries)


@contextmanager
def staged(
    world: World,
    settings: Settings,
    engines: Engines | None = None,
    tools: Iterable[Tool] = (),
    documents: Path | None = None,
    searching: Mapping[str, Any] | None = None,
    data: Path | None = None,
) -> Iterator[Stage]:
    """Of `settings`, only those that choose and tune the engines carry over.

    With `documents`, that text collection is the only search source, in place of the world's web.
    `searching` holds settings that name other sources. `data` is a folder from `saved_data`.
    """
    with (
        tempfile.TemporaryDirectory(prefix="aura-eval-") as home,
        mail_server() as mail,
        search_server(world.pages) as search_url,
        weather_server(OpenMeteoStandIn(world.weather, world.now, world.timezone)) as weather_url,
    ):
        sources: dict[str, Any] = {
            "documents": documents,
            "wikipedia": not documents,
            "tavily_api_key": None if documents else "stand-in",
            "tavily_url": search_url,
            "wikipedia_url": search_url,
        }
        try:
            own_settings = _OwnSettings(
                **settings.values_for(Role.ENGINE, Role.SHAPES_ANSWERS),
                home=Path(home),
                timezone=world.timezone,
                now=world.now,
                home_location=world.home_location,
                # In a world with no forecast, only its web pages know the weather.
                weather=bool(world.weather),
                weather_url=weather_url,
                mail_allow=world.allow,
                mail_from="user@example.com",
                smtp_url=mail.url,
                **(searching or sources),
            )
        except ValidationError as error:
            raise AuraError(f"Correct the scenario's world: {error.errors()[0]['msg']}") from error
        if data:
            shutil.copytree(data, home, dirs_exist_ok=True)
        with closing(Stage(own_settings, tools, engines, mail.deliveries)) as stage:
            if not data:
                populate(stage.assistant, world)
            yield stage


@contextmanager
def saved_data(world: World, settings: Settings, engines: Engines) -> Iterator[Path]:
    """A home folder that holds the world. A large one takes seconds to fill, but none to copy."""
    with staged(world, settings, engines) as stage:
        stage.assistant.close()  # So that the database is whole on disk.
        yield stage.assistant.settings.home


def populate(assistant: Assistant, world: World) -> None:
    accounts, now = assistant.accounts, assistant.settings.clock()
    for person in world.contacts:
        addresses, phones, homes = (
            [value] if value else [] for value in (person.email, person.phone, person.address)
        )
        accounts.address_book.save(
            Contact(
                person.name,
                addresses,
                phones,
                birthday=person.birthday or "",
                postal_addresses=homes,
            )
        )
    for event in world.events:
        start, end = local(event.start, now.tzinfo), local(event.end, now.tzinfo)
        period = Period(start, end, all_day=not isinstance(event.start, datetime))
        details = Details(
            period,
            event.title,
            event.location,
            event.attendees,
            rule=event.repeat,
            notes=event.notes,
        )
        uid, entry = new_entry(details, now)
        accounts.calendar.apply([{"uid": uid, "before": None, "after": entry}])
    for number, mail in enumerate(world.inbox):
        message = EmailMessage()
        message["From"], message["Subject"] = mail.sender, mail.subject
        message["Date"] = local(mail.date, now.tzinfo)
        message["Message-ID"] = message_id(mail.id) if mail.id else f"<{number}@example.com>"
        message.set_content(mail.body)
        accounts.mailbox.file(message, Folder.INBOX)
