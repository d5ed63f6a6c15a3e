"""A policy or an allowlist entry names a real tool, follows it through a rename, and ends with it."""

import pytest
from mcp.server.mcpserver import MCPServer

from testkit.accounts import owner_of
from testkit.api import refusal
from testkit.scripted_model import Call
from testkit.tool_calls import call
from tests.tools.test_mcp import serving

ALLOW = {"decision": "allow"}


@pytest.fixture(scope="module")
def crm():
    mcp = MCPServer("crm", log_level="CRITICAL")
    for name in ("find", "customers.export", "고객삭제"):
        mcp.tool(name=name)(lambda: "Done.")
    with serving(mcp) as url:
        yield {"name": "crm", "url": url}


@pytest.fixture
def patch(api):
    return lambda **change: owner_of(api).patch(f"/v1/workspaces/{api.workspace_id}", change)


@pytest.fixture
def rules(patch):
    """Make a change, and give the policies and the allowlist after it."""

    def rules(**change):
        response = patch(**change)
        assert response.is_success, response.text
        return response.json()["data"]["toolPolicy"], response.json()["data"]["allowlist"]

    return rules


@pytest.fixture
def tool(listener):
    return lambda name, path=None, **more: {
        "name": name,
        "method": "POST",
        "url": f"{listener.url}/{path or name}",
        **more,
    }


def offered(api, model):
    api.ask()
    return {name for each in model.requests[-1]["tools"] if "__" in (name := each["function"]["name"])}


def waiting(api, model, name, **fields):
    model.script(Call(name, {}))
    stream = api.open(**fields)
    return stream, stream.until("input_required")["decide_url"]


@pytest.mark.databases("sqlite")
def test_a_misspelt_name_is_refused_with_the_nearest(patch, rules, tool, crm):
    rules(httpTools=[tool("refund")], mcpServers=[crm])

    for name, meant in (
        ("refnud", "refund"),
        ("mcp__crm__fnid", "mcp__crm__find"),
        ("mcp__cmr__find", "crm"),
    ):
        for change in ({"toolPolicy": {name: "deny"}}, {"allowlist": [f"tool:{name}"]}):
            response = patch(**change)
            assert (response.status_code, f"`{meant}`" in response.json()["message"]) == (400, True), change


def test_a_denial_holds_under_the_servers_own_names_and_through_its_renaming(api, model, rules, crm):
    denied = {"mcp__crm__customers.export": "deny", "mcp__crm__고객삭제": "deny"}
    policies, _ = rules(mcpServers=[crm], toolPolicy=denied, allowlist=["mcp__crm__find"])
    assert "mcp__crm__customers_export" in policies
    assert offered(api, model) == {"mcp__crm__find"}

    assert rules(mcpServers=[crm | {"name": "sales"}])[1] == ["mcp__sales__find"]
    assert offered(api, model) == {"mcp__sales__find"}
    assert rules(mcpServers=[]) == ({}, [])


def test_a_server_that_is_down_is_not_renamed_if_a_policy_would_be_lost(patch, rules, listener):
    down = {"name": "crm", "url": listener.url}
    rules(mcpServers=[down], toolPolicy={"mcp__crm__a.b": "deny"})
    assert rules(mcpServers=[down | {"name": "sales"}]) == ({"mcp__sales__a_b": "deny"}, [])

    rules(toolPolicy={"mcp__sales__고객삭제": "deny"})
    assert "must answer" in patch(mcpServers=[down]).json()["message"]


def test_rules_follow_a_rename_whether_or_not_they_are_sent_back(rules, tool):
    rules(httpTools=[tool("a"), tool("b")], toolPolicy={"a": "deny", "bash": "deny"}, allowlist=["b", "git"])
    after = {"c": "deny", "bash": "deny"}

    assert rules(httpTools=[tool("c", "a", description="New."), tool("d", "b")]) == (after, ["d", "git"])
    swapped = rules(httpTools=[tool("d", "a"), tool("c", "b")])
    assert swapped == ({"d": "deny", "bash": "deny"}, ["c", "git"])
    sent_back = {"toolPolicy": swapped[0], "allowlist": swapped[1]}
    assert rules(httpTools=[tool("a"), tool("b")], **sent_back) == (
        {"a": "deny", "bash": "deny"},
        ["b", "git"],
    )


def test_of_a_tool_that_is_renamed_and_edited_only_a_denial_follows_unless_it_says_so(patch, rules, tool):
    rules(httpTools=[tool(name) for name in "abc"], toolPolicy={"a": "deny", "b": "allow", "c": "allow"})
    edited = [tool("x", "a", readOnly=True), tool("y", "b", readOnly=True), tool("z", previousName="c")]

    assert rules(httpTools=edited) == ({"x": "deny", "z": "allow"}, [])
    assert patch(httpTools=[tool("w", previousName="nothing")]).status_code == 400


def test_a_new_tool_inherits_nothing_from_a_deleted_one_of_its_name(api, model, rules, tool):
    rules(httpTools=[tool("refund")])
    stream, url = waiting(api, model, "refund", caller_id="kim")
    api.post(url, ALLOW | {"allowlist_pattern": "refund"})
    stream.finish()
    rules(httpTools=[tool("pay_back", "refund")])
    assert call(api, model, "pay_back", caller_id="kim")["ok"]
    saved = {"toolPolicy": {"pay_back": "allow"}, "allowlist": ["pay_back"]}
    rules(**saved)

    assert rules(httpTools=[], **saved) == ({}, [])
    assert rules(httpTools=[tool("pay_back")]) == ({}, [])
    assert waiting(api, model, "pay_back", caller_id="kim")


def test_an_approval_does_not_cover_a_tool_that_changed_while_it_waited(api, model, rules, tool, listener):
    rules(httpTools=[tool("refund")])
    stream, url = waiting(api, model, "refund")
    rules(httpTools=[])
    assert refusal(api.post(url, ALLOW | {"allowlist_pattern": "refund"})) == (400, "invalid_request")
    rules(httpTools=[tool("refund", "close-account")])
    api.post(url, ALLOW)

    assert "was changed" in stream.finish().one("tool_result")["output"]
    assert listener.requests == []


@pytest.mark.parametrize("change", ["instructions", "approvers", "policy", "address"])
def test_a_sessions_pattern_ends_with_the_rules_that_it_was_given_under(api, model, rules, tool, change):
    rules(httpTools=[tool("refund")])
    stream, url = waiting(api, model, "refund", caller_id="a")
    api.post(url, ALLOW | {"allowlist_pattern": "refund"})
    stream.finish()
    patches = {
        "instructions": [{"instructions": "Be brief."}],
        "approvers": [{"approvers": "members"}],
        "policy": [{"toolPolicy": {"refund": "deny"}}, {"toolPolicy": {}}],
        "address": [{"httpTools": [tool("refund", "live")]}],
    }

    for each in patches[change]:
        rules(**each)

    model.script(Call("refund", {}))
    assert api.open(caller_id="a").until("tool_result" if change == "instructions" else "input_required")


def test_a_denial_goes_to_a_new_server_at_the_same_address(rules, crm):
    rules(mcpServers=[crm], toolPolicy={"mcp__crm__customers.export": "deny", "mcp__crm__find": "allow"})

    policies, _ = rules(mcpServers=[crm | {"name": "sales", "headers": {"X-Team": "1"}}])

    assert policies == {"mcp__sales__customers_export": "deny"}
