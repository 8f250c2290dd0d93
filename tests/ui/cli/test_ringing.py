from aura import Assistant
from tests.support.command import aura, started
from tests.support.desk import Desk
from tests.support.model_server import step
from tests.support.phone import TOKEN, phone_service
from tests.support.processes import eventually

MISSED = "You missed the tea timer. It was due today at 10:05 am.\n"


def set_timer(duration, name="tea"):
    with Assistant(plugins=False) as assistant:
        Desk(assistant).write("timer_set", duration=duration, name=name)


def test_ask_leaves_a_missed_timer_for_chat_to_report_once(model, monkeypatch):
    set_timer("5 minutes")
    monkeypatch.setenv("AURA_NOW", "2027-01-15T11:00")
    model.will(step("chat", text="Hello!"))
    assert aura("ask", "Hi").out == "Hello!\n"
    assert [aura("chat").out for _ in range(2)] == [MISSED, ""]


def test_with_json_an_announcement_stays_off_standard_output(monkeypatch):
    set_timer("5 minutes")
    monkeypatch.setenv("AURA_NOW", "2027-01-15T11:00")
    chatted = aura("chat", "--json", typed="no\n")
    assert (len(chatted.json_lines), chatted.err) == (1, MISSED)


def test_two_chats_both_announce_a_timer_and_the_phone_gets_it_once(monkeypatch):
    monkeypatch.delenv("AURA_NOW")
    with phone_service() as phone:
        monkeypatch.setenv("AURA_NOTIFY_URL", phone.url)
        with started("chat") as first, started("chat") as second:
            for chat in (first, second):
                print("no", file=chat.stdin, flush=True)
                assert chat.stdout.readline() == "Okay.\n"
            set_timer("1 second")
            for chat in (first, second):
                assert chat.stdout.readline() == "The tea timer is done.\n"
            assert first.communicate("stop\n")[0] == "Stopped the tea timer.\n"
            second.communicate()
        assert eventually(lambda: phone.messages) == ["The tea timer is done."]


def test_a_notify_url_that_is_no_url_is_refused_without_being_quoted(monkeypatch):
    monkeypatch.setenv("AURA_NOTIFY_URL", TOKEN)
    complaint = aura("chat").complaint
    assert "give an Apprise URL" in complaint and TOKEN not in complaint
