"""Connect the user's calendar, contacts and mail: by the provider's name, or one by one."""

import streamlit as st

from aura.accounts.providers import PROVIDERS, Provider
from aura.settings.typed import Login
from ui.app.backend import Backend
from ui.app.settings.form import Form, settings_form
from ui.app.settings.google import show_google
from ui.app.settings.mail import ask_for_the_sender
from ui.app.tab import Tab

_PROTOCOLS = {
    "caldav_url": ("CalDAV", "dav.example.com"),
    "carddav_url": ("CardDAV", "dav.example.com"),
    "imap_url": ("IMAP", "imap.example.com"),
    "smtp_url": ("SMTP", "smtp.example.com"),
}
_GOOGLE_SERVICES = ("calendar", "mail", "contacts")


def show_accounts(tab: Tab) -> None:
    backend = tab.backend
    st.caption("With no account, AURA uses its own calendar, address book and mailbox.")
    show_providers(backend)
    st.subheader("Each account", anchor=False)
    for name, (protocol, example) in _PROTOCOLS.items():
        with settings_form(backend, name, account=name) as form:
            form.account(name, protocol, example)
            if name == "smtp_url":
                ask_for_the_sender(form)
    st.subheader("Options", anchor=False)
    with st.container(border=True), settings_form(backend, "accounts") as form:
        hint = "One name a line. New events go into the first."
        form.lines("calendars", "Google's main one, or all on CalDAV", hint, _names_in)
        form.several("google_services", _GOOGLE_SERVICES)
        form.key("notify_url", "An Apprise URL, such as `ntfys://ntfy.sh/TOPIC`.")


def show_providers(backend: Backend) -> None:
    name = st.pills("Connect an account at", list(PROVIDERS))
    with st.container():
        if name:
            with st.container(border=True), settings_form(backend, name, "Connect") as form:
                _ask_for_a_login(form, name, PROVIDERS[name])
    show_google(backend)


def _ask_for_a_login(form: Form, name: str, provider: Provider) -> None:
    st.caption(provider.advice)
    user = st.text_input("User", key=f"{name}-user", autocomplete="off")
    key = form.key_for(*provider.servers)
    password = st.text_input("App password", type="password", key=f"{key}-password")
    if provider.is_self_hosted:
        address = st.text_input(f"Your {name}'s address", placeholder="cloud.example.com")
        servers = provider.servers_at(address) if address.strip() else {}
    else:
        servers = _ask_for_servers(form, name, provider)
    if "smtp_url" in provider.servers:
        ask_for_the_sender(form)
    if not servers:
        form.mistakes[next(iter(provider.servers))] = "Give the server's address."
    for setting, server in servers.items():
        form.put_login(setting, Login.typed(setting, server, user, password))
        form.accounts.append(setting)
        if any(provider.servers.values()) and not (user.strip() and password):
            form.mistakes[setting] = "Give the user and the app password."


def _ask_for_servers(form: Form, name: str, provider: Provider) -> dict[str, str]:
    st.caption("These servers replace any that are connected. Empty one to leave it out.")
    servers = {}
    with st.grid(2, min_column_width=240):
        for setting, server in provider.servers.items():
            with form.field(setting) as options:
                options["key"] = f"{name}-{setting}"
                entered = st.text_input(value=server, placeholder=_PROTOCOLS[setting][1], **options)
            if entered and entered.strip() and not options["disabled"]:
                servers[setting] = entered
    return servers


def _names_in(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
