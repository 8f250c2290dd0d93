import pytest
from streamlit.testing.v1 import AppTest

from aura import Assistant, Settings
from aura.settings.saving import save_settings


def files_page():
    import streamlit as st

    from ui.app import backend
    from ui.app.settings import jobs
    from ui.app.settings.files import show_files
    from ui.app.tab import current_tab

    st.session_state.restoring = True
    with jobs.page_with_jobs():
        show_files(current_tab(backend.shared_backend()))


class Page:
    def __init__(self, backend):
        self.backend = backend
        self.app = AppTest.from_function(files_page, default_timeout=90).run()

    def click(self, label):
        """Returns the messages on the page."""
        next(each for each in self.app.button if each.label == label).click().run()
        assert not self.app.exception
        return [
            each.value.replace("\\", "")
            for each in [*self.app.success, *self.app.warning, *self.app.error]
        ]

    def choose_contact(self, name):
        table = f"Name,Email\n{name},{name}@example.com\n".encode()
        self.app.file_uploader[0].set_value([("people.csv", table, "text/csv")])

    @property
    def names(self):
        return [each.name for each in self.backend.own.assistant.accounts.address_book.contacts()]


@pytest.fixture
def page(serve, model):
    home = Settings().home
    home.mkdir()
    save_settings(home, {"llm_base_url": model.url, "retrieve_examples": False})
    backend = serve(Assistant())
    yield Page(backend)
    backend.close()


def test_a_backup_is_restored_with_its_settings_once_the_user_agrees(page):
    page.choose_contact("Ana")
    page.click("Import")
    page.click("Make a backup")
    _, backup = page.app.session_state.jobs["backup"].result
    page.choose_contact("Bo")
    page.click("Import")
    page.backend.change_settings({"home_location": "Lisbon"})

    page.app.file_uploader[1].set_value(("notes.zip", b"Hello", "application/zip"))
    assert page.click("Restore")[-1].startswith("Cannot restore notes.zip: it is damaged")
    page.app.file_uploader[1].set_value(("mine.zip", backup, "application/zip"))
    assert "Tick the box" in page.click("Restore")[-1]
    assert page.names == ["Ana", "Bo"]

    page.app.checkbox[0].check()
    assert page.click("Restore")[-1].startswith("Restored mine.zip.")
    assert page.names == ["Ana"]
    assert not page.backend.own.assistant.settings.home_location


def test_an_import_is_previewed_made_and_undone(page):
    report = "Contacts from people.csv: 1 added, 0 updated, 0 unchanged, 0 skipped."
    page.choose_contact("Ana")
    assert page.click("Preview") == [report, "This is a preview, so nothing was changed."]
    assert page.names == []
    assert (page.click("Import"), page.names) == ([report], ["Ana"])
    assert page.click("Undo the last one")[0].startswith("Contacts: 1 removed")
    assert page.names == []
