"""Retries, continuations, fallbacks and the queue."""

import asyncio
import logging
import time
from email.utils import formatdate

import pytest

from madi.models import chain, failures
from madi.models.interface import AssistantMessage, ModelError, Request, UserMessage
from madi.worker import fair_queue
from testkit.scripted_model import DEFAULT_ANSWER, Call, End, Fail, Finish, Gate, Pause, Raw, chunk

COUNT = UserMessage("Count.")
ASK = Request("", (COUNT,))


@pytest.fixture
def model(open_chain, monkeypatch):
    monkeypatch.setattr(failures, "FIRST_WAIT_SECONDS", 0.001)
    monkeypatch.setattr(failures, "MAX_WAIT_SECONDS", 0.3)
    return open_chain(model_retries=2)


def after(text):
    return Request("", (COUNT, AssistantMessage(text)))


async def test_an_outage_that_passes_goes_unnoticed(server, model):
    server.script(Fail(503), Fail(408))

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
    server.script(Fail(503, headers={"Retry-After": header}))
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
    assert [[message["content"] for message in body["messages"][:2]] for body in server.requests] == [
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


async def test_cancelling_during_the_wait_makes_no_further_call(server, open_chain, caplog):
    server.script(Fail(503, headers={"Retry-After": "20"}))
    call = asyncio.create_task(open_chain().complete(ASK, [].extend))
    while "again" not in caplog.text:  # noqa: ASYNC110
        await asyncio.sleep(0.01)

    call.cancel()

    with pytest.raises(asyncio.CancelledError):
        await call
    assert len(server.requests) == 1


@pytest.mark.parametrize(("sent", "rest"), [("1", "10,000"), ("12", "120원"), ("하", "하하"), ("-", "--")])
async def test_a_continuation_that_only_begins_like_the_sent_text_is_kept(server, model, sent, rest):
    server.script([sent, End()], [rest])

    assert (await model.complete(ASK)).message.text == sent + rest


@pytest.mark.parametrize(
    "nothing",
    [[], [" \n"], [Raw(chunk({"reasoning_content": "Hm."}))], ["<think>Hm.</think>"]],
    ids=["empty", "blank", "reasoning", "tagged reasoning"],
)
async def test_an_empty_answer_is_tried_again_and_then_an_error(server, model, nothing):
    charges = []
    server.script(nothing, "Here.", *[nothing] * 3)

    assert (await model.complete(ASK, charge=charges.append)).message.text.strip() == "Here."
    assert len(charges) == 2
    with pytest.raises(ModelError, match="empty") as caught:
        await model.complete(ASK)
    assert caught.value.code == "model_error"


@pytest.mark.parametrize("in_stream", [False, True])
async def test_a_call_that_groq_finds_invalid_goes_back_to_the_model(server, model, in_stream):
    error = {
        "code": "tool_use_failed",
        "type": "invalid_request_error",
        "message": "missing properties: 'path'",
    }
    server.script([*[Raw(chunk({}))] * in_stream, Fail(400, {"error": error})], Call("read", {"path": "a"}))

    assert (await model.complete(ASK)).message.tool_calls
    assert "missing properties: 'path'" in server.requests[1]["messages"][-1]["content"]


async def test_reasoning_that_uses_up_the_output_limit_is_not_tried_again(server, model):
    server.script([Raw(chunk({"reasoning_content": "Hm."})), Finish("length")])

    assert ((await model.complete(ASK)).stopped_by, len(server.requests)) == ("length", 1)


class TestFallbacks:
    @pytest.fixture
    def model(self, open_chain):
        return open_chain(
            model="openai:first", model_fallbacks="openai:second, openai:third", model_retries=0
        )

    @pytest.mark.parametrize(
        "failure",
        [
            Fail(503),
            Fail(401),
            Fail(429, {"error": {"code": "insufficient_quota"}}),
            Fail(400, "Your credit balance is too low to access the API."),
            Fail(400, "API key not valid."),
            Fail(429),
        ],
        ids=["down", "key", "unpaid", "unpaid as 400", "key as 400", "rate limited"],
    )
    async def test_they_take_over_in_order_and_are_asked_first_for_a_while(
        self, server, model, monkeypatch, failure
    ):
        monkeypatch.setattr(chain, "_RATE_LIMIT_SECONDS", 0.1)
        server.respond = lambda body: "Hi" if body["model"] == "third" else failure
        charges = []

        for _ in range(2):
            await model.complete(ASK, charge=charges.append)

        assert [body["model"] for body in server.requests] == ["first", "second", "third", "third"]
        assert [usage.model for usage in charges] == ["openai:third"] * 2

    async def test_one_continues_what_another_began_and_both_are_charged(self, server, model):
        server.script(["One, ", End()], "two.")
        charges = []

        assert (await model.complete(ASK, charge=charges.append)).message.text == "One, two."
        assert [(each.model, each.estimated) for each in charges] == [
            ("openai:first", True),
            ("openai:second", False),
        ]

    async def test_a_refused_request_goes_to_no_other_model(self, server, model):
        server.script(Fail(400, "That breaks our policy."))

        with pytest.raises(ModelError, match="policy"):
            await model.complete(ASK)
        assert len(server.requests) == 1


class TestQueue:
    async def test_500_calls_to_a_provider_that_allows_50_all_complete(self, server, open_chain):
        server.most_at_once, server.respond = 50, lambda body: [Pause(0.1), "Hi"]
        model = open_chain(model_retries=0)

        replies = await asyncio.gather(*(model.complete(ASK) for _ in range(500)))

        assert {reply.message.text for reply in replies} == {"Hi"}
        assert 500 < len(server.requests) < 1200

    async def test_a_provider_that_takes_nothing_for_a_while_is_waited_for(self, server, open_chain):
        model = open_chain(model_retries=0)
        server.script(*[Fail(429, headers={"Retry-After": "0.1"})] * 14)

        await asyncio.gather(*(model.complete(ASK) for _ in range(10)))

        assert len(server.requests) == 24

    async def test_a_call_that_is_always_refused_holds_up_no_other(self, server, open_chain):
        model = open_chain()
        server.respond = lambda body: (
            Fail(429, headers={"Retry-After": "600"}) if "Large" in str(body) else "Hi"
        )
        refused = asyncio.create_task(model.complete(Request("", (UserMessage("Large"),))))

        async with asyncio.timeout(25):  # less than the refused call waits
            for _ in range(5):
                await asyncio.gather(*(model.complete(ASK) for _ in range(10)))

        assert not refused.done()
        refused.cancel()

    async def test_a_429_inside_an_answer_continues_it(self, server, model):
        server.script(["One, ", Fail(429)], "two.")

        assert (await model.complete(ASK)).message.text == "One, two."
        assert server.requests[1]["messages"][1]["content"] == "One, "

    async def test_a_set_limit_holds_is_shared_by_workspace_and_waiting_is_free(self, server, open_chain):
        model, gate, charges = open_chain(model_concurrency=2), Gate(), []
        server.script([gate, "Hi"], [Gate()])

        async def ask(workspace):
            fair_queue.workspace.set(workspace)
            await model.complete(Request("", (UserMessage(workspace),)), charge=charges.append)

        busy = [asyncio.create_task(ask("busy")) for _ in range(20)]
        await gate.reached()
        late = asyncio.create_task(ask("late"))
        await asyncio.sleep(0.05)
        assert len(server.requests) == 2
        server.script("Hi", [Gate()])
        gate.open()
        await late
        for task in busy:
            task.cancel()
        await asyncio.wait(busy)

        assert server.requests[2]["messages"][0]["content"] == "late"
        assert len(charges) == 4


@pytest.mark.parametrize(
    "delta",
    [
        {"reasoning_content": "x" * 4000},
        {"tool_calls": [{"function": {"name": "f", "arguments": "x" * 4000}}]},
    ],
)
async def test_reasoning_and_arguments_of_a_broken_call_are_charged(server, model, delta):
    server.script([Raw(chunk(delta)), End()])
    charges = []

    await model.complete(ASK, charge=charges.append)

    assert charges[0].output_tokens == 1000
