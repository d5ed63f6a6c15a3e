"""Starting the servers that are measured, each on a loopback port."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil


@dataclass
class Subject:
    """A running server, and how to send it a message."""

    name: str
    process: psutil.Process
    start_seconds: float
    port: int
    path: str = "/messages"
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.path}"

    def cpu_seconds(self) -> float:
        """Of all its threads, from the scheduler's own count: clock ticks are too coarse."""
        threads = (
            f"/proc/{self.process.pid}/task/{thread.id}/schedstat" for thread in self.process.threads()
        )
        return sum(int(Path(path).read_text().split()[0]) for path in threads) / 1e9

    def memory_mib(self) -> float:
        return self.process.memory_info().rss / 2**20

    def body(self, command: str) -> dict[str, Any]:
        return {"command": command}


@contextmanager
def running(name: str, *arguments: str, env: dict[str, str] | None = None) -> Iterator[Subject]:
    """`{port}` in an argument stands for the port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    started = time.monotonic()
    command = [argument.format(port=port) for argument in arguments]
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        try:
            while not _answers(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{name} did not start")
                time.sleep(0.01)
            yield Subject(name, psutil.Process(process.pid), time.monotonic() - started, port)
        finally:
            process.terminate()


def _answers(port: int) -> bool:
    try:
        with socket.create_connection(("127.0.0.1", port)) as connection:
            connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            return bool(connection.recv(1))
    except OSError:
        return False


@contextmanager
def model() -> Iterator[str]:
    with running("model", sys.executable, "-m", "bench.model", "{port}") as server:
        yield f"http://127.0.0.1:{server.port}/v1"


def relay(model_url: str) -> AbstractContextManager[Subject]:
    return running("relay", sys.executable, "-m", "bench.relay", "{port}", model_url)


@contextmanager
def madi(model_url: str, **settings: str) -> Iterator[Subject]:
    """With its defaults, but for a rate limit that is counted and never reached."""
    with tempfile.TemporaryDirectory() as folder:
        chosen = {"data_dir": folder, "model": "openai:bench", "model_base_url": model_url, **settings}
        env = {name: value for name, value in os.environ.items() if not name.startswith("MADI_")}
        env |= {f"MADI_{name.upper()}": value for name, value in chosen.items()}
        env["MADI_RATE_LIMIT_PER_MINUTE"] = "1000000"
        command = (sys.executable, "-m", "madi")
        first = json.loads(subprocess.check_output([*command, "init", "--json"], env=env))
        with running("Madi", *command, "serve", "--port", "{port}", env=env) as server:
            server.path = f"/api/v1/workspaces/{first['workspace_id']}/messages"
            server.headers = {"Authorization": f"Bearer {first['api_key']}"}
            yield server
