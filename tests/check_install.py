"""Install AURA as a user does, in a new environment outside the checkout, and use it there.

It downloads packages, so it is named apart from the tests: `make check-install` runs it.
"""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from speech.audio import decode
from tests.support.browser import Visitor, chromium, running_app
from tests.support.model_server import step
from tests.support.voices import spoken

ROOT = Path(__file__).parents[1]
PACKAGES = ["aura", "backends", "db", "english", "graph", "prompts", "speech", "ui"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        folder = tmp_path_factory.mktemp("environment")
        venv.create(folder, with_pip=True)
        yield folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, environment):
    """The second keeps the dependencies that the first installed."""
    if request.param == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=environment)
        [source] = environment.glob("*.whl")
    else:
        source = f"git+{ROOT.as_uri()}"
    pip = environment / "bin/pip"
    run(pip, "uninstall", "--yes", "aura-voice", cwd=environment)
    run(pip, "install", "--no-compile", source, cwd=environment)
    return environment


def test_every_file_is_installed_and_pytorch_is_not(installed):
    [packages] = installed.glob("lib/python*/site-packages")
    tracked = run("git", "ls-files", *PACKAGES, cwd=ROOT).splitlines()
    assert [name for name in tracked if not (packages / name).exists()] == []
    assert not (packages / "torch").exists()


def test_a_spoken_booking_is_read_back_aloud_and_stored(installed, model, monkeypatch, tmp_path):
    def aura(*words):
        return run(installed / "bin/aura", *words, cwd=tmp_path)

    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    (tmp_path / "said.wav").write_bytes(spoken("Add lunch tomorrow at noon.").to_wav())
    model.will(step("calendar_add", title="Lunch", when="tomorrow at noon"))
    turn = json.loads(aura("ask", "--audio", "said.wav", "--speak", "reply.wav", "--json"))
    assert "lunch" in turn["heard"].lower() and turn["waiting"] == "approval"
    assert decode((tmp_path / "reply.wav").read_bytes()).seconds > 1

    aura("ask", "yes", "--conversation", turn["conversation"])
    assert "SUMMARY:Lunch" in aura("export", "calendar")


def test_the_app_is_served_with_its_voice_bar(installed, model, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "executable", str(installed / "bin/python"))
    with (
        running_app(tmp_path / "home", model, os.environ["AURA_WIKIPEDIA_URL"]) as (url, _),
        chromium() as browser,
    ):
        visitor = Visitor(browser, url)
        visitor.start_talking()
        model.will(step("chat", text="Hello there."))
        visitor.type("Hello")
        visitor.is_told("Hello there.")
