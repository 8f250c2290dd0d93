"""What every search source must do, run against stand-ins, and then what only one does."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from backends.errors import AccountError
from backends.search.sources import MAX_TITLE_LENGTH, Tavily, explain
from graph.tools.context import ToolContext
from tests.support.gateway import Reply, gateway
from tests.support.model_server import step

TITLES = ["Harbor Museum", "Café & bar", "Third", "Fourth"]


def answer(request):
    """As Wikipedia at /w/api.php, where the order is in `index`; otherwise as the other two."""
    titles = [] if query_of(request) == "nothing" else TITLES
    if request.path.startswith("/w/api.php"):
        pages = {
            title: {"index": index, "title": title, "extract": f"About {title}."}
            for index, title in reversed(list(enumerate(titles)))
        }
        body = {"query": {"pages": pages}} if pages else {"batchcomplete": ""}
    else:
        url = "https://example.org/"
        body = {"results": [{"title": t, "url": url, "content": f"About {t}."} for t in titles]}
    return Reply(200, json.dumps(body).encode())


def query_of(request):
    fields = json.loads(request.body or "{}") | dict(parse_qsl(urlsplit(request.path).query))
    return fields.get("query") or fields.get("q") or fields["gsrsearch"]


@pytest.fixture
def web(monkeypatch):
    with gateway(answer) as front:
        monkeypatch.setenv("AURA_TAVILY_URL", front.url)
        monkeypatch.setenv("AURA_WIKIPEDIA_URL", f"{front.url}/w/api.php")
        yield front


@pytest.fixture
def open_source(web, open_accounts):
    choices = {
        "tavily": {"tavily_api_key": "tvly-sample"},
        "keyless": {"tavily_keyless": True},
        "searxng": {"searxng_url": web.url},
        "wikipedia": {"wikipedia_contact": "zoë@example.com"},
    }
    return lambda name: open_accounts(**choices[name]).search_sources[0]


@pytest.fixture(params=["tavily", "keyless", "searxng", "wikipedia"])
def source(request, open_source):
    return open_source(request.param)


def test_the_best_three_pages_come_in_order(source):
    pages = source.search("museum")
    assert [(page.title, page.text) for page in pages] == [(t, f"About {t}.") for t in TITLES[:3]]
    assert all(page.url.startswith("http") and " " not in page.url for page in pages)


def test_no_hits_is_no_error(source):
    assert source.search("nothing") == []


def test_the_query_arrives_as_text(source, web):
    query = 'R&D "costs" 100% #1 a=b 会議'
    source.search(query)
    assert query_of(web.requests[0]) == query


@pytest.mark.parametrize(("name", "limit"), [("tavily", 400), ("wikipedia", 300)])
def test_a_long_query_is_cut_to_what_the_service_takes(open_source, web, name, limit):
    query = "harbor museum " * 40
    open_source(name).search(query)
    assert query_of(web.requests[0]) == query[:limit]


def test_nothing_but_wikipedia_is_asked_without_an_explicit_choice(web, talk_with):
    say = talk_with()
    assert [source.name for source in say.assistant.accounts.search_sources] == ["Wikipedia"]


def test_one_failing_source_leaves_the_others_and_all_failing_gives_each_cause(web, talk_with):
    say = talk_with(tavily_api_key="tvly-sample")
    web.intercept(Reply(401), ["POST"])
    search = say.assistant.tools["web_search"]
    assert "Harbor Museum" in search.run(ToolContext(say.assistant.settings.clock()), "museum").text
    web.intercept(lambda request: Reply(401 if request.method == "POST" else 429))
    reply = say("Look up the museum", step("web_search", query="museum")).reply
    assert "Tavily refused the key and Wikipedia is limiting requests" in reply


@pytest.mark.parametrize(
    ("name", "key", "mode"), [("tavily", "Bearer tvly-sample", None), ("keyless", None, "keyless")]
)
def test_tavily_gets_either_the_key_or_the_keyless_mark(open_source, web, name, key, mode):
    open_source(name).search("museum")
    (request,) = web.requests
    assert (request.method, request.path) == ("POST", "/search")
    assert request.headers.get("authorization") == key
    assert request.headers.get("x-tavily-access-mode") == mode


def test_wikipedia_is_told_who_runs_this_copy(open_source, web):
    open_source("wikipedia").search("museum")
    agent = web.requests[0].headers["user-agent"].encode("latin-1").decode()
    assert re.fullmatch(r"AURA/\S+ \(zoë@example\.com\) python-httpx/\S+", agent)


@pytest.mark.parametrize(
    "reply", [Reply(403), Reply(429), Reply(200, b'{"error": {"code": "ratelimited"}}')]
)
def test_wikipedia_turning_away_an_unnamed_client_leads_to_the_setting(web, open_accounts, reply):
    web.intercept(reply)
    (source,) = open_accounts().search_sources
    with pytest.raises(AccountError, match="Put your mail address or site there") as caught:
        source.search("museum")
    assert "wikipedia_contact" in explain(source, caught.value)


def test_keyless_tavily_takes_no_key_from_the_environment(web, monkeypatch):
    monkeypatch.setenv("TAVILY_API_KEY", "tvly-sample")
    Tavily(web.url, None, timeout=5).search("museum")
    assert "authorization" not in web.requests[0].headers


def test_a_long_title_is_cut_and_half_an_emoji_is_dropped(open_source, web):
    result = {"title": "word " * 1000, "url": "https://example.org", "content": "Sunny \ud83c"}
    web.intercept(Reply(200, json.dumps({"results": [result]}).encode()))
    (page,) = open_source("tavily").search("weather")
    assert (len(page.title), page.text) == (MAX_TITLE_LENGTH, "Sunny ")


def test_a_query_cannot_steer_searxng(open_source, web):
    open_source("searxng").search("!!g museum :fr")
    assert query_of(web.requests[0]) == "g museum fr"


@pytest.mark.parametrize(
    ("name", "reply", "cause"),
    [
        ("tavily", Reply(432), "no credits left"),
        ("tavily", Reply(200, b'{"status": "ok"}'), "a reply that I can't read"),
        ("wikipedia", Reply(403), "Check that the wikipedia_contact setting"),
        ("searxng", Reply(403), "Add json to search.formats"),
        ("searxng", Reply(200, b'{"results": [], "unresponsive_engines": [["a"]]}'), "engines"),
        ("wikipedia", Reply(200, b'{"error": {"code": "ratelimited"}}'), "limiting requests"),
    ],
)
def test_a_sources_own_errors_are_explained(open_source, web, name, reply, cause):
    web.intercept(reply)
    with pytest.raises(AccountError, match=cause):
        open_source(name).search("museum")
