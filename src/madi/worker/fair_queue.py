"""Shares a limited resource among workspaces, so that a busy one cannot keep the others waiting."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

workspace: ContextVar[str] = ContextVar("workspace", default="")
"""The id of the workspace that the current task works for."""


class FairQueue:
    """A semaphore whose next slot goes to the waiting workspace that holds the fewest. Equals take turns."""

    def __init__(self, limit: float) -> None:
        self._limit = limit
        self._held = Counter[str]()
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        self.in_use = 0

    @property
    def limit(self) -> float:
        return self._limit

    @limit.setter
    def limit(self, limit: float) -> None:
        self._limit = limit
        self._grant()

    @asynccontextmanager
    async def slot(self, *, first: bool = False) -> AsyncIterator[None]:
        """Hold one slot. With `first`, go ahead of the workspace's other waiters."""
        owner, granted = workspace.get(), asyncio.get_running_loop().create_future()
        waiters = self._waiting.setdefault(owner, deque())
        waiters.insert(0 if first else len(waiters), granted)
        self._grant()
        try:
            await granted
            yield
        finally:
            if not granted.cancelled():
                self._release(owner)

    def _grant(self) -> None:
        while self._waiting and self.in_use + 1 <= self._limit:
            owner = min(self._waiting, key=self._held.__getitem__)
            waiters = self._waiting.pop(owner)
            if not (waiter := waiters.popleft()).cancelled():
                waiter.set_result(None)
                self._held[owner] += 1
                self.in_use += 1
            if waiters:
                self._waiting[owner] = waiters  # now last among equals

    def _release(self, owner: str) -> None:
        self.in_use -= 1
        self._held[owner] -= 1
        if not self._held[owner]:
            del self._held[owner]
        self._grant()
