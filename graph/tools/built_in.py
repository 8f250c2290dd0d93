"""The tools that every assistant has."""

from collections.abc import Sequence

from backends.stores import Stores
from english.words import vocabulary
from graph.tools.abilities import Abilities
from graph.tools.briefing.tool import Briefing
from graph.tools.calculate.tool import Calculate
from graph.tools.calendar.adding import CalendarAdd
from graph.tools.calendar.cancelling import CalendarCancel, CalendarRespond
from graph.tools.calendar.changing import CalendarEdit
from graph.tools.calendar.free_time import CalendarFree
from graph.tools.calendar.listing import CalendarList
from graph.tools.calendar.undoing import CalendarUndo
from graph.tools.clock import Clock
from graph.tools.find import Find
from graph.tools.lists.adding import ListAdd
from graph.tools.lists.changing import ListChange, ListRemove, ListTick
from graph.tools.lists.reading import ListRead
from graph.tools.mail.filing import EmailFile
from graph.tools.mail.reading import EmailRead
from graph.tools.mail.sending import EmailForward, EmailReply, EmailSend
from graph.tools.notes.reading import NoteFind
from graph.tools.notes.writing import NoteAdd, NoteForget
from graph.tools.people.cards import ContactAdd, ContactFind
from graph.tools.protocol import Tool
from graph.tools.repeat import Repeat
from graph.tools.timers.cancelling import TimerCancel
from graph.tools.timers.changing import TimerChange
from graph.tools.timers.reading import TimerRead
from graph.tools.timers.setting import TimerSet
from graph.tools.toolbox import Chat, Toolbox
from graph.tools.undo import Undo
from graph.tools.weather.tool import Weather
from graph.tools.web import WebSearch

# No plug-in could have had these names. Any newer tool gives its name up to one that has it.
RESERVED_NAMES = vocabulary(
    """calendar_list calendar_free calendar_add calendar_edit calendar_cancel calendar_undo
    email_read email_send email_reply contact_find contact_add web_search clock"""
)


def toolbox_of(built_in: Sequence[Tool], plug_ins: Sequence[Tool], stores: Stores) -> Toolbox:
    """Both, and the tools that work on the others or on the conversation itself."""
    taken = Toolbox(plug_ins).keys() - RESERVED_NAMES
    own = {tool.name: tool for tool in built_in if tool.name not in taken}
    unusable = set() if stores.web_sources else {WebSearch.name}
    general = [Undo(own), Repeat(), Abilities(own.keys() - unusable, plug_ins)]
    return Toolbox(
        [*own.values(), *(each for each in general if each.name not in taken), *plug_ins]
    )


def built_in_tools(stores: Stores) -> list[Tool]:
    """Those that the settings leave on."""
    is_on = {WebSearch.name: stores.may_search, Weather.name: stores.weather is not None}
    return [tool for tool in _tools_on(stores) if is_on.get(tool.name, True)]


def every_built_in(stores: Stores) -> list[Tool]:
    """Whatever the settings and the plug-ins are."""
    toolbox = toolbox_of(_tools_on(stores), [], stores)
    return [tool for tool in toolbox.values() if tool.name != Chat.name]


def _tools_on(stores: Stores) -> list[Tool]:
    return [
        CalendarList(stores),
        CalendarFree(stores),
        CalendarAdd(stores),
        CalendarEdit(stores),
        CalendarCancel(stores),
        CalendarRespond(stores),
        CalendarUndo(stores),
        EmailRead(stores),
        EmailSend(stores),
        EmailReply(stores),
        EmailForward(stores),
        EmailFile(stores),
        ContactFind(stores),
        ContactAdd(stores),
        TimerSet(stores),
        TimerRead(stores),
        TimerChange(stores),
        TimerCancel(stores),
        ListAdd(stores),
        ListRead(stores),
        ListTick(stores),
        ListChange(stores),
        ListRemove(stores),
        NoteAdd(stores),
        NoteFind(stores),
        NoteForget(stores),
        Find(stores),
        WebSearch(stores),
        Weather(stores.weather, stores.home),
        Briefing(stores),
        Calculate(),
        Clock(),
    ]
