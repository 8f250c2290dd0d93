from email.utils import getaddresses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.mail.allow_list import AllowList, check_entry

words = st.text("abcxyz019", min_size=1, max_size=6)
domains = words.map("{}.org".format)
addresses = st.builds("{}@{}".format, words, domains)
PIECES = [*'<>@",;:()[]\\%!*. \r\n\x00', "\N{FULLWIDTH COMMERCIAL AT}", "vic", "@example.net"]
awkward_text = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)


def allows(entries, *recipients):
    try:
        AllowList([check_entry(entry) for entry in entries], book=None).require(recipients)
    except ToolError:
        return False
    return True


@pytest.fixture
def book(open_accounts):
    book = open_accounts().address_book
    book.save(Contact("Vic Hale", ["Vic@example.net"]))
    return book


@pytest.mark.parametrize(
    ("entry", "address", "is_allowed"),
    [
        ("lori@example.com", "Lori@Example.com", True),
        ("lori@example.com", "lori+x@example.com", False),
        ("*@example.com", "anyone@example.com", True),
        ("*@example.com", "a@sub.example.com", False),
        ("*@example.com", "a@example.com.example.net", False),
        ("*@example.com", "a@notexample.com", False),
        ("*@example.com", "a@ex\N{CYRILLIC SMALL LETTER A}mple.com", False),
        ("*@example.com", "vic%example.net@example.com", False),
        ("*@example.com", '"vic@example.net"@example.com', False),
        ("*@example.com", "vic@example.net, a@example.com", False),
        ("*@example.com", "a@example.com\nBcc: vic@example.net", False),
        ("*@example.com", "vic@example.net", False),
        ("contacts", "vic@example.net", True),
        ("contacts", "other@example.net", False),
        ("contacts", "contacts", False),
    ],
)
def test_only_what_an_entry_names_is_allowed(book, entry, address, is_allowed):
    try:
        AllowList([entry], book).require([address])
    except ToolError as error:
        assert not is_allowed
        assert "mail_allow" in str(error)
    else:
        assert is_allowed


def test_an_empty_list_allows_nobody(book):
    with pytest.raises(ToolError, match=r"vic@example\.net"):
        AllowList([], book).require(["vic@example.net"])


@given(addresses, addresses)
def test_an_address_allows_itself_in_any_case_and_no_other(entry, other):
    assert allows([entry.upper()], entry.title())
    assert allows([entry], other) == (other == entry)


@given(domains, words, words)
def test_a_domain_allows_its_own_users_and_no_lookalike(domain, user, extra):
    assert allows([f"*@{domain}"], f"{user}@{domain}")
    for other in (f"{extra}{domain}", f"{extra}.{domain}", f"{domain}.{extra}.org"):
        assert not allows([f"*@{domain}"], f"{user}@{other}")


@given(st.lists(addresses, max_size=4), st.data())
def test_one_stranger_anywhere_stops_the_whole_message(known, data):
    assert allows(known, *known)
    assert not allows(known, *data.draw(st.permutations([*known, "vic@example.net"])))


@given(awkward_text, awkward_text, awkward_text)
def test_whatever_passes_is_one_address_at_that_domain_to_a_mail_parser(before, within, after):
    text = f"{before}lori{within}@example.com{after}"
    if allows(["*@example.com"], text):
        assert getaddresses([text]) == [("", text)]
        assert text.partition("@")[2] == "example.com"


@pytest.mark.parametrize("entry", ["*", "*@*", "*@*.example.com", "example.com", "@example.com"])
def test_no_entry_allows_everyone(entry):
    with pytest.raises(ValueError, match="is not an address"):
        check_entry(entry)


@pytest.mark.parametrize("domain", ["bücher.example.com", "xn--bcher-kva.example.com"])
def test_either_spelling_of_a_domain_allows_both(domain):
    for entry in (f"*@{domain}", f"lori@{domain}"):
        assert allows([entry], "lori@bücher.example.com", "lori@xn--bcher-kva.example.com")
