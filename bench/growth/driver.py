"""Loading Madi through its API, and measuring what that costs."""

import asyncio
import json
import re
import statistics
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp

from bench.client import Client, require
from bench.servers import Madi

Figures = dict[str, float]


@dataclass
class Cost:
    ms: float = 0
    cpu_ms: float = 0
    peak_mib: float = 0
    """The peak memory, less that at the start."""


@dataclass(frozen=True)
class Driver(Client):
    subject: Madi

    async def call(self, method: str, url: str, **options: Any) -> Any:
        """Make a request and return its JSON. A relative URL is a path in the workspace."""
        url = url if "://" in url else self.subject.at(url)
        async with self.http.request(method, url, **options) as reply:
            return await reply.json()

    async def send(self, command: str, **fields: object) -> aiohttp.ClientResponse:
        return await self.http.post(self.subject.url, json={"command": command, **fields})

    async def start(self, command: str) -> str:
        """Leave a turn running, and give its session."""
        async with await self.send(command) as stream:
            return (await event(stream, "open"))["session_id"]

    async def follow(self, session_id: str) -> aiohttp.ClientResponse:
        """Stream the session's first turn from its start."""
        url = self.subject.at(f"sessions/{session_id}/events")
        return await self.http.get(url, headers={"Last-Event-ID": "1"})

    async def answered(self, tokens: int) -> str:
        """Run a turn to its end, and give its session."""
        async with await self.send(f"{tokens} 0") as stream:
            opening = await event(stream, "open")
            await self.read(stream, tokens)
        return opening["session_id"]

    async def waiting(self) -> str:
        """Run a turn until it waits for approval, and give its session."""
        async with await self.send("ask") as stream:
            opening = await event(stream, "open")
            await event(stream, "input_required")
        return opening["session_id"]

    async def listed(self, path: str) -> list[dict[str, Any]]:
        """Fetch every page of a list."""
        items, query = [], {"limit": 100}
        while True:
            page = await self.call("GET", path, params=query)
            items += page["data"]
            if not page.get("next_cursor"):
                return items
            query["cursor"] = page["next_cursor"]

    @contextmanager
    def cost(self) -> Iterator[Cost]:
        """Measure a block. The result is filled in when it ends."""
        proc = Path(f"/proc/{self.subject.process.pid}")

        def peak_mib() -> float:
            return int(re.search(r"VmHWM:\s*(\d+)", (proc / "status").read_text())[1]) / 1024

        (proc / "clear_refs").write_text("5")  # sets the peak back to what is resident now
        cost, memory, cpu, started = Cost(), peak_mib(), self.subject.cpu_seconds(), time.monotonic()
        yield cost
        cost.ms = (time.monotonic() - started) * 1e3
        cost.cpu_ms = (self.subject.cpu_seconds() - cpu) * 1e3
        cost.peak_mib = max(0, peak_mib() - memory)

    async def short_turn_cpu_ms(self) -> float:
        """The median CPU time of 20 short turns."""
        costs = []
        for _ in range(20):
            with self.cost() as cost:
                await self.turn(10)
            costs.append(cost.cpu_ms)
        return statistics.median(costs)

    async def idle_cpu_ms(self, seconds: float) -> float:
        """The CPU time that the idle server uses in each second."""
        with self.cost() as cost:
            await asyncio.sleep(seconds)
        return cost.cpu_ms / seconds


async def event(stream: aiohttp.ClientResponse, name: str) -> dict[str, Any]:
    """Read up to the next event of this name, and give its data."""
    while (line := await stream.content.readline()) != f"event: {name}\n".encode():
        require(line, f"a stream ended before {name}")
    return json.loads((await stream.content.readline()).removeprefix(b"data: "))


async def in_batches(jobs: Iterable[Awaitable], size: int = 50) -> list:
    results, jobs = [], list(jobs)
    for start in range(0, len(jobs), size):
        results += await asyncio.gather(*jobs[start : start + size])
    return results


async def median_ms(job: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(7):
        started = time.monotonic()
        await job()
        times.append(time.monotonic() - started)
    return statistics.median(times) * 1e3
