"""At most so many requests from one source in any minute."""

import math
import time
from collections import OrderedDict, deque

from madi.errors import RateLimited

_WINDOW_SECONDS = 60


class RateLimiter:
    def __init__(self, per_minute: int) -> None:
        self._limit = per_minute
        self._admitted: OrderedDict[str, deque[float]] = OrderedDict()  # longest idle first

    def admit(self, source: str) -> None:
        if not self._limit:
            return
        now = time.monotonic()
        expired = now - _WINDOW_SECONDS
        while self._admitted and next(iter(self._admitted.values()))[-1] <= expired:
            self._admitted.popitem(last=False)
        times = self._admitted.setdefault(source, deque(maxlen=self._limit))
        if len(times) == self._limit and times[0] > expired:
            message = f"The limit is {self._limit} requests a minute."
            raise RateLimited(message, retry_after=math.ceil(times[0] - expired))
        times.append(now)
        self._admitted.move_to_end(source)
