"""The history as a tool-calling model reads it. It only grows at its end, until it is cut."""

import hashlib
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    ToolMessage,
    merge_message_runs,
)

from graph.state import Entry, Observation, is_told
from prompts.messages import Message, compact_json, defused

_NOTES = {
    "pending": "Nothing has changed yet. This was read back to the user, who must say yes.",
    "incomplete": "Call again if you know the answer. Otherwise ask the user.",
    "declined": "The user has been told. Don't propose it again.",
    "unknown": "The user has been told. Don't try again unless they ask.",
}
_TOLD = "The user has been told this."
_FORGOTTEN = "The records are no longer shown. Call again if you need them."
_ROLES = {"ai": "assistant", "human": "user"}


def conversation_messages(history: Sequence[Entry], room: int) -> list[BaseMessage]:
    """`room` is for the results, in characters. The oldest lose their records to stay within it."""
    observations = [entry for entry in history if entry["kind"] == "observation"]
    whole = {id(each) for each in _latest_that_fit(observations, room)}
    turns = [list(entries) for _, entries in groupby(history, lambda entry: entry["turn"])]
    messages: list[BaseMessage] = []
    used_ids: set[str] = set()
    for entries in turns:
        messages += [
            HumanMessage(defused(each["text"])) for each in entries if each["kind"] == "user"
        ]
        for results in _steps(entries):
            ids = [_unique_id(each, used_ids) for each in results]
            calls = [
                {"name": portable_name(each["tool"]), "args": each["arguments"], "id": call_id}
                for each, call_id in zip(results, ids, strict=True)
            ]
            messages.append(AIMessage("", tool_calls=calls))
            messages += [
                ToolMessage(_content(each, id(each) in whole, room), tool_call_id=call_id)
                for each, call_id in zip(results, ids, strict=True)
            ]
        said = " ".join(each["text"] for each in entries if each["kind"] == "reply")
        if said and entries is not turns[-1]:
            messages.append(AIMessage(defused(said)))
    # Some chat templates refuse two messages in a row from one side.
    return merge_message_runs(messages)


def portable_name(tool: str) -> str:
    """OpenAI refuses a request with any other character in a tool's name, or a longer one."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", tool)[:64] or "_"


def for_trace(message: BaseMessage) -> Message:
    calls = message.tool_calls if isinstance(message, AIMessage) else []
    lines = [message.text, *(f"{each['name']} {compact_json(each['args'])}" for each in calls)]
    return {"role": _ROLES.get(message.type, message.type), "content": "\n".join(lines).strip()}


def _steps(entries: list[Entry]) -> Iterator[list[Observation]]:
    """The results in a turn, grouped by the step that called for them."""
    for _, group in groupby(entries, lambda entry: entry["kind"] == "observation"):
        # A draft that is only read back once more is no new call.
        results = [
            each
            for each in group
            if each["kind"] == "observation" and (each["status"] != "pending" or "call_id" in each)
        ]
        if results:
            yield results


def _latest_that_fit(observations: list[Observation], room: int) -> list[Observation]:
    """Many go at a time, since each cut makes the server read all that follows it again."""
    kept: deque[Observation] = deque()
    total = 0
    for each in observations:
        kept.append(each)
        total += _size(each)
        if total > room:
            while len(kept) > 1 and total > (room if kept[0]["turn"] == each["turn"] else room / 2):
                total -= _size(kept.popleft())
    return list(kept)


def _size(observation: Observation) -> int:
    return len(compact_json(observation.get("records") or observation["text"]))


def _content(observation: Observation, is_whole: bool, room: int) -> str:
    status, records = observation["status"], observation.get("records")
    is_outcome = is_told(observation) or "call_id" not in observation
    content = {"status": status}
    if not records or status != "done" or is_outcome:
        content["result"] = observation["text"]
    if records:
        content |= records if is_whole else {"note": _FORGOTTEN}
    if note := _NOTES.get(status, _TOLD if is_outcome and "sources" not in observation else ""):
        content["note"] = note
    text = defused(compact_json(content))
    return text if len(text) <= room else f"{text[:room]}… (cut short: ask for less)"


def _unique_id(observation: Observation, used: set[str]) -> str:
    """The server's own, or else nine letters and digits, on which Mistral insists."""
    call_id = observation.get("call_id")
    if not call_id or call_id in used:
        call_id = hashlib.sha256(f"{len(used)} {observation}".encode()).hexdigest()[:9]
    used.add(call_id)
    return call_id
