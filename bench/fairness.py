"""How much one workspace's heaviest load slows another: `python -m bench.fairness`.

One workspace searches a large document with slow patterns, runs 50 commands in busy loops, and has 50,000
webhooks to deliver. Another reads a small file in a turn, and uploads one. The model and the webhooks'
receiver are one more process on this machine.
"""

import asyncio
import json
import random
import statistics
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import aiohttp
import sqlalchemy as sa
from aiohttp import web

from bench import markdown, servers
from bench.client import require
from madi.db.engines import open_engine, reading, writing
from madi.db.tables.outbox import outbox
from madi.outbox.store import enqueue
from madi.workspaces import keys, store
from madi.workspaces.workspace import WorkspaceSettings

TARGET = 2
COMMANDS, SEARCHING_TURNS, BACKLOG = 50, 2, 50_000
_PATTERNS = [r"(\w+\s*)+x", r"가[가나 ]{200}x"] * 4  # the worst for a backtracking engine, and for RE2
_SAMPLING_SECONDS, _LONGEST_SECONDS = 10, 110
Call = tuple[str, dict[str, Any]]


async def _complete(request: web.Request) -> web.Response:
    """Makes the tool calls that the user's message lists, and then ends the turn."""
    last = (await request.json())["messages"][-1]
    choice: dict[str, Any] = {"delta": {"content": "Done."}, "finish_reason": "stop"}
    if last["role"] == "user":
        calls = [
            {
                "index": n,
                "id": f"call_{time.time_ns()}_{n}",
                "function": {"name": name, "arguments": json.dumps(of)},
            }
            for n, (name, of) in enumerate(json.loads(last["content"]))
        ]
        choice = {"delta": {"tool_calls": calls}, "finish_reason": "tool_calls"}
    body = f"data: {json.dumps({'choices': [choice]})}\n\ndata: [DONE]\n\n"
    return web.Response(text=body, content_type="text/event-stream")


async def _receive(request: web.Request) -> web.Response:
    return web.Response()


def _serve_outside(port: int) -> None:
    app = web.Application(client_max_size=2**24)
    app.add_routes([web.post("/v1/chat/completions", _complete), web.post("/hook", _receive)])
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, print=None)


@dataclass(frozen=True)
class Workspace:
    id: str
    url: str
    http: aiohttp.ClientSession

    async def call(self, method: str, path: str, **options: Any) -> Any:
        async with self.http.request(method, f"{self.url}/{path}", **options) as response:
            return (await response.json())["data"]

    async def turn(self, *calls: Call) -> str:
        """The whole stream of a turn in a new session."""
        async with self.http.post(f"{self.url}/messages", json={"command": json.dumps(calls)}) as response:
            return await response.text()

    async def read(self) -> None:
        require("Within 14 days" in await self.turn(("read", {"path": "knowledge/a.md"})), "a read failed")

    async def upload(self) -> None:
        ticket = await self.call("POST", "files", json={"filename": "a.txt"})
        async with self.http.put(ticket["upload_url"], data=b"hello") as response:
            require((await response.json())["data"]["size"] == 5, "an upload failed")

    @asynccontextmanager
    async def repeating(self, turns: Sequence[Sequence[Call]]) -> AsyncIterator[None]:
        """Keep these turns going. Leaving deletes every session."""

        async def repeat(calls: Sequence[Call]) -> None:
            while True:
                await self.turn(*calls)

        tasks = [asyncio.create_task(repeat(calls)) for calls in turns]
        try:
            yield
        finally:
            were_running = [task.cancel() for task in tasks]
        require(all(were_running), "a turn of the busy workspace was refused")
        sessions = await self.call("GET", "sessions?limit=100")
        await asyncio.gather(*(self.call("DELETE", f"sessions/{each['id']}") for each in sessions))


@dataclass(frozen=True)
class Bench:
    madi: servers.Madi
    engine: sa.Engine
    receiver: str

    @asynccontextmanager
    async def workspace(self) -> AsyncIterator[Workspace]:
        with writing(self.engine) as connection:
            owner = store.create_user(connection, f"{time.time_ns()}@example.com", "", is_admin=False)
            workspace_id = store.create_workspace(connection, "Bench", owner)
            store.save_settings(connection, workspace_id, WorkspaceSettings(tool_policy={"bash": "allow"}))
            _, key = keys.issue_key(connection, workspace_id, "bench", keys.SCOPES)
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            headers={"Authorization": f"Bearer {key}"},
            raise_for_status=True,
        ) as http:
            yield Workspace(workspace_id, f"{self.madi.origin}/api/v1/workspaces/{workspace_id}", http)

    async def add_backlog(self, workspace: Workspace, count: int) -> None:
        await workspace.turn(("glob", {"pattern": "*"}))
        (session,) = await workspace.call("GET", "sessions?limit=1")
        with writing(self.engine) as connection:
            enqueue(connection, workspace.id, session["id"], self.receiver, {"type": "bench"})
            row = connection.execute(sa.select(outbox).limit(1)).one()._asdict()
            connection.execute(
                outbox.insert(), [row | {"id": f"{row['id'][:30]}{n}"} for n in range(count - 1)]
            )

    def backlog(self) -> int:
        with reading(self.engine) as connection:
            return connection.scalars(sa.select(sa.func.count()).select_from(outbox)).one()

    def own_cpu_seconds(self) -> float:
        """The CPU time of the server's process, without its commands and workers."""
        return sum(self.madi.process.cpu_times()[:2])

    async def delivery_ms(self, workspace: Workspace, backlog: int) -> float:
        """The CPU time of each of the first thousand deliveries."""
        await self.add_backlog(workspace, backlog)
        before = self.own_cpu_seconds()
        await until(lambda: self.backlog() <= backlog - 1_000)
        return (self.own_cpu_seconds() - before) / (backlog - self.backlog()) * 1e3

    async def commands_started(self) -> None:
        await until(lambda: len(list(self.madi.data_dir.glob("cache/folders/*/root/started"))) == COMMANDS)


async def until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.25)


async def sample(*actions: Callable[[], Awaitable[None]]) -> list[list[float]]:
    """Each action's times in milliseconds. The first round warms up."""
    times: list[list[float]] = [[] for _ in actions]
    end = time.monotonic() + _SAMPLING_SECONDS
    while time.monotonic() < end or len(times[0]) < 3:
        for action, taken in zip(actions, times, strict=True):
            await asyncio.sleep(random.uniform(0.01, 0.05))
            started = time.perf_counter()
            await action()
            taken.append((time.perf_counter() - started) * 1e3)
    return [taken[1:] for taken in times]


def commands(text: str) -> list[list[Call]]:
    return [[("bash", {"command": f"touch started; {text}", "timeout": 600})]] * COMMANDS


async def measure(bench: Bench) -> bool:
    async with bench.workspace() as quiet, bench.workspace() as busy:
        await quiet.call("PUT", "knowledge/a.md", data=b"Within 14 days.")
        await busy.call("PUT", "knowledge/large.txt", data="".join(random.choices("가나 ", k=500_000)))
        alone = await sample(quiet.read, quiet.upload)

        async with busy.repeating(commands("sleep 600")):
            await bench.commands_started()
            await asyncio.sleep(2)
            before = bench.own_cpu_seconds()
            await asyncio.sleep(5)
            watching = (bench.own_cpu_seconds() - before) / 5

        short, long = await bench.delivery_ms(busy, 1_000), await bench.delivery_ms(busy, BACKLOG)
        searches = [[("grep", {"pattern": each}) for each in _PATTERNS]] * SEARCHING_TURNS
        async with busy.repeating([*commands("while true; do true; done"), *searches]):
            await bench.commands_started()
            left = bench.backlog()
            beside = await sample(quiet.read, quiet.upload)
            require(0 < bench.backlog() < left, "the backlog was not being delivered throughout")

    rows, ratios = [], []
    for name, *samples in zip(("A turn that reads", "An upload"), alone, beside, strict=True):
        medians = [statistics.median(each) for each in samples]
        tails = [statistics.quantiles(each, n=20, method="inclusive")[-1] for each in samples]
        ratios.append(medians[1] / medians[0])
        rows.append([name, *map(markdown.figure, [*medians, ratios[-1], *tails, tails[1] / tails[0]])])
    titles = ["", "median alone, ms", "beside", "ratio", "95th percentile alone, ms", "beside", "ratio"]
    print(markdown.table(titles, rows))
    print(f"\nWith {COMMANDS} sleeping commands, the server used {watching:.1%} of a core.")
    print(f"A delivery took {short:.2f} ms of CPU among 1,000, and {long:.2f} ms among {BACKLOG:,}.")
    is_met = max(ratios) <= TARGET
    print(f"The target, a ratio of medians of at most {TARGET}, is {'met' if is_met else 'missed'}.")
    return is_met


def main() -> bool:
    with (
        servers.running("model", sys.executable, "-m", "bench.fairness", "{port}") as outside,
        servers.madi(f"{outside.origin}/v1", outbound_allow="127.0.0.1", log_level="warning") as madi,
    ):
        bench = Bench(madi, open_engine(None, madi.data_dir), f"{outside.origin}/hook")
        return asyncio.run(asyncio.wait_for(measure(bench), _LONGEST_SECONDS))


if __name__ == "__main__":
    if sys.argv[1:]:
        _serve_outside(int(sys.argv[1]))
    else:
        sys.exit(not main())
