"""A real `madi serve` process."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx

from madi.db.columns import new_id
from madi.db.engines import open_engine, writing
from madi.workspaces import keys, store
from testkit.api import Api
from testkit.forks import Forked, run_madi
from testkit.machine import eventually, free_port

_TLS = httpx.create_ssl_context()  # once, because reading the certificates is slow


class Server:
    """Settings are keyword arguments: `rate_limit_per_minute=5` sets MADI_RATE_LIMIT_PER_MINUTE."""

    def __init__(self, folder, **settings):
        self.folder = folder
        self.data_dir = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {
            "data_dir": self.data_dir,
            "rate_limit_per_minute": 0,
            "node_timeout_seconds": 2,
            "embedding_model": "none",
            **settings,
        }
        self.process = None
        self.http = httpx.Client(
            base_url=self.url, timeout=60, limits=httpx.Limits(), trust_env=False, verify=_TLS
        )
        self._log_path = folder / "server.log"
        self._engine = open_engine(settings.get("database_url"), self.data_dir)

    @property
    def environment(self):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("MADI_")}
        own = {
            f"MADI_{name.upper()}": str(value) for name, value in self.settings.items() if value is not None
        }
        return inherited | own

    @property
    def log(self):
        return self._log_path.read_text()

    def start(self, *, forked=True, prepare=None):
        if forked:
            self.fork(prepare)
        else:
            with self._log_path.open("a") as log:
                command = [sys.executable, "-m", "madi", "serve", "--port", str(self.port)]
                self.process = subprocess.Popen(
                    command, env=self.environment, cwd=self.folder, stdout=log, stderr=log
                )
        eventually(self._answers, timeout=60)
        return self

    def fork(self, prepare=None):
        """Start without waiting."""
        self._log_path.touch()
        streams = (os.devnull, self._log_path, self._log_path)
        command = ("serve", "--port", self.port)
        self.process = Forked(
            command, cwd=self.folder, env=self.environment, streams=streams, prepare=prepare
        )

    def stop(self, how=signal.SIGTERM):
        """Return the exit code."""
        self.process.send_signal(how)
        return self.process.wait(30)

    def restart(self, how=signal.SIGKILL):
        self.stop(how)
        return self.start()

    def close(self):
        if self.process:
            self.stop(signal.SIGKILL)
        self.http.close()
        self._engine.dispose()

    def run(self, *args, env=None, input=""):
        """Run a `madi` command with this server's settings."""
        return run_madi(*args, cwd=self.folder, env=self.environment | (env or {}), input=input)

    @contextmanager
    def transaction(self):
        with writing(self._engine) as connection:
            yield connection

    def new_workspace(self):
        """A client of a new workspace, with a key that has every scope."""
        with self.transaction() as connection:
            owner_id = store.create_user(connection, f"{new_id()}@example.com", "", is_admin=False)
            workspace_id = store.create_workspace(connection, "Test", owner_id)
            _, key = keys.issue_key(connection, workspace_id, "test", keys.SCOPES)
        return Api(self, workspace_id, key, owner_id)

    def _answers(self):
        assert self.process.poll() is None, self.log
        with suppress(httpx.TransportError):
            return self.http.get("/readyz").is_success
