"""Requests that are cheap to send, and would be costly to refuse in full."""

import socket

import pytest

from testkit.accounts import owner_of

pytestmark = pytest.mark.databases("sqlite")

MANY = [0] * 10_000
JSON_RPC = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


def test_of_many_bad_items_only_the_first_is_described(api):
    owner, workspace = owner_of(api), f"/v1/workspaces/{api.workspace_id}"
    names = {str(number): 0 for number in range(10_000)}
    server = {"name": "crm", "url": api.server.url, "headers": names}
    changes = [{field: MANY} for field in ("allowlist", "httpTools", "mcpServers")]
    for response in (
        api.post("messages", {"command": "Hi", "attachments": MANY}),
        api.post("openai/chat/completions", {"messages": MANY}),
        api.post("openai/chat/completions", {"messages": [{"role": "user", "content": MANY}]}),
        owner.post(f"{workspace}/api-keys", {"name": "A key", "scopes": MANY}),
        *(
            owner.patch(workspace, each)
            for each in (*changes, {"toolPolicy": names}, {"mcpServers": [server]})
        ),
    ):
        body = response.json()
        assert (response.status_code, len(body.get("errors") or body["error"]["details"])) == (400, 1), body


def test_a_json_rpc_message_has_a_limit_on_its_fields_but_its_data_has_none(api):
    def send(protocol, method, **params):
        return api.post(
            protocol, {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, headers=JSON_RPC
        )

    message = {"messageId": "m", "role": "user"}
    for response in (
        send("a2a", "message/send", message=message | {"parts": MANY}),
        send("mcp", "initialize", clientInfo={"icons": MANY}),
    ):
        assert (response.status_code, "2,000" in response.json()["error"]["message"]) == (400, True)
    sent = send("a2a", "message/send", message=message | {"parts": [{"kind": "data", "data": {"n": MANY}}]})
    assert sent.json()["result"]["status"]["state"] == "completed"


def test_headers_without_end_are_refused(server):
    assert server.http.head("/healthz", headers={"Cookie": "a" * 120_000}).status_code == 200
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nCookie: ".ljust(131_073, b"a"))
        answer = connection.makefile("rb").read()

    assert answer.startswith(b"HTTP/1.1 400") and b"131,072" in answer
