"""Making any history and any tool acceptable, and reading what comes back."""

import random

import pytest

from madi.models.interface import (
    AssistantMessage,
    ModelError,
    Request,
    ToolCall,
    ToolMessage,
    ToolSpec,
    UserMessage,
)
from testkit.models import ASK, HELLO
from testkit.scripted_model import DEFAULT_ANSWER, Call, Fail


def any_history(chance):
    """As failures, cancels, scenarios and other providers leave it."""
    for number in range(chance.randint(1, 8)):
        text = chance.choice(["", " ", "Text."])
        ids = [
            f"{prefix}{number}"
            for prefix in chance.sample(["c", "functions.read:", "x" * 70], chance.randint(0, 3))
        ]
        if chance.random() < 0.5:
            yield UserMessage(text)
            continue
        name, arguments = chance.choice(["read", "read file!"]), chance.choice(["{}", '{"a', "[]"])
        yield AssistantMessage(text, tuple(ToolCall(call_id, name, arguments) for call_id in ids))
        yield from (ToolMessage(call_id, name, True, text) for call_id in chance.sample(ids, len(ids)))


@pytest.mark.parametrize("name", ["gemma-3", "mistral-large-latest", "deepseek-reasoner", "gpt-5.6"])
async def test_every_history_is_accepted(server, open_chain, name):
    model, chance = open_chain(model=f"openai:{name}"), random.Random(name)

    for _ in range(60):
        await model.complete(Request("", (*any_history(chance), HELLO)))

    assert (server.refusals, len(server.requests)) == ([], 60)


async def test_cut_off_text_is_followed_by_an_instruction_and_no_schema(server, open_chain):
    await open_chain().complete(
        Request("", (HELLO, AssistantMessage('{"a')), response_schema={"type": "object"})
    )

    (body,) = server.requests
    assert body["messages"][-2] == {"role": "assistant", "content": '{"a'}
    assert "cut off" in body["messages"][-1]["content"]
    assert "response_format" not in body


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("<think>Hm, <b>no</b>.</think>\n\nYes.", "Yes."),
        ("\n<thinking>a</thinking><thought>b</thought> [THINK]c[/THINK]Yes.", "Yes."),
        ("Write <think>so</think>.", "Write <think>so</think>."),
        (" <thin> ice", " <thin> ice"),
        ("<", "<"),
    ],
)
@pytest.mark.parametrize("split", [list, lambda text: [text]], ids=["by-character", "whole"])
async def test_reasoning_in_tags_is_hidden(server, open_chain, written, shown, split):
    server.script(split(written))
    deltas = []

    reply = await open_chain().complete(ASK, deltas.extend)

    assert "".join(deltas) == reply.message.text == shown
    assert all(deltas)


TOOLS = tuple(ToolSpec(f"t{number}", "", {"type": "object"}) for number in range(20))


def declared(body):
    return {tool["function"]["name"] for tool in body.get("tools", ())}


async def test_a_tool_that_the_provider_refuses_is_found_once_and_can_still_be_called(server, open_chain):
    model, request = open_chain(), Request("", (HELLO,), TOOLS)
    server.respond = lambda body: Fail(400, "Unrecognized schema") if {"t3", "t17"} & declared(body) else "Hi"
    await model.complete(request)
    calls = len(server.requests)
    server.script(Call("call_tool", {"name": "t3", "arguments": '{"a": 1}'}))

    (call,) = (await model.complete(request)).message.tool_calls

    assert (call.name, call.arguments, len(server.requests)) == ("t3", '{"a": 1}', calls + 1)
    assert declared(server.requests[-1]) == {tool.name for tool in TOOLS} - {"t3", "t17"} | {"call_tool"}


async def test_a_model_that_takes_no_tools_says_so_and_does_not_answer_without_them(server, open_chain):
    server.respond = lambda body: (
        Fail(400, "gemma3 does not support tools") if declared(body) else DEFAULT_ANSWER
    )

    with pytest.raises(ModelError, match="does not support tools"):
        await open_chain().complete(Request("", (HELLO,), TOOLS))


async def test_text_that_only_takes_few_tokens_does_not_shrink_the_window(server, open_chain):
    model = open_chain()

    def respond(body):
        server.usage = (len(body["messages"][-1]["content"].split()), 1)
        return "Hi"

    server.respond = respond
    for _ in range(3):
        reply = await model.complete(Request("", (UserMessage(("-" * 40 + " ") * 1500),)))

    assert (reply.prompt_was_cut, model.context_window, len(server.requests)) == (False, 32_768, 4)
