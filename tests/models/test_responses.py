"""OpenAI's Responses API, and choosing it."""

import msgspec
import pytest

from madi.common.model_options import ModelOptions
from madi.models.interface import (
    AssistantMessage,
    ContextOverflow,
    Image,
    ModelError,
    Request,
    ToolMessage,
    ToolSpec,
    UserMessage,
)
from testkit.models import HELLO
from testkit.scripted_model import DEFAULT_ANSWER, Call, End, Fail, Finish, Raw

READ = ToolSpec("read", "Reads.", {"type": "object", "properties": {}})
ASK = Request("Be brief.", (HELLO,), (READ,))


@pytest.fixture
def model(open_chain):
    return open_chain(model="openai:gpt-5.6", model_retries=0)


def apis(server):
    return ["responses" if "input" in body else "chat" for body in server.requests]


@pytest.mark.parametrize(
    ("name", "calls"),
    [
        ("gpt-5.6", ["responses", "responses"]),
        ("gpt-6-astra", ["responses", "responses"]),
        ("gpt-7", ["chat", "responses", "responses"]),
        ("gpt-4o", ["chat", "chat"]),
        ("openai/gpt-5.6", ["chat", "chat"]),
    ],
)
async def test_the_api_is_chosen_by_the_models_name_or_else_by_the_servers_refusal(
    server, open_chain, name, calls
):
    model = open_chain(model=f"openai:{name}")

    for _ in range(2):
        assert (await model.complete(ASK)).message.text == DEFAULT_ANSWER

    assert apis(server) == calls


async def test_a_gateway_that_has_only_chat_completions_gets_those(server, open_chain):
    server.has_responses_api = False

    assert (await open_chain(model="openai:gpt-5").complete(ASK)).message.text == DEFAULT_ANSWER


async def test_a_request_is_sent_in_its_terms_and_nothing_is_stored(server, model):
    look = UserMessage("Look", (Image("image/png", b"png"),))
    options = ModelOptions(temperature=0.5, max_output_tokens=5, reasoning="minimal")

    await model.complete(Request("Be brief.", (look,), (READ,), None, options, "It is noon.", "session"))

    image = {"type": "input_image", "image_url": "data:image/png;base64,cG5n", "detail": "auto"}
    assert server.requests == [
        {
            "model": "gpt-5.6",
            "input": [
                {"role": "developer", "content": "Be brief."},
                {"role": "developer", "content": "It is noon."},
                {"role": "user", "content": [{"type": "input_text", "text": "Look"}, image]},
            ],
            "tools": [{"type": "function", **msgspec.structs.asdict(READ), "strict": False}],
            "stream": True,
            "store": False,
            "include": ["reasoning.encrypted_content"],
            "max_output_tokens": 16,
            "reasoning": {"effort": "low"},
            "prompt_cache_key": "session",
        }
    ]


@pytest.mark.parametrize(
    ("name", "effort", "temperature"), [("gpt-5.6", "none", 0.5), ("gpt-6-astra", "low", None)]
)
async def test_reasoning_is_turned_off_or_as_low_as_the_model_allows(
    server, open_chain, name, effort, temperature
):
    options = ModelOptions(temperature=0.5, reasoning="none")

    await open_chain(model=f"openai:{name}").complete(Request("", (HELLO,), options=options))

    (body,) = server.requests
    assert (body["reasoning"]["effort"], body.get("temperature")) == (effort, temperature)


async def second_step(server, model):
    server.script(["Let me", " look.", Call("read", id="c1"), Call("read", id="c2")])
    step = (await model.complete(ASK)).message
    stored = msgspec.json.decode(msgspec.json.encode(step), type=AssistantMessage)
    results = [ToolMessage(call_id, "read", True, "Text.") for call_id in ("c2", "c1")]
    return Request("", (HELLO, stored, *results), (READ,))


def kinds(body):
    return [item.get("type", "message") for item in body["input"]]


async def test_reasoning_goes_back_in_front_of_its_item_and_only_to_its_model(server, model, open_chain):
    request = await second_step(server, model)

    await model.complete(request)
    await open_chain(model="openai:gpt-5.5").complete(request)

    _, same, other = server.requests
    outputs = ["function_call_output"] * 2
    assert kinds(same) == ["message", "reasoning", "message", *["reasoning", "function_call"] * 2, *outputs]
    assert (same["input"][2]["content"][0]["text"], same["input"][2]["phase"]) == (
        "Let me look.",
        "final_answer",
    )
    assert kinds(other) == ["message", "message", "function_call", "function_call", *outputs]
    assert server.refusals == []


async def test_reasoning_that_the_provider_can_no_longer_read_is_left_out(server, model):
    request = await second_step(server, model)
    refusal = Fail(400, "The encrypted content for item rs_1 could not be verified.")
    server.respond = lambda body: refusal if "reasoning" in kinds(body) else "Fine."

    assert (await model.complete(request)).message.text == "Fine."


def failed(code, message="No."):
    return Raw({"type": "response.failed", "response": {"error": {"code": code, "message": message}}})


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (["a", End()], "model_unavailable"),
        ([failed("server_error")], "model_unavailable"),
        ([failed("invalid_prompt")], "model_error"),
        ([Raw({"type": "error", "code": "insufficient_quota", "message": "No."})], "model_error"),
        ([Raw({"type": "error", "error": {"type": "server_error", "message": "No."}})], "model_unavailable"),
        ([Call("read"), Finish("content_filter")], "model_error"),
        ([Call("read"), Finish("length")], "model_error"),
        ([Raw({"type": "response.refusal.delta", "delta": "No."}), Call("read")], "model_error"),
    ],
)
async def test_each_failure_has_its_code(server, model, reply, code):
    server.script(reply)

    with pytest.raises(ModelError) as caught:
        await model.complete(ASK)

    assert caught.value.code == code


async def test_an_overflow_inside_the_stream_is_recognised(server, model):
    server.script(failed("context_length_exceeded", "Your input exceeds the context window of this model."))

    with pytest.raises(ContextOverflow):
        await model.complete(ASK)


async def test_cached_input_is_priced_at_its_own_rate(server, model):
    costs = []
    for cache in ({}, {"cached_tokens": 9_000}):
        usage = {"input_tokens": 10_000, "output_tokens": 1, "input_tokens_details": cache}
        server.script(["Hi", Raw({"type": "response.completed", "response": {"usage": usage}}), End()])
        costs.append((await model.complete(ASK)).usage.cost_usd)

    assert 0 < costs[1] < costs[0] / 2
