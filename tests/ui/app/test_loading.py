"""The models wait for the page, but not for ever."""

import threading

from aura import Assistant, Settings
from tests.support.processes import eventually
from ui.app.loading import Loader


def test_loading_begins_once_a_tab_is_open(monkeypatch):
    looks, is_open = [], threading.Event()
    monkeypatch.setattr(Assistant, "warm_up", lambda _: None)

    def is_watched():
        looks.append(is_open.is_set())
        return looks[-1]

    with Assistant(Settings()) as assistant:
        loader = Loader(assistant, is_watched, seconds_for_a_tab=3600)
        eventually(lambda: len(looks) > 2)
        assert loader.state.is_under_way
        is_open.set()
        eventually(lambda: not loader.state.is_under_way)
    assert loader.state.problem is None


def test_loading_begins_though_no_tab_comes(monkeypatch):
    loaded = []
    monkeypatch.setattr(Assistant, "warm_up", lambda assistant: loaded.append(assistant))
    with Assistant(Settings()) as assistant:
        Loader(assistant, lambda: False, seconds_for_a_tab=0.1)
        eventually(lambda: loaded == [assistant])
