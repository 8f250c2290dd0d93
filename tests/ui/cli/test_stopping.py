"""Ctrl-C and SIGTERM end a command whatever it waits for, and leave nothing broken behind."""

import asyncio
import signal

import psutil
import pytest
from filelock import FileLock

from aura.engines.cache import ModelCache
from aura.evaluation.servers import MailServer, mail_server
from tests.support.command import aura, started
from tests.support.hub import stand_in_hub
from tests.support.model_server import plan, step
from tests.support.processes import PATIENCE_SECONDS, ends, eventually
from tests.support.tiny_llm import write_checkpoint

MODEL = "example/SmolLM2-tiny"


@pytest.fixture
def cache(tmp_path):
    return ModelCache(tmp_path / "models")


@pytest.fixture
def hub(scripted_settings, cache, tmp_path, monkeypatch):
    """It sets the scene of a first run."""
    with stand_in_hub(write_checkpoint(tmp_path / "hub")) as hub:
        first_run = {"AURA_LLM_MODEL": MODEL, "AURA_MODEL_CACHE": cache.root, "AURA_DST": False}
        for name, value in (first_run | hub.environment).items():
            monkeypatch.setenv(name, str(value))
        for name in ("AURA_LLM_BASE_URL", "DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)
        yield hub


def stop(process, number):
    children = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(number)
    assert process.wait(PATIENCE_SECONDS) == -number
    assert all(map(ends, children))
    assert "Traceback" not in process.stderr.read()


@pytest.mark.parametrize(
    ("command", "number"),
    [
        ("--port {port}", signal.SIGINT),
        ("serve --port {port}", signal.SIGTERM),
        ("ask Hi", signal.SIGTERM),
        ("chat", signal.SIGINT),
    ],
)
def test_a_download_that_stands_still_is_abandoned(hub, cache, model, port, command, number):
    hub.stalls_in = "model.safetensors"
    model.will(plan("chat"))
    with started(*command.format(port=port).split()) as process:
        print("Hi", file=process.stdin, flush=True)
        assert hub.has_stalled.wait(PATIENCE_SECONDS)
        stop(process, number)
    assert not cache.llm_path(MODEL).exists()


def test_a_first_run_that_is_stopped_is_finished_by_the_next(hub, cache, port):
    hub.stalls_in = "model.safetensors"
    with started("serve", "--port", port) as downloading:
        assert hub.has_stalled.wait(PATIENCE_SECONDS)
        stop(downloading, signal.SIGINT)

    hub.stalls_in = None
    with FileLock(cache.root / "conversion.lock"), started("serve", "--port", port) as converting:
        eventually(lambda: list(cache.root.glob("*.partial/output")))
        stop(converting, signal.SIGTERM)
    assert not cache.llm_path(MODEL).exists()

    with started("serve", "--port", port) as serving:
        assert serving.stdout.readline().startswith("Serving")
        assert psutil.Process(serving.pid).children()
        stop(serving, signal.SIGINT)
    assert len(hub.downloads) == len(set(hub.downloads))
    assert not list(cache.root.glob("*.partial"))


def test_a_mail_that_is_on_its_way_is_not_sent_again(model, monkeypatch):
    class Silent(MailServer):
        async def handle_DATA(self, *mail):
            await super().handle_DATA(*mail)
            await asyncio.Event().wait()

    with mail_server(Silent()) as server:
        monkeypatch.setenv("AURA_SMTP_URL", server.url)
        monkeypatch.setenv("AURA_MAIL_ALLOW", "sam@example.com")
        model.will(step("email_send", to="sam@example.com", text="I am late"))
        asked = aura("ask", "Mail sam@example.com that I am late", "--json").json
        yes = ("ask", "yes", "--conversation", asked["conversation"])
        with started(*yes) as sending:
            eventually(lambda: server.deliveries)
            stop(sending, signal.SIGTERM)
        assert "unknown" in aura(*yes).out
        assert len(server.deliveries) == 1
