"""Change a card as `AddressBook.save` describes, touching no line that need not change."""

from collections.abc import Collection

from backends.contacts.birthdays import NO_YEAR, day_of
from backends.contacts.book import (
    LABELLED_FIELDS,
    LIST_FIELDS,
    Contact,
    comparable,
    relation_parts,
)
from backends.contacts.card import Card, Line, new_line
from backends.contacts.reading import (
    PHONETIC_NAMES,
    TECHNICAL_TYPES,
    contact_from,
    field_of,
    label_of,
    padded,
    preference,
)

_LINE_NAMES = {"addresses": "EMAIL", "phones": "TEL", "nicknames": "NICKNAME", "websites": "URL"}
# Any other label is written as Apple and Google do, on a line of its own.
_TYPES = {"home": "HOME", "work": "WORK", "mobile": "CELL", "fax": "FAX", "pager": "PAGER"}


def edit(card: Card, contact: Contact, removing: Collection[str] = ()) -> None:
    _replace_single_values(card, contact)
    for field in LIST_FIELDS:
        for value in reversed(getattr(contact, field)):
            if value.strip() and not _lines_with(card, field, value):
                _add_first(card, field, value)
    for value, label in contact.labels.items():
        for field in LABELLED_FIELDS:
            for line in _lines_with(card, field, value):
                if label_of(card, line) != label.lower():
                    set_label(card, line, label)
    for value in removing:
        _remove(card, value)


def set_label(card: Card, line: Line, label: str) -> None:
    types = [_TYPES.get(word, "") for word in label.lower().split()]
    technical = [each for each in line.types if each and each.lower() in TECHNICAL_TYPES]
    for each in card.companions(line):
        if each.name == "X-ABLABEL":
            card.lines.remove(each)
    parameters = line.parameters | {"TYPE": technical + (types if all(types) else [])}
    group = line.group if all(types) else line.group or card.free_group()
    card.replace(line, line.rebuilt(parameters, group))
    if not all(types):
        card.lines.append(new_line("X-ABLABEL", label).rebuilt(group=group))


def add_preferred(card: Card, line: Line, companions: Collection[Line] = ()) -> None:
    """First of its kind. If another was marked as preferred, the mark moves to this one."""
    marked = [each for each in card.named(line.name) if preference(each) == 1]
    for each in reversed(marked):
        position = card.lines.index(card.named(line.name)[0])
        card.lines.remove(each)
        card.lines.insert(position, unpreferred(each))
    is_ranked = any(preference(each) < preference(line) for each in card.named(line.name))
    if (marked or is_ranked) and preference(line) != 1:
        mark = {"TYPE": [*filter(None, line.types), "pref"]}
        line = line.rebuilt(line.parameters | ({"PREF": ["1"]} if _is_version_4(card) else mark))
    card.add(line, list(companions), first=True)


def unpreferred(line: Line) -> Line:
    types = [each for each in line.types if each.lower() not in ("", "pref")]
    return line.rebuilt(line.parameters | {"TYPE": types, "PREF": []})


def birthday_line(card: Card, birthday: str) -> Line:
    day = day_of(birthday)
    if _is_version_4(card):
        return new_line("BDAY", f"--{day:%m%d}" if day.year == NO_YEAR else f"{day:%Y%m%d}")
    # vCard 3 has no date without a year, and other programs follow Apple in this.
    omitted = [str(NO_YEAR)] if day.year == NO_YEAR else []
    return new_line("BDAY", day.isoformat(), {"X-APPLE-OMIT-YEAR": omitted})


def label_lines(label: str) -> list[Line]:
    return [new_line("X-ABLABEL", label)] if label else []


def _replace_single_values(card: Card, contact: Contact) -> None:
    stored = contact_from(card)

    def is_new(field: str) -> bool:
        return getattr(contact, field) not in ("", getattr(stored, field))

    if is_new("name"):
        _rename(card, contact.name)
    if is_new("birthday"):
        line = birthday_line(card, contact.birthday)
        _remove_named(card, "BDAY")
        card.add(line)
    if is_new("company"):
        departments = [part for line in card.named("ORG")[:1] for part in line.parts()[1:]]
        card.set(new_line("ORG", [contact.company, *departments]))
    if is_new("job_title"):
        card.set(new_line("TITLE", contact.job_title))
    if is_new("notes"):
        _remove_named(card, "NOTE")
        card.add(new_line("NOTE", contact.notes))
    if is_new("phonetic_name"):
        _remove_named(card, *PHONETIC_NAMES)
        first, _, last = contact.phonetic_name.partition(" ")
        for name, part in ((PHONETIC_NAMES[0], first), (PHONETIC_NAMES[-1], last)):
            if part:
                card.add(new_line(name, part))


def _rename(card: Card, name: str) -> None:
    """The parts that the new name still has keep their places, as in "van der Berg"."""
    parts = [part for line in card.named("N")[:1] for part in line.parts()]
    family, _, middle, prefix, suffix = padded(parts, 5)
    rest = name.removeprefix(f"{prefix} ").removesuffix(f" {suffix}")
    if not rest.endswith(f" {family}"):
        family = rest.rpartition(" ")[2] if " " in rest else ""
    given = rest.removesuffix(f" {family}")
    if given == rest or not given.endswith(f" {middle}"):
        middle = ""
    card.set(new_line("FN", name))
    card.set(new_line("N", [family, given.removesuffix(f" {middle}"), middle, prefix, suffix]))


def _add_first(card: Card, field: str, value: str) -> None:
    if field == "relations":
        kind, name = relation_parts(value)
        add_preferred(card, new_line("X-ABRELATEDNAMES", name), label_lines(kind))
    elif field == "postal_addresses":
        # Nobody can split every country's addresses, so all of it goes where the street does.
        add_preferred(card, new_line("ADR", ["", "", value, "", "", "", ""]))
    else:
        add_preferred(card, new_line(_LINE_NAMES[field], value))


def _remove(card: Card, value: str) -> None:
    stored = contact_from(card)
    for field, names in (("notes", ["NOTE"]), ("phonetic_name", list(PHONETIC_NAMES))):
        if comparable(field, value) == comparable(field, getattr(stored, field)):
            _remove_named(card, *names)
    for line in list(card.lines):
        field, values = field_of(card, line)
        rest = [each for each in values if comparable(field, each) != comparable(field, value)]
        if rest and rest != values:  # One line can hold several nicknames.
            card.replace(line, new_line(line.name, rest, line.parameters, separator=","))
        elif rest != values:
            card.remove(line)


def _remove_named(card: Card, *names: str) -> None:
    for line in card.named(*names):
        card.remove(line)


def _lines_with(card: Card, field: str, value: str) -> list[Line]:
    def holds(line: Line) -> bool:
        its_field, values = field_of(card, line)
        keys = [comparable(field, each) for each in values]
        return its_field == field and comparable(field, value) in keys

    return list(filter(holds, card.lines))


def _is_version_4(card: Card) -> bool:
    return card.first("VERSION") == "4.0"
