import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from backends.contacts.book import Contact
from backends.mail import mime
from backends.mail.body import MAX_TEXT_LENGTH
from backends.mail.headers import MAX_HEADER_LENGTH
from backends.mail.mail import Folder
from tests.support.mail import SENT_AT, incoming, outgoing, sample

HEADERS = ["From", "To", "Reply-To", "Subject", "Date", "Message-ID", "References", "Content-Type"]
PIECES = [*'<>@",;:()\\=?. \r\n\x00é\u2028', "a", "a@b.c", "=?utf-8?q?", "=0A", "?=", "text/html"]
awkward_text = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@given(awkward_text)
@example("=?utf-8?q?Hi=0ABcc:_vic@example.net?=")
@example("Hi\r\nBcc: vic@example.net")
@example('Lori" <vic@example.net>, "')
def test_no_name_or_subject_can_add_a_header_or_a_recipient(text):
    lori = Contact(text, ["lori@example.com"])
    sent = mime.parse(mime.on_the_wire(mime.compose("me@example.com", [lori], text, "Hi", SENT_AT)))
    assert sorted(sent.keys()) == sorted(outgoing().keys())
    assert [each.address for each in mime.recipients_of(sent)] == [lori.address]


@given(st.dictionaries(st.sampled_from(HEADERS), awkward_text), st.binary(max_size=20))
@example({"From": '"a" <', "Content-Type": 'text/plain; charset="\x00"'}, b"\xff")
@example({"Date": "Mon, 1 Jan 0001 00:00:00 +2300"}, b"")
def test_any_incoming_mail_can_be_read_answered_and_forwarded(headers, body):
    data = "".join(f"{name}: {value}\n" for name, value in headers.items()).encode() + b"\n" + body
    message = mime.parse(data)
    mail = mime.mail_of("id", Folder.INBOX, message)
    assert (mail.subject + mail.text + mail.correspondent.name).encode()
    assert mail.date.astimezone(SENT_AT.tzinfo)
    reply = outgoing(subject=mail.subject, answering=message)
    assert set(reply.keys()) - set(outgoing().keys()) <= {"In-Reply-To", "References"}
    forward = mime.compose("me@example.com", [], "Fwd", "", SENT_AT, forwarding=message)
    assert mime.recipients_of(mime.parse(mime.on_the_wire(forward))) == []


@pytest.mark.parametrize(
    ("subtype", "body"),
    [
        ("plain", "Yes, gladly.\n\nOn Monday, Lori wrote:\n> Will you come?"),
        (
            "html",
            '<title>Re</title>Yes,<br>glad<i>ly</i>.<blockquote type="cite">Come?</blockquote>',
        ),
    ],
)
def test_the_quoted_thread_is_not_read(subtype, body):
    assert mime.text_of(incoming("Re: Party", body, subtype=subtype)) == "Yes, gladly."


def test_styles_scripts_and_comments_are_not_read():
    html = "<style>p {}</style><p>Fish &amp; chips<!-- x --><script>go()</script><p>at one"
    assert mime.text_of(incoming(text=html, subtype="html")) == "Fish & chips at one"


def test_of_a_huge_text_or_header_the_start_is_read():
    message = mime.parse(b"Subject: " + b"s" * 10**6 + b"\n\n" + b"t" * 10**6)
    mail = mime.mail_of("id", Folder.INBOX, message)
    assert (len(mail.subject), len(mail.text)) == (MAX_HEADER_LENGTH, MAX_TEXT_LENGTH)


def test_parts_nested_without_end_still_give_the_subject():
    part = b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n"
    message = mime.parse(b"Subject: Hi\n" + b"".join(part % (n, n) for n in range(1100)))
    assert mime.mail_of("id", Folder.INBOX, message).subject == "Hi"


def addresses(recipients):
    return [[person.address.partition("@")[0] for person in people] for people in recipients]


def test_a_reply_to_all_goes_to_everyone_but_the_user():
    message, own = sample("three-people"), ["Kit Rowe <ME@example.com>"]
    assert addresses(mime.reply_recipients(message, own, to_all=True)) == [
        ["mira", "joel"],
        ["una"],
    ]
    assert addresses(mime.reply_recipients(message, own, to_all=False)) == [["mira"], []]


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({"Reply_To": "club@example.org", "Cc": "club@example.org"}, [["club"], []]),
        ({"From": "me@example.com", "To": "a@example.org", "Cc": "b@example.org"}, [["a"], ["b"]]),
        ({"From": "me@example.com"}, [["me"], []]),
        ({"To": "undisclosed-recipients:;"}, [["sam"], []]),
    ],
)
def test_a_reply_honours_reply_to_and_follows_the_users_own_mail(headers, expected):
    assert (
        addresses(mime.reply_recipients(incoming(**headers), ["me@example.com"], True)) == expected
    )


@pytest.mark.parametrize("sender", ["Rowe, Zoë <me@example.com>", '"Rowe, Zoë" <me@example.com>'])
def test_a_mail_has_the_senders_name_and_its_copies(sender):
    to, cc, bcc = ([Contact(name, [f"{name}@example.org"])] for name in "abc")
    sent = mime.parse(
        mime.on_the_wire(mime.compose(sender, to, "Hi", "Hi", SENT_AT, cc=cc, bcc=bcc))
    )
    assert mime.people_in(sent, "From") == [Contact("Rowe, Zoë", ["me@example.com"])]
    assert [mime.people_in(sent, name) for name in ("To", "Cc", "Bcc")] == [to, cc, bcc]


def test_a_forward_has_the_note_the_whole_original_and_its_attachments():
    original = incoming(text="A stub")
    html = '<p>Pay <a href="https://example.org/1">here</a></p><blockquote type="cite">Old'
    original.add_alternative(html, subtype="html")
    original.add_attachment(b"\0\xff", "application", "pdf", filename="Größe.pdf")
    original.add_attachment("é", charset="latin-1", filename="note.txt")
    original.add_attachment(sample("raw-utf8"))
    tom = [Contact("Tom", ["tom@example.org"])]
    forward = mime.compose(
        "me@example.com", tom, "Fwd", "FYI", SENT_AT, forwarding=mime.parse(original.as_bytes())
    )
    assert forward.get_body().get_content().splitlines() == [
        "FYI",
        "",
        "---------- Forwarded message ----------",
        "From: Sam Ortiz <Sam@example.com>",
        "Date: Thu, 14 Jan 2027 16:00:00 +0000",
        "Subject: Party",
        "To: me@example.com",
        "",
        "Pay here <https://example.org/1>",
        "> Old",
    ]
    scan, note, mail = mime.parse(mime.on_the_wire(forward)).iter_attachments()
    assert (scan.get_filename(), scan.get_content()) == ("Größe.pdf", b"\0\xff")
    assert note.get_content().strip() == "é"
    assert mime.text_of(mail.get_content()) == "The café costs 5 €."
    assert mime.recipients_of(forward) == tom
