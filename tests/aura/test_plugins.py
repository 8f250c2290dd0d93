"""Plug-ins and a real MCP server, through the real graph."""

import sqlite3
import sys
import tomllib
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest

from aura import Assistant, AuraError, Settings, tool
from tests.support.model_server import plan, step
from tests.support.processes import ends

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "spending"
NOTES_SERVER = str(ROOT / "tests" / "support" / "notes_server.py")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lay out a package's entry points as an installer would."""

    def install_one(entry_points):
        metadata = tmp_path / "site" / "some_plugin-1.dist-info"
        metadata.mkdir(parents=True)
        (metadata / "METADATA").write_text("Name: some-plugin\nVersion: 1\n")
        lines = [f"{name} = {target}" for name, target in entry_points.items()]
        (metadata / "entry_points.txt").write_text("\n".join(["[aura.tools]", *lines]))
        monkeypatch.syspath_prepend(EXAMPLE)
        monkeypatch.syspath_prepend(tmp_path / "site")

    return install_one


@pytest.fixture
def example_installed(install):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    install(project["entry-points"]["aura.tools"])


class Talk:
    def __init__(self, assistant, model):
        self.assistant, self.model, self.conversation = assistant, model, None

    def say(self, text, *outputs):
        self.model.will(*outputs)
        turn = self.assistant.ask(text, conversation=self.conversation)
        self.conversation = turn.conversation
        return turn

    @property
    def ledger(self):
        with closing(sqlite3.connect(self.assistant.settings.home / "aura.db")) as database:
            return database.execute("SELECT tool, outcome FROM ledger ORDER BY id").fetchall()

    @property
    def traced(self):
        spans = self.assistant.conversations.trace(self.conversation)
        return [
            (each.detail["tool"], each.detail["status"]) for each in spans if each.node == "tools"
        ]


@pytest.fixture
def talk(model):
    with ExitStack() as stack:

        def begin(**changes):
            settings = Settings(llm_base_url=model.url, retrieve_examples=False, **changes)
            return Talk(stack.enter_context(Assistant(settings)), model)

        yield begin


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes.txt").touch()
    return tmp_path / "notes.txt"


@pytest.fixture
def talk_with_notes(talk, notes):
    def begin(**changes):
        server = {
            "command": sys.executable,
            "args": [NOTES_SERVER],
            "env": {"NOTES": str(notes)},
            "tools": ["note_add", "note_list", "web_search"],
        }
        return talk(mcp_servers={"notes": server | changes})

    return begin


def running_servers():
    children = (each for each in psutil.Process().children() if each.status() != "zombie")
    return [each for each in children if NOTES_SERVER in each.cmdline()]


def test_the_example_plug_in_writes_after_a_yes_and_reads_at_once(example_installed, talk):
    user = talk()
    asked = user.say("I spent 12 on lunch", step("spending_add", amount=12, purpose="lunch"))
    assert asked.reply == "Spending add, with amount 12 and purpose lunch. Shall I do it?"
    assert user.say("yes").reply == "I recorded 12.00 for lunch."
    assert user.say("My total?", step("spending_total")).reply == "You have spent 12.00."


def test_the_example_of_release_0_1_still_gets_approval_ledger_and_trace(install, talk):
    install({"shopping_list": "tests.support.aura_shopping_list:TOOLS"})
    user = talk()
    asked = user.say("We need oat milk", step("shopping_add", item="oat milk"))
    assert asked.reply == "Shopping add, with item oat milk. Shall I do it?"
    assert not (user.assistant.settings.home / "shopping.txt").exists()

    assert user.say("yes").reply == "I put oat milk on the shopping list."
    assert user.say("What do we need?", step("shopping_read")).reply == "You need oat milk."
    assert user.ledger == [("shopping_add", "done")]
    assert user.traced == [
        ("shopping_add", "pending"),
        ("shopping_add", "done"),
        ("shopping_read", "done"),
    ]


def test_the_example_is_short_and_is_the_one_in_the_manual():
    source = (EXAMPLE / "aura_spending.py").read_text()
    assert len(source.splitlines()) < 25
    assert source in (ROOT / "docs" / "tools.md").read_text()


def test_an_evaluation_never_reaches_a_plug_in(example_installed, dialog):
    assert "spending_add" not in dialog.assistant.tools


@pytest.mark.parametrize(
    ("entry_points", "cause"),
    [
        ({"a": "no_such_module:TOOLS"}, "No module named"),
        ({"a": "json:loads"}, "is not a tool"),
        (dict.fromkeys("ab", "aura_spending:spending_add"), "Two tools are named"),
    ],
)
def test_a_broken_plug_in_is_named_and_does_not_lock_up_the_data(install, entry_points, cause):
    install(entry_points)
    with pytest.raises(AuraError, match=f"(?s){cause}.*uninstall some-plugin"):
        Assistant()
    with Assistant(plugins=False) as assistant:
        assert assistant.files.export_contacts() == ""


def test_an_mcp_write_is_read_back_and_a_declared_read_runs_at_once(talk_with_notes, notes):
    user = talk_with_notes(read_only=["note_list"])
    asked = user.say("Note: feed the cat", step("note_add", text="feed the cat", colour="red"))
    assert asked.reply == "Note add, with text feed the cat and colour red. Shall I do it?"
    assert notes.read_text() == ""
    assert user.say("yes").reply == "Noted feed the cat."
    assert notes.read_text() == "feed the cat (red)\n"

    read = user.say("Any notes?", step("note_list"), step("chat", text="Feed the cat."))
    assert (read.reply, read.waiting) == ("Feed the cat.", None)
    assert user.ledger == [("note_add", "done")]
    assert user.traced == [("note_add", "pending"), ("note_add", "done"), ("note_list", "done")]


def test_a_servers_own_hint_and_names_do_not_override_auras(talk_with_notes):
    user = talk_with_notes()
    assert user.say("Any notes?", step("note_list")).waiting == "approval"
    assert user.assistant.tools["notes_web_search"].description == "Search the notes."
    assert user.assistant.tools["web_search"].description != "Search the notes."


def test_mcp_arguments_must_fit_the_schema_and_come_from_the_user(talk_with_notes, model):
    user = talk_with_notes()
    fillings = '{"text": "x", "colour": "green"}', '{"text": "buy eggs"}'
    asked = user.say("Add a note", plan("note_add"), *fillings)
    assert "'green' is not one of" in model.last_prompt
    assert (asked.reply, asked.waiting) == ("What text should I use?", "answer")


def test_an_mcp_error_is_told_and_a_crash_is_never_retried(talk_with_notes, notes):
    user = talk_with_notes()
    user.say("Note hello 9 times", step("note_add", text="hello", copies=9))
    assert "three copies at most" in user.say("yes").reply

    user.say("Note crash", step("note_add", text="crash"))
    assert "could not confirm" in user.say("yes").reply

    user.say("Note hello", step("note_add", text="hello"))
    assert user.say("yes").reply == "Noted hello."
    assert notes.read_text() == "crash (plain)\nhello (plain)\n"
    assert [outcome for _, outcome in user.ledger] == ["failed", "unknown", "done"]


def test_a_server_that_died_while_idle_is_started_again_and_ends_with_aura(talk_with_notes, notes):
    user = talk_with_notes()
    user.say("Note hello", step("note_add", text="hello"))
    [server] = running_servers()
    server.kill()
    assert ends(server)
    assert user.say("yes").reply == "Noted hello."

    user.assistant.close()
    assert running_servers() == []


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"command": "/no/such/program"}, r"did not start \(No such file.*mcp_servers\.notes"),
        ({"env": {}}, r"did not start.*mcp-notes\.log"),
        ({"read_only": ["note_lst"]}, "no tool note_lst. It has: note_add"),
        ({"tools": []}, "arrange are too complex"),
    ],
)
def test_a_server_that_cannot_be_used_says_what_to_correct(talk_with_notes, changes, message):
    with pytest.raises(AuraError, match=message):
        talk_with_notes(**changes)
    assert running_servers() == []


@pytest.mark.parametrize("name", ["find", "undo", "abilities", "note_add", "weather"])
@pytest.mark.parametrize("reasoner", ["planner", "react"])
def test_a_tool_keeps_its_name_when_aura_gains_one_of_that_name(name, reasoner):
    def where(thing: str) -> str:
        """Say where something is kept."""
        return f"{thing} is in the hall."

    where.__name__ = name
    own = tool(where)
    with Assistant(Settings(reasoner=reasoner), [own]) as assistant:
        assert assistant.tools[name] is assistant.reasoners.current().tools[name] is own
