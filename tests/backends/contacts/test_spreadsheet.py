"""Contact tables, with model-written rows under the headings that real programs use."""

import csv
import io
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backends.contacts.book import Contact
from backends.contacts.spreadsheet import read_table
from backends.contacts.vcards import contact_of, read_vcards

STREET = "1 Main St, Apt 2, Cork, T12, Ireland"
JOSE = Contact(
    "José Luis Müller",
    ["jose@example.com"],
    ["555 0101"],
    birthday="1985-03-24",
    postal_addresses=[STREET],
    company="Acme, Inc",
    job_title="Engineer",
    notes="Line 1\nAsk x@example.org",
    websites=["https://example.com/a,b"],
    labels={"555 0101": "mobile", STREET: "home"},
)
NAME = {"First Name": "José", "Middle Name": "Luis", "Last Name": "Müller"}
GOOGLE_DETAILS = {
    "Birthday": "1985-03-24",
    "Notes": JOSE.notes,
    "E-mail 1 - Value": "jose@example.com",
    "Phone 1 - Value": "555 0101",
    "Phone 2 - Value": "555 0199",
    "Address 1 - Formatted": "1 Main St\nApt 2\nCork T12\nIreland",
    "Address 1 - Street": "1 Main St\nApt 2",
    "Address 1 - City": "Cork",
    "Address 1 - Postal Code": "T12",
    "Address 1 - Country": "Ireland",
    "Website 1 - Value": JOSE.websites[0],
}
EXPORTS = {
    "google": NAME
    | {"Organization Name": JOSE.company, "Organization Title": "Engineer"}
    | {"Labels": "* myContacts ::: Club", "Phone 1 - Label": "Mobile"}
    | {"Phone 2 - Label": "Work Fax", "Address 1 - Label": "Home"}
    | GOOGLE_DETAILS,
    "older google": {"Name": JOSE.name, "Given Name": "José", "Additional Name": "Luis"}
    | {"Family Name": "Müller", "Group Membership": "* myContacts", "Phone 1 - Type": "Mobile"}
    | {"Phone 2 - Type": "Work Fax", "Address 1 - Type": "Home"}
    | {"Organization 1 - Name": JOSE.company, "Organization 1 - Title": "Engineer"}
    | GOOGLE_DETAILS,
    "outlook": {"Title": "Dr", **NAME, "Company": JOSE.company, "Job Title": "Engineer"}
    | {"Home Street": "1 Main St", "Home Street 2": "Apt 2", "Home City": "Cork"}
    | {"Home Postal Code": "T12", "Home Country/Region": "Ireland", "Business Fax": "555 0199"}
    | {"Assistant's Phone": "555 0198", "Mobile Phone": "555 0101", "Anniversary": "0/0/00"}
    | {"Birthday": "3/24/1985", "E-mail Address": "/o=Exchange/cn=jose", "E-mail Type": "EX"}
    | {"E-mail Display Name": "José (jose@example.com)", "Gender": "Unspecified", "Mileage": ""}
    | {"Notes": JOSE.notes, "Priority": "Normal", "Private": "False", "Web Page": JOSE.websites[0]},
    "thunderbird": {"First Name": "José", "Last Name": "Müller", "Display Name": JOSE.name}
    | {"Primary Email": "jose@example.com", "Fax Number": "555 0199", "Mobile Number": "555 0101"}
    | {"Home Address": "1 Main St", "Home Address 2": "Apt 2", "Home City": "Cork"}
    | {"Home ZipCode": "T12", "Home Country": "Ireland", "Job Title": "Engineer"}
    | {"Organization": JOSE.company, "Web Page 1": JOSE.websites[0], "Birth Year": "1985"}
    | {"Birth Month": "3", "Birth Day": "24", "Notes": JOSE.notes},
    "french": {"Prénom": "José", "Deuxième prénom": "Luis", "Nom": "Müller", "Titre": "Engineer"}
    | {"Société ": JOSE.company, "Rue (domicile)": "1 Main St", "Rue (domicile) 2": "Apt 2"}
    | {"Ville (domicile)": "Cork", "Code postal (domicile)": "T12", "Pays (domicile)": "Ireland"}
    | {"Télécopie (bureau)": "555 0199", "Tél. mobile": "555 0101", "Anniversaire": "24/03/1985"}
    | {"Adresse de messagerie": "jose@example.com", "Page Web": JOSE.websites[0]}
    | {"Notes": JOSE.notes},
    "german": {"Vorname": "José", "Weitere Vornamen": "Luis", "Nachname": "Müller"}
    | {"Firma": JOSE.company, "Position": "Engineer", "Straße privat": "1 Main St, Apt 2"}
    | {"Ort privat": "Cork", "Postleitzahl privat": "T12", "Land/Region privat": "Ireland"}
    | {"Fax geschäftlich": "555 0199", "Mobiltelefon": "555 0101", "Geburtstag": "24.3.1985"}
    | {"E-Mail-Adresse": "jose@example.com", "Webseite": JOSE.websites[0], "Notizen": JOSE.notes},
}


def table(*rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def read(text):
    skipped = []
    return [replace(contact_of(each), uid=None) for each in read_table(text, skipped)], skipped


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("program", EXPORTS)
def test_each_program_gives_the_whole_contact(program, delimiter):
    text = table(EXPORTS[program], EXPORTS[program].values(), delimiter=delimiter)
    assert read(text) == ([JOSE], [])
    (vcard,) = read_table(text, [])
    assert "N:Müller;José;" in vcard
    assert "FAX:555 0199" in vcard


def test_googles_labels_stars_and_joined_cells():
    row = {
        "Name": "Ana",
        "E-mail 1 - Label": "Home",
        "E-mail 1 - Value": "a@example.com ::: b@example.com",
        "E-mail 2 - Label": "* Choir",
        "E-mail 2 - Value": "c@example.com",
        "Address 1 - Label": "Work",
        "Address 1 - Street": "1 High St ::: 2 Low St",
        "Address 1 - City": "Cork ::: Leeds",
        "Relation 1 - Label": "Spouse",
        "Relation 1 - Value": "Tom Hale",
        "Custom Field 1 - Label": "Shoe size",
        "Custom Field 1 - Value": "39",
        "Birthday": "--02-29",
    }
    (ana,), skipped = read(table(row, row.values()))
    assert ana.addresses == ["c@example.com", "a@example.com", "b@example.com"]
    assert [ana.labels[each] for each in ana.addresses] == ["choir", "home", "home"]
    assert ana.postal_addresses == ["1 High St, Cork", "2 Low St, Leeds"]
    assert (ana.relations, ana.notes) == (["spouse: Tom Hale"], "Shoe size: 39")
    assert (ana.birthday, skipped) == ("--02-29", [])


@pytest.mark.parametrize(
    "header",
    [
        "Prénom;Nom;E-mail;Téléphone",
        "Nombre;Apellidos;Correo electrónico;Teléfono",
        "Voornaam;Achternaam;E-mailadres;Telefoonnummer",
        "Nome;Cognome;Email;Telefono",
        "first_name;lastName;Address;PhoneNumber",
    ],
)
def test_a_simple_table_in_any_of_the_languages(header):
    elise = Contact("Élise Roy", ["er@example.com"], ["06 55 50 10 10"])
    assert read(f"{header}\nÉlise;Roy;er@example.com;06 55 50 10 10\n") == ([elise], [])


def test_a_filled_column_that_is_not_understood_is_named_once():
    _, skipped = read("Name,Email,Shoe size,Hat,Notes\nAna,,39,,\nBo,,44,,\n,,,,Lost\n")
    assert skipped == [
        "the column 'Shoe size', which is not understood",
        "line 4, which names nobody",
    ]


@pytest.mark.parametrize(
    ("cells", "first", "note"),
    [
        (["3/4/1985", "3/24/1985"], "1985-03-04", ""),
        (["3/4/1985", "24/3/1985"], "1985-04-03", ""),
        (["1985/03/04", "24/3/1985"], "1985-03-04", ""),
        (["3.4.62"], "1962-04-03", ""),
        (["31130"], "1985-03-24", ""),
        (["4 March"], "--03-04", ""),
        (["3/4/1985"], "1985-03-04", "month first"),
        (["03/04/1985"], "1985-04-03", "day first"),
        (["March 1985"], "", "not a date"),
        (["31/2/1985"], "", "not a date"),
    ],
)
def test_the_order_of_a_date_comes_from_its_column_or_is_reported(cells, first, note):
    people, skipped = read(table(["Name", "Birthday"], *(["Ana", cell] for cell in cells)))
    assert people[0].birthday == first
    assert [note in each for each in skipped] == ([True] if note else [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Subject,Start Date,Location\nCall,1/16/2027,Phone\nYoga,1/17/2027,Room 12", "no row has"),
        ('Name,Email,Notes\nAna,a@example.com,"Hi\nBo,b@example.com,\n', "never closed"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


HEADINGS = sorted({heading for export in EXPORTS.values() for heading in export})
PIECES = [*',;"\\\n\r:@*-/. ', ":::", "Ana", "a@example.com", "0", "12", "1985", "é", "END:VCARD"]
cells = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=6).map("".join)


@given(st.lists(st.sampled_from(HEADINGS), max_size=8), st.lists(st.lists(cells, max_size=9)))
def test_any_table_is_refused_with_a_cause_or_gives_cards_that_read_back(header, rows):
    vcards, skipped = [], []
    with suppress(ValueError):
        vcards = read_table(table(["Email", *header], *(r[: len(header) + 1] for r in rows)), [])
    assert [each for vcard in vcards for each in read_vcards(vcard, skipped)] == vcards
    assert skipped == []
    assert all(contact_of(vcard).name and contact_of(vcard).uid for vcard in vcards)
