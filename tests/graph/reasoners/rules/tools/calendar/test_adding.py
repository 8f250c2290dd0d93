from tests.support.dialog import sample_world
from tests.support.model_server import step


def add(title, when, **more):
    return step("calendar_add", title=title, when=when, **more)


def test_an_invented_time_is_not_used_and_answers_add_up(dialog):
    turn = dialog.say("Add a haircut", add("Haircut", "next Friday at 7"))
    assert turn.waiting == "answer"
    assert dialog.say("Tuesday", add("Haircut", "Tuesday")).waiting == "answer"
    dialog.approve("at ten", add("Haircut", "at ten"))
    assert dialog.added == ["Haircut 01-19 10:00 to 11:00"]


def test_an_invented_title_is_asked_for(dialog):
    turn = dialog.say("Add an event tomorrow at two", add("Budget review", "tomorrow at two"))
    assert turn.reply == "What should I call it?"
    dialog.approve("Pottery", add("Pottery", ""))
    assert dialog.added == ["Pottery 01-16 14:00 to 15:00"]


def test_a_correction_keeps_the_rest_of_the_draft(dialog):
    dialog.say("Pottery tomorrow from two to four", add("Pottery", "tomorrow from two to four"))
    turn = dialog.say("Yes, but on Tuesday", add("Pottery", "Tuesday"))
    assert turn.waiting == "approval"
    assert not dialog.has_written
    dialog.say("yes")
    assert dialog.added == ["Pottery 01-19 14:00 to 16:00"]


def test_the_read_back_mentions_a_clash(dialog):
    turn = dialog.say("Pottery on Wednesday at three", add("Pottery", "Wednesday at three"))
    assert "Dentist" in turn.reply


def test_a_guest_is_added_only_when_invited(dialog):
    with_sam = add("Tea with Sam", "Tuesday at four", invite="Sam")
    assert "sam@" not in dialog.say("Tea with Sam on Tuesday at four", with_sam).reply
    dialog.say("no")
    assert "sam@" in dialog.say("Tea with Sam on Tuesday at four, invite Sam", with_sam).reply


def test_a_guest_outside_the_allow_list_is_refused(dialog):
    turn = dialog.say(
        "Tea on Tuesday at four, invite Victor", add("Tea", "Tuesday at four", invite="Victor")
    )
    assert turn.waiting is None
    assert "allow" in turn.reply


def test_an_answer_about_the_time_keeps_the_title(dialog):
    dialog.say("Add a picnic", step("calendar_add", title="Picnic", when=""))
    dialog.approve("Tuesday at noon", step("calendar_add", title="Noon", when="Tuesday at noon"))
    assert dialog.added == ["Picnic 01-19 12:00 to 13:00"]


def test_an_earlier_title_is_not_reused_for_another_event(dialog):
    dialog.approve("Add a swim today at five", step("calendar_add", title="Swim", when="at five"))
    turn = dialog.say("A concert on Tuesday at 8 pm", step("calendar_add", title="Swim", when=""))
    assert turn.reply.startswith("Concert on Tuesday")


def test_a_length_in_the_title_still_counts(dialog):
    output = step("calendar_add", title="Ten minute call", when="Tuesday at noon")
    dialog.approve("Add a ten minute call on Tuesday at noon", output)
    assert dialog.added == ["Ten minute call 01-19 12:00 to 12:10"]


def test_a_title_that_is_only_the_person_regains_its_occasion(dialog):
    turn = dialog.say(
        "Arrange a hike with Sam on Sunday at ten",
        step("calendar_add", title="Sam", when="Sunday at ten"),
    )
    assert turn.reply.startswith("Hike with Sam on Sunday")


def test_it_takes_the_title_of_what_was_found_over_a_half_invented_one(open_dialog):
    page = {"title": "Kite Day", "keys": ["kite"], "text": "Kite Day is on May 2 at 3 pm."}
    dialog = open_dialog(sample_world(web=[page]))
    found = step("web_search", query="kite day"), step("chat", text="It is on May 2 at 3 pm.")
    dialog.say("When is kite day?", *found)
    invented = step("calendar_add", title="Sam party", when="May 2 at 3 pm")
    assert dialog.say("Add it for Sam", invented).reply.startswith("Kite Day on")


def test_a_time_that_ran_into_the_title_outranks_an_earlier_events(dialog):
    dialog.approve("Add a swim on Sunday at ten", add("Swim", "Sunday at ten"))
    run_on = add("Tea with Sam on Tuesday at four thirty.", "Sunday at ten")
    turn = dialog.say("Add tea with Sam on Tuesday at four thirty.", run_on)
    assert turn.reply.startswith("Tea with Sam on Tuesday, January 19 at 4:30 pm")
