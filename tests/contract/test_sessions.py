"""Listing, reading and erasing sessions."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from madi.db.tables.chat import events, messages, transcript, turns
from testkit.api import refusal
from testkit.machine import eventually
from testkit.scripted_model import DEFAULT_ANSWER, Gate


def pages(api, path, **params):
    while True:
        page = api.get(path, params=params).json()
        yield page["data"]
        if page["next_cursor"] is None:
            return
        params["cursor"] = page["next_cursor"]


def test_sessions_come_newest_first_and_can_be_filtered_by_caller(api, server):
    server.new_workspace().chat(caller_id="민수 & co")
    ids = [api.chat(caller_id=caller).session_id for caller in ("민수 & co", None, "b")]
    sessions = api.data("sessions")

    assert [session["id"] for session in sessions] == ids[::-1]
    assert [session["caller_id"] for session in sessions] == ["b", None, "민수 & co"]
    assert sessions[0].keys() == {"id", "caller_id", "status", "created_at", "updated_at"}
    assert datetime.fromisoformat(sessions[0]["created_at"]).utcoffset() == timedelta(0)
    assert api.data("sessions", caller_id="민수 & co") == sessions[2:]
    assert api.get("sessions", params={"caller_id": "%"}).json() == {"data": [], "next_cursor": None}


def test_a_session_is_thinking_during_a_turn_and_idle_after_it(api, model):
    gate = Gate()
    model.script([gate, "a"])
    stream = api.open()
    (during,) = api.data("sessions")
    gate.open()
    stream.finish()
    (after,) = api.data("sessions")

    assert (during["status"], after["status"]) == ("thinking", "idle")
    assert after["created_at"] == during["created_at"]
    assert datetime.fromisoformat(after["updated_at"]) > datetime.fromisoformat(during["updated_at"])


def test_pages_of_sessions_hold_each_once_while_sessions_come_and_go(api):
    ids = [api.chat().session_id for _ in range(6)][::-1]
    seen = []
    for page in pages(api, "sessions", limit=2):
        seen.append([session["id"] for session in page])
        api.chat()
        api.request("DELETE", f"sessions/{page[-1]['id']}")

    assert seen == [ids[:2], ids[2:4], ids[4:]]


def test_messages_come_oldest_first_one_of_each_role_a_turn(api):
    (session_id,) = {api.chat(command, caller_id="a").session_id for command in "12"}
    first, second = pages(api, f"sessions/{session_id}/messages", limit=3)

    assert [(message["role"], message["content"]) for message in first + second] == [
        ("user", "1"),
        ("assistant", DEFAULT_ANSWER),
        ("user", "2"),
        ("assistant", DEFAULT_ANSWER),
    ]
    assert first[0].keys() == {"id", "role", "content", "created_at"}
    assert len({message["id"] for message in first + second}) == 4


def test_bad_paging_is_refused(api):
    for path in ("sessions", f"sessions/{api.chat().session_id}/messages"):
        assert api.get(f"{path}?limit=100").status_code == 200
        for query in (
            "limit=0",
            "limit=101",
            "limit=-1",
            "limit=x",
            "cursor=x",
            "cursor=%00",
            "cursor=" + "9" * 25,
        ):
            assert refusal(api.get(f"{path}?{query}")) == (400, "invalid_request"), query


def test_another_workspace_can_neither_read_nor_delete(api, server):
    path, stranger = f"sessions/{api.chat().session_id}", server.new_workspace()

    for response in (stranger.get(path), stranger.get(f"{path}/messages"), stranger.request("DELETE", path)):
        assert refusal(response) == (404, "not_found")
    assert len(api.data(f"{path}/messages")) == 2


def rows_of(server, session_id):
    with server.transaction() as connection:
        return sum(
            connection.scalar(sa.select(sa.func.count()).where(table.c.session_id == session_id))
            for table in (turns, events, messages, transcript)
        )


def test_a_deleted_session_is_gone_by_every_route_and_its_caller_starts_afresh(api, server, model):
    kept, doomed = api.chat(), api.chat("Forget me", caller_id="a", headers={"Idempotency-Key": "k"})
    path = f"sessions/{doomed.session_id}"

    assert api.request("DELETE", path).status_code == 200
    for response in (
        api.get(f"{path}/messages"),
        api.get(f"{path}/events"),
        api.get(doomed[0]["events_url"]),
        api.post(f"{path}/cancel"),
        api.post("messages", {"command": "Hi", "session_id": doomed.session_id}),
        api.request("DELETE", path),
    ):
        assert refusal(response) == (404, "not_found")
    assert rows_of(server, doomed.session_id) == 0
    assert api.contents(kept.session_id) == ["Hello", DEFAULT_ANSWER]
    assert api.chat(caller_id="a").session_id != doomed.session_id
    assert "Forget me" not in str(model.requests[-1])


def test_deleting_mid_turn_ends_its_streams_and_its_model_call(api, server, model):
    model.script(["a", Gate()])
    stream = api.open()
    stream.until("text")
    session_id = stream.seen.session_id
    reader = api.resume(session_id)

    assert api.request("DELETE", f"sessions/{session_id}").status_code == 200
    assert {stream.finish().status, reader.finish().status} <= {"canceled", "failed"}
    eventually(lambda: not model.open_calls)
    assert (api.data("sessions"), rows_of(server, session_id)) == ([], 0)


def test_erased_text_is_in_no_file_of_the_data_folder(shared_servers, model):
    server = shared_servers("sqlite")
    api = server.new_workspace()
    model.script(["Noted: ", "a-private-answer " * 2000])
    session_id = api.chat("a-private-question").session_id
    api.chat()

    def traces():
        content = b"".join(file.read_bytes() for file in server.data_dir.rglob("*") if file.is_file())
        return {word for word in ("question", "answer") if f"a-private-{word}".encode() in content}

    assert traces() == {"question", "answer"}
    api.request("DELETE", f"sessions/{session_id}")
    assert traces() == set()
