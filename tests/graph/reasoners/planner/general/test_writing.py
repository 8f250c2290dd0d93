import pytest

from backends.errors import ToolError
from english.question import Question
from tests.support.model_server import Truncated


def write(scene, general, instruction, tool="email_send", earlier="", **arguments):
    return general.write(instruction, scene.context.tools[tool], arguments, earlier)


def test_a_reply_is_written_from_the_mail_that_it_answers_and_no_other(scene, model):
    general = scene.hears("Check my mail and turn Sam down.")
    scene.calls("email_read")
    model.will('"Hi Sam, I can\'t come on Tuesday."')

    text = write(scene, general, "decline it", "email_reply", to="Sam")
    assert text == "Hi Sam, I can't come on Tuesday."
    assert 'Sam wrote to me: "Will you come to the party' in model.last_prompt
    assert "invoice" not in model.last_prompt
    with pytest.raises(ToolError, match="can't find"):
        write(scene, general, "decline", "email_reply", about="zeppelin")


def test_a_faulty_text_is_refused_whole_after_one_retry(scene, model):
    general = scene.hears("Thank Lori.")
    for fault in (
        "Thanks, Lori! [Your Name]",
        "Subject: Thanks\n\nThanks, Lori!",
        "Thanks, Lori! See you at 6.",
        "Thanks, Lori, and love to Priya!",
        Truncated("Thanks, Lori, for"),
    ):
        model.will(fault, "Thank you, Lori!\n\nBest,\nNina")
        assert write(scene, general, "thank her", to="Lori") == "Thank you, Lori!\n\nBest,\nNina"

    model.will("Dear [Name]", "Dear [Name]")
    with pytest.raises(Question, match="What should I say to Lori Chen") as asked:
        write(scene, general, "thank her", to="Lori")
    assert asked.value.argument == "text"


def test_earlier_results_go_in_only_if_the_instruction_means_them(scene, model):
    scene.hears("Move the dentist to four.")
    scene.calls("calendar_edit", event="dentist", when="4 pm")
    general = scene.hears("Mail Lori.")
    for instruction, is_meant in [
        ("tell her about it", True),
        ("let her know", True),
        ("say when the dentist is", True),
        ("ask if she can babysit Wednesday", False),
    ]:
        model.will("Hi Lori.")
        write(scene, general, instruction, to="Lori")
        assert ("Dentist" in model.last_prompt) == is_meant, instruction


def test_what_only_settled_a_condition_stays_out(scene, model):
    general = scene.hears("If I'm busy on Wednesday at three, apologise to Lori.")
    scene.calls("calendar_free", when="Wednesday at 3 pm")
    condition = {"kind": "step", "turn": 1, "goal": "", "arguments": {}, "planned": "if not found"}
    scene.state["history"].append(condition)
    model.will("Sorry, Lori.")

    write(scene, general, "apologise", to="Lori")
    assert "Dentist" not in model.last_prompt


def test_rewording_starts_from_the_waiting_text(scene, model):
    general = scene.hears("Add that I'll bring wine.")
    model.will("See you at 7. I'll bring wine.")

    text = write(scene, general, "add that I'll bring wine", earlier="See you at 7.", to="Sam")
    assert text == "See you at 7. I'll bring wine."
    assert model.last_prompt == "Email: See you at 7.\nChange: add that I'll bring wine"


def test_a_rewording_that_changes_nothing_is_asked_for_again(scene, model):
    general = scene.hears("Make it 8.")
    model.will("See you at 7.", "See you at 8.")
    assert write(scene, general, "make it 8", earlier="See you at 7.", to="Sam") == "See you at 8."
