"""What is measured of a subject, in the order that it is taken."""

import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

import aiohttp

from bench.client import RATE, Client, p99_delay_ms

LEVELS = (10, 15, 20, 30, 50, 100, 200, 300, 400, 500)
_WORST_DELAY_MS = 250
_STREAM_SECONDS = 3
_ARRIVAL_SECONDS = 1.5
_GRACE_SECONDS = 3


async def start_up(client: Client) -> float:
    return client.subject.start_seconds


async def idle_memory(client: Client) -> float:
    await asyncio.sleep(0.5)
    return client.subject.memory_mib()


async def first_token(client: Client) -> float:
    """The whole wait for it. The model answers at once, so nearly all of that is added by the subject."""
    waits = []
    for _ in _repeats():
        sent = time.time()
        first, _ = await client.turn(2, rate=100)
        waits.append(first.arrived - sent)
    return statistics.median(waits) * 1e3


async def per_short_turn(client: Client) -> float:
    turns = []

    async def talk() -> None:
        turns.extend([await client.turn(10) for _ in _repeats()])

    return await client.cpu_seconds(talk()) / len(turns) * 1e3


async def per_token_together(client: Client) -> float:
    return await client.cpu_seconds(_at_once(client, 20, 500)) / 10_000 * 1e6


async def per_token_alone(client: Client) -> float:
    async def talk() -> None:
        for _ in range(20):
            await client.turn(500)

    return await client.cpu_seconds(talk()) / 10_000 * 1e6


async def per_paced_token(client: Client) -> float:
    return await client.cpu_seconds(_at_once(client, 20, 200, RATE, over=0.2)) / 4_000 * 1e6


async def most_streams(client: Client) -> float:
    """The last level before the first that fails. A server that makes turns queue runs out of time."""
    held = 0
    for level in LEVELS:
        try:
            async with asyncio.timeout(_ARRIVAL_SECONDS + _STREAM_SECONDS + _GRACE_SECONDS):
                turns = await _at_once(client, level, _STREAM_SECONDS * RATE, RATE, over=_ARRIVAL_SECONDS)
        except (TimeoutError, aiohttp.ClientError) as error:
            print(f"    {level} streams: {error!r}", file=sys.stderr)
            break
        delay = p99_delay_ms(turns)
        print(f"    {level} streams: p99 {delay:.0f} ms", file=sys.stderr)
        if delay >= _WORST_DELAY_MS:
            break
        held = level
    return held


async def _at_once(client: Client, turns: int, tokens: int, rate: int = 0, *, over: float = 0) -> list:
    """Their starts are spread evenly over so many seconds."""
    return await asyncio.gather(*(client.turn(tokens, rate, each * over / turns) for each in range(turns)))


def _repeats(most: int = 100, seconds: float = 1.5) -> Iterator[int]:
    """Fewer for a slow server, but at least five."""
    deadline = time.monotonic() + seconds
    for count in range(most):
        if count >= 5 and time.monotonic() > deadline:
            return
        yield count


@dataclass(frozen=True)
class Measure:
    title: str
    take: Callable[[Client], Awaitable[float]]
    best: Callable[..., float] = min
    overloads: bool = False
    """It is slow and leaves a backlog, so it is taken once, on a start of its own."""


MEASURES = {
    "start": Measure("Seconds to start", start_up),
    "memory": Measure("Idle memory, MiB", idle_memory),
    "first-token": Measure("Added ms to the first token", first_token),
    "turn": Measure("CPU ms a turn of 10 tokens", per_short_turn),
    "together": Measure("CPU µs a token, 20 turns of 500 at once", per_token_together),
    "alone": Measure("CPU µs a token, 20 turns of 500 one by one", per_token_alone),
    "paced": Measure("CPU µs a token, 20 streams of 200 at 50 a second", per_paced_token),
    "streams": Measure(
        "Streams at 50 tokens a second, p99 under 250 ms", most_streams, best=max, overloads=True
    ),
}
