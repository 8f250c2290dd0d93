"""The main job with nothing scripted: recorded speech in, a stored event and speech out."""

import pytest

from aura import Assistant, Settings
from backends.calendar.events import occurrences
from english.dates.period import whole_days
from speech.audio import decode
from speech.engines import Hints
from tests.support.voices import spoken

pytestmark = pytest.mark.models


@pytest.mark.usefixtures("steady_voices")
def test_a_spoken_request_is_read_back_approved_and_kept(monkeypatch):
    monkeypatch.delenv("AURA_PLANNER_URL")
    settings = Settings(now="2027-01-15T10:00", timezone="Europe/London")
    request = spoken("Put lunch with Sam in my calendar tomorrow at noon.")
    with Assistant(settings) as assistant:
        running = assistant.stream(audio=request.to_wav(), speak=True)
        assert running.result().waiting == "approval"
        heard = assistant.engines.recogniser().transcribe(
            decode(running.speech().to_wav()), Hints()
        )
        assert "lunch with sam" in heard.lower()
        assert events_on_the_16th(assistant) == []

        assistant.ask(audio=spoken("Yes, please.").to_wav(), conversation=running.conversation)

    with Assistant(settings) as reopened:
        assert events_on_the_16th(reopened) == [("lunch with sam", 12)]
        assert [each.id for each in reopened.conversations.newest_first()] == [running.conversation]


def events_on_the_16th(assistant):
    now = assistant.settings.clock()
    day = now.date().replace(day=16)
    found = occurrences(assistant.accounts.calendar, whole_days(day, day, now.tzinfo))
    return [(event.title.lower(), event.period.start.hour) for event in found]
