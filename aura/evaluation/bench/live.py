"""Talk to AURA hands-free at the pace of real speech, as the app's microphone and player do."""

import time
from dataclasses import dataclass, replace

import numpy as np

from aura.assistant import Assistant
from aura.errors import AuraError
from aura.evaluation.bench.meter import EngineCall, seconds_by_stage
from aura.evaluation.bench.script import Timing
from aura.turn import RunningTurn
from aura.voice.hands_free import MAX_PAUSE_SECONDS, HandsFree
from aura.voice.session import Clip, Signal, VoiceSession
from speech.audio import ASR_SAMPLE_RATE, Audio
from speech.utterances import FRAME_SECONDS

# How long the user takes to go on once the reply has ended.
TURN_GAP_SECONDS = 0.7
PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class PlayedTurn:
    name: str
    running: RunningTurn
    speech_ended: float
    first_audio: float

    def part_waited_for(self, call: EngineCall) -> EngineCall | None:
        began, ended = max(call.began, self.speech_ended), min(call.ended, self.first_audio)
        is_awaited = began < ended and call.stage != "dst"
        return replace(call, began=began, seconds=ended - began) if is_awaited else None

    def timing(self, calls: list[EngineCall]) -> Timing:
        turn = self.running.result()
        if turn.error:
            raise AuraError(turn.error)
        awaited = list(filter(None, map(self.part_waited_for, calls)))
        silence = min(call.began for call in awaited) - self.speech_ended
        stages = {"silence": silence, **seconds_by_stage(awaited)}
        return Timing(self.name, self.first_audio - self.speech_ended, stages, turn.reply)


class LiveUser:
    def __init__(self, assistant: Assistant) -> None:
        self._session = VoiceSession(assistant)
        self._hands_free = HandsFree(self._session)
        self._session.connect(self._receive)
        self._fed_until = self._heard_until = time.perf_counter()
        self._unsaid = np.empty(0, np.float32)
        self._arrivals: list[float] = []
        self._clip_ends: dict[int, float] = {}

    def say(self, name: str, recording: Audio) -> PlayedTurn:
        """Returns once the reply has been heard, or AURA has nothing left to do meanwhile."""
        call, earlier = self._session, self._session.turn
        self._unsaid = recording.samples
        speech_ended = self._fed_until + recording.seconds
        # A pause within the line may begin a turn, which AURA then takes back.
        while (
            self._heard_until < speech_ended and self._fed_until < speech_ended + PATIENCE_SECONDS
        ):
            self._pass_a_frame()
        if (turn := call.turn) is earlier or turn is None:
            raise AuraError(f"AURA did not hear the {name}. Run `aura doctor`.")
        while call.is_replying:
            if turn.is_finished and not call.is_preparing_speech:
                self._clip_ends = dict.fromkeys(self._clip_ends, 0)
            self._pass_a_frame()
        first_audio = next((each for each in self._arrivals if each > speech_ended), None)
        if first_audio is None:
            raise AuraError(turn.result().error or f"AURA said nothing to the {name}.")
        # Any sooner, the next line would be taken for the rest of this one.
        gap_ends = max(time.perf_counter(), speech_ended + MAX_PAUSE_SECONDS) + TURN_GAP_SECONDS
        while self._fed_until < gap_ends:
            self._pass_a_frame()
        return PlayedTurn(name, turn, speech_ended, first_audio)

    def _pass_a_frame(self) -> None:
        time.sleep(max(0, self._fed_until + FRAME_SECONDS - time.perf_counter()))
        now = time.perf_counter()
        due = round((now - self._fed_until) * ASR_SAMPLE_RATE)
        speech, self._unsaid = np.split(self._unsaid, [due])
        self._fed_until += due / ASR_SAMPLE_RATE
        self._hands_free.feed(np.pad(speech, (0, due - len(speech))))
        self._hands_free.act()
        played = [number for number, end in list(self._clip_ends.items()) if end <= now]
        self._session.note_played(max(played, default=0))

    def _receive(self, signal: Signal) -> None:
        if signal == "heard":
            self._heard_until = self._fed_until
        elif isinstance(signal, Clip):
            now = time.perf_counter()
            self._arrivals.append(now)
            begins = max(now, self._clip_ends.get(signal.number - 1, now))
            self._clip_ends[signal.number] = begins + signal.audio.seconds
