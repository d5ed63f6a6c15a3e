import asyncio
import json
from base64 import b64encode

import msgspec
import pytest

from madi.common.model_options import ModelOptions
from madi.models.interface import (
    AssistantMessage,
    ContextOverflow,
    Image,
    ModelError,
    Request,
    ToolCall,
    ToolMessage,
    ToolSpec,
    UserMessage,
)
from testkit.models import opening
from testkit.provider_server import (
    SIGNATURE,
    THOUGHT,
    Anthropic,
    Bedrock,
    Google,
    ProviderServer,
    Refuse,
    Stream,
)

KEY = "sk-very-secret-key"
QUESTION = UserMessage("What is in a.txt?")
READ = ToolSpec("read", "Reads a file.", {"type": "object", "properties": {"path": {"type": "string"}}})
ASK = Request("Be brief.", (QUESTION,), (READ,))


@pytest.fixture(autouse=True)
def aws_environment(monkeypatch):
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")


@pytest.fixture(params=[Anthropic(), Google(), Bedrock()], ids=["anthropic", "google", "bedrock"])
def wire(request):
    return request.param


@pytest.fixture
async def server(wire):
    async with ProviderServer(wire) as server:
        yield server


@pytest.fixture
async def connect(wire, server):
    async with opening(
        model=wire.spec, model_base_url=server.url, model_api_key=KEY, model_retries=0
    ) as connect:
        yield connect


def whole(wire, *deltas):
    return Stream(wire.text(*deltas) + wire.ending())


async def failure(model):
    with pytest.raises(ModelError) as caught:
        await model.complete(ASK, [].extend)
    return caught.value


async def test_text_streams_with_its_usage_and_cost(wire, server, connect):
    server.replies.append(whole(wire, "안녕", "하세요\u2028", "a\0b"))
    model, deltas = connect(), []

    reply = await model.complete(ASK, deltas.extend)

    assert deltas == ["안녕", "하세요\u2028", "a\ufffdb"]
    assert (reply.message.text, reply.stopped_by) == ("".join(deltas), None)
    assert (reply.usage.input_tokens, reply.usage.output_tokens) == (1000, 100)
    assert 0 < reply.usage.cost_usd < 0.01
    assert model.context_window >= 200_000
    assert server.headers[0][wire.key_header].endswith(KEY)
    assert all(
        words in json.dumps(server.requests[0]) for words in ("Be brief.", QUESTION.text, READ.description)
    )


async def test_halves_of_surrogate_pairs_are_mended(wire, server, connect):
    server.replies.append(whole(wire, "a\ud83d", "\ude00b", "\udc00"))

    reply = await connect().complete(ASK, [].extend)

    assert reply.message.text == "a😀b\ufffd"


async def test_a_signature_goes_back_unchanged_after_a_restart(wire, server, connect):
    server.replies += [Stream(wire.signed_call() + wire.ending()), whole(wire, "Done.")]

    message = (await connect().complete(ASK, [].extend)).message
    (call,) = message.tool_calls
    stored = msgspec.json.decode(msgspec.json.encode(message), type=AssistantMessage)
    messages = (QUESTION, stored, ToolMessage(call.id, call.name, True, "the file's words"))
    await connect().complete(Request("", messages, (READ,)), [].extend)

    assert (message.text, call.name, json.loads(call.arguments)) == ("", "read", {"path": "a.txt"})
    assert wire.returned_signature(server.requests[1]) == SIGNATURE
    assert "the file's words" in json.dumps(server.requests[1])


async def test_another_providers_opaque_fields_stay_behind(wire, server, connect):
    server.replies.append(whole(wire, "Done."))
    opaque = {"openai:example.com": {"reasoning_content": THOUGHT}}
    message = AssistantMessage("", (ToolCall("c1", "read", '{"broken', opaque),), opaque)

    await connect().complete(
        Request("", (QUESTION, message, ToolMessage("c1", "read", False, "No.")), (READ,)), [].extend
    )

    assert THOUGHT not in json.dumps(server.requests[0])


async def test_images_a_schema_and_a_token_limit_reach_the_provider(wire, server, connect):
    server.replies.append(whole(wire, "{}"))
    image = Image("image/png", b"the image")
    schema = {"type": "object", "properties": {"wingspan": {"type": "number"}}}

    await connect().complete(
        Request("", (UserMessage("", (image,)),), (), schema, ModelOptions(0.25, 4321, "none")), [].extend
    )

    assert all(
        part in json.dumps(server.requests[0])
        for part in (b64encode(image.data).decode(), "wingspan", "4321")
    )


async def test_an_overload_is_unavailable_and_the_sdk_does_not_retry(wire, server, connect):
    server.replies += [wire.overloaded] * 3

    assert (await failure(connect())).code == "model_unavailable"
    assert len(server.requests) == 1


async def test_an_overflow_is_recognised(wire, server, connect):
    server.replies.append(wire.overflow)

    assert isinstance(await failure(connect()), ContextOverflow)


async def test_a_refusal_is_an_error_that_holds_no_key(server, connect):
    message = f"{KEY} may not use this model."
    server.replies.append(Refuse(403, {"message": message, "error": {"code": 403, "message": message}}))

    error = await failure(connect())

    assert error.code == "model_error"
    assert "*** may not use this model" in str(error)


@pytest.mark.parametrize("fault", ["end", "drop", "overload", "nothing"])
async def test_a_broken_stream_is_unavailable(wire, server, connect, fault):
    frames = wire.text("Half")
    broken = {
        "end": Stream(frames),
        "drop": Stream(frames, "drop"),
        "overload": Stream(frames + wire.overloaded_midway()),
        "nothing": Stream([]),
    }
    server.replies.append(broken[fault])

    assert (await failure(connect())).code == "model_unavailable"


async def test_a_broken_stream_is_continued(wire, server, connect):
    server.replies += [Stream(wire.text("One, ")), whole(wire, "two.")]

    reply = await connect(model_retries=1).complete(ASK, [].extend)

    assert reply.message.text == "One, two."
    assert all(words in json.dumps(server.requests[1]) for words in ("One,", "cut off"))


@pytest.mark.parametrize(
    ("wire", "reason"), [(Google(), "MALFORMED_FUNCTION_CALL"), (Bedrock(), "malformed_tool_use")]
)
async def test_an_answer_that_the_provider_ends_as_failed_is_not_taken_as_whole(
    wire, server, connect, reason
):
    server.replies.append(Stream(wire.text("Let me look.") + wire.ending(reason)))

    error = await failure(connect())

    assert error.code == "model_unavailable"
    assert reason in str(error)


@pytest.mark.parametrize(
    ("wire", "reason"), [(Anthropic(), "max_tokens"), (Google(), "MAX_TOKENS"), (Bedrock(), "max_tokens")]
)
async def test_an_answer_that_reaches_the_output_limit_says_so(wire, server, connect, reason):
    server.replies.append(Stream(wire.text("Half") + wire.ending(reason)))

    reply = await connect().complete(ASK, [].extend)

    assert (reply.message.text, reply.stopped_by) == ("Half", "length")


@pytest.mark.parametrize(
    ("wire", "reason", "cause"),
    [
        (Anthropic(), "max_tokens", "output limit"),
        (Anthropic(), "refusal", "filter"),
        (Google(), "MAX_TOKENS", "output limit"),
        (Google(), "SAFETY", "filter"),
        (Bedrock(), "max_tokens", "output limit"),
        (Bedrock(), "content_filtered", "filter"),
    ],
)
async def test_the_calls_of_an_answer_that_was_stopped_are_not_given_out(
    wire, server, connect, reason, cause
):
    server.replies.append(Stream(wire.signed_call() + wire.ending(reason)))

    assert cause in str(await failure(connect()))


@pytest.mark.parametrize("wire", [Google()])
async def test_the_wait_that_google_names_in_its_error_is_kept(wire, server, connect):
    details = [
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure"},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "17.5s"},
    ]
    server.replies.append(Refuse(503, {"error": {"code": 503, "message": "Slow down.", "details": details}}))

    assert (await failure(connect())).retry_after == 17.5


async def test_a_429_is_waited_out(wire, server, connect):
    headers = {"Retry-After": "0.1", "x-amzn-ErrorType": "ThrottlingException"}
    server.replies += [
        Refuse(429, {"error": {"code": 429, "message": "Slow down."}}, headers),
        whole(wire, "Hi"),
    ]

    assert (await connect().complete(ASK)).message.text == "Hi"


async def test_extra_fields_reach_the_provider_as_they_are(wire, server, connect):
    server.replies.append(whole(wire, "Hi"))

    await connect(model_options='{"extra": {"novelty": [1]}}').complete(ASK)

    body = server.requests[0]
    assert body.get("additionalModelRequestFields", body)["novelty"] == [1]


@pytest.mark.parametrize(("wire", "mark"), [(Anthropic(), "cache_control"), (Bedrock(), "cachePoint")])
async def test_a_conversations_prefix_and_history_are_cached_and_a_lone_call_is_not(
    wire, server, connect, mark
):
    server.replies += [whole(wire, "Hi")] * 2
    model = connect()

    await model.complete(msgspec.structs.replace(ASK, context="Now: 09:41.", cache_key="session"))
    await model.complete(ASK)

    cached, lone = server.requests
    system = json.dumps(cached["system"])
    assert system.index(mark) < system.index("09:41") and system.count(mark) == 1
    assert mark in cached or mark in json.dumps(cached["messages"][-1])
    assert mark not in json.dumps(lone)


@pytest.mark.parametrize("wire", [Bedrock()])
async def test_bedrock_takes_100_calls_at_once_and_each_reserves_little(wire, server, connect):
    server.replies += [Stream(wire.text("Half"), "hang")] * 100
    model, spoke = connect(), asyncio.Queue()

    calls = [asyncio.create_task(model.complete(ASK, spoke.put_nowait)) for _ in range(100)]
    async with asyncio.timeout(60):
        for _ in calls:
            await spoke.get()

    for call in calls:
        call.cancel()
    await asyncio.wait(calls)
    assert {body["inferenceConfig"]["maxTokens"] for body in server.requests} == {12_000}


async def test_a_stall_is_unavailable(wire, server, connect):
    server.replies.append(Stream(wire.text("Half"), "hang"))

    error = await failure(connect(model_stall_seconds=0.3))

    assert (error.code, str(error)) == ("model_unavailable", "The model sent nothing for 0.3 seconds.")


async def test_cancelling_drops_the_connection(wire, server, connect):
    server.replies.append(Stream(wire.text("Half"), "hang"))
    spoke = asyncio.Event()
    call = asyncio.create_task(connect().complete(ASK, lambda deltas: spoke.set()))
    await asyncio.wait_for(spoke.wait(), 60)

    call.cancel()

    await asyncio.wait_for(server.hung_up.wait(), 10)
    with pytest.raises(asyncio.CancelledError):
        await call


@pytest.mark.parametrize("wire", [Bedrock()])
async def test_bedrock_signs_with_aws_credentials_when_there_is_no_key(wire, server, connect, monkeypatch):
    monkeypatch.delenv("AWS_BEARER_TOKEN_BEDROCK", raising=False)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "AKIDEXAMPLE")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "example")
    server.replies.append(whole(wire, "Hi"))

    await connect(model_api_key=None).complete(ASK, [].extend)

    assert server.headers[0]["Authorization"].startswith("AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/")
