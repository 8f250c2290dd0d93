"""Sample mail."""

from datetime import UTC, datetime
from email.message import EmailMessage
from io import BytesIO
from pathlib import Path

from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from backends.contacts.book import Contact
from backends.mail import mime

SAMPLES = Path(__file__).parents[1] / "backends/mail/samples"
SENT_AT = datetime(2027, 1, 15, 18, tzinfo=UTC)


def incoming(subject="Party", text="Will you come?", day=14, subtype="plain", **headers):
    message = EmailMessage()
    message["From"] = "Sam Ortiz <Sam@example.com>"
    message["To"] = "me@example.com"
    message["Subject"] = subject
    message["Date"] = datetime(2027, 1, day, 16, tzinfo=UTC)
    message["Message-ID"] = f"<{day}.{subject.encode().hex()}@example.com>"
    for name, value in headers.items():
        del message[name.replace("_", "-")]
        message[name.replace("_", "-")] = value
    message.set_content(text, subtype=subtype)
    return message


def outgoing(*addresses, subject="Roof", text="It is fixed.", answering=None):
    people = [Contact(address, [address]) for address in addresses or ["lori@example.com"]]
    return mime.compose("me@example.com", people, subject, text, SENT_AT, answering)


def sample(name):
    return mime.parse((SAMPLES / f"{name}.eml").read_bytes())


def pdf(*pages):
    """A PDF with one line of text on each page."""
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    for text in pages:
        page = writer.add_blank_page(600, 800)
        fonts = DictionaryObject({NameObject("/F"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        content = ContentStream(None, writer)
        content.set_data(f"BT /F 12 Tf 50 700 Td ({text}) Tj ET".encode())
        page.replace_contents(content)
    writer.write(data := BytesIO())
    return data.getvalue()
