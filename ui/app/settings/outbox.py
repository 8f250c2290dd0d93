"""Mail that was approved while there was no account to send it with."""

import streamlit as st

from aura import AuraError
from aura.accounts.outbox import Outbox, WaitingMail
from ui.app.tab import Tab
from ui.app.widgets import literal, show_pairs


def show_outbox(tab: Tab) -> None:
    assistant = tab.assistant
    st.subheader("Outbox", anchor=False)
    mails, can_send = assistant.outbox.waiting(), assistant.accounts.sender is not None
    if not mails:
        st.caption("It is empty.")
    elif tab.is_sample:
        st.caption("This is the sample's outbox. Its mail is never sent.")
    elif can_send:
        st.caption("These have not been sent. Each waits for you, as it may be out of date.")
    else:
        st.caption("These have not been sent. To send them, add a mail account under Accounts.")
    if problem := st.session_state.pop("outbox_problem", None):
        st.error(literal(problem))
    for mail in mails:
        with st.container(border=True):
            _show_mail(assistant.outbox, mail, can_send)


def _show_mail(outbox: Outbox, mail: WaitingMail, can_send: bool) -> None:
    written = f"{mail.written:%A, %B} {mail.written.day}"
    show_pairs({"To": ", ".join(mail.to), "Subject": mail.subject, "Written": written})
    st.text(mail.text)
    if mail.may_have_been_sent:
        st.warning("An earlier try may already have sent it.")
    with st.container(horizontal=True, gap="xsmall"):
        st.button(
            "Send",
            key=f"send-{mail.draft}",
            icon=":material/send:",
            disabled=not can_send,
            on_click=_send,
            args=(outbox, mail),
        )
        st.button(
            "Discard",
            key=f"discard-{mail.draft}",
            icon=":material/delete:",
            on_click=_discard,
            args=(outbox, mail),
        )


def _send(outbox: Outbox, mail: WaitingMail) -> None:
    try:
        st.toast(literal(outbox.send(mail)), icon=":material/check:")
    except AuraError as error:
        st.session_state.outbox_problem = str(error)


def _discard(outbox: Outbox, mail: WaitingMail) -> None:
    try:
        outbox.discard(mail)
    except AuraError as error:
        st.session_state.outbox_problem = str(error)
