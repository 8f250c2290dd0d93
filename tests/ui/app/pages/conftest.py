"""The app in Chromium, with stand-ins for the language model and the voice."""

import pytest

from aura import Assistant, Settings
from tests.support.accounts import NOW, ZONE
from tests.support.browser import Visitor, running_app
from tests.support.desk import Desk
from tests.support.model_server import scripted_model
from tests.support.voice_server import voice_server

SETTINGS = {"reasoner": "react", "dst": False, "now": NOW, "timezone": ZONE}


@pytest.fixture(scope="module")
def model():
    with scripted_model() as scripted:
        yield scripted


@pytest.fixture(scope="module")
def nowhere(closed_port):
    return f"http://127.0.0.1:{closed_port}"


@pytest.fixture(scope="module")
def start_app(model, nowhere):
    """Gives a context manager, which yields the app's URL and its process."""
    with voice_server() as voice:

        def start(home, **changes):
            settings = {"warms_up": False} | SETTINGS | voice.settings | changes
            return running_app(home, model, nowhere, **settings)

        yield start


@pytest.fixture(scope="module")
def beside_the_app(model, tmp_path_factory):
    """Another process on the app's data."""
    home = tmp_path_factory.mktemp("home")
    settings = Settings(home=home, llm_base_url=model.url, retrieve_examples=False, **SETTINGS)
    with Assistant(settings, plugins=False) as assistant:
        Desk(assistant).put_event("yoga", "20270116T0800", "SUMMARY:Yoga")
        yield assistant


@pytest.fixture(scope="module")
def url(start_app, beside_the_app):
    with start_app(beside_the_app.settings.home) as (url, _):
        yield url


@pytest.fixture
def saved(beside_the_app, model):
    """Saves a conversation of these requests, each answered with "Noted.", and returns its id."""

    def save(*requests):
        conversation = None
        for request in requests:
            model.will("Noted.")
            conversation = beside_the_app.ask(request, conversation=conversation).conversation
        return conversation

    return save


@pytest.fixture
def visit(browser, model):
    model.outputs.clear()
    model.requests.clear()

    def open_tab(address, **context):
        visitor = Visitor(browser, address, **context)
        visitor.finds_aura("ready")
        return visitor

    yield open_tab
    for context in browser.contexts:
        context.close()
