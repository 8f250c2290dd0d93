"""What the user has done on a draft's card. It outlasts a visit to another page, unlike widgets."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from aura import RunningTurn
from aura.drafts import DraftEdit, FieldValue


@dataclass
class CardProgress:
    draft: str
    is_editing: bool = False
    values: dict[int, dict[str, FieldValue]] = field(default_factory=dict)
    left_out: set[int] = field(default_factory=set)
    problem: str | None = None
    """Why the last edit was refused."""
    _widgets: str = field(default_factory=lambda: secrets.token_hex(4))
    _answers: dict[int, RunningTurn | None] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def edit(self) -> DraftEdit:
        return DraftEdit(self.values, self.left_out)

    def key(self, *names: object) -> str:
        """For one of the card's widgets. New keys are the only way to empty a form."""
        return "-".join(map(str, ["draft", self._widgets, *names]))

    def discard_changes(self) -> None:
        self.is_editing, self.problem = False, None
        self.values, self.left_out = {}, set()
        self._widgets = secrets.token_hex(4)

    def answer_once(self, turn: int, begin: Callable[[], RunningTurn | None]) -> None:
        """The read-back of one turn takes one press, unless the turn that it began has failed.

        A second press may arrive in another thread while the first is still being handled.
        """
        with self._lock:
            earlier = self._answers.get(turn)
            if earlier is None or earlier.failure:
                self._answers[turn] = begin()


def progress_on(draft: str) -> CardProgress:
    progress: CardProgress | None = st.session_state.get("card_progress")
    if progress is None or progress.draft != draft:
        progress = st.session_state.card_progress = CardProgress(draft)
    return progress
