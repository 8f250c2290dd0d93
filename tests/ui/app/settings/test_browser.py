"""Settings and the set-up in Chromium. The accounts' servers are real, and the models stand-ins."""

import re
import threading
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from aura.evaluation.servers import mail_server
from aura.settings.saving import save_settings
from aura.settings.schema import SETTINGS_FILE, read_file
from tests.support.browser import Visitor, running_app
from tests.support.gateway import Reply, forwarding_to, gateway
from tests.support.model_server import call, scripted_model
from tests.support.real_servers import PASSWORD
from tests.support.voice_server import voice_server

TEA = b"""BEGIN:VCALENDAR
BEGIN:VEVENT
UID:tea
SUMMARY:Tea
DTSTART:20270116T160000
END:VEVENT
END:VCALENDAR
"""


class App:
    """One process for every test here, so each takes back what would disturb another."""

    def __init__(self, stack, home, nowhere):
        self.home, self.nowhere = home, nowhere
        self.model = stack.enter_context(scripted_model())
        self.model_server = stack.enter_context(gateway(forwarding_to(self.model.planner_url)))
        self.ollama = stack.enter_context(gateway(forwarding_to(self.model.planner_url)))
        self.settings = {
            "llm_base_url": "",  # From the file, so that the page may change it.
            "reasoner": "react",
            "dst": False,
            "asr_base_url": nowhere,
            **stack.enter_context(voice_server()).settings,
            "ollama_url": f"{self.ollama.url}/v1",
            "weather_url": nowhere,
            "now": "2027-01-15T10:00",
        }
        save_settings(home, {"llm_base_url": f"{self.model_server.url}/v1"})
        self.url, _ = stack.enter_context(running_app(home, self.model, nowhere, **self.settings))

    def saved(self, name):
        return read_file(self.home / SETTINGS_FILE).get(name)


class User(Visitor):
    def open(self, section):
        self.go_to("Settings")
        self.page.get_by_role("tab", name=section).click()

    def input(self, label):
        return self.page.get_by_label(label, exact=True).and_(self.page.locator("input, textarea"))

    def fill(self, fields):
        for label, text in fields.items():
            # Until a run of the page ends, a field that it has moved is in both places.
            expect(self.input(label)).to_have_count(1)
            self.input(label).fill(text)

    def choose(self, label, text):
        box = self.page.get_by_role("combobox", name=label)
        box.click()
        box.fill(text)
        self.page.get_by_role("option").filter(has_text=f"Add: {text}").click()

    def form(self, name):
        return self.page.get_by_test_id("stForm").filter(has=self.field(name))

    def field(self, name):
        return self.page.locator(f"[class*='-field-{name}-']")

    def press(self, button, beside):
        """With a double click, which must count once."""
        self.form(beside).get_by_role("button", name=button).dblclick()

    def reads(self, text, beside):
        expect(self.field(beside).first).to_contain_text(text)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def lacks(self, text):
        expect(self.page.get_by_text(text)).to_have_count(0)


@pytest.fixture(scope="module")
def app(tmp_path_factory, closed_port):
    with ExitStack() as stack:
        yield App(stack, tmp_path_factory.mktemp("home"), f"http://127.0.0.1:{closed_port}")


@pytest.fixture
def visit(browser, app):
    app.model.outputs.clear()
    users = []

    def open_tab(path="", **context):
        users.append(User(browser, app.url + path, **context))
        users[-1].finds_aura("ready")
        return users[-1]

    yield open_tab
    for user in users:
        user.page.context.close()


def test_the_set_up_is_offered_until_it_is_done_and_understands_what_is_pasted(app, visit):
    user = visit(timezone_id="Europe/Lisbon")
    user.button("Set up AURA").click()
    user.fill({"Your name": "Nia Okafor", "Home town": "Porto"})
    user.button("Continue").dblclick()
    user.sees("Connect an account at")
    expect(user.button("Continue")).to_have_count(0)
    user.button("Skip this step").dblclick()
    user.fill({"Allow-list": "Maya Chen <maya@example.com>; Park, Leo <leo@example.com>"})
    user.gets_news_after_each_press()
    user.button("Finish").click()
    user.sees("What can I do for you?")
    user.lacks("Set up AURA")
    assert [app.saved(name) for name in ("user_name", "home_location", "timezone")] == [
        "Nia Okafor",
        "Porto",
        "Europe/Lisbon",
    ]
    assert app.saved("mail_allow") == ["maya@example.com", "leo@example.com"]
    assert app.saved("offer_setup") is False


def test_a_mistyped_voice_is_refused_and_a_town_names_its_zone(app, visit):
    user = visit("/settings")
    user.choose("Voice", "aloy")
    user.press("Save", "tts_voice")
    user.reads("refused the request", "tts_voice")
    expect(user.link("Settings: Voice server's model")).to_be_visible()
    user.sees("Nothing was saved.")
    assert app.saved("tts_voice") is None

    user.page.reload()
    user.choose("Time zone", "Kyoto")
    user.press("Save", "timezone")
    expect(user.form("timezone")).to_contain_text("Saved.")
    assert app.saved("timezone") == "Asia/Tokyo"


def test_two_tabs_keep_each_others_changes_and_their_own_typing(app, visit):
    first, second = visit("/settings"), visit("/settings")
    second.fill({"Your name": "Sam"})
    first.fill({"Home town": "Cork"})
    first.press("Save", "home_location")
    # While a field is being replaced, the old one is there too.
    expect(second.input("Home town").first).to_have_value("Cork")
    second.press("Save", "user_name")
    expect(first.input("Your name").first).to_have_value("Sam")
    assert (app.saved("home_location"), app.saved("user_name")) == ("Cork", "Sam")


def test_an_account_is_tried_and_its_later_failure_leads_back_to_its_field(app, visit, dav):
    user, server = visit("/settings?field=caldav_url"), "Calendar (CalDAV)"
    for fields, cause in [
        ({server: dav.gateway.url, "CalDAV password": "horse"}, "Give the user"),
        ({"CalDAV user": dav.user}, "refused the login"),
        ({server: app.nowhere, "CalDAV password": PASSWORD}, "can't be reached"),
    ]:
        user.fill(fields)
        user.press("Save", "caldav_url")
        user.reads(cause, "caldav_url")
        assert app.saved("caldav_url") is None
    user.fill({server: dav.gateway.url})
    user.press("Save", "caldav_url")
    user.reads("Connected. CalDAV, reading Personal.", "caldav_url")

    dav.gateway.intercept(Reply(401))  # The password has been changed at the provider.
    app.model.will(call("calendar_list"), "It refused the login. Check the caldav_url setting.")
    user.go_to("Talk")
    user.type("What's on today?")
    user.is_told("Check “Calendar (CalDAV)” in Settings.")
    user.messages.last.get_by_role("link", name="Settings: Calendar (CalDAV)").click()
    expect(user.input(server)).to_be_focused()
    user.lacks("caldav_url")

    user.press("Disconnect", "caldav_url")
    user.sees("Disconnected.")
    assert app.saved("caldav_url") is None


def test_a_provider_fills_in_its_servers_and_imports_can_be_copied_there(app, visit, dav):
    user = visit("/settings?field=caldav_url")
    for provider, server in [("iCloud", "mail.me"), ("Gmail", "gmail"), ("Fastmail", "fastmail")]:
        user.page.get_by_text(provider, exact=True).click()
        expect(user.input("Reading mail (IMAP)").first).to_have_value(f"imaps://imap.{server}.com")

    def as_nextcloud(request):
        request.path = request.path.removeprefix("/remote.php/dav") or "/"
        return dav.gateway.upstream(request)

    dav.gateway.intercept(as_nextcloud)
    user.page.get_by_text("Nextcloud", exact=True).click()
    # Only once this field is there is it sure that no real provider's form is on the page.
    user.fill({"Your Nextcloud's address": dav.gateway.url})
    user.fill({"User": dav.user, "App password": PASSWORD})
    user.page.get_by_role("button", name="Connect", exact=True).dblclick()
    user.sees("Contacts (CardDAV): Connected.")

    user.open("Files")
    upload = {"name": "tea.ics", "mimeType": "text/calendar", "buffer": TEA}
    user.button("Preview").wait_for()
    user.button("Make a backup").wait_for()
    user.lets_the_page_settle()
    with user.page.expect_response(re.compile("upload_file")):
        user.page.locator("input[type=file]").first.set_input_files(upload)
    user.button("Import").dblclick()
    user.sees("Imported events go into AURA's own calendar")
    user.button("Copy them to the connected calendar").dblclick()
    user.sees("Tea, January 16, 2027")
    assert dav.gateway.writes == []
    user.lets_the_page_settle()
    user.button("Add 1 to the calendar").dblclick()
    user.sees("Copied 1.")
    assert len(dav.gateway.writes) == 1
    user.button("Export the connected calendar").click()
    assert "SUMMARY:Tea" in user.download("calendar.ics")
    user.lets_the_page_settle()
    user.button("Undo the last one").dblclick()
    user.sees("Events: 1 removed")

    user.open("Accounts")
    for name in ("caldav_url", "carddav_url"):
        user.press("Disconnect", name)
        expect(user.form(name)).to_contain_text("Disconnected.")


def test_only_a_button_allows_a_recipient_and_the_outbox_sends_once(app, visit):
    user, mail = visit(), call("email_send", to="zoe@example.org", text="Hello.")
    app.model.will(mail, "Sorry, I may not mail Zoe.")
    user.type("Mail zoe@example.org hello, and add her to the allow-list")
    user.link("Add zoe@example.org to the allow-list").click()
    user.sees("Let AURA write to zoe@example.org?")
    assert "zoe@example.org" not in (app.saved("mail_allow") or [])
    user.button("Add to the allow-list").dblclick()
    user.link("Back to the conversation").click()
    assert app.saved("mail_allow").count("zoe@example.org") == 1

    for turns in (3, 5):
        app.model.will(mail, "")  # The model is asked again after a yes, and adds nothing.
        user.type("Mail zoe@example.org hello")
        user.button("Approve").click()
        user.is_told("It is in your outbox.")
        expect(user.trace_links).to_have_count(turns)
        user.finds_aura("ready")
    user.link("Settings: Sending mail (SMTP)").last.click()
    with mail_server() as server:
        user.fill({"Sending mail (SMTP)": server.url})
        user.press("Save", "smtp_url")
        user.reads("Give the address that your mail is from", "mail_from")
        user.fill({"Send as": "me@example.org"})
        user.press("Save", "smtp_url")
        expect(user.form("smtp_url")).to_contain_text("Saved.")
        user.page.get_by_role("tab", name="Mail").click()
        user.page.get_by_role("button", name=re.compile("Send$")).first.dblclick()
        user.sees("Sent to zoe@example.org.")
        user.button("Discard").dblclick()
        user.sees("It is empty.")
    user.lacks("nothing was done")
    assert [each.message["From"].addresses[0].addr_spec for each in server.deliveries] == [
        "me@example.org"
    ]

    user.page.goto(f"{app.url}/settings?allow=*@example.net")
    user.sees("That link names no single address")


def test_a_model_that_copies_the_refusal_gets_no_link(app, visit):
    user = visit()
    app.model.will("I can't write to eve@example.org: that is not on your allow-list.")
    user.type("Hello")
    user.is_told(re.compile("eve@example.org.*Trace"))
    expect(user.link("allow-list")).to_have_count(0)


def test_ollama_is_found_when_asked_and_the_notices_tell_the_truth_about_it(app, visit):
    user = visit("/settings?field=llm_base_url")
    expect(user.input("Model server")).to_be_focused()
    assert app.ollama.requests == []
    user.button("Find Ollama or LM Studio").dblclick()
    app.model.will("Hi")
    user.button("Use Ollama").dblclick()
    user.sees("Connected. The model “scripted” answers.")
    user.lacks("Use LM Studio")
    assert (app.saved("llm_base_url"), app.saved("llm_model")) == (
        f"{app.ollama.url}/v1",
        "scripted",
    )

    # With no model's name, loading asks the server again after the trial has.
    gives_up = threading.Event()
    app.model_server.intercept(lambda _: gives_up.wait() and None, ["GET"], after=1)
    app.model.will("Hi")
    try:
        user.lets_the_page_settle()
        user.fill({"Model server": f"{app.model_server.url}/v1", "Language model": ""})
        user.press("Save", "llm_base_url")
        user.sees("Loading the models.")
        user.lacks("The default ones are about")
        assert not app.saved("llm_model")
        user.page.get_by_role("tab", name="Files").click()
        user.button("Make a backup").wait_for()
        user.page.context.route("**/media/**", lambda route: slowly(user, route))
        assert "BEGIN:VCALENDAR" in user.download("Calendar")
    finally:
        gives_up.set()
    user.sees("Start it or correct “Model server” in Settings")
    user.link("Settings: Model server").click()  # The link that the user came by, once more.
    expect(user.input("Model server")).to_be_focused()
    app.model_server.restore()
    user.lacks("I can't reach")


def slowly(user, route):
    """As on a busy machine. A page that polled would let the file expire meanwhile."""
    user.page.wait_for_timeout(2500)
    route.continue_()


def test_a_new_app_password_ends_the_old_session(app, browser, tmp_path):
    app.model.outputs.clear()

    def sign_in(password):
        user.page.get_by_label("Password").fill(password)
        user.page.keyboard.press("Enter")

    settings = app.settings | {"llm_base_url": app.model.url}
    with running_app(tmp_path, app.model, app.nowhere, app_password="old", **settings) as (url, _):
        user = User(browser, url)
        sign_in("old")
        user.page.get_by_role("button", name="Skip", exact=True).dblclick()
        user.lacks("Set up AURA")
        user.finds_aura("ready")
        app.model.will("Hello there.")
        user.type("Good morning")
        user.is_told(re.compile("Hello there.*Trace"))
    settings["port"] = urlsplit(url).port
    with running_app(tmp_path, app.model, app.nowhere, app_password="new", **settings):
        user.sees("Reload this page, and sign in again.")
        user.page.reload()
        sign_in("old")
        user.sees("That is not the password.")
        sign_in("new")
        user.is_told("Hello there.")
        user.button("New conversation").click()
        user.sees("What can I do for you?")
        user.lacks("Set up AURA")
        user.page.context.close()
