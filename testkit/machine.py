"""What the tests need of the machine that they run on."""

import os
import random
import shutil
import socket
import time

import pytest


def need(found, what):
    """Skip the test if a program is missing, except in CI, where nothing may be skipped."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def chromium():
    """The headless shell comes first: it builds no window around each tab, which saves a second a test."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return need(next(filter(None, map(shutil.which, names)), None), "Chromium")


def free_port():
    """Below the range that the system hands out, so that it is still free after a restart."""
    while True:
        port = random.SystemRandom().randrange(10_000, 30_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            return port


def eventually(check, timeout=30):
    """The first true value of `check()`. The longer that takes, the less often it is called."""
    start = time.monotonic()
    while not (value := check()):
        waited = time.monotonic() - start
        assert waited < timeout, "it did not come true in time"
        time.sleep(min(0.02 + waited / 20, 0.1))
    return value
