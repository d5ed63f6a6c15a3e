"""The built-in validator as a service, and an outside one in its place."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest

from testkit.accounts import new_admin, owner_of, v1_refusal
from testkit.machine import eventually
from testkit.scenarios import BROKEN, ODD_TEXT, anonymous, data, greeting, save, template
from testkit.scripted_model import Gate

VALIDATE = "/v1/session/validate"
TEMPLATES = "/v1/scenario-templates"


class GraphBuilder(BaseHTTPRequestHandler):
    """Gives the server's `answer`: a status and a body, `drop` or `hang`."""

    def do_POST(self):
        self.server.asked.append(
            (self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        )
        match self.server.answer:
            case "hang":
                self.rfile.read(1)  # until the caller gives up
            case status, body:
                self.send_response(status)
                self.send_header("Location", self.path)
                self.end_headers()
                with suppress(ConnectionError):
                    self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def builder():
    with ThreadingHTTPServer(("127.0.0.1", 0), GraphBuilder) as builder:
        builder.asked, builder.url = [], f"http://127.0.0.1:{builder.server_port}/v2"
        threading.Thread(target=builder.serve_forever, args=[0.02], daemon=True).start()
        yield builder
        builder.shutdown()


@pytest.mark.databases("sqlite")
def test_a_verdict_is_bare_and_a_proved_fault_has_its_witness(server):
    ask = {"type": "ask", "slot": "yes", "prompt": "p", "next": [{"if": "yes", "to": "done"}]}
    graph = {"start": "ask", "failed": "done", "nodes": {"ask": ask, "done": {"type": "end"}}}
    partial = {
        "scenario_graph": {"slots": {"yes": {"type": "bool"}}, "prompts": {"p": "Well?"}, "graph": graph}
    }
    valid = anonymous(server, "POST", VALIDATE, {"scenario_graph": greeting()})
    invalid = anonymous(server, "POST", VALIDATE, partial)
    english = anonymous(server, "POST", VALIDATE, partial, headers={"Accept-Language": "en-GB, ko;q=0.5"})

    assert (valid.status_code, valid.json()) == (200, {"status": "valid", "findings": []})
    assert (invalid.status_code, invalid.json()["status"]) == (422, "invalid")
    (finding,) = invalid.json()["findings"]
    assert (finding["code"], finding["witness"]) == ("not-exhaustive", [{"node": "ask", "answer": False}])
    assert invalid.json()["message"] == f"검증 실패: {finding['message']}"
    assert english.json()["message"].startswith("The scenario is not valid")
    assert v1_refusal(anonymous(server, "POST", VALIDATE, {})) == (400, "invalid_request")


def test_an_outside_validator_decides_and_its_every_failure_stores_nothing(launch, database_url, builder):
    server = launch(
        database_url=database_url, graph_builder_url=builder.url, graph_builder_seconds=2, outbound_allow=None
    )
    admin = new_admin(server)

    def register(answer, body=None):
        builder.answer = answer
        return admin.post(TEMPLATES, body or template())

    for answer in [(200, {"status": "success"}), (201, {"status": "ok"}), (200, {"status": "valid"})]:
        body = template(graph={ODD_TEXT: ODD_TEXT})
        assert data(register(answer, body), 201)["scenarioContent"] == body["scenarioContent"]
        assert builder.asked.pop() == ("/v2/session/validate", {"scenario_graph": body["scenarioContent"]})
    assert register((200, {"status": "ok"}), template(graph=None)).status_code == 400
    assert admin.post("/v1/dummy-scenarios", {"title": "a", "content": "b"}).is_success
    owner = owner_of(server.new_workspace())
    assert owner.post(f"{save(owner, greeting())}/publish").is_success
    assert owner.post(VALIDATE, {"scenario_graph": BROKEN}).status_code == 422
    assert builder.asked == []
    stored = admin.get(TEMPLATES).json()

    for answer in [(400, b""), (400, {"status": "ok"}), (422, {"detail": [{}], "findings": 7})]:
        assert v1_refusal(register(answer)) == (400, "invalid_request"), answer
    assert register((422, {"message": "No start."})).json()["message"] == "No start."
    verdict = data(admin.post("/v1/dummy-scenarios/validate", {"scenarioGraph": greeting()}))
    assert verdict == {"valid": False, "message": "No start.", "findings": []}

    failures = [(status, {"status": "ok"}) for status in (307, 401, 404, 429, 500, 503)]
    bodies = [
        b"",
        b"<html>",
        b'{"status":"\xff"}',
        b"[" * 100_000,
        [],
        {},
        {"status": "error"},
        {"status": []},
    ]
    failures += [(200, body) for body in [*bodies, {"status": "ok", "padding": "x" * 5 * 2**20}]]
    for answer in [*failures, (204, b""), "hang", "drop"]:
        assert v1_refusal(register(answer)) == (503, "unavailable"), answer
    builder.shutdown()
    builder.server_close()
    for response in (
        register(None),
        admin.put("/v1/base-scenarios/ja", greeting()),
        admin.post("/v1/dummy-scenarios/validate", {"scenario_graph": greeting()}),
    ):
        assert (v1_refusal(response), response.headers["Retry-After"]) == ((503, "unavailable"), "1")
    assert admin.get(TEMPLATES).json() == stored
    assert admin.get("/v1/base-scenarios/ja").status_code == 404
    assert "Traceback" not in server.log


def test_one_madi_validates_for_another(launch, shared_servers):
    admin = new_admin(launch(graph_builder_url=f"{shared_servers('sqlite').url}/v1"))
    refused = admin.post(TEMPLATES, template(**BROKEN), headers={"Accept-Language": "en"})

    assert admin.post(TEMPLATES, template(**greeting())).status_code == 201
    assert v1_refusal(refused) == (400, "invalid_request")
    assert refused.json()["message"].startswith("The scenario is not valid")
    assert "unknown-reference" in [finding["code"] for finding in refused.json()["errors"]]


@pytest.mark.databases("sqlite")
def test_a_stream_goes_on_while_a_costly_validation_runs(api, model):
    lap = {"type": "set", "add": {"n": 1}, "next": [{"if": "n < 1000000000000", "to": "lap"}, {"to": "done"}]}
    graph = {"start": "lap", "nodes": {"lap": lap, "done": {"type": "end"}}}
    costly = {"slots": {"n": {"type": "int", "default": 0}}, "graph": graph}
    gate = Gate()
    model.script(["before", gate, " after"])
    stream = api.open()
    stream.until("text")

    def busy_worker():
        children = psutil.Process(api.server.process.pid).children()
        return next((child for child in children if child.status() == psutil.STATUS_RUNNING), None)

    with ThreadPoolExecutor(1) as pool:
        validation = pool.submit(api.post, VALIDATE, {"scenario_graph": costly})
        worker = eventually(busy_worker)
        worker.suspend()  # so that the order does not depend on how fast this machine is
        try:
            gate.open()
            assert stream.finish().text == "before after"
            assert not validation.done()
        finally:
            worker.resume()

    assert [finding["code"] for finding in validation.result().json()["findings"]] == ["not-proved"]


def test_the_limit_on_nodes_is_a_setting_that_holds_wherever_a_graph_is_validated(launch):
    api = launch(max_scenario_nodes=2_001).new_workspace()
    owner = owner_of(api)
    for count, fits in ((2_001, True), (2_002, False)):
        nodes = {
            f"n{number}": {"type": "say", "prompt": "hello", "next": f"n{number + 1}"}
            for number in range(1, count)
        }
        document = greeting() | {"graph": {"start": "n1", "nodes": nodes | {f"n{count}": {"type": "end"}}}}
        for response in (
            owner.post(VALIDATE, {"scenario_graph": document}),
            new_admin(api.server).put("/v1/base-scenarios/xx", document),
            owner.post(f"{save(owner, document)}/publish"),
            api.post("messages", {"scenario_graph": document, "stream": False}),
        ):
            assert (response.is_success, "2,001" in response.text) == (fits, not fits), response.text
