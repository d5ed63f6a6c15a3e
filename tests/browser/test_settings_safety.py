"""Settings with a second owner, a slow link or a slip of the hand."""

import pytest
from playwright.sync_api import expect

from testkit.accounts import member_of, owner_of
from testkit.browser import PHONE, SlowLink, button, double_tap, go

TOOL = {
    "name": "find_order",
    "method": "GET",
    "url": "http://127.0.0.1/orders",
    "headers": {"Authorization": "Bearer ${SHOP}"},
}


class Colleague:
    """Another owner, who works through the API."""

    def __init__(self, api):
        self.user = member_of(api, role="OWNER")
        self.path = f"/v1/workspaces/{api.workspace_id}"

    def read(self, part=""):
        return self.user.data(self.path + part)

    def save(self, **settings):
        self.user.patch(self.path, settings).raise_for_status()


@pytest.fixture
def colleague(api):
    return Colleague(api)


def save(page):
    button(page, "Save").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def test_two_owners_save_different_fields_and_both_stay(page, tabs, colleague):
    other = tabs.user(colleague.user)
    for tab in (page, other):
        go(tab, "/settings/agent")
    page.get_by_label("Instructions").fill("Be brief.")
    page.get_by_label("Temperature").fill("0.3")
    other.get_by_label("Reasoning").select_option("low")
    other.get_by_label("Longest answer").fill("800")
    other.get_by_label("US dollars").fill("12.5")

    save(page)
    save(other)

    expect(other.get_by_label("Instructions")).to_have_value("Be brief.")
    settings = colleague.read()
    assert (settings["instructions"], settings["monthlyUsd"]) == ("Be brief.", 12.5)
    assert settings["modelOptions"] == {"temperature": 0.3, "maxOutputTokens": 800, "reasoning": "low"}


def test_a_field_that_both_changed_is_replaced_only_on_request(page, colleague):
    go(page, "/settings/agent")
    page.get_by_label("Instructions").fill("Mine.")
    colleague.save(instructions="Theirs.")

    for _ in range(2):
        button(page, "Save").click()
        expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    expect(page.locator(".conflicts")).to_contain_text("Theirs.")
    assert colleague.read()["instructions"] == "Theirs."

    page.get_by_label("Replace it with mine").check()
    save(page)
    assert colleague.read()["instructions"] == "Mine."


def test_a_slow_save_undoes_nothing_saved_or_typed_meanwhile(page, colleague):
    go(page, "/settings/tools")
    link = SlowLink(page, "PATCH", "/v1/workspaces/")
    page.get_by_label("Pattern").fill("git status")
    page.keyboard.press("Enter")
    link.wait()
    colleague.save(allowlist=["ls"])
    page.get_by_label("Pattern").fill("git log")

    link.release()

    expect(page.locator(".chips button")).to_have_text(["ls", "git status"])
    expect(page.get_by_label("Pattern")).to_have_value("git log")


def test_two_owners_edit_one_tool(page, colleague):
    colleague.save(httpTools=[TOOL])
    go(page, "/settings/tools")
    button(page, "Edit: find_order").click()
    page.get_by_label("Description").fill("Finds an order.")
    colleague.save(httpTools=[TOOL | {"url": "http://127.0.0.1/v2/orders"}])

    button(page, "Save").click()

    expect(page.get_by_role("dialog")).to_have_count(0)
    (tool,) = colleague.read()["httpTools"]
    assert (tool["description"], tool["url"]) == ("Finds an order.", "http://127.0.0.1/v2/orders")


def test_a_secret_is_replaced_or_deleted_only_knowingly(page, colleague):
    colleague.save(httpTools=[TOOL])
    go(page, "/settings/secrets")
    dialog = page.get_by_role("dialog")
    button(page, "Add a secret").click()
    dialog.get_by_label("Name").fill("SHOP")
    dialog.get_by_label("Value", exact=True).fill("my-own-value")
    colleague.user.put(f"{colleague.path}/secrets/SHOP", {"value": "their-value"}).raise_for_status()

    def saves():
        entries = colleague.user.get(f"{colleague.path}/audit").text
        return entries.count("secret.saved")

    button(dialog, "Save").click()
    expect(dialog.get_by_role("alert")).to_contain_text("SHOP exists already")
    assert saves() == 1
    dialog.get_by_label("Replace the value of SHOP").check()
    button(dialog, "Save").click()
    expect(dialog).to_have_count(0)
    assert saves() == 2

    button(page, "Delete: SHOP").click()
    expect(dialog).to_contain_text("It is used by find_order.")


def test_a_document_added_since_the_page_opened_is_not_replaced_unasked(page, api):
    go(page, "/settings/knowledge")
    documents = page.get_by_role("region", name="Documents")
    expect(documents.locator(".nothing")).to_be_visible()
    api.request("PUT", "knowledge/guide.txt", content="Theirs")

    documents.locator("[type=file]").set_input_files({"name": "guide.txt", "mimeType": "", "buffer": b"Mine"})

    expect(page.get_by_role("dialog")).to_contain_text("guide.txt")
    assert api.get("knowledge/guide.txt").text == "Theirs"


def test_an_arrow_key_changes_no_role_and_no_policy(page, api, colleague):
    go(page, "/settings/members")
    role = page.get_by_label(f"Role: {owner_of(api).email}")
    role.press("ArrowUp")
    expect(page.get_by_role("dialog")).to_contain_text("This is your own account")
    page.keyboard.press("Escape")
    expect(role).to_have_value("OWNER")

    go(page, "/settings/tools")
    bash = page.get_by_role("radiogroup", name="bash")
    bash.get_by_label("Ask").press("ArrowLeft")
    expect(bash.get_by_label("Allow")).to_be_focused()
    page.get_by_role("radiogroup", name="web_fetch").get_by_label("Deny").press("Space")
    expect(page.get_by_role("radiogroup", name="web_fetch").get_by_label("Deny")).to_be_checked()
    assert colleague.read()["toolPolicy"] == {"web_fetch": "deny"}


def test_a_half_filled_form_is_discarded_only_on_request(page):
    for link in ("Settings", "Tools"):
        page.get_by_role("link", name=link, exact=True).click()
    button(page, "Add an HTTP tool").click()
    form = page.get_by_role("dialog", name="Add an HTTP tool")
    form.get_by_label("Name").fill("find_order")

    for _ in range(3):
        page.keyboard.press("Escape")
    button(form, "Keep editing").click()
    page.evaluate("history.back()")
    button(page.get_by_role("dialog", name="Leave without saving?"), "Cancel").click()
    expect(page.get_by_role("dialog")).to_have_count(1)
    expect(form.get_by_label("Name")).to_have_value("find_order")

    button(form, "Close").click()
    button(form, "Discard").click()
    expect(form).to_have_count(0)


def test_a_double_tap_removes_one_pattern(tabs, api, colleague):
    colleague.save(allowlist=["git log", "git tag", "git show"])
    page = tabs.owner(api, **PHONE)
    go(page, "/settings/tools")
    button(page, "Remove git log").scroll_into_view_if_needed()

    double_tap(page, button(page, "Remove git log"), apart_ms=300)
    button(page, "Remove git show").tap()

    expect(button(page, "Remove git show")).to_have_count(0)
    assert colleague.read()["allowlist"] == ["git tag"]


def test_a_suspended_member_is_shut_out_and_told_why(tabs, api, colleague):
    member = member_of(api)
    session_id = api.ask("A private matter")["session_id"]
    page = tabs.user(member)
    go(page, f"/chat/{session_id}")
    expect(page.get_by_role("log")).to_contain_text("A private matter")

    colleague.user.patch(f"{colleague.path}/members/{member.user_id}", {"status": "SUSPENDED"})

    told = page.get_by_role("heading", name="You no longer have access to this workspace")
    expect(told).to_be_visible()
    expect(page.get_by_text("A private matter")).to_have_count(0)
    page.reload()
    expect(told).to_be_visible()


def test_the_audit_log_names_those_who_have_gone_and_what_they_changed(page, api, colleague):
    colleague.save(toolPolicy={"bash": "ask"})
    colleague.save(toolPolicy={"bash": "allow"}, webhookUrl="http://127.0.0.1/private")
    api.request("DELETE", f"sessions/{api.ask()['session_id']}").raise_for_status()
    owner = owner_of(api)
    (key,) = owner.get(f"{colleague.path}/api-keys").json()["list"]
    for gone in (f"members/{colleague.user.user_id}", f"api-keys/{key['id']}"):
        owner.delete(f"{colleague.path}/{gone}").raise_for_status()

    go(page, "/settings/audit")

    expect(page.get_by_role("row", name="Deleted a session")).to_contain_text("Key test")
    row = page.get_by_role("row", name="Changed settings").first
    expect(row).to_contain_text(colleague.user.email)
    expect(row).to_contain_text("Policy › bashAsk → Allow")
    expect(row).to_contain_text("Webhook addresschanged")


def test_a_tool_that_is_renamed_and_edited_keeps_its_policy(page, colleague):
    colleague.save(httpTools=[TOOL], toolPolicy={"find_order": "allow"})
    go(page, "/settings/tools")
    button(page, "Edit: find_order").click()
    page.get_by_role("dialog").get_by_label("Name").fill("look_up")
    page.get_by_role("dialog").get_by_label("URL").fill("http://127.0.0.1/v2/orders")

    button(page, "Save").click()

    expect(page.get_by_role("radiogroup", name="look_up").get_by_label("Allow")).to_be_checked()
    assert colleague.read()["toolPolicy"] == {"look_up": "allow"}
