"""Beside the transcript: timers, the coming agenda, lists, notes and the dialog state."""

from datetime import date, datetime
from itertools import groupby

import streamlit as st

from aura import DialogState
from aura.accounts.agenda import Agenda, Occurrence
from aura.wording import say_clock
from ui.app.lists.list_card import show_lists
from ui.app.lists.note_card import show_notes
from ui.app.settings.links import show_problem
from ui.app.tab import Tab
from ui.app.timers.panel import show_timers
from ui.app.widgets import literal, readable, show_pairs

MAX_EVENTS_SHOWN = 8


def show_overview(tab: Tab, dialog_state: DialogState) -> None:
    settings = tab.assistant.settings
    show_timers(tab)
    with st.card("Coming up", icon=":material/calendar_month:", height="content"):
        _show_agenda(tab.workspace.watch.agenda, settings.clock())
    show_lists(tab)
    show_notes(tab.assistant.notes)
    if settings.dst:
        with st.card("Dialog state", icon=":material/data_object:", height="content"):
            _show_dialog_state(dialog_state)


def _show_agenda(agenda: Agenda | None, now: datetime) -> None:
    if agenda is None:
        st.caption("Reading the calendar…")
        return
    if agenda.problem:
        show_problem(agenda.problem, st.warning)
    elif not agenda.events:
        st.caption("Nothing in the next seven days.")
    shown = agenda.events[:MAX_EVENTS_SHOWN]
    for day, events in groupby(shown, lambda event: max(event.period.start, now).date()):
        with st.container(gap=None):
            st.markdown(f"**{_day(day, now.date())}**")
            show_pairs([(_time(event, now), event.title) for event in events])
    if more := len(agenda.events) - len(shown):
        st.caption(f"And {more} more.")


def _day(day: date, today: date) -> str:
    return {0: "Today", 1: "Tomorrow"}.get((day - today).days, f"{day:%A, %B} {day.day}")


def _time(event: Occurrence, now: datetime) -> str:
    period = event.period
    if period.all_day:
        return "All day"
    return "Now" if period.start <= now else say_clock(period.start)


def _show_dialog_state(dialog_state: DialogState) -> None:
    if not dialog_state:
        st.caption("What AURA keeps in mind from this conversation.")
    for domain, slots in dialog_state.items():
        with st.container(gap=None):
            st.markdown(f"**{literal(readable(domain))}**")
            show_pairs({readable(period): value for period, value in slots.items()})
