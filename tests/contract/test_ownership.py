"""What is one caller's stays theirs, and only owners and keys delete what is not."""

import pytest

from madi.db.tables.vault import secrets
from testkit.accounts import member_of, owner_of
from testkit.api import Stream, refusal
from testkit.listener import Answer
from testkit.protocols import JSON_RPC_HEADERS
from testkit.scripted_model import Call, Fail, Gate
from testkit.tool_calls import call, put_secret, secrets_of

FORBIDDEN, NOT_FOUND = (403, "forbidden"), (404, "not_found")
PASSWORD = "kims-own-password"
REQUEST = Call("request_secret", {"key_name": "PASSWORD", "reason": "To sign in."})


def audit_of(api):
    entries = owner_of(api).get(f"/v1/workspaces/{api.workspace_id}/audit").json()["list"]
    return [(each["actorName"], each["action"], each["details"]) for each in entries]


def waiting_for_secret(api, model, **fields):
    model.script(REQUEST)
    stream = api.open(**fields)
    return stream, stream.until("input_required")["secret_url"]


def give(api, model, value=PASSWORD, scope=None, **fields):
    """Return the session's id."""
    stream, url = waiting_for_secret(api, model, **fields)
    answer = {"action": "provide", "value": value} | ({"scope": scope} if scope else {})
    api.post(url, answer).raise_for_status()
    return stream.finish().session_id


def printed(api, model, command='echo "${#PASSWORD}"', **fields):
    """What a command that is given the secret prints: by default its length. None if there is no secret."""
    model.script(Call("bash", {"command": command, "secrets": ["PASSWORD"]}))
    stream = api.open(**fields)
    api.post(stream.until("input_required")["decide_url"], {"decision": "allow"})
    result = stream.finish().one("tool_result")
    return None if "There is no secret" in result["output"] else result["output"].strip()


class TestSecrets:
    def test_it_is_its_callers_until_their_last_session_is_deleted(self, api, model):
        first = give(api, model, caller_id="kim")
        give(api, model, "lees-own", caller_id="lee")
        second = api.ask(caller_id="kim", new_session=True)["session_id"]
        api.request("DELETE", f"sessions/{first}")

        assert [printed(api, model, caller_id=name) for name in ("kim", "lee", "park", None)] == [
            "17",
            "8",
            None,
            None,
        ]
        assert owner_of(api).get(f"/v1/workspaces/{api.workspace_id}/secrets").json()["list"] == []
        api.request("DELETE", f"sessions/{second}")
        assert [printed(api, model, caller_id=name) for name in ("kim", "lee")] == [None, "8"]

    @pytest.mark.parametrize(("caller_id", "scope"), [(None, None), ("kim", "session")])
    def test_it_can_be_a_sessions_and_is_erased_with_it(self, api, model, caller_id, scope):
        session_id = give(api, model, scope=scope, caller_id=caller_id)

        assert printed(api, model, session_id=session_id) == "17"
        assert printed(api, model, caller_id=caller_id, new_session=True) is None
        api.request("DELETE", f"sessions/{session_id}")
        with api.server.transaction() as connection:
            assert not connection.execute(secrets.select().filter_by(workspace_id=api.workspace_id)).all()

    def test_the_scope_workspace_shares_it(self, api, model):
        give(api, model, scope="workspace", caller_id="kim")

        assert printed(api, model, caller_id="lee") == "17"
        assert ("test", "secret.saved", {"name": "PASSWORD"}) in audit_of(api)

    def test_it_never_fills_a_header_and_is_masked_beside_the_owners(self, api, model, listener):
        remote = {"name": "crm", "url": listener.url, "headers": {"X-Key": "${PASSWORD}"}}
        tool = remote | {"description": "", "method": "GET"}
        api.configure(http_tools=[tool], mcp_servers=[remote], tool_policy={"crm": "allow"})
        give(api, model, caller_id="kim")

        assert "does not have" in call(api, model, "crm", caller_id="kim")["output"]
        assert listener.requests == []
        put_secret(api, "PASSWORD", "the-owners-own")
        listener.respond = lambda request: Answer(f"the-owners-own, {PASSWORD}")
        assert call(api, model, "crm", caller_id="kim")["output"] == "[secret:PASSWORD], [secret:PASSWORD]"
        assert {each.method for each in listener.requests} == {"POST", "GET"}
        assert {each.headers["X-Key"] for each in listener.requests} == {"the-owners-own"}

    @pytest.mark.parametrize("owners", ["header", "secret"])
    def test_only_an_owner_shares_one_in_place_of_the_owners(self, api, model, listener, owners):
        stream, url = waiting_for_secret(api, model)
        if owners == "secret":
            put_secret(api, "PASSWORD", "the-owners-own")
        else:
            api.configure(mcp_servers=[{"name": "crm", "url": listener.url, "headers": {"X": "${PASSWORD}"}}])
        shared = {"action": "provide", "value": PASSWORD, "scope": "workspace"}

        assert refusal(api.post(url, shared)) == refusal(member_of(api).post(url, shared)) == FORBIDDEN
        assert owner_of(api).post(url, shared).is_success
        assert (stream.finish().status, secrets_of(api)) == ("completed", {"PASSWORD": PASSWORD})

    @pytest.mark.parametrize("value", ["hunter2", "q7"])
    def test_a_short_one_is_masked_wherever_its_command_prints_it(self, api, model, value):
        give(api, model, value, caller_id="kim")

        shown = printed(api, model, 'echo "$PASSWORD x${PASSWORD}x"', caller_id="kim")
        assert shown == "[secret:PASSWORD] x[secret:PASSWORD]x"
        assert value not in str(model.requests)


class TestAnotherCallersSession:
    def rpc(self, api, path, method, params, caller_id):
        headers = {"Madi-Caller-Id": caller_id, **JSON_RPC_HEADERS}
        return api.post(
            path, {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, headers=headers
        )

    def test_no_protocol_continues_it(self, api, model):
        session_id = api.ask(caller_id="kim")["session_id"]
        message = {
            "messageId": "m",
            "role": "user",
            "contextId": session_id,
            "parts": [{"kind": "text", "text": "Hi"}],
        }
        attempts = [
            lambda who: api.post("messages", {"command": "Hi", "session_id": session_id, "caller_id": who}),
            lambda who: api.post(
                "openai/chat/completions",
                {"messages": [{"role": "user", "content": "Hi"}], "session_id": session_id, "user": who},
            ),
            lambda who: self.rpc(api, "a2a", "message/send", {"message": message}, who),
            lambda who: self.rpc(
                api,
                "mcp",
                "tools/call",
                {"name": "chat", "arguments": {"command": "Hi", "session_id": session_id}},
                who,
            ),
        ]

        assert refusal(attempts[0]("lee")) == refusal(attempts[1]("lee")) == NOT_FOUND
        for attempt in attempts:
            assert "no such session" in attempt("lee").text
            assert session_id in attempt("kim").text
        assert len(model.requests) == 1 + len(attempts)

    def test_an_mcp_client_that_names_its_caller_neither_lists_reads_nor_cancels_it(self, api):
        session_id = api.ask(caller_id="kim")["session_id"]

        def tool(name, who, **arguments):
            return self.rpc(api, "mcp", "tools/call", {"name": name, "arguments": arguments}, who).text

        assert session_id in tool("list_sessions", "kim")
        assert session_id not in tool("list_sessions", "lee") + tool("list_sessions", "lee", caller_id="kim")
        for name in ("get_messages", "cancel_session"):
            assert "not_found" in tool(name, "lee", session_id=session_id)
            assert "not_found" not in tool(name, "kim", session_id=session_id)

    def test_without_both_callers_the_session_id_wins(self, api):
        for first, then in (("kim", None), (None, "kim")):
            session_id = api.ask(caller_id=first)["session_id"]
            assert api.ask(session_id=session_id, caller_id=then)["session_id"] == session_id


class TestDeleting:
    @pytest.mark.parametrize("shelf", ["knowledge", "wiki"])
    def test_a_document_is_for_owners_and_keys_and_is_audited(self, api, shelf):
        member, owner, path = member_of(api), owner_of(api), f"{shelf}/a.txt"
        for deleter in (api, owner):
            member.request("PUT", path, content="Text.")
            assert refusal(member.delete(path)) == FORBIDDEN
            member.request("PUT", path, content="Other text.")
            assert deleter.request("DELETE", path).is_success

        which = {"shelf": shelf, "path": "a.txt"}
        replaced = (member.email, "document.replaced", which)
        assert audit_of(api) == [
            (owner.email, "document.deleted", which),
            replaced,
            ("test", "document.deleted", which),
            replaced,
        ]

    def test_a_member_deletes_only_their_own_sessions(self, api):
        member = member_of(api)
        own = [member.ask()["session_id"], api.ask(caller_id=f"console:{member.email}")["session_id"]]
        others = [api.ask()["session_id"], member_of(api).ask()["session_id"]]
        member.ask(session_id=others[0])
        others += [member.ask(caller_id="kim")["session_id"], member.ask()["session_id"]]
        api.ask(caller_id="kim")
        api.ask(session_id=others[-1])

        assert [member.delete(f"sessions/{each}").status_code for each in own + others] == [200] * 2 + [
            403
        ] * 4
        assert [(name, action) for name, action, _ in audit_of(api)] == [
            (member.email, "session.deleted")
        ] * 2

    def test_an_unacknowledged_urgent_notice_needs_force_and_a_refusal_stops_nothing(self, api, model):
        member = member_of(api)
        model.script(Call("notify", {"message": "Help.", "urgent": True}), ["Wait", Gate()])
        stream = member.open()
        stream.until("text")
        path = f"sessions/{stream.seen.session_id}"

        assert refusal(member.delete(f"{path}?force=true")) == FORBIDDEN
        assert refusal(api.request("DELETE", path)) == (409, "conflict")
        assert api.data(path)["status"] == "thinking"
        assert api.request("DELETE", f"{path}?force=true").is_success
        details = {"session_id": stream.seen.session_id, "notices": 1, "unacknowledged_urgent_notices": 1}
        assert audit_of(api) == [("test", "session.deleted", details)]

    def test_an_acknowledged_one_does_not(self, api, model):
        call(api, model, "notify", {"message": "Help.", "urgent": True})
        (notice,) = api.data("notices")
        api.post(f"notices/{notice['id']}/ack")

        assert api.request("DELETE", f"sessions/{notice['session_id']}").is_success


def test_an_end_user_reads_an_errors_code_but_not_its_cause(api, model):
    model.script(Fail(400, "You exceeded your current quota."))
    frames = api.chat(attachments=[{"file_id": "no-such-file"}])
    public = Stream(api.get(frames[0]["events_url"], stream=True)).finish()

    assert "quota" in frames.one("error")["message"]
    neutral = "The answer could not be completed. Please try again."
    assert public.one("error").data == frames.one("error").data | {"message": neutral}
    (rejected,) = public.one("rejected_attachments")["rejected_attachments"]
    assert rejected == {"filename": "no-such-file", "reason": "This file could not be attached."}


@pytest.mark.parametrize("other", ["b", ""])
def test_no_route_of_a_session_serves_a_request_that_names_another_caller(api, other):
    session_id = api.ask(caller_id="a")["session_id"]
    routes = [
        ("GET", ""),
        ("GET", "/messages"),
        ("GET", "/events"),
        ("POST", "/cancel"),
        ("POST", "/end"),
        ("DELETE", ""),
    ]

    assert (
        api.post("messages", {"command": "Hi", "session_id": session_id, "caller_id": other}).status_code
        == 404
    )
    for method, path in routes:
        statuses = [
            client.request(
                method, f"sessions/{session_id}{path}", params={"caller_id": caller_id}
            ).status_code
            for client, caller_id in ((api.using("wrong"), other), (api, other), (api, "a"))
        ]
        assert statuses == [401, 404, 200], (method, path)
