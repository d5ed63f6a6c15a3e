"""The EventSource example and the form for secrets, in Chromium."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from testkit import protocols
from testkit.machine import chromium, free_port
from testkit.scripted_model import Fail, Gate
from testkit.tool_calls import secrets_of

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def page():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium()).new_page()


@pytest.fixture
def example(launch, pytestconfig):
    """Its address, and the server behind it."""
    url = f"http://127.0.0.1:{(port := free_port())}"
    api = launch(cors_origins=url).new_workspace()
    settings = {"MADI_URL": api.server.url, "MADI_WORKSPACE": api.workspace_id, "MADI_API_KEY": api.key}
    command = [sys.executable, pytestconfig.rootpath / "examples/browser/serve.py", str(port)]
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield url, api.server
        process.terminate()


def test_the_example_streams_through_a_crash_remembers_and_shows_failures(page, example, model):
    def send(command):
        page.get_by_label("Message").fill(command)
        page.get_by_role("button").click()

    url, server = example
    model.script(["<b>One", Gate()], " two", Fail(400))
    page.goto(url)
    send("Count")
    expect(page.locator(".agent")).to_have_text("<b>One")
    server.restart()
    expect(page.locator(".agent")).to_have_text("<b>One two")

    send("Again")
    expect(page.get_by_role("status")).to_contain_text("could not be completed")
    assert protocols.said_to(model) == ["Count", "<b>One two", "Again"]


def test_the_form_at_secret_url_stores_a_secret_for_a_key_that_may(page, api, model):
    def store(key):
        page.get_by_label("Your API key").fill(key)
        page.get_by_role("button").click()

    model.script(protocols.NEED_SECRET, "Got it")
    stream = api.open()
    page.goto(stream.until("input_required")["secret_url"])
    page.get_by_label("The secret").fill("hunter2-비밀")
    store(api.with_scopes("chat").key)
    expect(page.get_by_role("status")).to_contain_text("lacks the scope")
    store(api.key)
    expect(page.get_by_role("status")).to_contain_text("Stored")

    assert stream.finish().text == "Got it"
    assert secrets_of(api, stream.seen.session_id) == {"CRM_TOKEN": "hunter2-비밀"}
