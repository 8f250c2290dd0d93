import base64
import hashlib
from urllib.request import parse_http_list, parse_keqv_list

import pytest

from backends.errors import AccountError
from backends.remote.dav import CALDAV, CARDDAV, Dav
from tests.backends.calendar.samples import event, ics
from tests.support.gateway import Reply
from tests.support.real_servers import PASSWORD


def md5(*parts):
    return hashlib.md5(":".join(parts).encode()).hexdigest()


def require_digest(dav, algorithm="MD5"):
    """As Baikal does. Each nonce serves for one request, so a write meets a challenge too."""
    forward, nonces = dav.gateway.upstream, [0]

    def answer(request):
        scheme, _, fields = request.headers.get("authorization", "").partition(" ")
        given = parse_keqv_list(parse_http_list(fields)) if scheme == "Digest" else {}
        secret, target = md5(dav.user, "dav", PASSWORD), md5(request.method, request.path)
        counters = given.get("nc", ""), given.get("cnonce", "")
        if given.get("response") != md5(secret, str(nonces[-1]), *counters, "auth", target):
            challenge = f'Digest realm="dav",qop="auth",nonce="{nonces[-1]}",algorithm={algorithm}'
            return Reply(401, headers={"WWW-Authenticate": challenge})
        nonces.append(len(nonces))
        basic = base64.b64encode(f"{dav.user}:{PASSWORD}".encode()).decode()
        request.headers["authorization"] = f"Basic {basic}"
        return forward(request)

    dav.gateway.upstream = answer


def test_a_server_that_asks_for_digest_can_be_read_and_written(dav):
    require_digest(dav)
    assert [each.name for each in Dav(CARDDAV, dav.url, 30).collections] == ["People"]
    calendars = Dav(CALDAV, dav.url, 30)
    calendars.create(calendars.collections[0], "1", ics(event("Dentist")))
    assert "Dentist" in dav.text("personal/1.ics")


@pytest.mark.parametrize(
    ("password", "algorithm", "cause"),
    [("wrong", "MD5", "refused the login"), ("c0rrect", "UNKNOWN", "reply that I can't read")],
)
def test_a_digest_login_that_fails_has_a_cause(dav, password, algorithm, cause):
    require_digest(dav, algorithm)
    with pytest.raises(AccountError, match=cause):
        _ = Dav(CALDAV, dav.url.replace("c0rrect", password), 30).collections
