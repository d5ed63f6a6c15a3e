"""Real Chromium, on the real server.

`page` is a tab in which the owner of `api`'s workspace is signed in, and `tabs` opens others. A test fails
if any of its tabs logs an error or breaks the Content-Security-Policy.
"""

import shutil
import subprocess

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from testkit.browser import Tabs
from testkit.machine import chromium, need

expect.set_options(timeout=20_000)


@pytest.fixture
def database():
    """The console sees only the API, which other tests run on both databases."""
    return "sqlite"


@pytest.fixture(scope="session")
def bundle(pytestconfig):
    need(shutil.which("npm"), "Node.js")
    root = pytestconfig.rootpath
    with FileLock(root / "console/.build.lock"):
        built = subprocess.run(["make", "console"], cwd=root, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr


# Not for the session: while Playwright runs, its event loop keeps asynchronous tests from starting theirs.
@pytest.fixture(scope="package")
def browser(bundle):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=["--disable-gpu"])


@pytest.fixture
def tabs(browser):
    tabs = Tabs(browser)
    yield tabs
    tabs.close()
    assert not tabs.faults


@pytest.fixture
def page(tabs, api):
    return tabs.owner(api)
