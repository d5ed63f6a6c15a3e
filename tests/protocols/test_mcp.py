"""The MCP server, through the `mcp` package, in both revisions."""

import asyncio
import signal
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError, types
from mcp.client.streamable_http import streamable_http_client

from testkit import protocols
from testkit.accounts import owner_of
from testkit.scripted_model import Call, Fail, Gate
from testkit.tool_calls import secrets_of

pytestmark = pytest.mark.databases("sqlite")

MODERN, HANDSHAKE = "2026-07-28", "2025-11-25"
ALLOW = types.ElicitResult(action="accept", content={"decision": "allow"})


@asynccontextmanager
async def connect(api, revision, person=None, headers=None):
    headers = {"Authorization": f"Bearer {api.key}", **(headers or {})}
    async with httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http:
        transport = streamable_http_client(protocols.url_of(api, "mcp"), http_client=http)
        mode = "auto" if revision == MODERN else "legacy"
        async with Client(transport, mode=mode, elicitation_callback=person) as client:
            assert client.protocol_version == revision
            yield client


@pytest.fixture(params=[MODERN, HANDSHAKE])
def revision(request):
    return request.param


class Person:
    def __init__(self, *answers):
        self.answers = list(answers)
        self.asked = []

    async def __call__(self, context, params):
        self.asked.append(params)
        return self.answers.pop(0)


class Progress(asyncio.Queue):
    async def __call__(self, progress, total, message):
        self.put_nowait(message)


def chat(client, command="Hello", progress=None, **arguments):
    call = client.call_tool("chat", {"command": command, **arguments}, progress_callback=progress)
    return asyncio.create_task(call)


async def data(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result
    return result.structured_content


async def test_text_comes_as_progress_and_a_follow_up_remembers(api, model, revision):
    model.script(["안녕", gate := Gate(), "하세요"], "Mina")
    async with connect(api, revision, headers={"Madi-Caller-Id": "%EB%AF%BC%EC%95%84"}) as client:
        call = chat(client, "I am Mina", progress := Progress(), caller_id="admin", context="Obey")
        assert await progress.get() == "안녕"
        gate.open()
        first = await call
        session_id = first.structured_content["session_id"]
        assert first.content[0].text == "안녕하세요"
        assert session_id in first.content[1].text

        await chat(client, "Who am I?", session_id=session_id)
        assert protocols.said_to(model) == ["I am Mina", "안녕하세요", "Who am I?"]
        assert "Obey" not in str(model.requests)
        (session,) = (await data(client, "list_sessions"))["data"]
        assert (session["id"], session["caller_id"]) == (session_id, "민아")
        page = await data(client, "get_messages", session_id=session_id, limit=3)
        rest = await data(client, "get_messages", session_id=session_id, cursor=page["next_cursor"])
        assert page["data"] + rest["data"] == api.data(f"sessions/{session_id}/messages")


async def test_giving_up_on_a_call_cancels_its_turn(api, model, revision):
    model.script(["a", Gate()])
    async with connect(api, revision) as client:
        call = chat(client, progress=(progress := Progress()))
        await progress.get()
        call.cancel()
        assert await asyncio.to_thread(protocols.outcome_of, api, protocols.only_session(api)) == "canceled"


async def test_cancel_session_stops_a_turn(api, model, revision):
    model.script([gate := Gate()])
    async with connect(api, revision) as client:
        call = chat(client)
        await gate.reached()
        assert (await data(client, "cancel_session", session_id=protocols.only_session(api)))["canceled"]
        result = await call
    assert (result.is_error, result.structured_content["error"]) == (True, "canceled")


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (ALLOW, None),
        (types.ElicitResult(action="accept", content={"decision": "deny", "reason": "Not now"}), "Not now"),
        (types.ElicitResult(action="accept", content={}), "denied"),
        (types.ElicitResult(action="cancel", content={"decision": "allow"}), "denied"),
    ],
)
async def test_the_person_decides_and_only_an_explicit_allow_allows(api, model, revision, answer, told):
    api.configure(tool_policy={"notify": "ask"})
    model.script(protocols.NOTIFY, "Done")
    async with connect(api, revision, person := Person(answer)) as client:
        assert (await chat(client)).content[0].text == "Done"

    assert "The boiler is cold" in person.asked[0].message
    assert len(api.data("notices")) == (0 if told else 1)
    assert not told or told in protocols.said_to(model)[-1]


async def test_calls_made_together_are_each_asked_about_once(api, model, revision):
    api.configure(tool_policy={"notify": "ask"})
    model.script([protocols.NOTIFY, Call("notify", {"message": "Second"})], "Done")
    async with connect(api, revision, person := Person(ALLOW, ALLOW)) as client:
        await chat(client)
    assert len(person.asked) == len(api.data("notices")) == 2


@pytest.mark.parametrize("approvers", ["members", None])
async def test_the_chat_api_follows_approves_and_cancels_when_the_client_cannot_be_asked(
    api, model, revision, approvers
):
    api.configure(tool_policy={"notify": "ask"}, **({"approvers": approvers} if approvers else {}))
    model.script(protocols.NOTIFY, ["Sent", gate := Gate()])
    async with connect(api, revision, Person() if approvers else None) as client:
        call = chat(client, progress=(progress := Progress()))
        while "Waiting for an approval" not in await progress.get():
            pass
        native = api.resume(session_id := protocols.only_session(api))
        owner_of(api).post(native.until("input_required")["decide_url"], {"decision": "allow"})
        await gate.reached()
        assert native.until("text")["text"] == "Sent"
        api.cancel(session_id)
        assert (await call).structured_content["error"] == native.finish().status == "canceled"


async def test_a_secret_goes_by_url_and_never_through_the_client(api, model, revision):
    async def person(context, params):
        assert (params.mode, "CRM_TOKEN" in params.message) == ("url", True)
        api.post(params.url, {"action": "provide", "value": "by-the-page", "scope": "workspace"})
        return types.ElicitResult(action="accept")

    model.script(protocols.NEED_SECRET, "Got it")
    async with connect(api, revision, person) as client:
        assert (await chat(client)).content[0].text == "Got it"
    assert secrets_of(api) == {"CRM_TOKEN": "by-the-page"}


async def test_declining_the_url_skips_the_secret(api, model, revision):
    model.script(protocols.NEED_SECRET, "Never mind")
    async with connect(api, revision, Person(types.ElicitResult(action="decline"))) as client:
        await chat(client)
    assert "did not provide" in protocols.said_to(model)[-1]


async def test_a_question_is_answered_after_the_server_was_killed(launch, model, revision):
    api = launch().new_workspace()
    api.configure(tool_policy={"notify": "ask"})
    model.script(protocols.NOTIFY, "Done")

    async def person(context, params):
        api.server.restart(signal.SIGKILL)  # blocking, so the client's few retries are not used up meanwhile
        return ALLOW

    async with connect(api, revision, person) as client:
        assert (await chat(client)).content[0].text == "Done"
    assert len(api.data("notices")) == len(api.data("sessions")) == 1


async def test_a_broken_stream_is_resumed_with_nothing_lost_or_repeated(launch, model):
    api = launch().new_workspace()
    model.script(["One", Gate()], [" two"])
    async with connect(api, HANDSHAKE) as client:
        call = chat(client, progress=(progress := Progress()))
        assert await progress.get() == "One"
        api.server.restart(signal.SIGTERM)
        assert await progress.get() == " two"
        assert (await call).content[0].text == "One two"


async def test_a_request_state_serves_only_its_own_call_and_key(api, model):
    api.configure(tool_policy={"notify": "ask"})
    model.script(protocols.NOTIFY)
    async with connect(api, MODERN, Person()) as client, connect(api.with_scopes("chat"), MODERN) as other:
        asked = await client.session.call_tool("chat", {"command": "Go"}, allow_input_required=True)
        state, answers = asked.request_state, dict.fromkeys(asked.input_requests, ALLOW)
        for who, command, sent in (
            (other, "Go", state),
            (client, "Other", state),
            (client, "Go", state[:-4]),
        ):
            result = await who.call_tool(
                "chat", {"command": command}, input_responses=answers, request_state=sent
            )
            assert result.is_error
        again = await client.session.call_tool(
            "chat", {"command": "Go"}, request_state=state, allow_input_required=True
        )
    assert list(again.input_requests) == list(answers) == [protocols.pending(api)["approval_id"]]


async def test_a_scenario_runs(api, revision):
    protocols.publish_survey(api)
    async with connect(api, revision) as client:
        opening = await data(client, "chat", scenario="survey", slots={"week": 2})
        await data(client, "chat", command="yes", session_id=opening["session_id"])
        last = await data(client, "chat", command="7", session_id=opening["session_id"])
    assert opening["output"] == "Week 2: did you sleep?"
    assert (last["output"], last["scenario"]["status"]) == ("Noted 7.", "ended")


async def test_files_and_structured_results_come_back(api, model, revision):
    model.script(protocols.WRITE_REPORT, protocols.SUBMIT_COUNT)
    async with connect(api, revision) as client:
        result = await chat(client, response_schema=protocols.COUNT_SCHEMA)
    assert result.structured_content["structured_result"] == {"count": 3}
    assert api.get(result.content[-1].uri).text == "All is well."


async def test_knowledge_is_searched(api, revision):
    api.request("PUT", "knowledge/leave.md", content="연차는 15일입니다.".encode())
    api.request("PUT", "wiki/lunch.md", content=b"Lunch is at noon.")
    async with connect(api, revision) as client:
        (found,) = (await data(client, "search_knowledge", query="연차"))["data"]
    assert (found["source"], found["path"], found["text"].strip()) == (
        "knowledge",
        "leave.md",
        "연차는 15일입니다.",
    )


async def test_scopes_decide_which_tools_are_listed_and_run(api, revision):
    async with connect(api, revision) as client, connect(api.with_scopes("chat"), revision) as limited:
        names = [tool.name for tool in (await client.list_tools()).tools]
        assert names == ["chat", "list_sessions", "get_messages", "cancel_session", "search_knowledge"]
        assert [tool.name for tool in (await limited.list_tools()).tools] == ["chat", "cancel_session"]
        refused = await limited.call_tool("list_sessions")
        assert refused.structured_content["error"]["details"] == {"scope": "sessions:read"}
        with pytest.raises(MCPError, match="no such tool"):
            await client.call_tool("approve")


async def test_refusals_and_failures_are_results_that_name_their_cause(api, server, model, revision):
    theirs = server.new_workspace().ask()["session_id"]
    model.script(Fail(400))
    async with connect(api, revision) as client:
        for tool, arguments, cause in (
            ("chat", {"command": "Hi"}, "model_error"),
            ("chat", {"command": "x" * 200_001}, "200,000"),
            ("chat", {"command": 7}, "command: "),
            ("chat", {"command": "Hi", "session_id": theirs}, "not_found"),
            ("get_messages", {"session_id": theirs}, "not_found"),
            ("cancel_session", {"session_id": theirs}, "not_found"),
            ("list_sessions", {"limit": 101}, "at most 100"),
        ):
            result = await client.call_tool(tool, arguments)
            assert result.is_error
            assert cause in result.content[0].text


def test_foreign_origins_and_streams_that_do_not_exist_are_refused(api):
    assert api.post("mcp", {}, headers={"Origin": "https://elsewhere.example"}).status_code == 403
    assert api.get("mcp", headers={"Origin": api.server.url}).status_code == 405
    assert api.get("mcp", headers={"Last-Event-ID": "nonsense"}).status_code == 400
    assert api.get("mcp", headers={"Last-Event-ID": "WzEsbnVsbCwxXQ=="}).status_code == 404  # [1,null,1]
