"""Hand an approved message to the account. The mail tools and the outbox both end here."""

from collections.abc import Sequence
from email.message import EmailMessage

from backends.mail import mime
from backends.mail.mail import Folder
from backends.stores import Stores
from db.database import DRIVER_ERRORS
from english.words import listed
from graph.tools.protocol import Result


def deliver(message: EmailMessage, names: Sequence[str], stores: Stores) -> Result:
    """The allow-list is checked on the very headers that are sent."""
    addresses = [person.address for person in mime.recipients_of(message)]
    stores.allow_list.require(addresses)
    if stores.sender is None:
        stores.mailbox.file(message, Folder.OUTBOX)
        return Result(
            f"The message to {listed(names)} was not sent, because no mail account is set up. "
            "It is in your outbox.",
            status="not_sent",
        )
    receipt = f"Sent to {listed(names)}."
    if refused := stores.sender.send(message, addresses):
        reached = listed([address for address in addresses if address not in refused])
        receipt = f"Sent to {reached}, but the server refused {listed(refused)}."
    try:
        stores.mailbox.file(message, Folder.SENT)
    except DRIVER_ERRORS:  # It has gone out, so this must not read as a failure to send.
        receipt += " I could not keep a copy of it."
    return Result(receipt)
