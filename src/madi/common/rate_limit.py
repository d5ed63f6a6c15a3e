"""At most so many requests from one source in any minute."""

import math
import time
from collections import OrderedDict, deque

from madi.errors import RateLimited

WINDOW_SECONDS = 60


class RateLimiter:
    def __init__(self, per_minute: int) -> None:
        self.limit = per_minute
        self._admitted: OrderedDict[str, deque[float]] = OrderedDict()  # longest idle first

    async def admit(self, source: str) -> None:
        if self.limit and (seconds := await self._wait_for(source)):
            raise RateLimited(f"The limit is {self.limit} requests a minute.", retry_after=seconds)

    async def _wait_for(self, source: str) -> int:
        """Count the request, or say how many seconds it is too early."""
        now = time.monotonic()
        expired = now - WINDOW_SECONDS
        while self._admitted and next(iter(self._admitted.values()))[-1] <= expired:
            self._admitted.popitem(last=False)
        times = self._admitted.setdefault(source, deque(maxlen=self.limit))
        if len(times) == self.limit and times[0] > expired:
            return math.ceil(times[0] - expired)
        times.append(now)
        self._admitted.move_to_end(source)
        return 0
