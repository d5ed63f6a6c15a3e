"""The A2A protocol, through the `a2a-sdk` package, in both versions."""

import json
import signal
from contextlib import aclosing, asynccontextmanager
from datetime import timedelta
from uuid import uuid4

import httpx
import pytest
from a2a import types
from a2a.client import A2ACardResolver, A2AClientError, ClientConfig, create_client
from a2a.types import Part, TaskState
from a2a.utils import errors
from google.protobuf.json_format import MessageToDict, ParseDict

from testkit import protocols
from testkit.accounts import owner_of
from testkit.api import Api, refusal
from testkit.machine import eventually
from testkit.scripted_model import Call, Fail, Gate

pytestmark = pytest.mark.databases("sqlite")  # a test of a protocol's own queries asks for both


@asynccontextmanager
async def connect(api, version="1.0", headers=None, **config):
    async with httpx.AsyncClient(timeout=60, trust_env=False, headers=headers) as http:
        card = await A2ACardResolver(http, protocols.url_of(api, "a2a")).get_agent_card()
        (interface,) = [each for each in card.supported_interfaces if each.protocol_version == version]
        card.ClearField("supported_interfaces")
        card.supported_interfaces.append(interface)
        http.headers["Authorization"] = f"Bearer {api.key}"
        yield await create_client(card, ClientConfig(httpx_client=http, **config))


@pytest.fixture(params=["1.0", "0.3"])
def version(request):
    return request.param


def send(client, *parts, **fields):
    parts = [Part(text=part) if isinstance(part, str) else part for part in parts]
    message = types.Message(message_id=str(uuid4()), role=types.Role.ROLE_USER, parts=parts, **fields)
    return client.send_message(types.SendMessageRequest(message=message))


async def run(client, *parts, **fields):
    """The task as it stands when the answer ends."""
    first, *_ = [event async for event in send(client, *parts, **fields)]
    return await client.get_task(types.GetTaskRequest(id=first.task.id))


def subscribe(client, task_id):
    return client.subscribe(types.SubscribeToTaskRequest(id=task_id))


def data_part(**value):
    return ParseDict({"data": value}, Part())


def text_in(*events):
    artifacts = [each for event in events for each in (*event.task.artifacts, event.artifact_update.artifact)]
    return "".join(part.text for artifact in artifacts for part in artifact.parts)


def answer_of(task):
    return text_in(types.StreamResponse(task=task))


def questions_in(status):
    return [MessageToDict(part.data) for part in status.message.parts if part.HasField("data")]


async def until_text(stream):
    seen = [await anext(stream)]
    while not text_in(*seen):
        seen.append(await anext(stream))
    return seen


async def test_an_answer_streams_and_a_follow_up_remembers(api, model, version):
    model.script(["안녕", gate := Gate(), "하세요"], "Mina")
    async with connect(api, version) as client, connect(api, version, streaming=False) as blocking:
        seen = await until_text(stream := send(client, "I am Mina", metadata={"caller_id": "mina"}))
        assert text_in(*seen) == "안녕"
        gate.open()
        seen += [event async for event in stream]
        assert text_in(*seen) == "안녕하세요"
        assert seen[-2].artifact_update.last_chunk
        assert seen[-1].status_update.status.state == TaskState.TASK_STATE_COMPLETED

        context_id = seen[0].task.context_id
        (reply,) = [event async for event in send(blocking, "Who am I?", context_id=context_id)]
    assert (reply.task.status.state, text_in(reply)) == (TaskState.TASK_STATE_COMPLETED, "Mina")
    assert protocols.said_to(model) == ["I am Mina", "안녕하세요", "Who am I?"]
    assert api.data(f"sessions/{context_id}")["caller_id"] == "mina"


async def test_a_task_is_cancelled_and_a_later_one_is_not_hit_by_a_repeat(api, model, version):
    model.script([first := Gate()], [Gate()])
    async with connect(api, version, streaming=False, polling=True) as client:
        task = await run(client, "One")
        assert task.status.state == TaskState.TASK_STATE_WORKING
        await first.reached()
        cancel = types.CancelTaskRequest(id=task.id)
        assert (await client.cancel_task(cancel)).status.state == TaskState.TASK_STATE_CANCELED

        await run(client, "Two", context_id=task.context_id)
        with pytest.raises(errors.TaskNotCancelableError):
            await client.cancel_task(cancel)
        with pytest.raises(errors.UnsupportedOperationError, match="in progress"):
            await run(client, "Three", context_id=task.context_id)


async def test_subscribing_after_a_restart_gives_all_the_text_once(launch, model):
    api = launch().new_workspace()
    model.script(["One", Gate()], [gate := Gate(), " two"])
    async with connect(api) as new, connect(api, "0.3") as old:
        async with aclosing(send(new, "Count")) as stream:
            task_id = (await until_text(stream))[0].task.id
        api.server.restart(signal.SIGKILL)

        streams = [subscribe(client, task_id) for client in (new, old)]
        firsts = [await anext(stream) for stream in streams]
        gate.open()
        for client, first, stream in zip((new, old), firsts, streams, strict=True):
            assert text_in(first) == "One"
            assert text_in(*[event async for event in stream]) == " two"
            with pytest.raises(errors.UnsupportedOperationError, match="has ended"):
                await anext(subscribe(client, task_id))


@pytest.mark.parametrize("streaming", [True, False])
async def test_input_required_is_answered_with_a_decision_and_never_with_words(
    api, model, version, streaming
):
    api.configure(tool_policy={"notify": "ask"})
    model.script([protocols.NOTIFY, Call("notify", {"message": "Second"})], "Done")
    async with connect(api, version, streaming=streaming) as client:
        task = await run(client, "Tell them")
        assert task.status.state == TaskState.TASK_STATE_INPUT_REQUIRED
        assert "The agent asks for approval" in task.status.message.parts[0].text
        eventually(lambda: len(api.data("approvals")) == 2)
        with pytest.raises(errors.InvalidParamsError, match="data part"):
            await run(client, "allow", task_id=task.id)
        with pytest.raises(errors.InvalidParamsError, match="no such approval"):
            await run(client, data_part(approval_id="other", decision="allow"), task_id=task.id)

        for decision in ({"decision": "allow"}, {"decision": "deny", "reason": "Once is enough"}):
            assert task.status.state == TaskState.TASK_STATE_INPUT_REQUIRED
            approval_id = questions_in(task.status)[0]["approval_id"]
            task = await run(client, data_part(approval_id=approval_id, **decision), task_id=task.id)

    assert (task.status.state, answer_of(task)) == (TaskState.TASK_STATE_COMPLETED, "Done")
    assert len(api.data("notices")) == 1
    assert "Once is enough" in str(protocols.said_to(model))


async def test_a_key_cannot_save_a_pattern_for_the_workspace(api, model):
    api.configure(tool_policy={"notify": "ask"})
    model.script(protocols.NOTIFY)
    async with connect(api) as client:
        task = await run(client, "Tell them")
        decision = {"decision": "allow", "allowlist_pattern": "notify", "allowlist_scope": "workspace"}
        answer = data_part(approval_id=questions_in(task.status)[0]["approval_id"], **decision)

        with pytest.raises(errors.UnsupportedOperationError, match="owner"):
            await run(client, answer, task_id=task.id)


async def test_a_request_for_one_caller_sees_no_task_of_another(api):
    async with (
        connect(api, headers={"Madi-Caller-Id": "a"}) as first,
        connect(api, headers={"Madi-Caller-Id": "b"}) as second,
    ):
        task, own = await run(first, "Hello"), await run(second, "Hello")

        assert (await first.get_task(types.GetTaskRequest(id=task.id))).id == task.id
        with pytest.raises(errors.TaskNotFoundError):
            await second.get_task(types.GetTaskRequest(id=task.id))
        assert [each.id for each in (await second.list_tasks(types.ListTasksRequest())).tasks] == [own.id]


def test_version_0_3_marks_input_required_as_the_streams_final_event(api, model):
    api.configure(tool_policy={"notify": "ask"})
    model.script(protocols.NOTIFY)
    message = {"kind": "message", "messageId": "1", "role": "user", "parts": [{"kind": "text", "text": "Go"}]}
    request = {"jsonrpc": "2.0", "id": 1, "method": "message/stream", "params": {"message": message}}
    last = json.loads(api.post("a2a", request).text.strip().rpartition("data: ")[2])["result"]
    assert (last["status"]["state"], last["final"]) == ("input-required", True)


async def test_the_chat_api_follows_approves_and_cancels_a_task_that_only_members_may_decide(
    api, model, version
):
    api.configure(tool_policy={"notify": "ask"}, approvers="members")
    model.script(protocols.NOTIFY, ["Sent", Gate()])
    async with connect(api, version) as client:
        task = await run(client, "Tell them")
        native = api.resume(task.context_id)
        question = native.until("input_required")
        with pytest.raises(errors.UnsupportedOperationError, match="members"):
            await run(
                client, data_part(approval_id=question["approval_id"], decision="allow"), task_id=task.id
            )

        await anext(stream := subscribe(client, task.id))
        owner_of(api).post(question["decide_url"], {"decision": "allow"})
        assert text_in(*await until_text(stream)) == "Sent"
        api.cancel(task.context_id)
        assert [event async for event in stream][
            -1
        ].status_update.status.state == TaskState.TASK_STATE_CANCELED
    assert native.finish().status == "canceled"


async def test_a_secret_is_auth_required_and_goes_only_to_its_url(api, model, version):
    model.script(protocols.NEED_SECRET, "Got it")
    async with connect(api, version) as client:
        task = (await anext(stream := send(client, "Read the CRM"))).task
        status = task.status
        while status.state != TaskState.TASK_STATE_AUTH_REQUIRED:
            status = (await anext(stream)).status_update.status
        with pytest.raises(errors.UnsupportedOperationError, match="secret_url"):
            await run(client, "hunter2-hunter2", task_id=task.id)
        api.post(questions_in(status)[0]["secret_url"], {"action": "provide", "value": "hunter2-hunter2"})
        assert text_in(*[event async for event in stream]) == "Got it"


async def test_files_and_data_go_in_and_come_out_as_artifacts_that_outlast_the_events(launch, model):
    api = launch(event_retention_seconds=1).new_workspace()
    for version in ("0.3", "1.0"):
        model.script(
            [Call("read", {"path": "inputs/a.txt"}), protocols.WRITE_REPORT],
            ["Here.", protocols.SUBMIT_COUNT],
        )
        async with connect(api, version) as client:
            parts = "Count", data_part(least=2), Part(raw=b"Buy milk", filename="a.txt")
            stream = send(
                client, *parts, metadata={"response_schema": protocols.COUNT_SCHEMA | {"maxProperties": 1}}
            )
            first, *rest = [event async for event in stream]
        assert protocols.said_to(model)[0].startswith('Count\n\n{"least": 2}')
        assert "Buy milk" in str(protocols.said_to(model))
        made = {
            each.name: each for each in (*first.task.artifacts, *(e.artifact_update.artifact for e in rest))
        }
        assert MessageToDict(made["structured_result"].parts[0].data) == {"count": 3}
        assert api.get(made["report.txt"].parts[0].url).text == "All is well."

    request = {"jsonrpc": "2.0", "id": 1, "method": "tasks/get", "params": {"id": first.task.id}}
    eventually(lambda: "metadata" not in api.post("a2a", request).json()["result"])
    async with connect(api) as client:
        task = await client.get_task(types.GetTaskRequest(id=first.task.id))
    assert answer_of(task) == "Here."
    assert list(task.artifacts)[1:] == [made["structured_result"], made["report.txt"]]


async def test_a_scenario_is_a_skill_of_the_extended_card_and_runs(api, version):
    protocols.publish_survey(api)
    assert "survey" not in api.using("none").get("a2a/.well-known/agent-card.json").text
    async with connect(api, version) as client:
        opening = await run(client, "", metadata={"scenario": "survey", "slots": {"week": 2}})
        await run(client, "yes", context_id=opening.context_id)
        last = await run(client, "7", context_id=opening.context_id)
        card = await client.get_extended_agent_card(types.GetExtendedAgentCardRequest())
    assert [skill.id for skill in card.skills] == ["chat", "scenario:survey"]
    assert (answer_of(opening), opening.metadata["scenario"]["status"]) == (
        "Week 2: did you sleep?",
        "waiting",
    )
    assert (answer_of(last), last.metadata["scenario"]["status"]) == ("Noted 7.", "ended")


@pytest.mark.databases("sqlite", "postgresql")
async def test_tasks_are_listed_by_page_context_state_and_time(api, server, model):
    server.new_workspace().ask()
    api.configure(tool_policy={"notify": "ask"})
    model.script("A", Fail(400), protocols.NOTIFY)
    async with connect(api) as client:
        done = await run(client, "One")
        failed = await run(client, "Two", context_id=done.context_id)
        waiting = await run(client, "Three")

        async def listed(**wanted):
            return [task.id for task in (await client.list_tasks(types.ListTasksRequest(**wanted))).tasks]

        page = await client.list_tasks(types.ListTasksRequest(page_size=2))
        assert ([task.id for task in page.tasks], page.total_size) == ([waiting.id, failed.id], 3)
        rest = types.ListTasksRequest(page_token=page.next_page_token, include_artifacts=True)
        last = await client.list_tasks(rest)
        assert (list(last.tasks), last.next_page_token) == ([done], "")
        assert await listed(context_id=done.context_id) == [failed.id, done.id]
        assert await listed(status=TaskState.TASK_STATE_INPUT_REQUIRED) == [waiting.id]
        assert await listed(status=TaskState.TASK_STATE_REJECTED) == []
        later = done.status.timestamp.ToDatetime() + timedelta(microseconds=1)
        assert await listed(status_timestamp_after=later) == [waiting.id, failed.id]
        for wrong in ({"page_size": 101}, {"page_token": "x"}):
            with pytest.raises(errors.InvalidParamsError):
                await listed(**wrong)
    assert (failed.status.state, failed.metadata["error"]["code"]) == (
        TaskState.TASK_STATE_FAILED,
        "model_error",
    )


async def test_what_cannot_be_done_is_refused_with_the_protocols_errors(api, server, version):
    async with connect(server.new_workspace(), version) as stranger, connect(api, version) as client:
        theirs, mine = await run(stranger, "Hi"), await run(client, "Hi")
        for error, text, fields in (
            (errors.TaskNotFoundError, "Hi", {"task_id": theirs.id}),
            (errors.InvalidParamsError, "Hi", {"context_id": theirs.context_id}),
            (errors.InvalidParamsError, "Hi", {"context_id": "made-up"}),
            (errors.InvalidParamsError, "Hi", {"task_id": mine.id, "context_id": theirs.context_id}),
            (errors.UnsupportedOperationError, "Hi", {"task_id": mine.id}),
            (errors.InvalidParamsError, "x" * 200_001, {}),
        ):
            with pytest.raises(error):
                await run(client, text, **fields)
        with pytest.raises(errors.TaskNotFoundError):
            await client.cancel_task(types.CancelTaskRequest(id=theirs.id))
        with pytest.raises(errors.PushNotificationNotSupportedError):
            push = types.TaskPushNotificationConfig(task_id=mine.id, url=server.url)
            await client.create_task_push_notification_config(push)
    async with connect(api.with_scopes("chat"), version) as limited:
        with pytest.raises(A2AClientError, match="403"):
            await limited.get_task(types.GetTaskRequest(id=mine.id))


def message_of(role, *parts):
    return {"message": {"messageId": "1", "role": role, "parts": parts}}


def test_each_wrong_request_gets_the_specifications_code_and_starts_nothing(api):
    text, new = {"text": "Hi"}, {"A2A-Version": "1.0"}
    for code, headers, method, params in [
        (-32601, {}, "message/ssend", {}),
        (-32601, {}, "tasks/unknown", None),
        (-32601, new, "Unknown", {}),
        (-32009, new, "tasks/get", {"id": "1"}),
        (-32009, {}, "GetTask", {"id": "1"}),
        (-32005, new, "SendMessage", message_of("ROLE_USER", text, {"video": "clip"})),
        (-32005, new, "SendStreamingMessage", message_of("ROLE_USER", text, {})),
        (-32005, new, "SendMessage", message_of("ROLE_USER", text, {"raw": "aGk=", "mediaType": "odd"})),
        (-32602, new, "SendMessage", message_of("ROLE_USER", text, {"raw": "!!!"})),
        (-32602, new, "SendMessage", message_of("ROLE_USER", {"data": {"order": 2**53 + 1}})),
        (-32602, {}, "message/send", message_of("user", text, {"kind": "video", "video": "clip"})),
        (-32602, {}, "message/send", message_of("user", text, {"file": {"bytes": "aG-_k="}})),
    ]:
        answer = api.post(
            "a2a", {"jsonrpc": "2.0", "id": 7, "method": method, "params": params}, headers=headers
        )
        body = json.loads(answer.text.removeprefix("data: "))
        assert (body["id"], body["error"]["code"]) == (7, code), (method, params)
    assert refusal(api.post("a2a", {"jsonrpc": "2.0", "method": "message/ssend"})) == (200, -32601)
    for content_type, code in [("text/plain", -32005), ("application/a2a+json", -32700)]:
        assert refusal(api.post("a2a", content="Hi", headers={"Content-Type": content_type})) == (400, code)
    assert api.data("sessions") == []


async def test_the_sdks_client_is_told_of_an_empty_part(api):
    async with connect(api) as client:
        with pytest.raises(errors.ContentTypeNotSupportedError, match=r"parts\.1"):
            await run(client, "Hi", Part(filename="a.txt"))


def test_the_card_is_cacheable_and_has_one_tag_on_every_node(api, launch):
    path = "a2a/.well-known/agent-card.json"
    nodes = [Api(launch(public_url="https://madi.example"), api.workspace_id, "none") for _ in range(2)]
    card = nodes[0].get(path)
    tag = card.headers["ETag"]

    again = nodes[1].get(path, headers={"If-None-Match": f'"other", W/{tag}'})

    assert (again.status_code, again.content, again.headers["ETag"]) == (304, b"", tag)
    assert again.headers["Cache-Control"] == card.headers["Cache-Control"] == "max-age=3600"
    assert api.get(path, headers={"If-None-Match": tag}).status_code == 200  # it names another address


async def test_a_long_whole_number_in_a_result_keeps_its_digits(api, model):
    model.script(Call("submit_structured_response", {"count": 2**53 + 1}))
    async with connect(api) as client:
        task = await run(client, "Count", metadata={"response_schema": protocols.COUNT_SCHEMA})
    (result,) = [each for each in task.artifacts if each.name == "structured_result"]
    assert MessageToDict(result.parts[0].data) == {"count": "9007199254740993"}
