"""Damage is named, with the way to restore, and stops only what it must."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from aura import Assistant, AuraError, Settings
from aura.backups.saving import find_damage
from tests.support.command import aura
from tests.support.model_server import plan


@pytest.fixture
def home(tmp_path):
    shutil.unpack_archive(Path(__file__).parent / "releases/0.1.0.zip", tmp_path / "home")
    Assistant().close()
    return tmp_path / "home"


def zero_first_page_of(table, path):
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        [page] = connection.execute(query, [table]).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def test_sound_data_has_no_damage(database_url):
    with Assistant(Settings(database_url=database_url)) as assistant:
        assert find_damage(assistant.settings) == []


def test_a_zeroed_page_stops_only_its_own_table(home):
    zero_first_page_of("events", home / "aura.db")
    [found] = find_damage(Settings())
    for message in (found, aura("export", "calendar").complaint):
        assert "aura.db is damaged" in message and "aura restore" in message
    assert "Zoë Müller" in aura("export", "contacts").out


def test_a_database_cut_to_nothing_is_not_taken_for_a_new_one(home):
    (home / "aura.db").write_bytes(b"")
    assert "aura.db is damaged: it is empty. Restore" in aura("export", "contacts").complaint
    assert (home / "aura.db").read_bytes() == b""


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_text("not a database " * 100),
        lambda path: path.write_bytes(path.read_bytes()[:10_000]),
        lambda path: zero_first_page_of("checkpoints", path),
    ],
)
def test_damaged_checkpoints_stop_only_the_conversations(home, damage):
    damage(home / "checkpoints.db")
    before = (home / "checkpoints.db").read_bytes()

    [found] = find_damage(Settings())
    assert "checkpoints.db is damaged" in found
    assert "Zoë Müller" in aura("export", "contacts").out
    with Assistant() as assistant, pytest.raises(AuraError, match=r"checkpoints\.db is damaged"):
        assistant.ask("Hello", conversation=assistant.conversations.newest_first()[0].id)
    assert (home / "checkpoints.db").read_bytes() == before


def test_the_doctor_names_the_damage_and_goes_on(home, model, monkeypatch):
    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    monkeypatch.setenv("AURA_MODEL_CACHE", str(home / "no-models"))
    model.plan_for, model.answer = lambda _: plan("chat"), lambda _: "Hi."
    zero_first_page_of("contacts", home / "aura.db")
    outcome = aura("doctor")
    assert outcome.code == 1 and f"fail  Data: {home / 'aura.db'} is damaged" in outcome.out
    assert "Web search" in outcome.out
