import pytest

from tests.support.dialog import sample_world
from tests.support.model_server import step

YOGA, DENTIST = "Yoga 01-16 08:00 to 09:00", "Dentist 01-20 15:00 to 15:45"


def cancel(event):
    return step("calendar_cancel", event=event)


def edit(event, when="", **others):
    return step("calendar_edit", event=event, when=when, **others)


def test_a_move_keeps_the_length_and_its_receipt_is_spoken(dialog):
    turn = dialog.approve("Move the dentist to Friday at 11", edit("dentist", "Friday at 11"))
    assert (dialog.removed, len(dialog.added)) == ([DENTIST], 1)
    assert dialog.added[0].endswith("11:00 to 11:45")
    assert turn.reply.startswith("Dentist is now on Friday")


@pytest.mark.parametrize("output", [edit("yoga", title="Pilates"), edit("yoga", "Pilates")])
def test_renaming_leaves_the_time(dialog, output):
    dialog.approve("Rename yoga to Pilates", output)
    assert dialog.added == ["Pilates 01-16 08:00 to 09:00"]


def test_one_occurrence_is_cancelled_alone(dialog):
    dialog.approve("Cancel the stand-up on the 25th", cancel("stand-up on the 25th"))
    assert dialog.removed == ["Stand-up 01-25 09:00 to 09:30"]


def test_a_series_is_cancelled_from_a_day_on(dialog):
    dialog.approve("Cancel the stand-up from the 25th on", cancel("stand-up from the 25th on"))
    assert dialog.removed[:2] == ["Stand-up 01-25 09:00 to 09:30", "Stand-up 02-01 09:00 to 09:30"]


def test_clearing_a_day_is_one_approval_that_lists_what_goes(dialog):
    turn = dialog.say("Clear Monday", cancel("Monday"))
    assert "Stand-up" in turn.reply
    assert "Interview" in turn.reply
    dialog.say("Yes")
    assert dialog.removed == ["Stand-up 01-18 09:00 to 09:30", "Interview 01-18 18:00 to 19:00"]


def test_two_events_named_at_once_are_both_cancelled(dialog):
    dialog.approve("Cancel yoga and the dentist", cancel("yoga and the dentist"))
    assert dialog.removed == [YOGA, DENTIST]


def test_the_second_one_is_taken_from_the_list_just_read(dialog):
    dialog.say("What's on Monday?", step("calendar_list", about="Monday"))
    dialog.approve("Cancel the second one", cancel("the second one"))
    assert dialog.removed == ["Interview 01-18 18:00 to 19:00"]


def test_an_event_that_is_not_there_changes_nothing(dialog):
    turn = dialog.say("Cancel the barbecue", cancel("barbecue"))
    assert (turn.reply, turn.waiting) == ("I can't find barbecue in your calendar.", None)


def test_undo_goes_back_one_change_at_a_time(dialog):
    dialog.approve("Cancel yoga", cancel("yoga"))
    dialog.approve("Move the dentist an hour later", edit("dentist", "an hour later"))
    dialog.approve("Undo that", step("calendar_undo"))
    assert (dialog.removed, dialog.added) == ([YOGA], [])
    dialog.approve("Undo that", step("calendar_undo"))
    assert dialog.removed == []
    assert "no calendar change" in dialog.say("Undo that", step("calendar_undo")).reply


@pytest.mark.parametrize(
    "request_", ["Delete the dentist", "I'm not going to the dentist after all, so delete it"]
)
def test_the_event_that_the_user_named_outranks_the_models_it(dialog, request_):
    dialog.say("When is yoga?", step("calendar_list", about="yoga"))
    dialog.approve(request_, cancel("it"))
    assert dialog.removed == [DENTIST]


def test_an_event_named_as_the_new_time_is_not_the_one_to_move(dialog):
    dialog.say("When is yoga?", step("calendar_list", about="yoga"))
    dialog.approve("Move it to after the dentist", edit("it", "after the dentist"))
    assert dialog.removed == [YOGA]


def test_a_title_that_nobody_asked_for_renames_nothing(dialog):
    dialog.approve("Reschedule yoga to nine", edit("yoga", "nine", title="Reschedule"))
    assert dialog.added == ["Yoga 01-16 09:00 to 10:00"]


@pytest.mark.parametrize("words", ["Sorry, I meant nine", "Nine would be better"])
def test_a_bare_number_in_a_correction_is_the_new_hour(dialog, words):
    dialog.say("When is yoga?", step("calendar_list", about="yoga"))
    dialog.approve(words, edit("it", "January 16 at 8 am"))
    assert dialog.added == ["Yoga 01-16 09:00 to 10:00"]


def test_a_misheard_title_is_found_by_its_sound(dialog):
    dialog.approve("Cancel the intervue", cancel("intervue"))
    assert dialog.removed == ["Interview 01-18 18:00 to 19:00"]


def test_a_day_before_to_picks_the_event_and_is_not_its_new_time(dialog):
    dialog.approve("Move next week's stand-up to Thursday at two", edit("stand-up", "next week"))
    assert dialog.removed == ["Stand-up 01-18 09:00 to 09:30"]
    assert dialog.added == ["Stand-up 01-21 14:00 to 14:30"]


def test_it_may_be_an_event_that_was_only_spoken_of(dialog):
    dialog.say("I am too tired for yoga", step("chat", text="That is a pity."))
    dialog.approve("Take it off my calendar", cancel("take it off my calendar"))
    assert dialog.removed == [YOGA]


@pytest.mark.parametrize("refusal", ["Hold on, no", "No, I feel better now"])
def test_a_no_that_changes_nothing_drops_the_draft(dialog, refusal):
    dialog.say("Cancel yoga", cancel("yoga"))
    turn = dialog.say(refusal, *[cancel("yoga")] * ("feel" in refusal))
    assert (turn.reply, turn.waiting, dialog.has_written) == ("Okay, I won't.", None, False)


def test_a_series_that_is_moved_later_keeps_its_last_occurrence(open_dialog):
    choir = {"title": "Choir", "start": "2027-01-18T09:00", "end": "2027-01-18T10:00"}
    choir["repeat"] = "FREQ=WEEKLY;UNTIL=20270125T170000Z"
    dialog = open_dialog(sample_world(events=[choir]))
    move = step("calendar_edit", event="every choir", when="eleven")
    dialog.approve("Move every choir to eleven", move)
    assert dialog.added == ["Choir 01-18 11:00 to 12:00", "Choir 01-25 11:00 to 12:00"]


def test_it_is_the_event_spoken_of_even_if_the_model_names_something_else(dialog):
    dialog.say("Lori says that I look too tired for yoga", step("chat", text="That is a pity."))
    dialog.approve("Take it off my calendar", cancel("Lori"))
    assert dialog.removed == [YOGA]
