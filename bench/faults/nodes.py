"""Launching nodes on one PostgreSQL of their own."""

import asyncio
import signal
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from bench.faults.unfenced import turn_fencing_off
from testkit.api import Api
from testkit.postgres import Postgres
from testkit.server import Server
from testkit.tcp_proxy import TcpProxy

_START_SECONDS = 90


class DurablePostgres(Postgres):
    """The tests' PostgreSQL, but with the default of syncing every commit."""

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")


class Node(Server):
    def __init__(self, folder: Path, proxy: TcpProxy | None, *, fenced: bool, **settings: object) -> None:
        folder.mkdir()
        if proxy:
            settings["database_url"] = proxy.in_front_of(settings["database_url"])
        super().__init__(folder, **settings)
        self.proxy = proxy
        self._fenced = fenced

    async def launch(self) -> None:
        """Start the node and wait until it is ready. If it exits, as while PostgreSQL is away, try again."""
        async with asyncio.timeout(_START_SECONDS):
            while not await asyncio.to_thread(self._is_ready):
                if self.process is None or self.process.poll() is not None:
                    self.fork(prepare=None if self._fenced else turn_fencing_off)
                await asyncio.sleep(0.25)

    async def end(self, how: signal.Signals) -> int:
        return await asyncio.to_thread(self.stop, how)

    def _is_ready(self) -> bool:
        with suppress(httpx.TransportError):
            return self.http.get("/readyz").is_success
        return False


@dataclass
class Cluster:
    postgres: Postgres
    database_url: str
    nodes: list[Node]
    api: Api

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.api.key}"}

    def url(self, node: Node, path: str) -> str:
        """The URL of a path on a node. It is relative to the workspace, unless it starts with `/`."""
        inside = "" if path.startswith("/") else f"/api/v1/workspaces/{self.api.workspace_id}/"
        return node.url + inside + path


@asynccontextmanager
async def open_cluster(
    folder: Path, size: int, model_url: str, *, fenced: bool = True, proxied: bool = False, **settings: object
) -> AsyncIterator[Cluster]:
    """With `proxied`, each node reaches PostgreSQL through a proxy of its own."""
    with ExitStack() as stack:
        postgres = stack.enter_context(DurablePostgres())
        (files := folder / "files").mkdir()
        shared = {
            "database_url": postgres.new_database(),
            "files_url": files.as_uri(),
            "secret_key": "shared",
            "model": "openai:scripted",
            "model_base_url": model_url,
            "outbound_allow": "127.0.0.1",
            "rate_limit_per_minute": 1_000_000,  # counted, and never reached
            "node_timeout_seconds": None,
        }
        nodes = []
        for number in range(size):
            proxy = stack.enter_context(TcpProxy(postgres.port)) if proxied else None
            nodes.append(node := Node(folder / f"node{number}", proxy, fenced=fenced, **shared | settings))
            stack.callback(node.close)
        await asyncio.gather(*(node.launch() for node in nodes))
        yield Cluster(postgres, shared["database_url"], nodes, nodes[0].new_workspace())
