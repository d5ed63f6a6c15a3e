"""Running `madi serve` in a fork of a process that has imported it, so that a restart takes little CPU."""

import importlib
import multiprocessing
import os
import signal
from pathlib import Path
from unittest import mock

import sqlalchemy as sa

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [__name__, "madi.cli", "madi.server", "madi.cluster.dispatch", "alembic.command"]
)


class Forked:
    """As much of `subprocess.Popen` as a node needs."""

    def __init__(self, folder: Path, environment: dict[str, str], port: int, *, fenced: bool) -> None:
        self._process = _FORKS.Process(target=_serve, args=(folder, environment, port, fenced))
        self._process.start()
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, seconds: float) -> int:
        self._process.join(seconds)
        if (code := self.poll()) is None:
            raise TimeoutError("The node did not stop.")
        return code

    def send_signal(self, number: signal.Signals) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)


def _serve(folder: Path, environment: dict[str, str], port: int, fenced: bool) -> None:
    from madi.cli import main

    os.chdir(folder)
    with Path("server.log").open("a") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    importlib.reload(importlib.import_module("madi.db.news"))  # it draws the node's name on import
    if not fenced:
        _turn_fencing_off()
    command = ["madi", "serve", "--port", str(port)]
    with mock.patch.dict(os.environ, environment, clear=True), mock.patch("sys.argv", command):
        main()


def _turn_fencing_off() -> None:
    """Two things refuse a former owner's write: its attempt number, and the primary key of the events."""
    mock.patch("madi.journal.store.lock_attempts", lambda _, ids: dict.fromkeys(ids, mock.ANY)).start()

    @sa.event.listens_for(sa.Engine, "before_cursor_execute", retval=True)
    def ignore_taken_numbers(connection, cursor, statement, parameters, context, executemany):
        if statement.startswith("INSERT INTO events "):
            statement += " ON CONFLICT DO NOTHING"
        return statement, parameters
