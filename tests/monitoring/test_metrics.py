import re
import socket
import subprocess
import sys
from collections import Counter

from prometheus_client.parser import text_string_to_metric_families

from madi.dialogue.source import parse
from testkit.machine import eventually
from testkit.scenarios import EXAMPLES
from testkit.scripted_model import Call, Fail, Gate


def families(server):
    text = server.http.get(f"http://127.0.0.1:{server.settings['metrics_port']}/metrics").text
    return list(text_string_to_metric_families(text))


def scrape(server):
    """Keyed by a sample's name, and its labels' values in the order of their names."""
    samples = (sample for family in families(server) for sample in family.samples)
    return Counter({(s.name, *(value for _, value in sorted(s.labels.items()))): s.value for s in samples})


def at_rest(server):
    def scrape_if_idle():
        now = scrape(server)
        return not (now["madi_turns_running",] or now["madi_streams_open",]) and now

    return eventually(scrape_if_idle)


def test_turns_tokens_tools_and_commits_are_counted(watched, model, listener):
    order = {"name": "order", "description": "d", "method": "GET", "url": listener.url}
    watched.configure(http_tools=[order | {"parameters": {"type": "object"}}], tool_policy={"order": "allow"})
    before = at_rest(watched.server)
    model.usage = (100, 7)
    model.script(
        [Call("glob", {"pattern": "*"}), Call("read", {"path": "no"}), Call("order")], "Hi", Fail(400)
    )
    assert [watched.chat().status, watched.chat().status] == ["completed", "failed"]

    rise = at_rest(watched.server) - before
    expected = {
        ("madi_turns_total", "", "completed"): 1,
        ("madi_turns_total", "model_error", "failed"): 1,
        ("madi_model_calls_total", "", "openai:scripted"): 2,
        ("madi_model_calls_total", "model_error", "openai:scripted"): 1,
        ("madi_first_token_seconds_count", "openai:scripted"): 1,
        ("madi_tokens_total", "input", "openai:scripted"): 200,
        ("madi_tokens_total", "output", "openai:scripted"): 14,
        ("madi_tool_calls_total", "ok", "glob"): 1,
        ("madi_tool_calls_total", "failed", "read"): 1,
        ("madi_tool_calls_total", "ok", "other"): 1,
        ("madi_http_responses_total", "POST", "/api/v1/workspaces/{workspace_id}/messages", "200"): 2,
    }
    assert {key: rise[key] for key in expected} == expected
    assert rise["madi_commit_seconds_count",] >= 2


def test_gauges_follow_streams_and_turns_apart(watched, model):
    def gauges_are(turns, streams):
        now = scrape(watched.server)
        return (now["madi_turns_running",], now["madi_streams_open",]) == (turns, streams)

    before = at_rest(watched.server)
    model.script(["One", Gate()])
    first = watched.open()
    first.until("text")
    second = watched.resume(first.seen.session_id)
    eventually(lambda: gauges_are(1, 2))
    first.close()
    eventually(lambda: gauges_are(1, 1))
    watched.cancel(first.seen.session_id)
    second.finish()
    assert (at_rest(watched.server) - before)["madi_turns_total", "", "canceled"] == 1


def test_responses_are_labelled_by_their_whole_template_and_metrics_are_not_public(watched):
    http = watched.server.http
    paths = http.get("/api/v1/openapi").json()["paths"]
    templates = {path for path, operations in paths.items() if "get" in operations}
    before = at_rest(watched.server)
    for template in templates:
        http.get(re.sub(r"\{\w+\}", "made-up", template))
    assert http.get("/metrics").status_code == 404

    rise = at_rest(watched.server) - before
    assert {key[2] for key in rise if key[0] == "madi_http_responses_total"} == templates | {"unmatched"}


def test_every_metric_is_in_the_manual(watched, pytestconfig):
    page = (pytestconfig.rootpath / "docs/monitoring.md").read_text(encoding="utf-8")
    served = {each.name for each in families(watched.server) if each.name.startswith("madi_")}
    assert set(re.findall(r"^\| `(madi_\w+?)(?:_total)?`", page, re.MULTILINE)) == served


def test_a_busy_port_is_named(prepare):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = prepare(metrics_port=taken.getsockname()[1]).run("serve", "--port", 0)
    assert result.returncode == 1
    assert re.fullmatch(r"madi: Cannot serve metrics .*MADI_METRICS_PORT.\n", result.stderr)


def test_what_is_off_is_not_imported():
    modules = subprocess.check_output([sys.executable, "-c", "import sys, madi.server; print(*sys.modules)"])
    assert b"madi.monitoring.observers" in modules
    assert not re.findall(rb"prometheus_client|opentelemetry\.(?:sdk|exporter)", modules)


def test_a_scenarios_failed_readings_are_counted_and_logged(watched, model):
    before, logged = at_rest(watched.server), len(watched.server.log)
    care = parse((EXAMPLES / "senior-care.yaml").read_text()).document
    model.script("I cannot say.", Fail(401), "{}")

    for caller_id in "abc":
        watched.ask("", caller_id=caller_id, scenario_graph=care)
        watched.ask("오늘 날씨가 참 좋네", caller_id=caller_id)

    rise = at_rest(watched.server) - before
    assert [rise["madi_understanding_calls_total", error] for error in ("model_error", "")] == [2, 1]
    assert watched.server.log[logged:].count("A scenario goes on by rules.") == 2
