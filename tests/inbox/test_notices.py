from madi.db.columns import new_id
from testkit.api import refusal
from testkit.listener import Listener
from testkit.scripted_model import Call, Gate
from testkit.tool_calls import call


def messages(api, **filters):
    return [notice["message"] for notice in api.data("notices", **filters)]


def test_a_notice_keeps_further_fields_apart_from_what_the_server_says_and_is_announced(api, model):
    further = {"pain": 7, "caller_id": "someone else", "이름": ["김"]}
    with Listener() as webhook:
        api.configure(webhook_url=webhook.url)
        model.script(Call("notify", {"message": "확인\0", "urgent": True, **further}))
        session_id = api.chat(caller_id="kim").session_id
        event = webhook.wait_for(1)[0].json

    (notice,) = api.data("notices")
    assert (notice["message"], notice["urgent"], notice["fields"]) == ("확인\ufffd", True, further)
    assert (notice["caller_id"], notice["session_id"], notice["acknowledged_by"]) == ("kim", session_id, None)
    assert (event["type"], event["data"]) == ("notice.created", notice)


def test_the_inbox_is_paged_newest_first_and_filtered(api, model):
    for message in "abc":
        call(api, model, "notify", {"message": message, "urgent": message != "b"})
    page = api.get("notices", params={"limit": 2}).json()
    api.post(f"notices/{page['data'][0]['id']}/ack")

    assert messages(api) == ["c", "b", "a"]
    assert messages(api, cursor=page["next_cursor"]) == ["a"]
    assert messages(api, urgent=True) == ["c", "a"]
    assert messages(api, acknowledged=False) == ["b", "a"]
    assert messages(api, acknowledged=True) == ["c"]


def test_the_first_acknowledgement_stands_and_needs_the_scope_and_the_workspace(api, model):
    call(api, model, "notify", {"message": "a"})
    path = f"notices/{api.data('notices')[0]['id']}/ack"
    stranger = api.server.new_workspace()
    assert (messages(stranger), refusal(stranger.post(path))) == ([], (404, "not_found"))
    assert refusal(api.post(f"notices/{new_id()}/ack")) == (404, "not_found")
    assert refusal(api.with_scopes("sessions:read").post(path)) == (403, "forbidden")
    assert refusal(api.with_scopes("chat").get("notices")) == (403, "forbidden")

    first = api.post(path).json()["data"]

    assert first["acknowledged_by"].startswith("key:")
    assert first["acknowledged_at"]
    assert api.with_scopes("chat").post(path).json()["data"] == first


def test_erasing_a_session_erases_its_notices(api, model):
    call(api, model, "notify", {"message": "a"})
    api.request("DELETE", f"sessions/{api.data('notices')[0]['session_id']}")
    assert messages(api) == []


def test_each_notice_is_left_exactly_once_across_a_kill(launch, database_url, model):
    api, wanted = launch(database_url=database_url).new_workspace(), [f"{number:02}" for number in range(40)]
    model.script([Call("notify", {"message": message}) for message in wanted])
    gate = Gate()
    model.respond = lambda body: [gate, "Done."]
    stream = api.open()
    stream.until("tool_result")  # some are done, some are running and some have not begun

    api.server.restart()

    gate.open()
    frames = api.resume(stream.seen.session_id, stream.seen[0].id).finish()
    assert [result["ok"] for result in frames.all("tool_result")] == [True] * 40
    assert sorted(messages(api)) == wanted
