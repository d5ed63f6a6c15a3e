"""Starting the servers that are measured, each on a loopback port, and reading their costs. Needs Linux."""

import json
import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

import psutil

_START_SECONDS = 90
_STOP_SECONDS = 2


@dataclass
class Subject:
    """A running server, and how to send it a message."""

    token_event: ClassVar[bytes] = b"event: text\n"

    name: str
    process: psutil.Process
    start_seconds: float
    port: int
    path: str = "/messages"
    headers: dict[str, str] = field(default_factory=dict)
    database: psutil.Process | None = None

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self) -> str:
        return self.origin + self.path

    def body(self, command: str) -> dict[str, Any]:
        return {"command": command}

    def request(self, command: str) -> dict[str, Any]:
        """The arguments of a POST that starts a new conversation."""
        return {"url": self.url, "json": self.body(command), "headers": self.headers}

    def cpu_seconds(self) -> float:
        """The CPU time of all its processes and its database's, running or ended."""
        total = 0.0
        for process in _tree(self.process) + (_tree(self.database) if self.database else []):
            with suppress(psutil.NoSuchProcess, OSError):
                times = process.cpu_times()
                total += time.clock_gettime(_cpu_clock(process)) + times.children_user + times.children_system
        return total

    def memory_mib(self) -> float:
        """The resident memory of all its processes, without the database's."""
        return sum(process.memory_info().rss for process in _tree(self.process)) / 2**20


class Madi(Subject):
    data_dir: Path
    credentials: dict[str, str]

    def at(self, path: str) -> str:
        """The URL of a path in the workspace."""
        return self.url.removesuffix("messages") + path


def _tree(root: psutil.Process) -> list[psutil.Process]:
    return [root, *root.children(recursive=True)]


def _cpu_clock(process: psutil.Process) -> int:
    """The id of a process's CPU clock, as from clock_getcpuclockid(3). It is finer than /proc's 10 ms."""
    return ~process.pid << 3 | 2


def allow_many_connections() -> None:
    """Raise the limit on open files, for this process and those that it starts."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


@contextmanager
def running(name: str, *arguments: str, kind: type[Subject] = Subject, **options: Any) -> Iterator[Any]:
    """Run a server. `{port}` in an argument stands for its port, and the options are Popen's."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    started = time.monotonic()
    command = [argument.format(port=port) for argument in arguments]
    process = psutil.Popen(command, **{"stdout": subprocess.DEVNULL} | options)
    try:
        while not _answers(port):
            if process.poll() is not None or time.monotonic() > started + _START_SECONDS:
                raise RuntimeError(f"{name} did not start")
            time.sleep(0.01)
        yield kind(name, psutil.Process(process.pid), time.monotonic() - started, port)
    finally:
        _stop(process)


def _answers(port: int) -> bool:
    try:
        with socket.create_connection(("127.0.0.1", port), _START_SECONDS) as connection:
            connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            return bool(connection.recv(1))
    except OSError:
        return False


def _stop(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        family = _tree(process)
        process.terminate()
        for survivor in psutil.wait_procs(family, _STOP_SECONDS)[1]:
            survivor.kill()


@contextmanager
def model() -> Iterator[str]:
    with running("model", sys.executable, "-m", "bench.model", "{port}") as server:
        yield f"{server.origin}/v1"


def relay(model_url: str) -> AbstractContextManager[Subject]:
    return running("relay", sys.executable, "-m", "bench.relay", "{port}", model_url)


@contextmanager
def madi(model_url: str, **settings: str) -> Iterator[Madi]:
    """Run Madi with its defaults, but for a rate limit that is counted and never reached."""
    with tempfile.TemporaryDirectory() as folder:
        chosen = {"data_dir": folder, "model": "openai:bench", "model_base_url": model_url, **settings}
        env = {name: value for name, value in os.environ.items() if not name.startswith("MADI_")}
        env |= {f"MADI_{name.upper()}": value for name, value in chosen.items()}
        env["MADI_RATE_LIMIT_PER_MINUTE"] = "1000000"
        command, isolated = (
            (sys.executable, "-m", "madi"),
            {"env": env, "cwd": folder},
        )  # no .env file is read
        first = json.loads(subprocess.check_output([*command, "init", "--json"], **isolated))
        with running("Madi", *command, "serve", "--port", "{port}", kind=Madi, **isolated) as server:
            server.data_dir, server.credentials = Path(chosen["data_dir"]), first
            server.path = f"/api/v1/workspaces/{first['workspace_id']}/messages"
            server.headers = {"Authorization": f"Bearer {first['api_key']}"}
            yield server
