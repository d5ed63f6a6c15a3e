import subprocess

import pytest
from playwright.sync_api import expect

from testkit.accounts import new_user, owner_of
from testkit.browser import PHONE, button, go


@pytest.fixture
def saved(api):
    owner = owner_of(api)
    return lambda: owner.data(f"/v1/workspaces/{api.workspace_id}")


def test_an_issued_key_works_as_pasted_until_it_is_revoked(page, api):
    go(page, "/settings/developers")
    dialog = page.get_by_role("dialog")
    button(page, "Issue a key").click()
    dialog.get_by_label("Name").fill("Website")
    button(dialog, "Issue").click()
    expect(dialog.locator("pre")).to_have_count(2)
    key, curl = dialog.locator("pre").all_text_contents()

    assert "event: done" in subprocess.run(curl, shell=True, capture_output=True, text=True).stdout
    page.keyboard.press("Escape")
    button(page, "Revoke: Website").click()
    button(dialog, "Revoke").click()
    expect(page.get_by_role("row", name="Website")).to_have_count(0)
    assert api.using(key).get("sessions").status_code == 401

    go(page, "/settings/audit")
    expect(page.locator("tbody tr")).to_contain_text(["Revoked a key", "Issued a key"])
    go(page, "/settings/usage")
    expect(page.get_by_role("region", name="By model")).to_contain_text("scripted")


def test_instructions_are_not_lost_by_leaving_and_reach_the_model(page, api, model):
    go(page, "/settings/agent")
    page.get_by_label("Instructions").fill("존댓말로 답하세요.")

    page.get_by_role("link", name="Chat").click()
    button(page.get_by_role("dialog"), "Cancel").click()
    button(page, "Save").click()

    expect(page.get_by_text("Saved")).to_be_visible()
    api.ask()
    assert "존댓말로 답하세요." in model.requests[0]["messages"][0]["content"]


def test_tools_are_set_up_and_a_refusal_keeps_what_was_typed(page, saved):
    go(page, "/settings/tools")
    dialog = page.get_by_role("dialog")

    for tool, policy in (("bash", "Ask"), ("read", "Allow")):
        expect(page.get_by_role("radiogroup", name=tool, exact=True).get_by_label(policy)).to_be_checked()
    page.get_by_role("radiogroup", name="web_fetch").get_by_label("Deny").click()
    page.get_by_label("Pattern").fill("git status")
    page.keyboard.press("Enter")
    button(page, "Add an HTTP tool").click()
    dialog.get_by_label("Name").fill("find_order")
    dialog.get_by_label("URL").fill("http://127.0.0.1/orders/{id}")
    dialog.get_by_label("Headers").fill("Authorization: Bearer ${SHOP}\n")
    button(dialog, "Save").click()
    expect(dialog.get_by_role("alert")).to_contain_text("{id}")
    dialog.get_by_label("Parameters").fill('{"properties": {"id": {"type": "string"}}}')
    button(dialog, "Save").click()

    expect(page.get_by_role("radiogroup", name="find_order").get_by_label("Ask")).to_be_checked()
    settings = saved()
    assert (settings["toolPolicy"], settings["allowlist"]) == ({"web_fetch": "deny"}, ["git status"])
    assert settings["httpTools"][0]["headers"] == {"Authorization": "Bearer ${SHOP}"}


def test_a_document_is_replaced_only_after_asking(page, api):
    api.request("PUT", "knowledge/안내.txt", content="Old")
    go(page, "/settings/knowledge")
    documents = page.get_by_role("region", name="Documents")

    file = {"name": "안내.txt", "mimeType": "text/plain", "buffer": b"New"}
    documents.locator("[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("안내.txt")
    assert api.get("knowledge/안내.txt").text == "Old"
    button(page, "Replace").click()
    button(documents, "안내.txt").click()

    expect(page.get_by_role("dialog")).to_contain_text("New")


def test_a_member_is_added_and_suspended(page, api):
    colleague = new_user(api.server)
    go(page, "/settings/members")

    button(page, "Add a member").click()
    page.get_by_role("dialog").get_by_label("Email").fill(colleague.email)
    page.keyboard.press("Enter")
    status = page.get_by_label(f"Status: {colleague.email}")
    expect(status).to_have_value("ACTIVE")
    assert colleague.get("/v1/workspaces").json()["count"] == 1
    status.select_option("SUSPENDED")
    button(page, "Suspend").click()

    expect(status).to_have_value("SUSPENDED")
    assert colleague.get("/v1/workspaces").json()["count"] == 0
    go(page, "/settings/audit")
    expect(page.locator("tbody tr").first).to_contain_text("StatusSuspended")


def test_the_reference_has_every_route_and_fits_a_phone(tabs, api):
    paths = api.get("/api/v1/openapi").json()["paths"]
    page = tabs.owner(api, **PHONE)
    go(page, "/settings/reference")
    routes = page.locator(".routes > details")

    expect(routes).to_have_count(sum(map(len, paths.values())))
    page.get_by_label("Find a route").fill("post /messages")
    routes.locator("summary").tap()

    expect(routes).to_contain_text("What the user says.")
    assert page.locator(".page").evaluate("(it) => it.scrollWidth <= it.clientWidth")
