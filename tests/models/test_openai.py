import asyncio
import json
import socket

import msgspec
import pytest

from madi.common.model_options import ModelOptions
from madi.models.interface import (
    AssistantMessage,
    ContextOverflow,
    Image,
    ModelError,
    ProviderSettings,
    Request,
    ToolCall,
    ToolMessage,
    ToolSpec,
    Usage,
    UserMessage,
)
from madi.models.openai import OpenAIModel
from testkit.scripted_model import (
    DEFAULT_ANSWER,
    Call,
    Drop,
    End,
    Fail,
    Gate,
    Pause,
    Raw,
    chunk,
    event,
)

KEY = "sk-very-secret-key"
HELLO = UserMessage("Hello")
ASK = Request("Be brief.", (HELLO,))
SCHEMA = {"type": "object"}


@pytest.fixture
async def connect(server, tmp_path):
    opened = []

    def connect(**changes):
        options = {"base_url": server.url, "api_key": KEY, "context_window": 8192, "stall_seconds": 30}
        opened.append(OpenAIModel("openai:scripted", ProviderSettings(tmp_path, **options | changes)))
        return opened[-1]

    yield connect
    for model in opened:
        await model.close()


@pytest.fixture
def model(connect):
    return connect()


async def answer(model, request=ASK):
    return (await model.complete(request, [].extend)).message


async def failure(model, on_text=None):
    with pytest.raises(ModelError) as caught:
        await model.complete(ASK, on_text or [].extend)
    return caught.value


async def test_deltas_calls_and_usage_arrive(server, model):
    server.usage = (11, 7)
    server.script(["Let me", " look.", Call("read", {"path": "가.txt"}, "c1"), Call("glob", "", "c2")])
    deltas = []

    reply = await model.complete(ASK, deltas.extend)

    assert deltas == ["Let me", " look."]
    calls = (ToolCall("c1", "read", '{"path": "가.txt"}'), ToolCall("c2", "glob", ""))
    assert (reply.message, reply.usage) == (AssistantMessage("Let me look.", calls), Usage(11, 7, None))
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"


async def test_a_request_is_sent_in_openais_terms(server, model):
    messages = (
        UserMessage("Look\ud800", (Image("image/png", b"png"),)),
        AssistantMessage("", (ToolCall("c1", "read", "{}"),)),
        ToolMessage("c1", "read", False, "Not JSON."),
    )

    await answer(
        model,
        Request(
            "Be brief.", messages, (ToolSpec("read", "Reads.", SCHEMA),), SCHEMA, ModelOptions(0.5, 50, "low")
        ),
    )

    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,cG5n"}}
    call = {"id": "c1", "type": "function", "function": {"name": "read", "arguments": "{}"}}
    assert server.requests[0] == {
        "model": "scripted",
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": [{"type": "text", "text": "Look\ufffd"}, image]},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "c1", "content": "Error: Not JSON."},
        ],
        "tools": [
            {"type": "function", "function": {"name": "read", "description": "Reads.", "parameters": SCHEMA}}
        ],
        "response_format": {"type": "json_schema", "json_schema": {"name": "response", "schema": SCHEMA}},
        "max_tokens": 50,
        "temperature": 0.5,
        "reasoning_effort": "low",
        "stream": True,
        "stream_options": {"include_usage": True},
    }


async def test_opaque_fields_go_back_only_to_the_provider_that_made_them(server, connect):
    signature = {"google": {"thought_signature": "abc"}}
    detail = {"type": "reasoning.text", "index": 0}
    sealed = {"type": "reasoning.encrypted", "data": "xyz"}
    deltas = [
        {"reasoning_content": "Let me ", "reasoning_details": [detail | {"text": "Let me "}]},
        {"reasoning_content": "see.", "reasoning_details": [detail | {"text": "see."}]},
        {"reasoning_details": [detail | {"signature": "sig"}, sealed]},
        {"tool_calls": [{"id": "c1", "function": {"name": "read"}, "extra_content": signature}]},
    ]
    server.script([Raw(chunk(delta)) for delta in deltas])
    stored = msgspec.json.decode(msgspec.json.encode(await answer(connect())), type=AssistantMessage)
    request = Request("", (HELLO, stored, ToolMessage("c1", "read", True, "Text.")))

    await answer(connect(), request)
    await answer(connect(base_url=server.url.replace("127.0.0.1", "localhost")), request)

    same, other = (body["messages"][1] for body in server.requests[1:])
    assert same["reasoning_content"] == "Let me see."
    assert same["reasoning_details"] == [detail | {"text": "Let me see.", "signature": "sig"}, sealed]
    assert same["tool_calls"][0]["extra_content"] == signature
    assert set(other) | set(other["tool_calls"][0]) == {
        "role",
        "content",
        "tool_calls",
        "id",
        "type",
        "function",
    }


async def test_a_server_that_ignores_stream_still_answers(server, model):
    message = {
        "content": "All at once.",
        "tool_calls": [{"id": "c1", "function": {"name": "read", "arguments": "{}"}}],
    }
    completion = {"choices": [{"message": message}], "usage": {"prompt_tokens": 3, "completion_tokens": 4}}
    server.script([Raw(json.dumps(completion, indent=2).encode()), End()])
    deltas = []

    reply = await model.complete(ASK, deltas.extend)

    assert deltas == ["All at once."]
    assert (reply.message.tool_calls, reply.usage) == ((ToolCall("c1", "read", "{}"),), Usage(3, 4))


@pytest.mark.parametrize("ending", [End(), Drop()])
async def test_an_answer_with_a_finish_reason_is_whole_and_missing_usage_is_estimated(server, model, ending):
    server.script(["x" * 400, Raw(chunk({}, "stop")), ending])

    reply = await model.complete(Request("", (UserMessage("y" * 4000),)), [].extend)

    assert reply.message.text == "x" * 400
    assert (reply.usage.input_tokens, reply.usage.output_tokens) == pytest.approx((1000, 100), rel=0.1)


async def test_a_body_left_open_after_done_does_not_hold_the_answer(server, connect):
    server.script(["Hi", Raw(b"data: [DONE]\n\n"), Gate()])

    assert (await answer(connect(stall_seconds=600))).text == "Hi"


async def test_fields_that_a_server_refuses_are_avoided(server, model):
    complaints = {
        "stream_options": "Unrecognized request argument supplied: stream_options",
        "max_tokens": "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        "temperature": "Unsupported value: 'temperature' does not support 0.5 with this model.",
        "reasoning_effort": '"gemma3" does not support thinking',
    }
    server.respond = lambda body: next(
        (Fail(400, complaints[key]) for key in complaints if key in body), "Fine."
    )

    for _ in range(2):
        assert (
            await answer(model, Request("", (HELLO,), options=ModelOptions(0.5, 9, "low")))
        ).text == "Fine."

    assert len(server.requests) == 5 + 1
    assert server.requests[-1]["max_completion_tokens"] == 9


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        *(([Fail(status)], "model_unavailable") for status in (408, 429, 500, 503)),
        *(([Fail(status)], "model_error") for status in (307, 400, 401, 404)),
        ([Fail(429, "Rate limit reached. Please reduce the length of the messages.")], "model_unavailable"),
        ([Fail(429, {"error": {"type": "insufficient_quota", "message": "No credit."}})], "model_error"),
        ([Drop()], "model_unavailable"),
        ([End()], "model_unavailable"),
        (["a", Drop()], "model_unavailable"),
        (["a", End()], "model_unavailable"),
        (["a", Raw(b'data: {"choi'), End()], "model_unavailable"),
        (["a", Raw(chunk({}, "error")), End()], "model_unavailable"),
        (["a", Fail(502)], "model_unavailable"),
        (["a", Raw({"error": "Out of memory"})], "model_unavailable"),
        (["a", Raw({"error": {"type": "invalid_request_error", "message": "No."}})], "model_error"),
        ([Raw(b'error: {"code": 400, "message": "No."}\n\n')], "model_error"),
        ([Raw(b"data: {nonsense}\n\n")], "model_error"),
        ([Raw(b'data: {"choices": 3}\n\n')], "model_error"),
        ([Raw(b'data: {"error": ' + b"[" * 100_000 + b"\n\n")], "model_error"),
        ([Raw(b"<html>\n<p>Welcome</p>\n</html>"), End()], "model_error"),
        ([Raw(b'{"status": "ok"}'), End()], "model_error"),
    ],
)
async def test_each_failure_has_its_code(server, model, reply, code):
    server.script(reply)

    assert (await failure(model)).code == code


@pytest.mark.parametrize(
    "piece",
    [b"x" * 2**20, event(chunk({"content": "x" * 2**20})), event(chunk({"reasoning_content": "x" * 2**20}))],
    ids=["line", "text", "reasoning"],
)
async def test_an_endless_answer_is_refused(server, model, piece):
    server.script([Raw(piece)] * 20 + [Gate()])

    assert (await failure(model)).code == "model_error"


@pytest.mark.parametrize(
    "body",
    [
        {"error": {"message": "Too much.", "code": "context_length_exceeded"}},
        {"error": {"message": "the request exceeds the available context size", "code": 400}},
        {"object": "error", "message": "This model's maximum context length is 4096 tokens."},
        {"error": "This model's maximum prompt length is 131072 but the request contains 200000 tokens."},
        {"error": {"message": "prompt is too long: 210000 tokens > 200000 maximum"}},
        {"error": {"message": "Input length 9000 exceeds the maximum allowed input length of 8192 tokens."}},
    ],
)
async def test_an_overflow_is_recognised(server, model, body):
    server.script(Fail(400, body))

    assert isinstance(await failure(model), ContextOverflow)


@pytest.mark.parametrize(
    "reply",
    [
        [Fail(401, f"Incorrect key {KEY[:7]}***")],
        [Fail(403, f"{KEY} \0 \ud800")],
        [Fail(400, "x" * 490 + KEY)],
        ["a", Fail(500, KEY)],
        [Raw(f"data: {KEY}\0\n\n".encode())],
    ],
)
async def test_an_error_message_is_storable_and_holds_no_key(server, model, reply):
    server.script(reply)

    message = str(await failure(model)).encode()

    assert KEY[:7].encode() not in message
    assert b"\0" not in message


async def test_a_server_that_is_down_is_named_without_its_credentials(connect):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}"
        error = await failure(connect(base_url=f"http://me:hunter2@{place}/v1?key=hunter2"))

    assert error.code == "model_unavailable"
    assert place in str(error)
    assert "hunter2" not in str(error)


@pytest.mark.parametrize("reply", [[Gate()], ["a", Gate()], [Raw(b": ping\n\n"), Pause(0.05)] * 200])
async def test_silence_is_a_stall_and_so_are_comments(server, connect, reply):
    server.script(reply)

    error = await failure(connect(stall_seconds=0.2))

    assert (error.code, str(error)) == ("model_unavailable", "The model sent nothing for 0.2 seconds.")


async def test_a_slow_answer_may_outlast_the_stall_limit(server, connect):
    server.script(["a", Pause(0.05)] * 30)

    assert (await answer(connect(stall_seconds=1.2))).text == "a" * 30


async def test_calls_share_a_connection_and_a_stale_one_fails_none(server, model):
    await answer(model)
    await answer(model)
    assert len(server.peers) == 1

    server.script(Drop())

    assert (await answer(model)).text == DEFAULT_ANSWER
    assert len(server.peers) == 2


async def test_calls_are_not_capped_and_cancelling_drops_their_connections(server, model):
    gates = [Gate() for _ in range(120)]
    server.script(*(["a", gate] for gate in gates))
    calls = [asyncio.create_task(answer(model)) for _ in gates]
    await gates[-1].reached()

    for call in calls:
        call.cancel()

    async with asyncio.timeout(30):
        while server.open_calls:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert all(call.cancelled() for call in calls)


async def test_a_request_larger_than_a_minutes_allowance_is_an_overflow(server, model):
    server.script(
        Fail(429, "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 45000.")
    )

    assert isinstance(await failure(model), ContextOverflow)


async def test_the_cause_that_openrouter_passes_on_is_shown(server, model):
    metadata = {"raw": '{"error": "The key has expired."}', "provider_name": "Google"}
    server.script(
        Fail(400, {"error": {"message": "Provider returned error", "code": 400, "metadata": metadata}})
    )

    assert "The key has expired." in str(await failure(model))


async def test_content_in_parts_streams_its_text_and_not_its_thinking(server, model):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    parts = ([thinking], [thinking, {"type": "text", "text": "Bon"}], "jour")
    server.script([Raw(chunk({"content": content})) for content in parts])
    deltas = []

    await model.complete(ASK, deltas.extend)

    assert deltas == ["Bon", "jour"]


async def test_an_empty_reasoning_goes_back_too(server, model):
    server.script([Raw(chunk({"reasoning_content": ""})), Call("read", id="c1")])

    await answer(model, Request("", (HELLO, await answer(model), ToolMessage("c1", "read", True, "Text."))))

    assert server.requests[1]["messages"][1]["reasoning_content"] == ""


async def test_reasoning_that_is_counted_only_in_the_total_is_output(server, model):
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 915}
    server.script([Raw(chunk({"content": "Hi"}, "stop") | {"usage": usage}), End()])

    assert (await model.complete(ASK, [].extend)).usage == Usage(10, 905)


async def test_groqs_own_field_for_usage_is_read(server, model):
    groq = {"x_groq": {"usage": {"prompt_tokens": 10, "completion_tokens": 5}}}
    server.script([Raw(chunk({"content": "Hi"}, "stop") | groq), End()])

    assert (await model.complete(ASK, [].extend)).usage == Usage(10, 5)
