"""Dummy scenarios, and who may use them."""

import socket

import pytest

from testkit.accounts import new_admin, v1_refusal
from testkit.scenarios import BROKEN, ID, ODD_TEXT, SUCCESS, TIME, UNKNOWN, anonymous, data

DUMMIES = "/v1/dummy-scenarios"
EXAMPLE = {"title": "검증용 시나리오", "content": '{"metadata":{},"graph":{}}'}
EMPTY = {"metadata": {}, "graph": {}}


def test_anyone_on_loopback_creates_reads_changes_and_deletes_one(server):
    created = anonymous(server, "POST", DUMMIES, EXAMPLE)
    assert created.status_code == 200
    assert created.json() == {**SUCCESS, "data": {"id": ID, **EXAMPLE, "createdAt": TIME}}
    dummy = data(created)
    path = f"{DUMMIES}/{dummy['id']}"
    assert anonymous(server, "GET", path).json() == created.json()

    change = {"title": "새 제목", "content": ODD_TEXT}
    assert (
        data(anonymous(server, "PUT", path, change)) == data(anonymous(server, "GET", path)) == dummy | change
    )
    summary = {"id": dummy["id"], "title": "새 제목", "createdAt": TIME}
    assert anonymous(server, "GET", DUMMIES).json() == {**SUCCESS, "count": 1, "list": [summary]}

    assert [anonymous(server, "DELETE", path).json() for _ in range(2)] == [SUCCESS, SUCCESS]
    assert v1_refusal(anonymous(server, "GET", path)) == (404, "not_found")
    assert v1_refusal(anonymous(server, "PUT", path, EXAMPLE)) == (404, "not_found")


def test_a_bad_field_or_id_is_400(server):
    for change in ({field: value} for field in EXAMPLE for value in (None, "", " ", 7, {})):
        for method, path in [("POST", DUMMIES), ("PUT", f"{DUMMIES}/{UNKNOWN}")]:
            assert v1_refusal(anonymous(server, method, path, EXAMPLE | change))[0] == 400, change
    for method in ("GET", "PUT", "DELETE"):
        assert v1_refusal(anonymous(server, method, f"{DUMMIES}/7", EXAMPLE))[0] == 400


def test_validation_takes_either_spelling_and_snake_case_wins(server):
    def validate(**body):
        return anonymous(server, "POST", f"{DUMMIES}/validate", body)

    for response in (
        validate(scenario_graph=EMPTY),
        validate(scenarioGraph=EMPTY),
        validate(scenarioGraph=BROKEN, scenario_graph=EMPTY),
        validate(scenarioGraph=EMPTY, scenario_graph=None),
    ):
        body = response.json()
        assert [finding["code"] for finding in body["data"].pop("findings")] == ["empty-graph"]
        assert body == {**SUCCESS, "data": {"valid": True, "message": "검증 성공"}}
    assert data(validate(scenarioGraph=EMPTY, scenario_graph=BROKEN))["valid"] is False
    assert data(validate(scenario_graph={ODD_TEXT: ODD_TEXT}))["valid"] is False

    refused = [validate(), validate(**EMPTY), validate(scenario_graph={}, scenarioGraph=EMPTY)]
    refused += [validate(scenarioGraph=value) for value in (None, {}, [EMPTY], "{}")]
    assert {v1_refusal(response) for response in refused} == {(400, "invalid_request")}
    assert anonymous(server, "GET", DUMMIES).json()["count"] == 0


@pytest.mark.parametrize(
    ("settings", "anyone_key_admin", "validator"),
    [
        ({"public_url": "https://madi.example"}, [401, 403, 200], 401),
        ({"public_url": "https://madi.example", "dummy_scenarios": "public"}, [200, 200, 200], 200),
        ({"dummy_scenarios": "off"}, [404, 404, 404], 401),
    ],
)
def test_they_are_not_public_on_a_public_address_unless_the_operator_says_so(
    launch, settings, anyone_key_admin, validator
):
    server = launch(**settings)
    api, admin = server.new_workspace(), new_admin(server)
    body = EXAMPLE | {"scenario_graph": EMPTY}
    one = f"{DUMMIES}/{admin.post(DUMMIES, body).json().get('data', {'id': UNKNOWN})['id']}"
    routes = [("GET", DUMMIES), ("POST", DUMMIES), ("POST", f"{DUMMIES}/validate")]

    for method, path in [*routes, ("GET", one), ("PUT", one), ("DELETE", one)]:
        answers = [anonymous(server, method, path, body)]
        answers += [each.request(method, path, json=body) for each in (api, admin)]
        assert [answer.status_code for answer in answers] == anyone_key_admin, (method, path)
    assert anonymous(server, "POST", "/v1/session/validate", body).status_code == validator
    assert api.post("/v1/session/validate", body).status_code == 200


NOT_FROM_HERE = [
    {"X-Forwarded-For": "127.0.0.1"},
    {"X-Forwarded-Proto": "https"},
    {"Forwarded": "for=192.0.2.1"},
    {"X-Real-IP": "192.0.2.1"},
    {"CF-Connecting-IP": "192.0.2.1"},
    {"Via": "1.1 proxy"},
    {"Host": "madi.example"},
    {"Host": "127.0.0.1.madi.example"},
    {"Origin": "https://other.example"},
    {"Origin": "null"},
]


def test_a_request_that_was_forwarded_or_names_another_host_needs_an_admin(server):
    admin = new_admin(server)
    for headers in NOT_FROM_HERE:
        assert server.http.post(DUMMIES, json=EXAMPLE, headers=headers).status_code == 401, headers
        assert server.http.post("/v1/session/validate", json={}, headers=headers).status_code == 401
        assert admin.request("GET", DUMMIES, headers=headers).status_code == 200
    for headers in ({"Host": "localhost:8700"}, {"Host": "[::1]"}, {"Origin": "http://localhost:5173"}):
        assert server.http.get(DUMMIES, headers=headers).status_code == 200
    with socket.create_connection(("127.0.0.1", server.port)) as proxy:
        proxy.sendall(f"GET {DUMMIES} HTTP/1.0\r\nHost: 127.0.0.1:{server.port}\r\n\r\n".encode())
        assert b" 401 " in proxy.recv(100)


def test_their_number_and_their_titles_are_limited(launch, database_url):
    server = launch(database_url=database_url)
    assert v1_refusal(anonymous(server, "POST", DUMMIES, EXAMPLE | {"title": "x" * 1001}))[0] == 400
    made = [data(anonymous(server, "POST", DUMMIES, EXAMPLE)) for _ in range(200)]

    assert v1_refusal(anonymous(server, "POST", DUMMIES, EXAMPLE)) == (409, "conflict")

    anonymous(server, "DELETE", f"{DUMMIES}/{made[0]['id']}")
    assert anonymous(server, "POST", DUMMIES, EXAMPLE).status_code == 200
