"""A live exchange with one user: it begins turns, and sends their speech out as it is made."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from aura.assistant import Assistant
from aura.drafts import DraftEdit
from aura.errors import AuraError
from aura.turn import RunningTurn, Transcribed
from english.verdict import Verdict, verdict_in
from english.words import words_of
from graph.events import ObservationEvent, RepliedEvent, SpeechEvent, VoiceFailureEvent
from speech.audio import Audio, decode, join
from speech.echo import is_echo
from speech.speakable import speakable_sentences

# How many clips that have already ended can still come back through the microphone.
_CLIPS_IN_THE_AIR = 2
NO_VOICE = "I could not say that aloud."
EDIT_UNFINISHED = (
    "You are still editing the draft. Update it or discard your changes, and then say yes."
)


@dataclass(frozen=True)
class Clip:
    """A sentence to play after those before it. The player reports its number when it has."""

    number: int
    audio: Audio


@dataclass(frozen=True)
class Caption:
    """The user's words so far."""

    text: str


Cue = Literal[
    "hearing",  # The user has begun to speak: hold the playback.
    "heard",  # They have finished: go on with whatever is left of it.
    "stop",  # Drop every clip.
    "thinking",
    "replied",
    "ring",  # A timer or an alarm rings, until "quiet".
    "quiet",
    "changed",  # There is something new to show.
]
Signal = Clip | Caption | Cue
Receiver = Callable[[Signal], None]


class VoiceSession:
    def __init__(
        self,
        assistant: Assistant,
        on_tool_done: Callable[[], None] = lambda: None,
        reword: Callable[[str], str] = str,
    ) -> None:
        self.assistant = assistant
        self._on_tool_done = on_tool_done
        self._reword = reword
        self.conversation: str | None = None
        self.turn: RunningTurn | None = None
        self.request = ""
        """The words that began `turn`, if they are known before it has heard them."""
        self.has_screen = False
        """Whether the user can see what a turn finds, so that a long result is told briefly."""
        self.problem: str | None = None
        """What last went wrong outside a turn. The next turn clears it."""
        self.shown_draft: str | None = None
        """The draft that this user was last shown or read. Their yes counts for no other."""
        self.draft_being_edited: str | None = None
        """Its card shows changes that are not in it yet, so a yes would approve something else."""
        self.changes = 0
        """How often it has signalled that there is something new to show."""
        self._receiver: Receiver | None = None
        self._lock = threading.RLock()
        self._speakers: set[object] = set()
        """The turn and the announcements that may still send clips."""
        self._clips: dict[int, Audio] = {}
        self._clips_sent = self._clips_played = self._clips_before_turn = 0
        self._spoken_text = ""
        self._rings = False

    @property
    def is_connected(self) -> bool:
        return self._receiver is not None

    @property
    def is_preparing_speech(self) -> bool:
        return bool(self._speakers)

    @property
    def is_replying(self) -> bool:
        """Whether AURA is thinking or speaking."""
        return self.is_preparing_speech or self._clips_played < self._clips_sent

    @property
    def has_begun_speaking(self) -> bool:
        return self._clips_sent > self._clips_before_turn

    def connect(self, receiver: Receiver) -> None:
        with self._lock:
            self._receiver, self._clips_played = receiver, self._clips_sent
            self._rings = False
            if self.turn and not self.turn.has_replied:
                self.signal("thinking")

    def disconnect(self, receiver: Receiver) -> None:
        with self._lock:
            if self._receiver == receiver:
                self._receiver, self._clips_played = None, self._clips_sent

    def signal(self, signal: Signal) -> None:
        if signal == "changed":
            self.changes += 1
        if receiver := self._receiver:
            receiver(signal)

    def open(self, conversation: str | None) -> None:
        """Go to a saved conversation or a new one. A turn under way there is followed silently."""
        self.hush()
        self.signal("replied")
        self.conversation = conversation
        self.turn = self.problem = self.shown_draft = None
        self.request = ""
        under_way = [t for t in self.assistant.running_turns if t.conversation == conversation]
        if under_way:
            self._follow(under_way[-1])

    def begin(
        self,
        text: str | None = None,
        *,
        audio: bytes | Transcribed | None = None,
        draft: str | None = None,
    ) -> RunningTurn | None:
        """Begin a turn. If that is refused, `problem` says why."""
        self.hush()
        words = audio.text if isinstance(audio, Transcribed) else text or ""
        is_editing = self.shown_draft is not None and self.shown_draft == self.draft_being_edited
        if not draft and self.verdict_in(words) == "yes":
            if is_editing:
                self.report(AuraError(EDIT_UNFINISHED))
                self.announce(EDIT_UNFINISHED)
                return None
            draft = self.shown_draft
        try:
            running = self.assistant.stream(
                text,
                audio=audio,
                conversation=self.conversation,
                speak=True,
                draft=draft,
                shown="" if is_editing else self.shown_draft or "",
                has_screen=self.has_screen,
                reword=self._reword,
            )
        except AuraError as error:
            self.report(error)
            return None
        return self._speak(running, words)

    def edit(self, draft: str, edit: DraftEdit) -> RunningTurn:
        """Begin the turn of an edit. A bad one raises `AuraError`, for the card to show."""
        assert self.conversation
        self.hush()
        return self._speak(self.assistant.edit_draft(self.conversation, draft, edit, speak=True))

    def take_back(self, running: RunningTurn) -> bool:
        """Undo a turn that began before the user had finished, if it is still the latest."""
        if running is not self.turn or not self.assistant.conversations.take_back(running):
            return False
        self.open(self.conversation)
        self.signal("changed")
        return True

    def announce(self, text: str) -> None:
        """Say something that belongs to no turn, after whatever is being said."""
        speaker = threading.Thread(target=self._announce, args=(text,), daemon=True)
        with self._lock:
            self._speakers.add(speaker)
        speaker.start()

    def ring(self, is_on: bool) -> None:
        with self._lock:
            if is_on != self._rings:
                self._rings = is_on
                self.signal("ring" if is_on else "quiet")

    def hush(self) -> None:
        """Stop speaking. The turn itself goes on, and its reply is still shown."""
        with self._lock:
            self._speakers.clear()
            self.signal("stop")

    def abandon(self) -> None:
        """Stop waiting for a model. What has been done stands, and no write is cut short."""
        for running in self.assistant.running_turns:
            if running.conversation == self.conversation and not running.has_replied:
                running.cancel()
        self.hush()

    def note_played(self, clip: int) -> None:
        with self._lock:
            self._clips_played = min(max(self._clips_played, clip), self._clips_sent)
            oldest = self._clips_played - _CLIPS_IN_THE_AIR
            self._clips = {number: each for number, each in self._clips.items() if number > oldest}

    def report(self, error: Exception | str) -> None:
        self.problem = str(error)
        self.signal("changed")

    def verdict_in(self, text: str) -> Verdict | None:
        draft = self.conversation and self.assistant.conversations.open_draft(self.conversation)
        return verdict_in(text, draft["prompt"] if draft and draft["stage"] == "approval" else "")

    def sounds_like_echo(self, heard: Audio) -> bool:
        with self._lock:
            clips = [each for n, each in self._clips.items() if n <= self._clips_played + 1]
        return bool(clips) and is_echo(heard, decode(join(clips).to_wav()))

    def has_just_said(self, text: str) -> bool:
        return f" {' '.join(words_of(text))} " in f" {' '.join(words_of(self._spoken_text))} "

    def _speak(self, running: RunningTurn, request: str = "") -> RunningTurn:
        with self._lock:
            self.conversation, self.request, self.problem = running.conversation, request, None
            self._clips_before_turn, self._spoken_text = self._clips_sent, ""
            self._speakers.add(running)
        self._follow(running)
        return running

    def _follow(self, running: RunningTurn) -> None:
        self.turn = running
        self.signal("thinking")
        threading.Thread(target=self._relay, args=(running,), daemon=True).start()

    def _relay(self, running: RunningTurn) -> None:
        with suppress(Exception):  # The turn keeps its own failure, for the page to show.
            for event in running:
                if isinstance(event, SpeechEvent) and event.audio:
                    self._play(running, event.text, event.audio)
                elif isinstance(event, ObservationEvent) and event.status == "done":
                    self._on_tool_done()
                elif isinstance(event, VoiceFailureEvent) and running is self.turn:
                    self.report(f"{NO_VOICE} {event.text}")
                elif isinstance(event, RepliedEvent) and running is self.turn:
                    self.shown_draft = event.draft
                    self._end_reply(running)
        self._end_reply(running)
        self.signal("changed")  # The dialog state is saved last.

    def _end_reply(self, running: RunningTurn) -> None:
        with self._lock:
            self._speakers.discard(running)
            if running is self.turn:
                self.signal("replied")

    def _announce(self, text: str) -> None:
        speaker = threading.current_thread()
        try:
            for sentence in speakable_sentences(text):
                if speaker in self._speakers:
                    audio = self.assistant.engines.synthesiser().synthesise(sentence)
                    self._play(speaker, sentence, audio)
        except Exception as error:  # Each engine has its own errors.
            self.report(f"{NO_VOICE} {error}")
        finally:
            with self._lock:
                self._speakers.discard(speaker)

    def _play(self, speaker: object, text: str, audio: Audio) -> None:
        with self._lock:
            if self._receiver and speaker in self._speakers:
                self._clips_sent += 1
                self._clips[self._clips_sent] = audio
                self._spoken_text += f" {text}"
                self.signal(Clip(self._clips_sent, audio))
