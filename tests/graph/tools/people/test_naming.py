import pytest

from aura import Question
from backends.contacts.book import Contact

GUESTS = (
    "ATTENDEE;CN=Jo Park:mailto:jo@example.com",
    "ATTENDEE;CN=Sam Ortiz:mailto:sam@example.com",
)


def reached(draft):
    return [each["addresses"][0].partition("@")[0] for each in draft.plan["to"]]


def know(desk, *names):
    for name in names:
        desk.stores.address_book.save(
            Contact(name, [f"{name.lower().replace(' ', '.')}@example.com"])
        )


def mail_to(desk, to):
    return reached(desk.draft("email_send", to=to, text="Hello."))


@pytest.mark.parametrize(
    ("to", "people"),
    [
        ("the sender", ["jo"]),
        ("her", ["jo"]),
        ("the sender and Sam", ["jo", "sam"]),
        ("the guests", ["jo", "lori"]),
        ("myself", ["user"]),
    ],
)
def test_the_people_of_a_mail(desk, to, people):
    desk.receive("Jo Park <jo@example.com>", "Keys", "Found them.", Cc="lori@example.com")
    desk.read("email_read", about="keys")
    assert mail_to(desk, to) == people


def test_the_sender_serves_wherever_a_person_is_named(desk):
    desk.receive("Jo Park <jo@example.com>", "Keys", "Found them.")
    desk.read("email_read", about="keys")
    assert desk.subjects(person="the sender") == ["Keys"]
    assert reached(desk.draft("email_reply", to="the sender", text="Good.")) == ["jo"]
    desk.write("contact_add", name="the sender", details="555 0101")
    assert desk.read("contact_find", name="her").text.startswith("Jo Park: phone 555 0101")
    desk.write("calendar_add", title="Tea", when="Tuesday at 3", invite="the sender")
    assert desk.events(person="the guests") == ["Tea Tue 2027-01-19 15:00"]


def test_the_guests_of_an_event_outlast_its_cancellation(desk):
    desk.put_event("a", "20270119T1000", "SUMMARY:Budget", *GUESTS)
    desk.write("calendar_cancel", event="budget")
    assert mail_to(desk, "the guests") == ["jo", "sam"]
    with pytest.raises(Question, match="Jo Park or Sam Ortiz"):
        mail_to(desk, "her")
    assert reached(desk.amend(to="the first one")) == ["jo"]


def test_without_guests_the_title_may_name_a_contact(desk):
    desk.write("calendar_add", title="Lunch with Lori", when="Tuesday at 1")
    assert mail_to(desk, "the guests") == ["lori"]
    desk.events(about="yoga")
    with pytest.raises(Question, match="Yoga has no guests"):
        mail_to(desk, "the guests")


@pytest.mark.parametrize(
    ("answer", "people"),
    [
        ("Whitlock", ["sw"]),
        ("the first one", ["sam"]),
        ("not Ortiz", ["sw"]),
        ("both", ["sam", "sw"]),
    ],
)
def test_an_answer_chooses_among_the_people_offered_and_keeps_the_others(desk, answer, people):
    desk.given_addresses = {"sw@example.com", "tw@example.com"}
    desk.write("contact_add", name="Sam Whitlock", details="sw@example.com")
    desk.write("contact_add", name="Tom Whitlock", details="tw@example.com")
    with pytest.raises(Question, match="Sam Ortiz or Sam Whitlock"):
        mail_to(desk, "Lori and Sam")
    assert reached(desk.amend(to=answer)) == ["lori", *people]
    assert reached(desk.amend(text="Goodbye.")) == ["lori", *people]
    assert reached(desk.amend(to="Ann")) == ["ann"]


def test_a_position_answers_which_sender_and_not_which_mail(desk):
    desk.receive("Jo Park <jp@example.com>", "Keys", "Found them.")
    desk.receive("Jo Reyes <jr@example.com>", "Van", "Booked.")
    desk.read("email_read", person="Sam")
    with pytest.raises(Question, match="Do you mean") as asked:
        desk.draft("email_reply", to="Jo", text="Thanks.")
    second = "jr" if str(asked.value).endswith("Reyes?") else "jp"
    assert (asked.value.argument, reached(desk.amend(to="the second one"))) == ("to", [second])


def test_a_reply_goes_to_the_name_and_not_to_one_inside_it(desk):
    desk.receive("Chenwei Zhang <cz@example.com>", "Plan", "Attached.")
    desk.receive("Aisha Chen <ac@example.com>", "Lunch", "Today?")
    assert reached(desk.draft("email_reply", to="chenwei", text="Thanks.")) == ["cz"]


def test_where_someone_works_is_passed_over(desk):
    assert mail_to(desk, "Sam from accounts") == ["sam"]


def test_names_that_are_also_words_or_have_a_title(desk):
    know(desk, "Will Hart", "Ben Hart", "An Tran", "Kim Tran")
    found = [mail_to(desk, name) for name in ("Will", "Will Hart", "An Tran", "Doctor Chen")]
    assert found == [["will.hart"], ["will.hart"], ["an.tran"], ["lori"]]


def test_five_namesakes_get_a_request_for_the_full_name(desk):
    know(desk, "Sam Li", "Sam Park", "Sam Roy", "Sam Young", "Kim Young")
    with pytest.raises(Question, match=r"5 people\. What is the full name"):
        mail_to(desk, "Sam")
    assert reached(desk.amend(to="Young")) == ["sam.young"]


@pytest.mark.parametrize("stranger", ["Lori's sister", "Sam Peterson"])
def test_a_stranger_needs_an_address_and_the_others_are_kept(desk, stranger):
    with pytest.raises(Question, match=f"email address for {stranger}"):
        mail_to(desk, f"Ann and {stranger}")
    desk.given_addresses = {"jo@example.com"}
    assert reached(desk.amend(to="jo@example.com")) == ["ann", "jo"]


@pytest.mark.parametrize("details", ["", "the sender"])
@pytest.mark.parametrize("has_replied", [False, True])
def test_the_sender_is_saved_with_their_name_and_address(desk, details, has_replied):
    desk.receive("Jo Park <jo@example.com>", "Keys", "Found them.")
    desk.read("email_read", about="keys")
    if has_replied:
        desk.write("email_reply", text="Good.")
    desk.write("contact_add", name="the sender", details=details)
    saved = {each.name: each.addresses for each in desk.stores.address_book.contacts()}
    assert saved["Jo Park"] == ["jo@example.com"]
