"""What any released version stored opens whole in this one."""

import json
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest

from madi.db.columns import now
from madi.db.migrate import revisions
from madi.db.tables.runs import scenario_runs
from madi.tools.mcp import safe_names
from testkit import everything
from testkit.accounts import owner_of
from testkit.api import Api
from testkit.tool_calls import call, secrets_of

RELEASED = Path(__file__).parents[1] / "released"
FIXTURES = sorted(RELEASED.glob("*.zip"))


def keep_runs_open(server):
    with server.transaction() as connection:  # or they would have been given up by now
        connection.execute(scenario_runs.update().values(idle_at=now() + timedelta(hours=1)))


def test_the_current_schema_has_a_fixture():
    assert revisions()[-1] in [each.stem for each in FIXTURES], "run: python -m tests.released.make"


@pytest.mark.parametrize("archive", FIXTURES, ids=lambda archive: archive.stem)
def test_released_data_opens_whole(prepare, model, empty_database_url, archive):
    server = prepare(**everything.SETTINGS, database_url=empty_database_url)
    restored = server.run("restore", archive)
    assert restored.returncode == 0, restored.stderr
    keep_runs_open(server)

    everything.check(server.start(), model, json.loads(archive.with_suffix(".json").read_text()))


def test_a_data_folder_from_before_secrets_and_patterns_had_owners_goes_on(prepare, model):
    server = prepare(**everything.SETTINGS)
    with ZipFile(RELEASED / "folders/0008.zip") as folder:
        folder.extractall(server.data_dir)
    record = json.loads((RELEASED / "folders/0008.json").read_text())
    keep_runs_open(server)
    everything.check(server.start(), model, record)
    shop, stale = (Api(server, *record[name]["api"]) for name in ("shop", "stale"))

    # What a key saved stays the workspace's, and what is given from now on does not become it.
    assert call(shop, model, "bash", {"command": "echo hi"}, caller_id="park")["ok"]
    assert call(shop, model, "notify", {"message": "Hi"}, caller_id="park")["ok"]
    (awaited,) = shop.data("approvals")
    stream = shop.resume(awaited["session_id"])
    shop.post(f"approvals/{awaited['approval_id']}/secret", {"action": "provide", "value": "lees-own"})
    assert stream.finish().one("tool_result")["ok"]
    assert secrets_of(shop) == {"GIVEN": "given-in-a-turn"}

    history = [("user", "Hi"), ("assistant", "Hello."), ("user", "Again")]
    messages = [{"role": role, "content": content} for role, content in history]
    completion = shop.post("openai/chat/completions", {"messages": messages}).json()
    assert completion["madi"]["session_id"] == record["shop"]["openai_session_id"]

    owner = owner_of(shop)
    entries = owner.get(f"/v1/workspaces/{shop.workspace_id}/audit").json()["list"]
    assert {each["actorName"] for each in entries} == {
        owner.email,
        record["shop"]["member"],
        "old bot",
        "test",
    }

    settings = owner_of(stale).data(f"/v1/workspaces/{stale.workspace_id}")
    denied = safe_names("crm", ["customers.export", "고객삭제"]).values()
    assert settings["toolPolicy"] == {"mcp__crm__find": "allow", **dict.fromkeys(denied, "deny")}
    assert settings["allowlist"] == ["git", "mcp__crm__find"]
