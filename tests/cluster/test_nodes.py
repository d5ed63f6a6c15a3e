"""Several nodes on one PostgreSQL database. Any of them serves any request, and none waits for another."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from yarl import URL

from testkit.api import refusal
from testkit.cluster import Cluster
from testkit.listener import Answer
from testkit.machine import eventually
from testkit.scripted_model import Call, Gate

BURST = 40


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory, postgres, shared_model):
    """No node is taken for dead here and no write times out, so no test can pass by waiting for that."""
    query = "?options=-c%20work_mem%3D8MB"  # every connection must read the URL alike, its spaces included
    folder = tmp_path_factory.mktemp("cluster")
    with Cluster(folder, postgres, shared_model, query, node_timeout_seconds=600) as cluster:
        yield cluster


@pytest.fixture
def cluster(shared_cluster, model):
    with shared_cluster.for_one_test() as cluster:
        yield cluster


def test_nodes_that_start_together_set_up_once_and_serve_each_others_turns(cluster, model):
    one, another = cluster.apis
    assert sum(node.log.count("shown only once") for node in cluster.nodes) == 1

    gate, stream = cluster.paused_turn("two", Gate())
    gate.open()
    assert stream.until("text")["text"] == "two"
    assert another.cancel(stream.seen.session_id) == {"canceled": True, "runner_halt_deferred": False}
    assert stream.finish().status == "canceled"
    eventually(lambda: not model.open_calls)

    model.script(Call("bash", {"command": "echo kept > outputs/a.txt"}))
    asked = one.open(caller_id="a")
    assert another.post(
        URL(asked.until("input_required")["decide_url"]).path, {"decision": "allow"}
    ).is_success
    (file,) = asked.finish().one("attachment")["attachments"]
    assert [api.get(URL(file["download_url"]).path).text for api in cluster.apis] == ["kept\n"] * 2


def test_simultaneous_messages_to_different_nodes_share_one_session_and_one_key(cluster, model):
    apis = cluster.apis
    with ThreadPoolExecutor(10) as pool:
        queued = list(pool.map(lambda n: apis[n % 2].ask(caller_id="new", on_busy="wait"), range(10)))
        repeated = list(pool.map(lambda n: apis[n % 2].ask(headers={"Idempotency-Key": "k"}), range(10)))

    assert (
        len({reply["session_id"] for reply in queued})
        == len({reply["session_id"] for reply in repeated})
        == 1
    )
    assert len(model.requests) == 11


def test_a_burst_of_turns_leaves_no_error_in_the_log_of_postgresql(cluster, postgres, model):
    logged, gate = len(postgres.log), Gate()
    model.respond = lambda body: ["One ", gate, "two."]
    with ThreadPoolExecutor(BURST) as pool:
        streams = list(pool.map(lambda n: cluster.apis[n % 2].open(), range(BURST)))
    gate.open()

    assert [stream.finish().text for stream in streams] == ["One two."] * BURST
    assert [line for line in postgres.log[logged:].splitlines() if "ERROR" in line] == []


def assert_others_go_on(cluster, apis):
    """On each node, a new turn starts, streams a token at a time to both nodes, and ends."""
    for api in apis:
        gate = Gate()
        cluster.model.script(["One ", gate, "two."])
        stream = api.open()
        stream.until("text")
        readers = [each.resume(stream.seen.session_id) for each in apis]
        gate.open()
        assert [each.finish().text for each in (stream, *readers)] == ["One two."] * 3


@pytest.mark.parametrize("cause", ["slow write", "locked session", "locked workspace"])
def test_a_write_that_waits_holds_up_no_other_workspace(cluster, cause):
    others = cluster.new_workspace()
    gate, running = cluster.paused_turn("two.")
    session_id, workspace_id = others[0].ask()["session_id"], others[0].workspace_id
    obstacle = {
        "slow write": cluster.stalling("turns", f"NEW.session_id = '{session_id}'"),
        "locked session": cluster.holding("SELECT FROM sessions WHERE id = %s FOR UPDATE", session_id),
        "locked workspace": cluster.holding("SELECT FROM workspaces WHERE id = %s FOR UPDATE", workspace_id),
    }[cause]
    fields = {} if cause == "locked workspace" else {"session_id": session_id}
    message = {"command": "Hello", "stream": False, **fields}

    with ThreadPoolExecutor(16) as pool, obstacle as waiting:
        held = [pool.submit(api.post, "messages", message) for api in others * 8]  # a node has 7 writers
        eventually(waiting)
        gate.open()
        assert running.finish().text == "One two."
        assert_others_go_on(cluster, cluster.apis)
        assert not any(each.done() for each in held)

    assert {each.result().status_code for each in held} - {409} == {200}  # 409: the session is busy


@pytest.mark.parametrize("table", ["sessions", "turns"])
def test_a_locked_row_of_a_running_turn_holds_up_no_other_session(cluster, model, table):
    sent = Gate()
    gate, stream = cluster.paused_turn("two ", sent, "three.")
    column = "id" if table == "sessions" else "session_id"

    with cluster.holding(f"SELECT FROM {table} WHERE {column} = %s FOR UPDATE", stream.seen.session_id):
        gate.open()
        sent.wait_reached()
        assert_others_go_on(cluster, cluster.apis)
        sent.open()
        assert_others_go_on(cluster, cluster.apis)

    assert (stream.finish().text, stream.seen.status) == ("One two three.", "completed")


def test_a_cancel_is_deferred_while_the_owner_is_frozen_and_holds_when_it_wakes(cluster):
    owner, other = cluster.apis
    _, stream = cluster.paused_turn()
    owner.server.freeze()
    assert other.cancel(stream.seen.session_id) == {"canceled": True, "runner_halt_deferred": True}
    owner.server.thaw()
    assert stream.finish().status == "canceled"


def test_a_drained_node_hands_its_turn_over_at_once_though_a_client_keeps_it_from_stopping(cluster, model):
    owner, other = cluster.apis
    _, stream = cluster.paused_turn()
    model.script("two.")
    with socket.create_connection(("127.0.0.1", owner.server.port)) as slow:
        slow.sendall(b"POST /v1/auth/login HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        owner.get("sessions")
        assert owner.server.stop() == 0
        assert slow.recv(100).startswith(b"HTTP/1.1 503")
    frames = stream.finish()

    assert (frames.text, frames.status) == ("One two.", "completed")
    assert other.contents(frames.session_id)[1] == "One two."
    assert "A periodic job failed" not in owner.server.log


def test_limits_revocation_and_callbacks_hold_across_nodes(tmp_path, postgres, model, listener):
    settings = {"rate_limit_per_minute": 5, "node_timeout_seconds": 600}
    with Cluster(tmp_path, postgres, model, **settings) as cluster, cluster.for_one_test():
        one, another = cluster.apis
        listener.respond = lambda request: Answer(after=threading.Event())  # it stays under way
        one.post("messages", {"command": "Hi", "stream": False, "callback_url": listener.url})
        assert [api.get("sessions").status_code for api in (one, another) * 3] == [200] * 4 + [429] * 2

        issued = one.server.run("keys", "create", "--json", "--workspace", one.workspace_id)
        key = json.loads(issued.stdout)
        assert another.using(key["key"]).get("sessions").is_success
        one.server.run("keys", "revoke", key["id"], "--workspace", one.workspace_id)
        assert refusal(another.using(key["key"]).get("sessions")) == (401, "unauthorized")
        assert len(listener.wait_for(1)) == 1
