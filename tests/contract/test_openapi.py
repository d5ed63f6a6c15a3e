"""The OpenAPI document is valid, and tells the truth."""

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from testkit.scripted_model import Fail

pytestmark = pytest.mark.databases("sqlite")

WORKSPACE = "/api/v1/workspaces/{workspace_id}"
SESSION = f"{WORKSPACE}/sessions/{{session_id}}"


@pytest.fixture
def document(server):
    response = server.http.get("/api/v1/openapi")  # with no credential
    assert response.status_code == 200
    return response.json()


def check(document, route, method, status, media_type, value):
    schema = document["paths"][route][method]["responses"][str(status)]["content"][media_type]["schema"]
    check_value(document, schema, value)


def check_value(document, schema, value):
    validator = Draft202012Validator({**schema, "components": document["components"]})
    assert [error.message for error in validator.iter_errors(value)] == []


def check_frame(document, route, method, frame):
    value = {"event": frame.event, "data": "{}"} | ({} if frame.id is None else {"id": str(frame.id)})
    check(document, route, method, 200, "text/event-stream", value)
    kinds = {each["title"]: each for each in document["components"]["schemas"]["StreamFrame"]["oneOf"]}
    check_value(document, kinds[frame.event]["properties"]["data"]["contentSchema"], frame.data)


def test_it_is_a_valid_document_of_this_server(document, server):
    validate(document)
    assert document["servers"] == [{"url": server.url}]


def test_routes_name_their_scope_and_their_refusals(document):
    for method, route, scope in (
        ("post", f"{WORKSPACE}/messages", "chat"),
        ("get", f"{WORKSPACE}/sessions", "sessions:read"),
        ("get", f"{SESSION}/messages", "sessions:read"),
        ("get", f"{SESSION}/events", "sessions:read"),
        ("post", f"{SESSION}/cancel", "chat"),
        ("post", f"{WORKSPACE}/files", "files:write"),
        ("post", f"{WORKSPACE}/files/download", "tools:read"),
        ("post", "/api/workspaces/{workspace_id}/approvals/{approval_id}/decide", "chat"),
        ("post", f"{WORKSPACE}/approvals/{{approval_id}}/secret", "secret"),
    ):
        operation = document["paths"][route][method]
        assert operation["security"] == [{"bearer": [scope]}]
        assert {"401", "403", "404", "429", "503"} <= operation["responses"].keys()
        assert "422" not in operation["responses"]
        assert "Retry-After" in operation["responses"]["429"]["headers"]


def test_every_error_code_is_explained(document):
    codes = (
        "invalid_request unauthorized forbidden not_found session_busy already_decided idempotency_conflict"
    )
    for code in f"{codes} budget_exceeded too_large rate_limited unavailable".split():
        assert f"`{code}`: " in str(document["paths"]), code


def test_real_frames_fit_it_and_a_wrong_one_does_not(document, api, model):
    model.script(["a"], Fail(400))
    completed, failed = api.chat(), api.chat()
    replayed, gone = (api.resume(completed.session_id, cursor).finish() for cursor in (0, 999))

    for frame in completed + failed:
        check_frame(document, f"{WORKSPACE}/messages", "post", frame)
    for frame in replayed + gone:
        check_frame(document, f"{SESSION}/events", "get", frame)
    del completed[1].data["text"]
    with pytest.raises(AssertionError):
        check_frame(document, f"{WORKSPACE}/messages", "post", completed[1])


def test_real_replies_and_errors_fit_it(document, api, model):
    session = f"sessions/{api.chat(headers={'Idempotency-Key': 'k'}).session_id}"
    model.script(["a"], Fail(400))
    blocking = {"command": "Hi", "stream": False}
    exchanges = [
        (f"{WORKSPACE}/messages", api.post("messages", blocking)),
        (f"{WORKSPACE}/messages", api.post("messages", blocking)),
        (f"{WORKSPACE}/messages", api.post("messages", {"command": 7})),
        (f"{WORKSPACE}/messages", api.post("messages", blocking, headers={"Idempotency-Key": "k"})),
        (f"{WORKSPACE}/messages", api.post("messages", content=b" " * 5_000_000)),
        (f"{WORKSPACE}/sessions", api.get("sessions?limit=1")),
        (f"{WORKSPACE}/sessions", api.using("wrong").get("sessions")),
        (f"{WORKSPACE}/sessions", api.with_scopes("chat").get("sessions")),
        (SESSION, api.get(session)),
        (f"{SESSION}/messages", api.get(f"{session}/messages")),
        (f"{SESSION}/events", api.get(f"{session}/events?last_event_id=x")),
        (f"{SESSION}/cancel", api.post(f"{session}/cancel")),
        (SESSION, api.request("DELETE", session)),
        (SESSION, api.request("DELETE", session)),
    ]

    assert {response.status_code for _, response in exchanges} == {200, 400, 401, 403, 404, 409, 413}
    for route, response in exchanges:
        method, media_type = response.request.method.lower(), response.headers["content-type"]
        check(document, route, method, response.status_code, media_type, response.json())
