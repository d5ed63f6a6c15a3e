"""Turns a provider's 429s into waiting.

Calls take slots in a fair queue. A 429 lowers the limit to the number of calls that are still running, and
the limit then rises by 1, 2, 4 and so on each second, until the next 429. The refused call backs off outside
the queue, so one that is always refused holds up no other.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from typing import TypeVar

from madi.models.failures import TooManyRequests, backoff_seconds
from madi.worker.fair_queue import FairQueue

log = logging.getLogger(__name__)
T = TypeVar("T")

_RISE_SECONDS = 1
_LAST_RISE = 1024


class Throttle:
    def __init__(self, name: str, ceiling: int | None) -> None:
        self._name = name
        self._ceiling = ceiling or math.inf
        self._queue = FairQueue(self._ceiling)
        self._rising: asyncio.TimerHandle | None = None
        self._refusal: TooManyRequests | None = None
        """The last 429, until the limit is back at its ceiling."""

    async def run(self, call: Callable[[], Awaitable[T]], max_wait_seconds: float | None = None) -> T:
        """Make the call when a slot is free, and again after each 429, until `max_wait_seconds` are over."""
        loop = asyncio.get_running_loop()
        deadline = None if max_wait_seconds is None else loop.time() + max_wait_seconds
        refusal, refusals = self._refusal, 0
        while True:
            waiting = asyncio.timeout_at(deadline if refusal else None)
            try:
                async with waiting:
                    if refusal and refusals:
                        await asyncio.sleep(backoff_seconds(refusals - 1, refusal))
                    async with self._queue.slot(first=refusals > 0):
                        waiting.reschedule(None)
                        try:
                            return await call()
                        except TooManyRequests as error:
                            if deadline is not None and deadline <= loop.time():
                                raise
                            self._lower(refusal := error)
                            refusals += 1
            except TimeoutError:
                if refusal and waiting.expired():
                    raise refusal from None
                raise

    def _lower(self, refusal: TooManyRequests) -> None:
        if not self._refusal:
            log.warning("Calls to %s wait their turn. %s", self._name, refusal)
        self._refusal = refusal
        self._queue.limit = max(1, min(self._queue.limit, self._queue.in_use - 1))
        self._rise_soon(1)

    def _rise_soon(self, step: int) -> None:
        if self._rising:
            self._rising.cancel()
        self._rising = asyncio.get_running_loop().call_later(_RISE_SECONDS, self._rise, step)

    def _rise(self, step: int) -> None:
        if step < _LAST_RISE and self._queue.limit + step < self._ceiling:
            self._queue.limit += step
            self._rise_soon(2 * step)
        else:
            self._queue.limit, self._refusal = self._ceiling, None
