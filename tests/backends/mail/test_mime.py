import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from backends.contacts.book import Contact
from backends.mail import mime
from backends.mail.body import MAX_TEXT_LENGTH
from backends.mail.headers import MAX_HEADER_LENGTH
from backends.mail.mail import Folder
from tests.support.mail import SENT_AT, incoming, outgoing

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
def test_any_incoming_mail_can_be_read_and_answered(headers, body):
    data = "".join(f"{name}: {value}\n" for name, value in headers.items()).encode() + b"\n" + body
    message = mime.parse(data)
    mail = mime.mail_of("id", Folder.INBOX, message)
    assert (mail.subject + mail.text + mail.correspondent.name).encode()
    assert mail.date.astimezone(SENT_AT.tzinfo)
    reply = outgoing(subject=mail.subject, answering=message)
    assert set(reply.keys()) - set(outgoing().keys()) <= {"In-Reply-To", "References"}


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
