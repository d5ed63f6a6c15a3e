"""Servers for the tests.

`api` is a new workspace on a shared server, and runs the test on both databases. `launch` starts a server of
the test's own, for other settings or for killing. Both talk to `model`.
"""

import gc
import signal
from contextlib import ExitStack

import pytest

from testkit.listener import Listener
from testkit.postgres import Postgres
from testkit.scripted_model import ScriptedModel
from testkit.server import Server


def pytest_configure():
    # A shell starts background jobs with Ctrl-C ignored, and every process under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all the libraries that the tests import


@pytest.fixture(scope="session")
def shared_model():
    with ScriptedModel() as model:
        yield model


@pytest.fixture
def model(shared_model):
    shared_model.reset()
    return shared_model


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    return request.param


@pytest.fixture
def database_url(request, database):
    """Of a new, empty database. None stands for SQLite in the data folder."""
    return request.getfixturevalue("postgres").new_database() if database == "postgresql" else None


def _server(stack, folder, model, /, **settings):
    defaults = {"model": "openai:scripted", "model_base_url": model.url, "outbound_allow": "127.0.0.1"}
    server = Server(folder, **defaults | settings)
    stack.callback(server.close)
    return server


@pytest.fixture
def prepare(tmp_path_factory, model):
    """Makes a server that has not been started."""
    with ExitStack() as stack:
        yield lambda **settings: _server(stack, tmp_path_factory.mktemp("server"), model, **settings)


@pytest.fixture
def launch(prepare):
    return lambda **settings: prepare(**settings).start()


@pytest.fixture(scope="session")
def shared_servers(request, tmp_path_factory, shared_model):
    servers = {}

    def server_on(database):
        if database not in servers:
            url = request.getfixturevalue("postgres").new_database() if database == "postgresql" else None
            folder = tmp_path_factory.mktemp(database)
            servers[database] = _server(stack, folder, shared_model, database_url=url).start(forked=False)
        return servers[database]

    with ExitStack() as stack:
        yield server_on


@pytest.fixture
def server(shared_servers, database, model):
    server = shared_servers(database)
    logged = len(server.log)
    yield server
    assert "Traceback" not in server.log[logged:], server.log[logged:]


@pytest.fixture
def api(server):
    api = server.new_workspace()
    yield api
    # A turn left running would take the next test's scripted replies.
    for session in api.get("sessions", params={"limit": 100}).json().get("data", ()):
        if session["status"] != "idle":
            api.cancel(session["id"])


@pytest.fixture
def listener():
    with Listener() as listener:
        yield listener
