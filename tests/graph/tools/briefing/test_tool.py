import pytest

from backends.contacts.book import Contact
from backends.errors import AccountError
from english.question import Question
from tests.support.desk import Desk
from tests.support.dialog import sample_world


@pytest.fixture
def desk(open_dialog):
    """Friday the 15th has two events that clash, and something for every other part."""
    weather = [{"place": "Boise, Idaho", "days": [[40, False], [35, True]]}]
    world = sample_world(home_location="Boise", weather=weather, inbox=[])
    desk = Desk(open_dialog(world, reasoner="react", dst=False).assistant)
    desk.put_event("a", "20270115T0900", "SUMMARY:Review")
    desk.put_event("b", "20270115T0930", "SUMMARY:Haircut")
    desk.receive("Sam Ortiz <sam@example.com>", "Keys", "They are under the mat.")
    desk.receive(
        "Shop <news@example.com>", "Sale", "Buy", List_Unsubscribe="<mailto:a@example.com>"
    )
    desk.receive("Ann <ann@example.com>", "Old", "Hi", Date="Fri, 01 Jan 2027 09:00:00 -0800")
    for item, due in (("pay rent", "today"), ("renew permit", "2027-01-12"), ("pack", "Sunday")):
        desk.write("list_add", items=item, due=due)
    for name, birthday in (("Noor", "1990-01-15"), ("Kit", "--01-17"), ("Leap", "--02-29")):
        desk.stores.address_book.save(Contact(name, birthday=birthday))
    return desk


def test_the_whole_day_is_said(desk):
    result = desk.read("briefing")
    assert result.text == (
        "Today you have Review at 9 am and Haircut at 9:30 am. Review clashes with Haircut. "
        "You have 1 new mail: “Keys” from Sam Ortiz. Due today: pay rent. Overdue: renew permit. "
        "Noor's birthday is today and Kit's birthday is on Sunday. "
        "Today in Boise, Idaho: partly cloudy, 40 degrees. No rain is expected."
    )
    assert result.records["birthdays"][0]["turns"] == 37
    assert result.sources[0]["url"] == "https://open-meteo.com/"
    assert desk.read("briefing", when="this morning").text == result.text


def test_what_it_names_can_be_referred_to(desk):
    desk.read("briefing")
    assert "under the mat" in desk.read("email_read", about="the first one").text
    assert "Haircut" in desk.draft("calendar_cancel", event="the second one").readback


def test_other_days(desk):
    tomorrow = desk.read("briefing", when="tomorrow").text
    assert tomorrow.startswith("Tomorrow you have Yoga at 8 am.")
    assert "Rain is likely" in tomorrow
    assert (
        "Due from today to Sunday: pay rent and pack."
        in desk.read("briefing", when="this week").text
    )
    later = desk.read("briefing", when="February 28").text
    assert later.startswith("Your calendar is empty on Sunday, February 28.")
    assert "Leap's birthday is on Sunday, February 28" in later
    with pytest.raises(Question, match="a week at most"):
        desk.read("briefing", when="next month")


@pytest.mark.parametrize("error", [AccountError("The mail server is down."), KeyError("secret")])
def test_a_part_that_fails_is_named_and_the_rest_is_said(desk, monkeypatch, error):
    def fail(query):
        raise error

    monkeypatch.setattr(desk.stores.mailbox, "search", fail)
    result = desk.read("briefing")
    assert "I couldn't check your mail" in result.records["warnings"][0]
    assert all(words in result.text for words in ("Review", "pay rent", "Boise", "your mail"))
    assert "secret" not in result.text


def test_with_no_home_town_the_weather_is_left_out(desk):
    desk.assistant.settings.home_location = None
    assert desk.read("briefing").text.endswith("Kit's birthday is on Sunday.")


def test_a_full_day_is_cut_short_and_says_so(desk):
    for number in range(20):
        desk.put_event(f"e{number}", "20270115T1500", f"SUMMARY:Call {number}")
        desk.receive("Sam Ortiz <sam@example.com>", f"Note {number}", "Hello")
    text = desk.read("briefing").text
    assert "That is 12 of 22 events." in text
    assert "21 new mails" in text
    assert len(text) < 1000


def test_overnight_is_a_briefing_on_today(desk):
    assert desk.read("briefing", when="overnight").text == desk.read("briefing").text
