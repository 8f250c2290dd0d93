"""Who may be mailed, and from whom."""

from functools import partial

import streamlit as st

from aura.accounts.allowing import single_address
from aura.settings.saving import overriding_variable
from aura.settings.typed import allow_list_in
from ui.app.settings import jobs
from ui.app.settings.form import Form, settings_form
from ui.app.settings.outbox import show_outbox
from ui.app.tab import Tab
from ui.app.widgets import literal


def show_mail(tab: Tab) -> None:
    with st.container():
        if "allow" in st.query_params:
            with st.container(border=True):
                _offer_to_allow(tab, st.query_params["allow"])
    with settings_form(tab.backend, "mail") as form:
        ask_who_may_be_mailed(form)
        ask_for_the_sender(form)
    show_outbox(tab)


def ask_who_may_be_mailed(form: Form) -> None:
    st.write(
        "Mail and invitations go only to those on the allow-list. Give addresses, `*@domain`, "
        "or `contacts` for your whole address book."
    )
    hint = "One a line, or pasted from your mail program."
    form.lines("mail_allow", "maya@example.com\n*@example.org\ncontacts", hint, allow_list_in)


def ask_for_the_sender(form: Form) -> None:
    hint = "Needed if the sending account's user is not your address."
    form.text("mail_from", "Your Name <you@example.com>", hint)


def _offer_to_allow(tab: Tab, named: str) -> None:
    """Anyone can write the link that leads here, so only the button changes anything."""
    address, backend = single_address(named), tab.backend
    if address is None:
        st.warning("That link names no single address, so there is nobody to add.")
        return
    if address in backend.own.assistant.settings.mail_allow:
        st.success(literal(f"{address} is on the allow-list. Ask AURA again to write to them."))
        st.page_link(
            st.session_state.pages["talk"],
            label="Back to the conversation",
            query_params=tab.address(),
        )
    elif variable := overriding_variable("mail_allow"):
        st.warning(
            literal(f"{variable} sets the allow-list. Add {address} there, and restart AURA.")
        )
    else:
        st.text(f"Let AURA write to {address}? Each mail and invitation still needs your approval.")
        if st.button("Add to the allow-list", type="primary", key=f"allow-{address}"):
            jobs.begin(f"allow-{address}", partial(backend.allow_mail_to, address), "Adding")
    jobs.outcome(f"allow-{address}")
