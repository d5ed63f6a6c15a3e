"""A client of the server under test. Every token must arrive exactly once and in order, or the run fails."""

import asyncio
import re
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

import aiohttp

from bench.servers import Subject

RATE = 50  # tokens a second, in a paced stream
_TOKEN = re.compile(rb"<(\d+)@([\d.]+)>")


class WrongAnswer(Exception):
    pass


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise WrongAnswer(otherwise)


class Token(NamedTuple):
    left: float
    arrived: float

    @property
    def delay(self) -> float:
        return self.arrived - self.left


def p99_delay_ms(turns: Iterable[list[Token]]) -> float:
    return statistics.quantiles([token.delay for turn in turns for token in turn], n=100)[98] * 1e3


@dataclass(frozen=True)
class Client:
    http: aiohttp.ClientSession
    subject: Subject

    async def turn(self, tokens: int, rate: int = 0, after: float = 0) -> list[Token]:
        await asyncio.sleep(after)
        async with self.http.post(**self.subject.request(f"{tokens} {rate}")) as response:
            return await self.read(response, tokens)

    async def read(self, response: aiohttp.ClientResponse, expected: int) -> list[Token]:
        """Read the rest of a stream, which must hold the model's whole answer."""
        numbers, tokens, rest = [], [], b""
        async for data in response.content.iter_any():
            arrived = time.time()
            *frames, rest = (rest + data.replace(b"\r", b"")).split(b"\n\n")
            for frame in frames:
                if self.subject.token_event in frame:
                    for number, left in _TOKEN.findall(frame):
                        numbers.append(int(number))
                        tokens.append(Token(float(left), arrived))
        require(
            numbers == list(range(expected)),
            f"{self.subject.name} lost, repeated or reordered tokens: {len(numbers)} came of {expected}",
        )
        return tokens

    async def cpu_seconds(self, work: Awaitable[object]) -> float:
        """The CPU time that the server spends on the work, and on clean-up just after it."""
        before = self.subject.cpu_seconds()
        await work
        await asyncio.sleep(0.1)
        return self.subject.cpu_seconds() - before


@asynccontextmanager
async def connect(subject: Subject) -> AsyncIterator[Client]:
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=2),  # shorter than any server's
        timeout=aiohttp.ClientTimeout(sock_read=120),
        headers=subject.headers,
        raise_for_status=True,
    ) as http:
        yield Client(http, subject)
