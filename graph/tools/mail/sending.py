"""The tools that send, answer and forward mail. A text goes out exactly as it was given."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import datetime
from typing import Annotated, Any

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.mail import mime
from backends.mail.mail import Mail
from backends.stores import Stores
from english.question import Question
from english.words import capitalised, listed, words_of
from graph.tools import arguments
from graph.tools.arguments import Several
from graph.tools.context import Situation
from graph.tools.forms import Changes, DraftedCall, Editable, Item, Revision
from graph.tools.handles import Kind
from graph.tools.mail.delivery import deliver
from graph.tools.mail.finding import Day, MailFilter, Mails, Sender, newest, referred_to
from graph.tools.mail.letters import Letter, changed_letter, letter_fields, letter_in
from graph.tools.mail.records import say_mail
from graph.tools.people.choosing import answered_by
from graph.tools.people.mentioned import party_of
from graph.tools.people.naming import recipients
from graph.tools.people.typed import addresses_of
from graph.tools.protocol import Draft, Occasion, Result, WriteTool, slots_of
from graph.tools.schema import checked_arguments

MAX_SUBJECT_WORDS = 8

People = Annotated[Several, arguments.about("Names or addresses. Name (work) picks an address")]
Text = Annotated[str, arguments.about("The whole message, as its reader will see it")]

_GREETING = re.compile(r"(?i)^(?:hi|hello|hey|dear)\b[^,\n.!]{0,40}[,!\n]\s*")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s|\n")


class MailWrite(WriteTool, Editable):
    prose = "text"

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        stores = self._stores
        letter = letter_in(plan)
        to, cc, bcc = letter.to, letter.cc, letter.bcc
        answering, forwarding = (
            stores.mailbox.message(plan[key]) if plan.get(key) else None
            for key in ("answering", "forwarding")
        )
        if plan.get("forwarding") and forwarding is None:
            raise ToolError("The mail to forward is no longer there, so nothing was sent.")
        text = f"{plan['text']}\n\n-- \n{stores.signature}" if stores.signature else plan["text"]
        message = mime.compose(
            stores.sender_address,
            to,
            plan["subject"],
            text,
            situation.now,
            answering,
            cc=cc,
            bcc=bcc,
            forwarding=forwarding,
        )
        result = deliver(message, [person.name for person in (*to, *cc, *bcc)], stores)
        situation.handles.mention(Kind.PEOPLE, [party_of(to)])
        if original := plan.get("answering") or plan.get("forwarding"):
            situation.handles.mention(Kind.MAIL, [original])
        return replace(
            result, focus={"person": " ".join(each.address for each in to), "topic": plan["text"]}
        )

    def occasion(self, situation: Situation, arguments: Mapping[str, Any]) -> Occasion:
        people = self._people(arguments.get("to", ""), "to", situation)
        return Occasion([each.name for each in people])

    def items(self, call: DraftedCall, now: datetime) -> list[Item]:
        takes_bcc = "bcc" in self.arguments.model_fields
        return [Item(call.summary, letter_fields(letter_in(call.plan), takes_bcc))]

    def with_changes(self, situation: Situation, call: DraftedCall, changes: Changes) -> Revision:
        letter = changed_letter(letter_in(call.plan), changes, self._stores, situation)
        people = {name: addresses_of(getattr(letter, name)) for name in ("to", "cc", "bcc")}
        edited = dict(changes) | {name: people[name] for name in people if name in changes}
        return self._revision(situation, call, letter, edited)

    @abstractmethod
    def _revision(
        self, situation: Situation, call: DraftedCall, letter: Letter, edited: dict[str, str]
    ) -> Revision:
        """`edited` has the fields that changed. The memo keeps any that no argument can take."""

    def _original(self, mail_id: str | None) -> Mail:
        if mail := mail_id and self._stores.mailbox.mail(mail_id):
            return mail
        raise ToolError("That mail is no longer there.")

    def _people(self, value: str, argument: str, situation: Situation) -> list[Contact]:
        return recipients(value, argument, self._stores, situation)

    def _proposal(
        self, situation: Situation, opening: str, letter: Letter, remark: str = ""
    ) -> Draft:
        """The read-back has the opening, the recipients, the remark and then the text."""
        if not letter.to:
            raise Question("Who is it for?", "to")
        self._stores.allow_list.require(
            each.address for each in (*letter.to, *letter.cc, *letter.bcc)
        )
        if not (letter.text.strip() or letter.forwarding):
            raise Question(
                f"What should I say to {listed([each.name for each in letter.to])}?", "text"
            )
        copies = {"a copy": letter.cc, "a blind copy": letter.bcc}
        statement = "".join(
            [
                f"{opening} to {_labels(letter.to)}",
                *(
                    f", with {kind} to {_labels(people)}"
                    for kind, people in copies.items()
                    if people
                ),
                remark,
                f": “{letter.text}”" if letter.text.strip() else ".",
            ]
        )
        slots = slots_of(
            "email", person=listed([each.name for each in letter.to]), message=letter.text
        )
        return Draft(
            f"{statement} Shall I send it?", asdict(letter), situation.memo, statement, slots=slots
        )


class EmailSend(MailWrite):
    """Send a new mail."""

    name = "email_send"

    def draft(
        self,
        situation: Situation,
        to: People,
        text: Text,
        subject: str = "",
        cc: Several = "",
        bcc: Several = "",
    ) -> Draft:
        letter = Letter(
            self._people(to, "to", situation),
            subject.strip() or subject_for(text),
            text,
            self._people(cc, "cc", situation),
            self._people(bcc, "bcc", situation),
        )
        return self._proposal(
            situation, "Mail", letter, _say_subject(letter) * bool(subject.strip())
        )

    def _revision(
        self, situation: Situation, call: DraftedCall, letter: Letter, edited: dict[str, str]
    ) -> Revision:
        draft = self._proposal(situation, "Mail", letter, _say_subject(letter))
        # A subject that came from the text would otherwise change with it.
        return Revision(draft, edited, {"subject": letter.subject})


class EmailReply(MailWrite):
    """Answer a mail: the one with this id, or else the newest that fits."""

    name = "email_reply"

    def draft(
        self,
        situation: Situation,
        text: Text,
        to: Annotated[str, arguments.about("The mail's id, or its sender")] = "",
        about: Annotated[str, arguments.about("Words of its subject or text")] = "",
        when: Day = "",
        to_all: Annotated[bool, arguments.about("Everyone on the mail gets the reply")] = False,
        cc: Several = "",
    ) -> Draft:
        stores = self._stores
        mail = self._answered(situation, to, about, when)
        message = stores.mailbox.message(mail.id)
        if message is None:
            raise ToolError("That mail is no longer there.")
        people, copied = mime.reply_recipients(message, stores.own_addresses, to_all)
        by_hand = situation.memo.get(f"edited {mail.id}", {})
        if by_hand.get("to_all") == to_all:
            people, copied = [Contact(**each) for each in by_hand["to"]], []
        copies = {each.address: each for each in (*copied, *self._people(cc, "cc", situation))}
        subject = by_hand.get("subject", _prefixed("Re", mail.subject))
        letter = Letter(people, subject, text, list(copies.values()), answering=mail.id)
        return self._draft_of(situation, letter, mail)

    def _revision(
        self, situation: Situation, call: DraftedCall, letter: Letter, edited: dict[str, str]
    ) -> Revision:
        by_hand = situation.memo.get(f"edited {letter.answering}", {}) | {"subject": letter.subject}
        arguments = {"text": letter.text} if "text" in edited else {}
        if edited.keys() & {"to", "cc"}:
            # These hold until the user asks for a reply to all, or no longer does.
            to_all = checked_arguments(self, dict(call.arguments))["to_all"]
            by_hand |= {"to": [asdict(each) for each in letter.to], "to_all": to_all}
            arguments["cc"] = addresses_of(letter.cc)
        situation.memo[f"edited {letter.answering}"] = by_hand
        original = self._original(letter.answering)
        return Revision(self._draft_of(situation, letter, original), arguments)

    def _draft_of(self, situation: Situation, letter: Letter, mail: Mail) -> Draft:
        remark = f", about “{mail.subject}”" if mail.subject else ""
        remark += _say_subject(letter) * (letter.subject != _prefixed("Re", mail.subject))
        return self._proposal(situation, "Reply", letter, remark)

    def occasion(self, situation: Situation, arguments: Mapping[str, Any]) -> Occasion:
        mail = self._answered(situation, *(arguments.get(k, "") for k in ("to", "about", "when")))
        return Occasion([mail.correspondent.name], answering=mail.text or mail.subject)

    def _answered(self, situation: Situation, to: str, about: str, when: str) -> Mail:
        wanted = MailFilter(about, to, when, arguments=("about", "to"))
        if not (to.strip() or about.strip() or when):
            to = "it"
        # After "Do you mean Ana Ruiz or Ana Costa?", "the first one" is a person and no mail.
        if not answered_by(to, "to", situation):
            itself = MailFilter(to, "", when, arguments=("to", "to"))
            is_sender = words_of(to) == ["the", "sender"] and situation.handles.latest_kind(
                Kind.MAIL
            )
            if is_sender and not (about or when):
                wanted = replace(itself, about="it")
            elif itself.is_for_latest or referred_to(itself, self._stores, situation):
                wanted = itself
        return newest(wanted, self._stores, situation)


class EmailForward(MailWrite):
    """Forward a mail with its attachments: the one with this id, or else the newest that fits."""

    name = "email_forward"

    def draft(
        self,
        situation: Situation,
        to: People,
        mail: Mails = "",
        person: Sender = "",
        when: Day = "",
        text: Annotated[str, arguments.about("A note above it")] = "",
        cc: Several = "",
    ) -> Draft:
        original = newest(MailFilter(mail, person, when), self._stores, situation)
        by_hand = situation.memo.get(f"edited {original.id}", {})
        letter = Letter(
            self._people(to, "to", situation),
            by_hand.get("subject", _prefixed("Fwd", original.subject)),
            text,
            self._people(cc, "cc", situation),
            forwarding=original.id,
        )
        return self._draft_of(situation, letter, original)

    def _revision(
        self, situation: Situation, call: DraftedCall, letter: Letter, edited: dict[str, str]
    ) -> Revision:
        situation.memo[f"edited {letter.forwarding}"] = {"subject": letter.subject}
        return Revision(
            self._draft_of(situation, letter, self._original(letter.forwarding)),
            {name: value for name, value in edited.items() if name != "subject"},
        )

    def _draft_of(self, situation: Situation, letter: Letter, original: Mail) -> Draft:
        remark = f", with {listed(original.attachments)} attached" if original.attachments else ""
        remark += _say_subject(letter) * (letter.subject != _prefixed("Fwd", original.subject))
        opening = f"Forward {say_mail(original, situation.now)}"
        return self._proposal(situation, opening, letter, remark)

    def occasion(self, situation: Situation, arguments: Mapping[str, Any]) -> Occasion:
        mail, person, when = (arguments.get(name, "") for name in ("mail", "person", "when"))
        subject = newest(MailFilter(mail, person, when), self._stores, situation).subject
        return replace(super().occasion(situation, arguments), forwarding=subject or "(no subject)")


def subject_for(text: str) -> str:
    """The opening of its first sentence, for a mail that was given no subject."""
    words = _SENTENCE_BREAK.split(_GREETING.sub("", text.strip()) or text)[0].rstrip(".").split()
    opening = " ".join(words[:MAX_SUBJECT_WORDS]).rstrip(",")
    return capitalised(opening) + "…" * (len(words) > MAX_SUBJECT_WORDS)


def _prefixed(prefix: str, subject: str) -> str:
    return subject if subject.lower().startswith(f"{prefix.lower()}:") else f"{prefix}: {subject}"


def _say_subject(letter: Letter) -> str:
    return f", with the subject “{letter.subject}”"


def _labels(people: list[Contact]) -> str:
    return listed([person.label for person in people])
