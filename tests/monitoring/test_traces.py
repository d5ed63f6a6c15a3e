import threading

from testkit.collector import Collector
from testkit.listener import Answer
from testkit.machine import eventually
from testkit.scenarios import greeting
from testkit.scripted_model import Call, Fail


def traces_of(collector, session_id, count=1):
    """Each is its root, then the other spans in the order they ended."""

    def arrived():
        spans = collector.spans
        roots = [span for span in spans if span.attributes.get("gen_ai.conversation.id") == session_id]
        return len(roots) == count and [
            [root, *(span for span in spans if span.trace_id == root.trace_id and span is not root)]
            for root in roots
        ]

    return eventually(arrived)


def test_a_turn_is_a_trace_of_its_model_and_tool_calls_with_no_content(watched, model, collector):
    model.usage = (100, 7)
    model.script(Call("write", {"path": "private.txt", "content": "private"}, "call-1"), "A private answer")
    frames = watched.chat("A private question", caller_id="private", context="private")
    watched.get(frames.one("open")["events_url"])

    ((turn, *steps),) = traces_of(collector, frames.session_id)
    assert [(span.name, span.kind, span.attributes["gen_ai.operation.name"]) for span in (turn, *steps)] == [
        ("invoke_agent agent", "SPAN_KIND_INTERNAL", "invoke_agent"),
        ("chat scripted", "SPAN_KIND_CLIENT", "chat"),
        ("execute_tool write", "SPAN_KIND_INTERNAL", "execute_tool"),
        ("chat scripted", "SPAN_KIND_CLIENT", "chat"),
    ]
    assert {(span.parent_id, span.failed) for span in steps} == {(turn.id, False)}
    assert (turn.attributes["madi.turn.outcome"], turn.resource["service.name"]) == ("completed", "madi")
    assert steps[1].attributes["gen_ai.tool.call.id"] == frames.one("tool_use")["tool_use_id"]
    assert steps[2].attributes.pop("gen_ai.response.time_to_first_chunk") > 0
    assert steps[2].attributes == {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.request.model": "scripted",
        "gen_ai.usage.input_tokens": 100,
        "gen_ai.usage.output_tokens": 7,
    }
    eventually(lambda: f'"trace_id": "{turn.trace_id}"' in watched.server.log)
    assert all(span.attributes.get("gen_ai.operation.name") for span in collector.spans)
    assert not any(b"private" in export.body for export in collector.requests)


def test_a_failure_is_named_by_its_code_alone(watched, model, collector):
    model.script(Call("read", {"path": "private.txt"}), Fail(400, "It quotes something private."))
    ((turn, _, tool, chat),) = traces_of(collector, watched.chat().session_id)

    failures = [(span.failed, span.attributes["error.type"]) for span in (turn, tool, chat)]
    assert failures == [(True, "model_error"), (True, "tool_error"), (True, "model_error")]
    assert not any(b"private" in export.body for export in collector.requests)


def test_a_wait_for_a_person_parts_a_turn_into_two_traces(watched, model, collector):
    model.script(Call("bash", {"command": "true"}), "As you wish")
    stream = watched.open()
    question = stream.until("input_required")
    traces_of(collector, stream.seen.session_id)
    watched.post(question["decide_url"], {"decision": "deny"})

    first, second = (trace[0] for trace in traces_of(collector, stream.finish().session_id, 2))
    assert first.attributes["madi.turn.id"] == second.attributes["madi.turn.id"]
    assert [each.attributes.get("madi.turn.outcome") for each in (first, second)] == [None, "completed"]
    assert not first.failed


def test_a_scenario_is_an_agent_of_its_own_name(watched, collector):
    ((turn,),) = traces_of(collector, watched.chat("", scenario_graph=greeting()).session_id)
    assert turn.name == "invoke_agent scenario"


def test_a_stop_sends_the_last_spans_and_does_not_wait_for_a_collector_that_hangs(prepare):
    with Collector() as collector:
        collector.respond = lambda request: Answer(after=threading.Event())
        server = prepare()
        (server.folder / ".env").write_text(
            f"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT={collector.url}/v1/traces\nOTEL_SERVICE_NAME=help-desk\n"
            "OTEL_BSP_SCHEDULE_DELAY=600000\nOTEL_EXPORTER_OTLP_TIMEOUT=600\n"
        )
        session_id = server.start().new_workspace().chat().session_id
        assert server.stop() == 0
        ((turn, _),) = traces_of(collector, session_id)
    assert turn.resource["service.name"] == "help-desk"
