"""OpenTelemetry spans for turns, model calls and tool calls, by the GenAI semantic conventions."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib.metadata import version
from typing import Any

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import SpanKind, StatusCode, Tracer

from madi.monitoring import logs
from madi.monitoring.monitor import ModelCall, Observer, ToolRun, TurnAttempt, Work

_FLUSH_SECONDS = 2
_PROVIDER_NAMES = {"bedrock": "aws.bedrock", "google": "gcp.gemini"}
Attributes = dict[str, Any]


@contextmanager
def export_traces() -> Iterator[Observer]:
    own = Resource({"service.name": "madi", "service.version": version("madi")})
    resource = Resource.create().merge(own).merge(OTELResourceDetector().detect())
    # Not the global provider, or FastAPI would record each path, and signed addresses are credentials.
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    tracer = provider.get_tracer("madi", version("madi"))

    def observe(work: Work) -> AbstractContextManager[None]:
        return _span(tracer, work) if isinstance(work, TurnAttempt | ModelCall | ToolRun) else nullcontext()

    try:
        yield observe
    finally:
        flushing = threading.Thread(target=provider.shutdown, daemon=True)
        flushing.start()
        flushing.join(_FLUSH_SECONDS)  # a collector that is down must not hold up a restart


@contextmanager
def _span(tracer: Tracer, work: TurnAttempt | ModelCall | ToolRun) -> Iterator[None]:
    operation, target, attributes = _before(work)
    with tracer.start_as_current_span(
        f"{operation} {target}",
        context=Context() if isinstance(work, TurnAttempt) else None,
        kind=SpanKind.CLIENT if isinstance(work, ModelCall) else SpanKind.INTERNAL,
        attributes={"gen_ai.operation.name": operation, **attributes},
        record_exception=False,  # its message could quote a user
        set_status_on_exception=False,
    ) as span:
        if isinstance(work, TurnAttempt) and span.is_recording():
            logs.note(trace_id=f"{span.get_span_context().trace_id:032x}")
        try:
            yield
        finally:
            span.set_attributes({name: value for name, value in _after(work).items() if value is not None})
            if work.error:
                span.set_attribute("error.type", work.error)
                span.set_status(StatusCode.ERROR)


def _before(work: TurnAttempt | ModelCall | ToolRun) -> tuple[str, str, Attributes]:
    """The operation, what it is done to, and what is known at its start."""
    match work:
        case TurnAttempt():
            agent = "scenario" if work.is_scenario else "agent"
            attributes = {
                "gen_ai.agent.name": agent,
                "gen_ai.conversation.id": work.session_id,
                "madi.workspace.id": work.workspace_id,
                "madi.turn.id": work.turn_id,
                "madi.turn.attempt": work.number,
            }
            return "invoke_agent", agent, attributes | _model(work.model)
        case ModelCall():
            attributes = _model(work.model)
            return "chat", str(attributes["gen_ai.request.model"]), attributes
        case ToolRun():
            attributes = {
                "gen_ai.tool.name": work.tool,
                "gen_ai.tool.call.id": work.call_id,
                "gen_ai.tool.type": "function",
            }
            return "execute_tool", work.tool, attributes


def _after(work: Work) -> Attributes:
    match work:
        case TurnAttempt():
            return {"madi.turn.outcome": work.outcome}
        case ModelCall(error=None):
            return {
                "gen_ai.usage.input_tokens": work.input_tokens,
                "gen_ai.usage.output_tokens": work.output_tokens,
                "gen_ai.response.time_to_first_chunk": work.seconds_to_first_token,
            }
    return {}


def _model(name: str) -> Attributes:
    provider, _, model = name.partition(":")
    return {
        "gen_ai.provider.name": _PROVIDER_NAMES.get(provider, provider),
        "gen_ai.request.model": model or name,
    }
