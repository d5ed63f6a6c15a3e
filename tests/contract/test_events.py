"""Reconnecting to a turn, and following it from elsewhere."""

import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
import sqlalchemy as sa

from madi.db.tables.chat import events
from testkit.api import Frames, Stream, parse, refusal
from testkit.machine import eventually, free_port, need
from testkit.scripted_model import DEFAULT_ANSWER, Gate, Pause

UNKNOWN = "01900000-0000-7000-8000-000000000001"


@pytest.fixture
def gate():
    return Gate()


@pytest.fixture
def midway(api, model, gate):
    """What a client saw of a turn that said "one two " and says "three" once the gate opens."""
    model.script(["one ", "two ", gate, "three"])
    stream = api.open()
    stream.until("text", 2)
    return stream.close()


def browse(api, url, cursor=None):
    """As a browser does it: with no credential."""
    headers = {} if cursor is None else {"Last-Event-ID": str(cursor)}
    return api.server.http.send(api.server.http.build_request("GET", url, headers=headers), stream=True)


def assert_gone(frames):
    assert frames.names == ["open", "error", "done"]
    assert (frames.one("error")["code"], frames.one("error")["recoverable"]) == ("session_gone", False)


def assert_nothing_missed(frames):
    assert (frames.names, frames.ids, frames[-1]["resumed"]) == (["open", "done"], [], False)


class TestTurnInProgress:
    def test_what_was_missed_is_replayed_and_the_rest_follows_live(self, api, midway, gate):
        stream = api.resume(midway.session_id, midway.ids[1])
        assert stream.until("text")["text"] == "two "
        gate.open()
        frames = stream.finish()

        assert frames.names == ["open", "text", "text", "usage", "done"]
        assert (frames[0].id, frames[0]["from_seq"], frames[0]["v"]) == (None, midway.ids[1], 1)
        assert (frames.session_id, frames.text) == (midway.session_id, "two three")
        assert (frames.status, frames[-1]["resumed"]) == ("completed", True)

    @pytest.mark.parametrize("cursor", [None, 0])
    def test_with_no_cursor_it_plays_from_the_start(self, api, midway, gate, cursor):
        stream = api.resume(midway.session_id, cursor)
        gate.open()

        assert stream.finish().text == "one two three"

    def test_a_cursor_beyond_the_journal_is_gone_and_the_turn_is_unharmed(self, api, midway, gate):
        assert_gone(api.resume(midway.session_id, midway.ids[-1] + 1000).finish())
        gate.open()
        assert api.resume(midway.session_id, 0).finish().text == "one two three"

    def test_many_readers_get_the_same_events(self, api, midway, gate):
        readers = [api.resume(midway.session_id) for _ in range(20)]
        readers.pop().close()
        gate.open()
        first, *others = (reader.finish()[1:] for reader in readers)

        assert Frames(first).text == "one two three"
        assert all(other == first for other in others)

    def test_it_ends_though_nobody_reads(self, api, midway, gate):
        gate.open()

        eventually(lambda: api.contents(midway.session_id) == ["Hello", "one two three"])


class TestFinishedTurn:
    def test_what_was_missed_is_replayed(self, api):
        whole = api.chat()
        frames = api.resume(whole.session_id, whole.ids[2]).finish()

        assert frames[1:-1] == whole[3:-1]
        assert (frames[-1].id, frames[-1]["resumed"], frames.status) == (whole.ids[-1], False, "completed")

    def test_with_no_cursor_or_nothing_missed_it_is_done_at_once(self, api):
        whole = api.chat()

        for cursor in (None, whole.ids[-1]):
            assert_nothing_missed(api.resume(whole.session_id, cursor).finish())

    def test_a_cursor_beyond_the_journal_is_gone(self, api):
        whole = api.chat()

        for cursor in (whole.ids[-1] + 1, 2**31, 2**63, "9" * 5000):
            assert_gone(api.resume(whole.session_id, cursor).finish())

    def test_the_turn_that_holds_the_next_event_is_served_and_only_that(self, api, model, gate):
        model.script(["a", "b"], ["c"], ["d", gate])
        first, second = api.chat(caller_id="x"), api.chat(caller_id="x")
        api.open(caller_id="x").until("text")
        session_id = first.session_id

        for cursor, text in ((0, "ab"), (first.ids[1], "b"), (first.ids[-1], "c"), (second.ids[0], "c")):
            frames = api.resume(session_id, cursor).finish()
            assert (frames.text, frames[-1]["resumed"]) == (text, False)
        live = [api.resume(session_id, cursor) for cursor in (second.ids[-1], None)]
        gate.open()
        assert [(each.finish().text, each.seen[-1]["resumed"]) for each in live] == [("d", True)] * 2


class TestCursors:
    def test_the_query_stands_in_for_the_header_and_the_header_wins(self, api):
        whole = api.chat()
        path = f"sessions/{whole.session_id}/events?last_event_id={whole.ids[4]}"

        assert Stream(api.get(path)).finish().text == "."
        assert Stream(api.get(path, headers={"Last-Event-ID": "0"})).finish().text == DEFAULT_ANSWER

    def test_what_is_no_whole_number_is_refused(self, api):
        path = f"sessions/{api.chat().session_id}/events"

        for cursor in ("-1", "1.5", "1e3", "+1", "1_0", "0x1", "abc", "null", "1 2", "١", "²"):
            by_header = api.get(path, headers={"Last-Event-ID": cursor.encode()})
            by_query = api.get(path, params={"last_event_id": cursor})
            assert refusal(by_header) == refusal(by_query) == (400, "invalid_request"), cursor

    def test_a_session_of_another_workspace_or_none_is_not_found(self, api, server):
        for session_id in (server.new_workspace().chat().session_id, UNKNOWN, "nonsense"):
            assert refusal(api.get(f"sessions/{session_id}/events")) == (404, "not_found")


class TestCuts:
    DELTAS = ("안녕", "하세요", " 😀", "\n\n", "data: x", "\u2028", "id: 99\n", ".")

    def test_a_cut_at_every_event_of_a_live_turn_loses_and_repeats_nothing(self, api, model):
        gates = [Gate() for _ in self.DELTAS]
        model.script([action for pair in zip(gates, self.DELTAS, strict=True) for action in pair])
        stream = api.open()
        seen = Frames([stream.until("open")])
        for gate, event in zip([*gates, None, None], ["text"] * len(gates) + ["usage", "done"], strict=True):
            stream.close()
            if gate:
                gate.open()
            stream = api.resume(seen.session_id, seen.ids[-1])
            seen.append(stream.until(event))
            assert len(stream.seen) == 2

        assert seen.text == "".join(self.DELTAS) == api.contents(seen.session_id)[1]
        assert seen.ids == sorted(set(seen.ids))

    def test_a_cut_inside_any_frame_loses_and_repeats_nothing(self, api, model):
        model.script(self.DELTAS)
        wire = api.post("messages", {"command": "Hi"}).content
        whole = Frames(parse(wire.decode().splitlines()))

        for cut in range(wire.index(b"\n\n") + 2, len(wire), 7):
            seen = Frames(parse(wire[:cut].decode(errors="ignore").split("\n")[:-1]))
            seen += api.resume(whole.session_id, seen.ids[-1]).finish()[1:]
            assert (seen.text, seen.ids) == ("".join(self.DELTAS), whole.ids)


class TestLongTurns:
    def test_a_replay_may_be_longer_than_the_tail_and_than_a_page(self, api, model, gate):
        deltas = [f"{number:04} {'x' * 500}" for number in range(1500)]
        bursts = [[*deltas[start : start + 50], Pause(0.01)] for start in range(0, len(deltas), 50)]
        model.script([*(action for burst in bursts for action in burst), gate, "end"])
        first = api.open()
        first.until("text", len(deltas))
        seen = first.close()

        live = api.resume(seen.session_id, seen.ids[7])
        live.until("text", len(deltas) - 7)
        gate.open()
        for frames in (live.finish(), api.resume(seen.session_id, seen.ids[7]).finish()):
            assert [frame["text"] for frame in frames.all("text")] == [*deltas[7:], "end"]
            assert frames.status == "completed"

    def test_a_reader_that_never_reads_holds_up_nobody(self, api, model, gate):
        deltas = ["x" * 20_000] * 400  # more than the sockets between server and reader can hold
        model.script([gate, *deltas])
        stream = api.open()
        session_id = stream.until("open")["session_id"]
        small_window = httpx.HTTPTransport(socket_options=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)])
        url = f"{api.server.url}/api/v1/workspaces/{api.workspace_id}/sessions/{session_id}/events"

        with (
            httpx.Client(transport=small_window, timeout=60) as http,
            http.stream("GET", url, headers={"Authorization": f"Bearer {api.key}"}) as stuck,
        ):
            gate.open()
            assert len(stream.finish().all("text")) == len(deltas)
            assert api.chat().status == "completed"
            late = Stream(stuck)
            late.until("text", 3)
            assert late.seen[1:] == stream.seen[1:4]


def test_two_hundred_idle_streams_leave_other_requests_answering(api, model, gate):
    model.script(*[[gate, "at last"]] * 20)
    with ThreadPoolExecutor(4) as pool:
        turns = list(pool.map(lambda _: api.open(), range(20)))
    sessions = [turn.until("open")["session_id"] for turn in turns]
    readers = [api.resume(session_id) for session_id in sessions * 9]
    eventually(lambda: model.open_calls == 20)

    assert api.chat().text == DEFAULT_ANSWER
    assert [session["status"] for session in api.data("sessions")] == ["idle"] + ["thinking"] * 20
    gate.open()
    assert [stream.finish().text for stream in turns + readers] == ["at last"] * 200


@pytest.mark.long
def test_a_silent_stream_has_a_comment_line_within_fifteen_seconds(shared_servers, model, gate):
    model.script([gate])
    api = shared_servers("sqlite").new_workspace()

    with closing(api.post("messages", {"command": "Hi"}, stream=True, timeout=15)) as response:
        lines = response.iter_lines()
        assert any(line.startswith(":") for line in lines)
        gate.open()
        assert Frames(parse(lines)).status == "completed"


def test_events_go_after_retention_and_messages_stay(launch, database_url, model, gate):
    server = launch(database_url=database_url, event_retention_seconds=1, events_url_seconds=3600)
    api = server.new_workspace()
    model.script(["still ", gate, "here"])
    running = api.open()
    running.until("text")
    old = api.chat(caller_id="a")

    def stored():
        with server.transaction() as connection:
            return set(connection.scalars(sa.select(events.c.session_id)))

    eventually(lambda: stored() == {running.seen.session_id})

    assert_gone(api.resume(old.session_id, old.ids[1]).finish())
    for cursor in (None, old.ids[-1]):
        assert_nothing_missed(api.resume(old.session_id, cursor).finish())
    in_browser = Stream(browse(api, old[0]["events_url"])).finish()
    assert_gone(in_browser)
    assert browse(api, old[0]["events_url"], in_browser.ids[-1]).status_code == 204
    assert api.contents(old.session_id) == ["Hello", DEFAULT_ANSWER]
    assert api.chat(caller_id="a").ids[0] > old.ids[-1]
    assert api.resume(running.seen.session_id, 0).until("text")["text"] == "still "


class TestEventsUrl:
    def test_it_follows_the_turn_with_no_credential_and_no_usage(self, api, midway, gate):
        url = midway[0]["events_url"]
        response = browse(api, url)
        gate.open()
        frames = Stream(response).finish()

        assert url.startswith(f"{api.server.url}/")
        assert api.key not in url
        assert (frames.names, frames.text) == (["open", "text", "text", "text", "done"], "one two three")

    def test_it_keeps_to_its_own_turn_from_the_start_and_ends_with_204(self, api, model):
        model.script(["earlier"], ["a", "b"], ["later"])
        _, turn, later = (api.chat(caller_id="a") for _ in range(3))
        url = turn[0]["events_url"]

        for cursor, text in ((None, "ab"), (0, "ab"), (turn.ids[1], "b"), (turn.ids[2], "")):
            frames = Stream(browse(api, url, cursor)).finish()
            assert (frames.text, frames.ids[-1]) == (text, turn.ids[-1])
        for cursor in (turn.ids[-1], later.ids[0]):
            assert browse(api, url, cursor).status_code == 204

    def test_it_is_no_key_and_cannot_be_altered(self, api):
        base, token = api.chat()[0]["events_url"].rsplit("/", 1)
        head, claims, signature = token.split(".")
        other_claims = api.chat()[0]["events_url"].split(".")[-2]

        for altered in (
            f"{head}.{other_claims}.{signature}",
            f"{head}.{claims}.",
            token[:-5],
            "x",
            "%00",
            "한",
        ):
            assert refusal(api.server.http.get(f"{base}/{altered}")) == (401, "unauthorized")
        assert refusal(api.using(token).get("sessions")) == (401, "unauthorized")

    def test_it_expires(self, launch):
        server = launch(events_url_seconds=1, public_url="https://chat.example.com/")
        url = server.new_workspace().chat()[0]["events_url"]
        path = url.removeprefix("https://chat.example.com")

        assert path.startswith("/api/")
        eventually(lambda: server.http.get(path).status_code == 401)
        assert "expired" in server.http.get(path).json()["error"]["message"]


@pytest.fixture
def behind_nginx(shared_servers, tmp_path):
    """A workspace, and its address behind an nginx that is told nothing but `proxy_pass`."""
    program = need(shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"), "nginx")
    api, port = shared_servers("sqlite").new_workspace(), free_port()
    folders = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders}"
        f" server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {api.server.url}; }} }} }}"
    )

    def answers():
        with suppress(httpx.TransportError):
            return api.get(f"http://127.0.0.1:{port}/healthz").is_success

    with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(answers)
            yield api, f"http://127.0.0.1:{port}/api/v1/workspaces/{api.workspace_id}"
        finally:
            nginx.kill()


def test_behind_a_default_nginx_each_token_arrives_before_the_next_exists(model, behind_nginx):
    api, url = behind_nginx
    gates = {word: Gate() for word in ("one", "two", "three")}
    model.script([action for word, gate in gates.items() for action in (word, gate)])
    stream = Stream(api.post(f"{url}/messages", {"command": "Count"}, stream=True))

    for word, gate in gates.items():
        assert stream.until("text")["text"] == word
        gate.open()
    assert stream.finish().status == "completed"
