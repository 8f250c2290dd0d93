"""Turn-taking with real speech engines, on a clock that the sound itself advances."""

import threading
import time
from queue import SimpleQueue

import numpy as np
import pytest

from aura import Settings
from aura.evaluation.world import staged
from aura.voice.hands_free import ASK_AGAIN, NOT_UNDERSTOOD, HandsFree
from aura.voice.session import Caption, Clip, VoiceSession
from speech.audio import ASR_SAMPLE_RATE, Audio, decode, join
from tests.support.dialog import Dialog, sample_world
from tests.support.model_server import plan, scripted_model, step
from tests.support.voices import hiss, motor, silence, spoken

pytestmark = pytest.mark.models
MAIL = step("email_send", to="Sam", text="The roof is fixed. Yes. Go ahead.")
CHUNK_SAMPLES = 1024


class Room:
    """The microphone and the speakers of one session."""

    def __init__(self, dialog):
        self.dialog = dialog
        self.session = VoiceSession(dialog.assistant)
        self.signals = []
        self.session.connect(self.signals.append)
        self._hands_free = HandsFree(self.session)

    @property
    def clips(self):
        return [each for each in self.signals if isinstance(each, Clip)]

    @property
    def cues(self):
        """Those that concern the microphone and the player. The rest come from a turn's thread."""
        return [each for each in self.signals if each in ("hearing", "heard", "stop")]

    @property
    def heard(self):
        if self.session.conversation is None:
            return []
        saved = self.dialog.assistant.conversations.open(self.session.conversation)
        return [turn.heard.lower() for turn in saved.turns]

    def hear(self, *sounds):
        samples = join(sounds).samples
        for start in range(0, len(samples), CHUNK_SAMPLES):
            self._hands_free.feed(samples[start : start + CHUNK_SAMPLES])
            self._hands_free.act()

    def say(self, text):
        self.hear(spoken(text), silence(1))
        self.wait()

    def wait(self):
        """Until every clip has been sent. They go on playing."""
        while self.session.is_preparing_speech:
            time.sleep(0.01)
        if self.session.turn:
            self.session.turn.wait()

    def play_out(self):
        self.wait()
        self.session.note_played(len(self.clips))
        self.hear(silence(2.5))

    def draft_mail(self):
        self.dialog.model.will(MAIL)
        self.session.begin("Tell Sam that the roof is fixed. Yes. Go ahead.")
        self.wait()
        assert self.session.shown_draft, self.session.turn.result().reply


@pytest.fixture(scope="module")
def loaded():
    with scripted_model() as model:
        settings = Settings(
            llm_base_url=model.url,
            reasoner="planner",
            planner_url=model.planner_url,
            retrieve_examples=False,
        )
        with staged(sample_world(), settings) as stage:
            yield model, settings, stage.assistant.engines


@pytest.fixture
def room(loaded):
    model, settings, engines = loaded
    model.outputs.clear()
    with staged(sample_world(), settings, engines) as stage:
        yield Room(Dialog(stage, model))


def test_silence_and_hiss_are_no_turn_but_thank_you_is(room):
    room.draft_mail()
    room.play_out()
    room.hear(silence(3), hiss(3), silence(1))
    assert len(room.heard) == 1

    room.dialog.model.will(step("chat", text="You're welcome."))
    room.say("Thank you.")
    assert "thank you" in room.heard[1]
    assert not room.dialog.mails


def test_the_planner_reads_its_prompt_while_the_user_is_still_speaking(room):
    model = room.dialog.model
    room.draft_mail()
    room.play_out()
    model.read_ahead = SimpleQueue()
    model.will(step("calendar_list", when="tomorrow"))
    room.say("What is on my calendar tomorrow?")

    prompt = model.planner_requests[-1]["prompt"]
    assert prompt.startswith("[draft] email_send")
    assert model.read_ahead.get(timeout=60) == prompt[: prompt.index("> ")] + "> \n"
    while model.read_ahead.get(timeout=60) != prompt:
        pass  # The words so far, at a pause.


def test_names_given_as_hints_are_not_heard_in_silence(room):
    assistant = room.dialog.assistant
    assert "Sam Ortiz" in assistant.accounts.hints_for_asr().names
    assert assistant.ask(audio=join([silence(3), hiss(3)]).to_wav()).heard == ""


def test_a_noise_approves_nothing_whatever_words_it_would_be_given(room, monkeypatch):
    room.draft_mail()
    room.play_out()
    recogniser = room.dialog.assistant.engines.recogniser()
    monkeypatch.setattr(recogniser, "transcribe", lambda *_: "Yeah.")
    room.hear(motor(), silence(1))
    room.play_out()
    assert "hearing" in room.cues
    assert len(room.heard) == 1

    turn = room.session.begin(audio=motor().to_wav()).result()
    assert (turn.heard, turn.waiting) == ("", "approval")
    assert not room.dialog.mails


def test_a_curt_no_cancels(room):
    room.draft_mail()
    room.play_out()
    samples = spoken("No.").samples
    onset = np.flatnonzero(np.abs(samples) > 0.05)[0]
    room.hear(Audio(samples[onset : onset + int(0.18 * ASR_SAMPLE_RATE)], ASR_SAMPLE_RATE))
    room.hear(silence(0.8))
    assert room.session.turn.result().actions[0].status == "declined"


def test_a_yes_after_the_read_back_approves(room):
    room.draft_mail()
    room.play_out()
    room.say("Yes.")
    assert len(room.dialog.mails) == 1


def test_a_recorded_yes_does_not_approve_a_draft_that_was_changed_elsewhere(room):
    room.draft_mail()
    room.dialog.conversation = room.session.conversation
    room.dialog.say("No, send it to Lori", plan("amend to: Lori"))
    turn = room.session.begin(audio=spoken("Yes.").to_wav()).result()
    assert "lori@example.com" in turn.reply and turn.waiting == "approval"
    assert not room.dialog.mails


def test_a_yes_during_the_read_back_is_asked_for_again(room, monkeypatch):
    announced = []
    monkeypatch.setattr(room.session, "announce", announced.append)
    room.draft_mail()
    room.say("Yes please.")
    assert announced == [ASK_AGAIN]
    assert not room.dialog.mails
    room.play_out()
    room.say("Yes.")
    assert len(room.dialog.mails) == 1


def test_sound_without_words_is_asked_about(room, monkeypatch):
    announced = []
    monkeypatch.setattr(room.session, "announce", announced.append)
    monkeypatch.setattr(room.dialog.assistant.engines.recogniser(), "transcribe", lambda *_: "")
    room.say("Mumble mumble.")
    assert (announced, room.heard) == ([NOT_UNDERSTOOD], [])


@pytest.mark.parametrize("is_late", [False, True])
def test_its_own_voice_is_never_a_turn(room, is_late):
    room.draft_mail()
    room.session.announce("Say yes to send.")
    room.wait()
    for clip in room.clips:
        if is_late:
            room.session.note_played(clip.number)
        echo = decode(clip.audio.to_wav()).samples * 10 ** (-15 / 20)
        room.hear(Audio(echo, ASR_SAMPLE_RATE))
        room.session.note_played(clip.number)
    room.hear(silence(1))
    assert len(room.heard) == 1
    assert not room.dialog.mails


def test_speaking_over_a_reply_stops_it_and_begins_a_turn(room):
    room.draft_mail()
    room.signals.clear()
    room.say("What is in my calendar on Monday?")
    assert room.cues[:2] == ["hearing", "stop"]
    assert "monday" in next(each.text for each in room.signals if isinstance(each, Caption)).lower()
    assert "monday" in room.heard[1]


def test_speech_that_resumes_while_the_model_thinks_joins_the_request(room):
    resumed = threading.Event()
    room.dialog.model.will(lambda: resumed.wait() and plan("cannot"))
    room.hear(spoken("Put lunch in my calendar"), silence(3))
    while room.dialog.model.outputs:
        time.sleep(0.01)
    room.dialog.model.will(step("calendar_add", title="Lunch", when="tomorrow at noon"))
    room.say("tomorrow at noon.")
    resumed.set()
    [heard] = room.heard
    assert "lunch" in heard
    assert "noon" in heard


def test_a_long_dictation_with_pauses_is_one_turn(room):
    parts = [
        "Write to Sam that the roof was repaired on Tuesday, and that the builders have promised "
        "to come back for the gutters before the end of the month, as long as the weather stays "
        "dry and they can borrow the long ladder from the people who live across the street.",
        "The garden is in a worse state than we had feared, so I have asked the neighbours whether "
        "they know somebody who could cut down the dead apple tree, carry away the branches, and "
        "mend the fence behind the shed where the dog keeps getting out in the morning.",
        "Please bring the spare keys when you visit next week, together with the blue folder from "
        "the kitchen table, because the insurance company wants to see every receipt before it "
        "pays for the damage, and I would like to have all of this finished before the holidays.",
    ]
    dictation = join([sound for part in parts for sound in (spoken(part), silence(1.5))])
    assert dictation.seconds > 45
    room.hear(dictation)
    room.wait()
    [heard] = room.heard
    assert heard.index("roof") < heard.index("apple tree") < heard.index("holidays")
