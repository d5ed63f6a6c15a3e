"""Races on sessions, turns and waits."""

from functools import partial

import psycopg
import pytest

from madi.db.tables.vault import secrets
from testkit.accounts import owner_of
from testkit.api import refusal
from testkit.machine import eventually
from testkit.races import race, statuses
from testkit.scenarios import example
from testkit.scripted_model import Call, Gate

ALLOW, DENY = {"decision": "allow"}, {"decision": "deny"}
ECHO = Call("bash", {"command": "echo hi"})
ASK_FOR_SECRET = Call("request_secret", {"key_name": "CRM", "reason": "To sign in."})


def send(api, headers=None, **fields):
    return partial(api.post, "messages", {"command": "Hi", "stream": False, **fields}, headers=headers)


def delete(api, session_id):
    return partial(api.request, "DELETE", f"sessions/{session_id}")


def waiting(api, model, call, **fields):
    """The stream and the question of a turn that waits."""
    model.script(call)
    stream = api.open(**fields)
    question = stream.until("input_required")
    eventually(lambda: api.data(f"sessions/{stream.seen.session_id}")["status"] == "waiting")
    return stream, question


def test_one_idempotency_key_starts_one_turn(server, api, model):
    first, second = race(server, "turns", *[send(api, {"Idempotency-Key": "k"})] * 2)

    assert first.json() == second.json()
    assert len(model.requests) == len(api.data("sessions")) == 1


def test_a_callers_first_messages_share_one_session(server, api):
    first, second = race(server, "sessions", *[send(api, caller_id="a", on_busy="wait")] * 2)

    assert first.json()["session_id"] == second.json()["session_id"]


def test_of_two_fresh_sessions_the_later_is_the_callers(server, api):
    _, later = race(server, "sessions", *[send(api, caller_id="a", new_session=True)] * 2)

    assert api.ask(caller_id="a")["session_id"] == later.json()["session_id"]


@pytest.mark.parametrize("second_names", ["session_id", "caller_id"])
def test_a_session_has_one_turn_at_a_time(server, api, model, second_names):
    names = {"session_id": api.ask(caller_id="a")["session_id"], "caller_id": "a"}
    model.script(Gate())
    first, second = race(
        server,
        "messages",
        partial(api.open, session_id=names["session_id"]),
        send(api, **{second_names: names[second_names]}),
    )
    first.close()

    assert refusal(second) == (409, "session_busy")


def test_a_message_to_a_session_that_is_being_deleted_is_refused(server, api):
    session_id = api.ask()["session_id"]

    assert statuses(
        race(server, "audit_entries", delete(api, session_id), send(api, session_id=session_id))
    ) == [200, 404]


def test_a_callers_message_during_the_deletion_of_their_session_begins_another(server, api):
    session_id = api.ask(caller_id="a")["session_id"]
    _, reply = race(server, "audit_entries", delete(api, session_id), send(api, caller_id="a"))

    assert [each["id"] for each in api.data("sessions")] == [reply.json()["session_id"]]


def test_a_session_is_deleted_once(server, api):
    assert statuses(race(server, "audit_entries", *[delete(api, api.ask()["session_id"])] * 2)) == [200, 404]


def test_a_callers_secret_goes_when_their_last_two_sessions_go_together(server, api, model):
    stream, question = waiting(api, model, ASK_FOR_SECRET, caller_id="a")
    api.post(question["secret_url"], {"action": "provide", "value": "hunter2-hunter2"})
    sessions = stream.finish().session_id, api.ask(caller_id="a", new_session=True)["session_id"]
    race(server, "audit_entries", *(delete(api, each) for each in sessions))

    with server.transaction() as connection:
        assert connection.execute(secrets.select().filter_by(workspace_id=api.workspace_id)).all() == []


def test_a_run_is_abandoned_once(server, api):
    session_id = api.ask("", scenario_graph=example("booking"))["session_id"]
    first, second = race(server, "turns", *[partial(api.post, f"sessions/{session_id}/end")] * 2)

    assert [each.json()["data"]["ended"] for each in (first, second)] == [True, False]


def test_the_first_decision_stands(server, api, model):
    stream, question = waiting(api, model, ECHO)
    decide = partial(api.post, question["decide_url"])
    first, second = race(server, "approvals", partial(decide, DENY), partial(decide, ALLOW))

    assert (first.status_code, second.json()["error"]["details"]) == (200, {"outcome": "deny"})
    assert not stream.finish().one("tool_result")["ok"]


def test_a_decision_after_a_cancel_runs_nothing(server, api, model):
    stream, question = waiting(api, model, ECHO)
    cancel = partial(api.cancel, stream.seen.session_id)
    _, decided = race(server, "approvals", cancel, partial(api.post, question["decide_url"], ALLOW))

    assert decided.json()["error"]["details"] == {"outcome": "canceled"}
    assert (stream.finish().status, stream.seen.one("tool_result")["ok"]) == ("canceled", False)


def test_answers_to_two_waits_of_one_turn_both_count(server, api, model):
    model.script([ECHO, Call("bash", {"command": "echo there"})])
    stream = api.open()
    stream.until("input_required", 2)
    eventually(lambda: api.data("sessions")[0]["status"] == "waiting")
    answers = [partial(api.post, each["decide_url"], DENY) for each in stream.seen.all("input_required")]

    assert statuses(race(server, "approvals", *answers)) == [200, 200]
    assert stream.finish().status == "completed"


def test_a_cancel_that_was_acknowledged_shows_though_the_answer_was_whole(server, api, model):
    model.script(["Whole.", gate := Gate()])
    stream = api.open()
    stream.until("text")

    def finish():
        gate.open()
        return stream.finish()

    cancelled, frames = race(server, "turns", partial(api.cancel, stream.seen.session_id), finish)
    assert (cancelled["canceled"], frames.status) == (True, "canceled")


def test_patterns_saved_for_the_workspace_from_two_sessions_both_stay(server, api, model):
    owner, programs, decisions = owner_of(api), ["echo", "ls"], []
    for program in programs:
        stream, question = waiting(api, model, Call("bash", {"command": program}))
        stream.close()
        saved = ALLOW | {"allowlist_pattern": program, "allowlist_scope": "workspace"}
        decisions.append(partial(owner.post, question["decide_url"], saved))
    race(server, "workspaces", *decisions)

    assert owner.data(f"/v1/workspaces/{api.workspace_id}")["allowlist"] == programs


def test_a_key_cannot_replace_the_secret_that_an_owner_is_just_saving(server, api, model):
    stream, question = waiting(api, model, ASK_FOR_SECRET)
    stream.close()
    save = partial(
        owner_of(api).put, f"/v1/workspaces/{api.workspace_id}/secrets/CRM", {"value": "the owner's"}
    )
    share = partial(
        api.post, question["secret_url"], {"action": "provide", "value": "mine", "scope": "workspace"}
    )

    assert statuses(race(server, "secrets", save, share))[1] == 403


def test_a_write_that_meets_a_deadlock_is_run_again(launch, postgres, model):
    api = launch(database_url=postgres.new_database(), node_timeout_seconds=60).new_workspace()
    stream, question = waiting(api, model, ECHO)
    url, logged = api.server.settings["database_url"], len(postgres.log)
    with psycopg.connect(url) as rival:
        rival.execute("SET deadlock_timeout = '1min'")  # so that the server's transaction is the one undone

        def lock_in_the_wrong_order():
            rival.execute("SELECT FROM sessions FOR UPDATE")
            rival.commit()

        rival.execute("SELECT FROM turns FOR UPDATE")
        decided, _ = race(
            api.server, "users", partial(api.post, question["decide_url"], DENY), lock_in_the_wrong_order
        )

    assert "deadlock detected" in postgres.log[logged:]
    assert (decided.status_code, stream.finish().status) == (200, "completed")
