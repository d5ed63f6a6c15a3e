import gzip
import io

import docx
import pytest

from madi.tools.web_fetch import MOST_MIB
from testkit.listener import Answer, Listener
from testkit.scripted_model import Call
from testkit.tool_calls import call


@pytest.fixture
def fetch(api, model, listener):
    api.configure(tool_policy={"web_fetch": "allow"})

    def fetch(*answers, url=f"{listener.url}/docs/page"):
        listener.script(*answers)
        return call(api, model, "web_fetch", {"url": url})

    return fetch


def typed(body, content_type):
    return Answer(body, headers={"Content-Type": content_type})


def test_it_asks_first(api, model, listener):
    model.script(Call("web_fetch", {"url": listener.url}))
    stream = api.open()
    assert stream.until("input_required")["operations"] == [f"GET {listener.url}"]
    assert listener.requests == []
    stream.close()


@pytest.mark.databases("sqlite")
def test_a_page_becomes_text_with_whole_links(fetch, listener):
    html = "<title>휴가</title><style>p{}</style><script>spy()</script>"
    html += "<p>연차는 <a href=days>15일</a> &amp; 더</p>"
    result = fetch(typed(html, "text/html"))
    assert result["output"] == f"# 휴가\n\n연차는 [15일]({listener.url}/docs/days) & 더"
    assert "Madi-Session-Id" not in listener.requests[0].headers


@pytest.mark.databases("sqlite")
def test_the_charset_that_the_answer_declares_is_honoured(fetch):
    for body, content_type, text in (
        ("<p>똠방각하</p>".encode("cp949"), "text/html; charset=euc-kr", "똠방각하"),
        ('<meta charset="shift_jis"><p>日本語</p>'.encode("shift_jis"), "text/html", "日本語"),
        ("café".encode("latin-1"), "text/plain; charset=ISO-8859-1", "café"),
        ("\ufeff연차".encode(), "text/plain; charset=nonsense", "연차"),
        ('{"이름": 1}'.encode(), "application/json", '{"이름": 1}'),
    ):
        assert fetch(typed(body, content_type))["output"] == text


def test_a_document_gives_its_text_or_the_reason_why_not(fetch):
    document, saved = docx.Document(), io.BytesIO()
    document.add_paragraph("연차는 15일이다.")
    document.save(saved)
    assert "연차는 15일이다." in fetch(typed(saved.getvalue(), "application/octet-stream"))["output"]

    result = fetch(typed(saved.getvalue()[:500], "application/octet-stream"))
    assert not result["ok"]
    assert "damaged" in result["output"]


@pytest.mark.databases("sqlite")
def test_failures_say_their_cause(fetch, listener):
    bomb = Answer(gzip.compress(bytes(MOST_MIB * 2**20 + 1)), headers={"Content-Encoding": "gzip"})
    listener.respond = lambda request: Answer(status=302, headers={"Location": "/again"})
    for result, cause in (
        (fetch(Answer(status=404)), "HTTP 404"),
        (fetch(bomb), f"{MOST_MIB} MiB"),
        (fetch(Answer("not gzip", headers={"Content-Encoding": "gzip"})), "failed"),
        (fetch(), "redirects too many times"),
        (fetch(url="no address"), "http://"),
        (fetch(url="http://["), "http://"),
    ):
        assert not result["ok"]
        assert cause in result["output"]


@pytest.mark.databases("sqlite")
def test_a_redirect_cannot_lead_past_the_guard(fetch):
    with Listener("127.0.0.2") as private:
        result = fetch(Answer(status=302, headers={"Location": private.url}))
    assert "MADI_OUTBOUND_ALLOW" in result["output"]
    assert private.requests == []
