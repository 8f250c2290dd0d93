"""Turn-taking: decide from a live microphone when the user has spoken, and what to do about it.

The wait after the last word is short, so a turn often begins during a pause. If the user then goes
on, that turn is taken back and its words open the next one.
"""

import time
from dataclasses import dataclass
from functools import cache

import numpy as np

from aura.assistant import MAX_MESSAGE_LENGTH, Assistant
from aura.turn import RunningTurn, Transcribed
from aura.voice.session import Caption, VoiceSession
from graph.hearing import transcript_of
from speech.audio import Audio, join
from speech.utterances import FRAME_SECONDS, Frame, Segmenter, Utterance
from speech.vad import FRAME_SAMPLES

# Less sound than this is too little to tell an echo from the user, unless a real pause follows it.
ECHO_CHECK_SECONDS = 0.3
ECHO_CHECK_PAUSE_SECONDS = 0.2
# Speech that resumes within this time continues the request, even if the reply has begun.
MAX_PAUSE_SECONDS = 2.0
# Up to this length, transcribing from the start again costs no more than the newest phrase alone.
PASSAGE_SECONDS = 7

NOT_UNDERSTOOD = "Sorry, I didn't catch that. Please say it again."
ASK_AGAIN = "Sorry, I was still talking. Was that a yes?"


class _Transcript:
    """Words that grow phrase by phrase, so that little is left to do when the user stops."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._phrases: list[Audio] = []
        self._settled_phrases = 0
        self._settled_text = self.text = ""
        self._seconds = 0.0
        self.hints = cache(assistant.accounts.hints_for_asr)

    def add(self, phrase: Audio) -> None:
        began = time.perf_counter()
        self._phrases.append(phrase)
        passage = join(self._phrases[self._settled_phrases :])
        words = transcript_of(passage, self._assistant.engines, self.hints())
        self.text = f"{self._settled_text} {words}".strip()
        if passage.seconds >= PASSAGE_SECONDS:
            self._settled_phrases, self._settled_text = len(self._phrases), self.text
        self._seconds = time.perf_counter() - began

    def whole(self) -> Transcribed:
        return Transcribed(self.text, join(self._phrases), self._seconds)


@dataclass
class _Request:
    """What was last handed over, in case the user goes on."""

    turn: RunningTurn
    transcript: _Transcript
    quiet_seconds: float


@dataclass
class _Speech:
    """What is known so far about the utterance in progress."""

    transcript: _Transcript
    overlaps_reply: bool
    continues: _Request | None
    transcribed_frames: int = 0
    is_user: bool = False
    """It has passed the echo check, and playback is on hold."""
    has_floor: bool = False
    """It has words of its own, and the reply has been dropped for them."""


class HandsFree:
    """`feed` is quick, and `act` may transcribe. Feed all that has arrived before each `act`."""

    def __init__(self, session: VoiceSession) -> None:
        self._session = session
        self._segmenter = Segmenter()
        self._unframed: Frame = np.empty(0, np.float32)
        self._speech: _Speech | None = None
        self._request: _Request | None = None

    def feed(self, samples: Frame) -> None:
        """Take any amount of 16 kHz sound."""
        self._unframed = np.concatenate([self._unframed, samples])
        while len(self._unframed) >= FRAME_SAMPLES:
            frame, self._unframed = np.split(self._unframed, [FRAME_SAMPLES])
            self._feed_frame(frame)

    def act(self) -> None:
        utterance, speech = self._segmenter.utterance, self._speech
        if not (utterance and speech and speech.is_user):
            return
        speech.transcript.hints()  # Fetched now, while the user is still speaking.
        if utterance.phrase_end > speech.transcribed_frames:
            # The next call sees whether the user went on while this was being transcribed.
            self._transcribe(utterance, speech)
        elif utterance.is_over:
            self._conclude(utterance, speech)
            self._forget_speech()

    def _feed_frame(self, frame: Frame) -> None:
        self._segmenter.feed(frame)
        if self._request:
            self._request.quiet_seconds += FRAME_SECONDS
        utterance = self._segmenter.utterance
        if utterance is None:
            self._speech = None
            return
        speech = self._speech = self._speech or self._new_speech()
        has_paused = utterance.quiet_seconds >= ECHO_CHECK_PAUSE_SECONDS
        can_tell = utterance.speech_seconds >= ECHO_CHECK_SECONDS or has_paused
        if can_tell and not speech.is_user:
            if self._session.sounds_like_echo(utterance.audio()):
                self._forget_speech()
            else:
                speech.is_user = True
                self._session.signal("hearing")
                self._session.assistant.stop_background_work()  # Transcribing will need the cores.
                self._read_ahead("")

    def _new_speech(self) -> _Speech:
        session, request = self._session, self._request
        is_unanswered = session.is_replying and not session.has_begun_speaking
        goes_on = request and (is_unanswered or request.quiet_seconds <= MAX_PAUSE_SECONDS)
        return _Speech(
            _Transcript(session.assistant), session.is_replying, request if goes_on else None
        )

    def _transcribe(self, utterance: Utterance, speech: _Speech) -> None:
        speech.transcript.add(utterance.audio(speech.transcribed_frames, utterance.phrase_end))
        speech.transcribed_frames = utterance.phrase_end
        text = speech.transcript.text
        if not speech.has_floor:
            if self._session.verdict_in(text):
                self._session.signal(Caption(text))
            elif text and not self._is_own_words(speech):
                self._take_floor(speech)
        if speech.has_floor:
            self._session.signal(Caption(speech.transcript.text))
            self._read_ahead(speech.transcript.text)

    def _read_ahead(self, words: str) -> None:
        self._session.assistant.read_ahead(self._session.conversation, words)

    def _take_floor(self, speech: _Speech) -> None:
        speech.has_floor = True
        self._session.hush()
        earlier = speech.continues
        has_room = earlier and len(earlier.transcript.text) < MAX_MESSAGE_LENGTH
        if earlier and has_room and self._session.take_back(earlier.turn):
            earlier.transcript.add(speech.transcript.whole().audio)
            speech.transcript = earlier.transcript

    def _conclude(self, utterance: Utterance, speech: _Speech) -> None:
        session, text = self._session, speech.transcript.text
        verdict = session.verdict_in(text)
        if verdict == "yes" and speech.overlaps_reply:
            # It could be AURA's own voice, and the read-back has not been heard to its end.
            if (
                session.shown_draft
                and session.has_begun_speaking
                and not self._is_own_words(speech)
            ):
                session.announce(ASK_AGAIN)
        elif text and (verdict or speech.has_floor):
            turn = session.begin(audio=speech.transcript.whole())
            session.signal("changed")
            quiet_seconds = utterance.quiet_seconds
            self._request = _Request(turn, speech.transcript, quiet_seconds) if turn else None
        elif not speech.overlaps_reply:
            session.announce(NOT_UNDERSTOOD)
        session.signal("heard")

    def _is_own_words(self, speech: _Speech) -> bool:
        return speech.overlaps_reply and self._session.has_just_said(speech.transcript.text)

    def _forget_speech(self) -> None:
        self._segmenter.clear()
        self._speech = None
