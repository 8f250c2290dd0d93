import pytest

from aura import Assistant
from tests.support.browser import chromium
from ui.app import backend


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def serve(monkeypatch):
    """Puts an assistant behind the pages, with no model loaded ahead of its use."""
    monkeypatch.setattr(Assistant, "warm_up", lambda _: None)

    backends = []

    def behind_pages(assistant):
        shared = backend.Backend(assistant)
        backends.append(shared)
        monkeypatch.setattr(backend, "shared_backend", lambda: shared)
        return shared

    yield behind_pages
    for shared in backends:
        for workspace in shared._workspaces:
            workspace.close()
