"""Help, and the mistakes that any command can meet."""

import resource
import socket
import sqlite3
from contextlib import closing

import pytest
from typer.main import get_command

from tests.support.command import Outcome, aura, commands, started
from tests.support.model_server import plan, step
from ui.cli.main import app


def test_every_command_explains_itself_and_its_parameters():
    for path, command in commands(get_command(app)):
        assert aura(*path, "--help").out.startswith(f"Usage: aura {' '.join(path)} ")
        assert command.help and all(each.help for each in command.params), path


def test_the_manual_names_every_command(pytestconfig):
    manual = (pytestconfig.rootpath / "docs/commands.md").read_text(encoding="utf-8")
    names = [path for path, each in commands(get_command(app)) if not hasattr(each, "commands")]
    assert [path for path in names if f"`aura {' '.join(path)}" not in manual] == []


@pytest.mark.parametrize(
    "words",
    [
        "ask yes --conversation",
        "chat --conversation",
        "conversations show",
        "conversations export",
        "conversations delete",
        "trace",
    ],
)
def test_an_unknown_conversation_is_named(words):
    assert "no conversation '../typo'" in aura(*words.split(), "../typo").complaint


def test_an_unknown_time_zone_is_named(monkeypatch):
    monkeypatch.setenv("AURA_TIMEZONE", "Europe/Berlim")
    assert "Europe/Berlim" in aura("ask", "Hi").complaint


@pytest.mark.parametrize("words", [[], ["serve"]], ids=["app", "serve"])
def test_a_busy_port_is_named(words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        complaint = aura(*words, "--port", port).complaint
    assert all(part in complaint for part in (str(port), "in use", "--port"))


def test_a_database_from_a_newer_release_asks_for_an_upgrade(tmp_path):
    aura("conversations", "list")
    with closing(sqlite3.connect(tmp_path / "home/aura.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'later'")
    assert "Upgrade AURA" in aura("ask", "Hi").complaint


def test_a_first_run_with_no_network_names_the_download(model, monkeypatch, tmp_path):
    model.will(plan("chat"))
    monkeypatch.delenv("AURA_LLM_BASE_URL")
    monkeypatch.setenv("AURA_MODEL_CACHE", str(tmp_path / "models"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert "Cannot download" in aura("ask", "Hi").complaint


def test_a_damaged_model_file_is_named(model, monkeypatch, tmp_path):
    model.will(plan("chat"))
    damaged = tmp_path / "model.gguf"
    damaged.write_bytes(b"GGUF, cut short")
    monkeypatch.delenv("AURA_LLM_BASE_URL")
    monkeypatch.setenv("AURA_MODEL_CACHE", str(tmp_path / "models"))
    monkeypatch.setenv("AURA_LLM_MODEL", str(damaged))
    assert f"If {damaged} is damaged, delete it" in aura("ask", "Hi").complaint


def with_no_room_past(size, *words):
    """A limit on the size of files makes writes fail as a full disk does."""
    with started(*words) as process:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, size))
        out, err = process.communicate()
    return Outcome(process.returncode, out, err)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
@pytest.mark.parametrize("size", [0, 50_000], ids=["at start-up", "during the turn"])
def test_a_full_disk_loses_no_turn_and_repeats_no_write(model, size):
    model.will(step("calendar_add", title="Lunch", when="tomorrow at noon"))
    asked = aura("ask", "Add lunch tomorrow at noon", "--json").json
    yes = ("ask", "yes", "--conversation", asked["conversation"])
    assert "disk space" in with_no_room_past(size, *yes).complaint

    assert [aura(*yes).code for _ in range(2)] == [0, 0]
    transcript = aura("conversations", "show", asked["conversation"]).out
    assert asked["reply"] in transcript
    # The disk may have filled between the write and the record of its outcome.
    told = transcript.count("Added Lunch") + transcript.count("the outcome is unknown")
    events = aura("export", "calendar").out.count("BEGIN:VEVENT")
    assert transcript.count("Added Lunch") <= events <= told <= 1
