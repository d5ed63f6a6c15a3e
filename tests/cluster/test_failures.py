"""A node that dies, freezes or loses PostgreSQL with no reset. Turns go on, and lose and repeat nothing."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from yarl import URL

from testkit.api import refusal
from testkit.cluster import Cluster
from testkit.machine import eventually
from testkit.scripted_model import DEFAULT_ANSWER, Call, Gate

KEY = {"Idempotency-Key": "k"}
UNAVAILABLE = (503, "unavailable")
LOST = {"commit": ["requests", "answers"], "answer": ["answers"]}
"""The directions to silence at a COMMIT, by what is to be lost."""


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory, postgres, shared_model):
    settings = {"node_timeout_seconds": 2, "rate_limit_per_minute": 1_000_000}
    with Cluster(tmp_path_factory.mktemp("cluster"), postgres, shared_model, **settings) as cluster:
        yield cluster


@pytest.fixture
def cluster(shared_cluster, model):
    with shared_cluster.for_one_test() as cluster:
        yield cluster


def go_on_to(answer):
    """Make the model's replies the rest of this answer, after the part that it is shown as said."""

    def respond(body):
        said = "".join(each["content"] or "" for each in body["messages"] if each["role"] == "assistant")
        return answer.removeprefix(said)

    return respond


def assert_whole(cluster, stream, answer):
    """The stream and the history both have the answer, with no event lost or repeated."""
    frames = stream.finish()
    assert (frames.text, frames.status) == (answer, "completed")
    assert frames.ids == list(range(frames.ids[0], frames.ids[-1] + 1))
    assert cluster.apis[1].contents(frames.session_id) == ["Hello", answer]


def test_a_killed_nodes_turn_moves_to_the_node_that_is_left(cluster, model):
    _, stream = cluster.paused_turn()
    model.script("two.")
    cluster.nodes[0].stop(signal.SIGKILL)
    assert_whole(cluster, stream, "One two.")


def test_a_node_that_was_only_paused_is_fenced_when_it_wakes(cluster, model):
    owner, other = cluster.apis
    stale, stream = cluster.paused_turn("stale", Call("notify", {"message": "stale"}))
    fresh = Gate()
    model.script(["two ", fresh, "three."])
    owner.server.freeze()
    stream.until("text")
    stale.open()
    owner.server.thaw()
    woken = owner.resume(stream.seen.session_id)
    woken.until("text", 2)
    fresh.open()

    assert stream.finish().text == woken.finish().text == "One two three."
    assert (other.data("notices"), len(model.requests)) == ([], 2)
    other.server.stop()
    assert owner.chat().status == "completed"


@pytest.mark.parametrize("table", ["turns", "request_counts"])
def test_a_node_frozen_in_the_middle_of_a_write_does_not_hold_up_the_others(cluster, table):
    frozen, other = cluster.apis
    with ThreadPoolExecutor() as pool:
        with cluster.stalling(table, "true") as waiting:
            pool.submit(frozen.post, "messages", {"command": "Hello", "stream": False}, headers=KEY)
            eventually(waiting)
            frozen.server.freeze()
        try:  # the statement has ended, and its locks are held
            assert other.ask(headers=KEY)["success"]
        finally:
            frozen.server.thaw()

    assert frozen.ask(headers=KEY)["success"]
    assert len(other.data("sessions")) == 1


@pytest.mark.parametrize("lost", LOST)
@pytest.mark.parametrize("write", [b"two ", b"completed.*COMMIT"], ids=["a token", "the end"])
def test_a_turn_goes_on_after_its_connection_falls_silent_in_a_commit(cluster, model, write, lost):
    rest = Gate()
    gate, stream = cluster.paused_turn("two ", rest, "three.")
    model.respond = go_on_to("One two three.")
    silenced = cluster.nodes[0].proxy.silence_at(write, LOST[lost])
    gate.open()
    if write != b"two ":
        rest.open()
    link = silenced.result(30)
    rest.open()

    assert_whole(cluster, stream, "One two three.")
    eventually(lambda: cluster.nodes[0].is_ready)
    link.heal()  # a COMMIT that was held back arrives late
    assert_whole(cluster, cluster.apis[0].resume(stream.seen.session_id, 1), "One two three.")


@pytest.mark.parametrize("lost", LOST)
def test_a_message_whose_commit_falls_silent_starts_one_turn_when_it_is_sent_again(cluster, model, lost):
    one, another = cluster.apis
    silenced = one.server.proxy.silence_at(b"Once.*COMMIT", LOST[lost])
    assert refusal(one.post("messages", {"command": "Once", "stream": False}, headers=KEY)) == UNAVAILABLE
    assert silenced.done()

    reply = another.ask("Once", headers=KEY)
    assert one.contents(reply["session_id"]) == ["Once", DEFAULT_ANSWER]
    assert (len(one.data("sessions")), len(model.requests)) == (1, 1)


def test_a_cancel_holds_while_the_turns_connection_is_silent_in_a_commit(cluster, model):
    owner, other = cluster.apis
    gate, stream = cluster.paused_turn(Call("notify", {"message": "Late"}))
    model.respond = lambda body: Gate()
    silenced = owner.server.proxy.silence_at(b"Late.*COMMIT")  # the turn's row stays locked
    gate.open()
    silenced.result(30)

    def cancel():
        response = other.post(f"sessions/{stream.seen.session_id}/cancel")
        return response.status_code != 503 and response.json()["data"]

    assert eventually(cancel)["canceled"]
    assert stream.finish().status == "canceled"
    eventually(lambda: not model.open_calls)


def test_a_silent_node_refuses_requests_gives_up_its_turn_and_recovers_by_itself(cluster, model):
    silent, other = cluster.apis
    stale, stream = cluster.paused_turn("stale", Call("notify", {"message": "stale"}))
    session_id, fresh = stream.seen.session_id, Gate()
    model.script(["two ", fresh, "three."])
    local = silent.resume(session_id)
    local.until("text")
    silent.server.proxy.silence()
    stale.open()

    requests = [("GET", "/readyz"), ("POST", f"sessions/{session_id}/cancel"), ("GET", "sessions")]
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(lambda each: refusal(silent.request(*each)), requests)) == {UNAVAILABLE}
    assert silent.get("/healthz").status_code == 200
    assert stream.until("text")["text"] == "two "
    assert local.finish().names == ["open", "text"]  # it ends, so that its client reconnects

    silent.server.proxy.heal()
    eventually(lambda: silent.server.is_ready)
    fresh.open()
    assert_whole(cluster, stream, "One two three.")
    assert (other.data("notices"), len(model.requests)) == ([], 2)
    assert silent.chat().text == DEFAULT_ANSWER


def test_sigterm_ends_a_silent_node(cluster, model):
    node = cluster.nodes[0]
    gate, stream = cluster.paused_turn("lost")
    model.script("two.")
    node.proxy.silence()
    gate.open()

    assert node.stop() == 0
    assert_whole(cluster, stream, "One two.")


def test_a_node_listens_again_after_its_listening_connection_falls_silent(cluster):
    def listeners():  # such a connection's last query is its LISTEN, or the check that it is alive
        ports = cluster.query("SELECT client_port FROM pg_stat_activity WHERE query ~ '^(LISTEN .*|SELECT)$'")
        return {link for link in cluster.nodes[1].proxy.links if (link.port,) in ports}

    gate, stream = cluster.paused_turn("two.")
    (silent,) = eventually(listeners)
    silent.silence()
    gate.open()

    assert_whole(cluster, stream, "One two.")
    eventually(lambda: listeners() - {silent})


def test_a_node_beats_and_takes_turns_over_after_all_its_open_connections_fall_silent(cluster, model):
    """As when a firewall forgets them. New connections work."""
    owner, other = cluster.nodes
    gate, stream = cluster.paused_turn()
    session_id, taken_over = stream.close().session_id, Gate()
    model.script(["two.", taken_over])
    owner.freeze()
    gate.open()
    for link in list(other.proxy.links):
        link.silence()

    taken_over.wait_reached()
    taken_over.open()
    eventually(lambda: other.is_ready)
    assert_whole(cluster, cluster.apis[1].resume(session_id, 1), "One two.")


def test_heartbeats_go_on_after_one_fails_with_an_unexpected_error(cluster):
    cluster.query("ALTER FUNCTION procrastinate_update_heartbeat_v1 RENAME TO hidden")
    try:
        eventually(lambda: all("does not exist" in node.log for node in cluster.nodes))
    finally:
        cluster.query("ALTER FUNCTION hidden RENAME TO procrastinate_update_heartbeat_v1")
    renewed = "SELECT count(*) FROM procrastinate_workers WHERE last_heartbeat > %s"
    ((now,),) = cluster.query("SELECT now()")

    eventually(lambda: cluster.query(renewed, now) == [(2,)])


def test_a_node_that_loses_the_database_while_it_starts_ends_with_the_reason(cluster):
    node = cluster.nodes[0]
    node.stop()
    node.proxy.silence_at(b"procrastinate_register_worker")
    node.fork()

    assert node.process.wait(30) == 1
    assert node.log.endswith("madi: The database is not available.\n")


def test_a_read_only_database_is_an_outage_from_which_nodes_recover_by_themselves(cluster, model):
    one, another = cluster.apis
    gate, stream = cluster.paused_turn("two.")
    model.respond = go_on_to("One two.")
    name = URL(cluster.database_url).name
    cluster.query(f"""
        ALTER DATABASE {name} SET default_transaction_read_only = on; COMMIT;
        SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE datname = '{name}' AND pid <> pg_backend_pid()""")
    try:
        gate.open()
        for api in cluster.apis * 2:
            assert refusal(api.get("/readyz")) == UNAVAILABLE
            assert refusal(api.post("messages", {"command": "Refused"})) == UNAVAILABLE
    finally:  # connections that were opened meanwhile stay read-only, like those to a former primary
        cluster.query(f"BEGIN READ WRITE; ALTER DATABASE {name} RESET ALL; COMMIT")

    eventually(lambda: all(node.is_ready for node in cluster.nodes))
    assert_whole(cluster, another.resume(stream.close().session_id, 1), "One two.")

    gate, stream = cluster.paused_turn()  # a takeover writes through connections of its own
    one.server.freeze()
    gate.open()
    assert_whole(cluster, stream, "One two.")


def test_a_stream_ends_though_its_last_commit_came_after_the_deadline(cluster, model):
    api = cluster.apis[0]
    cluster.query(f"""
        CREATE FUNCTION slow_commit() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NEW; END';
        CREATE CONSTRAINT TRIGGER slow_commit AFTER INSERT ON usage INITIALLY DEFERRED
        FOR EACH ROW WHEN (NEW.workspace_id = '{api.workspace_id}') EXECUTE FUNCTION slow_commit()""")
    logged = len(api.server.log)
    with cluster.holding("SELECT pg_advisory_xact_lock(7)"):
        stream = api.open()
        eventually(lambda: "did not answer in time" in api.server.log[logged:])

    assert_whole(cluster, stream, DEFAULT_ANSWER)
    assert len(model.requests) == 1


def test_a_commit_that_times_out_is_made_again_without_asking_the_model_again(cluster, model):
    api = cluster.apis[0]
    logged = len(api.server.log)
    with cluster.holding("LOCK TABLE usage IN SHARE MODE"):
        stream = api.open()
        eventually(lambda: "passed its deadline" in api.server.log[logged:])

    assert_whole(cluster, stream, DEFAULT_ANSWER)
    assert len(model.requests) == 1
