from playwright.sync_api import expect


def test_signing_in_shows_the_workspace(page):
    expect(page.get_by_role("combobox", name="Workspace")).to_have_text("Test")
