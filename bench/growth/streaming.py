"""Long streams, many streams, and streams beside other work."""

import asyncio
import hashlib
import random
import time
from collections.abc import AsyncIterator

from bench.client import RATE, p99_delay_ms, require
from bench.growth.driver import Driver, Figures, event, in_batches
from bench.growth.seeding import copy_session

_STALLED_READERS = 100
_KEEP_ALIVE_SECONDS = 10


async def replay(madi: Driver, events: int) -> Figures:
    session_id = await madi.answered(events)
    with madi.cost() as cost:
        stream = await madi.follow(session_id)
        await madi.read(stream, events)
    return {"ms": cost.ms, "CPU ms": cost.cpu_ms, "peak MiB added": cost.peak_mib}


async def idle_streams(madi: Driver, count: int) -> Figures:
    """Hold many streams open, each on a turn of its own that waits for approval."""
    original = await madi.waiting()
    while (await madi.call("GET", f"sessions/{original}"))["data"]["status"] != "waiting":
        pass  # the status changes just after the event
    sessions = await asyncio.to_thread(copy_session, madi.subject, original, count)
    with madi.cost() as opening:
        streams = await in_batches(map(madi.follow, sessions))
        approvals = [await event(stream, "input_required") for stream in streams]
    figures = {
        "CPU ms to open": opening.cpu_ms,
        "peak MiB added": opening.peak_mib,
        "CPU ms a second": await madi.idle_cpu_ms(_KEEP_ALIVE_SECONDS),
        "CPU ms a short turn beside them": await madi.short_turn_cpu_ms(),
    }
    for stream in streams:
        while (line := await stream.content.readline()) == b"\n":
            pass
        require(line.startswith(b":"), "an idle stream was not kept alive")
    for stream, approval in list(zip(streams, approvals, strict=True))[:: count // 10]:
        await madi.call("POST", approval["decide_url"], json={"decision": "deny"})
        await madi.read(stream, 10)
    return figures


async def readers(madi: Driver, count: int) -> Figures:
    """Have many readers join a turn while it waits for approval. The denial asks for a paced answer."""
    tokens, session_id = 5 * RATE, await madi.waiting()
    with madi.cost() as joining:
        streams = await in_batches(madi.follow(session_id) for _ in range(count))
        approvals = [await event(stream, "input_required") for stream in streams]
    with madi.cost() as reading:
        denial = {"decision": "deny", "reason": f"{tokens} {RATE}"}
        await madi.call("POST", approvals[0]["decide_url"], json=denial)
        turns = await asyncio.gather(*(madi.read(stream, tokens) for stream in streams))
    return {
        "CPU ms to join": joining.cpu_ms,
        f"CPU ms for {tokens} tokens": reading.cpu_ms,
        "peak MiB added": joining.peak_mib + reading.peak_mib,
        "p99 delay, ms": p99_delay_ms(turns),
    }


async def stalled_readers(madi: Driver, events: int) -> Figures:
    """Measure the memory held for readers that never read, against an equal turn that has none."""
    await madi.answered(events)
    before = madi.subject.memory_mib()
    with madi.cost() as cost:
        session_id = await madi.start(f"{events} 0")
        stalled = await asyncio.gather(*(madi.follow(session_id) for _ in range(_STALLED_READERS)))
        await madi.read(await madi.follow(session_id), events)
    held = madi.subject.memory_mib() - before
    await madi.read(stalled[0], events)
    return {"KiB held for each": held * 1024 / _STALLED_READERS, "ms for a reader that reads": cost.ms}


async def upload(madi: Driver, mebibytes: int) -> Figures:
    """Upload a file beside 20 paced streams. The delay is that of the tokens sent meanwhile."""
    block, sent = random.Random(0).randbytes(2**20), hashlib.sha256()

    async def content() -> AsyncIterator[bytes]:
        for _ in range(mebibytes):
            sent.update(block)
            yield block

    ticket = (await madi.call("POST", "files", json={"filename": "large.bin"}))["data"]
    streams = asyncio.gather(*(madi.turn(6 * RATE, RATE) for _ in range(20)))
    await asyncio.sleep(1)
    began = time.time()
    with madi.cost() as cost:
        await madi.call("PUT", ticket["upload_url"], data=content())
    ended = time.time()
    meanwhile = [[token for token in turn if began < token.left < ended] for turn in await streams]

    address = await madi.call("POST", "files/download", json={"file_id": ticket["file_id"]})
    async with madi.http.get(address["data"]["download_url"]) as download:
        require(hashlib.sha256(await download.read()).digest() == sent.digest(), "the file came back changed")
    return {"ms": cost.ms, "peak MiB added": cost.peak_mib, "p99 delay, ms": p99_delay_ms(meanwhile)}
