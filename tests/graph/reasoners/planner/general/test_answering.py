from aura import tool
from tests.support.dialog import sample_world
from tests.support.model_server import Truncated


def test_an_answer_is_worded_from_plain_lines_and_traced(scene, model):
    general = scene.hears("When does yoga finish?")
    scene.calls("calendar_list", about="yoga")
    model.will("It finishes at 9:00 AM tomorrow.")

    assert general.answer()["text"] == "It finishes at 9:00 AM tomorrow."
    assert "Yoga; tomorrow (Saturday) from 8 am to 9 am" in model.last_prompt
    assert "e1" not in model.last_prompt
    assert [(each.node, each.detail["thought"]) for each in scene.spans] == [("reason", "answer")]


def test_an_invented_number_or_name_or_a_failure_gives_the_tools_sentence(scene, model):
    general = scene.hears("Who takes yoga, and when?")
    scene.calls("calendar_list", about="yoga")
    for output in ("It is at 11 am.", "It is with Priya.", 400, Truncated("It is"), '{"a": 1}'):
        model.will(output)
        assert general.answer()["text"] == scene.state["history"][-1]["text"]


def test_a_quotation_or_a_price_must_be_the_records_own(open_scene, model):
    mail = {"from": "sam@example.com", "date": "2027-01-14T09:00", "subject": "Stamps"}
    body = "They are 85 cents each, or $16 a sheet. Ask for the blue heron."
    scene = open_scene(sample_world(inbox=[mail | {"body": body}]))
    general = scene.hears("Which stamps, and how much?")
    scene.calls("email_read", person="Sam")
    for output in ('Ask for "Blue Heron".', "They are 85 cents, or $16 a sheet."):
        model.will(output)
        assert general.answer()["text"] == output
    for output in ('Ask for "Kingfisher".', "They are $85 each."):
        model.will(output)
        assert general.answer()["text"] == scene.state["history"][-1]["text"]


def test_a_refusal_or_a_recital_of_fields_gives_the_tools_sentence(scene, model):
    general = scene.hears("Dig out when yoga is.")
    scene.calls("calendar_list", about="yoga")
    for output in ("I'm sorry, but I can't assist with that.", "It says: Yoga; when: tomorrow."):
        model.will(output)
        assert general.answer()["text"] == scene.state["history"][-1]["text"]


def test_empty_results_need_no_model(scene, model):
    general = scene.hears("What does the quote say?")
    scene.calls("email_read", about="quote")
    scene.state["history"][-1]["is_empty"] = True

    assert general.answer()["text"] == scene.state["history"][-1]["text"]
    assert not model.requests


def test_a_follow_up_goes_by_the_last_results_and_knows_their_question(scene, model):
    scene.hears("Any mail from Sam?")
    scene.calls("email_read", person="Sam")
    model.will("He said 7 pm.")

    assert scene.hears("What time did he say?").answer()["text"] == "He said 7 pm."
    assert "Any mail from Sam?" in model.last_prompt
    assert "Tuesday at 7 pm" in model.last_prompt


def test_warnings_are_said_after_the_answer(scene, model):
    general = scene.hears("When is yoga?")
    scene.calls("calendar_list", about="yoga")
    result = scene.state["history"][-1]
    result["records"]["warnings"] = ["I skipped a broken file."]
    result["text"] += " I skipped a broken file."
    model.will("Tomorrow.")

    assert general.answer()["text"] == "Tomorrow. I skipped a broken file."


def test_a_long_mail_is_cut_to_what_bears_on_the_question(open_scene, model):
    filler = " ".join(f"Paragraph {n} says little that anyone would care for." for n in range(35))
    mail = {"from": "Gym <gym@example.com>", "date": "2027-01-14T09:00", "subject": "News"}
    scene = open_scene(sample_world(inbox=[mail | {"body": f"{filler} The fee rises to 45."}]))
    general = scene.hears("How much is the fee?")
    scene.calls("email_read", person="gym")
    model.will("It rises to 45.")

    assert general.answer()["text"] == "It rises to 45."
    assert len(model.last_prompt) < 1400


def test_records_that_were_left_out_are_owned_up_to(open_scene, model):
    mail = {"from": "Gym <gym@example.com>", "date": "2027-01-14T09:00", "body": "Hello " * 40}
    scene = open_scene(sample_world(inbox=[mail | {"subject": f"No. {n}"} for n in range(30)]))
    general = scene.hears("Anything urgent?")
    scene.calls("email_read")
    model.will("Nothing is urgent.")

    assert general.answer()["text"].endswith("of the 30 mails.")
    assert "of the 30 mails are shown" in model.last_prompt


def test_a_claim_gets_one_retry_and_a_page_is_never_spoken_as_auras_own(scene, model):
    general = scene.hears("What do museum tickets cost?")
    scene.calls("web_search", query="museum tickets")
    model.will("I've booked the tickets.", "I have booked them.")

    answer = general.answer()
    assert answer["text"].startswith("One result says: “Harbor Museum")
    assert [each["title"] for each in answer["sources"]] == ["Harbor Museum"]
    assert len(model.requests) == 2


def test_a_find_falls_back_on_what_it_found(scene, model):
    general = scene.hears("When is the party?")
    scene.calls("find", query="party")
    model.will(400)

    assert "Tuesday at 7 pm" in general.answer()["text"]


def test_a_plug_ins_data_is_read_like_any_other(open_scene, model):
    @tool(reads_only=True)
    def parcels() -> list:
        """List the parcels."""
        return [{"id": 77, "shop": "Ikea", "arrives": "2027-01-16", "is_late": True}]

    scene = open_scene(tools=[parcels])
    general = scene.hears("When does my parcel come?")
    scene.calls("parcels")
    model.will("Tomorrow.")

    assert general.answer()["text"] == "Tomorrow."
    assert "- shop: Ikea; arrives: tomorrow (Saturday); is late" in model.last_prompt
