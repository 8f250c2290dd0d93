"""The tool that archives, deletes and marks mail."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

from backends.errors import ToolError
from backends.mail.mail import Folder
from backends.stores import Stores
from english.question import Question
from english.words import as_sentence, listed
from graph.tools.arguments import about
from graph.tools.batches import MAX_BATCH, Part, in_parts, require_listable
from graph.tools.context import Situation
from graph.tools.forms import Divisible, DraftedCall, Item, Revision
from graph.tools.handles import Kind
from graph.tools.mail.finding import (
    Day,
    MailFilter,
    Mails,
    Sender,
    best_by_subject,
    matching,
    referred_to,
    require_one_sender,
    say_missing,
)
from graph.tools.mail.records import say_mail
from graph.tools.protocol import Draft, Result, WriteTool

Action = Literal["", "archive", "delete", "mark_read", "mark_unread", "restore"]

# How the read-back and the receipt put each action.
_WORDING: dict[Action, tuple[str, str]] = {
    "archive": ("archive {}", "Archived {}."),
    "delete": ("delete {}", "Moved {} to the bin."),
    "mark_read": ("mark {} as read", "Marked {} as read."),
    "mark_unread": ("mark {} as unread", "Marked {} as unread."),
    "restore": ("restore {}", "Moved {} back to the inbox."),
}
_DESTINATIONS = {"archive": Folder.ARCHIVE, "delete": Folder.BIN, "restore": Folder.INBOX}


class EmailFile(WriteTool, Divisible):
    """Archive mail, delete it to the bin, mark it, or restore it to the inbox. It takes every
    mail in the inbox that fits."""

    name = "email_file"

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def draft(
        self,
        situation: Situation,
        action: Action,
        mail: Mails = "",
        person: Sender = "",
        when: Day = "",
        unread: Annotated[bool, about("Only unread mail")] = False,
        newest_only: bool = False,
    ) -> Draft:
        folders = (Folder.ARCHIVE, Folder.BIN) if action == "restore" else (Folder.INBOX,)
        wanted = MailFilter(mail, person, when, folders, unread)
        is_named = (
            wanted.words or wanted.is_for_latest or referred_to(wanted, self._stores, situation)
        )
        if not (is_named or person or when or unread or newest_only):
            raise Question("Which mail?", "mail")
        found = matching(wanted, MAX_BATCH, self._stores, situation)
        if not found.mails:
            raise ToolError(say_missing(wanted, self._stores, situation))
        require_one_sender(wanted, found.mails, self._stores, situation)
        if not action:
            raise Question("Should I archive it, delete it or mark it as read?", "action")
        if not newest_only:
            require_listable(found.total, "mails")
        mails = best_by_subject(wanted, found.mails)[:1] if newest_only else found.mails
        if any(each.folder is Folder.OUTBOX for each in mails):
            raise ToolError("Mail in the outbox can only be sent or discarded, in the settings.")
        parts = [{"id": each.id, "name": say_mail(each, situation.now)} for each in mails]
        return _draft_of(action, parts, situation)

    def items(self, call: DraftedCall, now: datetime) -> list[Item]:
        return [Item(part["name"]) for part in call.plan["parts"]]

    def with_only(self, situation: Situation, call: DraftedCall, kept: Sequence[int]) -> Revision:
        parts = [call.plan["parts"][each] for each in kept]
        handles = ", ".join(situation.handles.name(Kind.MAIL, part["id"]) for part in parts)
        edited = {"mail": handles, "person": "", "when": "", "unread": ""}
        return Revision(_draft_of(call.plan["action"], parts, situation), edited)

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        action, mailbox = plan["action"], self._stores.mailbox

        def file(part: Part) -> None:
            if action in _DESTINATIONS:
                mailbox.move(part["id"], _DESTINATIONS[action])
            else:
                mailbox.mark(part["id"], is_read=action == "mark_read")

        progress = in_parts(plan["parts"], file)
        names = listed([part["name"] for part in progress.done])
        situation.handles.mention(Kind.MAIL, [part["id"] for part in progress.done])
        receipt = _WORDING[action][1].format(names) if names else ""
        return Result((receipt + progress.shortfall).strip(), status=progress.status)


def _draft_of(action: Action, parts: list[Part], situation: Situation) -> Draft:
    names, deed = listed([part["name"] for part in parts]), _WORDING[action][0]
    return Draft(
        f"{names}. Shall I {deed.format('it' if len(parts) == 1 else 'them')}?",
        {"action": action, "parts": parts},
        situation.memo,
        as_sentence(deed.format(names)),
    )
