from contextlib import ExitStack
from datetime import datetime

import pytest

from aura import Assistant, Settings
from tests.support.desk import Desk


@pytest.fixture
def open_desk():
    """Opens another assistant on the same data, as a restart or a second process does."""
    with ExitStack() as stack:

        def open_one(now="2027-01-15T10:00", **changes):
            moment = datetime.fromisoformat(now)
            settings = Settings(now=moment, timezone="America/Los_Angeles", **changes)
            return Desk(stack.enter_context(Assistant(settings, plugins=False)))

        yield open_one
