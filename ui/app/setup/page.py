"""Three steps, made of the settings page's own forms. Each is saved as it is left."""

import streamlit as st

from ui.app.settings import jobs
from ui.app.settings.accounts import show_providers
from ui.app.settings.form import settings_form
from ui.app.settings.general import ask_about_the_user
from ui.app.settings.mail import ask_who_may_be_mailed
from ui.app.setup.offer import stop_offering
from ui.app.tab import Tab


def show_setup(tab: Tab) -> None:
    steps = {
        "About you": _ask_about_the_user,
        "Your accounts": _ask_for_accounts,
        "Who may be mailed": _ask_for_the_allow_list,
    }
    number = st.session_state.setdefault("setup_step", 0)
    title, ask = list(steps.items())[number]
    with jobs.page_with_jobs():
        st.caption(
            f"Step {number + 1} of {len(steps)}. You can change all of it later, in Settings."
        )
        st.title(title, anchor=False)
        with st.container(key=f"setup-{number}"):
            following = number + 1 if ask(tab) else number
        with st.container(horizontal=True):
            if number and st.button("Back", type="tertiary", key=f"back-{number}"):
                following = number - 1
            if st.button("Skip this step", type="tertiary", key=f"skip-{number}"):
                following = number + 1
            if number < len(steps) - 1 and st.button("Skip the rest", type="tertiary"):
                following = len(steps)
    if following == number:
        return
    jobs.forget()
    st.session_state.setup_step = following % len(steps)
    if following < len(steps):
        st.rerun()
    tab.wants_to_talk = True  # Saving is news, for which the browser asks for this page again.
    stop_offering(tab)
    st.switch_page(st.session_state.pages["talk"], query_params=tab.address())


def _ask_about_the_user(tab: Tab) -> bool:
    """Like each step, it returns whether it is done."""
    with settings_form(tab.backend, "setup-user", "Continue") as form:
        is_chosen = "timezone" in form.settings.model_fields_set
        ask_about_the_user(form, suggested_zone=None if is_chosen else st.context.timezone)
    return form.is_accepted


def _ask_for_accounts(tab: Tab) -> bool:
    st.write("With no account, AURA keeps a calendar, an address book and a mailbox of its own.")
    show_providers(tab.backend)
    accounts = tab.backend.own.assistant.accounts
    is_connected = accounts.reads_any_account or accounts.sender is not None
    # Any sooner it would pass for Connect, and drop the login that was typed.
    return is_connected and st.button("Continue", type="primary")


def _ask_for_the_allow_list(tab: Tab) -> bool:
    with settings_form(tab.backend, "setup-mail", "Finish") as form:
        ask_who_may_be_mailed(form)
    return form.is_accepted
