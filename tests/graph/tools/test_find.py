from unittest.mock import patch

from aura import AccountError
from tests.support.desk import Desk


def test_one_search_covers_mail_events_contacts_and_documents(talk_with, tmp_path):
    (tmp_path / "house.md").write_text("The boiler is in the cellar.")
    desk = Desk(talk_with(documents=tmp_path / "house.md").assistant)
    desk.receive("sam@example.com", "Repairs", "The boiler man comes on Monday.")
    desk.put_event("a", "20261201T1000", "SUMMARY:Service", "DESCRIPTION:Boiler code 7731")
    desk.write("contact_add", name="Al Pipe", notes="Services the boiler")

    records = desk.read("find", query="boiler").records
    assert records["mails"][0]["subject"] == "Repairs"
    assert records["events"][0]["notes"] == "Boiler code 7731"
    assert records["contacts"][0]["name"] == "Al Pipe"
    assert records["documents"][0]["text"] == "The boiler is in the cellar."


def test_some_of_the_words_are_enough_and_that_is_said(desk):
    records = desk.read("find", query="invoice number").records
    assert [each["subject"] for each in records["mails"]] == ["Notice"]
    assert records["warnings"] == ["The mails have only some of the words."]


def test_a_store_that_is_down_is_named_and_the_others_still_count(desk):
    with patch.object(desk.stores.mailbox, "search", side_effect=AccountError("It is down.")):
        records = desk.read("find", query="yoga").records
    assert records["events"] and records["warnings"] == ["The mails were not searched. It is down."]


def test_nothing_found_is_said(desk):
    assert desk.read("find", query="zeppelin").text == "I can't find “zeppelin”."


def test_a_document_that_is_no_text_is_named(talk_with, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    (folder / "house.md").write_text("The boiler is in the cellar.")
    (folder / "scan.txt").write_bytes(bytes(range(256)) * 8)
    result = Desk(talk_with(documents=folder).assistant).read("find", query="boiler")
    assert result.records["documents"] and "scan.txt" in result.text
