"""A server that is killed or stopped mid-answer, and started again."""

import random
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from testkit.api import Frames, refusal
from testkit.machine import eventually
from testkit.postgres import Postgres
from testkit.scripted_model import Gate, Pause


def words(name):
    return [f"{name}-{number}번 " for number in range(60)]


class Reciter:
    """A model that recites `words(command)`, going on from the part that it is shown as said."""

    def __init__(self, model):
        self.may_finish = Gate()
        self.shown = {}
        model.respond = self._respond

    def _respond(self, body):
        name = body["messages"][1]["content"]
        said = "".join(each["content"] for each in body["messages"] if each["role"] == "assistant")
        self.shown.setdefault(name, []).append(said)
        rest = words(name)[said.count(" ") :]
        return [*(action for word in rest[:-1] for action in (word, Pause(0.01))), self.may_finish, rest[-1]]


def rejoin(api, seen):
    stream = api.resume(seen.session_id, seen.ids[-1])
    stream.until("open")
    stream.seen = seen
    return stream


def assert_whole(api, name, frames):
    assert frames.text == "".join(words(name)) == api.contents(frames.session_id)[1]
    assert frames.ids == sorted(set(frames.ids))
    assert (frames.status, len(frames.all("usage"))) == ("completed", 1)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["kill", "term"])
def test_answers_cut_at_many_points_are_finished_with_nothing_lost_or_repeated(
    launch, database_url, model, how
):
    """Each turn meets two stops, and each stop meets turns at many stages."""
    chance, reciter = random.Random(f"{how}{bool(database_url)}"), Reciter(model)
    server = launch(database_url=database_url)
    api = server.new_workspace()
    streams = {}
    for number in range(12):
        stream = streams[f"t{number}"] = api.open(f"t{number}")
        stream.until("open")
        if number < 10:
            stream.until("text", chance.randint(1, 8))

    for _ in range(2):
        assert server.stop(how) == (0 if how == signal.SIGTERM else -how)
        sent = {name: stream.finish().text for name, stream in streams.items()}
        assert not any(stream.seen.all("done") for stream in streams.values())
        eventually(lambda: not model.open_calls)
        reciter.shown.clear()
        server.start()
        eventually(lambda: len(reciter.shown) == len(streams))
        for name, stream in streams.items():
            assert reciter.shown[name][0].startswith(sent[name])
            received = Frames(stream.seen[: chance.randint(1, len(stream.seen))])  # the rest was under way
            streams[name] = rejoin(api, received)
    reciter.may_finish.open()

    for name, stream in streams.items():
        assert_whole(api, name, stream.finish())
    assert model.refusals == []
    assert "Traceback" not in server.log


def test_three_crashes_fail_a_turn_and_a_hand_over_counts_as_none(launch, model):
    model.script(*([f"{number} ", Gate()] for number in range(4)))
    server = launch()
    api = server.new_workspace()
    stream = api.open(caller_id="a")
    for how in (signal.SIGKILL, signal.SIGTERM, signal.SIGKILL, signal.SIGKILL):
        stream.until("text")
        server.restart(how)
        stream = rejoin(api, stream.finish())
    frames = stream.finish()

    error = frames.one("error")
    assert (error["code"], error["recoverable"], frames.status) == ("internal", False, "failed")
    assert api.contents(frames.session_id)[1] == frames.text == "0 1 2 3 "
    assert len(model.requests) == 4
    assert api.chat(caller_id="a").status == "completed"


def test_after_a_restart_every_kind_of_cursor_ends_and_keys_and_addresses_hold(launch, database_url, model):
    server = launch(database_url=database_url)
    api, key = server.new_workspace(), {"Idempotency-Key": "k"}
    model.script(["a", "b"])
    before = api.chat(headers=key, caller_id="a")
    server.restart()

    opened, first, _, usage, done = before.ids
    for cursor, names in (
        (None, []),
        (0, ["text", "text", "usage"]),
        (opened, ["text", "text", "usage"]),
        (first, ["text", "usage"]),
        (usage, []),
        (done, []),
        (done + 1, ["error"]),
    ):
        frames = api.resume(before.session_id, cursor).finish()
        assert (frames.names, frames[-1]["resumed"]) == (["open", *names, "done"], False)
    assert api.get(before[0]["events_url"]).text.count("event: text") == 2
    assert api.chat(headers=key, caller_id="a")[1:] == before[1:]
    assert api.chat(caller_id="a").ids[0] > done


def test_a_blocking_call_is_told_to_come_back_and_then_gets_its_answer(launch, model):
    gate, key = Gate(), {"Idempotency-Key": "k"}
    model.script(["One, ", Pause(0.2), gate], ["two."])
    server = launch()
    api = server.new_workspace()
    with ThreadPoolExecutor() as pool:
        asking = pool.submit(api.post, "messages", {"command": "Hello", "stream": False}, headers=key)
        gate.wait_reached()
        api.resume(api.data("sessions")[0]["id"]).until("text")
        server.restart(signal.SIGTERM)

    assert refusal(asking.result()) == (503, "unavailable")
    assert api.ask(headers=key)["output"] == "One, two."


def test_a_turn_outlives_an_outage_of_postgresql(prepare, model):
    reciter = Reciter(model)
    with Postgres() as postgres:
        url = postgres.new_database()
        server = prepare(database_url=url).start()
        api = server.new_workspace()
        streams = {name: api.open(name) for name in ("a", "b", "c")}
        for stream in streams.values():
            stream.until("text")

        postgres.stop()
        reciter.may_finish.open()
        for response in (api.get("/readyz"), api.get("sessions"), api.post("messages", {"command": "lost"})):
            assert refusal(response) == (503, "unavailable")
            assert int(response.headers["Retry-After"]) > 0
        assert api.get("/healthz").status_code == 200
        assert not any(stream.finish().all("done") for stream in streams.values())
        postgres.start()

        for name, stream in streams.items():
            assert_whole(api, name, rejoin(api, stream.seen).finish())
        assert len(api.data("sessions")) == len(streams)
        assert server.stop() == 0
        assert "Traceback" not in server.log


def test_a_turn_whose_transcript_is_damaged_fails_and_says_so(launch):
    api = launch().new_workspace()
    session_id = api.ask()["session_id"]
    with api.server.transaction() as connection:
        connection.exec_driver_sql("UPDATE transcript SET message = '{'")
    frames = api.chat(session_id=session_id)

    assert (frames.one("error")["code"], frames.status) == ("internal", "failed")
    assert "could not be loaded" in api.server.log
