"""Make conversation. No tool has run, so the model may tell of no deed and of no private fact."""

import re
from itertools import groupby

from english.words import shortened
from graph.reasoners.claims import last_receipt
from graph.reasoners.planner.general.checks import has_claim, sentences_in, speakable, unsupported
from graph.reasoners.planner.general.job import Job, correction
from graph.state import Reply, conversation, reply
from prompts.messages import Message, assistant, dialogue, user

NO_WORDS = "Sorry, I couldn't work that out. Please say it another way."
NOT_LOOKED_UP = (
    "I don't know that without looking. Ask me to check your calendar, mail or contacts."
)

# The prompt asks for a sentence or two. This leaves room for a poem or a story.
_ROOM_TO_WRITE = 2.5
_OF_THE_USERS_DATA = re.compile(
    r"(?i)\b(?:you have|you['’]ve got|you (?:got|received)|your)\b.*"
    r"\b(?:meeting|appointment|event|calendar|schedule|e?-?mail|message|inbox|number|address)"
)


def chat(job: Job) -> Reply:
    turn, max_tokens = job.state["turn"], int(job.budget.output_tokens * _ROOM_TO_WRITE)
    earlier = _last_exchanges(job)
    messages = [
        *dialogue("planner/chat.yaml", now=job.now_in_words, user_name=job.user_name),
        *earlier,
        user(job.request),
    ]
    known = " ".join(each["content"] for each in messages)
    text = speakable(job.ask("chat", messages, max_tokens))
    if has_claim(text, ""):
        text = speakable(job.ask("chat", [*messages, *correction(text, "claim")], max_tokens))
        if not text or has_claim(text, ""):
            return reply(turn, last_receipt(job.state))
    if not text:
        return reply(turn, NO_WORDS)
    if any(_OF_THE_USERS_DATA.search(s) and unsupported(s, known) for s in sentences_in(text)):
        return reply(turn, NOT_LOOKED_UP)
    return {**reply(turn, text), "is_free_talk": True}


def _last_exchanges(job: Job) -> list[Message]:
    """The last one, however much it must be shortened, and those before it that fit."""
    room = job.budget.evidence_characters
    turns = groupby(conversation(job.earlier_entries), lambda entry: entry["turn"])
    messages: list[Message] = []
    for entries in reversed([list(group) for _, group in turns]):
        asked, replied = (
            shortened(" ".join(each["text"] for each in entries if each["kind"] == kind), length)
            for kind, length in (("user", room // 3), ("reply", room // 2))
        )
        if (
            messages
            and sum(len(each["content"]) for each in messages) + len(asked + replied) > room
        ):
            break
        if asked and replied:
            messages = [user(asked), assistant(replied), *messages]
    return messages
