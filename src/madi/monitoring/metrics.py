"""Prometheus metrics, on a port of their own. No label takes a value that a user can choose."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import prometheus_client as prometheus

from madi.errors import SetupError
from madi.monitoring.monitor import (
    Commit,
    HttpRequest,
    ModelCall,
    Observer,
    ToolRun,
    TurnAttempt,
    UnderstandingCall,
    Work,
)

_QUICK = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_SLOW = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 180, 600)


@contextmanager
def serve_metrics(host: str, port: int) -> Iterator[Observer]:
    metrics = Metrics()
    try:
        server, _ = prometheus.start_http_server(port, host, metrics.registry)
    except (OSError, UnicodeError) as error:
        raise SetupError(
            f"Cannot serve metrics on {host}:{port}: {error}. Check MADI_METRICS_HOST and MADI_METRICS_PORT."
        ) from error
    with server:
        try:
            yield metrics.observe
        finally:
            server.shutdown()


class Metrics:
    def __init__(self) -> None:
        prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=self.registry)
        counter = partial(prometheus.Counter, namespace="madi", registry=self.registry)
        gauge = partial(prometheus.Gauge, namespace="madi", registry=self.registry)
        quick = partial(prometheus.Histogram, namespace="madi", registry=self.registry, buckets=_QUICK)
        slow = partial(quick, buckets=_SLOW)

        self._turns = counter("turns", "Turns that ended.", ["outcome", "error"])
        self._model_calls = counter(
            "model_calls", "Model calls. A retry is part of its call.", ["model", "error"]
        )
        self._model_seconds = slow("model_call_seconds", "How long model calls took.", ["model"])
        self._first_token = slow("first_token_seconds", "From a model call to its first text.", ["model"])
        self._tokens = counter("tokens", "Tokens that models reported.", ["model", "direction"])
        self._understanding = counter(
            "understanding_calls", "Messages that scenarios had the model read.", ["error"]
        )
        self._tool_calls = counter("tool_calls", "Tool calls that ran.", ["tool", "outcome"])
        self._tool_seconds = slow("tool_call_seconds", "How long tool calls ran.", ["tool"])
        self._commit_seconds = quick("commit_seconds", "How long the writer's transactions took.")
        self._responses = counter("http_responses", "Responses that ended.", ["method", "route", "status"])
        self._header_seconds = quick("http_header_seconds", "From a request to its headers.", ["route"])
        self._turns.labels("completed", "")  # a series must exist before its first rise can be seen

        self._open: set[Work] = set()
        # Scrapes run in another thread, so these count a copy.
        gauge("turns_running", "Turns that this node is running.").set_function(
            lambda: sum(isinstance(work, TurnAttempt) for work in self._open.copy())
        )
        gauge("streams_open", "Event streams that this node is sending.").set_function(
            lambda: sum(isinstance(work, HttpRequest) and work.is_stream for work in self._open.copy())
        )

    @contextmanager
    def observe(self, work: Work) -> Iterator[None]:
        self._open.add(work)
        try:
            yield
        finally:
            self._open.remove(work)
            self._count(work)

    def _count(self, work: Work) -> None:
        match work:
            case Commit():
                self._commit_seconds.observe(work.seconds)
            case HttpRequest(status=int()):
                self._responses.labels(work.method, work.route, work.status).inc()
                self._header_seconds.labels(work.route).observe(work.seconds_to_headers)
            case TurnAttempt(outcome=str()):
                self._turns.labels(work.outcome, work.error or "").inc()
            case ModelCall():
                self._model_calls.labels(work.model, work.error or "").inc()
                self._model_seconds.labels(work.model).observe(work.seconds)
                self._tokens.labels(work.model, "input").inc(max(work.input_tokens, 0))
                self._tokens.labels(work.model, "output").inc(max(work.output_tokens, 0))
                if work.seconds_to_first_token is not None:
                    self._first_token.labels(work.model).observe(work.seconds_to_first_token)
            case UnderstandingCall():
                self._understanding.labels(work.error or "").inc()
            case ToolRun():
                tool = work.tool if work.is_built_in else "other"
                self._tool_calls.labels(tool, "failed" if work.error else "ok").inc()
                self._tool_seconds.labels(tool).observe(work.seconds)
