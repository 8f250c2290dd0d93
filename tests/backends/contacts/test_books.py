"""What every address book must do, run against each of them, and then what only one does."""

import json
from dataclasses import asdict, replace

import pytest

from backends.contacts.book import UNNAMED, Contact
from backends.contacts.local import row_of
from backends.contacts.merging import Stored
from backends.errors import AccountError, OutcomeUnknownError, ToolError
from tests.support.gateway import WRITES, Reply

LORI = Contact("Lori Chen", ["lori@example.com"], ["+1 415 555 0134"], ["Lo"])
NINA = Contact(
    "Nina Hale",
    ["nina@example.com", "n.hale@example.org"],
    ["555 0101", "555 0102", "555 0103"],
    ["Neen", "Mum"],
    birthday="1984-02-29",
    postal_addresses=["1 Main St; Apt 2, Cork, Ireland"],
    company="Hale, Hale & Co; Ltd",
    job_title="Partner",
    notes="Gate code 4471.\nEND:VCARD\nKeeps files in C:\\new",
    websites=["https://example.com/a;b,c"],
    relations=["spouse: Tom Hale", "Ada Hale"],
    phonetic_name="Neena Hayl",
    labels={
        "nina@example.com": "home",
        "n.hale@example.org": "sailing club",
        "555 0101": "mobile",
        "555 0102": "work mobile",
        "1 Main St; Apt 2, Cork, Ireland": "work",
    },
)
ON_A_SERVER = pytest.mark.parametrize("kind", ["carddav", "google"])


@pytest.fixture(params=["local", "carddav", "google"])
def kind(request):
    return request.param


@pytest.fixture
def server(request, kind):
    return None if kind == "local" else request.getfixturevalue({"carddav": "dav"}.get(kind, kind))


@pytest.fixture
def open_book(kind, server, open_accounts):
    settings = {"carddav_url": server.url} if kind == "carddav" else {}
    return lambda: open_accounts(**settings).address_book


@pytest.fixture
def book(open_book):
    return open_book()


@pytest.fixture
def nina(book):
    book.save(NINA)
    return book.contacts()[0]


@pytest.mark.parametrize("contact", [LORI, NINA, Contact("Bo", birthday="--02-29")])
def test_a_saved_contact_comes_back_whole_and_at_once(book, contact):
    assert book.contacts() == []
    book.save(contact)
    (saved,) = book.contacts()
    assert saved.uid
    assert replace(saved, uid=None) == contact
    assert Contact(**json.loads(json.dumps(asdict(saved)))) == saved
    assert book.skipped() == []


def test_a_field_that_is_given_is_replaced_and_no_other(book, nina):
    changes = {
        "name": "Nina van Dijk",
        "birthday": "--03-01",
        "company": "Acme",
        "job_title": "Chief",
        "notes": "Moved away",
        "phonetic_name": "Neena",
    }
    for field, value in changes.items():
        book.save(replace(Contact("", uid=nina.uid), **{field: value}))
        nina = replace(nina, **{field: value})
        assert book.contacts() == [nina]


def test_a_value_is_removed_from_whichever_field_has_it_however_it_is_written(book, nina):
    removing = ["N.Hale@example.org", "555-0102", "mum", "Spouse: Tom Hale", "not there"]
    removing += [nina.birthday, nina.company, nina.notes, nina.phonetic_name]
    book.save(nina, [*removing, *nina.websites, *nina.postal_addresses])
    assert book.contacts() == [
        Contact(
            "Nina Hale",
            ["nina@example.com"],
            ["555 0101", "555 0103"],
            ["Neen"],
            nina.uid,
            job_title="Partner",
            relations=["Ada Hale"],
            labels={"nina@example.com": "home", "555 0101": "mobile"},
        )
    ]


def test_a_known_value_can_be_given_another_label_and_is_not_added_again(book, nina):
    labels = {"n.hale@example.org": "work", "555 0101": "boat"}
    book.save(Contact(nina.name, phones=["(555) 0101"], uid=nina.uid, labels=labels))
    assert book.contacts() == [replace(nina, labels=nina.labels | labels)]


def test_saving_a_contact_as_it_is_changes_nothing(book, nina):
    book.save(nina)
    assert book.contacts() == [nina]


def test_a_birthday_that_is_no_date_is_refused(book, nina):
    with pytest.raises(ToolError, match="not a date"):
        book.save(replace(nina, birthday="1985-02-29", company="Acme"))
    assert book.contacts() == [nina]


def test_a_new_namesake_does_not_replace_the_first(book):
    book.save(Contact("Sam", company="Acme"))
    book.save(Contact("Sam", company="Brightwater"))
    assert sorted(each.company for each in book.contacts()) == ["Acme", "Brightwater"]


def test_the_preferred_value_leads_until_a_new_one_comes_and_a_fax_is_no_phone(kind, server, book):
    lines = "EMAIL;TYPE=HOME:old@example.org\nEMAIL;TYPE=WORK,pref:now@example.org\nTEL;TYPE=FAX:1"
    cards = [
        f"BEGIN:VCARD\nVERSION:3.0\nUID:{name}\nFN:{name}\nN:{name};;;;\n{rest}\nEND:VCARD\n"
        for name, rest in [("Imogen", lines), ("Family", "X-ADDRESSBOOKSERVER-KIND:group")]
    ]
    if kind == "local":
        with book._database.transaction() as session:
            session.add_all(row_of(Stored(card)) for card in cards)
    elif kind == "carddav":
        for number, card in enumerate(cards):
            server.put(f"people/{number}.vcf", card)
    else:
        now = {"value": "now@example.org", "type": "work", "metadata": {"primary": True}}
        server.people.store(
            {
                "emailAddresses": [{"value": "old@example.org", "type": "home"}, now],
                "phoneNumbers": [{"value": "1", "type": "homeFax"}],
            }
        )
    (imogen,) = book.contacts()
    assert (imogen.addresses, imogen.phones) == (["now@example.org", "old@example.org"], [])
    assert imogen.labels == {"now@example.org": "work", "old@example.org": "home"}
    book.save(Contact("", ["new@example.org"], uid=imogen.uid))
    assert book.contacts()[0].addresses == ["new@example.org", *imogen.addresses]


def test_every_contact_is_listed_by_name_with_its_text_intact(book):
    names = ["Zoë O'Neil, Jr.", "Ann <b>&</b> Co; Ltd", "王 芳", "Bo", "Cy Ng", "Di Ng", "Ed Ng"]
    for number, name in enumerate(names):
        book.save(Contact(name, phones=[f"555 010{number}"]))
    assert [contact.name for contact in book.contacts()] == sorted(names)


def test_new_details_go_first_and_the_old_ones_stay(book):
    book.save(LORI)
    uid = book.contacts()[0].uid
    book.save(Contact(LORI.name, ["lori@example.org", "lori@example.com"], uid=uid))
    assert book.contacts() == [
        replace(LORI, addresses=["lori@example.org", "lori@example.com"], uid=uid)
    ]


def test_what_another_program_added_since_the_last_look_stays(book, open_book):
    book.save(LORI)
    uid = book.contacts()[0].uid
    open_book().save(Contact(LORI.name, ["theirs@example.com"], uid=uid))
    book.save(Contact(LORI.name, ["ours@example.com"], uid=uid))
    assert book.contacts()[0].addresses == [
        "ours@example.com",
        "theirs@example.com",
        *LORI.addresses,
    ]


@ON_A_SERVER
def test_a_change_made_just_before_the_write_is_not_overwritten(book, open_book, server):
    book.save(LORI)
    theirs = Contact(LORI.name, ["theirs@example.com"], uid=book.contacts()[0].uid)
    server.gateway.before_next_write(lambda: open_book().save(theirs))
    with pytest.raises(ToolError, match="changed in the meantime"):
        book.save(replace(theirs, addresses=["ours@example.com"]))
    assert book.contacts()[0].addresses == ["theirs@example.com", *LORI.addresses]


def test_a_contact_that_was_deleted_meanwhile_is_not_brought_back(book):
    with pytest.raises(ToolError, match="no longer in your contacts"):
        book.save(replace(LORI, uid="people/c77"))
    assert book.contacts() == []


@ON_A_SERVER
def test_a_write_whose_reply_is_lost_is_unknown_and_not_repeated(book, server):
    server.gateway.lose_replies_to_writes()
    with pytest.raises(OutcomeUnknownError):
        book.save(LORI)
    assert len(server.gateway.writes) == len(book.contacts()) == 1


@ON_A_SERVER
def test_a_write_that_is_turned_away_is_known_not_to_have_happened(book, server):
    server.gateway.intercept(Reply(429), WRITES)
    with pytest.raises(AccountError, match="limiting requests"):
        book.save(LORI)
    assert len(server.gateway.writes) == 1
    assert book.contacts() == []


def test_a_card_keeps_the_fields_that_aura_does_not_know(dav, open_accounts):
    kept = ["BDAY:1990-04-01", "X-SPOUSE:Kim", "EMAIL;TYPE=WORK:lori@example.com"]
    card = ["BEGIN:VCARD", "VERSION:3.0", "UID:1", "FN:Lori Chen", "N:Chen;Lori;;;", *kept]
    dav.put("people/any.vcf", "\r\n".join([*card, "END:VCARD", ""]))
    book = open_accounts(carddav_url=f"{dav.url}/{dav.user}/people/").address_book
    book.save(Contact("Lori Chen", phones=["555 0134"], uid="1"))
    assert {*kept, "TEL:555 0134"} <= set(dav.text("people/any.vcf").splitlines())


def test_odd_cards_on_a_server_are_read_or_counted_and_can_be_changed(dav, open_accounts):
    odd = ["PHOTO;ENCODING=b;TYPE=JPEG:/9j/4", "a line with no name", "BDAY:soon", "N:;;;;;;;;"]
    cards = ["\n".join(["BEGIN:VCARD", "VERSION:3.0", "UID:1", "FN:Lori", *odd, "END:VCARD"])]
    cards += ["BEGIN:VCARD\nVERSION:3.0\nFN:Sam\nPHOTO;ENCODING=b:/9j", "Not a card"]
    responses = "".join(
        f"<response><href>{number}.vcf</href><propstat><status>HTTP/1.1 200 OK</status><prop>"
        f'<getetag>"1"</getetag><address-data xmlns="urn:ietf:params:xml:ns:carddav">{card}'
        "</address-data></prop></propstat></response>"
        for number, card in enumerate(cards)
    )
    # Radicale would refuse to store them.
    listing = f'<multistatus xmlns="DAV:">{responses}</multistatus>'
    dav.gateway.intercept(
        lambda request: Reply(207, listing.encode()) if request.method == "REPORT" else Reply(204),
        ["REPORT", "PUT"],
    )
    book = open_accounts(carddav_url=f"{dav.url}/{dav.user}/people/").address_book
    assert [contact.name for contact in book.contacts()] == ["Lori", "Sam"]
    assert book.skipped() == ["I left out one card in your address book that I can't read."]
    book.save(Contact("Lori", phones=["555 0134"], uid="1"))
    assert {*odd, "TEL:555 0134"} <= set(dav.gateway.writes[-1].body.decode().splitlines())


def test_an_odd_google_contact_is_read(google, open_accounts):
    google.people.store({"names": [{"displayName": "Lori"}], "birthdays": [{"date": {"day": 31}}]})
    google.people.store({"names": [{}], "emailAddresses": [{"type": "work"}]})
    contacts = open_accounts().address_book.contacts()
    assert [replace(each, uid=None) for each in contacts] == [Contact("Lori"), Contact(UNNAMED)]


def test_a_google_contact_keeps_the_fields_that_aura_does_not_know(google, open_accounts):
    work = {"value": "lori@example.com", "type": "work"}
    note = [{"value": "Met at the fair"}]
    uid = google.people.store({"emailAddresses": [work], "biographies": note})["resourceName"]
    open_accounts().address_book.save(Contact("Lori", ["lo@example.com"], uid=uid))
    assert google.people.contacts[uid]["emailAddresses"] == [{"value": "lo@example.com"}, work]
    assert google.people.contacts[uid]["biographies"] == note


def test_googles_other_contacts_are_correspondents_but_not_contacts(google, open_accounts):
    other = {"resourceName": "otherContacts/1", "names": [{"displayName": "Vic Hale"}]}
    google.people.others.append(other | {"emailAddresses": [{"value": "Vic@example.net"}]})
    accounts = open_accounts(google_services="contacts")
    assert accounts.directory.people() == [Contact("Vic Hale", ["vic@example.net"])]
    assert accounts.address_book.contacts() == []
