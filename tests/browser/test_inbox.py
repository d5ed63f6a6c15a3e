from playwright.sync_api import expect

from tests.support.browser import PHONE, button
from tests.support.scripted_model import Call


def test_approvals_and_notices_arrive_on_a_phone_urgent_first(visits, api, model):
    page = visits.owner(api, **PHONE)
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
    expect(cards).to_have_count(1)
    assert stream.finish().one("input_resolved")["outcome"] == "allow"
    assert [notice["message"] for notice in api.data("notices", acknowledged=True)] == ["A fall"]
