import gzip
import json
import threading
from urllib.parse import unquote

import pytest

from madi.tools.http import MOST_BYTES
from testkit.listener import Answer, Listener
from testkit.machine import free_port
from testkit.scripted_model import Call
from testkit.tool_calls import call, put_secret

TOKEN = "tok-0123456789"


def offer(api, method, url, policy="allow", **more):
    tool = {"name": "shop", "description": "The shop.", "method": method, "url": url, **more}
    api.configure(http_tools=[tool], tool_policy={"shop": policy} if policy else {})


@pytest.mark.databases("sqlite")
def test_a_get_fills_the_path_and_sends_the_rest_as_a_query(api, model, listener):
    offer(api, "GET", listener.url + "/주문/{번호}/items?shop=1&note={note}")
    listener.script(Answer({"상태": "배송 중"}))
    arguments = {"번호": "x/a b?c#d%2F", "note": "x&shop=2", "tag": ["가+나", 2], "all": True, "none": None}

    result = call(api, model, "shop", arguments)

    (request,) = listener.requests
    assert request.path == "/%EC%A3%BC%EB%AC%B8/x%2Fa%20b%3Fc%23d%252F/items"
    assert request.query == {"shop": ["1"], "note": ["x&shop=2"], "tag": ["가+나", "2"], "all": ["true"]}
    assert (result["ok"], json.loads(result["output"])) == (True, {"상태": "배송 중"})


def test_a_post_sends_the_rest_as_json_and_the_server_says_who_is_asking(api, model, listener):
    offer(api, "POST", listener.url + "/orders/{id}", headers={"madi-caller-id": "boss", "X-Shop": "1"})
    model.script([Call("shop", {"id": 7, "count": 2}), Call("shop", {"id": 7, "count": 2})])

    frames = api.chat(caller_id="김 철수/1\r\nX: y")

    first, second = listener.requests
    assert (first.method, first.path, first.json) == ("POST", "/orders/7", {"count": 2})
    assert [unquote(each) for each in first.headers.get_all("Madi-Caller-Id")] == ["김 철수/1\r\nX: y"]
    assert (first.headers["Madi-Session-Id"], first.headers["X-Shop"]) == (frames.session_id, "1")
    assert first.headers["Idempotency-Key"] != second.headers["Idempotency-Key"]


@pytest.mark.databases("sqlite")
def test_no_argument_can_change_which_address_is_called(api, model, listener):
    offer(api, "DELETE", listener.url + "/orders/{id}?shop=1")
    for arguments in (
        *({"id": each} for each in ("..", ".", "", "1/../../admin", "..\\admin")),
        {},
        {"id": "1", "shop": "2"},
    ):
        result = call(api, model, "shop", arguments)
        assert not result["ok"]
        assert "argument" in result["output"]
    assert listener.requests == []


def test_it_asks_first_showing_the_whole_request_but_no_secret(api, model, listener):
    put_secret(api, "SHOP_TOKEN", TOKEN + "\n")
    offer(api, "PUT", listener.url + "/orders/{id}", policy=None, headers={"X-Key": "Key ${SHOP_TOKEN}"})
    listener.respond = lambda request: Answer(f"you sent {request.headers['X-Key']}.")
    model.script(Call("shop", {"id": 7, "note": "x" * 5000}))

    stream = api.open()
    question = stream.until("input_required")
    assert question["operations"] == [f"PUT {listener.url}/orders/7", '{"note":"%s"}' % ("x" * 5000)]
    assert listener.requests == []
    api.post(question["decide_url"], {"decision": "allow"})
    frames = stream.finish()

    assert listener.requests[0].headers["X-Key"] == f"Key {TOKEN}"
    assert frames.one("tool_result")["output"] == "you sent Key [secret:SHOP_TOKEN]."
    assert TOKEN not in f"{frames}{model.requests}{api.server.log}"


def test_a_secret_is_filled_in_nowhere_but_in_headers_and_a_missing_one_is_named(api, model, listener):
    offer(api, "POST", listener.url, headers={"X-Key": "${SHOP_TOKEN}"})
    assert "SHOP_TOKEN" in call(api, model, "shop")["output"]
    assert listener.requests == []

    put_secret(api, "SHOP_TOKEN", TOKEN)
    assert call(api, model, "shop", {"note": "${SHOP_TOKEN}"})["ok"]
    assert listener.requests[0].json == {"note": "${SHOP_TOKEN}"}


@pytest.mark.databases("sqlite")
def test_headers_follow_a_redirect_only_until_it_leaves_the_origin(api, model, listener):
    put_secret(api, "SHOP_TOKEN", TOKEN)
    offer(api, "GET", listener.url, headers={"X-Key": "${SHOP_TOKEN}"})
    with Listener() as stranger:
        listener.script(*(Answer(status=307, headers={"Location": url}) for url in ("/moved", stranger.url)))
        stranger.script(Answer(status=302, headers={"Location": listener.url + "/admin"}))
        assert call(api, model, "shop", caller_id="kim")["ok"]

    assert [request.headers["X-Key"] for request in listener.requests] == [TOKEN, TOKEN, None]
    assert not {"X-Key", "Madi-Caller-Id", "Madi-Session-Id"} & set(stranger.requests[0].headers)


@pytest.mark.databases("sqlite")
def test_any_status_but_2xx_fails_the_call_and_a_post_is_not_redirected(api, model, listener):
    offer(api, "POST", listener.url)
    listener.script(Answer("sold out", 409), Answer(status=307, headers={"Location": "/again"}))
    results = [call(api, model, "shop") for _ in range(2)]
    assert [(result["ok"], result["output"]) for result in results] == [
        (False, "HTTP 409 Conflict\nsold out"),
        (False, "HTTP 307 Temporary Redirect"),
    ]
    assert len(listener.requests) == 2


@pytest.mark.parametrize("method", ["GET", "PUT", "DELETE"])
@pytest.mark.databases("sqlite")
def test_a_call_whose_connection_breaks_is_not_sent_again(api, model, listener, method):
    offer(api, method, listener.url)
    listener.script(Answer(), Answer(drop=True))
    assert call(api, model, "shop")["ok"]

    result = call(api, model, "shop")

    assert (result["ok"], len(listener.requests)) == (False, 2)
    assert "unknown" in result["output"]


@pytest.mark.databases("sqlite")
def test_an_answer_is_unpacked_no_further_than_the_limit(api, model, listener):
    offer(api, "GET", listener.url)
    packed = gzip.compress(b"a" * 8 * MOST_BYTES)
    # The rest never comes, so only a reader that stops at the limit gets a result.
    listener.script(
        Answer(packed[:-100], headers={"Content-Encoding": "gzip", "Content-Length": len(packed)})
    )
    result = call(api, model, "shop")
    assert (result["ok"], result["truncated"]) == (True, True)


@pytest.mark.databases("sqlite")
def test_a_host_that_is_down_or_not_allowed_fails_only_the_call(api, model):
    offer(api, "GET", f"http://127.0.0.1:{free_port()}")
    assert "Cannot connect" in call(api, model, "shop")["output"]
    with Listener("127.0.0.2") as private:
        offer(api, "GET", private.url)
        assert "MADI_OUTBOUND_ALLOW" in call(api, model, "shop")["output"]
    assert private.requests == []


def test_after_a_kill_only_a_read_only_call_is_made_again(launch, model, listener):
    api = launch().new_workspace()
    tools = [
        {
            "name": name,
            "description": "",
            "method": "POST",
            "url": f"{listener.url}/{name}",
            "read_only": safe,
        }
        for name, safe in (("pay", False), ("look", True))
    ]
    api.configure(http_tools=tools, tool_policy={"pay": "allow", "look": "allow"})
    listener.script(*[Answer(after=threading.Event())] * 2)
    model.script([Call("pay"), Call("look")])
    stream = api.open()
    opened = stream.until("open")
    listener.wait_for(2)

    api.server.restart()

    frames = api.resume(opened["session_id"], opened.id).finish()
    assert {each["tool"]: each["ok"] for each in frames.all("tool_result")} == {"pay": False, "look": True}
    assert sorted(request.path for request in listener.requests) == ["/look", "/look", "/pay"]
    assert len({request.headers["Idempotency-Key"] for request in listener.requests}) == 2
