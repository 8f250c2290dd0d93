from contextlib import ExitStack

import pytest

from aura import Assistant, Settings
from aura.evaluation.weather_server import weather_server
from tests.support.desk import Desk
from tests.support.weather import Skies


@pytest.fixture
def skies():
    return Skies()


@pytest.fixture
def open_desk(skies, model):
    """Each call starts AURA afresh on the same home folder."""
    with ExitStack() as stack:
        usual = {
            "weather_url": stack.enter_context(weather_server(skies)),
            "now": "2027-01-15T10:00",
            "timezone": "America/Los_Angeles",
            "llm_base_url": model.url,
            "reasoner": "react",
            "dst": False,
        }
        yield lambda **changes: Desk(stack.enter_context(Assistant(Settings(**usual | changes))))
