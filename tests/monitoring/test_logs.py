import json
import re

import pytest

from testkit.accounts import owner_of
from testkit.machine import eventually
from testkit.scripted_model import Fail
from testkit.tool_calls import put_secret, signer_of


def entries(server, **fields):
    """The lines with these fields, once there is one. What is not JSON went to standard output."""

    def matching():
        lines = server.log.rpartition("\n")[0].splitlines()
        logged = (json.loads(line) for line in lines if line.startswith("{"))
        return [entry for entry in logged if fields.items() <= entry.items()]

    return eventually(matching)


def test_a_sane_request_id_is_echoed_and_any_other_replaced(api):
    def echoed(given, path="sessions"):
        return api.get(path, headers={"X-Request-Id": given}).headers["X-Request-Id"]

    assert echoed("Root=1-5759e988.a_b") == echoed("Root=1-5759e988.a_b", "/nowhere") == "Root=1-5759e988.a_b"
    made = [echoed(given) for given in (b"", b"a b", b'"x"', b"x" * 129, "요청".encode())]
    made.append(api.get("sessions").headers["X-Request-Id"])
    assert all(re.fullmatch("[0-9a-f]{32}", each) for each in made)
    assert len(set(made)) == len(made)


def test_a_request_its_turn_and_their_warnings_share_ids(watched, model):
    model.script(Fail(503), "Hello")
    session_id = watched.chat(headers={"X-Request-Id": "first"}).session_id
    watched.get(f"sessions/{session_id}/messages", headers={"X-Request-Id": "second"})

    ids = {"request_id": "first", "session_id": session_id, "workspace_id": watched.workspace_id}
    (request,) = entries(watched.server, message="Request", **ids)
    (turn,) = entries(watched.server, message="Turn", **ids)
    (warning,) = entries(watched.server, level="warning", **ids)
    assert (request["route"], request["status"]) == ("/api/v1/workspaces/{workspace_id}/messages", 200)
    assert (turn["outcome"], turn["attempt"]) == ("completed", 1)
    assert request["turn_id"] == turn["turn_id"] == warning["turn_id"]
    (later,) = entries(watched.server, request_id="second", session_id=session_id)
    assert "turn_id" not in later


@pytest.mark.parametrize("log_format", ["json", "text"])
def test_no_credential_is_logged_even_if_a_provider_quotes_it(request, launch, model, log_format):
    if log_format == "json":
        api = request.getfixturevalue("watched")
    else:
        api = launch(model_api_key="the-providers-key", log_requests=True).new_workspace()
    put_secret(api, "CRM", "from-the-vault")
    owner, events_url = owner_of(api), api.chat("what-the-user-said").one("open")["events_url"]
    credentials = [
        api.key,
        owner.key,
        owner.refresh_token,
        events_url.rpartition("/")[2],
        signer_of(api.server).webhook_secret(api.workspace_id),
        api.server.settings.get("secret_key", "the-providers-key"),
        "the-providers-key",
        "from-the-vault",
    ]
    quotes = [*credentials, "postgresql://madi:hunter2@db/madi"]
    for some in (quotes[:2], quotes[2:4], quotes[4:]):  # a provider's message is cut short
        model.script(Fail(503, f"{' '.join(some)} (quoted)"), "Hello")
        assert api.chat(headers={"X-Request-Id": api.key}).status == "completed"
    assert api.get(events_url).status_code == 200
    assert api.get(f"{events_url}/nowhere", headers={"X-Request-Id": "last"}).status_code == 404

    log = eventually(lambda: re.search(r'request_id(=|": ")last', api.server.log)).string
    assert log.count("(quoted)") == 3
    assert "/api/v1/events/{token}" in log
    assert [each for each in (*credentials, "hunter2", "what-the-user-said") if each in log] == []
