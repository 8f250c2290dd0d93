"""The tools that the default model chooses from, in the order of its prompt."""

from backends.stores import Stores
from graph.reasoners.rules.tools.calendar.adding import CalendarAdd
from graph.reasoners.rules.tools.calendar.changing import CalendarCancel, CalendarEdit, CalendarUndo
from graph.reasoners.rules.tools.calendar.reading import CalendarFree, CalendarList
from graph.reasoners.rules.tools.clock import Clock
from graph.reasoners.rules.tools.contacts.actions import ContactAdd, ContactFind
from graph.reasoners.rules.tools.contacts.directory import PersonFinder
from graph.reasoners.rules.tools.mail.reading import EmailRead
from graph.reasoners.rules.tools.mail.sending import EmailReply, EmailSend
from graph.reasoners.rules.tools.search import WebSearch
from graph.tools.protocol import Tool


def built_in_tools(stores: Stores) -> list[Tool]:
    sources = [*filter(None, [stores.documents]), *stores.web_sources]
    return [
        CalendarList(stores.calendar),
        CalendarFree(stores.calendar),
        CalendarAdd(stores),
        CalendarEdit(stores),
        CalendarCancel(stores),
        CalendarUndo(stores),
        EmailRead(stores.mailbox),
        EmailSend(stores),
        EmailReply(stores),
        ContactFind(PersonFinder(stores.directory)),
        ContactAdd(stores),
        *([WebSearch(sources, stores.home_location)] if stores.may_search else []),
        Clock(),
    ]
