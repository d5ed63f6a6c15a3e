"""Two nodes with default settings: `python -m bench.cluster`.

It measures what streams and turns cost PostgreSQL, a token's delay through the node that does not run its
turn, and how long a dead node's turns are stalled.
"""

import asyncio
import random
import re
import signal
import statistics
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import psutil
import psycopg
from aiohttp import web

from bench import model
from bench.faults.clients import events_of
from bench.faults.nodes import Cluster, Node, open_cluster
from testkit.machine import free_port

RATE = 50  # tokens a second
_COUNTERS = "SELECT count(*), (pg_current_wal_flush_lsn() - '0/0')::bigint FROM events"
_COMMITS = """
    SELECT count FROM pg_get_wal_stats('0/0'::pg_lsn + %s::numeric, '0/0'::pg_lsn + %s::numeric, true)
    WHERE "resource_manager/record_type" = 'Transaction/COMMIT'"""


class Bench:
    def __init__(self, cluster: Cluster, http: aiohttp.ClientSession) -> None:
        self._cluster = cluster
        self._http = http
        self.continued = asyncio.Event()
        """Set when the model is asked to go on with an answer."""

    async def writes(self, title: str, streams: int, turns_each: int, command: str, units: int) -> None:
        async def talk(index: int) -> None:
            for _ in range(turns_each):
                async with self._send(self._cluster.nodes[index % 2], command) as response:
                    assert b'"completed"' in await response.read()

        before = self._counters()
        await asyncio.gather(*map(talk, range(streams)))
        after = self._counters()
        with psycopg.connect(self._cluster.database_url) as connection:
            commits = connection.execute(_COMMITS, (before[1], after[1])).fetchone()[0] / units
        rows, wal, cpu = ((new - old) / units for old, new in zip(before, after, strict=True))
        print(
            f"{title}: {commits:.1f} commits, {rows:.1f} event rows,"
            f" {wal / 1000:.1f} kB of WAL, {cpu * 1000:.1f} ms of PostgreSQL's CPU"
        )

    async def delay(self, streams: int) -> None:
        async def read() -> list[float]:
            _, other, session_id = await self._start(5 * RATE)
            joined = time.time()
            return [now - sent async for sent, now in self._tokens(other, session_id) if sent > joined]

        each_stream = await asyncio.gather(*(read() for _ in range(streams)))
        cuts = statistics.quantiles([delay * 1000 for each in each_stream for delay in each], n=100)
        print(
            f"delay through another node, {streams} streams: median {cuts[49]:.1f} ms, p99 {cuts[98]:.0f} ms"
        )

    async def take_over(self) -> None:
        owner, _, _ = await self._start(60 * RATE)
        self.continued.clear()
        killed = time.monotonic()
        await owner.end(signal.SIGKILL)
        await self.continued.wait()
        print(f"from SIGKILL to another node's model call: {time.monotonic() - killed:.1f} s")
        await owner.launch()

    async def _start(self, tokens: int) -> tuple[Node, Node, str]:
        """Start a turn. Returns the node that runs it, the other one, and its session."""
        owner, other = random.sample(self._cluster.nodes, 2)
        async with self._send(owner, f"{tokens} {RATE}") as response:
            events = events_of(response)
            opened, _ = await anext(events), await anext(events)
        return owner, other, opened.data["session_id"]

    async def _tokens(self, node: Node, session_id: str) -> AsyncIterator[tuple[float, float]]:
        async with self._http.get(self._cluster.url(node, f"sessions/{session_id}/events")) as response:
            async for event in events_of(response):
                for sent in re.findall(r"@([\d.]+)", event.data.get("text", "")):
                    yield float(sent), time.time()

    def _send(self, node: Node, command: str):
        return self._http.post(self._cluster.url(node, "messages"), json={"command": command})

    def _counters(self) -> tuple[float, ...]:
        with psycopg.connect(self._cluster.database_url) as connection:
            counts = connection.execute(_COUNTERS).fetchone()
            server = psutil.Process(connection.info.backend_pid).parent()
        cpu = sum(server.cpu_times()[:4])
        for child in server.children():
            with suppress(psutil.NoSuchProcess):
                cpu += sum(child.cpu_times()[:2])
        return *counts, cpu

    def connections(self) -> None:
        with psycopg.connect(self._cluster.database_url) as connection:
            query = "SELECT count(*) - 1 FROM pg_stat_activity WHERE backend_type = 'client backend'"
            print(f"connections of both nodes: {connection.execute(query).fetchone()[0]}")


@asynccontextmanager
async def open_bench(folder: Path) -> AsyncIterator[Bench]:
    async def complete(request: web.Request) -> web.StreamResponse:
        command = (await request.json())["messages"][-1]["content"]
        if command[0].isdigit():
            return await model.complete(request)
        bench.continued.set()
        return web.Response(status=400)  # a request to continue is only timed

    app, port = web.Application(), free_port()
    app.router.add_post("/v1/chat/completions", complete)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    async with (
        open_cluster(folder, 2, f"http://127.0.0.1:{port}/v1") as cluster,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), headers=cluster.headers) as http,
    ):
        with psycopg.connect(cluster.database_url) as connection:
            connection.execute("CREATE EXTENSION pg_walinspect")
        bench = Bench(cluster, http)
        yield bench
    await runner.cleanup()


async def main(folder: Path) -> None:
    async with open_bench(folder) as bench:
        await bench.writes("a short turn, one at a time", 1, 50, "20 0", 50)
        await bench.writes("a short turn, 20 at a time", 20, 10, "20 0", 200)
        for streams in (1, 20, 100):
            await bench.writes(
                f"a stream-second, {streams} at a time", streams, 1, f"{8 * RATE} {RATE}", 8 * streams
            )
        bench.connections()
        for streams in (1, 20):
            await bench.delay(streams)
        for _ in range(3):
            await bench.take_over()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
