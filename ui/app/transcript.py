"""A conversation's turns, and the turn in progress."""

from contextlib import suppress

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.navigation.page import StreamlitPage

from aura import (
    ActionEvent,
    HeardEvent,
    ObservationEvent,
    RepliedEvent,
    RunningTurn,
    SpeechEvent,
    ThoughtEvent,
)
from aura.history.conversations import Conversation
from aura.turn import Exchange
from aura.wording import shortened
from ui.app.drafts.card import show_draft
from ui.app.results.displays import show_displays
from ui.app.results.sources import show_sources
from ui.app.settings.fields import in_field_words
from ui.app.settings.links import show_links
from ui.app.tab import Tab, page_is_outdated
from ui.app.widgets import literal, readable

MAX_TURNS_SHOWN = 40
MAX_STEP_LENGTH = 120
_OUTCOMES = {
    "done": ("done", "green"),
    "pending": ("drafted", "violet"),
    "incomplete": ("needs an answer", "violet"),
    "failed": ("failed", "red"),
    "unknown": ("outcome unknown", "orange"),
    "not_sent": ("not sent", "orange"),
}


def show_transcript(
    tab: Tab, saved: Conversation, running: RunningTurn | None, traces: StreamlitPage
) -> None:
    turns = [turn for turn in saved.turns if not running or turn.number != running.number]
    if len(turns) > MAX_TURNS_SHOWN and not st.toggle("Show earlier turns"):
        turns = turns[-MAX_TURNS_SHOWN:]
    for turn in turns:
        if turn.heard:
            _message("user").text(turn.heard)
        message = _message("assistant")
        has_card = saved.draft and turn is turns[-1] and not running
        if not has_card:
            # It takes the card's place. A container would keep the buttons until the run ends.
            message.empty()
        with message.container(gap="xsmall"):
            if has_card:
                show_displays(turn.displays)
                show_draft(tab, saved, turn.brief or turn.reply)
            else:
                st.text(in_field_words(turn.brief or turn.reply) or _why_no_reply(tab, turn))
                show_displays(turn.displays)
            show_links([turn.reply, *turn.failures], turn.failures)
            show_sources(turn.sources)
            _show_footer(tab, turn, traces)
    if saved.forked_from:
        st.caption(":material/fork_right: This is a fork. Nothing in it is ever written or sent.")
    if not running:
        tab.session.shown_draft = saved.draft


def follow(running: RunningTurn, request: str) -> None:
    """Show a turn as it happens, until its reply is whole or the page is out of date."""
    heard, reply = st.empty(), _message("assistant")
    if request:  # It may have to wait behind another turn before it is heard.
        _show_heard(heard, request)
    steps = reply.status("Working", expanded=True, type="compact")
    # Where the saved turn will have them, or a list would be there twice for a moment.
    body = reply.container(gap="xsmall")
    words, found = body.container(), body.container()
    with suppress(Exception):  # The turn keeps its failure, and the next run shows it.
        for event in running.events_until(page_is_outdated):
            match event:
                case HeardEvent(text) if text:
                    _show_heard(heard, text)
                case ThoughtEvent(text) if text:
                    steps.caption(f":material/psychology: {literal(text)}")
                case ActionEvent(tool, arguments) if not event.is_reply:
                    values = ", ".join(str(value) for value in arguments.values() if value)
                    step = shortened(f"{readable(tool)}: {values}", MAX_STEP_LENGTH)
                    steps.caption(f":material/build: {literal(step)}")
                case ObservationEvent(tool, status):
                    steps.markdown(_badge(tool, status))
                    with found:
                        show_displays(event.displays)
                case SpeechEvent(text) if text:
                    words.text(text)
                case RepliedEvent():
                    return


def _show_heard(place: DeltaGenerator, text: str) -> None:
    place.chat_message("user", avatar=":material/person:").text(text)


def _why_no_reply(tab: Tab, turn: Exchange) -> str:
    under_way = {(each.conversation, each.number) for each in tab.assistant.running_turns}
    if (tab.session.conversation, turn.number) in under_way:
        return "Still working on this."
    return "This turn was interrupted before its reply."


def _message(role: str) -> DeltaGenerator:
    return st.chat_message(
        role, avatar=f":material/{'person' if role == 'user' else 'graphic_eq'}:"
    )


def _show_footer(tab: Tab, turn: Exchange, traces: StreamlitPage) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if turn.actions:
            st.markdown(
                " ".join(_badge(each.tool, each.status) for each in turn.actions), width="content"
            )
        st.page_link(traces, label="Trace", query_params=tab.address(turn=str(turn.number)))


def _badge(tool: str, status: str) -> str:
    outcome, colour = _OUTCOMES.get(status, (status, "gray"))
    return f":{colour}-badge[{literal(f'{readable(tool)} · {outcome}')}]"
