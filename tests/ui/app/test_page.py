from pathlib import Path
from unittest.mock import Mock

import pytest
from streamlit.testing.v1 import AppTest

import ui.app
from aura import Assistant, AuraError
from db.database import Database, StorageError
from tests.support.model_server import step
from tests.support.processes import eventually

pytestmark = pytest.mark.models
LUNCH = step("calendar_add", title="Lunch with Sam", when="tomorrow at noon")


@pytest.fixture
def app(dialog, serve):
    serve(dialog.assistant)
    return first_visit()


def first_visit():
    return AppTest.from_file(Path(ui.app.__file__).with_name("page.py"), default_timeout=90).run()


def click(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def transcript(app):
    return [message.text[0].value for message in app.chat_message]


def test_a_rerun_repeats_no_turn_and_a_button_approves(app, dialog):
    dialog.model.will(LUNCH)
    app.chat_input[0].set_value("Put lunch with Sam in my calendar tomorrow at noon").run().run()
    assert len(transcript(app)) == 2
    assert not dialog.has_written

    click(app, "Approve")
    assert dialog.added == ["Lunch with Sam 01-16 12:00 to 13:00"]


def test_an_unreadable_recording_is_an_error_and_no_turn(app):
    app.session_state.tab.session.begin(audio=b"not audio")
    assert "cannot be read" in app.run().error[0].value
    assert transcript(app) == []


def test_the_sample_is_labelled_and_touches_neither_real_data_nor_accounts(app, dialog):
    click(app, "Try it on sample data")
    assert any("Sample data" in each.value for each in app.markdown)
    dialog.model.will(step("email_send", to="Leo", text="I'll bring dessert."))
    click(app, "Email Leo that I'll bring dessert")
    click(app, "Approve")
    assert "not sent" in transcript(app)[-1]

    click(app, "Leave")
    assert transcript(app) == []
    assert not dialog.has_written
    assert not dialog.mails
    assert dialog.assistant.conversations.newest_first() == []


def test_a_search_answer_links_its_sources(app, dialog):
    dialog.model.will(
        step("web_search", query="Harbor Museum opening time"),
        step("chat", text="The Harbor Museum opens at 10 am."),
    )
    app.chat_input[0].set_value("When does the Harbor Museum open?").run()
    assert "https://example.org/0" in [each.proto.url for each in app.get("link_button")]


def test_loading_that_failed_is_explained_and_can_be_tried_again(dialog, serve, monkeypatch):
    failures = [AuraError("There is no network")]

    def warm_up(_):
        if failures:
            raise failures.pop()

    monkeypatch.setattr(Assistant, "warm_up", warm_up)
    backend = serve(dialog.assistant)
    eventually(lambda: not backend.is_loading)
    app = first_visit()
    assert app.warning[0].value == "There is no network"
    assert not click(app, "Try again").run().warning


def test_a_database_that_is_down_is_a_message_until_it_is_back(app, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Database, "transaction", Mock(side_effect=StorageError("It is down")))
        assert "It is down" in app.run().error[0].value
        assert not app.exception
    assert not click(app, "Try again").error
