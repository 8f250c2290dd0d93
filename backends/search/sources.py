"""The search services."""

from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from typing import Any, Protocol
from urllib.parse import quote, urljoin

import httpx

from backends.remote.http import HttpService
from backends.remote.service import Service, ServiceError
from english.words import shortened

RESULTS_PER_SOURCE = 3
# The user is waiting in silence, and another source may have the answer.
MAX_TIMEOUT_SECONDS = 10
MAX_REPLY_MEGABYTES = 5
# A title goes into the prompt whole.
MAX_TITLE_LENGTH = 150

# In characters. Each service refuses a longer query.
_TAVILY_QUERY_LENGTH = 400
_WIKIPEDIA_QUERY_LENGTH = 300
_TAVILY_OUT_OF_CREDITS = (432, 433)


@dataclass(frozen=True)
class Page:
    title: str
    url: str
    text: str


class SearchSource(Protocol):
    name: str

    def search(self, query: str) -> list[Page]:
        """The best pages, best first."""


class _SearchHttp(HttpService):
    def __init__(self, name: str, setting: str, url: str, timeout: float) -> None:
        remedy = f"Check the network and the {setting} setting."
        service = Service(name, remedy, min(timeout, MAX_TIMEOUT_SECONDS))
        super().__init__(service, url, MAX_REPLY_MEGABYTES)


class Tavily:
    name = "Tavily"

    def __init__(self, url: str, key: str | None, timeout: float) -> None:
        """With no key, it uses Tavily's keyless mode, which has a low limit."""
        self._http = _TavilyHttp(self.name, "tavily_api_key", url, timeout)
        self._key = key

    def search(self, query: str) -> list[Page]:
        with self._http.service.parsing():
            body = self._client.search(query[:_TAVILY_QUERY_LENGTH], max_results=RESULTS_PER_SOURCE)
            return _pages(body["results"])

    @cached_property
    def _client(self) -> Any:
        from tavily import TavilyClient

        # Given a session, the library leaves this mark to it.
        headers = {} if self._key else {"X-Tavily-Access-Mode": "keyless"}
        return TavilyClient(
            api_key=self._key or "",  # For None, it would take a key from the environment.
            api_base_url=self._http.url.removesuffix("/search"),
            session=_TavilySession(self._http, headers),
        )


@dataclass
class _TavilySession:
    """Stands where the library expects a `requests.Session`, so that our own rules apply."""

    http: HttpService
    headers: dict[str, str]
    proxies: dict[str, str] = field(default_factory=dict)

    def post(self, url: str, data: str, timeout: float) -> httpx.Response:
        reply = self.http.read("POST", url, content=data, headers=self.headers)
        if "results" not in reply.json():  # The library would pass it off as finding nothing.
            raise self.http.service.malformed()
        return reply


class _TavilyHttp(_SearchHttp):
    def _failure(self, reply: httpx.Response) -> ServiceError:
        if reply.status_code == httpx.codes.UNAUTHORIZED:
            return self.service.failure("refused the key")
        if reply.status_code in _TAVILY_OUT_OF_CREDITS:
            return self.service.failure("has no credits left", "Check your Tavily plan.")
        return super()._failure(reply)


class Searxng:
    name = "SearXNG"

    def __init__(self, url: str, timeout: float) -> None:
        self._http = _SearxngHttp(self.name, "searxng_url", url, timeout)

    def search(self, query: str) -> list[Page]:
        # A word that starts with one of these would choose an engine, a language or a redirect.
        words = [word.lstrip("!:<") for word in query.split()]
        reply = self._http.read(
            "GET",
            f"{self._http.url.removesuffix('/search')}/search",
            params={"q": " ".join(words), "format": "json"},
        )
        with self._http.service.parsing():
            body = reply.json()
            if not body["results"] and body.get("unresponsive_engines"):
                raise self._http.service.failure("got no answer from its engines", "Try later.")
            return _pages(body["results"])


class _SearxngHttp(_SearchHttp):
    def _failure(self, reply: httpx.Response) -> ServiceError:
        if reply.status_code == httpx.codes.FORBIDDEN:
            return self.service.failure(
                "refused the request", "Add json to search.formats in its settings.yml."
            )
        return super()._failure(reply)


class Wikipedia:
    name = "Wikipedia"

    def __init__(self, url: str, operator_contact: str | None, timeout: float) -> None:
        self._http = _WikipediaHttp(url, timeout, has_contact=bool(operator_contact))
        # The form that Wikimedia asks for: the program, who runs it, and its HTTP library.
        about = " ".join((operator_contact or "a personal voice assistant").split())
        agent = f"AURA/{version('aura-voice')} ({about}) python-httpx/{httpx.__version__}"
        self._user_agent = agent.encode()

    def search(self, query: str) -> list[Page]:
        reply = self._http.read(
            "GET",
            self._http.url,
            params={
                "action": "query",
                "format": "json",
                "generator": "search",
                "gsrsearch": query[:_WIKIPEDIA_QUERY_LENGTH],
                "gsrlimit": RESULTS_PER_SOURCE,
                "prop": "extracts",
                "exintro": 1,
                "explaintext": 1,
            },
            headers={"User-Agent": self._user_agent},
        )
        service = self._http.service
        with service.parsing():
            body = reply.json()
            if "error" in body:
                if body["error"]["code"] == "ratelimited":
                    raise self._http.rate_limited()
                raise service.failure("refused the search")
            pages = body.get("query", {}).get("pages", {})
            ranked = sorted(
                pages.values() if isinstance(pages, dict) else pages,
                key=lambda page: page.get("index", 0),
            )
            return [self._page(page) for page in ranked[:RESULTS_PER_SOURCE]]

    def _page(self, page: dict[str, Any]) -> Page:
        url = urljoin(self._http.url, "/wiki/" + quote(page["title"].replace(" ", "_")))
        return _web_page(page["title"], url, page.get("extract") or "")


class _WikipediaHttp(_SearchHttp):
    """Wikimedia refuses or limits clients that do not say who runs them."""

    def __init__(self, url: str, timeout: float, has_contact: bool) -> None:
        super().__init__(Wikipedia.name, "wikipedia_url", url, timeout)
        self._has_contact = has_contact

    def rate_limited(self) -> ServiceError:
        if self._has_contact:
            return self.service.rate_limited()
        return self._for_want_of_a_contact("is limiting requests")

    def _failure(self, reply: httpx.Response) -> ServiceError:
        if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
            return self.rate_limited()
        if reply.status_code != httpx.codes.FORBIDDEN:
            return super()._failure(reply)
        if self._has_contact:
            advice = "Check that the wikipedia_contact setting is a mail address or a site."
            return self.service.failure("refused the request", advice)
        return self._for_want_of_a_contact("refuses requests")

    def _for_want_of_a_contact(self, what_it_does: str) -> ServiceError:
        # The setting is named in the cause, since a search speaks only that.
        cause = f"{what_it_does} while the wikipedia_contact setting is empty"
        return self.service.failure(cause, "Put your mail address or site there.")


def explain(source: SearchSource, error: Exception) -> str:
    """Why a search failed, as a clause that can be spoken and that holds no key."""
    return error.cause if isinstance(error, ServiceError) else f"{source.name} failed"


def _web_page(title: object, url: object, text: object) -> Page:
    return Page(shortened(_storable(title), MAX_TITLE_LENGTH), _storable(url), _storable(text))


def _storable(value: object) -> str:
    # An engine that cuts a snippet in the middle of an emoji leaves half a surrogate pair.
    return str(value).encode(errors="ignore").decode()


def _pages(results: list[dict[str, Any]]) -> list[Page]:
    return [
        _web_page(each.get("title") or each["url"], each["url"], each["content"])
        for each in results
        if each.get("content")
    ][:RESULTS_PER_SOURCE]
