import pytest

from tests.support.dialog import sample_world

TOWER = (
    "The Iron Tower is a lattice tower on the Champ de Mars in Paris, in the north of France. "
    "It is named after the metal that its builders worked with for more than two hard years. "
    "Locally it has a nickname, and it was built as the centrepiece of a fair for the world. "
    "The tower is 330 metres tall, about the same height as a building of eighty storeys."
)
EVENTS = [
    {"title": f"Class {hour}", "start": f"2027-01-16T{hour}:00", "end": f"2027-01-16T{hour}:45"}
    | {"attendees": ["lori@example.com"], "location": "Gym"}
    for hour in (10, 11, 12, 13)
]


@pytest.fixture
def prompt_for(open_scene, model):
    web = [{"title": "Iron Tower", "keys": ["tower"], "text": TOWER}]
    scene = open_scene(sample_world(events=EVENTS, web=web))

    def prompt(question, tool, **arguments):
        general = scene.hears(question)
        scene.calls(tool, **arguments)
        model.will("Fine.")
        general.answer()
        return model.last_prompt

    return prompt


@pytest.mark.parametrize(
    ("aside", "question"),
    [
        ("4:20 pm", "What time did Sam write?"),
        ("sam@example.com", "Which address did Sam write from?"),
        ("yesterday", "When did Sam write?"),
        ("unread", "Have I read Sam's mail?"),
    ],
)
def test_a_mails_asides_are_given_when_asked_for(prompt_for, aside, question):
    plain = prompt_for("What does Sam want?", "email_read", person="Sam")
    assert "Sam Ortiz" in plain and "Tuesday at 7 pm" in plain
    assert aside not in plain
    assert aside in prompt_for(question, "email_read", person="Sam")


def test_a_mail_keeps_its_date_if_its_words_count_from_it(open_scene, model):
    mail = {"from": "sam@example.com", "date": "2027-01-14T09:00", "subject": "Keys"}
    scene = open_scene(sample_world(inbox=[mail | {"body": "I will bring them tomorrow."}]))
    general = scene.hears("What does Sam say?")
    scene.calls("email_read", person="Sam")
    model.will("Fine.")
    general.answer()
    assert "date: yesterday" in model.last_prompt


def test_a_list_gives_guests_when_asked_and_the_weekday_once(prompt_for):
    plain = prompt_for("When do I finish?", "calendar_list", when="tomorrow")
    assert (plain.count("tomorrow"), plain.count("Saturday"), plain.count("lori")) == (4, 1, 0)
    for question in ("Who is there?", "Which has Lori?"):
        assert prompt_for(question, "calendar_list", when="tomorrow").count("lori") == 4


def test_lengths_are_given_for_one_event_or_when_asked_for(prompt_for):
    morning = {"when": "tomorrow from 10 am to noon"}
    assert "45 minutes" not in prompt_for("When do I start?", "calendar_list", **morning)
    assert "45 minutes" in prompt_for("How long are they?", "calendar_list", **morning)
    assert "45 minutes" in prompt_for("And that one?", "calendar_list", about="Class 13")


def test_a_weak_match_is_left_out_only_beside_a_full_one(prompt_for):
    assert "Contacts" not in prompt_for(
        "Is Sam's party Tuesday?", "find", query="Sam party Tuesday"
    )
    assert "Contacts" in prompt_for("Is Sam's party Monday?", "find", query="Sam party Monday")


def test_a_page_is_cut_shorter_if_one_sentence_has_what_was_asked(prompt_for):
    telling = prompt_for("How tall is the Iron Tower?", "web_search", query="Iron Tower")
    assert "330 metres" in telling and "nickname" not in telling
    vague = prompt_for("How high is the Iron Tower?", "web_search", query="Iron Tower")
    assert "330 metres" in vague and "nickname" in vague


def test_the_hour_is_given_if_the_answer_depends_on_it(prompt_for):
    assert "10 am" not in prompt_for("How old is the tower?", "web_search", query="tower")
    assert "It is 10 am." in prompt_for("Is the tower lit now?", "web_search", query="tower")
