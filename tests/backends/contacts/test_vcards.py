"""Cards as other programs write them."""

from contextlib import suppress
from dataclasses import replace

import pytest
import vobject
from hypothesis import given
from hypothesis import strategies as st

from backends.contacts.book import Contact, one_line
from backends.contacts.merging import Stored, plan_import
from backends.contacts.vcards import contact_of, read_vcards, vcard_of


def card(*lines, version="3.0"):
    return "\r\n".join(["BEGIN:VCARD", f"VERSION:{version}", *lines, "END:VCARD\r\n"])


def imported(text):
    skipped = []
    (vcard,) = read_vcards(text, skipped)
    assert skipped == []
    return vcard


@pytest.mark.parametrize(
    ("lines", "fields"),
    [
        ("PROFILE:VCard", {}),
        ("BDAY;X-APPLE-OMIT-YEAR=1604:1604-03-04", {"birthday": "--03-04"}),
        ("BDAY:--0304", {"birthday": "--03-04"}),
        ("BDAY:19850304T120000Z", {"birthday": "1985-03-04"}),
        ("BDAY;VALUE=text:circa 1800", {}),
        ("NICKNAME:Peg,Gran\\, dear", {"nicknames": ["Peg", "Gran, dear"]}),
        ("ORG:Acme\\; Sons;Accounts", {"company": "Acme; Sons"}),
        (
            "URL:http\\://example.com\nURL:http\\\\://example.com",
            {"websites": ["http://example.com"]},
        ),
        ("TEL;PREF=2:2\nTEL:3\nTEL;VALUE=uri;PREF=1:tel:1", {"phones": ["1", "2", "3"]}),
        ('TEL;TYPE="cell,voice":1', {"phones": ["1"], "labels": {"1": "mobile"}}),
        ("a.TEL:1\na.X-ABLabel:_$!<WorkFAX>!$_\nTEL;HOME;FAX:2", {}),
        ("ADR:;;1 Main St\\nApt 2;Cork;;;", {"postal_addresses": ["1 Main St, Apt 2, Cork"]}),
        ("a.X-ABRELATEDNAMES:Tom\na.X-ABLabel:_$!<Spouse>!$_", {"relations": ["spouse: Tom"]}),
        ("RELATED;TYPE=spouse;VALUE=text:Tom\nRELATED:urn:uuid:1", {"relations": ["spouse: Tom"]}),
        ("X-EVOLUTION-SPOUSE:Tom", {"relations": ["spouse: Tom"]}),
        ("X-ANDROID-CUSTOM:vnd.android.cursor.item/relation;Al;2;", {"relations": ["brother: Al"]}),
        ("X-PHONETIC-LAST-NAME:Tanaka\nX-PHONETIC-FIRST-NAME:Yu", {"phonetic_name": "Yu Tanaka"}),
        ("NOTE;CHARSET=cp1252;ENCODING=quoted-printable:Zo=EB=0D=0A=\nHi", {"notes": "Zoë\nHi"}),
    ],
)
def test_what_a_line_says(lines, fields):
    assert contact_of(imported(card("UID:1", "FN:Ana", lines))) == Contact("Ana", uid="1", **fields)


@pytest.mark.parametrize("version", ["3.0", "4.0"])
def test_lines_that_are_not_changed_are_written_back_as_they_came(version):
    lines = [
        "PHOTO:data:image/png;base64," + "iVBORw0KGgo=" * 20,
        "URL:https://example.com/a;b,c",
        "GEO:geo:37.3,-122.0",
        'TEL;VALUE=uri;TYPE="voice,home":tel:+1-555-0100;ext=5',
        "item1.X-Custom;x-a=b:one;two\\;three,four",
    ]
    vcard = imported(card("FN:Ana", *lines, version=version))
    edited = vcard_of(Contact("Ana Ruiz", ["ana@example.com"], birthday="--03-04"), vcard)
    assert set(lines) <= set(vcard.splitlines()) & set(edited.splitlines())
    assert contact_of(edited).birthday == "--03-04"


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Dr Anna Maria van der Berg", "van der Berg;Anna;Maria;Dr;"),
        ("Ana Ruiz", "Ruiz;Ana;;Dr;"),
        ("Ana", ";Ana;;Dr;"),
    ],
)
def test_a_new_name_is_split_like_the_old_one(name, parts):
    stored = card("FN:Ana van der Berg", "N:van der Berg;Ana;Maria;Dr;")
    assert f"N:{parts}" in vcard_of(Contact(name), stored).splitlines()


def test_one_of_the_nicknames_on_a_line_can_be_removed():
    edited = vcard_of(Contact(""), card("FN:Ana", "NICKNAME:Peg,Gran"), removing=["peg"])
    assert contact_of(edited).nicknames == ["Gran"]


texts = st.text('abé王 ,;:\\"=\n', min_size=1, max_size=90)
values = texts.map(one_line).filter(bool)
lists = st.lists(values, max_size=2, unique_by=lambda value: value.replace(" ", ""))
contacts = st.builds(
    Contact,
    values,
    lists,
    lists,
    lists,
    birthday=st.dates().filter(lambda day: day.year != 1604).map(str),
    postal_addresses=lists,
    company=values,
    job_title=values,
    notes=texts.map(str.strip),
    websites=st.lists(st.from_regex(r"https://a\.org/[a,;:=]{0,80}a", fullmatch=True), max_size=1),
)


@given(st.lists(contacts, min_size=1, max_size=3))
def test_an_export_imports_to_the_same_contacts(people):
    vcards = [vcard_of(each) for each in people]
    again = read_vcards("".join(vcards), [])
    assert [replace(contact_of(each), uid=None) for each in again] == people
    assert [each.fn.value for each in map(vobject.readOne, vcards)] == [p.name for p in people]
    stored = {contact_of(each).uid: Stored(each) for each in vcards}
    assert {each.outcome for each in plan_import(stored, again)} == {"unchanged"}


NAMES = ["FN", "N", "a.EMAIL", "a.X-ABLabel", "TEL", "ADR", "ORG", "BDAY", "REV", "PHOTO", " ", ""]
PARAMETERS = ["", ";PREF=1", ";CELL", ";ENCODING=b", ";QUOTED-PRINTABLE", ";CHARSET=x", ';A="', ";"]
lines = st.tuples(st.sampled_from(NAMES), st.sampled_from(PARAMETERS), texts)
cards = st.lists(lines.map(lambda line: "{}{}:{}".format(*line)), max_size=6)


@given(cards, cards, st.sampled_from(["2.1", "3.0", "4.0"]))
def test_any_jumble_of_lines_is_refused_or_can_be_merged_and_changed(one, other, version):
    vcards = []
    with suppress(ValueError):
        vcards = read_vcards(card("UID:1", *one, version=version) + card("UID:1", *other), [])
    for decision in plan_import({}, vcards):
        edited = vcard_of(Contact("Ana", phones=["555 0100"]), decision.card.vcard)
        assert (contact_of(edited).name, contact_of(edited).phones[0]) == ("Ana", "555 0100")
