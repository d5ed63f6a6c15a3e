"""Sending a message, and what comes back."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from testkit.api import Frames, parse, refusal
from testkit.machine import eventually
from testkit.scripted_model import DEFAULT_ANSWER, DEFAULT_DELTAS, Drop, Fail, Finish, Gate, Pause

UNKNOWN = "01900000-0000-7000-8000-000000000001"


def conversation(request):
    return [(message["role"], message["content"]) for message in request["messages"][1:]]


def test_a_stream_has_open_then_each_delta_then_usage_and_done(api, model):
    model.usage = (12, 5)
    stream = api.open()
    frames = stream.finish()

    assert stream.response.headers["content-type"].startswith("text/event-stream")
    assert frames.names == ["open", *["text"] * len(DEFAULT_DELTAS), "usage", "done"]
    assert [frame["text"] for frame in frames.all("text")] == list(DEFAULT_DELTAS)
    assert frames.ids == sorted(set(frames.ids))
    assert len(frames.ids) == len(frames)
    assert {frame["v"] for frame in frames} == {1}
    usage = {"v": 1, "input_tokens": 12, "output_tokens": 5, "cost_usd": None, "model": "openai:scripted"}
    assert frames.one("usage").data == usage
    assert frames.one("done").data == {"v": 1, "session_id": frames.session_id, "status": "completed"}


def test_the_blocking_reply_is_a_bare_object(api):
    reply = api.ask()

    assert reply.keys() == {"success", "output", "text", "session_id", "error", "usage"}
    assert (reply["success"], reply["output"], reply["error"]) == (True, DEFAULT_ANSWER, None)
    assert api.contents(reply["session_id"]) == ["Hello", DEFAULT_ANSWER]


def test_a_caller_id_continues_its_session_and_ids_go_on_rising(api, model):
    first, second = api.chat("저는 민수예요", caller_id="민수"), api.chat("제 이름은?", caller_id="민수")

    assert second.session_id == first.session_id
    assert second.ids[0] > first.ids[-1]
    expected = [("user", "저는 민수예요"), ("assistant", DEFAULT_ANSWER), ("user", "제 이름은?")]
    assert conversation(model.requests[1]) == expected


def test_without_a_caller_id_each_message_has_its_own_session(api, model):
    assert api.chat("one").session_id != api.chat("two").session_id
    assert conversation(model.requests[1]) == [("user", "two")]


def test_session_id_wins_over_caller_id(api):
    callers, other = api.chat(caller_id="a").session_id, api.chat().session_id

    assert api.chat(caller_id="a", session_id=other.upper()).session_id == other
    assert api.chat(caller_id="a").session_id == callers


def test_new_session_moves_the_caller_on_and_keeps_the_old_one(api):
    old, new = api.chat(caller_id="a").session_id, api.chat(caller_id="a", new_session=True).session_id

    assert api.chat(caller_id="a").session_id == new
    assert [session["id"] for session in api.data("sessions", caller_id="a")] == [new, old]


def test_context_and_instructions_reach_the_model_and_context_lasts_one_turn(api, model):
    api.configure(instructions="Speak like a pirate.")
    api.chat(caller_id="a", context="The user is on the gold plan.")
    api.chat(caller_id="a")

    first, second = (request["messages"][0]["content"] for request in model.requests)
    assert "pirate" in first
    assert "gold plan" in first
    assert "pirate" in second
    assert "gold plan" not in str(model.requests[1])


def test_unknown_fields_nulls_and_a_missing_content_type_are_fine(api):
    assert api.chat(colour="blue", caller_id=None, stream=None, max_turns=None).status == "completed"


def test_a_session_of_another_workspace_or_none_is_not_found(api, server):
    foreign = server.new_workspace().chat().session_id

    for session_id in (foreign, UNKNOWN):
        assert refusal(api.post("messages", {"command": "Hi", "session_id": session_id})) == (
            404,
            "not_found",
        )


@pytest.mark.parametrize("separator", ["\u2028", "\u2029", "\x85", "\r\n", "\n\n", "\x0b\x1c"])
def test_no_line_separator_splits_a_frame(api, model, separator):
    model.script([f"a{separator}b", separator, "c"])
    frames = api.chat()

    assert frames.text == f"a{separator}b{separator}c"
    assert api.resume(frames.session_id, frames.ids[1]).finish().text == f"{separator}c"


@pytest.mark.parametrize("poison", ["\0", "\ud83d", "\udc00"], ids=["nul", "high", "low"])
def test_nul_and_lone_surrogates_poison_nothing(api, model, poison):
    model.script([f"a{poison}b"])
    first = api.chat(f"x{poison}y", caller_id="a", context=poison)

    assert first.text == "a\ufffdb"
    assert api.chat(caller_id="a").status == "completed"
    assert api.contents(first.session_id)[:2] == ["x\ufffdy", "a\ufffdb"]
    for field in ("caller_id", "session_id", "on_busy"):
        assert refusal(api.post("messages", {"command": "Hi", field: poison})) == (400, "invalid_request")
    assert refusal(api.get("sessions?caller_id=%00")) == (400, "invalid_request")
    assert refusal(api.get("sessions/%00/messages")) == (404, "not_found")


class TestModelFailures:
    def test_a_refusal_is_a_model_error_and_the_session_goes_on(self, api, model):
        model.script(Fail(400, "No such model."))
        frames = api.chat(caller_id="a")

        assert frames.names == ["open", "usage", "error", "done"]
        error = frames.one("error")
        assert (error["code"], error["recoverable"], frames.status) == ("model_error", True, "failed")
        assert "No such model." in error["message"]
        assert api.chat(caller_id="a").text == DEFAULT_ANSWER
        assert api.contents(frames.session_id) == ["Hello", "", "Hello", DEFAULT_ANSWER]

    @pytest.mark.parametrize(("reason", "cause"), [("length", "output limit"), ("content_filter", "filter")])
    def test_an_answer_that_is_cut_short_fails_and_keeps_its_text_and_usage(self, api, model, reason, cause):
        model.script(["One, ", "two", Finish(reason)])
        frames = api.chat(caller_id="a")

        assert (frames.text, frames.status, frames.one("usage")["output_tokens"]) == ("One, two", "failed", 2)
        assert frames.one("error")["code"] == "model_error"
        assert cause in frames.one("error")["message"]
        assert api.chat("Go on", caller_id="a").status == "completed"
        assert model.requests[1]["messages"][-2]["content"] == "One, two"

    def test_a_result_that_is_cut_short_is_asked_for_again(self, api, model):
        model.script(['{"days": 1', Finish("length")], ['{"days": 15}'])
        frames = api.chat(response_schema={"type": "object", "required": ["days"]})

        assert frames.one("structured")["result"] == {"days": 15}

    def test_a_model_that_is_down_is_unavailable(self, launch):
        api = launch(model_base_url="http://127.0.0.1:1/v1", model_retries=1).new_workspace()
        reply = api.ask()

        assert (reply["success"], reply["output"], reply["error"]) == (False, None, "model_unavailable")
        assert api.contents(reply["session_id"]) == ["Hello", ""]

    def test_a_broken_stream_is_continued_from_what_was_sent(self, api, model):
        model.script(["One, ", "two, ", Pause(0.1), Drop()], ["three."])
        frames = api.chat()

        assert frames.text == "One, two, three." == api.contents(frames.session_id)[1]
        assert ("assistant", "One, two, ") in conversation(model.requests[1])

    def test_a_turn_that_runs_too_long_times_out_and_keeps_its_text(self, api, model):
        model.script(["So far", Gate()])
        frames = api.chat(max_response_seconds=1.5)

        assert (frames.one("error")["code"], frames.one("error")["recoverable"]) == ("timed_out", True)
        assert api.contents(frames.session_id)[1] == frames.text == "So far"
        eventually(lambda: not model.open_calls)


class TestBusySessions:
    @pytest.fixture
    def busy(self, api, model):
        self.gate = Gate()
        model.script(["First", self.gate])
        stream = api.open("one", caller_id="a")
        stream.until("text")
        return stream

    def test_a_second_message_is_rejected_and_not_stored(self, api, busy):
        assert refusal(api.post("messages", {"command": "two", "caller_id": "a"})) == (409, "session_busy")
        self.gate.open()
        assert api.contents(busy.finish().session_id) == ["one", "First"]

    def test_interrupt_cancels_the_turn_in_progress(self, api, busy):
        assert api.chat("two", caller_id="a", on_busy="interrupt").status == "completed"
        assert busy.finish().status == "canceled"
        assert api.contents(busy.seen.session_id) == ["one", "First", "two", DEFAULT_ANSWER]

    def test_a_waiting_message_is_dropped_if_its_client_leaves(self, api, busy):
        with pytest.raises(Exception, match="timed out"):
            api.post("messages", {"command": "two", "caller_id": "a", "on_busy": "wait"}, timeout=0.5)
        api.data("sessions")  # by now the server has seen the connection close
        self.gate.open()
        busy.finish()

        api.chat("three", caller_id="a", on_busy="wait")
        assert api.contents(busy.seen.session_id)[::2] == ["one", "three"]

    def test_waiting_has_a_limit(self, launch, model):
        api = launch(busy_wait_seconds=0.2).new_workspace()
        model.script([Gate()])
        api.open(caller_id="a").until("open")

        response = api.post("messages", {"command": "two", "caller_id": "a", "on_busy": "wait"})
        assert refusal(response) == (409, "session_busy")

    @pytest.mark.parametrize("on_busy", ["reject", "wait"])
    def test_ten_at_once_share_one_session_and_none_is_lost(self, api, model, on_busy):
        model.respond = lambda body: [Pause(0.02), "re ", body["messages"][-1]["content"]]

        def send(number):
            return api.post("messages", {"command": f"m{number}", "caller_id": "new", "on_busy": on_busy})

        with ThreadPoolExecutor(10) as pool:
            responses = list(pool.map(send, range(10)))

        turns = [Frames(parse(each.iter_lines())) for each in responses if each.status_code == 200]
        assert {refusal(each) for each in responses if each.status_code != 200} <= {(409, "session_busy")}
        assert len(turns) == 10 if on_busy == "wait" else turns
        (session,) = api.data("sessions")
        answers = [turn.text for turn in sorted(turns, key=lambda turn: turn.ids[0])]
        assert api.contents(session["id"]) == [text for answer in answers for text in (answer[3:], answer)]


class TestIdempotency:
    KEY = {"Idempotency-Key": "order-7"}  # noqa: RUF012

    def test_a_repeat_gets_the_same_turn_from_its_start(self, api, model):
        gate = Gate()
        model.script(["a", gate, "b"])
        first = api.open(headers=self.KEY)
        first.until("text")
        during = api.open(headers=self.KEY)
        gate.open()
        streams = [first.finish(), during.finish(), api.chat(headers=self.KEY)]

        assert {(each.session_id, each.text, *each.ids) for each in streams} == {
            (first.seen.session_id, "ab", *first.seen.ids)
        }
        assert api.ask(headers=self.KEY)["output"] == "ab"
        assert len(model.requests) == 1

    def test_simultaneous_repeats_start_one_turn(self, api, model):
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda _: api.ask(headers=self.KEY), range(8)))

        assert len({reply["session_id"] for reply in replies}) == len(model.requests) == 1

    def test_the_key_cannot_be_used_for_another_request_but_is_free_in_other_workspaces(self, api, server):
        api.chat("one", headers=self.KEY)

        response = api.post("messages", {"command": "two"}, headers=self.KEY)
        assert refusal(response) == (409, "idempotency_conflict")
        assert server.new_workspace().chat("two", headers=self.KEY).status == "completed"
