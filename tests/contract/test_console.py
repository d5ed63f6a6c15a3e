"""How the console is served. What it does is tested in tests/browser."""

import shutil
from pathlib import Path

import pytest

import madi
from testkit.api import refusal


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of Madi with no console, from which this test's servers run."""
    copy = tmp_path / "madi"
    shutil.copytree(Path(madi.__file__).parent, copy, ignore=shutil.ignore_patterns("console"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return copy


def test_without_a_bundle_the_root_says_what_is_missing_and_the_api_works(package, prepare):
    server = prepare().start(forked=False)

    assert "Node.js" in server.http.get("/").text
    assert refusal(server.http.get("/assets/index.js")) == (404, "not_found")
    assert server.new_workspace().ask()["success"]


def test_a_bundle_is_served_under_a_strict_policy_and_shadows_nothing(package, prepare):
    (package / "console/assets").mkdir(parents=True)
    (package / "console/index.html").write_text("<!doctype html>")
    (package / "console/assets/index-1234.js").write_text("export {}")
    http = prepare().start(forked=False).http

    page, script = http.get("/"), http.get("/assets/index-1234.js")

    assert (page.text, page.headers["Cache-Control"]) == ("<!doctype html>", "no-cache")
    policy = dict(rule.split(" ", 1) for rule in page.headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in script.headers["Cache-Control"]
    for path in ("/chat", "/api/v1/nothing", "/assets/nothing.js", "/assets/..%2Findex.html", "/assets/%00"):
        assert refusal(http.get(path)) == (404, "not_found"), path
    assert "/" not in http.get("/api/v1/openapi").json()["paths"]
