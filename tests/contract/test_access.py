"""No route lets in the wrong credential. The routes are those of the OpenAPI document."""

import re
from dataclasses import dataclass

import pytest

from madi.workspaces import keys
from tests.support.accounts import member_of, new_admin, new_user, owner_of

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
# The rules under /v1 are stated again here, so that a route cannot loosen its own. The first match counts.
V1_RULES = {
    r"GET /v1/scenario-templates|POST /v1/session/validate": "user or key",
    r"POST /v1/(users|workspaces|scenario-templates)|PUT /v1/base-scenarios/.*|\w+ /v1/dummy-.*": "admin",
    r"\w+ /v1/auth/.*|GET /v1/workspaces": "user",
    r"\w+ /v1/workspaces/.*|DELETE /v1/scenarios/.*|POST /v1/scenarios/.*/publish": "owner",
    r"\w+ /v1/scenarios.*": "member",
}
USERS = {"owner", "member", "suspended owner", "other owner", "outsider", "admin"}
ADMITTED = {
    "user or key": USERS | {"key", "other key"},
    "user": USERS,
    "admin": {"admin"},
    "member": {"owner", "member"},
    "owner": {"owner"},
}


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    operation: dict

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def rule(self):
        rule = next((rule for pattern, rule in V1_RULES.items() if re.fullmatch(pattern, str(self))), None)
        assert rule, f"{self} has no rule in this test"
        return rule

    def status(self, api, token, headers=None):
        return self.call(api, token, headers).status_code

    def call(self, api, token, headers=None):
        """The body is not valid, so a request that is let in changes little."""
        path = re.sub(r"\{.*?\}", ANY_ID, self.path.replace("{workspace_id}", api.workspace_id))
        headers = {"X-Workspace-Id": api.workspace_id} if headers is None else headers
        headers = headers | ({"Authorization": f"Bearer {token}"} if token else {})
        body = "[]" if "requestBody" in self.operation else None
        return api.server.http.request(self.method, path, headers=headers, content=body)


def routes_of(server):
    paths = server.http.get("/api/v1/openapi").json()["paths"]
    return [Route(method.upper(), path, each) for path in paths for method, each in paths[path].items()]


@pytest.fixture
def guarded(server):
    return [each for each in routes_of(server) if str(each) not in PUBLIC and not DUMMY.match(each.path)]


def new_legacy_token(api):
    with api.server.transaction() as connection:
        return keys.replace_legacy_token(connection, api.workspace_id)


def credentials_for(api):
    other = api.server.new_workspace()
    return {
        "key": api.key,
        "legacy token": new_legacy_token(api),
        "other key": other.key,
        "other owner": owner_of(other).key,
        "outsider": new_user(api.server).key,
        "admin": new_admin(api.server).key,
        "suspended owner": member_of(api, role="OWNER", status="SUSPENDED").key,
        "member": member_of(api).key,
        "owner": owner_of(api).key,
    }


def verdict(response):
    """A 404 for the made-up id means that the request got past the guard."""
    refused = response.status_code in (401, 403, 500) or "There is no such workspace." in response.text
    return response.status_code if refused else "admitted"


def check_v1(api, routes):
    assert routes
    credentials = credentials_for(api)
    for route in routes:
        credentials["legacy token"] = new_legacy_token(api)  # one of the routes replaces it
        statuses = {name: route.status(api, token) for name, token in credentials.items()}
        assert {name for name in statuses if statuses[name] != 403} == ADMITTED[route.rule], (
            f"{route} {statuses}"
        )
        assert not {401, 500} & set(statuses.values()), f"{route} {statuses}"


def test_no_route_lets_in_a_missing_wrong_or_ended_credential(api, guarded):
    logged_out = owner_of(api)
    logged_out.post("/v1/auth/logout")
    with api.server.transaction() as connection:
        key, revoked = keys.issue_key(connection, api.workspace_id, "revoked", keys.SCOPES)
        keys.revoke_key(connection, api.workspace_id, key.id)

    for route in guarded:
        for token in (None, "a.b.c", revoked, logged_out.key):
            assert route.status(api, token, headers={}) == 401, f"{route} with {token}"


def test_a_chat_route_takes_only_its_workspaces_members_and_keys_with_its_scope(api, guarded):
    routes = [each for each in guarded if not each.path.startswith("/v1/") and "{token}" not in each.path]
    tokens = credentials_for(api)
    only = {scope: api.with_scopes(scope).key for scope in keys.SCOPES}
    all_but = {scope: api.with_scopes(*set(keys.SCOPES) - {scope}).key for scope in keys.SCOPES}
    assert routes

    for route in routes:
        assert "{workspace_id}" in route.path, f"{route} belongs to no workspace"
        ((scope,),) = [each["bearer"] for each in route.operation["security"]]
        candidates = tokens | {"with the scope": only[scope], "without it": all_but[scope]}
        assert {name: verdict(route.call(api, token)) for name, token in candidates.items()} == {
            **dict.fromkeys(("key", "with the scope", "member", "owner"), "admitted"),
            **dict.fromkeys(("other key", "other owner", "outsider", "admin"), 404),
            **dict.fromkeys(("without it", "suspended owner"), 403),
            "legacy token": 403 if scope == "secret" else "admitted",
        }, str(route)


def test_a_v1_route_takes_only_the_role_that_it_is_for(api, guarded):
    check_v1(api, [each for each in guarded if each.path.startswith("/v1/")])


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
    check_v1(api, routes)
