from datetime import UTC, timedelta

import pytest

from backends.timers.timer import Ring
from tests.support.desk import Desk


class Kitchen(Desk):
    """The timer tools, with a clock to wind on. It begins on Friday, January 15, at 10 am."""

    def set(self, **arguments):
        return self.write("timer_set", **arguments).text

    def change(self, **arguments):
        return self.write("timer_change", **arguments).text

    def cancel(self, **arguments):
        return self.write("timer_cancel", **arguments).text

    def tell(self, name=""):
        return self.read("timer_read", name=name).text

    def take_back(self, tool, result):
        return self.assistant.tools[tool].undo(self._situation(), result.undo).text

    def wait(self, **length):
        """Let the time pass, and ring what comes due."""
        settings = self.assistant.settings
        now = settings.clock().astimezone(UTC) + timedelta(**length)
        settings.now = now.astimezone(settings.clock().tzinfo).replace(tzinfo=None)
        for timer in self.stores.timers.find():
            if timer.due <= now:
                self.stores.rings.fire(Ring(timer), timer.following(now))

    def stop(self):
        self.stores.rings.stop_all(self.assistant.settings.clock())


@pytest.fixture
def kitchen(react):
    return Kitchen(react.assistant)
