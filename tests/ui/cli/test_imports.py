"""A command starts quickly only while it leaves the slow libraries alone."""

import json
import subprocess
import sys

from typer.main import get_command

from tests.support.command import aura, commands
from tests.support.model_server import step
from ui.cli.main import app

FOR_MODELS = {"av", "ctranslate2", "faster_whisper", "numpy", "onnxruntime", "openai", "streamlit"}
FOR_SOME_TOOLS = {"apprise", "googleapiclient", "mcp", "pint", "recognizers_date_time"}
FOR_THE_GRAPH = {"langchain_core", "langgraph", "num2words"}
FOR_STORED_DATA = {"httpx", "icalendar", "pydantic_settings", "sqlalchemy"}
SLOW = FOR_MODELS | FOR_SOME_TOOLS | FOR_THE_GRAPH | {"alembic"}

_RUN_EACH = """
import json, sys
from ui.cli.main import main
for words in json.load(sys.stdin):
    sys.argv[1:] = words
    try:
        main()
    except SystemExit as ending:
        assert not ending.code, words
print("\\n", *sys.modules)
"""


def imported_by(*lines):
    """In a new process, which runs them one after another."""
    done = subprocess.run(
        [sys.executable, "-c", _RUN_EACH],
        input=json.dumps(lines, default=str),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    modules = set(done.stdout.splitlines()[-1].split())
    assert "typer" in modules
    return modules


def test_help_imports_nothing_slow():
    helps = [[*path, "--help"] for path, _ in commands(get_command(app))]
    assert imported_by(["--help"], ["--version"], *helps) & (SLOW | FOR_STORED_DATA) == set()


def test_commands_on_stored_data_import_no_graph_and_no_model(model, tmp_path):
    model.will(step("calendar_list", when="today"))
    conversation = aura("ask", "What is on today?", "--json").json["conversation"]
    card = tmp_path / "sam.vcf"
    card.write_text("BEGIN:VCARD\nVERSION:3.0\nFN:Sam Ortiz\nEND:VCARD\n")
    imported = imported_by(
        ["import", card],
        *(["export", kind] for kind in ("calendar", "contacts", "mail", "todos")),
        ["conversations", "list"],
        ["conversations", "rename", conversation, "Today"],
        ["trace", conversation, "--json"],
        ["outbox", "list"],
        ["backup", tmp_path / "backup.zip"],
    )
    assert imported & SLOW == set()


def test_restoring_reads_checkpoints_without_the_graph(model, tmp_path):
    model.will(step("calendar_add", title="Lunch", when="tomorrow at noon"))
    aura("ask", "Add lunch tomorrow at noon")
    aura("backup", tmp_path / "backup.zip")
    imported = imported_by(["restore", tmp_path / "backup.zip", "--yes"])
    assert "langgraph.checkpoint.sqlite" in imported
    assert imported & (FOR_MODELS | {"langgraph.graph"}) == set()


def test_a_typed_command_and_its_transcript_import_no_other_model_s_library(model):
    model.will(step("calendar_list", when="today"), step("calendar_list", when="today"))
    conversation = aura("ask", "What is on today?", "--json").json["conversation"]
    imported = imported_by(["ask", "What is on today?"], ["conversations", "show", conversation])
    assert imported & {"alembic", "faster_whisper", "mcp", "onnxruntime", "openai"} == set()
