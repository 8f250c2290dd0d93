"""A stand-in for Google: its OAuth endpoints, and the checks that come before every API call."""

import base64
import hashlib
import json
import secrets
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl, urlencode, urlsplit

from backends.remote.google_grant import SCOPES, Grant, GrantFile
from tests.support.gateway import Reply
from tests.support.google.calendar import Calendar
from tests.support.google.discovery import ViolationError, check_reply, checked_call, require
from tests.support.google.gmail import Gmail
from tests.support.google.people import People
from tests.support.google.replies import ApiError

CLIENT_ID = "sample.apps.example.com"
CLIENT_SECRET = "sample-client-secret"
EVERY_SCOPE = [scope for scopes in SCOPES.values() for scope in scopes]


class Google:
    """Call it with a request. Its `gateway` is set by the fixture that serves it."""

    def __init__(self):
        self.calendar, self.gmail, self.people = Calendar(), Gmail(), People()
        self.gateway = None
        self.violations = []
        self.scopes = list(EVERY_SCOPE)
        self.unticked = []
        """The scopes that the user will leave out at sign-in. None declines it."""
        self.refresh_token = f"refresh-{secrets.token_hex(8)}"
        self.access_tokens = []
        self._consent = {}

    @property
    def client(self):
        return {
            "client_id": CLIENT_ID,
            "client_secret": CLIENT_SECRET,
            "auth_uri": f"{self.gateway.url}/auth",
            "token_uri": f"{self.gateway.url}/token",
        }

    def sign_in(self, home, hours_left=1):
        """Leave a token in the home folder, as `aura login google` does."""
        grant = Grant(
            **self.client,
            refresh_token=self.refresh_token,
            access_token=self._tokens()["access_token"],
            expiry=datetime.now(UTC).replace(tzinfo=None) + timedelta(hours=hours_left),
            scopes=self.scopes,
            address=self.gmail.address,
        )
        GrantFile(home).save(grant)

    def revoke(self):
        self.refresh_token, self.access_tokens = None, []

    def __call__(self, request):
        url = urlsplit(request.path)
        oauth = {"/auth": self._authorise, "/token": self._token, "/revoke": self._revoke}
        try:
            if url.path in oauth:
                return oauth[url.path](_form(request, url))
            return self._call(request)
        except ViolationError as violation:
            self.violations.append(f"{request.method} {request.path}: {violation}")
            return ApiError(400, "invalid").reply
        except ApiError as error:
            return error.reply

    def _call(self, request):
        call = checked_call(request.method, request.path, request.body)
        if (
            request.headers.get("authorization", "").removeprefix("Bearer ")
            not in self.access_tokens
        ):
            raise ApiError(401, "authError")
        if not set(call.scopes) & set(self.scopes):
            raise ApiError(403, "insufficientPermissions")
        api, _, name = call.method.partition(".")
        parameters = call.parameters | {"If-Match": request.headers.get("if-match")}
        result = getattr(getattr(self, api), name.replace(".", "_").lower())(parameters, call.body)
        check_reply(call.method, result)
        return Reply(204) if result is None else _json(result)

    def _authorise(self, form):
        require(form["client_id"] == CLIENT_ID, "an unknown client")
        require(urlsplit(form["redirect_uri"]).hostname == "127.0.0.1", "no loopback redirect")
        require(form["code_challenge_method"] == "S256", "no PKCE")
        self._consent = form | {"code": f"code-{secrets.token_hex(8)}"}
        answer = (
            {"error": "access_denied"} if self.unticked is None else {"code": self._consent["code"]}
        )
        query = urlencode(answer | {"state": form["state"]})
        return Reply(302, headers={"Location": f"{form['redirect_uri']}?{query}"})

    def _token(self, form):
        if (form["client_id"], form["client_secret"]) != (CLIENT_ID, CLIENT_SECRET):
            return _json({"error": "invalid_client"}, 401)
        if form["grant_type"] == "refresh_token":
            is_valid = form["refresh_token"] == self.refresh_token
            return _json(self._tokens()) if is_valid else _json({"error": "invalid_grant"}, 400)
        digest = hashlib.sha256(form["code_verifier"].encode()).digest()
        challenge = base64.urlsafe_b64encode(digest).decode().rstrip("=")
        require(challenge == self._consent["code_challenge"], "a wrong PKCE verifier")
        require(form["code"] == self._consent["code"], "a wrong code")
        self.scopes = [each for each in self._consent["scope"].split() if each not in self.unticked]
        self.refresh_token = f"refresh-{secrets.token_hex(8)}"
        return _json(self._tokens() | {"refresh_token": self.refresh_token})

    def _revoke(self, form):
        if form["token"] != self.refresh_token:
            return _json({"error": "invalid_token"}, 400)
        self.revoke()
        return _json({})

    def _tokens(self):
        self.access_tokens.append(f"access-{secrets.token_hex(8)}")
        return {
            "access_token": self.access_tokens[-1],
            "expires_in": 3599,
            "scope": " ".join(self.scopes),
            "token_type": "Bearer",
        }


def _form(request, url):
    form = dict(parse_qsl(url.query) + parse_qsl(request.body.decode()))
    if basic := request.headers.get("authorization", "").removeprefix("Basic "):
        form["client_id"], form["client_secret"] = base64.b64decode(basic).decode().split(":")
    return form


def _json(body, status=200):
    return Reply(status, json.dumps(body).encode(), {"Content-Type": "application/json"})
