"""A message reaches the session that it was written in, once, and is never lost on the way."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE, SlowLink, button, double_click, double_tap, go, say
from testkit.scripted_model import DEFAULT_ANSWER, Call, Gate

FILE = {"name": "order.txt", "mimeType": "text/plain", "buffer": b"Order 1138"}
MESSAGES = re.compile(r"/workspaces/[^/]+/messages$")


@pytest.fixture
def sessions(api):
    """Those of two customers."""
    return [api.ask(f"From {caller}", caller_id=caller)["session_id"] for caller in ("first", "second")]


def box(page):
    return page.get_by_role("textbox", name="Message")


def open_session(page, session_id, caller):
    go(page, f"/chat/{session_id}")
    expect(page.get_by_role("log")).to_contain_text(f"From {caller}")


def lose_replies(page):
    """The server gets each message, and the tab hears nothing back."""

    def lose(route):
        route.fetch()
        route.abort()

    page.route(MESSAGES, lose)


@pytest.mark.parametrize(
    ("device", "press"), [({}, double_click), (PHONE, double_tap)], ids=["mouse", "touch"]
)
def test_pressing_send_twice_neither_stops_nor_repeats_it(tabs, api, model, sessions, device, press):
    gate = Gate()
    model.script(["So far", gate, ", so good."])
    page = tabs.owner(api, **device)
    open_session(page, sessions[0], "first")
    box(page).fill("Go on")
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url.split("/")[-1]))

    press(page, button(page, "Send"), apart_ms=300)
    expect(button(page, "Stop")).to_be_enabled()
    gate.open()

    expect(page.locator(".markdown")).to_have_text([DEFAULT_ANSWER, "So far, so good."])
    assert posts == ["messages"]


def test_a_draft_stays_in_its_own_session(page, api, sessions):
    first, second = sessions
    open_session(page, first, "first")
    expect(page.get_by_text("counts as a message from first")).to_be_visible()
    box(page).fill("Only for the first")
    page.locator("[type=file]").set_input_files(FILE)

    open_session(page, second, "second")
    expect(box(page)).to_have_value("")
    expect(button(page, "Remove order.txt")).to_have_count(0)
    box(page).press("Enter")
    box(page).fill("Only for the second")
    page.get_by_role("link", name="Inbox").click()
    open_session(page, first, "first")
    expect(box(page)).to_have_value("Only for the first")
    box(page).press("Enter")

    expect(page.locator(".markdown")).to_have_count(2)
    expect(page.locator(".said").last).to_contain_text("Only for the firstorder.txt")
    assert api.contents(second) == ["From second", DEFAULT_ANSWER]
    page.reload()
    open_session(page, second, "second")
    expect(box(page)).to_have_value("Only for the second")


def test_each_tab_keeps_its_own_draft_of_one_session(page, sessions):
    other = page.context.new_page()
    other.goto(page.url)
    for tab, text in ((page, "Here"), (other, "There")):
        open_session(tab, sessions[0], "first")
        box(tab).fill(text)

    box(other).press("Enter")
    expect(other.locator(".markdown")).to_have_count(2)
    page.reload()

    expect(box(page)).to_have_value("Here")


@pytest.mark.parametrize("slow", [("PUT", "/api/"), ("POST", MESSAGES.pattern)], ids=["uploading", "sending"])
@pytest.mark.parametrize("comes_back_early", [False, True])
def test_a_message_goes_on_when_another_session_is_opened(page, api, sessions, slow, comes_back_early):
    first, second = sessions
    open_session(page, first, "first")
    link = SlowLink(page, *slow)
    page.locator("[type=file]").set_input_files(FILE)
    say(page, "On its way")
    link.wait()

    open_session(page, second, "second")
    box(page).fill("Another")
    expect(button(page, "Send")).to_be_enabled()
    if comes_back_early:
        open_session(page, first, "first")
        expect(page.get_by_text("On its way")).to_be_visible()
    with page.expect_response(MESSAGES):
        link.release()

    open_session(page, first, "first")
    expect(page.locator(".markdown")).to_have_text([DEFAULT_ANSWER] * 2)
    assert api.contents(first)[2:] == ["On its way", DEFAULT_ANSWER]
    assert len(api.contents(second)) == 2


def test_a_message_refused_after_leaving_waits_where_it_was_written(page, api, sessions):
    first, second = sessions
    open_session(page, first, "first")
    link = SlowLink(page, "POST", MESSAGES.pattern)
    say(page, "Too dear")
    open_session(page, second, "second")
    api.configure(monthly_tokens=0)

    link.release()

    expect(page.get_by_text("A message could not be sent")).to_be_visible()
    expect(box(page)).to_have_value("")
    open_session(page, first, "first")
    expect(box(page)).to_have_value("Too dear")


def test_what_is_typed_while_a_new_chat_starts_follows_it(page):
    link = SlowLink(page, "POST", MESSAGES.pattern)
    say(page, "First")
    box(page).fill("Second")

    link.release()

    expect(page).to_have_url(re.compile("#/chat/."))
    expect(box(page)).to_have_value("Second")
    page.get_by_role("link", name="New chat").click()
    expect(box(page)).to_have_value("")


@pytest.mark.parametrize(("is_new", "reloads"), [(True, False), (False, True)])
def test_sending_again_after_a_lost_reply_makes_no_second_turn(page, api, model, sessions, is_new, reloads):
    if not is_new:
        open_session(page, sessions[0], "first")
    lose_replies(page)
    page.locator("[type=file]").set_input_files(FILE)
    say(page, "Refund it")
    expect(page.get_by_text("may not have arrived")).to_be_visible()
    page.unroute(MESSAGES)
    if reloads:
        page.reload()

    button(page, "Send again").click()
    say(page, "Thanks")

    earlier = [] if is_new else ["From first"]
    expect(page.locator(".markdown")).to_have_count(len(earlier) + 2)
    expect(page.locator(".said p")).to_have_text([*earlier, "Refund it", "Thanks"])
    assert len(model.requests) == len(sessions) + 2


def test_taking_back_an_unconfirmed_message_shows_that_it_arrived(page, sessions):
    open_session(page, sessions[0], "first")
    lose_replies(page)
    say(page, "Refund it")

    button(page, "Edit").click()

    expect(box(page)).to_have_value("Refund it")
    expect(page.locator(".said p")).to_have_text(["From first", "Refund it"])


def test_a_conversation_loads_after_a_failure(page, sessions):
    page.route(re.compile(r"/messages\?limit=100"), lambda route: route.fulfill(status=500), times=2)

    open_session(page, sessions[0], "first")

    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_secret_cannot_be_typed_into_the_message_box(page, model):
    gate = Gate()
    requests = [Call("request_secret", {"key_name": name, "reason": "To sign in"}) for name in ("ONE", "TWO")]
    model.script([requests[0]], [gate, requests[1]], ["Thanks."])
    say(page, "Look it up")

    expect(page.get_by_label("ONE", exact=True)).to_be_focused()
    page.keyboard.type("very-secret-value\n")
    expect(box(page)).to_be_focused()
    page.keyboard.type("Half a")
    gate.open()
    expect(box(page)).to_be_disabled()
    page.keyboard.type(" message\n")

    expect(page.get_by_label("TWO", exact=True)).to_have_value("")
    button(page, "Skip").click()
    expect(page.get_by_role("log")).to_contain_text("Thanks.")
    expect(box(page)).to_have_value("Half a")
