"""Stopping a turn."""

from concurrent.futures import ThreadPoolExecutor

from testkit.api import refusal
from testkit.machine import eventually
from testkit.scripted_model import DEFAULT_ANSWER, Fail, Gate, Pause

STOPPED = {"canceled": True, "runner_halt_deferred": False}
NOT_IN_PROGRESS = {"canceled": False, "reason": "not_in_progress"}


def test_a_cancel_just_after_open_ends_the_turn_once(api, model):
    model.respond = lambda body: [Gate()]
    for _ in range(5):
        stream = api.open(caller_id="a")
        assert api.cancel(stream.until("open")["session_id"]) == STOPPED
        assert (stream.finish().status, stream.seen.all("error")) == ("canceled", [])

    eventually(lambda: not model.open_calls)
    model.respond = lambda body: ["Back."]
    assert api.chat(caller_id="a").text == "Back."


def test_a_silent_model_is_hung_up_on_and_not_called_again(api, model):
    gate = Gate()
    model.script([gate, "too late"])
    stream = api.open()
    session_id = stream.until("open")["session_id"]
    gate.wait_reached()

    assert api.cancel(session_id) == STOPPED
    assert api.data(f"sessions/{session_id}")["status"] == "idle"
    eventually(lambda: not model.open_calls)
    assert (stream.finish().status, stream.seen.text, len(model.requests)) == ("canceled", "", 1)


def test_a_cancel_cuts_short_the_wait_before_a_retry(api, model):
    model.script(Fail(429, headers={"Retry-After": "20"}))
    stream = api.open()
    eventually(lambda: model.requests and not model.open_calls)

    assert api.cancel(stream.until("open")["session_id"]) == STOPPED
    assert (stream.finish().status, len(model.requests)) == ("canceled", 1)


def test_text_seen_before_a_cancel_is_in_the_history_and_the_next_request(api, model):
    model.script([action for number in range(5000) for action in (f"{number} ", Pause(0.002))])
    stream = api.open("Count", caller_id="a")
    stream.until("text", 5)
    api.cancel(stream.seen.session_id)
    frames = stream.finish()

    assert frames.status == "canceled"
    assert api.chat("Go on", caller_id="a").status == "completed"
    assert api.contents(frames.session_id) == ["Count", frames.text, "Go on", DEFAULT_ANSWER]
    assert model.requests[1]["messages"][-2]["content"] == frames.text


def test_every_reader_and_a_later_one_see_the_cancel(api, model):
    model.script(["a", Gate()])
    stream = api.open()
    stream.until("text")
    session_id = stream.seen.session_id
    reader = api.resume(session_id)
    api.cancel(session_id)

    streams = (stream, reader, api.resume(session_id, 0), api.resume(session_id))
    assert [each.finish().status for each in streams] == ["canceled"] * 4


def test_a_blocking_call_answers_that_it_was_cancelled(api, model):
    gate = Gate()
    model.script(["a", gate])
    with ThreadPoolExecutor() as pool:
        asking = pool.submit(api.ask)
        gate.wait_reached()
        api.cancel(api.data("sessions")[0]["id"])
        reply = asking.result()

    assert (reply["success"], reply["output"], reply["error"]) == (False, None, "canceled")


def test_cancelling_is_idempotent_also_at_once_and_spares_the_next_turn(api, model):
    model.script(["a", Gate()])
    stream = api.open(caller_id="a")
    stream.until("text")
    session_id = stream.seen.session_id
    with ThreadPoolExecutor(10) as pool:
        answers = list(pool.map(api.cancel, [session_id] * 10))

    assert STOPPED in answers
    assert all(answer in (STOPPED, NOT_IN_PROGRESS) for answer in answers)
    assert stream.finish().status == "canceled"
    assert api.cancel(session_id) == NOT_IN_PROGRESS
    assert api.chat(caller_id="a").status == "completed"


def test_a_cancel_that_races_the_end_says_what_happened(api, model):
    for step in range(15):
        model.respond = lambda body, step=step: ["a", Pause(step * 0.002), "b"]
        stream = api.open()
        stream.until("text")
        canceled = api.cancel(stream.seen.session_id)["canceled"]

        assert stream.finish().status == ("canceled" if canceled else "completed")
        assert api.contents(stream.seen.session_id)[1] == stream.seen.text


def test_another_workspace_cannot_cancel(api, server, model):
    gate = Gate()
    model.script(["a", gate])
    stream = api.open()
    stream.until("text")

    response = server.new_workspace().post(f"sessions/{stream.seen.session_id}/cancel")
    assert refusal(response) == (404, "not_found")
    gate.open()
    assert stream.finish().status == "completed"
