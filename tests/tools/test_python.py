import json
import re
import runpy
import subprocess
import sys
import time
from pathlib import Path

import pytest

from madi.agent.structured import SUBMIT
from testkit.accounts import owner_of
from testkit.listener import Answer
from testkit.machine import eventually
from testkit.scenarios import save
from testkit.scripted_model import Call
from testkit.server import Server
from testkit.tool_calls import call, put_secret

ROOT = Path(__file__).parents[2]
TOOLS = '''
from __future__ import annotations

import asyncio, dataclasses, enum, functools, sys, time
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import madi
from pydantic import BaseModel, Field

if TYPE_CHECKING:
    from nowhere import Receipt

class Size(enum.Enum):
    SMALL = "small"

class Item(BaseModel):
    title: str
    size: Size

@madi.tool(policy="allow")
def order(items: list[Item], day: date, price: Decimal, json: Annotated[int, Field(gt=0)] = 1) -> Receipt:
    """Order things.

    Today or later.
    """
    return {"types": [type(each).__name__ for each in (items[0].size, day, price)], "day": day, "json": json}

@madi.tool
async def whoami(context: madi.ToolContext | None = None, greeting: str = "Hi"):
    return context

def logged(function):
    return functools.wraps(function)(lambda **keywords: function(**keywords))

@logged
@madi.tool(policy="allow")
async def echo(text: str):
    return text

ERRORS = {"value": ValueError, "stop": StopIteration, "exit": SystemExit, "cancel": asyncio.CancelledError}

@madi.tool(policy="allow")
def fail(how: str, text: str = "No such order"):
    raise ERRORS[how](text)

@madi.tool(policy="allow")
async def fail_async(how: str):
    raise ERRORS[how]("No such order")

@madi.tool(policy="allow")
def scan():
    return b"\\xff"

def hold(log, context):
    with open(log, "a") as file:
        print(context.idempotency_key, file=file)
    while not Path(f"{log}.go").exists():
        time.sleep(0.05)
    return "Released."

@madi.tool(policy="allow")
def change(log: str, context: madi.ToolContext):
    return hold(log, context)

@madi.tool(policy="allow", read_only=True)
def look(log: str, context: madi.ToolContext):
    return hold(log, context)

@madi.tool(policy="allow")
async def stubborn():
    try:
        await asyncio.sleep(600)
    except asyncio.CancelledError:
        await asyncio.sleep(600)
'''


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    path = tmp_path_factory.mktemp("tools") / "shop.py"
    path.write_text(TOOLS)
    return path


@pytest.fixture(scope="module")
def shop_server(tmp_path_factory, shared_model, module):
    folder = tmp_path_factory.mktemp("server")
    server = Server(folder, model="openai:scripted", model_base_url=shared_model.url, tools=module)
    yield server.start()
    server.close()


@pytest.fixture
def shop(shop_server, model):
    return shop_server.new_workspace()


def started(log):
    return log.read_text().split() if log.exists() else []


def example(page):
    return re.search(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_manuals_examples_run(prepare, model):
    server = prepare(tools="shop_tools, more/shop_tools.py")
    (server.folder / "shop_tools.py").write_text(example("README.md"))
    (server.folder / "more").mkdir()
    (server.folder / "more/shop_tools.py").write_text(example("docs/python-tools.md"))
    api = server.start().new_workspace()
    api.configure(tool_policy={"refund": "allow"})

    assert call(api, model, "order_status", {"order_id": "A-100"})["output"] == "shipped"
    assert not json.loads(call(api, model, "opening_hours", {"day": "2027-01-02"})["output"])["open"]
    refunded = call(api, model, "refund", {"order_id": "A-100", "amount": 5}, caller_id="kim")
    assert refunded["output"] == "Refunded 5 won of A-100 to kim."


def test_the_korean_example_is_the_same_code_and_stays_a_plain_function(tmp_path):
    english, korean = (re.sub(r'".*"', "", example(page)) for page in ("README.md", "README.ko.md"))
    assert english == korean
    (tmp_path / "shop.py").write_text(example("README.ko.md"))
    assert runpy.run_path(tmp_path / "shop.py")["order_status"]("A-101") == "packing"


def test_marking_a_function_imports_no_library():
    code = "import sys; old = {*sys.modules}; import madi; madi.tool(lambda: 0); print(*{*sys.modules} - old)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"madi"}


def test_the_schema_comes_from_the_annotations_and_arguments_get_those_types(shop, model):
    arguments = {"items": [{"title": "Tea", "size": "small"}], "day": "2027-01-02", "price": 1.5}

    result = call(shop, model, "order", arguments)

    assert json.loads(result["output"]) == {
        "types": ["Size", "date", "Decimal"],
        "day": "2027-01-02",
        "json": 1,
    }
    offered = {each["function"]["name"]: each["function"] for each in model.requests[0]["tools"]}
    assert offered["order"]["description"] == "Order things.\n\nToday or later."
    schema = offered["order"]["parameters"]
    assert schema["required"] == ["items", "day", "price"]
    assert schema["properties"]["json"] == {"type": "integer", "exclusiveMinimum": 0, "default": 1}
    assert list(schema["$defs"]["Item"]["properties"]) == ["title", "size"]
    assert list(offered["whoami"]["parameters"]["properties"]) == ["greeting"]
    for name, wrong in {"day": "tomorrow", "json": 0, "price": 12345678901234567.89, "colour": "red"}.items():
        result = call(shop, model, "order", arguments | {name: wrong})
        assert not result["ok"]
        assert re.match(rf"The arguments do not fit the tool.\n.*{name}", result["output"])


def test_a_tool_asks_by_default_and_madi_alone_says_who_calls(shop, model):
    model.script(Call("whoami", {}), Call("whoami", {}), Call("whoami", {"context": {"caller_id": "boss"}}))
    stream = shop.open(caller_id="kim")
    question = stream.until("input_required")
    assert question["operations"] == ["whoami {}"]
    assert shop.post(question["decide_url"], {"decision": "allow", "allowlist_pattern": "whoami"}).is_success

    frames = stream.finish()

    *results, forged = frames.all("tool_result")
    first, second = (json.loads(each["output"]) for each in results)
    assert first.pop("idempotency_key") != second.pop("idempotency_key")
    assert first == {"caller_id": "kim", "session_id": frames.session_id, "workspace_id": shop.workspace_id}
    assert not forged["ok"]


@pytest.mark.parametrize("tool", ["fail", "fail_async"])
def test_any_exception_is_a_result(shop, model, tool):
    results = {how: call(shop, model, tool, {"how": how}) for how in ("value", "stop", "exit", "cancel")}
    assert not any(result["ok"] for result in results.values())
    assert results["value"]["output"] == "ValueError: No such order"
    assert f"in {tool}\n" in shop.server.log


def test_a_call_whose_result_is_no_json_still_counts_as_done(shop, model):
    result = call(shop, model, "scan")
    assert (result["ok"], "cannot be written as JSON" in result["output"]) == (True, True)


def test_secrets_are_masked_in_results_exceptions_and_the_log(shop, model):
    put_secret(shop, "TOKEN", token := "tok-0123456789")
    assert re.fullmatch(r"Use .*TOKEN.*", call(shop, model, "echo", {"text": f"Use {token}"})["output"])
    assert "TOKEN" in call(shop, model, "fail", {"how": "value", "text": token})["output"]
    assert token not in shop.server.log


def test_an_owner_sets_their_policies_and_cannot_take_their_names(shop, model):
    owner, home = owner_of(shop), f"/v1/workspaces/{shop.workspace_id}"
    assert {"whoami": "ask", "echo": "allow"}.items() <= owner.data(home)["builtInTools"].items()

    assert owner.patch(home, {"toolPolicy": {"echo": "deny"}, "allowlist": ["whoami"]}).is_success
    saved = owner.patch(home, {"instructions": "Be brief."}).json()["data"]
    taken = owner.patch(home, {"httpTools": [{"name": "echo", "method": "GET", "url": shop.server.url}]})

    assert (saved["toolPolicy"], saved["allowlist"]) == ({"echo": "deny"}, ["whoami"])
    assert (taken.status_code, "httpTools.0.name" in taken.text) == (400, True)
    assert call(shop, model, "whoami")["ok"]
    assert "does not allow" in call(shop, model, "echo", {"text": "Hi"})["output"]
    assert "echo" not in [each["function"]["name"] for each in model.requests[-1]["tools"]]


def test_an_http_tool_that_had_the_name_first_keeps_it_and_its_policy(launch, model, module, listener):
    api = launch(tools=module).new_workspace()
    tool = {"name": "whoami", "description": "", "method": "GET", "url": listener.url}
    api.configure(http_tools=[tool], tool_policy={"whoami": "allow"})
    listener.script(Answer({"from": "HTTP"}))

    assert json.loads(call(api, model, "whoami")["output"]) == {"from": "HTTP"}
    renamed = owner_of(api).patch(
        f"/v1/workspaces/{api.workspace_id}", {"httpTools": [tool | {"name": "me"}]}
    )
    assert renamed.json()["data"]["toolPolicy"] == {"me": "allow"}


def test_a_scenario_calls_them(shop):
    nodes = {
        "who": {
            "type": "call",
            "tool": "whoami",
            "into": {"name": "caller_id"},
            "next": "fail",
            "failed": "no",
        },
        "fail": {"type": "call", "tool": "fail", "args": {"how": "value"}, "next": "no", "failed": "bye"},
        "bye": {"type": "end", "prompt": "bye"},
        "no": {"type": "end"},
    }
    graph = {"start": "who", "nodes": nodes}
    shop.configure(tool_policy={"whoami": "allow"})
    owner = owner_of(shop)
    scenario = {"slots": {"name": {"type": "text"}}, "prompts": {"bye": "Bye, {name}."}, "graph": graph}
    published = owner.post(f"{save(owner, scenario)}/publish")
    assert published.is_success, published.text

    assert shop.chat("", scenario="care", caller_id="kim").text.strip() == "Bye, kim."


def test_a_call_that_never_returns_times_out(launch, model, module, tmp_path):
    api = launch(tools=module, python_tool_seconds=0.3).new_workspace()
    model.script([Call("change", {"log": str(tmp_path / "log")}), Call("stubborn", {})])

    results = api.chat().all("tool_result")

    assert [each["output"] for each in results] == [
        "No result came in 0.3 seconds. The outcome is unknown."
    ] * 2
    assert api.server.stop() == 0


def test_stuck_threads_hold_up_no_other_workspace_no_cancel_and_no_stop(launch, model, module, tmp_path):
    server, log = launch(tools=module), tmp_path / "log"
    busy, other = server.new_workspace(), server.new_workspace()
    streams = []
    for _ in range(5):
        model.script([Call("change", {"log": str(log)})] * 8)
        streams.append(busy.open())
        streams[-1].until("tool_use", 8)
    eventually(lambda: len(started(log)) == 32)

    assert call(other, model, "echo", {"text": "Hi"})["output"] == "Hi"
    busy.cancel(streams[0].seen.session_id)
    assert streams[0].finish().status == "canceled"
    time.sleep(0.2)
    assert len(started(log)) == 32  # the cancelled calls still hold their threads
    assert server.stop() == 0


def test_after_a_crash_only_a_read_only_call_runs_again(launch, model, module, tmp_path, database_url):
    server, looked, changed = launch(tools=module, database_url=database_url), tmp_path / "a", tmp_path / "b"
    api = server.new_workspace()
    model.script([Call("look", {"log": str(looked)}), Call("change", {"log": str(changed)})])
    stream = api.open()
    stream.until("tool_use", 2)
    eventually(lambda: started(looked) and started(changed))

    server.restart()
    looked.with_suffix(".go").touch()

    results = {each["tool"]: each for each in api.resume(stream.seen.session_id).finish().all("tool_result")}
    assert results["look"]["output"] == "Released."
    assert "outcome is unknown" in results["change"]["output"]
    first, again = started(looked)
    assert (again, len(started(changed))) == (first, 1)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("x = 1", "no function marked @madi.tool"),
        ("import nowhere", "line 2: ModuleNotFoundError: No module named 'nowhere'"),
        ("def f(:", "line 2: SyntaxError"),
        ("raise SystemExit(0)", "line 2: SystemExit"),
        ("@madi.tool(policy='yes')\ndef f(): ...", "line 2: ValueError: policy must be"),
        ("@madi.tool('name')\ndef f(): ...", "line 2: TypeError: madi.tool marks a function"),
        ("@madi.tool\ndef f(): yield", "cannot yield"),
        ("class Shop:\n @madi.tool\n def f(self): pass", "not a method"),
        ("@madi.tool\ndef bash(): ...", "bash is taken by a built-in tool"),
        (f"@madi.tool\ndef {SUBMIT}(): ...", "is taken by a built-in tool"),
        ("@madi.tool\ndef echo(): ...", "echo is taken by a tool in /.*shop.py"),
        ("@madi.tool\ndef 환불(): ...", "환불 must be 1 to 64 ASCII"),
        ("@madi.tool\ndef f(x): ...", "f have no schema. The parameter x has no annotation"),
        ("@madi.tool\ndef f(*x: int): ...", "f have no schema. The parameter x is variadic"),
        ("@madi.tool\ndef f(x: 'Gone'): ...", "f have no schema. .*'Gone' is not defined"),
        ("class Pool: ...\n@madi.tool\ndef f(x: Pool): ...", r"f have no schema. .*Pool'>\.?$"),
        ("@madi.tool\ndef f(x: list[list[madi.ToolContext]]): ...", "the model could set it"),
    ],
)
def test_a_faulty_module_stops_start_up_with_its_file_and_the_reason(tmp_path, module, code, reason):
    (path := tmp_path / "faulty.py").write_text(f"import madi\n{code}\n")
    server = Server(tmp_path, model="none", tools=f"{module},faulty")

    ran = server.run("serve", "--port", server.port)

    server.close()
    assert ran.returncode == 1
    assert re.search(rf"^madi: MADI_TOOLS: {path}[:,] .*{reason}", ran.stderr, re.MULTILINE), ran.stderr
    assert "Traceback" not in ran.stderr
    assert not ran.stdout  # the first credentials are kept for a start that works


def test_the_doctor_lists_the_tools_or_says_what_is_missing(prepare, module):
    def check(tools):
        checks = json.loads(prepare(model="none", tools=tools).run("doctor", "--json").stdout)["checks"]
        return next(f"{each['status']} {each['message']}" for each in checks if each["name"] == "tools")

    assert check(module).startswith("ok MADI_TOOLS offers order, whoami, echo")
    assert re.fullmatch(r"failed MADI_TOOLS: /.*/gone.py: There is no such file.", check("gone.py"))
    assert check("gone") == "failed MADI_TOOLS: gone: ModuleNotFoundError: No module named 'gone'."
