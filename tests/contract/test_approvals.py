"""Waiting for a person: approvals and requests for secrets."""

import base64
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from testkit.accounts import member_of, owner_of
from testkit.api import refusal
from testkit.collector import Collector
from testkit.machine import eventually
from testkit.scripted_model import Call, Pause
from testkit.tool_calls import call

ALLOW, DENY = {"decision": "allow"}, {"decision": "deny"}
NOTIFY = Call("notify", {"message": "Look."})
SECRET = "hunter2-Zq81/xK+09mPw"


def bash(command, **more):
    return Call("bash", {"command": command, **more})


def ask(api, model, *calls, **fields):
    """A stream that has been read up to its questions."""
    model.script(list(calls))
    stream = api.open(**fields)
    stream.until("input_required", len(calls))
    return stream, *stream.seen.all("input_required")


def test_an_allowed_call_runs_and_the_open_stream_goes_on(api, model):
    command = "echo " + "x" * 5_000
    stream, question = ask(api, model, bash(command))

    assert question["kind"] == "approval"
    assert any(command in operation for operation in question["operations"])
    assert question["plan"]
    path = f"/api/workspaces/{api.workspace_id}/approvals/{question['approval_id']}/decide"
    assert question["decide_url"] == api.server.url + path
    eventually(lambda: api.data("sessions")[0]["status"] == "waiting")
    assert [(each["approval_id"], each["tool"]) for each in api.data("approvals")] == [
        (question["approval_id"], "bash")
    ]

    decided = api.post(question["decide_url"], ALLOW)
    assert decided.json() == {"data": {"approval_id": question["approval_id"], "decision": "allow"}}
    frames = stream.finish()
    assert frames.names[1:5] == ["tool_use", "input_required", "input_resolved", "tool_result"]
    assert (frames.one("input_resolved")["outcome"], frames.one("tool_result")["ok"]) == ("allow", True)
    assert refusal(api.post(question["decide_url"], DENY)) == (409, "already_decided")
    in_capitals = path.replace(question["approval_id"], question["approval_id"].upper())
    assert refusal(api.post(in_capitals, DENY)) == (409, "already_decided")
    assert api.data("approvals") == []


def test_a_denied_call_fails_and_the_model_is_told_why(api, model):
    stream, question = ask(api, model, bash("echo hi"))
    stream.close()
    api.post(question["decide_url"], DENY | {"reason": "근무 시간이 아니에요"})
    frames = api.resume(stream.seen.session_id, question.id).finish()

    assert (frames.one("tool_result")["ok"], frames.status) == (False, "completed")
    assert "근무 시간이 아니에요" in model.requests[1]["messages"][-1]["content"]


def test_answers_out_of_order_reach_the_right_calls(api, model):
    stream, *questions = ask(
        api, model, *(Call("bash", {"command": f"echo {name}"}, id=name) for name in "abc")
    )
    by_call = {question["tool_use_id"]: question for question in questions}
    for name, decision in (("c", ALLOW), ("b", DENY), ("a", ALLOW)):
        assert f"echo {name}" in by_call[name]["operations"][0]
        api.post(by_call[name]["decide_url"], decision)
        assert stream.until("tool_result")["tool_use_id"] == name
    stream.finish()

    results = {each["tool_call_id"]: each["content"] for each in model.requests[1]["messages"][3:]}
    assert (results["a"].strip(), results["c"].strip()) == ("a", "c")
    assert "denied" in results["b"]


def test_a_decision_that_comes_while_another_call_runs_is_not_lost(api, model):
    api.configure(allowlist=["sleep"])
    model.script([bash("sleep 1"), Call("web_fetch", {"url": "http://127.0.0.1:1/"})])
    stream = api.open()
    api.post(stream.until("input_required")["decide_url"], DENY)

    assert stream.finish().status == "completed"


@pytest.mark.parametrize("rival", ["decisions", "cancel", "deadline"])
def test_of_racing_decisions_one_wins(launch, model, database_url, rival):
    timeout = 1 if rival == "deadline" else 600
    api = launch(database_url=database_url, approval_timeout_seconds=timeout).new_workspace()
    api.configure(tool_policy={"notify": "ask"})
    stream, question = ask(api, model, Call("notify", {"message": "once"}))

    def race(number):
        time.sleep(0.9 + number / 100 if rival == "deadline" else 0)
        if rival == "cancel" and number == 3:
            api.cancel(stream.seen.session_id)
            return 409
        return api.post(question["decide_url"], ALLOW).status_code

    with ThreadPoolExecutor(20) as pool:
        statuses = sorted(pool.map(race, range(20)))

    frames = stream.finish()
    assert statuses in ([200] + [409] * 19, [409] * 20 if rival != "decisions" else None)
    assert len(frames.all("input_resolved")) == len(frames.all("tool_result")) == 1
    notices = len(api.data("notices"))
    assert notices == frames.one("tool_result")["ok"]
    assert notices <= statuses.count(200) if rival == "cancel" else notices == statuses.count(200)


def test_cancel_closes_a_pending_approval(api, model):
    stream, question = ask(api, model, bash("echo hi"))

    assert api.cancel(stream.seen.session_id)["canceled"]
    frames = stream.finish()
    assert (frames.one("input_resolved")["outcome"], frames.status) == ("canceled", "canceled")
    assert refusal(api.post(question["decide_url"], ALLOW)) == (409, "already_decided")
    assert api.chat(session_id=frames.session_id).status == "completed"


def test_an_approval_survives_restarts_and_they_count_as_no_crashes(launch, model, database_url):
    server = launch(database_url=database_url)
    api = server.new_workspace()
    stream, question = ask(api, model, bash("echo hi"))
    eventually(lambda: api.data("sessions")[0]["status"] == "waiting")
    for _ in range(3):
        server.restart()
    resumed = api.resume(stream.seen.session_id, question.id)
    api.post(question["decide_url"], ALLOW)

    assert resumed.finish().names[:3] == ["open", "input_resolved", "tool_result"]
    assert resumed.seen.one("done")["resumed"] is True
    assert resumed.seen.status == "completed"


def test_an_approval_expires_though_the_server_was_down_at_its_deadline(launch, model):
    server = launch(approval_timeout_seconds=1)
    api = server.new_workspace()
    model.respond = lambda body: [Pause(0.01), "Too bad."]
    stream, question = ask(api, model, bash("echo hi"))
    server.stop()
    time.sleep(1)
    server.start()

    assert refusal(api.post(question["decide_url"], ALLOW)) == (409, "already_decided")
    frames = api.resume(stream.seen.session_id, question.id).finish()
    assert (frames.one("input_resolved")["outcome"], frames.one("tool_result")["ok"]) == ("timeout", False)
    assert (frames.text, frames.status) == ("Too bad.", "completed")


def test_an_expired_approval_leaves_a_webhook_an_audit_entry_and_a_trace(
    prepare, model, database_url, listener
):
    with Collector() as collector:
        server = prepare(database_url=database_url, approval_timeout_seconds=0.2)
        traced = f"OTEL_EXPORTER_OTLP_ENDPOINT={collector.url}\nOTEL_BSP_SCHEDULE_DELAY=20\n"
        (server.folder / ".env").write_text(traced)
        api = server.start().new_workspace()
        api.configure(webhook_url=listener.url)
        stream, question = ask(api, model, bash("echo hi"), caller_id="kim")
        stream.finish()
        (span,) = eventually(lambda: [each for each in collector.spans if each.name == "execute_tool bash"])

    assert span.attributes["error.type"] == "approval_expired"
    sent = {each.json["type"]: each.json["data"] for each in listener.wait_for(2)}
    assert sent["approval.resolved"] == sent["approval.requested"] | {
        "outcome": "timeout",
        "decided_by": None,
    }
    (entry,) = owner_of(api).get(f"/v1/workspaces/{api.workspace_id}/audit").json()["list"]
    assert (entry["actor"], entry["action"]) == ("system", "approval.expired")
    assert entry["details"]["approval_id"] == question["approval_id"]


def test_the_webhook_hears_once_of_each_decision_and_cancellation(api, model, listener):
    api.configure(webhook_url=listener.url)
    stream, first, second = ask(api, model, bash("echo 1"), bash("echo 2"))
    for _ in range(2):
        owner_of(api).post(first["decide_url"], DENY)
    api.cancel(stream.seen.session_id)

    resolved = [
        each.json["data"] for each in listener.wait_for(4) if each.json["type"] == "approval.resolved"
    ]
    assert sorted((each["approval_id"], each["outcome"], each["decided_by"]) for each in resolved) == sorted(
        [(first["approval_id"], "deny", f"user:{api.owner_id}"), (second["approval_id"], "canceled", None)]
    )


def test_waiting_for_a_person_does_not_use_up_the_turns_time(api, model):
    api.configure(tool_policy={"notify": "ask"})
    model.script(Call("notify", {"message": "hi"}))
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(api.ask, max_response_seconds=2)
        (pending,) = eventually(lambda: api.data("approvals"))
        time.sleep(2.1)
        api.post(pending["decide_url"], ALLOW)
        assert reply.result()["success"]


def test_a_workspace_can_keep_keys_from_deciding(api, model):
    api.configure(approvers="members")
    _, question = ask(api, model, bash("echo hi"))

    assert refusal(api.post(question["decide_url"], ALLOW)) == (403, "forbidden")
    assert len(api.data("approvals")) == 1


def test_another_workspace_cannot_decide(api, model, server):
    _, question = ask(api, model, bash("echo hi"))
    other = server.new_workspace()

    path = f"/api/workspaces/{other.workspace_id}/approvals/{question['approval_id']}/decide"
    assert (
        refusal(other.post(path, ALLOW))
        == refusal(other.post(question["decide_url"], ALLOW))
        == (404, "not_found")
    )


class TestAllowlist:
    def test_a_saved_program_runs_unasked_but_not_with_another_inside_or_with_the_network(self, api, model):
        stream, question = ask(api, model, bash("git status"))
        api.post(question["decide_url"], ALLOW | {"allowlist_pattern": "git"})
        stream.finish()

        session_id = stream.seen.session_id
        model.script(bash("git log"))
        assert "input_required" not in api.chat(session_id=session_id).names
        for each in (bash('git log "$(touch x)"'), bash("git fetch", network=True)):
            assert ask(api, model, each, session_id=session_id)[1]["kind"] == "approval"
            api.cancel(session_id)

    def test_it_holds_for_its_session_alone_whoever_gave_it(self, api, model):
        api.configure(tool_policy={"notify": "ask"})
        owner, home = owner_of(api), f"/v1/workspaces/{api.workspace_id}"
        before = owner.data(home)
        for approver in (api.with_scopes("chat"), member_of(api), owner):
            stream, question = ask(api, model, NOTIFY, caller_id="kim", new_session=True)
            assert approver.post(question["decide_url"], ALLOW | {"allowlist_pattern": "notify"}).is_success
            stream.finish()
            assert call(api, model, "notify", NOTIFY.arguments, caller_id="kim")["ok"]

        assert ask(api, model, NOTIFY, caller_id="lee")[1]["kind"] == "approval"
        assert owner.data(home) == before

    def test_only_an_owner_saves_it_for_the_workspace(self, api, model):
        owner, home = owner_of(api), f"/v1/workspaces/{api.workspace_id}"
        version = owner.data(home)["version"]
        stream, question = ask(api, model, bash("echo hi"))
        for_all = ALLOW | {"allowlist_pattern": "echo", "allowlist_scope": "workspace"}

        for lesser in (api, member_of(api)):
            assert refusal(lesser.post(question["decide_url"], for_all)) == (403, "forbidden")
        assert owner.post(question["decide_url"], for_all).is_success
        stream.finish()
        assert (owner.data(home)["allowlist"], owner.data(home)["version"]) == (["echo"], version + 1)
        assert call(api, model, "bash", {"command": "echo again"})["ok"]

    def test_a_launcher_is_refused_and_the_approval_stays_open(self, api, model):
        _, question = ask(api, model, bash("env"))

        response = api.post(question["decide_url"], ALLOW | {"allowlist_pattern": "env"})
        assert refusal(response) == (400, "invalid_request")
        assert api.post(question["decide_url"], DENY).status_code == 200

    def test_it_never_overrides_deny(self, api, model):
        api.configure(allowlist=["echo"], tool_policy={"bash": "deny"})
        model.script(bash("echo hi"))

        assert api.chat().one("tool_result")["ok"] is False


class TestSecrets:
    REQUEST = Call("request_secret", {"key_name": "API_TOKEN", "reason": "배포에 필요해요"})

    def provide(self, api, model):
        stream, question = ask(api, model, self.REQUEST, caller_id="kim")
        response = api.post(question["secret_url"], {"action": "provide", "value": SECRET})
        assert response.status_code == 200
        assert SECRET not in response.text
        return stream.finish()

    def test_a_provided_secret_is_asked_for_once(self, api, model):
        frames = self.provide(api, model)

        question = frames.one("input_required")
        assert (question["kind"], question["key_name"], question["reason"]) == (
            "secret",
            "API_TOKEN",
            "배포에 필요해요",
        )
        assert frames.one("tool_result")["ok"]
        model.script(self.REQUEST)
        assert api.chat(caller_id="kim", new_session=True).names[1:3] == ["tool_use", "tool_result"]

    def test_it_can_be_skipped_and_takes_its_own_scope_and_address(self, api, model):
        stream, question = ask(api, model, self.REQUEST)
        decide_url = f"/api/workspaces/{api.workspace_id}/approvals/{question['approval_id']}/decide"

        assert refusal(api.with_scopes("chat").post(question["secret_url"], {"action": "skip"})) == (
            403,
            "forbidden",
        )
        assert refusal(api.post(decide_url, ALLOW)) == (400, "invalid_request")
        assert refusal(api.post(question["secret_url"], {"action": "provide"})) == (400, "invalid_request")
        assert api.post(question["secret_url"], {"action": "skip"}).status_code == 200
        assert stream.finish().one("tool_result")["ok"] is False

    def test_a_name_that_would_steer_programs_is_refused(self, api, model):
        model.script(Call("request_secret", {"key_name": "LD_PRELOAD", "reason": "x"}))
        frames = api.chat()

        assert "input_required" not in frames.names
        assert frames.one("tool_result")["ok"] is False

    def test_it_enters_no_stream_log_file_or_model_request(self, launch, model):
        server = launch()
        api = server.new_workspace()
        self.provide(api, model)
        across_the_cut = 'printf "%03990d" 0; echo "$API_TOKEN"'
        in_pieces = (
            'printf %s "${API_TOKEN:0:9}"; sleep 0.1; echo "${API_TOKEN:9}"; printf %s "$API_TOKEN" | base64'
        )
        calls = [bash(command, secrets=["API_TOKEN"]) for command in (across_the_cut, in_pieces)]
        stream, *questions = ask(
            api, model, *calls, command=f"It is {SECRET}", context=SECRET, caller_id="kim"
        )
        for question in questions:
            api.post(question["decide_url"], ALLOW)
        frames = stream.finish()

        assert [frame["ok"] for frame in frames.all("tool_result")] == [True, True]
        files = [path.read_bytes() for path in server.folder.rglob("*") if path.is_file()]
        everything = b"".join([repr((frames, model.requests)).encode(), *files])
        for trace in (SECRET.encode()[:9], SECRET.encode()[9:], base64.b64encode(SECRET.encode())):
            assert trace not in everything

    def test_a_command_that_does_not_name_it_does_not_get_it(self, api, model):
        self.provide(api, model)
        api.configure(tool_policy={"bash": "allow"})
        model.script(bash('echo "length ${#API_TOKEN}"'))

        assert "length 0" in api.chat(caller_id="kim").one("tool_result")["output"]
