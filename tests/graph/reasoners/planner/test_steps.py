"""Plans taken step by step through the real graph, with both models scripted."""

import pytest

from aura import Assistant
from graph.reasoners.planner.steps import (
    CANNOT,
    CANNOT_IN_PART,
    REST_UNDONE,
    UNSURE,
    UNSURE_IN_PART,
    WHICH_PART,
)
from tests.support.dialog import sample_world
from tests.support.model_server import call, plan

LUNCH = "calendar_add title: Lunch | when: tomorrow at noon"
TELL_SAM = "email_send to: Sam | text: I am cooking"
BOTH = "Add lunch tomorrow at noon and tell Sam I am cooking", plan(LUNCH, TELL_SAM)
ADDED = "Lunch 01-16 12:00 to 13:00"
MAIL_READBACK = "Mail to Sam Ortiz (sam@example.com): “I am cooking.” Shall I send it?"
YES, NO = '{"answer": "yes"}', '{"answer": "no"}'


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(dst=False)


def texts_sent(dialog):
    return [each.message.get_content().strip() for each in dialog.mails]


def test_reads_are_spoken_in_order_with_no_word_from_the_general_model(dialog, model):
    turn = dialog.say(
        "What's on tomorrow, and the time?", plan("calendar_list when: tomorrow", "clock")
    )
    assert turn.reply.index("Yoga") < turn.reply.index("10 am")
    assert model.requests == []


def test_each_write_has_its_own_approval_and_the_plan_is_made_once(dialog, model):
    assert "Sam" not in dialog.say(*BOTH).reply
    turn = dialog.say("Yes")
    assert turn.reply.startswith("Added Lunch") and turn.reply.endswith(MAIL_READBACK)
    assert (dialog.added, dialog.mails) == ([ADDED], [])
    assert dialog.say("Yes").reply == "Sent to Sam Ortiz."
    assert len(model.planner_requests) == 1


def test_the_rest_of_a_plan_survives_a_restart(dialog):
    dialog.say(*BOTH)
    with Assistant(dialog.assistant.settings) as restarted:
        assert restarted.ask("Yes", conversation=dialog.conversation).reply.endswith(MAIL_READBACK)


def test_after_a_no_a_step_that_stands_alone_goes_on(dialog):
    dialog.say(*BOTH)
    assert dialog.say("No").reply == f"Okay, I won't. {MAIL_READBACK}"
    assert not dialog.has_written


def test_after_a_no_a_step_that_rests_on_the_declined_one_does_not(dialog):
    dialog.say("Add lunch and tell Sam of it", plan(LUNCH, "email_send to: Sam | text: {that}"))
    turn = dialog.say("No")
    assert (turn.reply, turn.waiting) == (f"Okay, I won't. {REST_UNDONE}", None)


def test_a_failed_step_stops_the_rest(dialog):
    steps = plan("email_send to: Victor | text: I am cooking", "list_add items: rice")
    turn = dialog.say("Tell Victor I am cooking, and we need rice", steps)
    assert turn.reply.endswith(REST_UNDONE)
    assert [(each.tool, each.status) for each in turn.actions] == [("email_send", "failed")]


def test_a_mail_that_stays_in_the_outbox_does_not_stop_the_rest(talk_with):
    say = talk_with(mail_allow=["*@example.com"])
    say("Say hi, and the time?", plan("email_send to: jo@example.com | text: hi", "clock"))
    say("To jo@example.com", plan("amend to: jo@example.com"))
    assert [each.status for each in say("Yes").actions] == ["not_sent", "done"]


def test_what_it_cannot_do_is_said_and_the_rest_is_done(dialog):
    assert dialog.say("Play jazz", plan("cannot")).reply == CANNOT
    turn = dialog.say("Play jazz and add lunch", plan("cannot", LUNCH))
    assert turn.reply.startswith(f"{CANNOT_IN_PART} Lunch on")


def test_an_answer_stands_in_for_the_reads_that_it_rests_on(dialog, model):
    steps = plan("calendar_list when: tomorrow", "calendar_list when: Monday", "answer")
    turn = dialog.say("Is tomorrow or Monday busier?", steps, "Monday is busier.")
    assert turn.reply == "Monday is busier."
    assert "Yoga" in model.last_prompt and "Interview" in model.last_prompt


@pytest.mark.parametrize("rest", [[], ["answer"]])
def test_a_search_is_answered_from_with_its_sources_even_if_the_plan_forgets(dialog, rest):
    steps = plan("web_search query: museum tickets", *rest)
    turn = dialog.say("What are museum tickets?", steps, "Tickets cost 18 dollars.")
    assert turn.reply == "Tickets cost 18 dollars."
    assert [each["title"] for each in turn.sources] == ["Harbor Museum"]


def test_a_read_before_a_written_mail_is_still_spoken(dialog):
    steps = plan("calendar_list when: tomorrow", "email_send to: Sam | text: {ask him to lunch}")
    turn = dialog.say("What's on tomorrow? And ask Sam to lunch", steps, "Shall we have lunch?")
    assert turn.reply.index("Yoga") < turn.reply.index("“Shall we have lunch?”")


@pytest.mark.parametrize(("rest", "ending"), [(["answer"], ""), (["answer", LUNCH], REST_UNDONE)])
def test_a_silent_read_that_fails_is_told(talk_with, rest, ending):
    turn = talk_with(wikipedia=False)("Look up owls", plan("web_search query: owls", *rest))
    assert turn.reply.count("I have no search source") == 1
    assert turn.reply.endswith(f"settings. {ending}".strip())


def test_a_silent_reads_question_is_asked_and_the_plan_goes_on_after_the_answer(dialog, model):
    asked = dialog.say("Look something up, then add lunch", plan("web_search", "answer", LUNCH))
    assert (asked.reply, asked.waiting) == ("What should I look up?", "answer")
    turn = dialog.say("The museum", plan("amend query: museum"), "It opens at 10 am.")
    assert model.planner_requests[-1]["prompt"] == "[asked query] web_search\n> The museum\n"
    assert turn.reply.startswith("It opens at 10 am. Lunch on Saturday")


def test_a_choice_that_was_left_out_is_asked_for(dialog):
    asked = dialog.say("Deal with Sam's mail", plan("email_file person: Sam"))
    assert asked.reply.startswith("Should I archive it") and asked.waiting == "answer"
    assert dialog.say("Archive it", plan("amend action: archive")).waiting == "approval"


@pytest.mark.parametrize(
    ("day", "test", "grounds", "title"),
    [
        ("tomorrow", "found", "Yoga", "Tea"),
        ("tomorrow", "not found", "Yoga", "Golf"),
        ("Thursday", "found", "nothing", "Golf"),
        ("Thursday", "not found", "nothing", "Tea"),
    ],
)
def test_one_branch_is_taken_and_its_grounds_are_said(dialog, day, test, grounds, title):
    tea, golf = (f"calendar_add title: {each} | when: Tuesday at four" for each in ("Tea", "Golf"))
    steps = plan(f"calendar_list when: {day}", f"if {test}", tea, "else", golf)
    assert dialog.say("Tea or golf, as the day allows", steps).reply.count(grounds) == 1
    assert dialog.say("Yes").waiting is None
    assert dialog.added == [f"{title} 01-19 16:00 to 17:00"]


@pytest.mark.parametrize(
    ("verdict", "ending"),
    [
        (YES, "Shall I cancel it?"),
        (NO, "So I've left things as they are."),
        ('{"answer": "not said"}', f"I can't tell from that. {REST_UNDONE}"),
    ],
)
def test_a_statement_is_judged_by_the_general_model(dialog, verdict, ending):
    steps = plan("web_search query: Seattle", "if {it will rain}", "calendar_cancel event: yoga")
    turn = dialog.say("Cancel yoga if it rains in Seattle", steps, verdict)
    assert turn.reply.startswith("One result says: “") and turn.reply.endswith(ending)
    assert turn.sources


def test_a_correction_of_the_hour_keeps_the_day_and_the_further_steps(dialog):
    dialog.say(*BOTH)
    turn = dialog.say("Make it half past two", plan("amend when: half past two"))
    assert turn.reply == "Lunch on Saturday, January 16 at 2:30 pm. Shall I add it?"
    assert dialog.say("Yes").reply.endswith(MAIL_READBACK)
    assert dialog.added == ["Lunch 01-16 14:30 to 15:30"]


def test_a_correction_may_bring_a_further_step_of_its_own(dialog):
    dialog.say(*BOTH)
    steps = plan("amend title: Brunch", "email_send to: Lori | text: the oven works")
    dialog.say("Call it brunch, and tell Lori the oven works", steps)
    for _ in range(3):
        dialog.say("Yes")
    assert dialog.added == ["Brunch 01-16 12:00 to 13:00"]
    assert texts_sent(dialog) == ["I am cooking.", "The oven works."]


def test_a_text_is_reworded_for_the_same_reader(dialog, model):
    dialog.say("Tell Sam I am cooking", plan(TELL_SAM))
    dialog.approve("Warmer", plan("amend text: {make it warmer}"), "I am happily cooking for you.")
    assert "I am cooking." in model.last_prompt
    assert texts_sent(dialog) == ["I am happily cooking for you."]
    assert dialog.mails[0].recipients == ["sam@example.com"]


def test_a_mail_is_written_once_it_is_known_who_reads_it(dialog):
    turn = dialog.say("Ask Zed to lunch", plan("email_send to: Zed | text: {ask to lunch}"))
    assert turn.waiting == "answer"
    dialog.approve("I meant Sam", plan("amend to: Sam"), "Are you free for lunch?")
    assert texts_sent(dialog) == ["Are you free for lunch?"]


def test_a_plan_goes_on_if_a_question_is_answered_by_a_whole_new_request(dialog):
    dialog.say(BOTH[0], plan("calendar_add title: Lunch", TELL_SAM))
    turn = dialog.approve("Add lunch tomorrow at noon", plan(LUNCH))
    assert "I am cooking" in turn.reply


def test_a_no_that_changes_nothing_declines(dialog):
    dialog.say("Cancel yoga", plan("calendar_cancel event: yoga"))
    turn = dialog.say("No, I feel better now", plan("amend"))
    assert (turn.reply, turn.waiting, dialog.has_written) == ("Okay, I won't.", None, False)


def test_dropping_a_draft_drops_the_rest_of_its_plan_but_not_a_new_request(dialog):
    dialog.say(*BOTH)
    turn = dialog.say("Let's not bother. What's the time?", plan("drop", "clock"))
    assert turn.reply.startswith("Okay, I've dropped it. Here") and turn.waiting is None
    dialog.say("Yes")
    assert not dialog.has_written


def test_a_correction_to_a_batch_from_react_changes_the_one_part_that_it_fits(react, model):
    lunch = call("calendar_add", title="Lunch", when="tomorrow at noon")
    mails = [call("email_send", to=name, text="I am cooking.") for name in ("Sam", "Lori")]
    react.say("Add lunch and tell Sam and Lori", [lunch, *mails])
    with Assistant(react.assistant.settings.model_copy(update={"reasoner": "planner"})) as other:
        react.assistant = other
        assert react.say("Say hello", plan("amend text: hello")).reply.startswith(WHICH_PART)
        react.approve("Make it one", plan("amend when: one"))
    assert react.added == ["Lunch 01-16 13:00 to 14:00"]
    assert texts_sent(react) == ["I am cooking."] * 2


def test_a_tool_that_is_off_is_named_and_stops_the_rest(open_dialog):
    turn = open_dialog(search="off").say("Look up owls", plan("web_search query: owls", LUNCH))
    assert turn.reply == f"I can't do that: web search is turned off. {REST_UNDONE}"


def test_with_the_weather_off_a_search_stands_in_if_there_is_one(open_dialog):
    world, steps = sample_world(home_location="Seattle"), plan("weather when: Saturday")
    turn = open_dialog(world).say("Rain on Saturday?", steps, "Yes, heavy rain.")
    assert turn.actions[0].arguments == {"query": "weather Seattle Saturday"}
    offline = open_dialog(world, search="off").say("Rain on Saturday?", steps)
    assert offline.reply == "I can't do that: weather is turned off."


def test_a_long_plan_stops_at_the_limit_on_steps(open_dialog):
    turn = open_dialog(max_steps=2).say("The time, thrice", plan(*["clock"] * 3))
    assert len(turn.actions) == 2 and "I've stopped after 2 steps" in turn.reply


def test_the_sender_of_a_mail_that_was_not_found_is_not_that_of_an_earlier_one(dialog):
    dialog.say("Anything from Sam?", plan("email_read person: Sam"))
    steps = plan("email_read about: zeppelin", "email_send to: the sender | text: I have paid")
    turn = dialog.say("Tell whoever wrote about the zeppelin I have paid", steps)
    assert "zeppelin" in turn.reply and turn.reply.endswith(REST_UNDONE)
    assert turn.waiting is None


def test_an_else_with_no_if_does_not_silently_lose_a_step(dialog):
    assert dialog.say("The time, or lunch", plan("clock", "else", LUNCH)).reply == UNSURE


def test_a_read_that_failed_has_not_found_anything(talk_with):
    say = talk_with(wikipedia=False)
    say("Look up owls", plan("web_search query: owls"))
    turn = say("If there are any, add seed", plan("if found", "list_add items: seed"))
    assert turn.reply == f"I can't tell from that. {REST_UNDONE}"


@pytest.mark.parametrize(("last", "ending"), [("drop", ""), ("amend", UNSURE_IN_PART)])
def test_a_mail_that_was_sent_is_not_then_called_dropped_or_unchanged(dialog, last, ending):
    dialog.say("Add lunch tomorrow at noon", plan(LUNCH))
    dialog.say("Tell Sam I am cooking instead of that", plan(TELL_SAM, last))
    assert dialog.say("Yes").reply == f"Sent to Sam Ortiz. {ending}".strip()


def test_yes_and_another_search_does_not_approve_the_search_that_it_may_correct(dialog):
    dialog.say("Remember this", plan("note_add text: The safe is in Tacoma"))
    assert dialog.say("Look there", plan("web_search query: Tacoma")).waiting == "approval"
    again = plan("web_search query: museum")
    turn = dialog.say("Yes, and make it the museum", again, again, "It opens at 10 am.")
    searched = [each.arguments for each in turn.actions if each.status == "done"]
    assert searched == [{"query": "museum"}]


@pytest.mark.parametrize("denial", ["There are no clashes.", "You aren't double booked."])
def test_a_clash_that_the_general_model_denies_is_told_by_the_tool(dialog, denial):
    dialog.approve("Add a swim", plan("calendar_add title: Swim | when: tomorrow at 8:30 am"))
    turn = dialog.say("Do they overlap?", plan("calendar_list when: tomorrow", "answer"), denial)
    assert turn.reply.endswith("Yoga clashes with Swim.")
