"""The loop of model steps and tool calls."""

import json
import signal

import psutil
import pytest

from testkit.api import Frames
from testkit.machine import eventually
from testkit.scripted_model import DEFAULT_ANSWER, Call, Gate, Raw, chunk


def tool_messages(request):
    return [message["content"] for message in request["messages"] if message["role"] == "tool"]


def offered(request):
    return {tool["function"]["name"] for tool in request["tools"]}


def test_a_call_is_announced_run_and_shown_to_the_model(api, model):
    model.script(["Noting. ", Call("notify", {"message": "hello"}, id="c1")], ["Done."])
    frames = api.chat()

    assert frames.names == ["open", "text", "tool_use", "tool_result", "text", "usage", "done"]
    assert frames.one("tool_use").data == {
        "v": 1,
        "tool": "notify",
        "summary": "notify hello",
        "tool_use_id": "c1",
    }
    result = frames.one("tool_result")
    assert (result["tool"], result["ok"], result["tool_use_id"]) == ("notify", True, "c1")
    assert tool_messages(model.requests[1]) == [result["output"]]
    assert api.contents(frames.session_id) == ["Hello", "Noting. Done."]


def test_the_blocking_output_is_the_text_after_the_last_call_and_usage_is_summed(api, model):
    model.usage = (10, 2)
    model.script(["Noting. ", Call("notify", {"message": "hello"})], ["Done."])
    reply = api.ask()

    assert reply["output"] == "Done."
    assert (reply["usage"]["input_tokens"], reply["usage"]["output_tokens"]) == (20, 4)


def test_a_later_steps_text_is_a_paragraph_of_its_own(api, model):
    model.script(["Let me check.", Call("notify", {"message": "hello"})], ["Go to", " settings."])
    reply = api.ask(caller_id="a")
    api.ask(caller_id="a")

    assert (reply["text"], reply["output"]) == ("Let me check.\n\nGo to settings.", "Go to settings.")
    assert api.contents(reply["session_id"])[1] == reply["text"]
    assert model.requests[-1]["messages"][-2]["content"] == "Go to settings."


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (Call("teleport"), "no tool named teleport"),
        (Call("notify", '{"message": '), "not a JSON object"),
        (Call("notify", "[1]"), "not a JSON object"),
        (Call("notify", {"urgent": True}), "'message' is a required property"),
        (Call("web_fetch", {"url": "http://127.0.0.1:1/"}), "does not allow web_fetch"),
    ],
)
@pytest.mark.databases("sqlite")
def test_a_bad_call_is_a_result_that_names_the_cause(api, model, call, cause):
    api.configure(tool_policy={"web_fetch": "deny"})
    model.script(call)
    frames = api.chat()

    assert frames.one("tool_result")["ok"] is False
    assert cause in frames.one("tool_result")["output"]
    assert (frames.text, frames.status) == (DEFAULT_ANSWER, "completed")
    assert "web_fetch" not in offered(model.requests[0])


def test_long_output_is_cut_on_the_stream_but_not_for_the_model(api, model):
    api.configure(tool_policy={"bash": "allow"})
    model.script(Call("bash", {"command": "seq 1 2000; printf 'a\\0b'"}))
    result = api.chat().one("tool_result")

    assert (len(result["output"]), result["truncated"]) == (4_000, True)
    assert "2000\na\ufffdb" in tool_messages(model.requests[1])[0]


def test_max_turns_ends_the_turn_and_the_session_goes_on(api, model):
    model.respond = lambda body: Call("notify", {"message": "again"})
    frames = api.chat(caller_id="a", max_turns=3)

    assert (frames.one("error")["code"], frames.one("error")["recoverable"]) == ("max_turns", True)
    assert len(model.requests) == len(frames.all("tool_result")) == 3
    model.script("Fine.")
    assert api.chat(caller_id="a").text == "Fine."


def test_a_call_that_keeps_failing_is_no_longer_run(api, model):
    model.respond = lambda body: Call("read", {"path": "missing.txt"})
    outputs = [frame["output"] for frame in api.chat(max_turns=5).all("tool_result")]

    assert ["again and again" in output for output in outputs] == [False, False, False, True, True]


def test_calls_arrive_whole_however_the_provider_splits_them(api, model):
    def part(**fields):
        return Raw(chunk({"tool_calls": [fields]}))

    model.script(
        [
            part(function={"name": "notify", "arguments": '{"message":'}),
            Raw({"choices": []}),
            part(function={"arguments": '"no index or id"}'}),
            part(index=0, id="b", function={"name": "notify", "arguments": '{"message":"whole"}'}),
            part(index=0, id="c", function={"name": "notify", "arguments": '{"message":"reused index"}'}),
        ]
    )
    frames = api.chat()

    summaries = [frame["summary"] for frame in frames.all("tool_use")]
    assert summaries == ["notify no index or id", "notify whole", "notify reused index"]
    assert [frame["ok"] for frame in frames.all("tool_result")] == [True] * 3


def test_opaque_fields_go_back_unchanged_after_an_approval_and_a_restart(launch, model):
    server = launch()
    api = server.new_workspace()
    signature = {"google": {"thought_signature": "c2lnbmVk"}}
    function = {"name": "bash", "arguments": json.dumps({"command": "true"})}
    model.script(
        [
            Raw(chunk({"reasoning_content": "Let me think."})),
            Raw(
                chunk(
                    {
                        "tool_calls": [
                            {"index": 0, "id": "c", "function": function, "extra_content": signature}
                        ]
                    }
                )
            ),
        ]
    )
    asked = api.open()
    question = asked.until("input_required")
    server.restart()
    api.post(question["decide_url"], {"decision": "allow"})

    assert api.resume(asked.seen.session_id, question.id).finish().status == "completed"
    step = model.requests[1]["messages"][2]
    assert (step["reasoning_content"], step["tool_calls"][0]["extra_content"]) == ("Let me think.", signature)


def test_an_end_user_sees_only_the_names_of_tools(api, model):
    model.script(Call("bash", {"command": "echo private"}))
    stream = api.open()
    api.post(stream.until("input_required")["decide_url"], {"decision": "allow"})
    public = api.server.http.get(stream.finish()[0]["events_url"]).text

    assert '{"v":1,"tool":"bash"}' in public
    assert '{"v":1,"kind":"approval"}' in public
    assert '{"v":1,"tool":"bash","ok":true}' in public
    assert "private" not in public
    assert stream.seen.one("input_required")["approval_id"] not in public


def running(server, marker):
    def has_marker(process):
        try:
            return marker in process.cmdline()
        except psutil.Error:
            return False

    return [each for each in psutil.Process(server.process.pid).children(recursive=True) if has_marker(each)]


class TestCancel:
    def assert_goes_on(self, api, model, frames):
        assert frames.status == "canceled"
        uses, results = (
            sorted(each["tool_use_id"] for each in frames.all(name)) for name in ("tool_use", "tool_result")
        )
        assert uses == results
        calls_so_far = len(model.requests)
        assert api.chat(session_id=frames.session_id).status == "completed"
        assert (len(model.requests), model.refusals) == (calls_so_far + 1, [])

    def test_while_the_model_is_writing_a_call(self, api, model):
        gate = Gate()
        model.script([Call("notify", {"message": "never"}), gate])
        stream = api.open()
        gate.wait_reached()
        api.cancel(stream.until("open")["session_id"])

        self.assert_goes_on(api, model, stream.finish())
        assert api.data("notices") == []

    def test_in_a_tool_with_children_and_before_the_next(self, api, model, server):
        if "bubblewrap" not in server.log:
            pytest.skip("only bubblewrap runs real processes")
        api.configure(tool_policy={"bash": "allow"})
        model.script(
            [Call("bash", {"command": "(sleep 611 &); sleep 611"}), Call("bash", {"command": "echo next"})]
        )
        stream = api.open()
        stream.until("tool_use", 2)
        sleepers = eventually(lambda: len(found := running(server, "611")) == 2 and found)

        assert api.cancel(stream.seen.session_id) == {"canceled": True, "runner_halt_deferred": False}
        frames = stream.finish()
        assert [frame["ok"] for frame in frames.all("tool_result")] == [False, False]
        eventually(lambda: not any(process.is_running() for process in sleepers))
        assert len(model.requests) == 1
        self.assert_goes_on(api, model, frames)

    def test_between_tools(self, api, model):
        gate = Gate()
        model.script(Call("notify", {"message": "one"}), [gate, Call("notify", {"message": "two"})])
        stream = api.open()
        gate.wait_reached()
        api.cancel(stream.until("open")["session_id"])

        self.assert_goes_on(api, model, stream.finish())
        assert [notice["message"] for notice in api.data("notices")] == ["one"]


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["kill", "term"])
def test_a_command_that_the_servers_end_cut_short_is_not_run_again(launch, model, database_url, how):
    server = launch(database_url=database_url)
    api = server.new_workspace()
    api.configure(tool_policy={"bash": "allow"})
    model.script(Call("bash", {"command": "echo ran >> started.txt; sleep 612"}))
    stream = api.open()
    cursor = stream.until("tool_use").id
    eventually(lambda: list(server.data_dir.rglob("started.txt")))
    server.restart(how)

    frames = Frames(api.resume(stream.seen.session_id, cursor).finish())
    assert (frames.one("tool_result")["ok"], frames.status) == (False, "completed")
    assert "outcome is unknown" in tool_messages(model.requests[1])[0]
    assert not running(server, "612")
