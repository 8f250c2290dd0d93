"""What has rung does not ring again when the app is started anew."""

from playwright.sync_api import expect

from aura import Assistant, Settings
from tests.support.browser import Visitor, chromium, running_app
from tests.support.desk import Desk
from tests.support.processes import eventually
from tests.support.voice_server import voice_server

ZONE = "America/Los_Angeles"
ALARM = ("BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER:-PT10M", "END:VALARM")


def test_a_dismissed_reminder_is_neither_shown_nor_spoken_after_a_restart(
    model, tmp_path, closed_port
):
    home, nowhere = tmp_path / "home", f"http://127.0.0.1:{closed_port}"
    with Assistant(Settings(home=home, timezone=ZONE), plugins=False) as assistant:
        for title, start in (("Tea", "20270115T1010"), ("Post", "20270115T1012")):
            Desk(assistant).put_event(title, start, f"SUMMARY:{title}", *ALARM)

    with voice_server() as voice, chromium() as browser:
        settings = {"warms_up": False, "timezone": ZONE} | voice.settings
        with running_app(home, model, nowhere, now="2027-01-15T10:00", **settings) as (url, _):
            visitor = Visitor(browser, url)
            visitor.sees("Reminder: Tea")
            eventually(lambda: "Tea" in " ".join(voice.said))
            visitor.button("Dismiss").click()
            expect(visitor.button("Dismiss")).to_have_count(0)

        voice.said.clear()
        with running_app(home, model, nowhere, now="2027-01-15T10:02", **settings) as (url, _):
            visitor = Visitor(browser, url)
            # This one is found in the same reading of the calendar, and would be said after it.
            eventually(lambda: "Post" in " ".join(voice.said))
            expect(visitor.page.locator(".st-key-notices")).to_contain_text("Post at 10:12 am")
            expect(visitor.button("Dismiss")).to_have_count(1)
    assert "Tea" not in " ".join(voice.said)
