"""Whether memory and the database level off under a steady load: `python -m bench.soak`.

Conversations of three turns start at a fixed rate. Messages stay until their session is deleted, so each
session is deleted, as a service would, some time after its events have expired.
"""

import argparse
import asyncio
import statistics
import time
from typing import NamedTuple

import uvloop

from bench import servers
from bench.client import RATE, connect
from bench.growth.driver import Driver, event
from bench.markdown import figure, head, row

_RETENTION_SECONDS = 10
_SESSION_SECONDS = 30
_SAMPLE_SECONDS = 5


class Sample(NamedTuple):
    minute: float
    memory_mib: float
    database_mib: float
    log_mib: float
    cpu_seconds: float


async def converse(madi: Driver) -> None:
    async with await madi.send(f"{RATE} {RATE}") as stream:
        session_id = (await event(stream, "open"))["session_id"]
    await madi.read(await madi.follow(session_id), RATE)  # as after a broken connection
    await madi.read(await madi.send("200 0", session_id=session_id), 200)
    stream = await madi.send("ask", session_id=session_id)
    await madi.call("POST", (await event(stream, "input_required"))["decide_url"], json={"decision": "deny"})
    await madi.read(stream, 10)
    await asyncio.sleep(_SESSION_SECONDS)
    await madi.call("DELETE", f"sessions/{session_id}")


async def watch(madi: servers.Madi, minutes: int) -> list[Sample]:
    def take(seconds: int) -> Sample:
        sizes = ((madi.data_dir / name).stat().st_size / 2**20 for name in ("madi.db", "madi.db-wal"))
        return Sample(seconds / 60, madi.memory_mib(), *sizes, madi.cpu_seconds())

    print(head(["minute", "memory, MiB", "database, MiB", "its log, MiB", "cores"], text_columns=0))
    started, samples = time.monotonic(), [take(0)]
    for seconds in range(_SAMPLE_SECONDS, minutes * 60 + 1, _SAMPLE_SECONDS):
        await asyncio.sleep(started + seconds - time.monotonic())
        samples.append(last := take(seconds))
        if seconds % 60 == 0:
            cores = (last.cpu_seconds - samples[-1 - 60 // _SAMPLE_SECONDS].cpu_seconds) / 60
            print(row(map(figure, [*last[:-1], cores])), flush=True)
    return samples


async def soak(madi: servers.Madi, minutes: int, rate: float) -> None:
    async with connect(madi) as client, asyncio.TaskGroup() as group:
        watching = group.create_task(watch(madi, minutes))
        started, count, going = time.monotonic(), 0, set()
        while not watching.done():
            going.add(conversation := group.create_task(converse(Driver(client.http, madi))))
            conversation.add_done_callback(going.remove)
            count += 1
            await asyncio.sleep(started + count / rate - time.monotonic())
        for conversation in going:
            conversation.cancel()
    late = [sample for sample in watching.result() if sample.minute >= minutes / 3]
    times, memory, database, *_ = zip(*late, strict=True)
    print(
        f"\n{count:,} conversations. The slope of the last two thirds, in MiB a minute:"
        f" memory {statistics.linear_regression(times, memory).slope:+.3f},"
        f" database {statistics.linear_regression(times, database).slope:+.3f}."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bench.soak", description=__doc__)
    parser.add_argument("--minutes", type=int, default=15)
    parser.add_argument("--rate", type=float, default=3, help="conversations a second")
    arguments = parser.parse_args()
    if arguments.minutes < 1 or arguments.rate <= 0:
        parser.error("--minutes and --rate must be above 0")
    settings = {f"{kept}_retention_seconds": str(_RETENTION_SECONDS) for kept in ("event", "audit")}
    with servers.model() as model_url, servers.madi(model_url, log_level="warning", **settings) as server:
        uvloop.run(soak(server, arguments.minutes, arguments.rate))
