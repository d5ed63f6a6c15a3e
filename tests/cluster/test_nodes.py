"""Several nodes on one PostgreSQL database. Any of them serves any request."""

import json
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import psutil
import psycopg
import pytest
from yarl import URL

from testkit.api import Api, Frames, refusal
from testkit.listener import Answer
from testkit.machine import eventually
from testkit.scripted_model import Call, Gate


@dataclass
class Cluster:
    nodes: list
    model: object

    def __post_init__(self):
        first = self.nodes[0].new_workspace()
        self.apis = [Api(node, first.workspace_id, first.key, first.owner_id) for node in self.nodes]

    def caller_and_other(self):
        """The clients of the node that made the last model call, and of one that did not."""
        ports = {port for _, port in self.model.peers}

        def is_caller(api):
            return any(
                each.laddr.port in ports for each in psutil.Process(api.server.process.pid).net_connections()
            )

        (caller,) = filter(is_caller, self.apis)
        return caller, next(api for api in self.apis if api is not caller)


@pytest.fixture
def start_cluster(prepare, postgres, model, tmp_path):
    def start(query="", **settings):
        shared = {
            "database_url": postgres.new_database() + query,
            "secret_key": "shared",
            "files_url": tmp_path.as_uri(),
        }
        with ThreadPoolExecutor() as pool:  # together, on an empty database
            nodes = [prepare(**shared | settings) for _ in range(2)]
            return Cluster(list(pool.map(lambda node: node.start(), nodes)), model)

    return start


def paused_turn(cluster, *then):
    """A turn that has said "One " and waits at a gate, as read on the node that does not run it."""
    gate = Gate()
    cluster.model.peers.clear()
    cluster.model.script(["One ", gate, *then])
    first = cluster.apis[0].open()
    first.until("text")
    owner, other = cluster.caller_and_other()
    stream = other.resume(first.close().session_id)
    stream.until("text")
    return gate, stream, owner, other


def test_nodes_that_start_together_set_up_once_and_serve_each_others_turns(start_cluster, model):
    # Every connection must read the address alike, its spaces included.
    cluster = start_cluster("?options=-c%20work_mem%3D8MB", node_timeout_seconds=30)
    assert sum("shown only once" in node.log for node in cluster.nodes) == 1

    gate, stream, _, other = paused_turn(cluster, "two", Gate())
    gate.open()
    assert stream.until("text")["text"] == "two"
    assert other.cancel(stream.seen.session_id) == {"canceled": True, "runner_halt_deferred": False}
    assert stream.finish().status == "canceled"
    eventually(lambda: not model.open_calls)

    one, another = cluster.apis
    model.script(Call("bash", {"command": "echo kept > outputs/a.txt"}))
    asked = one.open(caller_id="a")
    assert another.post(
        URL(asked.until("input_required")["decide_url"]).path, {"decision": "allow"}
    ).is_success
    (file,) = asked.finish().one("attachment")["attachments"]
    assert [api.get(URL(file["download_url"]).path).text for api in cluster.apis] == ["kept\n"] * 2


def test_simultaneous_messages_to_different_nodes_share_one_session_and_one_key(start_cluster, model):
    apis = start_cluster(node_timeout_seconds=30).apis
    with ThreadPoolExecutor(10) as pool:
        queued = list(pool.map(lambda n: apis[n % 2].ask(caller_id="new", on_busy="wait"), range(10)))
        repeated = list(pool.map(lambda n: apis[n % 2].ask(headers={"Idempotency-Key": "k"}), range(10)))

    assert (
        len({reply["session_id"] for reply in queued})
        == len({reply["session_id"] for reply in repeated})
        == 1
    )
    assert len(model.requests) == 11


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "drained"])
def test_a_turn_moves_to_the_node_that_is_left(start_cluster, model, how):
    _, stream, owner, other = paused_turn(
        start_cluster(node_timeout_seconds=4 if how == signal.SIGKILL else 600)
    )
    model.script("two.")
    owner.server.stop(how)
    frames = stream.finish()

    assert (frames.text, frames.status) == ("One two.", "completed")
    assert other.contents(frames.session_id)[1] == "One two."


def test_a_node_that_a_client_keeps_from_stopping_at_once_leaves_the_job_queue_alone(start_cluster):
    api = start_cluster().apis[0]
    with socket.create_connection(("127.0.0.1", api.server.port)) as slow:
        slow.sendall(b"POST /v1/auth/login HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        api.get("sessions")
        api.server.stop()

    assert "A periodic job failed" not in api.server.log


def test_a_node_that_was_only_paused_is_fenced_when_it_wakes(start_cluster, model):
    cluster = start_cluster(node_timeout_seconds=4)
    stale, stream, owner, other = paused_turn(cluster, "stale", Call("notify", {"message": "stale"}))
    fresh = Gate()
    model.script(["two ", fresh, "three."])
    owner.server.process.send_signal(signal.SIGSTOP)
    stream.until("text")
    stale.open()
    owner.server.process.send_signal(signal.SIGCONT)
    woken = owner.resume(stream.seen.session_id)
    woken.until("text", 2)
    fresh.open()

    assert stream.finish().text == Frames(woken.finish()).text == "One two three."
    assert (other.data("notices"), len(model.requests)) == ([], 2)
    other.server.stop()
    assert owner.chat().status == "completed"


def test_limits_revocation_and_callbacks_hold_across_nodes(start_cluster, listener):
    cluster = start_cluster(rate_limit_per_minute=5, node_timeout_seconds=30)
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


def test_a_cancel_is_deferred_while_the_owner_is_frozen_and_holds_when_it_wakes(start_cluster):
    _, stream, owner, other = paused_turn(start_cluster(node_timeout_seconds=600))
    owner.server.process.send_signal(signal.SIGSTOP)
    assert other.cancel(stream.seen.session_id) == {"canceled": True, "runner_halt_deferred": True}
    owner.server.process.send_signal(signal.SIGCONT)
    assert stream.finish().status == "canceled"


@pytest.mark.parametrize("table", ["turns", "request_counts"])
def test_a_node_frozen_in_the_middle_of_a_write_does_not_hold_up_the_others(start_cluster, table):
    cluster = start_cluster(node_timeout_seconds=2, rate_limit_per_minute=1000)
    frozen, other = cluster.apis
    key = {"Idempotency-Key": "k"}
    stall = f"""
        CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END';
        CREATE TRIGGER stall BEFORE INSERT ON {table} FOR EACH ROW EXECUTE FUNCTION stall();
        SELECT pg_advisory_lock(1)"""
    waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND objid = 1 AND NOT granted"
    url = frozen.server.settings["database_url"]
    with ThreadPoolExecutor() as pool, psycopg.connect(url, autocommit=True) as database:
        database.execute(stall)
        other.server.process.send_signal(signal.SIGSTOP)  # or its sweep could be the one that waits
        pool.submit(frozen.post, "messages", {"command": "Hello", "stream": False}, headers=key)
        eventually(lambda: database.execute(waiting).fetchone())
        frozen.server.process.send_signal(signal.SIGSTOP)
        database.execute("SELECT pg_advisory_unlock(1)")  # the statement ends, and its locks are held
        other.server.process.send_signal(signal.SIGCONT)
        try:
            assert other.ask(headers=key)["success"]
        finally:
            frozen.server.process.send_signal(signal.SIGCONT)

    assert frozen.ask(headers=key)["success"]
    assert len(other.data("sessions")) == 1
