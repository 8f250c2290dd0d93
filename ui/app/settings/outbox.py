"""Mail that was approved while there was no account to send it with."""

from functools import partial

import streamlit as st

from aura.accounts.outbox import Outbox, WaitingMail
from ui.app.settings import jobs
from ui.app.settings.form import landmark
from ui.app.settings.links import show_links
from ui.app.tab import Tab
from ui.app.widgets import literal, show_pairs

_PLACE = "outbox-"


def show_outbox(tab: Tab) -> None:
    assistant = tab.assistant
    mails, can_send = assistant.outbox.waiting(), assistant.accounts.sender is not None
    with landmark("mail", "outbox"):
        st.subheader("Outbox", anchor=False)
        if not mails:
            st.caption("It is empty.")
        elif tab.is_sample:
            st.caption("This is the sample's outbox. Its mail is never sent.")
        elif can_send:
            st.caption("These have not been sent. Each waits for you, as it may be out of date.")
        else:
            reason = "These have not been sent, because no mail account is set up."
            st.caption(reason)
            show_links([reason])
    waiting = {_PLACE + mail.id: mail for mail in mails}
    with st.container():
        for place in jobs.places():
            if place.startswith(_PLACE) and place not in waiting:
                _show_receipt(place)
    for place, mail in waiting.items():
        with st.container(border=True):
            _show_mail(assistant.outbox, mail, can_send, place)
            _show_receipt(place)


def _show_mail(outbox: Outbox, mail: WaitingMail, can_send: bool, place: str) -> None:
    written = f"{mail.written:%A, %B} {mail.written.day}"
    show_pairs({"To": ", ".join(mail.to), "Subject": mail.subject, "Written": written})
    st.text(mail.text)
    if mail.may_have_been_sent:
        st.warning("An earlier try may already have sent it.")
    with st.container(horizontal=True, gap="xsmall"):
        key = mail.draft
        if st.button("Send", key=f"send-{key}", icon=":material/send:", disabled=not can_send):
            jobs.begin(place, partial(outbox.send, mail), "Sending")
        if st.button("Discard", key=f"discard-{key}", icon=":material/delete:"):
            jobs.begin(place, partial(_discard, outbox, mail), "Discarding")


def _show_receipt(place: str) -> None:
    if receipt := jobs.outcome(place):
        st.success(literal(receipt))


def _discard(outbox: Outbox, mail: WaitingMail) -> str:
    outbox.discard(mail)
    return f"Discarded the mail to {', '.join(mail.to)}."
