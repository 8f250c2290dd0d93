"""The app when its server is killed, behind an HTTPS proxy, and on PostgreSQL."""

import re
import signal
import threading

import psycopg
from playwright.sync_api import expect
from psycopg.sql import SQL, Identifier

from tests.support.browser import Visitor
from tests.support.https_proxy import https_proxy
from tests.support.processes import PATIENCE_SECONDS, eventually


def tables_holding(word, database_url):
    """As text, or within a checkpoint's bytes."""
    with psycopg.connect(database_url) as connection:
        listing = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        search = SQL("SELECT 1 FROM {} AS stored WHERE stored::text ~* %s")
        pattern = f"{word}|{word.encode().hex()}"
        return [
            table
            for (table,) in listing.fetchall()
            if connection.execute(search.format(Identifier(table)), [pattern]).fetchone()
        ]


def test_a_turn_cut_short_by_a_kill_is_found_and_gets_no_other_turns_trace(
    start_app, visit, model, tmp_path
):
    released = threading.Event()
    model.will("Hello there.", lambda: released.wait() and "Too late.")
    with start_app(tmp_path) as (url, process):
        visitor = visit(url)
        visitor.type("Good morning")
        visitor.is_told(re.compile("Hello there.*Trace"))
        visitor.type("Tell me about quokkas")
        try:
            eventually(lambda: not model.outputs)
            process.kill()
            process.wait()
        finally:
            released.set()

    with start_app(tmp_path) as (url, _):
        visitor = visit(url)
        search = visitor.page.get_by_placeholder("Search")
        search.fill("wombats")
        visitor.sees("No conversation has those words.")
        search.fill("quokkas")
        visitor.button("Good morning").click()
        visitor.is_told(re.compile("This turn was interrupted before its reply.*Trace"))
        visitor.trace_links.last.click()
        visitor.sees("This turn has no trace: it was interrupted")
        expect(visitor.page.get_by_text("Whole turn")).to_have_count(0)


def test_ctrl_c_stops_it_in_mid_turn_with_a_tab_open(start_app, visit, model, tmp_path, capfd):
    released = threading.Event()
    model.will(lambda: released.wait() and "Too late.")
    with start_app(tmp_path) as (url, process):
        visit(url).type("Tell me about quokkas")
        try:
            eventually(lambda: not model.outputs)
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE_SECONDS) == -signal.SIGINT
            assert "Traceback" not in capfd.readouterr().err
        finally:
            released.set()


def test_behind_an_https_proxy_it_signs_in_answers_aloud_and_exports(
    start_app, browser, model, certificates, tmp_path
):
    with (
        start_app(tmp_path, app_password="a long phrase") as (direct_url, _),
        https_proxy(direct_url, certificates) as url,
    ):
        visitor = Visitor(browser, url, ignore_https_errors=True)
        with visitor.page.context:
            visitor.page.get_by_label("Password").fill("a long phrase")
            visitor.button("Sign in").click()
            visitor.finds_aura("ready")
            model.will("Hello there.")
            visitor.type("Good morning")
            visitor.is_told(re.compile("Hello there.*Trace"))
            visitor.page.wait_for_function("room.played.length > 0")
            visitor.button("Manage").click()
            assert "Hello there." in visitor.download("Markdown")
            cookies = {each["name"]: each for each in visitor.page.context.cookies()}
    assert cookies["aura_pass"]["secure"]
    assert not [each for each in visitor.requested if not each.startswith((url, "blob:", "data:"))]


def test_deleting_on_postgresql_leaves_no_row_with_its_words(
    start_app, visit, model, postgres, tmp_path
):
    database_url = postgres.new_database()
    with start_app(tmp_path, database_url=database_url) as (url, _):
        visitor = visit(url)
        model.will("Noted.")
        visitor.type("My secret is quokka")
        visitor.is_told(re.compile("Noted.*Trace"))
        assert "conversations" in tables_holding("quokka", database_url)

        visitor.button("Manage").click()
        visitor.page.get_by_text("Delete", exact=True).click()
        visitor.button("Delete for good").click()
        visitor.sees("Conversations are saved here.")
        assert tables_holding("quokka", database_url) == []
