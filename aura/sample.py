"""A made-up calendar, address book and inbox to try AURA on, apart from the user's own."""

import shutil
from datetime import datetime, timedelta
from importlib.resources import files
from typing import Any

import yaml

from aura.assistant import Assistant
from aura.evaluation.scenarios import World
from aura.evaluation.world import populate
from aura.settings.schema import Role, Settings

FOLDER = "sample"


def open_sample(own: Assistant) -> Assistant:
    """It borrows the loaded models. The first opening fills it, with dates from that day on."""
    home = own.settings.home / FOLDER
    is_new = not has_sample(own)
    # No account's setting has a role, so none of the user's can be reached from the sample.
    shared = own.settings.values_for(*Role)
    # Unlike the constructor, this reads neither the environment nor the settings file.
    settings = Settings.model_construct(home=home, mail_allow=["*@example.com"], **shared)
    sample = Assistant(settings, engines=own.engines, plugins=False)
    if is_new:
        populate(sample, _world(settings))
    return sample


def has_sample(own: Assistant) -> bool:
    return (own.settings.home / FOLDER).exists()


def erase_sample(own: Assistant) -> None:
    """Close the sample first."""
    if has_sample(own):
        shutil.rmtree(own.settings.home / FOLDER)


def _world(settings: Settings) -> World:
    now = settings.clock().replace(tzinfo=None)
    world: dict[str, Any] = yaml.safe_load(files("aura").joinpath("sample.yaml").read_bytes())
    for event in world["events"]:
        day = now.date() + timedelta(days=event.pop("in_days"))
        for edge in ("start", "end"):
            event[edge] = datetime.fromisoformat(f"{day}T{event[edge]}")
    for mail in world["inbox"]:
        mail["date"] = now - timedelta(hours=mail.pop("hours_ago"))
    return World(now=now, timezone=settings.timezone, **world)
