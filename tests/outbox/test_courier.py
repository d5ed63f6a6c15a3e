import threading
from datetime import timedelta

import pytest
import sqlalchemy as sa
from standardwebhooks import Webhook, WebhookVerificationError

from madi.db.columns import now
from madi.db.tables.outbox import outbox
from madi.outbox import store
from madi.outbox.courier import RETRY_SECONDS
from tests.support.listener import Answer, Listener
from tests.support.machine import eventually
from tests.support.scripted_model import DEFAULT_ANSWER, Call, Fail
from tests.support.tool_calls import signer_of


def send(api, url):
    response = api.post("messages", {"command": "Hello", "stream": False, "callback_url": url})
    assert response.status_code == 202, response.text
    return response.json()["data"]["session_id"]


def verified(api, request):
    secret = signer_of(api.server).webhook_secret(api.workspace_id)
    return Webhook(secret).verify(request.body, dict(request.headers))


def stored(api):
    with api.server.transaction() as connection:
        return connection.execute(sa.select(outbox).where(outbox.c.workspace_id == api.workspace_id)).all()


def test_a_callback_is_the_blocking_reply_signed_for_its_workspace_alone(api, listener):
    session_id = send(api, listener.url + "/done?token=1")

    (request,) = listener.wait_for(1)

    assert (request.path, request.query) == ("/done", {"token": ["1"]})
    assert verified(api, request) == api.ask() | {"session_id": session_id}
    with pytest.raises(WebhookVerificationError):
        verified(api.server.new_workspace(), request)
    eventually(lambda: not stored(api))


def test_a_failed_turn_is_reported_too(api, model, listener):
    model.script(Fail(400))
    send(api, listener.url)
    reply = verified(api, listener.wait_for(1)[0])
    assert (reply["success"], reply["error"]) == (False, "model_error")


def test_a_callback_is_retried_with_one_id_across_a_kill(launch, database_url, listener):
    api = launch(database_url=database_url).new_workspace()
    listener.script(Answer(status=503), Answer(after=threading.Event()))
    send(api, listener.url)
    listener.wait_for(2)

    api.server.restart()

    eventually(lambda: not stored(api))
    assert [verified(api, request)["output"] for request in listener.requests] == [DEFAULT_ANSWER] * 3
    assert len({request.headers["webhook-id"] for request in listener.requests}) == 1


def test_the_webhook_hears_of_an_approval(api, model, listener):
    api.configure(webhook_url=listener.url)
    model.script(Call("web_fetch", {"url": listener.url}))
    stream = api.open()
    question = stream.until("input_required")

    event = verified(api, listener.wait_for(1)[0])

    assert (event["type"], set(event)) == ("approval.requested", {"type", "timestamp", "data"})
    assert event["data"]["approval_id"] == question["approval_id"]
    stream.close()


def test_a_delivery_follows_no_redirect_passes_the_guard_and_is_given_up_in_the_end(api, listener):
    session_id = api.ask()["session_id"]
    listener.respond = lambda request: Answer(status=307, headers={"Location": "/elsewhere"})
    with Listener("127.0.0.2") as private:
        with api.server.transaction() as connection:
            for url in (listener.url, private.url, "http://[/"):
                store.enqueue(connection, api.workspace_id, session_id, f"{url}?token=hush-hush", {})
        eventually(lambda: [row.failures > 0 for row in stored(api)] == [True] * 3)

        with api.server.transaction() as connection:
            last_try = {"failures": len(RETRY_SECONDS), "due_at": now() - timedelta(seconds=1)}
            connection.execute(outbox.update().where(outbox.c.session_id == session_id).values(last_try))
        eventually(lambda: not stored(api))

    assert ({request.path for request in listener.requests}, private.requests) == ({"/"}, [])
    assert "MADI_OUTBOUND_ALLOW" in api.server.log
    assert "hush-hush" not in api.server.log


def test_a_slow_host_holds_up_no_other_and_gets_each_delivery_once(api, listener):
    session_id, release = api.ask()["session_id"], threading.Event()
    with Listener() as slow:
        slow.respond = lambda request: Answer(after=release)
        with api.server.transaction() as connection:
            for number in range(50):
                store.enqueue(connection, api.workspace_id, session_id, f"{slow.url}/{number}", number)
        slow.wait_for(8)

        send(api, listener.url)
        listener.wait_for(1)

        assert len(slow.requests) == 8
        release.set()
        eventually(lambda: not stored(api))
    assert sorted(request.json for request in slow.requests) == list(range(50))
