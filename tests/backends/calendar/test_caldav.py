from datetime import UTC, datetime

import pytest

from backends.calendar.caldav import CalDavCalendar
from backends.errors import AccountError
from tests.backends.calendar.driving import pretend_to_schedule
from tests.support.gateway import Reply, gateway
from tests.support.model_server import step

JANUARY = datetime(2027, 1, 1, tzinfo=UTC), datetime(2027, 2, 1, tzinfo=UTC)
MOVE = "Move the dentist to 4 pm", step("calendar_edit", event="dentist", when="4 pm")
INVITE = (
    "Add a review tomorrow at noon and invite sam@example.com",
    step("calendar_add", title="Review", when="tomorrow at noon", invite="sam@example.com"),
)


def event(title, *lines):
    return "\r\n".join(
        [
            *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Other//EN", "BEGIN:VEVENT"),
            *(f"UID:{title}/1@example.com", f"SUMMARY:{title}", "DTSTAMP:20270101T000000Z"),
            *("DTSTART:20270120T230000Z", "DTEND:20270120T234500Z", *lines),
            *("END:VEVENT", "END:VCALENDAR", ""),
        ]
    )


@pytest.mark.parametrize("path", ["", "/{user}", "/{user}/personal", "/{user}/personal/"])
def test_the_url_may_name_the_server_the_user_or_the_calendar(dav, open_accounts, path):
    dav.put("personal/a.ics", event("Dentist"))
    calendar = open_accounts(caldav_url=dav.url + path.format(user=dav.user)).calendar
    (entry,) = calendar.entries_near(*JANUARY)
    assert "SUMMARY:Dentist" in entry


def test_a_host_with_a_home_page_is_asked_at_its_well_known_address(dav, open_accounts):
    dav.gateway.intercept(Reply(405), times=1)
    assert "reading Personal" in open_accounts(caldav_url=dav.url).calendar.check()
    assert dav.gateway.requests[1].path == "/.well-known/caldav"


def test_the_login_does_not_follow_a_redirect_to_another_site(dav, open_accounts):
    with gateway(lambda request: Reply()) as other:
        elsewhere = other.url.replace("127.0.0.1", "localhost")
        dav.gateway.intercept(Reply(302, headers={"Location": elsewhere}))
        with pytest.raises(AccountError, match="another site"):
            open_accounts(caldav_url=dav.url).calendar.check()
    assert other.requests == []


def test_an_address_book_is_not_taken_for_a_calendar(dav, open_accounts):
    dav.other_program.delete("personal/")
    with pytest.raises(AccountError, match="has no calendar at that address"):
        open_accounts(caldav_url=dav.url).calendar.check()


def test_every_calendar_is_read_unless_the_settings_pick_some(dav, open_accounts):
    dav.add_collection("work", "Work")
    tasks = '<C:comp name="VTODO"/>'
    only_tasks = f"<C:supported-calendar-component-set>{tasks}</C:supported-calendar-component-set>"
    dav.add_collection("chores", "Chores", more=only_tasks)
    dav.put("personal/a.ics", event("Dentist"))
    dav.put("work/b.ics", event("Review"))
    every = open_accounts(caldav_url=dav.url).calendar
    assert len(every.entries_near(*JANUARY)) == 2
    assert every.check() == "CalDAV, reading Personal, Work. New events go into Personal."
    assert (
        len(open_accounts(caldav_url=dav.url, calendars="work").calendar.entries_near(*JANUARY))
        == 1
    )
    with pytest.raises(AccountError, match="no calendar called Wrok"):
        open_accounts(caldav_url=dav.url, calendars="Wrok").calendar.check()


def test_an_edit_keeps_what_aura_does_not_know_and_adds_nothing_of_its_own(dav, talk_with):
    kept = ["DESCRIPTION:Bring the card", "X-COLOUR:teal", "ATTENDEE;CN=Vic:mailto:vic@example.net"]
    dav.put("personal/any name.ics", event("Dentist", *kept))
    say = talk_with(caldav_url=dav.url)
    say(*MOVE)
    assert say("yes").actions[0].status == "done"
    stored = dav.text("personal/any name.ics")
    assert set(kept) <= set(stored.splitlines())
    assert "20270120T160000" in stored
    assert "X-AURA" not in stored


def test_undo_after_a_restart_puts_an_event_back_in_its_own_calendar(dav, talk_with):
    dav.add_collection("work", "Work")
    dav.put("work/b.ics", event("Review"))
    say = talk_with(caldav_url=dav.url)
    say("Cancel the review", step("calendar_cancel", event="review"))
    say("yes")
    assert "Review" not in dav.text("work/")
    say = talk_with(caldav_url=dav.url)
    say("Undo that", step("calendar_undo"))
    say("yes")
    assert "SUMMARY:Review" in dav.text("work/")


def test_a_server_that_sends_no_invitations_is_not_said_to(dav, talk_with):
    say = talk_with(caldav_url=dav.url)
    say(*INVITE)
    assert "No invitation was sent" in say("yes").reply


def test_a_server_that_sends_invitations_is_given_the_organiser(dav, talk_with):
    pretend_to_schedule(dav)
    say = talk_with(caldav_url=dav.url)
    assert "That sends mail to sam@example.com." in say(*INVITE).reply
    assert "will tell sam@example.com" in say("yes").reply
    assert "ORGANIZER:mailto:me@home.test" in dav.text("personal/")


def test_such_a_server_is_not_made_to_mail_a_guest_off_the_allow_list(dav, talk_with):
    pretend_to_schedule(dav)
    people = ["ORGANIZER:mailto:me@home.test", "ATTENDEE:MAILTO:Vic@example.net"]
    dav.put("personal/a.ics", event("Dentist", *people))
    assert "I can't write to vic@example.net:" in talk_with(caldav_url=dav.url)(*MOVE).reply
    assert dav.gateway.writes == []


def name_a_default(dav, path):
    """Radicale has no scheduling inbox, so the gateway plays one."""
    forward = dav.gateway.upstream

    def found(name, link):
        value = f'<{name} xmlns="urn:ietf:params:xml:ns:caldav"><href xmlns="DAV:">{link}</href>'
        return f"<propstat><prop>{value}</{name}></prop><status>HTTP/1.1 200 OK</status></propstat>"

    def answer(request):
        request.headers.pop("accept-encoding")
        more = found("schedule-inbox-URL", "/inbox/")
        if request.path == "/inbox/":
            request.path = f"/{dav.user}/"
            more = found("schedule-default-calendar-URL", f"/{dav.user}/{path}")
        reply = forward(request)
        reply.body = reply.body.replace(b"</response>", f"{more}</response>".encode())
        return reply

    dav.gateway.upstream = answer


@pytest.mark.parametrize(
    ("default", "setting", "names"),
    [
        ("work", [], ["Work", "Personal", "Family"]),
        ("gone", [], ["Personal", "Family", "Work"]),
        ("work", ["family", "work"], ["Family", "Work"]),
    ],
)
def test_a_new_event_goes_into_the_default_calendar_or_a_named_one(dav, default, setting, names):
    dav.add_collection("family", "Family")
    dav.add_collection("work", "Work")
    name_a_default(dav, default)
    calendar = CalDavCalendar(dav.url, setting, timeout=30)
    assert calendar.calendar_names() == names
    named = calendar.in_calendar(event("Picnic"), names[-1].upper())
    calendar.apply([{"uid": "a", "before": None, "after": event("Dentist")}])
    calendar.apply([{"uid": "b", "before": None, "after": named}])
    assert "Dentist" in dav.text(f"{names[0].lower()}/")
    assert "Picnic" in dav.text(f"{names[-1].lower()}/")
