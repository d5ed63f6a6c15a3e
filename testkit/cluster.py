"""Two nodes on one PostgreSQL database, each behind a proxy of its own."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psycopg

from testkit.api import Api
from testkit.machine import eventually
from testkit.scripted_model import Gate
from testkit.server import Server
from testkit.tcp_proxy import TcpProxy

_WAITING = "SELECT 1 FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))"


class Node(Server):
    def __init__(self, folder, proxy, *, database_url, **settings):
        folder.mkdir()
        super().__init__(folder, database_url=proxy.in_front_of(database_url), **settings)
        self.proxy = proxy

    @property
    def is_ready(self):
        return self.http.get("/readyz").is_success

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def restore(self):
        """Undo what a test did to the node, and wait until it is ready."""
        self.proxy.heal()
        if self.process is None or self.process.poll() is not None:
            self.start()
        self.thaw()
        eventually(lambda: self.is_ready)


class Cluster(ExitStack):
    """`apis` are clients of one workspace, one for each node. `query` is added to the database's URL."""

    def __init__(self, folder, postgres, model, query="", **settings):
        super().__init__()
        self.model = model
        self.database_url = postgres.new_database() + query
        (files := folder / "files").mkdir()
        shared = {
            "database_url": self.database_url,
            "secret_key": "shared",
            "files_url": files.as_uri(),
            "model": "openai:scripted",
            "model_base_url": model.url,
            "outbound_allow": "127.0.0.1",
        }
        self.nodes = [
            Node(folder / name, self.enter_context(TcpProxy(postgres.port)), **shared | settings)
            for name in ("first", "second")
        ]
        for node in self.nodes:
            self.callback(node.close)
        self.apis = []

    @contextmanager
    def for_one_test(self):
        """Have both nodes running, and `apis` in a new workspace. The first start is of both at once."""
        with ThreadPoolExecutor() as pool:
            list(pool.map(Node.restore, self.nodes))
        self.apis = self.new_workspace()
        logged = {node: len(node.log) for node in self.nodes}
        yield self
        for node, start in logged.items():
            assert "Traceback" not in node.log[start:], node.log[start:]

    def new_workspace(self):
        """A client of a new workspace for each node."""
        api = self.nodes[0].new_workspace()
        return [Api(node, api.workspace_id, api.key, api.owner_id) for node in self.nodes]

    def query(self, sql, *parameters):
        """Run a statement past the proxies, and return its rows."""
        with psycopg.connect(self.database_url, autocommit=True) as connection:
            cursor = connection.execute(sql, parameters or None)
            return cursor.fetchall() if cursor.description else []

    def paused_turn(self, *then):
        """Start a turn on the first node that says "One " and waits at a gate.

        Returns the gate, and the turn's stream from the second node.
        """
        gate = Gate()
        self.model.script(["One ", gate, *then])
        first = self.apis[0].open()
        first.until("text")
        stream = self.apis[1].resume(first.close().session_id)
        stream.until("text")
        return gate, stream

    @contextmanager
    def holding(self, lock, *parameters):
        """Hold the lock that a statement takes. Gives a function that counts who waits for it."""
        with psycopg.connect(self.database_url) as holder:
            holder.execute(lock, parameters or None)
            yield lambda: len(self.query(_WAITING, holder.info.backend_pid))

    @contextmanager
    def stalling(self, table, condition):
        """Hold up, in mid-statement, each insert of a row `NEW` that meets the condition. See `holding`.

        The trigger stays, because dropping it would wait for a frozen node. It does nothing afterwards.
        """
        self.query(f"""
            CREATE OR REPLACE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(TG_RELID::bigint); RETURN NEW; END';
            CREATE OR REPLACE TRIGGER stall BEFORE INSERT ON {table}
            FOR EACH ROW WHEN ({condition}) EXECUTE FUNCTION stall()""")
        with self.holding("SELECT pg_advisory_xact_lock(%s::regclass::oid::bigint)", table) as waiting:
            yield waiting
