"""The settings page's tabs. `?field=NAME` leads to a field, and `?allow=ADDRESS` to an offer."""

import streamlit as st

from ui.app.scripts.mounting import mount_script
from ui.app.settings import jobs
from ui.app.settings.accounts import show_accounts
from ui.app.settings.engines import show_engines
from ui.app.settings.fields import FIELDS
from ui.app.settings.files import show_files
from ui.app.settings.general import show_general
from ui.app.settings.mail import show_mail
from ui.app.settings.search import show_search
from ui.app.tab import Tab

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
    link = st.query_params.get("field"), st.query_params.get("allow")
    # Streamlit drops a widget's state when its page is left.
    has_arrived = "section" not in st.session_state
    if has_arrived:
        jobs.forget()
    if has_arrived or link != st.session_state.get("followed_link"):
        st.session_state.followed_link = link
        if field := FIELDS.get("mail_allow" if link[1] else link[0] or ""):
            st.session_state.section = field.section


def _leave_section() -> None:
    jobs.forget()
    st.query_params.pop("field", None)
    st.query_params.pop("allow", None)
