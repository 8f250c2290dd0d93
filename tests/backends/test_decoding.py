import pytest

from backends.decoding import text_of

WESTERN = ["José García", "Zoë Müller", "Søren Åberg", "Renée O’Neill", "Hélène Bœuf", "Café €5"]
OTHERS = ["王小明", "Иван Петров", "Łukasz Żółć", "x → y", "🎉"]
FILES = ["{}", "Name,Email\r\n{},a@example.com\r\n", "BEGIN:VCARD\nFN:{}\nEND:VCARD\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_short_file_reads_as_it_was_written(encoding):
    names = WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    texts = [file.format(name) for file in FILES for name in names]

    assert [text_of(text.encode(encoding)) for text in texts] == texts


def test_a_charset_that_the_text_only_mentions_is_ignored():
    text = "NOTE:charset=windows-1252 for Zoë"

    assert text_of(text.encode()) == text


def test_a_picture_is_not_text():
    with pytest.raises(ValueError, match="not text"):
        text_of(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
