"""Workspaces: their settings, members, credentials and audit log."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from madi.db.columns import now
from madi.db.tables.accounts import audit_entries
from madi.workspaces import store
from testkit.accounts import member_of, new_admin, new_user, owner_of, signer_of, v1_refusal
from testkit.machine import eventually

UNKNOWN = "01900000-0000-7000-8000-000000000001"
INVALID, NOT_FOUND, CONFLICT = (400, "invalid_request"), (404, "not_found"), (409, "conflict")
SERVER = {"name": "crm", "url": "https://example.com/mcp", "headers": {"X-Key": "${CRM_KEY}"}}
TOOL = {
    "name": "order",
    "description": "주문 조회",
    "method": "GET",
    "url": "https://example.com/orders/{id}",
    "headers": {"Authorization": "Bearer ${SHOP_KEY}"},
    "parameters": {"properties": {"id": {"type": "string"}}},
    "readOnly": True,
}


@pytest.fixture
def owner(api):
    return owner_of(api)


@pytest.fixture
def home(api):
    return f"/v1/workspaces/{api.workspace_id}"


def listed(response, field):
    assert response.json()["count"] == len(response.json()["list"])
    return [each[field] for each in response.json()["list"]]


def saved_allowlist(api):
    with api.server.transaction() as connection:
        return store.get_workspace(connection, api.workspace_id).settings.allowlist


def test_an_admin_creates_a_workspace_and_each_user_lists_their_own(server, api):
    admin = new_admin(server)
    created = admin.post("/v1/workspaces", {"name": " 고객 센터 "})

    assert created.status_code == 201
    summary = {"id": created.json()["data"]["id"], "name": "고객 센터", "role": "OWNER"}
    assert admin.get("/v1/workspaces").json()["list"] == [summary]
    assert listed(member_of(api).get("/v1/workspaces"), "role") == ["MEMBER"]
    assert listed(member_of(api, status="SUSPENDED").get("/v1/workspaces"), "role") == []
    for name in (" ", "a\nb", "x" * 129, None):
        assert v1_refusal(admin.post("/v1/workspaces", {"name": name})) == INVALID
    assert v1_refusal(admin.get("/v1/workspaces/not-a-uuid")) == INVALID


def test_the_built_in_tools_are_those_that_the_model_is_offered(api, owner, home, model):
    for shelf in ("knowledge", "wiki"):  # a tool that has nothing to read is not offered
        api.request("PUT", f"{shelf}/hours.md", content="Nine to six.")
    api.ask()

    built_in = owner.data(home)["builtInTools"]
    assert built_in.keys() == {tool["function"]["name"] for tool in model.requests[0]["tools"]}
    assert {name for name, policy in built_in.items() if policy != "allow"} == {"bash", "web_fetch"}


def test_settings_come_back_as_written_and_a_patch_leaves_the_rest_alone(api, owner, home, listener):
    settings = {
        "name": "Shop",
        "instructions": "존댓말을 쓰세요.",
        "model": "openai:scripted",
        "toolPolicy": {"bash": "deny", "order": "allow", "mcp__crm__find": "allow"},
        "allowlist": ["git status", "web_fetch", "order", "mcp__crm__find"],
        "approvers": "members",
        "httpTools": [TOOL],
        "mcpServers": [SERVER | {"url": listener.url}],
        "timezone": "Asia/Seoul",
        "webhookUrl": "https://example.com/hook",
        "modelOptions": {"temperature": 0, "maxOutputTokens": 500, "reasoning": None},
        "monthlyTokens": 1_000_000,
        "monthlyUsd": 12.5,
        "dailyTokensPerCaller": 0,
    }
    secret = signer_of(api.server).webhook_secret(api.workspace_id)
    whole = settings | {"id": api.workspace_id, "webhookSecret": secret, "models": ["openai:scripted"]}
    whole["builtInTools"] = owner.data(home)["builtInTools"]

    assert owner.patch(home, settings).json()["data"] == whole | {"version": 2}
    assert owner.patch(home, whole).json()["data"] == whole | {"version": 3}
    owner.patch(home, {"webhookUrl": None})
    assert owner.data(home) == whole | {"webhookUrl": None, "version": 4}


def test_of_changes_that_name_one_version_only_the_first_is_saved(owner, home):
    version = owner.data(home)["version"]

    with ThreadPoolExecutor(4) as pool:
        replies = list(
            pool.map(lambda text: owner.patch(home, {"instructions": text, "version": version}), "abcd")
        )

    (saved,) = [each.json()["data"] for each in replies if each.is_success]
    assert [v1_refusal(each) for each in replies if not each.is_success] == [CONFLICT] * 3
    assert owner.data(home) == saved
    assert saved["version"] == version + 1


def test_the_audit_log_shows_what_changed_but_nothing_private_or_long(owner, home):
    owner.patch(home, {"httpTools": [TOOL], "toolPolicy": {"bash": "deny"}})
    tool = TOOL | {
        "url": "https://example.com/{id}?key=hunter2",
        "headers": {"X": "hunter2"},
        "readOnly": False,
    }
    change = {"name": "Shop", "instructions": "x" * 300, "modelOptions": {"temperature": 0.5}}
    change |= {"toolPolicy": {"bash": "allow"}, "httpTools": [tool], "approvers": "anyone"}
    owner.patch(home, change | {"mcpServers": [SERVER], "webhookUrl": "https://example.com/hunter2"})

    name, *changes = owner.get(f"{home}/audit").json()["list"][0]["details"]["changes"]

    assert (name["field"], name["to"]) == ("name", "Shop")
    assert changes == [
        {"field": "instructions"},
        {"field": "modelOptions.temperature", "from": None, "to": 0.5},
        {"field": "toolPolicy.bash", "from": "deny", "to": "allow"},
        {"field": "httpTools.order.url"},
        {"field": "httpTools.order.headers"},
        {"field": "httpTools.order.readOnly", "from": True, "to": False},
        {"field": "mcpServers", "from": [], "to": ["crm"]},
        {"field": "webhookUrl"},
    ]


def test_the_audit_log_still_names_a_member_who_was_removed(api, owner, home):
    other = member_of(api, role="OWNER")
    other.patch(home, {"instructions": "Be brief."})
    owner.delete(f"{home}/members/{other.user_id}")

    assert listed(owner.get(f"{home}/audit"), "actorName") == [owner.email, other.email]


def test_instructions_reach_the_model(api, owner, home, model):
    owner.patch(home, {"instructions": "Answer in rhyme."})
    api.ask()

    assert "Answer in rhyme." in model.requests[0]["messages"][0]["content"]


def test_a_bad_setting_is_refused_by_name_and_nothing_is_saved(owner, home):
    bad_tools = [
        *({"name": name} for name in ("bash", "web_fetch", "mcp__a__b", "a b", "a\n", "")),
        *(
            {"url": url}
            for url in ("file:///x", "example.com", "https://{id}.example.com", "http://a/{other}")
        ),
        {"method": "TRACE"},
        {"headers": {"X": "a\r\nY: b"}},
        {"headers": {"a b": "c"}},
        {"parameters": {"type": "string"}},
        {"parameters": {"properties": 1}},
        {"parameters": {"properties": {"id": {"type": "text"}}}},
        {"parameters": {"properties": {"id": {"$ref": "other.json"}}}},
        {"parameters": {"properties": {"id": {"description": "x" * 70_000}}}},
    ]
    bad = {
        "name": ["", None],
        "model": ["openai:other", "local:/some/file.gguf"],
        "toolPolicy": [{"bash": "maybe"}, {"Bash": "deny"}, None],
        "allowlist": [["bash"], ["sudo ls"], ["git; rm"], [""], ["\ud800"], ["bash:sh"], "git"],
        "approvers": ["keys"],
        "httpTools": [[TOOL, TOOL], *([TOOL | change] for change in bad_tools)],
        "mcpServers": [[SERVER, SERVER], [SERVER | {"name": "a__b"}], [{"name": "a", "command": "npx"}]],
        "webhookUrl": ["ftp://example.com", "http://", "http://a:port", "http://[", "http://a/\ud800"],
        "modelOptions": [{"temperature": 3}, {"maxOutputTokens": 0}, {"reasoning": "x"}, {"extra": {}}, None],
        "timezone": ["Asia", "Asia/Soul", "", "../UTC", "a\0", "\ud800"],
        "monthlyUsd": [-1, True, "5", 1e300],
        "monthlyTokens": [-1, True, 1.5, 2**70],
    }
    before = owner.data(home)

    for field, values in bad.items():
        for value in values:
            response = owner.patch(home, {"instructions": "Lost", field: value})
            assert response.status_code == 400, (field, value)
            assert response.json()["errors"][0]["field"].startswith(field)
    assert owner.data(home) == before


def test_a_tool_and_a_program_of_one_name_stay_apart_in_the_allowlist(api, owner, home):
    written = ["write", "bash:write", "grep", "tool:grep", "order"]
    saved = ("tool:write", "write", "grep", "tool:grep", "order")

    assert owner.patch(home, {"allowlist": written}).json()["data"]["allowlist"] == written
    assert saved_allowlist(api) == saved
    changed = owner.patch(home, {"allowlist": written, "httpTools": [TOOL]})
    assert changed.json()["data"]["allowlist"][-1] == "bash:order"
    assert saved_allowlist(api) == saved


def test_adding_suspending_and_removing_a_member_hold_at_once(api, owner, home):
    user = new_user(api.server)
    chat, path = api.using(user.key), f"{home}/members/{user.user_id}"
    assert chat.get("sessions").status_code == 404

    assert owner.post(f"{home}/members", {"email": user.email.upper(), "role": "MEMBER"}).status_code == 201
    assert chat.ask()["success"]
    assert listed(owner.get(f"{home}/members"), "email") == [owner.email, user.email]
    assert owner.patch(path, {"status": "SUSPENDED"}).json()["data"] == owner.data(path)
    assert chat.get("sessions").status_code == 403
    owner.patch(path, {"status": "ACTIVE"})
    assert chat.get("sessions").status_code == 200
    assert owner.delete(path).status_code == 200
    assert chat.get("sessions").status_code == 404


def test_changes_to_members_that_make_no_sense_are_refused(owner, home):
    members = f"{home}/members"

    assert v1_refusal(owner.post(members, {"email": owner.email})) == CONFLICT
    assert v1_refusal(owner.post(members, {"email": "nobody@example.com"})) == NOT_FOUND
    assert v1_refusal(owner.post(members, {"email": owner.email, "role": "KING"})) == INVALID
    assert v1_refusal(owner.patch(f"{members}/{owner.user_id}", {})) == INVALID
    assert v1_refusal(owner.patch(f"{members}/{UNKNOWN}", {"role": "OWNER"})) == NOT_FOUND
    assert v1_refusal(owner.delete(f"{members}/{UNKNOWN}")) == NOT_FOUND
    assert v1_refusal(owner.delete(f"{members}/me")) == INVALID


def test_the_last_active_owner_stays(api, owner, home):
    member_of(api, role="OWNER", status="SUSPENDED")
    path = f"{home}/members/{owner.user_id}"

    assert v1_refusal(owner.patch(path, {"status": "SUSPENDED"})) == CONFLICT
    assert v1_refusal(owner.patch(path, {"role": "MEMBER"})) == CONFLICT
    assert v1_refusal(owner.delete(path)) == CONFLICT

    everyone = [owner, *(member_of(api, role="OWNER") for _ in range(5))]
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda each: each.delete(f"{home}/members/{each.user_id}").status_code, everyone)
    assert sorted(statuses) == [200] * 5 + [409]


def test_a_key_is_shown_once_has_its_scopes_and_is_revoked_at_once(api, owner, home):
    created = owner.post(f"{home}/api-keys", {"name": "reader", "scopes": ["sessions:read"]})
    issued = created.json()["data"]
    reader, path = api.using(issued["key"]), f"{home}/api-keys/{issued['id']}"

    assert (created.status_code, issued["key"][:9]) == (201, "dai_live_")
    assert reader.get("sessions").status_code == 200
    assert reader.post("messages", {"command": "Hi"}).status_code == 403
    assert issued["id"] in listed(owner.get(f"{home}/api-keys"), "id")
    assert issued["key"] not in owner.get(f"{home}/api-keys").text + owner.get(f"{home}/audit").text
    stranger = owner_of(api.server.new_workspace())
    assert v1_refusal(stranger.delete(path.replace(api.workspace_id, stranger.workspace_id))) == NOT_FOUND
    assert owner.delete(path).status_code == 200
    assert reader.get("sessions").status_code == 401
    assert v1_refusal(owner.delete(path)) == NOT_FOUND
    for scopes in ([], ["admin"], "chat"):
        assert v1_refusal(owner.post(f"{home}/api-keys", {"name": "x", "scopes": scopes})) == INVALID


def test_a_webhook_token_replaces_the_last(api, owner, home):
    tokens = [owner.post(f"{home}/webhook-token").json()["data"]["token"] for _ in range(2)]

    assert [api.using(token).get("sessions").status_code for token in tokens] == [401, 200]


def test_secrets_are_listed_by_name_and_never_shown(owner, home):
    path = f"{home}/secrets/SHOP_KEY"

    assert owner.put(path, {"value": "hunter2hunter2"}).status_code == 200
    assert owner.get(f"{home}/secrets").json()["list"] == [{"name": "SHOP_KEY"}]
    assert "hunter2" not in owner.get(f"{home}/audit").text
    assert v1_refusal(owner.put(f"{home}/secrets/PATH", {"value": "somewhere"})) == INVALID
    assert v1_refusal(owner.put(path, {"value": ""})) == INVALID
    assert v1_refusal(owner.put(path, {"value": "x" * 100_000})) == (413, "too_large")
    assert owner.delete(path).status_code == 200
    assert v1_refusal(owner.delete(path)) == NOT_FOUND


def test_audit_entries_go_after_their_retention(launch, database_url):
    api = launch(database_url=database_url, audit_retention_seconds=1).new_workspace()
    owner, home = owner_of(api), f"/v1/workspaces/{api.workspace_id}"
    with api.server.transaction() as connection:
        young = {"id": UNKNOWN, "actor": "operator", "action": "key.revoked", "details": {}}
        young |= {"workspace_id": api.workspace_id, "created_at": now() + timedelta(hours=1)}
        connection.execute(audit_entries.insert(), young)

    owner.post(f"{home}/webhook-token").raise_for_status()

    eventually(lambda: listed(owner.get(f"{home}/audit"), "action") == ["key.revoked"])


def test_the_audit_log_says_who_did_what_newest_first_in_pages(owner, home):
    owner.patch(home, {"webhookUrl": "https://example.com/hook"})
    owner.patch(home, {"model": "refused"})
    owner.post(f"{home}/api-keys", {"name": "bot", "scopes": ["chat"]})
    owner.post(f"{home}/webhook-token")

    first, second = (owner.get(f"{home}/audit", params={"page": page, "size": 2}) for page in (1, 2))

    assert listed(first, "action") == ["webhook_token.issued", "key.issued"]
    (entry,) = second.json()["list"]
    assert (entry["actor"], entry["details"]["fields"]) == (f"user:{owner.user_id}", ["webhookUrl"])
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d", entry["createdAt"])
    position = {"hasNext": False, "hasPrevious": True, "first": False, "last": True}
    assert second.json()["page"] == {"page": 2, "size": 2, "totalItems": 3, "totalPages": 2, **position}
    for query in ("page=0", "page=x", f"page={2**70}", "size=0", "size=101"):
        assert v1_refusal(owner.get(f"{home}/audit?{query}")) == INVALID
