import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from aura import Assistant, AuraError, Settings
from aura.backups.restoring import restore
from aura.stored_data import StoredData
from db.checkpoints import SqliteCheckpointer
from db.database import SqliteDatabase, revisions
from db.ledger import Ledger
from db.storage import open_as_it_is
from db.tables.base import Table
from db.tables.mail import FULL_TEXT_TABLE


def is_declared(name, kind, _parents):
    return not (kind == "table" and name.startswith(FULL_TEXT_TABLE))


def test_the_migrations_build_exactly_the_declared_tables(tmp_path):
    with (
        closing(SqliteDatabase(tmp_path / "aura.db")) as database,
        database.engine.connect() as link,
    ):
        context = MigrationContext.configure(link, opts={"include_name": is_declared})
        assert compare_metadata(context, Table.metadata) == []


def test_each_migration_s_file_is_named_after_its_revision(pytestconfig):
    scripts = ScriptDirectory(pytestconfig.rootpath / "db/migrations").walk_revisions()
    assert [script.revision for script in scripts] == revisions()[::-1]


def test_a_home_that_has_had_no_conversation_notices_an_emptied_database(tmp_path):
    StoredData(Settings(home=tmp_path)).close()
    (tmp_path / "aura.db").write_bytes(b"")
    with pytest.raises(AuraError, match="damaged: it is empty"):
        StoredData(Settings(home=tmp_path))


def test_a_database_from_a_newer_release_is_refused_and_left_alone(tmp_path):
    SqliteDatabase(tmp_path / "aura.db").close()
    with closing(sqlite3.connect(tmp_path / "aura.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / "aura.db").read_bytes()

    with pytest.raises(AuraError, match="newer release"):
        Assistant(Settings(home=tmp_path))
    assert (tmp_path / "aura.db").read_bytes() == before


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "aura.db").write_text("not a database " * 100)
    with pytest.raises(AuraError, match=r"aura\.db.*Restore it from a backup"):
        Assistant(Settings(home=tmp_path))
    assert (tmp_path / "aura.db").read_text() == "not a database " * 100


@pytest.mark.parametrize("is_new", [True, False])
def test_the_databases_are_private_in_a_folder_that_is_not(tmp_path, is_new):
    tmp_path.chmod(0o755)
    if not is_new:
        Assistant(Settings(home=tmp_path)).close()
        for path in tmp_path.glob("*.db"):
            path.chmod(0o644)
    with Assistant(Settings(home=tmp_path)):
        modes = {path.name: path.stat().st_mode & 0o077 for path in tmp_path.rglob("*")}
    assert "aura.db-wal" in modes and not any(modes.values()), modes


def test_a_home_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(AuraError, match="Set AURA_HOME to a writable folder"):
        Assistant(Settings(home=tmp_path / "file"))


def test_assistants_can_open_new_homes_at_the_same_moment(tmp_path):
    def conversations_in(home):
        with Assistant(Settings(home=home)) as assistant:
            return assistant.conversations.newest_first()

    homes = [tmp_path / name for name in "abcdaabb"]
    with ThreadPoolExecutor(len(homes)) as pool:
        assert list(pool.map(conversations_in, homes)) == [[]] * len(homes)


def test_a_copy_is_kept_before_a_migration_and_can_be_restored(database_url, tmp_path):
    with closing(open_as_it_is(tmp_path, database_url)) as old:
        old.migrate(to="0001")
        Ledger(old).claim("first", "calendar_add")
    with closing(SqliteCheckpointer(tmp_path / "checkpoints.db")) as checkpoints:
        checkpoints.setup()
    for _ in range(2):
        Assistant(Settings(home=tmp_path, database_url=database_url)).close()

    [copy] = (tmp_path / "backups").iterdir()
    shutil.unpack_archive(copy, tmp_path / "unzipped")
    with closing(open_as_it_is(tmp_path / "unzipped", None)) as unzipped:
        assert unzipped.revision() == "0001"
    restore(Settings(home=tmp_path / "restored"), copy, lambda: False)
    with closing(SqliteDatabase(tmp_path / "restored/aura.db")) as restored:
        assert Ledger(restored).find("first").tool == "calendar_add"
