import re

import pytest
from playwright.sync_api import expect

from testkit.accounts import member_of
from testkit.browser import PHONE, SlowLink, button, double_tap, go, middle_of
from testkit.scripted_model import Call

APPROVALS = re.compile(r"/approvals\?")


@pytest.fixture
def ask(api, model):
    """Starts a turn that waits for the approval of a command, and gives the question."""

    def ask(command):
        model.script([Call("bash", {"command": command})])
        stream = api.open(new_session=True)
        question = stream.until("input_required")
        stream.close()
        return question

    return ask


@pytest.fixture
def notify(api, model):
    def notify(message, **fields):
        model.script([Call("notify", {"message": message, **fields})])
        api.ask(new_session=True)

    return notify


def inbox_on_a_phone(tabs, api, **options):
    page = tabs.owner(api, **PHONE, **options)
    go(page, "/inbox")
    return page


def waiting(api):
    return [approval["operations"] for approval in api.data("approvals")]


def test_approvals_and_notices_arrive_on_a_phone_urgent_first(tabs, api, model):
    page = tabs.owner(api, **PHONE)
    page.get_by_role("link", name="Inbox").tap()
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    model.script(
        [Call("notify", {"message": "A fall", "urgent": True, "room": "<b>12</b>"})],
        [Call("notify", {"message": "Lunch was skipped"})],
        [Call("bash", {"command": "echo \u202eok"})],
    )

    stream = api.open(caller_id="resident-3")
    stream.until("input_required")

    cards = page.locator("main .card")
    expect(cards).to_contain_text(["<b>12</b>", "echo \\u{202e}ok", "Lunch was skipped"])
    expect(page.get_by_role("link", name="Inbox")).to_contain_text("3")
    button(cards.first, "Mark as seen").tap()
    button(page, "Allow").tap()
    expect(page.locator(".card.closed")).to_have_count(2)
    button(page, "Clear what is done").tap()
    expect(cards).to_have_count(1)
    assert stream.finish().one("input_resolved")["outcome"] == "allow"
    assert [notice["message"] for notice in api.data("notices", acknowledged=True)] == ["A fall"]


@pytest.mark.parametrize(
    ("locale", "allow", "seen"), [("en", "Allow", "Mark as seen"), ("ko", "승인", "확인")]
)
def test_a_double_tap_answers_one_card_and_moves_no_other(tabs, api, ask, notify, locale, allow, seen):
    for message in ("Older", "Newer"):
        notify(message, urgent=True)
    ask("echo read")
    ask("echo unread")
    page = inbox_on_a_phone(tabs, api, locale=locale)
    cards = page.locator("main .card")
    expect(cards).to_have_count(4)
    place = cards.last.bounding_box()

    double_tap(page, button(page, seen).first, apart_ms=150)
    double_tap(page, button(page, allow).first, apart_ms=300)

    expect(page.locator("header .count")).to_have_text("2")
    assert cards.last.bounding_box() == place
    assert waiting(api) == [["echo unread"]]
    assert [notice["message"] for notice in api.data("notices", acknowledged=False)] == ["Older"]


def test_a_card_that_a_colleague_decides_keeps_its_place(tabs, api, ask):
    first = ask("echo read")
    ask("echo unread")
    page = inbox_on_a_phone(tabs, api)
    aim = middle_of(button(page, "Allow").first)

    member_of(api).post(first["decide_url"], {"decision": "deny"}).raise_for_status()
    expect(page.get_by_text("Answered elsewhere, or expired")).to_be_visible()
    expect(button(page, "Allow")).to_be_enabled()
    page.touchscreen.tap(*aim)

    button(page, "Clear what is done").tap()
    expect(page.locator("main .card")).to_have_count(1)
    assert waiting(api) == [["echo unread"]]


def test_a_button_that_has_just_moved_takes_no_click(tabs, api, ask, notify):
    ask("echo unread")
    page = inbox_on_a_phone(tabs, api)
    expect(button(page, "Allow")).to_be_enabled()
    # The click comes a tenth of a second after the move, however busy this machine is.
    button(page, "Allow").evaluate("""(allow) => {
        window.clicked = new Promise((resolve) => new MutationObserver((_, observer) => {
            if (!document.querySelector(".notice")) return;
            observer.disconnect();
            setTimeout(() => resolve(allow.click()), 100);
        }).observe(document.body, { childList: true, subtree: true }))
    }""")

    notify("A fall", urgent=True)
    page.evaluate("clicked")

    expect(button(page, "Allow")).to_be_enabled()
    assert waiting(api) == [["echo unread"]]


def test_on_a_slow_link_a_card_sends_only_its_first_answer(tabs, api, ask):
    ask("echo one")
    page = inbox_on_a_phone(tabs, api)
    sent = []
    page.on(
        "request", lambda request: request.url.endswith("/decide") and sent.append(request.post_data_json)
    )
    link = SlowLink(page, "POST", "/decide$")

    button(page, "Deny").tap()
    button(page, "Allow").tap()
    link.release()

    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    assert sent == [{"decision": "deny"}]


def test_a_reason_typed_under_more_options_reaches_the_agent(tabs, api, ask, model):
    ask("rm -r outputs")
    (session,) = api.data("sessions")
    stream = api.resume(session["id"])
    page = inbox_on_a_phone(tabs, api)

    button(page, "More options").tap()
    page.keyboard.type("Keep the files")
    page.get_by_role("link", name="Open the session").tap()
    button(page.get_by_role("dialog", name="Leave without saving?"), "Cancel").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Deny").tap()

    stream.finish()
    assert "Keep the files" in model.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    "fail",
    [
        lambda route: route.fulfill(status=500, body="Internal Server Error"),
        lambda route: route.fulfill(status=200, body='{"data": ['),
        lambda route: route.abort(),
    ],
    ids=["error", "cut short", "unreachable"],
)
def test_the_inbox_says_when_it_is_not_updating_and_recovers(page, ask, fail):
    page.clock.install()
    page.reload()
    go(page, "/inbox")
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()

    page.route(APPROVALS, fail)
    for _ in range(10):  # enough for a doubling wait to reach minutes
        with page.expect_request(APPROVALS):
            page.clock.fast_forward(9_000)
    expect(page.get_by_role("alert")).to_contain_text("not up to date")
    expect(page.get_by_text("Nothing is waiting")).to_have_count(0)
    expect(page.get_by_title("Not up to date")).to_be_visible()
    ask("echo back")
    page.unroute(APPROVALS)

    expect(page.locator("main .card")).to_contain_text("echo back")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_poll_that_is_never_answered_is_given_up(page, ask):
    page.clock.install()
    page.reload()
    go(page, "/inbox")
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    with page.expect_request(APPROVALS):
        page.route(APPROVALS, lambda route: None, times=1)
        page.clock.fast_forward(4_000)
    ask("echo back")

    page.clock.fast_forward(30_000)

    expect(page.locator("main .card")).to_contain_text("echo back")
