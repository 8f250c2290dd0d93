"""Sample mail."""

from datetime import UTC, datetime
from email.message import EmailMessage

from backends.contacts.book import Contact
from backends.mail import mime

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
