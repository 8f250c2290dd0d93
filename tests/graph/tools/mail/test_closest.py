import pytest

from tests.support.desk import Desk


@pytest.fixture(autouse=True)
def boiler_mail(desk):
    desk.receive("Lori Chen <lori@example.com>", "Boiler", "The Hartley engineer quotes 640.")


@pytest.mark.parametrize(
    "arguments",
    [
        {"about": "boiler repair"},
        {"about": "boiler business", "person": "Lori"},
        {"about": "engineer", "person": "Hartley"},
    ],
)
def test_a_mail_with_half_of_the_words_is_offered_but_not_counted_as_found(desk, arguments):
    result = desk.read("email_read", **arguments)
    assert result.text.startswith("I can't find any mail") and "quotes 640" in result.text
    assert result.is_empty and result.records["mails"] == []
    assert desk.subjects(about="it") == ["Boiler"]


@pytest.mark.parametrize(
    "arguments",
    [
        {"about": "boiler warranty renewal"},
        {"about": "boiler party"},
        {"about": "boiler repair", "person": "Sam"},
        {"about": "boiler repair", "folder": "sent"},
    ],
)
def test_a_weak_match_a_tie_or_one_outside_the_filters_is_not_read_out(desk, arguments):
    assert "“" not in desk.read("email_read", **arguments).text


def test_with_no_mail_from_someone_the_one_just_written_to_them_is_told(talk_with):
    desk = Desk(talk_with().assistant)
    desk.given_addresses = {"maya@example.com"}
    desk.write("email_send", to="maya@example.com", text="Hello.")
    result = desk.read("email_read", person="maya")
    assert result.is_empty and "in the outbox and not sent" in result.text
    assert "outbox" not in desk.read("email_read", person="maya", unread=True).text
