import pytest

from aura.evaluation.bench.live import LiveUser
from speech.audio import join
from tests.support.model_server import step
from tests.support.voices import silence, spoken


@pytest.mark.models
def test_a_line_with_a_long_pause_is_timed_from_its_end(dialog):
    dialog.model.will(*[step("chat", text="Fine.")] * 2)
    line = join([spoken("Good morning."), silence(1), spoken("What a lovely day.")])
    played = LiveUser(dialog.assistant).say("small talk", line)
    assert "lovely day" in played.running.result().heard.lower()
    assert played.first_audio > played.speech_ended
