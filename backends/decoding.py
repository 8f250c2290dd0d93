"""Turn the bytes of a user's file into text."""

# What Western systems save. Given every code page, a short file's "Søren" comes out as "Sřren".
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def text_of(data: bytes) -> str:
    """Raises `ValueError` if the bytes are no text. A byte order mark is left off."""
    from charset_normalizer import from_bytes

    # With the smallest sample, the first encoding that fits the whole file wins. With a larger one,
    # valid UTF-8 such as "Café €5" can look less like language than its misreading does.
    match = from_bytes(
        data, steps=1, chunk_size=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None:
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252")
    return str(match)
