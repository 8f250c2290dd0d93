"""The settings page's tabs. `?field=NAME` leads to a field, and `?allow=ADDRESS` to an offer."""

import streamlit as st

from ui.app.scripts.mounting import mount_script
from ui.app.settings import jobs
from ui.app.settings.accounts import show_accounts
from ui.app.settings.engines import show_engines
from ui.app.settings.fields import FIELDS
from ui.app.settings.files import show_files
from ui.app.settings.general import show_general
from ui.app.settings.links import renew_links
from ui.app.settings.mail import show_mail
from ui.app.settings.search import show_search
from ui.app.tab import Tab, is_back_or_forward

_LINK_PARAMETERS = ("field", "allow", "visit")
_SECTIONS = {
    "General": show_general,
    "Engines": show_engines,
    "Accounts": show_accounts,
    "Mail": show_mail,
    "Search": show_search,
    "Files": show_files,
}


def show_settings(tab: Tab) -> None:
    with jobs.page_with_jobs():
        st.title("Settings", anchor=False)
        if tab.is_sample:
            st.caption("These settings, accounts and files are your own, not the sample's.")
        _follow_link()
        panes = st.tabs(list(_SECTIONS), key="section", on_change=_leave_section)
        for pane, show in zip(panes, _SECTIONS.values(), strict=True):
            if pane.open:
                with pane:
                    show(tab)
        if (name := st.query_params.get("field")) in FIELDS:
            mount_script("focus", name)


def _follow_link() -> None:
    """Once only, since a run can still come with the link after the user has chosen another tab."""
    link = {name: st.query_params.get(name, "") for name in _LINK_PARAMETERS}
    field = FIELDS.get("mail_allow" if link["allow"] else link["field"])
    # Streamlit drops a widget's state when its page is left.
    has_arrived = "section" not in st.session_state
    if has_arrived:
        jobs.forget()
    is_new = has_arrived or is_back_or_forward() or link != st.session_state.get("followed_link")
    if field and is_new:
        st.session_state.followed_link, st.session_state.section = link, field.section


def _leave_section() -> None:
    jobs.forget()
    renew_links()
    for name in _LINK_PARAMETERS:
        st.query_params.pop(name, None)
