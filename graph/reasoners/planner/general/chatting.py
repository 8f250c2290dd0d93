"""Make conversation. No tool has run, so the model may tell of no deed and of no private fact."""

import re
from itertools import groupby

from english.words import shortened
from graph.llm import LanguageModelError
from graph.reasoners.claims import last_receipt
from graph.reasoners.planner.general.checks import has_claim, sentences_in, speakable, unsupported
from graph.reasoners.planner.general.early_speech import EarlySpeech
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
    turn, room = job.state["turn"], int(job.budget.output_tokens * _ROOM_TO_WRITE)
    messages = [*opening(job.today, job.user_name), *_last_exchanges(job), user(job.request)]
    known = " ".join(each["content"] for each in messages)
    early = EarlySpeech(job.speak, lambda text: not (has_claim(text, "") or _invents(text, known)))

    def ask(prompt: list[Message]) -> str:
        fixed, on_text = opening(job.today), early.listener()
        try:
            return speakable(job.ask("chat", prompt, room, fixed=fixed, on_text=on_text))
        except LanguageModelError as error:
            error.already_said = early.said
            raise

    def instead(words: str) -> Reply:
        return reply(turn, f"{early.said} {words}".strip())

    text = ask(messages)
    if has_claim(text, ""):
        text = "" if early.said else ask([*messages, *correction(text, "claim")])
        if not text or has_claim(text, ""):
            return instead(last_receipt(job.state))
    if not text or not text.startswith(early.said):
        return instead(NO_WORDS)
    if _invents(text, known):
        return instead(NOT_LOOKED_UP)
    return {**reply(turn, text), "is_free_talk": True}


def opening(today: str, user_name: str | None = None) -> list[Message]:
    return dialogue("planner/chat.yaml", today=today, user_name=user_name)


def _invents(text: str, known: str) -> bool:
    return any(_OF_THE_USERS_DATA.search(s) and unsupported(s, known) for s in sentences_in(text))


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
