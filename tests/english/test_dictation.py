import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from english.dictation import addresses_in, phones_in, valid_address
from english.spelling import with_spelling_joined
from tests.support.phrases import tables_beside

PHRASES = tables_beside(__file__)


@pytest.mark.parametrize(("phrase", "addresses"), PHRASES["addresses"])
def test_addresses(phrase, addresses):
    assert addresses_in(phrase) == addresses.split()


@pytest.mark.parametrize(("phrase", "number"), PHRASES["phones"])
def test_phone_numbers(phrase, number):
    assert phones_in(phrase) == ([number] if number else [])


names = st.sampled_from(["jo", "ng", "sam", "ortiz", "info", "first", "lee", "priya", "sales"])
SYMBOLS = {".": "dot", "_": "underscore", "-": "dash", "+": "plus"}
before = st.sampled_from(["", "her address is ", "Email Jo at ", "Yes, send it to ", "no, it's "])
after = st.sampled_from(["", ".", " please", ", and say that I'm at home.", " at noon"])


@st.composite
def dictated_addresses(draw):
    """An address, and one way of saying it."""
    written = spoken = ""
    for symbol in ["", *draw(st.lists(st.sampled_from(list(SYMBOLS)), max_size=2))]:
        name = draw(names)
        styles = [name, name.title(), " ".join(name), "-".join(name.upper())]
        written += symbol + name
        spoken += (symbol and f" {SYMBOLS[symbol]} ") + draw(st.sampled_from(styles))
    if number := draw(st.integers(0, 99)):
        written += str(number)
        spoken += " " + draw(st.sampled_from([str(number), num2words(number)]))
    domain = draw(st.sampled_from(["example.com", "mail.example.org", "example.co.uk"]))
    said_domain = draw(st.sampled_from([domain, domain.replace(".", " dot ")]))
    return f"{written}@{domain}", f"{spoken} at {said_domain}"


@given(dictated_addresses(), before, after)
def test_any_dictated_address_is_found_whatever_surrounds_it(dictated, before, after):
    address, spoken = dictated
    assert addresses_in(before + spoken + after) == [address]


@given(st.from_regex(r"[a-z0-9]{1,6}([._+-][a-z0-9]{1,6}){0,3}", fullmatch=True), before, after)
def test_a_typed_address_is_never_changed(local, before, after):
    assert addresses_in(f"{before}{local}@example.com{after}") == [f"{local}@example.com"]


@given(st.text("0123456789", min_size=7, max_size=12), st.sampled_from(["zero", "oh"]))
def test_any_number_said_digit_by_digit(digits, zero):
    spoken = " ".join(num2words(digit).replace("zero", zero) for digit in digits)
    assert [phone.replace(" ", "") for phone in phones_in(f"it is {spoken}")] == [digits]


@given(st.lists(st.sampled_from(["at", "dot", "@", ".", "jo", "com", "a", "9", "\n", "é", "is"])))
def test_any_jumble_gives_only_valid_addresses(words):
    for separator in (" ", ""):
        assert all(valid_address(each) == each for each in addresses_in(separator.join(words)))


WORDS = [
    "at",
    "dot",
    "plus",
    "double",
    "oh",
    "ninety",
    "a",
    "B",
    "J.",
    "-",
    "@",
    "7",
    "٣",
    "²",
    "ß",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12), st.integers(1, 80))
def test_any_text_however_repetitive_gives_only_addresses_numbers_and_words(words, repeats):
    text = " ".join(words * repeats)
    assert all(valid_address(each) == each for each in addresses_in(text))
    assert all(sum(map(str.isdigit, each)) >= 6 for each in phones_in(text))
    assert len(with_spelling_joined(text)) <= len(text)


def test_at_the_rate_is_the_at_sign():
    assert addresses_in("ravi underscore k at the rate example dot net") == ["ravi_k@example.net"]


def test_a_whole_hundred_among_digits_keeps_its_zeros():
    [number] = phones_in("oh seven seven double oh nine hundred four one two")
    assert number.replace(" ", "") == "07700900412"
