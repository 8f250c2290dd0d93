import pytest

from aura.accounts.providers import PROVIDERS
from aura.settings.typed import Login, allow_list_in, zone_named


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Tokyo", "Asia/Tokyo"),
        ("america/new york", "America/New_York"),
        ("San Francisco", "America/Los_Angeles"),
        ("Portland, Maine", "America/New_York"),
        ("Norway", "Europe/Oslo"),
        ("utc", "UTC"),
        ("Australia", "Australia"),
        ("Nowhere at all", "Nowhere at all"),
    ],
)
def test_a_place_gives_its_zone_if_it_has_just_one(text, zone):
    assert zone_named(text) == zone


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Maya Chen <Maya@a.org>; Leo <leo@a.org>;", "maya@a.org leo@a.org"),
        ('"Chen, Maya" <maya@a.org>, Park, Leo <leo@a.org>', "maya@a.org leo@a.org"),
        (
            "contacts, Maya (maya@a.org)\nsam@a.org, Leo <leo@a.org>",
            "contacts maya@a.org sam@a.org leo@a.org",
        ),
        ("Maya <maya@a.org> Leo Park <leo@a.org>", "maya@a.org leo@a.org"),
        ("mailto:maya@a.org maya@a.org @b.org", "maya@a.org *@b.org"),
        ("sam.a.org, Leo <leo@a.org>", "sam.a.org leo@a.org"),  # A slip stays, to be refused.
    ],
)
def test_pasted_recipients_become_entries(text, entries):
    assert allow_list_in(text) == entries.split()


@pytest.mark.parametrize(
    ("setting", "typed", "url"),
    [
        ("caldav_url", (" dav.a.org/x ", "me", "p/@"), "https://me:p%2F%40@dav.a.org/x"),
        ("smtp_url", ("mail.a.org:587", "me", "p"), "smtp+starttls://me:p@mail.a.org:587"),
        ("imap_url", ("imaps://me:p@mail.a.org", "", ""), "imaps://me:p@mail.a.org"),
    ],
)
def test_a_login_in_parts_becomes_a_url(setting, typed, url):
    assert Login.typed(setting, *typed).url == url


@pytest.mark.parametrize(
    "address", ["apps.a.org/cloud/", "https://apps.a.org/cloud/index.php/apps/calendar"]
)
def test_a_nextcloud_is_found_from_any_of_its_pages(address):
    servers = PROVIDERS["Nextcloud"].servers_at(address)
    assert servers["caldav_url"] == "https://apps.a.org/cloud/remote.php/dav"
