"""Servers for the tests.

`api` is a new workspace on a shared server. `launch` starts a server of the test's own, for other settings or
for killing. Both talk to `model`.

A test that uses `api`, `server` or `database_url` runs on both databases. `@pytest.mark.databases("sqlite")`,
on the test, its class or its module, narrows that, and the nearest mark counts.
"""

import gc
import shutil
import signal
from contextlib import ExitStack

import pytest

from madi.db.engines import open_engine
from madi.db.migrate import migrate
from testkit.listener import Listener
from testkit.postgres import Postgres
from testkit.scripted_model import ScriptedModel
from testkit.server import Server

DATABASES = ("sqlite", "postgresql")


def pytest_configure(config):
    config.addinivalue_line("markers", "databases(*names): run on these of sqlite and postgresql only")
    config.addinivalue_line("markers", "long: start it first, so that no worker is left with it at the end")
    # A shell starts background jobs with Ctrl-C ignored, and every process under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    items[:] = filter(_is_on_a_chosen_database, items)
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def _is_on_a_chosen_database(item):
    mark = item.get_closest_marker("databases")
    if mark is None or any(each.args[0] == "database" for each in item.iter_markers("parametrize")):
        return True
    assert mark.args and set(mark.args) <= set(DATABASES), f"{item.nodeid}: choose among {DATABASES}"
    database = item.callspec.params.get("database") if hasattr(item, "callspec") else None
    return database in (None, *mark.args)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all the libraries that the tests import
    gc.set_threshold(20_000)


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


@pytest.fixture(params=DATABASES)
def database(request):
    return request.param


def _migrate(url, data_dir):
    engine = open_engine(url, data_dir)
    migrate(engine)
    engine.dispose()


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """A data folder to copy, which is quicker than to migrate."""
    _migrate(None, data_dir := tmp_path_factory.mktemp("migrated"))
    data_dir.chmod(0o700)
    return data_dir


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    _migrate(url := postgres.new_database(), None)
    return url


@pytest.fixture
def database_url(request, database):
    """Of a new database with Madi's tables and no rows. None stands for SQLite in the data folder."""
    if database == "postgresql":
        return request.getfixturevalue("postgres").new_database(request.getfixturevalue("migrated_postgres"))
    return None


@pytest.fixture
def empty_database_url(request, database):
    """As `database_url`, but with no tables."""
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
def launch(prepare, migrated_sqlite):
    def start(**settings):
        server = prepare(**settings)
        if not settings.get("database_url"):
            shutil.copytree(migrated_sqlite, server.data_dir)
        return server.start()

    return start


@pytest.fixture(scope="session")
def shared_servers(request, tmp_path_factory, shared_model):
    servers = {}

    def server_on(database):
        if database not in servers:
            url = request.getfixturevalue("postgres").new_database() if database == "postgresql" else None
            folder = tmp_path_factory.mktemp(database)
            servers[database] = _server(stack, folder, shared_model, database_url=url).start()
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
