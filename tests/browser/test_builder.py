import re
import time

import pytest
from playwright.sync_api import expect

from testkit.accounts import member_of, owner_of
from testkit.browser import PHONE, button, go
from testkit.builder import Builder, greeting, store
from testkit.scenarios import example


@pytest.fixture
def builder(page):
    return Builder(page)


def test_a_scenario_is_built_from_nothing_mended_tested_published_and_talked_to(page, builder):
    go(page, "/scenarios")
    builder.press("New scenario")
    page.get_by_label("Name", exact=True).fill("Pain check")
    builder.press("Create")

    builder.press("Add node: Ask")
    builder.field("What to say").fill("How bad is the pain, from 0 to 10?")
    builder.rename("pain", "Slot's name")
    builder.field("Type").select_option("Whole number")
    builder.field("Lowest").fill("0")
    builder.field("Highest").fill("10")
    builder.press("Add node: End")
    builder.rename("done")
    builder.field("What to say").fill("<b>I</b> noted ")
    builder.field("Insert a slot").select_option("pain")
    builder.press("Add node: End")
    builder.rename("urgent")
    builder.field("Outcome").fill("handoff")
    builder.field("What to say").fill("A nurse will call about your {pain}.")

    builder.card("ask").click()
    builder.press("Next: Add a branch")
    builder.press("Add a test")
    builder.field("Test").select_option("≥")
    builder.field("Value").fill("7")
    builder.field("Go to").select_option("urgent")
    builder.card("ask").locator("[data-handleid=failed]").drag_to(builder.card("urgent"), steps=5)
    expect(builder.field("On failure")).to_have_value("urgent")

    # A failed question leaves the slot unset, and `urgent` speaks it.
    builder.findings.get_by_role("button", name="Show me").click()
    expect(page.get_by_role("region", name="A conversation that shows it")).to_contain_text("Fails")
    expect(builder.current).to_contain_text("urgent")
    expect(builder.card("urgent").get_by_role("img", name=re.compile("Error: .*pain"))).to_be_visible()
    builder.field("What to say").fill("A nurse will call.")
    expect(builder.findings.get_by_role("status")).to_have_text("None")

    builder.press("Test")
    builder.press("Start the conversation")
    expect(builder.current).to_contain_text("How bad")
    builder.say("eight")
    expect(builder.current).to_contain_text("urgent")
    expect(page.get_by_role("list", name="Slots")).to_have_text("pain 8")

    builder.confirm("Publish")
    expect(page.get_by_text("Published v1")).to_be_visible()
    builder.show("Talk")
    builder.press("Start the conversation")
    builder.say("three")
    expect(builder.log).to_contain_text("<b>I</b> noted 3")


def test_a_template_runs_with_simulated_calls_and_is_refused_for_its_missing_tools(page, builder):
    go(page, "/scenarios")
    builder.press("New scenario")
    page.get_by_role("radio", name="Dental booking").check()
    builder.press("Create")
    builder.press("Test")
    builder.field("find_times › times").fill("09:30\n15:00")
    builder.field("book › reference").fill("K42")
    builder.press("Start the conversation")
    for words in ("a cleaning tomorrow", "the second one", "yes"):
        builder.say(words)
    expect(builder.log).to_contain_text("Your reference is K42")

    builder.press("Start over")
    builder.press("Start the conversation")
    expect(builder.current).to_contain_text("service")
    expect(builder.log).not_to_contain_text("K42")
    builder.press("Stay silent")
    expect(builder.log).to_contain_text("Please say check-up")
    builder.press("Hang up")
    expect(builder.form.get_by_role("status")).to_contain_text("cancelled")

    builder.confirm("Publish")
    expect(page.get_by_role("dialog", name="Refused")).to_contain_text("find_times")
    page.get_by_role("link", name="Set up the workspace's tools").click()
    expect(page.get_by_role("button", name="Add an HTTP tool")).to_be_visible()


def test_a_new_scenario_never_takes_the_slug_of_another(page, builder, api):
    store(owner_of(api), greeting("Hello."), "mine")
    go(page, "/scenarios")
    builder.press("New scenario")
    page.get_by_label("Name", exact=True).fill("Mine")
    builder.press("Create")
    expect(page.get_by_role("alert")).to_contain_text("already has")


def test_history_shows_what_changed_and_rolls_back(page, builder, api):
    store(owner_of(api), greeting("Good morning."), publish=True)
    builder.open(store(owner_of(api), greeting("Go away."), publish=True)).show("History")
    expect(page.locator("del")).to_contain_text("Good morning.")
    expect(page.locator("ins")).to_contain_text("Go away.")

    page.get_by_role("button", name="Published v1").click()
    builder.confirm("Roll back")
    expect(page.get_by_role("button", name="Published v3 Live")).to_be_visible()
    builder.show("Build")
    expect(builder.card("hello")).to_contain_text("Good morning.")
    assert api.post("messages", {"scenario": "sample", "stream": False}).json()["output"] == "Good morning."


def test_a_member_on_a_phone_edits_and_submits_but_cannot_publish(tabs, api):
    builder = Builder(tabs.user(member_of(api), **PHONE)).open(store(owner_of(api), greeting("Hello.")))
    builder.card("hello").tap()
    builder.field("What to say").fill("Hi.")
    builder.confirm("Submit")
    builder.show("History")
    expect(builder.page.get_by_role("button", name="Needs review")).to_be_visible()
    expect(builder.page.locator("ins", has_text="hello: Hi.")).to_be_visible()
    expect(builder.page.get_by_role("button", name="Publish", exact=True)).to_have_count(0)
    assert builder.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_every_tool_of_the_builder_fits_a_phone_and_the_graph_stays_in_sight_as_it_turns(tabs, api):
    page = tabs.owner(api, **PHONE | {"viewport": {"width": 844, "height": 390}})
    builder = Builder(page).open(store(owner_of(api), greeting("Hello.")))
    expect(builder.card("$start")).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size(PHONE["viewport"])

    expect(builder.card("$start")).to_be_in_viewport(ratio=0.99)
    for name in ("Add node: End", "Undo", "Export as JSON"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size({"width": 320, "height": 640})
    for control in (page.get_by_role("link", name="Runs"), button(page, "Publish")):
        expect(control).to_be_in_viewport(ratio=0.99)


def test_an_owner_sees_what_has_been_saved_or_submitted_since_the_live_version(page, builder, api):
    owner = owner_of(api)
    store(owner, greeting("Hello."), "settled", publish=True)
    store(owner, greeting("Hello."), publish=True)
    builder.open(store(owner, greeting("Hi.")))
    header = page.locator(".scenario-header .badge")
    expect(header).to_have_text(["Published v1", "Newer draft"])

    builder.confirm("Submit")
    expect(header).to_have_text(["Published v1", "Needs review"])
    go(page, "/scenarios")

    expect(page.locator("tbody .badge")).to_have_text(["Published v1", "Needs review", "Published v1"])


def test_runs_are_counted_filtered_read_and_exported(page, builder, api):
    scenario_id = store(owner_of(api), example("senior-care"), publish=True)
    for caller, answer in (
        ("kim", "그만해"),
        ("lee", "살려주세요"),
        ("kim", "잘 먹었어요. 아들이 전화를 안 해"),
    ):
        time.sleep(0.6)  # a run's times are to the second
        for command in ("", answer):
            message = {"scenario": "sample", "caller_id": caller, "command": command, "stream": False}
            api.post("messages", message).raise_for_status()
    go(page, f"/scenarios/{scenario_id}/runs")
    rows = page.get_by_role("region", name="Runs").locator("tbody tr")
    expect(rows).to_have_count(3)
    expect(rows.first).to_contain_text("meal 아들이 전화를 안 해")
    worst = page.get_by_role("region", name="Drop-outs by node").locator("tbody tr").first
    expect(worst.locator("td")).to_have_text(["meal", "3", "0", "1"])

    page.get_by_label("Outcome").select_option("cancelled")
    expect(rows).to_contain_text(["kim"])
    with page.expect_download() as download:
        builder.press("Download CSV")
    _, row = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert ",kim," in row
    builder.press("Transcript")
    expect(builder.log).to_contain_text(re.compile("오늘 식사는 하셨어요.*그만해.*말씀 고맙습니다"))
    expect(builder.log).not_to_contain_text("잘 먹었어요")

    go(page, "/inbox")
    expect(page.locator(".notice.urgent")).to_contain_text(re.compile("살려주세요.*meal → emergency"))
