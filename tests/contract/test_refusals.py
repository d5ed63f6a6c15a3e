"""Requests that are refused: each with its documented error, and with nothing stored."""

import json

import pytest

from madi.errors import SetupError
from madi.settings import load_settings
from madi.workspaces import keys
from testkit.api import refusal

MIB = 1024 * 1024
UNKNOWN = "01900000-0000-7000-8000-000000000001"
INVALID = (400, "invalid_request")
SCOPED_ROUTES = {
    ("POST", "messages"): "chat",
    ("GET", "sessions"): "sessions:read",
    ("GET", f"sessions/{UNKNOWN}/messages"): "sessions:read",
    ("GET", f"sessions/{UNKNOWN}/events"): "sessions:read",
    ("POST", f"sessions/{UNKNOWN}/cancel"): "chat",
    ("DELETE", f"sessions/{UNKNOWN}"): "chat",
    ("POST", "files"): "files:write",
    ("POST", "files/download"): "tools:read",
    ("POST", f"approvals/{UNKNOWN}/secret"): "secret",
}


@pytest.fixture
def refused(api, model):
    """Posts a message that must leave no trace, and gives the error's status, code and message."""

    def post(body, **options):
        content = json.dumps(body) if isinstance(body, dict) else body
        response = api.post("messages", content=content, **options)
        assert (api.data("sessions"), model.requests) == ([], [])
        return (*refusal(response), response.json()["error"]["message"])

    return post


def nested(depth):
    """A message that is this many levels deep, itself included."""
    return '{"command": "Hi", "extra": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def padded(size):
    return b'{"command": "Hi"}'.ljust(size)


class TestBodies:
    @pytest.mark.databases("sqlite")
    def test_what_is_not_json_is_refused_as_such(self, refused):
        for body in (
            b"{",
            b"command=Hi",
            b'{"command": "Hi",}',
            b"\xff\xfe\x00",
            '{"command": "안녕"}'.encode("cp949"),
        ):
            status, code, message = refused(body)
            assert (status, code, "JSON" in message) == (*INVALID, True), body

    @pytest.mark.databases("sqlite")
    def test_what_is_no_object_is_refused(self, refused):
        for body in (b"", b"null", b"[]", b'"Hi"', b"7", b"true"):
            assert refused(body)[:2] == INVALID, body

    @pytest.mark.databases("sqlite")
    def test_a_byte_order_mark_does_no_harm(self, api):
        assert api.post("messages", content='{"command": "안녕"}'.encode("utf-8-sig")).status_code == 200

    def test_numbers_that_cannot_be_stored_are_refused_wherever_they_stand(self, refused):
        for number in ("1e999", "-1e999", "NaN", "Infinity", "9" * 5000):
            for field in (f'"max_response_seconds": {number}', f'"response_schema": {{"maximum": {number}}}'):
                assert refused(f'{{"command": "Hi", {field}}}')[:2] == INVALID, field[:60]

    def test_a_body_may_be_64_levels_deep_and_no_more(self, api, refused):
        for depth in (65, 100_000):
            status, code, message = refused(nested(depth))
            assert (status, code, "64" in message) == (*INVALID, True)
        assert api.post("messages", content=nested(64)).status_code == 200

    @pytest.mark.databases("sqlite")
    def test_a_body_may_have_4_mib_and_no_more_also_when_chunked(self, api, refused):
        for body in (padded(4 * MIB + 1), iter([padded(MIB)] * 5)):
            status, code, message = refused(body)
            assert (status, code, "4,194,304" in message) == (413, "too_large", True)
        assert api.post("messages", content=padded(4 * MIB)).status_code == 200


class TestFields:
    @pytest.mark.databases("sqlite")
    def test_a_value_that_a_field_cannot_have_is_refused_by_name(self, refused):
        wrong = {
            "command": [None, "", " \n", 7, ["Hi"]],
            "caller_id": [7, {}],
            "session_id": ["nonsense", 7],
            "stream": ["false", 0],
            "new_session": ["yes"],
            "context": [7],
            "on_busy": ["queue"],
            "max_turns": [0, -1, 1.5, "3", True, 10**30],
            "max_response_seconds": [0, -1, "3", 10**400],
            "response_schema": ["object", [], {"type": "nonsense"}],
            "attachments": ["a.txt", [7], [{}]],
        }
        for field, values in wrong.items():
            for value in values:
                status, code, message = refused({"command": "Hi", field: value})
                assert (status, code, field in message) == (*INVALID, True), (field, value, message)

    @pytest.mark.parametrize(("field", "limit"), [("command", 200_000), ("caller_id", 256)])
    def test_text_may_reach_its_limit_in_characters_and_not_pass_it(self, api, refused, field, limit):
        status, code, message = refused({"command": "Hi", field: "가" * (limit + 1)})

        assert (status, code) == INVALID
        assert field in message
        assert f"{limit:,}" in message
        assert api.chat(**{field: "가" * limit}).status == "completed"

    @pytest.mark.databases("sqlite")
    def test_schema_attachments_and_idempotency_key_have_limits(self, refused):
        schema = {"type": "object", "description": "x" * 65_536}
        for fields, headers, limit in (
            ({"response_schema": schema}, None, "65,536"),
            ({"attachments": [{"file_id": UNKNOWN}] * 21}, None, "20"),
            ({}, {"Idempotency-Key": "k" * 256}, "255"),
        ):
            status, _, message = refused({"command": "Hi", **fields}, headers=headers)
            assert (status in (400, 413), limit in message) == (True, True), message

    def test_a_schema_and_attachments_may_reach_their_limits(self, api):
        schema = {"description": "x" * (65_536 - len('{"description":""}'))}
        reply = api.ask(response_schema=schema, attachments=[{"file_id": UNKNOWN}] * 20, max_turns=1)

        assert len(reply["rejected_attachments"]) == 20


class TestCredentials:
    def test_a_missing_or_wrong_key_is_unauthorized_whatever_the_body(self, api, refused):
        wrong = (
            "",
            "Bearer",
            api.key,
            f"Basic {api.key}",
            f"Bearer {api.key[:-1]}",
            "Bearer a.b.c",
            "Bearer 키",
        )
        for header in wrong:
            for body in ({"command": "Hi"}, b"{"):
                assert refused(body, headers={"Authorization": header.encode()})[:2] == (401, "unauthorized")
        response = api.server.http.get(f"/api/v1/workspaces/{api.workspace_id}/sessions")
        assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")

    def test_a_key_finds_no_other_workspace(self, api, server):
        for workspace_id in (server.new_workspace().workspace_id, UNKNOWN, "nonsense"):
            response = api.post(f"/api/v1/workspaces/{workspace_id}/messages", {"command": "Hi"})
            assert refusal(response) == (404, "not_found")

    def test_revocation_holds_at_once(self, api, server):
        with server.transaction() as connection:
            key, token = keys.issue_key(connection, api.workspace_id, "short-lived", ["sessions:read"])
        assert api.using(token).data("sessions") == []

        assert server.run("keys", "revoke", key.id, "--workspace", api.workspace_id).returncode == 0
        assert refusal(api.using(token).get("sessions")) == (401, "unauthorized")

    @pytest.mark.parametrize(("route", "scope"), SCOPED_ROUTES.items(), ids=map(" ".join, SCOPED_ROUTES))
    @pytest.mark.databases("sqlite")
    def test_a_route_needs_its_scope_and_no_other(self, api, route, scope):
        response = api.with_scopes(*set(keys.SCOPES) - {scope}).request(*route)

        assert refusal(response) == (403, "forbidden")
        assert scope in response.json()["error"]["message"]
        assert api.with_scopes(scope).request(*route).status_code in (200, 400, 404)

    def test_the_legacy_token_has_every_scope_but_secret_until_it_is_replaced(self, api, server):
        with server.transaction() as connection:
            old, new = (
                api.using(keys.replace_legacy_token(connection, api.workspace_id, "operator"))
                for _ in range(2)
            )

        assert new.chat().status == "completed"
        assert refusal(old.get("sessions")) == (401, "unauthorized")
        assert {
            scope for route, scope in SCOPED_ROUTES.items() if new.request(*route).status_code == 403
        } == {"secret"}


@pytest.mark.databases("sqlite")
def test_unknown_routes_and_methods_answer_in_the_envelope(api):
    assert refusal(api.get("nothing")) == (404, "not_found")
    assert refusal(api.request("PUT", "messages")) == (405, "method_not_allowed")


def test_the_rate_limit_counts_each_credential_apart(launch, model):
    api = launch(rate_limit_per_minute=3).new_workspace()
    assert [api.get("sessions").status_code for _ in range(3)] == [200] * 3
    response = api.post("messages", {"command": "Hi"})

    assert refusal(response) == (429, "rate_limited")
    assert 1 <= int(response.headers["Retry-After"]) <= 60
    assert (api.with_scopes("sessions:read").data("sessions"), model.requests) == ([], [])
    assert api.get("/healthz").status_code == 200


class TestCors:
    ORIGIN = "https://app.example.com"

    def preflight(self, api, origin):
        asking = {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization,idempotency-key,last-event-id",
        }
        response = api.request("OPTIONS", "messages", headers={"Origin": origin, **asking})
        return response.is_success and response.headers.get("Access-Control-Allow-Origin")

    @pytest.mark.databases("sqlite")
    def test_no_origin_is_allowed_by_default(self, api):
        assert not self.preflight(api, self.ORIGIN)
        assert (
            "Access-Control-Allow-Origin" not in api.get("sessions", headers={"Origin": self.ORIGIN}).headers
        )

    def test_listed_origins_can_read_streams_and_errors(self, launch):
        written = (
            " HTTPS://App.Example.com/ , https://second.example.com:443,http://한국.example:81, app://x/"
        )
        api = launch(cors_origins=written).new_workspace()
        origin = {"Origin": self.ORIGIN}

        assert self.preflight(api, self.ORIGIN) == self.ORIGIN
        for other in ("https://second.example.com", "http://xn--3e0b707e.example:81", "app://x"):
            assert self.preflight(api, other) == other
        assert not self.preflight(api, "https://other.example.com")
        for response in (
            api.open(headers=origin).response,
            api.using("wrong").get("sessions", headers=origin),
        ):
            assert response.headers["Access-Control-Allow-Origin"] == self.ORIGIN
            assert "Mcp-Session-Id" in response.headers["Access-Control-Expose-Headers"]
        ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
        assert api.post("mcp", ping, headers=origin | {"Content-Type": "application/json"}).is_success

    @pytest.mark.parametrize("written", ["app.example.com", f"{ORIGIN}/chat", "https://*.example.com"])
    def test_what_no_browser_would_send_stops_start_up(self, monkeypatch, written):
        monkeypatch.setenv("MADI_CORS_ORIGINS", written)
        with pytest.raises(SetupError, match=r"MADI_CORS_ORIGINS: .*is no origin"):
            load_settings()
