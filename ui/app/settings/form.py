"""A form whose fields are settings. No saved secret is ever sent to the browser."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import streamlit as st
from pydantic import SecretStr

from aura import AuraError
from aura.settings.saving import overriding_variable
from ui.app.backend import Backend
from ui.app.widgets import literal


class Form:
    def __init__(self, backend: Backend) -> None:
        self._settings = backend.own.assistant.settings
        self.changes: dict[str, object] = {}
        self.problems: list[str] = []

    def text(self, name: str, label: str, example: str = "", hint: str | None = None) -> None:
        value = self._value(name) or ""
        entered = st.text_input(label, value, placeholder=example, **self._options(name, hint))
        self._note(name, entered.strip() or None)

    def switch(self, name: str, label: str, hint: str) -> None:
        self._note(name, st.toggle(label, self._value(name), **self._options(name, hint)))

    def choice(
        self, name: str, label: str, choices: Sequence[str], hint: str | None = None
    ) -> None:
        """The user may also type a value that is not among the choices."""
        value = self._value(name)
        offered = list(dict.fromkeys([*choices, value]))
        chosen = st.selectbox(
            label,
            offered,
            offered.index(value),
            accept_new_options=True,
            **self._options(name, hint),
        )
        self._note(name, chosen)

    def lines(self, name: str, label: str, example: str, hint: str) -> None:
        value = "\n".join(self._value(name))
        entered = st.text_area(label, value, placeholder=example, **self._options(name, hint))
        self._note(name, entered.replace(",", " ").split())

    def key(self, name: str, label: str) -> None:
        is_saved, options = bool(self._value(name)), self._options(name)
        if entered := self._secret_input(label, is_saved, options):
            self._note(name, entered)
        elif (
            is_saved
            and not options["disabled"]
            and st.checkbox("Remove it", key=f"{options['key']}-remove")
        ):
            self._note(name, None)

    def account(self, name: str, label: str, example: str) -> None:
        """A URL with a login, entered in three parts so that nobody has to percent-encode."""
        saved, options = urlsplit(self._value(name) or ""), self._options(name)
        host = saved.netloc.rpartition("@")[2]
        server_column, user_column, password_column = st.columns([2, 1, 1])
        server = server_column.text_input(
            label, saved._replace(netloc=host).geturl(), placeholder=example, **options
        ).strip()
        plain = {"disabled": options["disabled"]}
        user = user_column.text_input(
            "User",
            unquote(saved.username or ""),
            key=f"{options['key']}-user",
            autocomplete="off",
            **plain,
        ).strip()
        with password_column:
            password = self._secret_input(
                "Password", bool(saved.password), plain | {"key": f"{options['key']}-password"}
            )

        scheme, separator, place = server.partition("://")
        if not password and place.partition("/")[0] == host:
            password = unquote(saved.password or "")
        elif not password and server and saved.password:
            self.problems.append(f"{label}: the server has changed, so enter the password again.")
        login = f"{quote(user, safe='')}:{quote(password, safe='')}@" if user else ""
        is_untouched = (server, user, password) == (
            saved._replace(netloc=host).geturl(),
            unquote(saved.username or ""),
            unquote(saved.password or ""),
        )
        if not is_untouched:
            self._note(name, f"{scheme}{separator}{login}{place}" if server else None)

    def _secret_input(self, label: str, is_saved: bool, options: dict[str, Any]) -> str:
        placeholder = "Saved" if is_saved else ""
        return st.text_input(label, type="password", placeholder=placeholder, **options) or ""

    def _value(self, name: str) -> Any:
        value = getattr(self._settings, name)
        if isinstance(value, SecretStr):
            return value.get_secret_value()
        return str(value) if isinstance(value, Path) else value

    def _options(self, name: str, hint: str | None = None) -> dict[str, Any]:
        variable = overriding_variable(name)
        return {
            # After a save the fields start afresh from the new settings.
            "key": f"{name}-{id(self._settings)}",
            "disabled": bool(variable),
            "help": f"Set by the environment variable `{variable}`." if variable else hint,
        }

    def _note(self, name: str, value: object) -> None:
        if value != self._value(name) and not overriding_variable(name):
            self.changes[name] = value


@contextmanager
def settings_form(backend: Backend, name: str) -> Iterator[Form]:
    form = Form(backend)
    with st.form(name, border=False):
        yield form
        is_submitted = st.form_submit_button("Save", type="primary")
    if not is_submitted:
        return
    try:
        if form.problems:
            raise AuraError(" ".join(form.problems))
        backend.change_settings(form.changes)
    except AuraError as error:
        st.error(literal(f"Nothing was saved. {error}"))
    else:
        st.toast("Saved.", icon=":material/check:")
        st.rerun()
