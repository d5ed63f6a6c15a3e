"""Changes that overlap on PostgreSQL end as they would one after another, and log no error."""

import re
from contextlib import closing

import pytest

from testkit.server import Server


@pytest.fixture(scope="session")
def patient_server(postgres, shared_model, tmp_path_factory):
    """Its writes may wait long for a lock. The usual test server gives up on one after two seconds."""
    settings = {"model": "openai:scripted", "model_base_url": shared_model.url, "outbound_allow": "127.0.0.1"}
    settings |= {"secret_key": "shared", "node_timeout_seconds": 60, "bash_disk_mib": 1}
    folder = tmp_path_factory.mktemp("races")
    with closing(Server(folder, database_url=postgres.new_database(), **settings)) as server:
        yield server.start()


@pytest.fixture
def server(patient_server, postgres, model):
    logs = patient_server, postgres
    starts = [len(each.log) for each in logs]
    yield patient_server
    for each, start in zip(logs, starts, strict=True):
        assert not re.search("ERROR|Traceback", each.log[start:]), each.log[start:]
