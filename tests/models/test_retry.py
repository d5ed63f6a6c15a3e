import asyncio
import logging
import time
from email.utils import formatdate

import pytest

from madi.models.interface import AssistantMessage, ModelError, Request, UserMessage
from madi.models.openai import OpenAIModel
from madi.models.retry import Retrying
from tests.support.scripted_model import DEFAULT_ANSWER, Call, End, Fail, ScriptedModel

COUNT = UserMessage("Count.")
ASK = Request("", (COUNT,))


@pytest.fixture
def server():
    with ScriptedModel() as server:
        yield server


@pytest.fixture
async def provider(server):
    model = OpenAIModel(
        "m",
        model_id="m",
        base_url=server.url,
        api_key=None,
        context_window=8192,
        stall_seconds=30,
        prefill=True,
    )
    yield model
    await model.close()


@pytest.fixture
def model(provider):
    return Retrying(provider, retries=2, first_wait_seconds=0.001, max_wait_seconds=0.3)


def after(text):
    return Request("", (COUNT, AssistantMessage(text)))


async def test_an_outage_that_passes_goes_unnoticed(server, model):
    server.script(Fail(503), Fail(429))

    assert (await model.complete(ASK, [].extend)).message.text == DEFAULT_ANSWER


@pytest.mark.parametrize(
    ("status", "code", "calls"), [(503, "model_unavailable", 3), (400, "model_error", 1)]
)
async def test_retries_are_bounded_and_a_refusal_gets_none(server, model, status, code, calls):
    server.respond = lambda body: Fail(status)

    with pytest.raises(ModelError) as caught:
        await model.complete(ASK, [].extend)

    assert (caught.value.code, len(server.requests)) == (code, calls)


@pytest.mark.parametrize(
    ("header", "wait"),
    [
        ("0.2", "0.2"),
        ("86400", "0.3"),
        (formatdate(time.time() + 86400, usegmt=True), "0.3"),
        ("nan", "0.0"),
        ("-5", "0.0"),
    ],
    ids=["seconds", "capped", "date", "nonsense", "negative"],
)
async def test_retry_after_is_honoured_up_to_a_cap(server, model, caplog, header, wait):
    server.script(Fail(429, headers={"Retry-After": header}))
    started = time.monotonic()

    with caplog.at_level(logging.WARNING):
        await model.complete(ASK, [].extend)

    assert time.monotonic() - started >= float(wait)
    assert f"again in {wait} s" in caplog.text


async def test_a_broken_answer_is_continued_from_all_that_was_sent(server, model):
    server.script([" 2", End()], [" 3", Call("lost"), End()], [" 4", Call("kept")])
    deltas = []

    reply = await model.complete(after("1"), deltas.extend)

    assert deltas == [" 2", " 3", " 4"]
    assert reply.message.text == " 2 3 4"
    assert [call.name for call in reply.message.tool_calls] == ["kept"]
    assert [[message["content"] for message in body["messages"]] for body in server.requests] == [
        ["Count.", "1"],
        ["Count.", "1 2"],
        ["Count.", "1 2 3"],
    ]


@pytest.mark.parametrize(
    ("said", "passed_on"),
    [
        ([" three"], [" three"]),
        (["One", " two", " three"], [" three"]),
        (["O", "ne t", "wo th", "ree"], [" th", "ree"]),
        (["One two"], []),
        (["One", " more", " thing"], ["One", " more", " thing"]),
        (["One"], ["One"]),
        (["One two", "One two"], ["One two"]),
    ],
)
async def test_a_model_that_starts_over_repeats_nothing(server, model, said, passed_on):
    server.script(said, ["One two", End()], said)
    after_crash, after_break = [], []

    resumed = await model.complete(after("One two"), after_crash.extend)
    retried = await model.complete(ASK, after_break.extend)

    assert after_crash == after_break[1:] == passed_on
    assert (resumed.message.text, retried.message.text) == ("".join(after_crash), "".join(after_break))


async def test_a_replay_that_breaks_is_forgotten(server, model):
    server.script(["One two", End()], ["One", End()], ["One", " two", " three"])

    assert (await model.complete(ASK, [].extend)).message.text == "One two three"


async def test_cancelling_during_the_wait_makes_no_further_call(server, provider, caplog):
    server.script(Fail(503))
    call = asyncio.create_task(Retrying(provider, first_wait_seconds=20).complete(ASK, [].extend))
    while "again" not in caplog.text:  # noqa: ASYNC110
        await asyncio.sleep(0.01)

    call.cancel()

    with pytest.raises(asyncio.CancelledError):
        await call
    assert len(server.requests) == 1
