import pytest

from aura import Settings
from aura.evaluation.world import staged
from backends.errors import AccountError
from backends.search.documents import MAX_COLLECTION_BYTES, Documents
from tests.support.dialog import sample_world
from tests.support.model_server import step

FACTS = ["Otters hold hands while sleeping", "A kiln fires clay", "Glaze melts in a kiln"]
NOT_TEXT = b"\x81\x8d\xff\x00\x90"
NOTES = """\
# Boiler
The engineer comes every
autumn. Ring her first.

## Bins
- Glass goes out on Monday
- Paper goes out on the first
  Friday of the month.
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "notes/house").mkdir(parents=True)
    (tmp_path / "notes/facts.txt").write_text("\n".join(FACTS))
    (tmp_path / "notes/house/our_flat.md").write_text(NOTES)
    return tmp_path / "notes"


def found(path, query):
    return [page.text for page in Documents(path).search(query)]


@pytest.mark.parametrize(("stop", "newline"), [("", "\n"), (".", "\r\n"), ("", "\n\n"), ("", "\r")])
def test_each_line_of_a_list_of_facts_stands_alone_and_the_best_comes_first(
    tmp_path, stop, newline
):
    file = tmp_path / "facts"
    file.write_bytes("".join(fact + stop + newline for fact in FACTS).encode("utf-8-sig"))
    assert found(file, "what is melting in kilns?") == [FACTS[2] + stop, FACTS[1] + stop]
    assert found(file, "otter") == [FACTS[0] + stop]


def test_a_wrapped_paragraph_is_whole_and_is_found_by_its_heading(folder):
    (page,) = Documents(folder).search("boiler")
    assert page.text == "The engineer comes every autumn. Ring her first."
    assert page.title == "our flat, Boiler"
    assert page.url == (folder / "house/our_flat.md").as_uri() + "#L2"
    assert found(folder, "paper") == ["Paper goes out on the first Friday of the month."]


@pytest.mark.parametrize("query", ['"kiln', "kiln NOT clay*", "text: NEAR(kiln -", "KÍLN"])
def test_a_query_is_only_words(folder, query):
    assert sorted(found(folder, query)) == FACTS[1:]


@pytest.mark.parametrize("query", ["zeppelin", "what is it", "?"])
def test_no_hits_is_no_error(folder, query):
    assert found(folder, query) == []


def test_hidden_files_and_other_kinds_are_left_out(folder):
    for name in (".private.txt", "keys.pem"):
        (folder / name).write_text("zeppelin")
    assert found(folder, "zeppelin") == []


def test_changes_count_from_the_next_search(folder):
    documents = Documents(folder)
    assert documents.search("otters")
    (folder / "facts.txt").unlink()
    (folder / "new.txt").write_text("Otters eat crabs")
    assert [page.text for page in documents.search("otters")] == ["Otters eat crabs"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_note_in_another_encoding_is_read(folder, encoding):
    (folder / "old.txt").write_text("Zoë’s café shuts at six", encoding=encoding)
    assert found(folder, "cafe") == ["Zoë’s café shuts at six"]


def test_files_that_cannot_be_read_are_named_until_they_are_mended(folder):
    documents = Documents(folder)
    for name in "abcde":
        (folder / f"{name}.txt").write_bytes(NOT_TEXT)
    assert [page.text for page in documents.search("otters")] == FACTS[:1]
    assert documents.skipped() == ["In your documents I can't read a.txt, b.txt, c.txt and 2 more."]
    for name in "abcde":
        (folder / f"{name}.txt").write_text("Zeppelin")
    assert documents.search("zeppelin")
    assert documents.skipped() == []


def test_a_collection_that_cannot_be_used_says_why(tmp_path):
    with pytest.raises(AccountError, match=r"can't read gone.*documents setting"):
        found(tmp_path / "gone", "kiln")
    with pytest.raises(AccountError, match=r"holds no \.txt or \.md files"):
        found(tmp_path, "kiln")
    (tmp_path / "old.txt").write_bytes(NOT_TEXT)
    with pytest.raises(AccountError, match=r"can't read old\.txt.*plain text"):
        found(tmp_path, "kiln")
    with (tmp_path / "old.txt").open("w") as file:
        file.truncate(MAX_COLLECTION_BYTES + 1)
    with pytest.raises(AccountError, match="more than 50 MB"):
        found(tmp_path, "kiln")


def test_a_question_is_answered_with_no_network(folder, talk_with):
    say = talk_with(documents=folder)
    search, answer = step("web_search", query="glass"), step("chat", text="On Monday.")
    turn = say("When does the glass go out?", search, answer)
    assert "Monday" in turn.reply
    assert [source["title"] for source in turn.sources] == ["our flat, Bins"]


def test_with_every_source_off_a_search_says_so(talk_with):
    turn = talk_with(wikipedia=False)("Look up kilns", step("web_search", query="kilns"))
    assert "every source is turned off" in turn.reply


def test_an_evaluation_can_search_a_collection_alone(folder):
    with staged(sample_world(), Settings(), documents=folder) as stage:
        assert [source.name for source in stage.assistant.accounts.search_sources] == ["Documents"]


@pytest.mark.models
def test_passages_that_share_words_are_ranked_by_meaning(tmp_path, open_dialog):
    facts = ["Heat lamps", "Heat maps", "A dead heat", "Thick fur keeps a wolf's body heat in"]
    (tmp_path / "facts.txt").write_text("\n".join(facts))
    encoder = open_dialog(retrieve_examples=True).assistant.engines.encoder
    query = "how do furry animals retain heat"
    assert facts[-1] not in [page.text for page in Documents(tmp_path).search(query)]
    assert Documents(tmp_path, encoder).search(query)[0].text == facts[-1]
