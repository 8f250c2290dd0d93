"""The part of WebDAV that CalDAV and CardDAV share: find collections, query them, write to them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from urllib.parse import unquote, urlsplit
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from backends.remote.dav_login import DavHttp
from backends.remote.http import MissingError
from backends.remote.service import PassingError, Service, ServiceError

NAMESPACES = {
    "d": "DAV:",
    "cal": "urn:ietf:params:xml:ns:caldav",
    "card": "urn:ietf:params:xml:ns:carddav",
}
_DECLARATIONS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())
# Servers pass these on from an item's text, and one of them would spoil the whole reply.
_NOT_IN_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


@dataclass(frozen=True)
class Kind:
    """The names that differ between CalDAV and CardDAV."""

    protocol: str
    noun: str
    collection: str
    home_set: str
    query: str
    data: str
    media_type: str
    suffix: str


CALDAV = Kind(
    protocol="caldav",
    noun="calendar",
    collection="cal:calendar",
    home_set="cal:calendar-home-set",
    query="cal:calendar-query",
    data="cal:calendar-data",
    media_type="text/calendar",
    suffix=".ics",
)
CARDDAV = Kind(
    protocol="carddav",
    noun="address book",
    collection="card:addressbook",
    home_set="card:addressbook-home-set",
    query="card:addressbook-query",
    data="card:address-data",
    media_type="text/vcard",
    suffix=".vcf",
)


@dataclass(frozen=True)
class Collection:
    url: str
    name: str
    is_writable: bool


@dataclass(frozen=True)
class Item:
    url: str
    etag: str
    text: str


@dataclass(frozen=True)
class _Resource:
    url: str
    properties: Element

    def all(self, path: str) -> list[Element]:
        return self.properties.findall(path, NAMESPACES)

    def text(self, path: str) -> str:
        return self.properties.findtext(path, "", NAMESPACES).strip()


class Dav:
    def __init__(self, kind: Kind, url: str, timeout: float) -> None:
        self._kind = kind
        self.service = Service(
            f"the {kind.noun} server", f"Check the {kind.protocol}_url setting.", timeout
        )
        self._http = DavHttp(self.service, url)

    @cached_property
    def collections(self) -> list[Collection]:
        """The one that the URL names, or else all of the user's. Writable ones come first."""
        found = self._collections_in([self._start])
        if not found:
            home = self._start.text(f"{self._kind.home_set}/d:href") or self._principal.text(
                f"{self._kind.home_set}/d:href"
            )
            home_url = self._http.resolve(home, self._start.url)
            found = self._collections_in(self._describe(home_url, depth=1))
        if not found:
            raise self.service.failure(f"has no {self._kind.noun} at that address")
        return sorted(found, key=lambda each: (not each.is_writable, each.url))

    @cached_property
    def default_calendar(self) -> Collection | None:
        """The one into which the server puts invitations (RFC 6638), if it names one."""
        path = "cal:schedule-default-calendar-URL/d:href"
        with _if_offered():
            holder = self._principal
            if not holder.text(path) and (inbox := holder.text("cal:schedule-inbox-URL/d:href")):
                holder = self._describe(self._http.resolve(inbox, holder.url))[0]
            wanted = _path(holder.text(path))
            return next((each for each in self.collections if _path(each.url) == wanted), None)
        return None

    @cached_property
    def mail_addresses(self) -> list[str]:
        """Those by which the server knows the user."""
        with _if_offered():
            return [link.removeprefix("mailto:") for link in self._user_links if _is_mail(link)]
        return []

    @cached_property
    def scheduling_addresses(self) -> list[str]:
        """The user's addresses, if the server sends invitations by itself (RFC 6638).

        After the mail addresses come any links by which it names the user in events.
        """
        abilities = self._http.read("OPTIONS", self.collections[0].url).headers.get("DAV", "")
        if "calendar-auto-schedule" not in abilities:
            return []
        return self.mail_addresses + [link for link in self._user_links if not _is_mail(link)]

    def query(self, collection: Collection, conditions: str) -> list[Item]:
        """The items that match `conditions`, which is XML with the prefixes in `NAMESPACES`."""
        kind = self._kind
        content = f"<d:prop><d:getetag/><{kind.data}/></d:prop>{conditions}"
        return [
            Item(resource.url, resource.text("d:getetag"), resource.text(kind.data))
            for resource in self._ask("REPORT", collection.url, 1, kind.query, content)
            if resource.text(kind.data)
        ]

    def get(self, url: str) -> Item | None:
        try:
            # A server that compresses its reply may alter the ETag too.
            reply = self._http.read("GET", url, headers={"Accept-Encoding": "identity"})
        except MissingError:
            return None
        return Item(url, reply.headers.get("ETag", ""), reply.text)

    def create(self, collection: Collection, uid: str, text: str) -> str:
        """Returns the new item's URL."""
        # A UID from another program may hold a slash, which servers refuse even when it is quoted.
        name = uid if re.fullmatch(r"[A-Za-z0-9-]+", uid) else uuid5(NAMESPACE_URL, uid)
        url = f"{collection.url.rstrip('/')}/{name}{self._kind.suffix}"
        self._put(url, text, {"If-None-Match": "*"})
        return url

    def replace(self, item: Item, text: str) -> None:
        self._put(item.url, text, self._if_unchanged(item))

    def delete(self, item: Item, quietly: bool = False) -> None:
        """A server declines an invitation that is deleted, unless that is done `quietly`."""
        headers = self._if_unchanged(item) | ({"Schedule-Reply": "F"} if quietly else {})
        self._http.write("DELETE", item.url, headers=headers)

    def _put(self, url: str, text: str, condition: dict[str, str]) -> None:
        headers = {"Content-Type": f"{self._kind.media_type}; charset=utf-8", **condition}
        self._http.write("PUT", url, content=text.encode(), headers=headers)

    def _if_unchanged(self, item: Item) -> dict[str, str]:
        if not item.etag:
            raise self.service.malformed()
        return {"If-Match": item.etag}

    @cached_property
    def _start(self) -> _Resource:
        """What is at the URL. For a bare host, what is at its well-known address (RFC 6764)."""
        url = self._http.url
        try:
            return self._describe(url)[0]
        except ServiceError as error:
            if isinstance(error, PassingError) or urlsplit(url).path.strip("/"):
                raise
        return self._describe(self._http.resolve(f"/.well-known/{self._kind.protocol}", url))[0]

    @cached_property
    def _principal(self) -> _Resource:
        link = self._start.text("d:current-user-principal/d:href")
        return self._describe(self._http.resolve(link, self._start.url))[0]

    @property
    def _user_links(self) -> list[str]:
        links = self._principal.all("cal:calendar-user-address-set/d:href")
        return [link.text.strip().lower() for link in links if link.text]

    def _collections_in(self, resources: list[_Resource]) -> list[Collection]:
        return [
            Collection(
                each.url,
                each.text("d:displayname") or unquote(each.url.rstrip("/").rpartition("/")[2]),
                _is_writable(each),
            )
            for each in resources
            if each.all(f"d:resourcetype/{self._kind.collection}") and not _is_task_list(each)
        ]

    def _describe(self, url: str, depth: int = 0) -> list[_Resource]:
        content = (
            "<d:prop><d:resourcetype/><d:displayname/><d:current-user-principal/>"
            f"<d:current-user-privilege-set/><{self._kind.home_set}/>"
            "<cal:supported-calendar-component-set/><cal:calendar-user-address-set/>"
            "<cal:schedule-inbox-URL/><cal:schedule-default-calendar-URL/></d:prop>"
        )
        resources = self._ask("PROPFIND", url, depth, "d:propfind", content)
        if not resources:
            raise self.service.malformed()
        return resources

    def _ask(self, method: str, url: str, depth: int, root: str, content: str) -> list[_Resource]:
        reply = self._http.read(
            method,
            url,
            content=f'<?xml version="1.0"?><{root} {_DECLARATIONS}>{content}</{root}>'.encode(),
            headers={"Depth": str(depth), "Content-Type": "application/xml; charset=utf-8"},
        )
        with self.service.parsing():
            answer = fromstring(_NOT_IN_XML.sub(b" ", reply.content))
        if answer.tag != "{DAV:}multistatus":
            raise self.service.malformed()
        return [
            self._resource(response, str(reply.url))
            for response in answer.iterfind("d:response", NAMESPACES)
        ]

    def _resource(self, response: Element, base: str) -> _Resource:
        properties = Element("properties")
        for group in response.iterfind("d:propstat", NAMESPACES):
            if f" {HTTPStatus.OK}" in group.findtext("d:status", "", NAMESPACES):
                properties.extend(group.iterfind("d:prop/*", NAMESPACES))
        link = response.findtext("d:href", "", NAMESPACES).strip()
        return _Resource(self._http.resolve(link, base), properties)


@contextmanager
def _if_offered() -> Iterator[None]:
    """A login for one shared calendar may be refused what the server knows about the user."""
    try:
        yield
    except PassingError:
        raise
    except ServiceError:
        return


def _is_mail(link: str) -> bool:
    return link.startswith("mailto:")


def _path(url: str) -> str:
    return unquote(urlsplit(url).path).rstrip("/")


def _is_writable(resource: _Resource) -> bool:
    granted = {each.tag for each in resource.all("d:current-user-privilege-set/d:privilege/*")}
    return not granted or bool(granted & {"{DAV:}all", "{DAV:}write", "{DAV:}bind"})


def _is_task_list(resource: _Resource) -> bool:
    components = resource.all("cal:supported-calendar-component-set/cal:comp")
    return bool(components) and all(each.get("name") != "VEVENT" for each in components)
