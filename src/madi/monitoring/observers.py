"""Starts the observers that the settings ask for. The others are never imported."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from madi.monitoring.logs import log_requests
from madi.monitoring.monitor import Monitor, Observer
from madi.settings import Settings

log = logging.getLogger(__name__)


@contextmanager
def open_monitor(settings: Settings) -> Iterator[Monitor]:
    observers: list[Observer] = [log_requests] if settings.log_requests else []
    with ExitStack() as stack:
        if settings.metrics_port:
            from madi.monitoring.metrics import serve_metrics

            observers.append(stack.enter_context(serve_metrics(settings.metrics_host, settings.metrics_port)))
        if _wants_traces():
            try:
                from madi.monitoring.traces import export_traces
            except ModuleNotFoundError:
                # Platforms set these variables for every program, so this is no reason not to start.
                log.warning(
                    "Traces need the extra madi[otel]. In Madi's folder, run: uv pip install -e '.[otel]'"
                )
            else:
                observers.append(stack.enter_context(export_traces()))
        yield Monitor(observers)


def _wants_traces() -> bool:
    if not _exporter_option("ENDPOINT") or os.getenv("OTEL_TRACES_EXPORTER") == "none":
        return False
    if (protocol := _exporter_option("PROTOCOL")) and protocol != "http/protobuf":
        log.warning(
            "No traces are sent: OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf, not %s.", protocol
        )
        return False
    return True


def _exporter_option(name: str) -> str | None:
    return os.getenv(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or os.getenv(f"OTEL_EXPORTER_OTLP_{name}")
