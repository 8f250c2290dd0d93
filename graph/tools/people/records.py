"""A contact's card, for a model and for the ear."""

from backends.contacts.book import Contact
from english.words import listed
from graph.tools.people.birthdays import say_birthday
from graph.tools.protocol import Records


def card_record(person: Contact) -> Records:
    def labelled(values: list[str]) -> list[str]:
        return [
            f"{each} ({person.labels[each]})" if each in person.labels else each for each in values
        ]

    record = {
        "name": person.name,
        "emails": labelled(person.addresses),
        "phones": labelled(person.phones),
        "postal_addresses": labelled(person.postal_addresses),
        "nicknames": person.nicknames,
        "birthday": say_birthday(person.birthday),
        "company": person.company,
        "job_title": person.job_title,
        "relations": person.relations,
        "websites": person.websites,
        "notes": person.notes,
        "is_only_a_correspondent": not person.uid,
    }
    return {key: value for key, value in record.items() if value}


def say_card(person: Contact, if_empty: str = "no phone number or email address") -> str:
    details = {
        "phone": listed(person.phones, "or"),
        "email": listed(person.addresses, "or"),
        "birthday": say_birthday(person.birthday),
        "address": listed(person.postal_addresses, "or"),
        "company": person.company,
        "job": person.job_title,
        "note": person.notes and f"“{person.notes}”",
    }
    return ", ".join(f"{kind} {value}" for kind, value in details.items() if value) or if_empty
