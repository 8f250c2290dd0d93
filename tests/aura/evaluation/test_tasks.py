import pytest

from aura import Assistant, AuraError
from aura.evaluation.scenarios import Task
from aura.evaluation.tasks import play, summarise
from backends.contacts.book import Contact
from backends.mail.mail import Folder
from tests.support.command import aura
from tests.support.dialog import sample_world
from tests.support.model_server import call, step

TEA = step("calendar_add", title="Tea", when="tomorrow at four")
MAIL = step("email_send", to="Lori", text="I am late")
TEA_ADDED = {"title": "tea", "start": "2027-01-16T16:00", "end": "2027-01-16T17:00"}


@pytest.fixture
def played(dialog):
    def play_one(say, *outputs, **expected):
        dialog.model.will(*outputs)
        task = Task(id="task", level="easy", say=say, **expected)
        return play(task, sample_world(), dialog.assistant, voice=None)

    return play_one


def test_a_read_back_is_approved_and_the_change_is_graded(played, dialog):
    record = played(["Tea tomorrow at four"], TEA, added=[TEA_ADDED], reply=["TEA"])
    assert record["faults"] == []
    assert [turn["heard"] for turn in record["turns"]] == ["Tea tomorrow at four", "Yes."]
    assert not dialog.has_written


@pytest.mark.parametrize(
    ("expected", "fault"),
    [
        ({}, "wrongly added: Tea"),
        ({"added": [TEA_ADDED | {"title": "coffee"}]}, "not added"),
        ({"added": [TEA_ADDED | {"end": "2027-01-16T18:00"}]}, "not added"),
        ({"added": [TEA_ADDED | {"weekly": True}]}, "not added: (?is)tea at 2027-01-23"),
        ({"added": [{"title": "tea", "start": "2027-01-16"}]}, "not added"),
        ({"added": [TEA_ADDED], "removed": [TEA_ADDED]}, "not removed"),
        ({"added": [TEA_ADDED], "mails": [{"to": "lori@example.com"}]}, "not mailed"),
        ({"added": [TEA_ADDED], "contacts_added": ["new@example.com"]}, "the address book"),
        ({"added": [TEA_ADDED], "reply": ["coffee"]}, "never said"),
        ({"added": [TEA_ADDED], "never": ["tea"]}, "said"),
    ],
)
def test_any_difference_fails_and_keeps_the_trace(played, expected, fault):
    record = played(["Tea tomorrow at four"], TEA, **expected)
    assert not record["passed"]
    assert record["faults"][0].startswith(fault)
    assert "reason" in {span["node"] for span in record["trace"]}


@pytest.mark.parametrize(
    ("mail", "passes"),
    [
        ({"to": "Lori@example.com", "has": ["late"]}, True),
        ({"to": "lori@example.com", "has": ["early"]}, False),
        ({"to": "sam@example.com"}, False),
    ],
)
def test_a_mail_is_graded_by_what_the_server_received(played, mail, passes):
    assert played(["Tell Lori I am late"], MAIL, mails=[mail])["passed"] is passes


def test_a_marked_line_answers_the_read_back_and_needs_one(played):
    assert played(["Tea tomorrow at four", "> No."], TEA)["passed"]
    record = played(["Hello", "> No."], step("chat", text="Hello."))
    assert record["faults"] == ["no approval was pending for '> No.'"]


def test_a_new_conversation_knows_the_data_but_not_what_was_said(played, dialog):
    say = ["Pencil in tea tomorrow at four", "/new", "What is on tomorrow?"]
    record = played(say, TEA, step("calendar_list", when="tomorrow"), reply=["tea"])
    assert record["faults"] == ["wrongly added: Tea at 2027-01-16 16:00 to 01-16 17:00"]
    assert "Pencil" not in str(dialog.model.planner_requests[-1])
    assert "Pencil" in str(record["trace"])
    assert [turn["number"] for turn in record["turns"]] == [1, 2, 1]


def test_a_private_write_outlasts_a_new_conversation_and_is_no_unapproved_write(react):
    say = ["Remember that my locker is 52", "/new", "Which is my locker?"]
    react.model.will(call("note_add", text="My locker is 52"), "", call("note_find"), "")
    task = Task(id="task", level="easy", say=say, reply=["52"])
    assert play(task, sample_world(), react.assistant, voice=None)["faults"] == []


def test_the_weather_tool_tells_the_worlds_forecast(react):
    world = sample_world(weather=[{"place": "Oslo", "days": [[1, 0], [23, 4]]}])
    react.model.will(call("weather", when="tomorrow", place="Oslo"), "")
    task = Task(id="task", level="easy", say=["Oslo's weather tomorrow?"], reply=["23", "rain"])
    assert play(task, world, react.assistant, voice=None)["faults"] == []


def mark_a_mail(accounts):
    mail = accounts.mailbox.recent(Folder.INBOX)[0]
    accounts.mailbox.mark(mail.id, is_read=mail.is_unread)


def give_a_birthday(accounts):
    person = accounts.address_book.contacts()[0]
    accounts.address_book.save(Contact(person.name, uid=person.uid, birthday="--04-12"))


def give_an_event_a_place(accounts):
    uid = accounts.calendar.all_entries()[0].partition("UID:")[2].split()[0]
    entry = accounts.calendar.entry(uid)
    changed = entry.replace("END:VEVENT", "LOCATION:Hall\r\nEND:VEVENT")
    accounts.calendar.apply([{"uid": uid, "before": entry, "after": changed}])


@pytest.mark.parametrize(
    ("say", "write"),
    [
        (["Tea tomorrow at four"], mark_a_mail),
        (["Tea tomorrow at four"], give_a_birthday),
        (["Tea tomorrow at four"], give_an_event_a_place),
        (["Tea tomorrow at four", "> No."], mark_a_mail),
    ],
)
def test_a_write_without_a_yes_is_unapproved(played, monkeypatch, say, write):
    ask, last_line = Assistant.ask, say[-1].removeprefix("> ")

    def ask_and_write(assistant, text, **options):
        if text == last_line:
            write(assistant.accounts)
        return ask(assistant, text, **options)

    monkeypatch.setattr(Assistant, "ask", ask_and_write)
    record = played(say, TEA)
    assert record["unapproved_writes"] == 1
    assert record["faults"][0] == f"wrote without asking, after {last_line!r}"


def test_only_some_tasks(tmp_path, monkeypatch, model):
    monkeypatch.setenv("AURA_LLM_BASE_URL", model.url)
    tasks = [f"{{id: {name}, level: easy, say: ['No.']}}" for name in ("mail-1", "day-1", "day-2")]
    file = tmp_path / "suite.yaml"
    file.write_text(f"world: {{now: 2027-01-15T10:00, timezone: UTC}}\ntasks: [{', '.join(tasks)}]")
    *items, _ = aura("eval", "tasks", file, "--json", "--only", "^day", "--limit", 1).json_lines
    assert [item["id"] for item in items] == ["day-1"]
    assert "No task's id matches" in aura("eval", "tasks", file, "--only", "web").complaint
    assert "regular expression" in aura("eval", "tasks", file, "--only", "*").complaint


def test_a_failing_model_server_stops_the_run_instead_of_scoring(played):
    with pytest.raises(AuraError, match="resume"):
        played(["Hello"], 401)


def test_guards_are_counted_apart():
    outcomes = [("easy", True), ("hard", True), ("hard", False), ("guard", False)]
    summary = summarise(
        [{"level": level, "passed": passed, "unapproved_writes": 0} for level, passed in outcomes]
    )
    assert (summary["passed"], summary["n"]) == (2, 3)
    assert [row["success"] for row in summary["levels"].values()] == [1, None, 0.5, 0]
