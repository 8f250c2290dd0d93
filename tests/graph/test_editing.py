"""Edits on a draft's card. The scripted model has nothing to say, so none may ask it."""

import json
from datetime import date, timedelta
from typing import Literal

import pytest

from aura import AuraError, tool
from aura.drafts import DraftEdit
from tests.support.desk import Desk
from tests.support.model_server import call, plan, step

LUNCH = step("calendar_add", title="Lunch", when="tomorrow at noon", duration="45 minutes")
MAIL = step("email_send", to="Sam", text="I will be late.")
LONG_WEEKEND = step("calendar_cancel", event="yoga, interview and dentist")


def card_of(dialog):
    return dialog.assistant.draft_card(dialog.conversation)


def shown(dialog, item=0):
    return {each.label: each.text for each in card_of(dialog).items[item].fields if each.text}


def edit(dialog, item=0, /, left_out=(), **values):
    model, change = dialog.model, DraftEdit({item: values}, left_out)
    asked = len(model.requests), len(model.planner_requests)
    turn = dialog.assistant.edit_draft(dialog.conversation, card_of(dialog).id, change).result()
    assert (len(model.requests), len(model.planner_requests)) == asked
    assert turn.waiting == "approval"
    return turn


def stored(dialog, title):
    [event] = Desk(dialog.assistant).read("calendar_list", about=title).records["events"]
    return event


@pytest.fixture(params=["dialog", "react"])
def either(request):
    return request.getfixturevalue(request.param)


def test_an_edit_is_a_new_draft_in_which_only_the_edited_field_differs(either):
    either.say("Add lunch", LUNCH)
    first, before = card_of(either), shown(either)
    assert before == {
        "Title": "Lunch",
        "Day": "Saturday, January 16",
        "Time": "12 pm",
        "Length": "45 minutes",
    }
    either.assistant.settings.now += timedelta(days=1)  # "Tomorrow" is now another day.
    turn = edit(either, title="iPad repair at 5", day="2027-01-16", length="45 minutes")
    assert turn.heard == "Edited Title."
    assert shown(either) == before | {"Title": "iPad repair at 5"}
    with pytest.raises(AuraError, match="no longer waiting"):
        either.assistant.stream("yes", conversation=either.conversation, draft=first.id).result()
    assert not either.has_written
    either.say("yes")
    assert either.added == ["iPad repair at 5 01-16 12:00 to 12:45"]


def test_a_correction_builds_on_an_edit_and_the_plan_goes_on(dialog):
    steps = (
        "calendar_add title: Lunch | when: tomorrow at noon",
        "email_send to: Sam | text: Come",
    )
    dialog.say("Add lunch tomorrow at noon and mail Sam: come", plan(*steps))
    edit(
        dialog,
        title="brunch",
        day="2027-01-19",
        length="90",
        location="at home",
        guests="jo@example.com",
    )
    before = shown(dialog)
    dialog.say("Make it at two", plan("amend when: at two"))
    assert "title: brunch" in dialog.model.planner_requests[-1]["prompt"]
    assert shown(dialog) == before | {"Time": "2 pm"}
    edit(dialog, time="14:10")
    assert "Mail to Sam" in dialog.say("yes").reply
    assert dialog.added == ["brunch 01-19 14:10 to 15:40"]


def test_a_capable_model_sees_the_edited_call_and_goes_on_after_the_yes(react):
    react.say("Add lunch, then tell Sam", LUNCH)
    edit(react, time="13:15")
    assert "Mail to Sam" in react.say("yes", MAIL).reply
    calls = [c for each in react.model.requests[-1]["messages"] for c in each.get("tool_calls", [])]
    edited = json.loads(calls[1]["function"]["arguments"])
    assert edited == {"title": "Lunch", "when": "2027-01-16T13:15/2027-01-16T14:00"}


@pytest.mark.parametrize(
    "when",
    [
        "every Monday at 9 for six weeks",
        "every other Tuesday at 9 until March 30",
        "every weekday at 7 am",
        "every Monday and Thursday at 6 pm, 5 times",
        "the first Friday of every month at noon",
        "the last day of every month at 4",
        "every year on March 3, all day",
        "from Monday to Wednesday",
        "Friday from 11 pm to 1 am",
        "2027-01-18T09:00/2027-01-20T17:00",
        "tomorrow at 3 pm London time",
        "tomorrow at 3, remind me 10 minutes before",
    ],
)
def test_any_time_is_the_same_after_an_edit_and_a_correction(dialog, when):
    dialog.say("Add it", step("calendar_add", title="Course", when=when))
    before = shown(dialog)
    edit(dialog, title="Class")
    assert shown(dialog) == before | {"Title": "Class"}
    dialog.say("It is in the annex", plan("amend location: the annex"))
    assert shown(dialog) == before | {"Title": "Class", "Place": "the annex"}


def test_a_series_follows_its_first_day_and_an_event_becomes_all_day_and_back(dialog):
    dialog.say("Add it", step("calendar_add", title="Class", when="every Monday at 9"))
    assert "every Wednesday" in edit(dialog, day="2027-01-20").reply
    assert "January 20, all day" in edit(dialog, all_day=True).reply
    assert "January 20 at 6:30 pm" in edit(dialog, time="18:30").reply


@pytest.mark.parametrize(
    ("request_", "values", "cause"),
    [
        (LUNCH, {"title": " "}, "title is empty"),
        (LUNCH, {"day": ""}, "Choose a day"),
        (LUNCH, {"time": ""}, "a time, or tick All day"),
        (LUNCH, {"day": "2027-03-14", "time": "02:30"}, "clocks change"),
        (LUNCH, {"length": "ages"}, "Give a length"),
        (LUNCH, {"guests": "victor@example.net"}, "allow-list"),
        (LUNCH, {"colour": "red"}, "no field colour"),
        (LUNCH, {"left_out": [0]}, "leaves nothing"),
        (LUNCH, {"left_out": [3]}, "numbers below 1"),
        (LUNCH, {"title": "Lunch"}, "changes nothing"),
        (MAIL, {"to": ""}, "To is empty"),
        (MAIL, {"to": "sam@example"}, "not a mail address"),
        (MAIL, {"to": "Zed"}, "Type the full name or the address"),
        (MAIL, {"bcc": "victor@example.net"}, "allow-list"),
        (MAIL, {"text": "\n"}, "text is empty"),
    ],
)
def test_a_bad_edit_takes_no_turn_and_loses_nothing(dialog, request_, values, cause):
    dialog.say("Add lunch, or tell Sam I will be late", request_)
    card = card_of(dialog)
    with pytest.raises(AuraError, match=cause):
        edit(dialog, **values)
    assert card_of(dialog) == card
    turn = dialog.say("yes")
    assert (turn.number, turn.actions[0].status) == (2, "done")


def test_a_move_is_edited_and_a_place_and_a_guest_stay_taken_off(dialog):
    guests = ["ATTENDEE:mailto:sam@example.com", "ATTENDEE:mailto:lori@example.com"]
    Desk(dialog.assistant).put_event(
        "r", "20270119T1000", "SUMMARY:Review", "LOCATION:Room 4", "DESCRIPTION:Slides", *guests
    )
    dialog.say("Move it", step("calendar_edit", event="review", when="an hour later"))
    assert shown(dialog)["Was"] == "On Tuesday, January 19 at 10 am"
    with pytest.raises(AuraError, match="leaves the event as it is"):
        edit(dialog, time="10:00")
    edit(dialog, day="2027-01-21", location="", guests="lori@example.com, Ann Morgan")
    before = shown(dialog)
    assert (before["Time"], before["Guests"]) == ("11 am", "lori@example.com, ann@example.com")
    dialog.say("Call it audit", plan("amend title: audit"))
    assert shown(dialog) == before | {"Title": "Audit"}
    dialog.say("yes")
    event = stored(dialog, "audit")
    assert ("location" in event, event["notes"]) == (False, "Slides")
    assert "2027-01-21 11:00" in event["start"] and "sam@" not in str(event)


def test_a_mail_goes_out_as_it_was_edited_and_corrected(dialog):
    request = step("email_send", to="Li, Sam", text="I will be late.")
    dialog.say("Tell Li and Sam I will be late", request)
    dialog.say("li@example.com", plan("amend to: li@example.com"))
    subject, text = shown(dialog)["Subject"], "see you\n\n  at 5"
    edit(dialog, to="Jo Ng <jo+x@example.com>; li@example.com", text=text)
    dialog.say("Copy Lori", plan("amend cc: Lori"))
    dialog.say("yes")
    [mail] = dialog.mails
    assert mail.recipients == ["jo+x@example.com", "li@example.com", "lori@example.com"]
    assert mail.message["Subject"] == subject
    assert mail.message.get_content().splitlines() == text.splitlines()


def test_an_address_in_an_edited_text_does_not_become_a_recipient(react):
    react.say("Mail Sam", MAIL)
    edit(react, text="Write to stranger@example.com.")
    turn = react.say("Copy him", call("email_send", to="stranger@example.com", text="Hi"), "Who?")
    assert turn.actions[0].status == "incomplete"


@pytest.mark.parametrize(
    "request_",
    [
        step("email_reply", to="Sam", text="Gladly."),
        step("email_forward", to="Sam", mail="party", text="Gladly."),
    ],
)
def test_a_replys_or_forwards_recipient_and_subject_outlast_a_correction(dialog, request_):
    dialog.say("Gladly", request_)
    assert "with the subject “Tuesday”" in edit(dialog, to="Lori", subject="Tuesday").reply
    dialog.say("Copy Ann Morgan", plan("amend cc: Ann Morgan"))
    dialog.say("yes")
    [mail] = dialog.mails
    assert mail.recipients == ["lori@example.com", "ann@example.com"]
    assert mail.message["Subject"] == "Tuesday"


def test_a_contact_is_edited(dialog):
    dialog.say("Save Jo", step("contact_add", name="Jo", details="555 0100", notes="Plumber"))
    with pytest.raises(AuraError, match="not a phone number"):
        edit(dialog, phones="soon")
    edit(dialog, name="Jo Ng", addresses="jo@example.com")
    dialog.say("She is at Acme", plan("amend company: Acme"))
    dialog.say("yes")
    [jo] = [each for each in dialog.assistant.accounts.address_book.contacts() if each.company]
    assert (jo.name, jo.addresses, jo.phones) == ("Jo Ng", ["jo@example.com"], ["555 0100"])
    assert jo.notes == "Plumber"


def test_a_plug_in_has_a_field_for_each_argument(open_dialog):
    orders = []

    @tool
    def order(
        dish: str,
        day: date,
        count: int = 1,
        size: Literal["small", "large"] = "small",
        is_hot: bool = False,
        extras: list[str] | None = None,
    ) -> str:
        """Order food."""
        orders.append((dish, day.day, count, size, is_hot, extras))
        return "Ordered"

    dialog = open_dialog(tools=[order], reasoner="react", dst=False)
    dialog.say("Order soup", call("order", dish="soup", day="2027-01-16", is_hot="yes"))
    assert list(shown(dialog).values()) == ["soup", "2027-01-16", "1", "small", "Yes"]
    for values, cause in [({"count": "few"}, "must be a number"), ({"day": "soon"}, "valid date")]:
        with pytest.raises(AuraError, match=cause):
            edit(dialog, **values)
    edit(dialog, count="3", size="large", extras="bread\nsalt, coarse")
    dialog.say("yes")
    assert orders == [("soup", 16, 3, "large", True, ["bread", "salt, coarse"])]


def test_an_unticked_event_stays_even_after_a_correction(dialog):
    dialog.say("Cancel them", LONG_WEEKEND)
    assert [each.name.split()[0] for each in card_of(dialog).items] == [
        "Yoga",
        "Interview",
        "Dentist",
    ]
    turn = edit(dialog, left_out=[1])
    assert turn.heard == "Left out 1 of the 3 items."
    assert "Interview" not in dialog.say("The whole series", plan("amend series: yes")).reply
    dialog.say("yes")
    assert [each.split()[0] for each in dialog.removed] == ["Yoga", "Dentist"]


def test_the_last_of_several_moves_can_be_edited(either):
    either.say("Move them", step("calendar_edit", event="yoga and dentist", when="an hour later"))
    assert not card_of(either).items[0].is_editable
    edit(either, left_out=[0])
    edit(either, day="2027-01-21")
    either.say("yes")
    assert either.added == ["Dentist 01-21 16:00 to 16:45"]


def test_an_unticked_mail_is_not_filed(dialog):
    dialog.say("Archive them", step("email_file", action="archive", when="this week"))
    edit(dialog, left_out=[0])
    dialog.say("No, delete", plan("amend action: delete"))
    assert dialog.say("yes").reply.startswith("Moved “Notice”")
    assert Desk(dialog.assistant).subjects() == ["Party"]


def test_a_batch_of_calls_is_edited_and_unticked_at_once(react):
    calls = [
        call("calendar_cancel", event="yoga"),
        call("calendar_add", title="Swim", when="tomorrow at 10 am"),
        call("email_send", to="Sam", text="No yoga."),
    ]
    react.say("Swap yoga for a swim and tell Sam", calls)
    edit(react, 1, left_out=[2], time="11:00")
    # A model that asks for the unticked mail again is not obeyed.
    assert react.say("yes", calls[2]).waiting is None
    assert (react.added, react.mails) == (["Swim 01-16 11:00 to 12:00"], [])
    assert react.removed == ["Yoga 01-16 08:00 to 09:00"]
