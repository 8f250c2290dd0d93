"""What the planner is shown at each step of its training."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

# Every batch has this one shape, so that the layers are compiled once.
LANES = 4
TOKENS_PER_LANE = 160

# A plan with a lower loss than this was given a probability of about 90%.
LEARNT_LOSS = 0.1
EPOCHS_OF_REST = 2
_MISFITS_PER_BATCH = 6


class Row(NamedTuple):
    example: str
    prompt: list[int]
    plan: list[int]

    @property
    def given(self) -> list[int]:
        return [*self.prompt, *self.plan[:-1]]


Batch = list[list[Row]]
"""Lanes of rows that go end to end, which wastes little on padding."""


@dataclass
class Lessons:
    """The rows in order. An example that went well sits out for a time, to make room for others."""

    position: int = 0
    rests: dict[str, int] = field(default_factory=dict)
    misfits: list[int] = field(default_factory=list)
    """The positions of rows that the last batch had no room for. They open the next."""

    def next_batch(self, rows: Sequence[Row]) -> Batch:
        batch: Batch = [[] for _ in range(LANES)]
        waiting, self.misfits = self.misfits, []
        while waiting or len(self.misfits) < _MISFITS_PER_BATCH:
            position = waiting.pop(0) if waiting else self._next_due(rows)
            size = len(rows[position].given)
            if fitting := [lane for lane in batch if _room_in(lane) >= size]:
                min(fitting, key=_room_in).append(rows[position])
            else:
                self.misfits.append(position)
        return batch

    def note(self, row: Row, loss: float) -> None:
        self.rests[row.example] = EPOCHS_OF_REST if loss < LEARNT_LOSS else 0

    def _next_due(self, rows: Sequence[Row]) -> int:
        while True:
            position = self.position % len(rows)
            self.position += 1
            example = rows[position].example
            if self.rests.get(example):
                self.rests[example] -= 1
            elif len(rows[position].given) <= TOKENS_PER_LANE:
                return position


def _room_in(lane: Sequence[Row]) -> int:
    return TOKENS_PER_LANE - sum(len(row.given) for row in lane)
