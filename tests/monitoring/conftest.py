"""One server with logs, metrics and traces on."""

from contextlib import closing

import pytest

from testkit.collector import Collector
from testkit.machine import free_port
from testkit.server import Server


@pytest.fixture(scope="package")
def collector():
    with Collector() as collector:
        yield collector


@pytest.fixture(scope="package")
def watched_server(tmp_path_factory, shared_model, collector):
    folder = tmp_path_factory.mktemp("watched")
    (folder / ".env").write_text(f"OTEL_EXPORTER_OTLP_ENDPOINT={collector.url}\nOTEL_BSP_SCHEDULE_DELAY=20\n")
    server = Server(
        folder,
        model="openai:scripted",
        model_base_url=shared_model.url,
        model_api_key="the-providers-key",
        secret_key="the-installations-key-of-more-than-32-characters",
        outbound_allow="127.0.0.1",
        log_level="debug",
        log_format="json",
        log_requests=True,
        metrics_port=free_port(),
    )
    with closing(server):
        yield server.start()


@pytest.fixture
def watched(watched_server, model):
    """As `api`."""
    return watched_server.new_workspace()
