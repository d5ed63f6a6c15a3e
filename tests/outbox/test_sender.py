import threading
from datetime import timedelta
from email.utils import format_datetime

import pytest
import sqlalchemy as sa
from standardwebhooks import Webhook, WebhookVerificationError

from madi.db.columns import now
from madi.db.tables.outbox import outbox
from madi.outbox import sender, store
from madi.outbox.sender import RETRY_SECONDS
from testkit.listener import Answer, Listener
from testkit.machine import eventually
from testkit.scripted_model import DEFAULT_ANSWER, Call, Fail
from testkit.tool_calls import signer_of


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


def enqueue(api, *urls):
    session_id = api.ask()["session_id"]
    with api.server.transaction() as connection:
        for url in urls:
            store.enqueue(connection, api.workspace_id, session_id, url, {})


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


def shorten_leases():
    """A delivery that a killed server had taken falls due again after 2 seconds, in place of 16."""
    sender.ATTEMPT_SECONDS = 1


def test_a_callback_is_retried_with_one_id_across_a_kill(prepare, database_url, listener):
    api = prepare(database_url=database_url).start(prepare=shorten_leases).new_workspace()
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


def test_a_delivery_that_is_answered_with_gone_is_not_tried_again(api, listener):
    listener.respond = lambda request: Answer(status=410)
    enqueue(api, listener.url)
    eventually(lambda: not stored(api))
    assert len(listener.requests) == 1


def test_retry_after_postpones_a_delivery_for_up_to_a_day(api, listener):
    in_an_hour = format_datetime(now() + timedelta(hours=1), usegmt=True)
    asked = {"/seconds": "3600", "/date": in_an_hour, "/forever": "9" * 400, "/nonsense": "soon"}
    listener.respond = lambda request: Answer(status=500, headers={"Retry-After": asked[request.path]})

    enqueue(api, *(listener.url + path for path in asked))

    eventually(lambda: all(row.failures for row in stored(api)))
    hours = {row.url.rpartition("/")[2]: (row.due_at - now()) / timedelta(hours=1) for row in stored(api)}
    assert hours == pytest.approx({"seconds": 1.05, "date": 1.05, "forever": 25.2, "nonsense": 0}, 0.06, 0.02)
    api.request("DELETE", f"sessions/{stored(api)[0].session_id}")


def test_a_host_that_asks_for_a_pause_gets_nothing_more_and_other_hosts_do(api, listener):
    with Listener() as overloaded:
        overloaded.respond = lambda request: Answer(status=429, headers={"Retry-After": "3600"})
        enqueue(api, *[overloaded.url] * 50)
        eventually(lambda: sum(row.failures for row in stored(api)) == 8)

        enqueue(api, listener.url)
        listener.wait_for(1)

        assert len(overloaded.requests) == 8
        api.request("DELETE", f"sessions/{min(stored(api)).session_id}")


def test_workspaces_with_silent_receivers_hold_up_no_other(launch, listener):
    server, never = launch(), Answer(after=threading.Event())
    with Listener() as one, Listener() as two, Listener() as three, Listener() as four:
        silent = (one, two, three, four)
        for each in silent:
            each.respond = lambda request: never
        for _ in range(9):
            enqueue(server.new_workspace(), *[each.url for each in silent] * 10)
        eventually(lambda: sum(len(each.requests) for each in silent) >= 250)

        enqueue(server.new_workspace(), listener.url)
        listener.wait_for(1)

        assert "will be retried" not in server.log


def work_of(connection, action):
    """SQLite's steps, or the rows and index entries that PostgreSQL read."""
    if connection.dialect.name == "sqlite":
        steps, driver = [], connection.connection.dbapi_connection
        driver.set_progress_handler(lambda: steps.append(1), 10)
        action()
        driver.set_progress_handler(None, 0)
        return len(steps)
    read = sa.text(
        "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname ~ '^outbox'"
    )
    before = connection.scalar(read)
    action()
    return connection.scalar(read) - before


def add_backlog(connection, count, hosts, **same):
    numbers = sa.select(sa.literal(0, sa.Integer).label("n")).cte(recursive=True)
    numbers = numbers.union_all(sa.select(numbers.c.n + 1).where(numbers.c.n < count - 1))
    values = {
        "id": sa.cast(numbers.c.n + 1_000_000, sa.Text),
        "host": sa.cast(numbers.c.n % hosts, sa.Text),
        **{name: sa.literal(value, outbox.c[name].type) for name, value in same.items()},
    }
    connection.execute(outbox.insert().from_select(list(values), sa.select(*values.values())))
    assert connection.scalar(sa.select(sa.func.count()).select_from(outbox)) == count


@pytest.mark.parametrize("hosts", [1, 50_000])
def test_a_delivery_costs_the_database_no_more_in_a_backlog(launch, database_url, hosts):
    api = launch(database_url=database_url).new_workspace()
    row = {"workspace_id": api.workspace_id, "session_id": api.ask()["session_id"], "url": "", "body": b""}
    api.server.stop()

    def send_some():
        for _ in range(20):  # PostgreSQL plans a statement anew once it has run often
            (workspace_id,) = store.workspaces_due(connection)
            chosen = store.due(connection, workspace_id)[:8]
            assert len(store.take(connection, [each.id for each in chosen], now())) == 8
            store.reschedule(connection, dict.fromkeys(chosen))

    costs = []
    for count in (1_000, 50_000):
        with api.server.transaction() as connection:
            # PostgreSQL would also read the index entries of the rows that the last round deleted.
            connection.exec_driver_sql("TRUNCATE outbox" if database_url else "DELETE FROM outbox")
            add_backlog(connection, count, hosts, **row, failures=0, due_at=now())
            connection.exec_driver_sql("ANALYZE outbox" if database_url else "SELECT 1")
            costs.append(work_of(connection, send_some))
    assert 0 < costs[1] < 2 * costs[0]
