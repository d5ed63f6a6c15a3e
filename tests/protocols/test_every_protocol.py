"""What holds for all the protocols."""

import os
import re
import subprocess
import sys

import pytest

from testkit.api import refusal
from testkit.scripted_model import DEFAULT_ANSWER

pytestmark = pytest.mark.databases("sqlite")

PATHS = ("mcp", "a2a", "openai/chat/completions")


@pytest.mark.parametrize("protocol", ["mcp", "a2a", "openai"])
def test_the_snippet_in_its_docs_runs(api, pytestconfig, protocol):
    page = (pytestconfig.rootpath / f"docs/{protocol}.md").read_text()
    (snippet,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    settings = {"MADI_URL": api.server.url, "MADI_WORKSPACE": api.workspace_id, "MADI_API_KEY": api.key}
    ran = subprocess.run(
        [sys.executable, "-c", snippet], env=os.environ | settings, capture_output=True, text=True
    )
    assert (ran.returncode, ran.stdout.strip()) == (0, DEFAULT_ANSWER), ran.stderr


@pytest.mark.parametrize("path", [*PATHS, "mcp/", "a2a/"])
def test_keys_scopes_and_body_limits_are_those_of_the_chat_api(api, server, path):
    assert refusal(api.using("wrong").post(path, content=b"{")) == (401, "unauthorized")
    assert refusal(api.with_scopes("files:write").post(path, {})) == (403, "forbidden")
    assert refusal(api.using(server.new_workspace().key).post(path, {})) == (404, "not_found")
    assert refusal(api.post(path, content=b" " * 5_000_000)) == (413, "too_large")
    for body, cause in ((b"{", "not valid JSON"), (b"[" * 65 + b"]" * 65, "64 levels")):
        response = api.post(path, content=body)
        assert (response.status_code, cause in response.text) == (400, True)


@pytest.mark.parametrize("protocol", ["mcp", "a2a"])
def test_what_is_no_json_rpc_message_gets_a_json_rpc_error(api, protocol):
    assert refusal(api.post(protocol, [{}])) == (400, -32600)
    assert refusal(api.post(protocol, {"jsonrpc": "2.0", "id": "\ud800", "method": "ping"})) == (400, -32700)


def test_an_address_may_end_in_a_slash(api):
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    headers = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
    message = {"messageId": "1", "role": "user", "parts": [{"kind": "text", "text": "Hi"}]}

    sent = api.post("a2a/", ping | {"method": "message/send", "params": {"message": message}})

    assert sent.json()["result"]["status"]["state"] == "completed"
    assert '"result":{}' in api.post("mcp/", ping, headers=headers).text
    assert api.get("mcp/").status_code == api.get("mcp").status_code == 405


def test_the_protocols_share_a_keys_rate_limit_with_the_chat_api(launch):
    api = launch(rate_limit_per_minute=2).new_workspace()
    assert api.get("openai/models").is_success
    assert api.get("sessions").is_success
    assert {refusal(api.post(path, {})) for path in PATHS} == {(429, "rate_limited")}


def test_no_sdk_is_imported_at_start_up():
    loaded = "import sys, madi.server; print(*{name.partition('.')[0] for name in sys.modules})"
    packages = subprocess.check_output([sys.executable, "-c", loaded], text=True).split()
    assert "fastapi" in packages
    assert not {"mcp", "mcp_types", "a2a", "google", "openai"} & set(packages)
