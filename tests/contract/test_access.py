"""No route lets in a bad credential. What the good ones may do is in test_permissions.py."""

import re
from dataclasses import dataclass

import pytest

from madi.workspaces import keys
from testkit.accounts import owner_of

ANY_ID = "01900000-0000-7000-8000-000000000001"
PUBLIC = {
    "GET /healthz",
    "GET /readyz",
    "POST /v1/auth/login",
    "POST /v1/auth/refresh",
    "POST /v1/auth/logout",
    "GET /v1/base-scenarios/{language}",
    "GET /api/v1/workspaces/{workspace_id}/a2a/.well-known/agent-card.json",
    "GET /api/v1/workspaces/{workspace_id}/approvals/{approval_id}/secret",
}
# Their rule depends on MADI_DUMMY_SCENARIOS.
DUMMY = re.compile(r"/v1/dummy-scenarios|/v1/session/validate")


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    operation: dict

    def __str__(self):
        return f"{self.method} {self.path}"

    def status(self, api, token, headers=None):
        """The body is not valid, so a request that is let in changes little."""
        path = re.sub(r"\{.*?\}", ANY_ID, self.path.replace("{workspace_id}", api.workspace_id))
        headers = {"X-Workspace-Id": api.workspace_id} if headers is None else headers
        headers = headers | ({"Authorization": f"Bearer {token}"} if token else {})
        body = "[]" if "requestBody" in self.operation else None
        return api.server.http.request(self.method, path, headers=headers, content=body).status_code


def routes_of(server):
    paths = server.http.get("/api/v1/openapi").json()["paths"]
    return [Route(method.upper(), path, each) for path in paths for method, each in paths[path].items()]


@pytest.fixture
def guarded(server):
    return [each for each in routes_of(server) if str(each) not in PUBLIC and not DUMMY.match(each.path)]


@pytest.mark.databases("sqlite")
def test_no_route_lets_in_a_missing_wrong_or_ended_credential(api, guarded):
    logged_out = owner_of(api)
    logged_out.post("/v1/auth/logout")
    with api.server.transaction() as connection:
        key, revoked = keys.issue_key(connection, api.workspace_id, "revoked", keys.SCOPES)
        keys.revoke_key(connection, api.workspace_id, key.id, "operator")

    for route in guarded:
        for token in (None, "a.b.c", revoked, logged_out.key):
            assert route.status(api, token, headers={}) == 401, f"{route} with {token}"


def test_a_scenario_route_needs_a_well_formed_workspace_header(api, guarded):
    owner = owner_of(api)
    routes = [each for each in guarded if re.match(r"/v1/scenarios\b", each.path)]
    assert routes

    for route in routes:
        assert route.status(api, owner.key, headers={}) == 400, str(route)
        assert route.status(api, owner.key, headers={"X-Workspace-Id": "mine"}) == 400, str(route)
        assert route.status(api, owner.key, headers={"X-Workspace-Id": ANY_ID}) == 403, str(route)


def test_the_dummy_routes_are_guarded_on_a_public_address(launch):
    api = launch(public_url="https://madi.example.com").new_workspace()
    routes = [each for each in routes_of(api.server) if DUMMY.match(each.path)]

    assert {route.status(api, None) for route in routes} == {401}
    assert {route.status(api, owner_of(api).key) for route in routes if "dummy" in route.path} == {403}
