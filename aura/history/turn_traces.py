"""A turn's trace: its timed spans, joined with the state changes in its checkpoints."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from aura.history.checkpoints import Visit
from db.traces import Span

Messages = list[dict[str, str]]
_WENT_WRONG = ("failed", "unknown")


@dataclass(frozen=True)
class ModelCall:
    prefix: Messages
    """The instructions and worked examples, which every call of its kind begins with."""
    messages: Messages
    output: str | None
    prompt_tokens: int | None
    output_tokens: int | None


@dataclass(frozen=True)
class TraceStep:
    node: str
    start: float
    """Seconds since the turn was handed over. Hands-free transcription comes before that."""
    seconds: float
    detail: dict[str, Any] = field(default_factory=dict)
    calls: list[ModelCall] = field(default_factory=list)
    state_change: dict[str, Any] = field(default_factory=dict)

    @property
    def end(self) -> float:
        return self.start + self.seconds

    @property
    def error(self) -> str | None:
        # An approved batch is one step, and its detail tells only of the first write.
        batch = self.state_change.get("history", []) if "draft" in self.detail else []
        return next(filter(None, map(error_in, [self.detail, *batch])), None)


@dataclass(frozen=True)
class TurnTrace:
    conversation: str
    turn: int
    heard: str
    reply: str
    steps: list[TraceStep]

    @property
    def calls(self) -> list[ModelCall]:
        return [call for step in self.steps for call in step.calls]

    @property
    def seconds(self) -> float:
        return max(step.end for step in self.steps) - self.steps[0].start

    def placement(self, step: TraceStep) -> tuple[float, float]:
        """Where a step begins in a waterfall and how wide it is, as shares of the whole."""
        whole = self.seconds or 1
        return (step.start - self.steps[0].start) / whole, step.seconds / whole

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def error_in(detail: dict[str, Any]) -> str | None:
    """What went wrong, by a span's detail or a tool's observation."""
    failure = detail.get("text") if detail.get("status") in _WENT_WRONG else None
    return detail.get("error") or failure or detail.get("traceback")


def joined_steps(
    visits: Sequence[Visit], spans: Sequence[Span], find_prefix: Callable[[str], Messages]
) -> list[TraceStep]:
    """A visit has no span if it had nothing to time, and several if it tried again."""
    steps: list[TraceStep] = []
    waiting = deque(spans)
    for visit in visits:
        # The answer to a read-back is transcribed inside `approve`.
        while waiting and waiting[0].node in (visit.node, "asr"):
            steps.append(_step(waiting.popleft(), find_prefix))
        if not steps or steps[-1].node != visit.node:
            steps.append(TraceStep(visit.node, steps[-1].end if steps else 0, 0))
        steps[-1].state_change.update(visit.update)
        if error := visit.update.get("error"):  # It may have come before or between the spans.
            steps[-1].detail.setdefault("error", error)
    # A node that failed left a span and no checkpoint.
    return steps + [_step(span, find_prefix) for span in waiting]


def _step(span: Span, find_prefix: Callable[[str], Messages]) -> TraceStep:
    detail = dict(span.detail)
    prefix = find_prefix(detail.pop("prefix")) if "prefix" in detail else []
    records = [detail] if "messages" in detail else detail.pop("calls", [])
    calls = [
        ModelCall(
            prefix,
            record.pop("messages"),
            record.pop("output", None),
            record.pop("prompt_tokens", None),
            record.pop("output_tokens", None),
        )
        for record in records
    ]
    return TraceStep(span.node, span.start, span.seconds, detail, calls)
