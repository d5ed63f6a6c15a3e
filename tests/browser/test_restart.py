from playwright.sync_api import expect

from testkit.browser import say
from testkit.scripted_model import Gate

FOLLOW = """(url) => {
    window.heard = "";
    window.source = new EventSource(url);
    source.addEventListener("text", (event) => { heard += JSON.parse(event.data).text });
    source.addEventListener("done", (event) => { heard += ` [${JSON.parse(event.data).status}]` });
}"""


def test_the_console_and_a_native_event_source_follow_a_turn_across_a_crash(launch, tabs, model):
    server = launch()
    api = server.new_workspace()
    page = tabs.owner(api)
    model.script(["One,", " two,", Gate()], [" three."])
    say(page, "Count")
    expect(page.locator(".markdown")).to_have_text("One, two,")
    (session,) = api.data("sessions")
    page.evaluate(FOLLOW, api.resume(session["id"]).until("open")["events_url"])
    page.wait_for_function("() => heard === 'One, two,'")

    server.restart()

    expect(page.locator(".markdown")).to_have_text("One, two, three.")
    page.wait_for_function("() => source.readyState === EventSource.CLOSED")
    assert page.evaluate("heard") == "One, two, three. [completed]"
