"""What streaming costs in Madi and in a bare relay: `python -m bench.streams`. Needs Linux.

Both talk to the same model, in turns, in one run. Every token must arrive exactly once and in order.
"""

import asyncio
import re
import statistics
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import aiohttp
import uvloop

from bench import servers
from bench.servers import Subject

_TOKEN = re.compile(rb"<(\d+)@([\d.]+)>")


@dataclass(frozen=True)
class Client:
    http: aiohttp.ClientSession
    subject: Subject

    async def turn(self, tokens: int, rate: int = 0, after: float = 0) -> list[tuple[float, float]]:
        """For each token, the seconds since it left the model and since the request was sent."""
        await asyncio.sleep(after)
        subject, numbers, delays, rest, sent = self.subject, [], [], b"", time.time()
        async with self.http.post(
            subject.url, json=subject.body(f"{tokens} {rate}"), headers=subject.headers
        ) as response:
            response.raise_for_status()
            async for data in response.content.iter_any():
                whole, _, rest = (rest + data).rpartition(b"\n")
                arrived = time.time()
                for number, left in _TOKEN.findall(whole):
                    numbers.append(int(number))
                    delays.append((arrived - float(left), arrived - sent))
        if numbers != list(range(tokens)):
            raise RuntimeError(f"{subject.name} lost, repeated or reordered tokens")
        return delays

    async def cpu(self, turns: int, tokens: int, *, at_once: bool, rate: int = 0) -> float:
        before = self.subject.cpu_seconds()
        if at_once:
            await asyncio.gather(*(self.turn(tokens, rate) for _ in range(turns)))
        else:
            for _ in range(turns):
                await self.turn(tokens, rate)
        return self.subject.cpu_seconds() - before


async def per_token_alone(client: Client) -> float:
    return await client.cpu(20, 500, at_once=False) / 10_000 * 1e6


async def per_token_together(client: Client) -> float:
    return await client.cpu(20, 500, at_once=True) / 10_000 * 1e6


async def per_paced_token(client: Client) -> float:
    return await client.cpu(100, 150, at_once=True, rate=50) / 15_000 * 1e6


async def per_short_turn(client: Client) -> float:
    return await client.cpu(100, 10, at_once=False) / 100 * 1e3


async def first_token(client: Client) -> float:
    return statistics.median([(await client.turn(2, rate=100))[0][1] for _ in range(50)]) * 1e3


async def worst_delay(client: Client, streams: int = 200) -> float:
    turns = await asyncio.gather(*(client.turn(200, 50, after=each / streams) for each in range(streams)))
    return statistics.quantiles([delay for turn in turns for delay, _ in turn], n=100)[98] * 1e3


MEASURES: dict[str, Callable[[Client], Awaitable[float]]] = {
    "CPU µs a token, 20 turns of 500 at once": per_token_together,
    "CPU µs a token, the same one by one": per_token_alone,
    "CPU µs a token, 100 streams at 50 a second": per_paced_token,
    "CPU ms a turn of 10 tokens": per_short_turn,
    "ms to the first token": first_token,
    "p99 delay in ms, 200 streams at 50 a second": worst_delay,
}


async def compare(relay: Subject, madi: Subject, rounds: int) -> None:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        clients = [Client(http, relay), Client(http, madi)]
        for client in clients:
            await client.cpu(20, 50, at_once=True)  # warms it up
        print("| | relay | Madi | ratio |\n|---|--:|--:|--:|")
        for name, measure in MEASURES.items():
            pairs = [[await measure(client) for client in clients] for _ in range(rounds)]
            floor, ours = map(statistics.median, zip(*pairs, strict=True))
            ratio = statistics.median(ours / floor for floor, ours in pairs)
            print(f"| {name} | {floor:.1f} | {ours:.1f} | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    with servers.model() as url, servers.relay(url) as relay, servers.madi(url) as madi:
        uvloop.run(compare(relay, madi, rounds=int(sys.argv[1]) if sys.argv[1:] else 5))
