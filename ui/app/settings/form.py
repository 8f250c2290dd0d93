"""A form whose fields are settings. No saved secret is ever sent to the browser."""

import hmac
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st
from pydantic import SecretStr
from streamlit.delta_generator import DeltaGenerator

from aura.settings.saving import overriding_variable
from aura.settings.typed import Login
from ui.app.backend import Backend
from ui.app.settings import jobs
from ui.app.settings.fields import FIELDS, in_field_words
from ui.app.settings.links import show_links
from ui.app.settings.saving import Verdict, disconnect, try_and_save
from ui.app.widgets import literal

_PROGRESS = "Trying it, and saving"
# A widget's key reaches the browser, and must give no password away.
_KEY_SECRET = secrets.token_bytes()


def landmark(place: str, name: str) -> DeltaGenerator:
    """A container that a link to the field of that name leads to."""
    return st.container(key=f"{place}-field-{name}-", gap="xsmall")


class Form:
    def __init__(self, backend: Backend, name: str) -> None:
        self.settings = backend.own.assistant.settings
        self.changes: dict[str, object] = {}
        self.mistakes: dict[str, str] = {}
        self.accounts: list[str] = []
        """Saving tries these again, even if they are unchanged."""
        self.is_accepted = False
        """Known once the form has been drawn."""
        self._name = name
        self._places: dict[str, DeltaGenerator] = {}

    def text(self, name: str, example: str = "", hint: str | None = None) -> None:
        with self.field(name, hint) as options:
            entered = st.text_input(value=self.saved(name) or "", placeholder=example, **options)
        self.put(name, (entered or "").strip() or None)

    def seconds(self, name: str) -> None:
        with self.field(name) as options:
            saved = float(self.saved(name))
            self.put(name, st.number_input(value=saved, step=10.0, format="%g", **options))

    def switch(self, name: str, hint: str) -> None:
        with self.field(name, hint) as options:
            self.put(name, st.toggle(value=self.saved(name), **options))

    def choice(
        self,
        name: str,
        choices: Sequence[str],
        hint: str,
        *,
        typed: Callable[[str], str] | None = None,
        initial: str | None = None,
    ) -> None:
        """With `typed`, the user may type something else, which it turns into a value."""
        value = initial or self.saved(name)
        offered = list(dict.fromkeys([*choices, value]))
        with self.field(name, hint) as options:
            chosen = st.selectbox(
                options=offered,
                index=offered.index(value),
                accept_new_options=bool(typed),
                **options,
            )
        self.put(name, typed(chosen) if typed and chosen and chosen not in offered else chosen)

    def several(self, name: str, choices: Sequence[str]) -> None:
        with self.field(name) as options:
            self.put(name, st.multiselect(options=choices, default=self.saved(name), **options))

    def lines(self, name: str, example: str, hint: str, typed: Callable[[str], list[str]]) -> None:
        with self.field(name, hint) as options:
            value = "\n".join(self.saved(name))
            self.put(name, typed(st.text_area(value=value, placeholder=example, **options) or ""))

    def key(self, name: str, hint: str | None = None, server: str | None = None) -> None:
        """`server` is the setting, earlier in the form, that says where the key is sent."""
        is_saved = bool(self.saved(name))
        with self.field(name, hint) as options:
            entered = _secret_input(is_saved, options)
            is_kept = is_saved and not options["disabled"] and not entered
            if is_kept and st.checkbox("Remove it", key=f"{options['key']}-remove"):
                self.put(name, None)
            elif entered:
                self.put(name, entered)
            elif is_kept and server and self._moves_elsewhere(server):
                self.mistakes[name] = (
                    "The server has changed, so enter its key, or remove this one."
                )

    def account(self, name: str, protocol: str, example: str) -> None:
        saved = Login.in_url(self.saved(name) or "")
        with self.field(name) as options:
            columns, key = st.columns([2, 1, 1]), options["key"]
            server = columns[0].text_input(value=saved.server, placeholder=example, **options)
            user = columns[1].text_input(
                f"{protocol} user",
                saved.user,
                key=f"{key}-user",
                autocomplete="off",
                disabled=options["disabled"],
            )
            with columns[2]:
                own = {"label": f"{protocol} password", "key": f"{key}-password", "help": None}
                password = _secret_input(bool(saved.password), options | own)
        self.accounts.append(name)
        login = Login.typed(name, server or "", user, password)
        if login.server and login.user and saved.password and not login.password:
            if login.host != saved.host:
                self.mistakes[name] = "The server has changed, so enter the password again."
                return
            login = Login(login.server, login.user, saved.password)
        if login != saved:
            self.put_login(name, login)

    def put_login(self, name: str, login: Login) -> None:
        if login.password and not login.user:
            self.mistakes[name] = "Give the user that this password belongs to."
        elif login.password and not login.server:
            self.mistakes[name] = "Give the server's address too."
        else:
            self.put(name, login.url if login.server else None)

    def put(self, name: str, value: object) -> None:
        if value != self.saved(name) and not overriding_variable(name):
            self.changes[name] = value

    def saved(self, name: str) -> Any:
        value = getattr(self.settings, name)
        if isinstance(value, SecretStr):
            return value.get_secret_value()
        return str(value) if isinstance(value, Path) else value

    def key_for(self, *names: str) -> str:
        """A field starts afresh when its own setting changes, here or in another tab."""
        values = repr([self.saved(name) for name in names]).encode()
        return "-".join([self._name, *names, hmac.digest(_KEY_SECRET, values, "sha256").hex()[:12]])

    @contextmanager
    def field(self, name: str, hint: str | None = None) -> Iterator[dict[str, Any]]:
        """Yields a widget's options, and keeps a place under it for what its trial finds."""
        variable = overriding_variable(name)
        with landmark(self._name, name):
            yield {
                "label": FIELDS[name].label,
                "key": self.key_for(name),
                "disabled": bool(variable),
                "help": f"Set by the environment variable `{variable}`." if variable else hint,
            }
            self._places[name] = st.empty()

    def more(self) -> DeltaGenerator:
        """For the advanced fields. A link to one of them opens it."""
        wanted = FIELDS.get(st.query_params.get("field", ""))
        return st.expander("More", expanded=bool(wanted and wanted.is_advanced))

    def show(self, verdict: Verdict) -> None:
        self.is_accepted = verdict.is_accepted
        for name, finding in verdict.findings.items():
            text = in_field_words(finding.text, where="")
            if name not in self._places:
                text = f"{FIELDS[name].label if name in FIELDS else name}: {text}"
            place = self._places.get(name) or st.empty()
            if finding.works:
                place.success(literal(text), icon=":material/check_circle:")
            else:
                with place.container(gap="xsmall"):
                    st.error(literal(text), icon=":material/error:")
                    show_links([finding.text], in_view={name, *self._places})
        # An alert, so that a screen reader says it.
        (st.success if verdict.is_accepted else st.warning)(verdict.summary)

    def _moves_elsewhere(self, server: str) -> bool:
        new = self.changes.get(server)
        return bool(new) and Login(str(new)).host != Login(self.saved(server) or "").host


@contextmanager
def settings_form(
    backend: Backend, name: str, button: str = "Save", *, account: str | None = None
) -> Iterator[Form]:
    """A form for one `account` is a card, with Disconnect."""
    form = Form(backend, name)
    with st.form(f"settings-{name}", border=bool(account)):
        yield form
        with st.container(horizontal=True):
            if st.form_submit_button(button, type="secondary" if account else "primary"):
                work = partial(try_and_save, backend, form.changes, form.mistakes, form.accounts)
                jobs.begin(name, work, _PROGRESS)
            is_removable = account and form.saved(account) and not overriding_variable(account)
            if account and is_removable and st.form_submit_button("Disconnect", type="tertiary"):
                jobs.begin(name, partial(disconnect, backend, account), "Disconnecting")
        if verdict := jobs.outcome(name):
            form.show(verdict)


def _secret_input(is_saved: bool, options: dict[str, Any]) -> str:
    return st.text_input(type="password", placeholder="Saved" * is_saved, **options) or ""
