"""A mail is read as a mail program shows it."""

from zoneinfo import ZoneInfo

import pytest

from backends.mail import body, mime
from backends.mail.mail import Folder
from tests.support.mail import SAMPLES, incoming, pdf, sample

OUTLOOK = "From: Kit Rowe <me@example.com>\nSent: 09 March 2027 17:02\nTo: Sam\nSubject: Visit\n\n"
GMAIL = "---------- Forwarded message ---------\nFrom: Pool <p@example.org>\nSubject: Swim\n\n"


def read(message):
    return mime.whole_mail_of("id", Folder.INBOX, mime.parse(message.as_bytes()), False)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("outlook-reply", "Thursday suits me."),
        (
            "apple-forward",
            "Forwarded from Pool Office: The lesson on Saturday starts at ten this week.",
        ),
        (
            "invitation",
            "Invitation: Budget review, on Tuesday, March 16, 2027 at 2 pm until 3 pm UTC. "
            "Place: Room 4.",
        ),
        ("stub-plain-part", "Your check-up has moved to Monday at 11 am."),
        ("charset-label", "The keys are with the porter. נועה"),
        ("raw-utf8", "The café costs 5 €."),
        ("bom", "hi"),
    ],
)
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_the_samples(name, text, line_end):
    data = line_end.join((SAMPLES / f"{name}.eml").read_bytes().splitlines())
    assert mime.mail_of("id", Folder.INBOX, mime.parse(data)).text == text


@pytest.mark.parametrize(
    ("subject", "written", "text"),
    [
        ("RE: Visit", f"Friday at 10:30 suits me.\n\n{OUTLOOK}Old", "Friday at 10:30 suits me."),
        ("RE: Visit", f"Yes.\n-----Original Message-----\n{OUTLOOK}Old", "Yes."),
        (
            "AW: Visit",
            "Ja.\n\nVon: Kit <k@example.com>\nGesendet: Montag\nBetreff: X\n\nAlt",
            "Ja.",
        ),
        ("Re: A", "Yes.\n\nOn 9 Mar 2027 at 10:30, Kit <\nk@example.com> wrote:\n\n> Old", "Yes."),
        ("Re: A", "On Monday, Kit wrote:\n> Tea?\nYes.\n> Cake?\nNo.", "Yes. No."),
        ("Re: A", "> Tea?\n\nYes.", "Yes."),
        ("Re: A", "Yes.\n\nSent from my iPhone\n\n> On Monday, Kit wrote:\n> \n> Old", "Yes."),
        ("Hi", "Come.\n\n-- \nSam Ortiz\nHead of Sales\n\nThis mail is confidential.", "Come."),
        (
            "FW: Visit",
            f"See below.\n\n{OUTLOOK}At 9:15.",
            "See below. Forwarded from Kit Rowe: At 9:15.",
        ),
        ("Fwd: Swim", f"{GMAIL}Starts: ten\n-- \nThe pool", "Forwarded from Pool: Starts: ten"),
        ("Re: Swim", f"Here.\n\n{GMAIL}At ten.", "Here. Forwarded from Pool: At ten."),
        ("Fwd: Swim", "Look:\n> At ten.", "Look: At ten."),
    ],
)
def test_quotations_and_signatures_go_and_forwards_stay(subject, written, text):
    assert read(incoming(subject, written)).text == text


@pytest.mark.parametrize("subject", ["Trip", "Re: Trip"])
@pytest.mark.parametrize(
    "written",
    [
        "Your ticket\nFrom: London\nTo: Paris\nDate: 3 May\nSeat 41",
        "Thanks,\nthat helps. Bring:\n- boots\n- a hat",
        f"Agenda\n{'_' * 32}\nBudget",
        "Day one\n--\nWalk\n\nLunch\n\nSwim\n\nDinner\n\nBed",
    ],
)
def test_text_that_only_looks_quoted_or_signed_is_kept(subject, written):
    assert read(incoming(subject, written)).text == " ".join(written.split())


@pytest.mark.parametrize(
    ("subject", "html", "text"),
    [
        (
            "RE: Visit",
            "<p>Yes.</p><hr><div><b>From:</b> Kit &lt;k@example.com&gt;<br>\n<b>Sent:</b>\n"
            "Monday<br><b>Subject:</b> Visit</div><div>Old</div>",
            "Yes.",
        ),
        (
            "Re: Visit",
            '<div>Yes.<div class="gmail_signature">Sam</div></div><div>On Monday, Kit wrote:<br>'
            '</div><blockquote class="gmail_quote"><div>Old</div></blockquote>And soon.',
            "Yes. And soon.",
        ),
        (
            "Fwd: Swim",
            '<blockquote type="cite"><div>Begin forwarded message:</div><br><div><b>From: </b>'
            "Pool &lt;p@example.org&gt;</div><div>Subject: Swim</div><br>At ten.</blockquote>",
            "Forwarded from Pool: At ten.",
        ),
        ("News", '<div style="display:none">Preview</div><table><td>A<td>B</table>', "A B"),
        ("Log", "<pre>One\n<b>two</b></pre>", "One two"),
    ],
)
def test_html_is_read_in_the_same_way(subject, html, text):
    assert read(incoming(subject, html, subtype="html")).text == text


def test_the_plain_part_serves_when_the_html_is_only_a_picture():
    message = incoming()
    message.add_alternative('<img src="cid:1">', subtype="html")
    assert read(message).text == "Will you come?"


def test_a_mail_that_is_forwarded_as_an_attachment_is_read():
    message = incoming("Fwd: Keys", "See this.")
    message.add_attachment(sample("stub-plain-part"), filename="Appointment.eml")
    mail = read(message)
    assert mail.text.startswith("See this. Forwarded from Elm Surgery: Your check-up has moved")
    assert mail.attachments == ["Appointment.eml"]


@pytest.mark.parametrize(
    ("method", "times", "text"),
    [
        (
            "REQUEST",
            "DTSTART;TZID=W. Europe Standard Time:20270316T003000\nDURATION:PT1H",
            "Invitation: Fair, on Monday, March 15, 2027 at 7:30 pm until 8:30 pm. Do come.",
        ),
        (
            "CANCEL",
            "DTSTART;VALUE=DATE:20270316\nDTEND;VALUE=DATE:20270318",
            "Cancelled: Fair, on Tuesday, March 16, 2027 until Wednesday, March 17, 2027. Do come.",
        ),
        ("REQUEST", "DTSTART:soon", "Do come."),
        ("REQUEST", "DTSTART:99991231T230000Z", "Do come."),
    ],
)
def test_an_invitation_is_told_in_the_users_zone(method, times, text):
    event = f"BEGIN:VEVENT\nSUMMARY:Fair\n{times}\nEND:VEVENT"
    message = incoming(text="Do come.")
    message.add_alternative(
        f"BEGIN:VCALENDAR\nMETHOD:{method}\n{event}\nEND:VCALENDAR\n", subtype="calendar"
    )
    assert read(message).in_zone(ZoneInfo("America/New_York")).text == text


def test_a_pdf_is_read_up_to_a_limit_and_a_damaged_one_is_named():
    message = incoming()
    message.add_related(
        b"x", "image", "png", cid="<logo>", filename="logo.png", disposition="inline"
    )
    pages = [f"Page {number}" for number in range(1, body.MAX_PDF_PAGES + 2)]
    message.add_attachment(pdf(*pages), "application", "octet-stream", filename="Bill.PDF")
    message.add_attachment(b"%PDF-1.4 cut", "application", "pdf", filename="Cut.pdf")
    mail = read(message)
    assert mail.attachments == ["Bill.PDF", "Cut.pdf"]
    assert mail.attachment_text.splitlines() == [
        f"Bill.PDF: {' '.join(pages[:-1])}…",
        "Cut.pdf: (I can't read any text in it.)",
    ]


@pytest.mark.parametrize(
    ("label", "encoding", "text"),
    [
        ("ks_c_5601-1987", "cp949", "회의"),
        ("gb2312", "gbk", "朱镕基"),
        ("iso-8859-1", "cp1252", "It’s 5 €"),
        ("windows-874", "cp874", "สวัสดี"),
        ("us-ascii", "utf-8", "Café"),
        ("unknown-8bit", "cp1252", "Café"),
    ],
)
def test_a_character_set_is_known_by_any_of_its_labels(label, encoding, text):
    data = text.encode(encoding)
    word = f"=?{label}?q?{''.join(f'={byte:02X}' for byte in data)}?="
    head = (
        f"From: {word} <a@example.com>\nSubject: {word}\nContent-Type: text/plain; charset={label}"
    )
    mail = mime.mail_of("id", Folder.INBOX, mime.parse(f"{head}\n\n".encode() + data))
    assert (mail.sender.name, mail.subject, mail.text) == (text, text, text)


def test_headers_may_be_raw_utf_8_or_split_within_a_letter():
    mail = read(sample("bom"))
    assert (mail.sender.name, mail.subject) == ("Jörg", "Café")
    message = mime.parse(b"Subject: Re: =?utf-8?q?Caf=C3?=\n =?utf-8?q?=A9_au?= lait\n\n")
    assert mime.header(message, "Subject") == "Re: Café au lait"


@pytest.mark.parametrize("name", ["year-9999", "year-9999-utc"])
def test_a_date_that_cannot_be_true_is_no_date(name):
    assert not read(sample(name)).in_zone(ZoneInfo("Pacific/Auckland")).has_date


@pytest.mark.parametrize(
    ("headers", "is_bulk"),
    [
        ({}, False),
        ({"Auto_Submitted": "no"}, False),
        ({"Auto_Submitted": "auto-replied"}, True),
        ({"List_Unsubscribe": "<mailto:stop@example.org>"}, True),
        ({"Precedence": "Bulk"}, True),
        ({"From": "Shop <no-reply@example.org>"}, True),
    ],
)
def test_bulk_mail_is_known_by_its_headers(headers, is_bulk):
    assert read(incoming(**headers)).is_bulk == is_bulk
