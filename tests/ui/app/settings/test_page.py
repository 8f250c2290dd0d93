import json
import threading
import webbrowser

import httpx
import pytest
from streamlit.testing.v1 import AppTest

from aura import Assistant, Settings
from aura.evaluation.servers import mail_server
from aura.settings.saving import save_settings
from aura.settings.typed import Login
from backends.calendar.google import GoogleCalendar
from tests.support.model_server import step
from tests.support.real_servers import PASSWORD


def settings_page():
    import streamlit as st

    from ui.app import backend
    from ui.app.settings.page import show_settings
    from ui.app.tab import current_tab

    st.session_state.pages = {"settings": st.Page(lambda: None, title="Settings")}
    st.navigation([st.session_state.pages["settings"]])
    st.session_state.section = st.session_state.wanted_section
    show_settings(current_tab(backend.shared_backend()))


class Page:
    def __init__(self, backend):
        self.backend = backend
        self.app = AppTest.from_function(settings_page, default_timeout=90)

    @property
    def assistant(self):
        return self.backend.own.assistant

    def open(self, section):
        self.app.session_state.wanted_section = section
        assert not self.app.run().exception

    def find(self, kind, label):
        return next(each for each in getattr(self.app, kind) if each.label.startswith(label))

    def field(self, label):
        return self.find("text_input", label)

    def click(self, label, form=""):
        buttons = (each for each in self.app.button if each.label.startswith(label))
        button = next(each for each in buttons if not form or each.form_id == f"settings-{form}")
        assert not button.click().run().exception

    @property
    def errors(self):
        return " ".join(each.value for each in self.app.error).replace("\\", "")


@pytest.fixture
def page(serve, model):
    home = Settings().home
    home.mkdir()
    save_settings(home, {"llm_base_url": model.url, "retrieve_examples": False})
    backend = serve(Assistant())
    yield Page(backend)
    backend.close()


def test_a_saved_setting_takes_effect_and_keeps_the_models(page):
    engines = page.assistant.engines
    page.open("General")
    page.find("selectbox", "Time zone").set_value("Asia/Tokyo")
    page.click("Save")
    assert page.assistant.settings.timezone == Settings().timezone == "Asia/Tokyo"
    assert page.assistant.engines is engines


def test_the_weather_can_be_turned_off_and_given_other_units(page):
    page.open("General")
    page.find("selectbox", "Weather units").set_value("imperial")
    page.click("Save")
    page.open("Search")
    page.find("toggle", "Weather from").set_value(False)
    page.click("Save")
    assert (Settings().units, "weather" in page.assistant.tools) == ("imperial", False)


def test_another_engine_loads_the_models_again(page):
    engines = page.assistant.engines
    page.open("Engines")
    page.find("toggle", "Track the dialog state").set_value(False)
    page.click("Save")
    assert page.assistant.engines is not engines


def test_a_refused_value_saves_nothing(page):
    page.open("Mail")
    page.find("text_area", "Allow-list").set_value("sam@example.com\neveryone")
    page.field("Send as").set_value("me@example.com")
    page.click("Save")
    assert "'everyone' is not an address" in page.errors
    assert (Settings().mail_allow, Settings().mail_from) == ([], None)


def test_a_setting_from_the_environment_is_locked(page, monkeypatch):
    monkeypatch.setenv("AURA_MAIL_FROM", "me@example.com")
    page.open("Mail")
    assert page.field("Send as").disabled


def test_a_password_is_never_shown_nor_given_to_another_server(page, smtp):
    page.open("Accounts")
    server = Login.in_url(smtp.url).server
    page.field("Sending mail").set_value(server)
    page.field("SMTP user").set_value("me@example.com")
    page.field("SMTP password").set_value(PASSWORD)
    page.click("Save", "smtp_url")
    assert Settings().smtp_url.get_secret_value() == smtp.url
    assert not [each for each in page.app.text_input if "horse" in f"{each.value}{each.proto}"]

    page.field("Sending mail").set_value(server.replace("127.0.0.1", "localhost"))
    page.click("Save", "smtp_url")
    assert "enter the password again" in page.errors
    assert Settings().smtp_url.get_secret_value() == smtp.url


def test_a_key_is_not_given_to_another_server(page, closed_port):
    page.backend.change_settings({"llm_api_key": "horse"})
    page.open("Engines")
    page.field("Model server").set_value(f"http://127.0.0.1:{closed_port}/v1")
    page.click("Save")
    assert "enter its key, or remove this one" in page.errors


def test_the_outbox_sends_only_the_mail_that_was_chosen(page, model):
    page.backend.change_settings({"mail_allow": ["*@example.com"]})
    for text in ["The roof is fixed.", "The gate is open."]:
        model.will(step("email_send", to="sam@example.com", text=text))
        asked = page.assistant.ask(f"Mail sam@example.com: {text}")
        page.assistant.ask("yes", conversation=asked.conversation)
    page.open("Mail")
    assert page.find("button", "Send").disabled

    with mail_server() as server:
        page.backend.change_settings({"smtp_url": server.url})
        page.open("Mail")
        first = page.app.text[0].value
        page.click("Send")
        page.click("Discard")
    assert [each.message.get_content().strip() for each in server.deliveries] == [first]
    assert page.assistant.outbox.waiting() == []


def test_signing_in_to_google_and_out_changes_the_calendar(google_server, page, monkeypatch):
    class Browser:
        def open(self, url, **_):
            consent = {"url": url, "follow_redirects": True, "trust_env": False}
            threading.Thread(target=httpx.get, kwargs=consent).start()

    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")  # The stand-in speaks plain HTTP.
    monkeypatch.setattr(webbrowser, "get", lambda *_: Browser())
    page.open("Accounts")
    page.app.file_uploader[0].set_value(("notes.json", b"{}", "application/json")).run()
    page.click("Sign in")
    assert page.app.error[0].value.startswith(r"notes\.json is not a Google OAuth client file")

    client = json.dumps({"installed": google_server.client}).encode()
    page.app.file_uploader[0].set_value(("client.json", client, "application/json")).run()
    page.click("Sign in")
    assert google_server.gmail.address in page.app.text[0].value
    assert page.app.success[0].value.startswith("Connected")
    assert isinstance(page.assistant.accounts.calendar, GoogleCalendar)

    page.click("Sign out")
    assert page.assistant.accounts.calendar is page.assistant.accounts.local_calendar
