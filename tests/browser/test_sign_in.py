import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from testkit.accounts import member_of, new_admin, owner_of
from testkit.browser import button, fill_in_sign_in, give_password, go, say
from testkit.scripted_model import DEFAULT_ANSWER


def test_a_first_visit_leads_to_a_first_answer(tabs, api):
    owner = owner_of(api)
    give_password(owner)
    page = tabs.stranger(api.server)

    fill_in_sign_in(page, owner.email, "not the password")
    expect(page.get_by_role("alert")).to_have_text("The email or the password is wrong.")
    fill_in_sign_in(page, owner.email)
    button(page, "What can you do?").click()

    expect(page.get_by_role("log")).to_contain_text(DEFAULT_ANSWER)


def test_language_follows_the_browser_until_one_is_chosen(tabs, api):
    give_password(owner := owner_of(api))
    page = tabs.stranger(api.server, locale="ko-KR")
    fill_in_sign_in(page, owner.email)

    button(page, "계정").click()
    page.get_by_label("테마").select_option("dark")
    page.get_by_label("언어").select_option("en")
    page.reload()

    expect(page.get_by_role("link", name="Inbox")).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_tabs_share_one_refresh_and_one_sign_out(tabs, api):
    give_password(owner := owner_of(api))
    page = tabs.stranger(api.server)
    fill_in_sign_in(page, owner.email)
    expect(button(page, "Account")).to_be_visible()
    pages = [page, page.context.new_page()]
    pages[1].goto(api.server.url)
    expect(button(pages[1], "Account")).to_be_visible()
    refreshes = []
    page.context.on("response", lambda it: it.url.endswith("/auth/refresh") and refreshes.append(it.status))

    page.context.clock.set_system_time(
        datetime.now() + timedelta(hours=1)
    )  # past the life of an access token
    for tab in pages:
        go(tab, "/settings/members")
    for tab in pages:
        expect(tab.get_by_role("table")).to_be_visible()
    assert refreshes == [200]

    button(page, "Account").click()
    button(page, "Sign out").click()
    expect(button(pages[1], "Sign in")).to_be_visible()


def test_each_workspace_shows_only_its_own_sessions(tabs, server):
    admin = new_admin(server)
    admin.post("/v1/workspaces", {"name": "First"})
    page = tabs.user(admin)
    sessions = page.get_by_role("navigation", name="Sessions")
    say(page, "Only in the first")
    expect(sessions).to_contain_text("Only in the first")

    button(page, "Account").click()
    button(page, "New workspace").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Second")
    button(page, "Create").click()
    expect(sessions).to_contain_text("will be listed here")
    page.reload()
    expect(sessions).to_contain_text("will be listed here")

    page.get_by_role("combobox", name="Workspace").select_option(label="First")
    expect(sessions).to_contain_text("Only in the first")


def test_a_member_is_not_offered_the_owners_settings(tabs, api):
    page = tabs.user(member_of(api))

    go(page, "/settings/secrets")

    expect(page).to_have_url(re.compile("knowledge$"))
    links = page.get_by_role("navigation", name="Settings").get_by_role("link")
    expect(links).to_have_text(["Knowledge", "Usage", "API reference"])
