"""Stopping a turn's work from outside, in the blocks that allow it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

Request = Literal["cancel", "shutdown"]


class Halted(Exception):
    def __init__(self, reason: Request | Literal["timeout"]) -> None:
        self.reason = reason


class Halt:
    def __init__(self) -> None:
        self.requested: set[Request] = set()
        self._open: tuple[asyncio.Timeout, tuple[Request, ...]] | None = None

    def request(self, request: Request) -> None:
        self.requested.add(request)
        if self._open:
            scope, heeded = self._open
            if request in heeded and not scope.expired():
                scope.reschedule(0)

    @asynccontextmanager
    async def allowed(self, seconds: float | None = None, *, by_cancel: bool = True) -> AsyncIterator[None]:
        """Work in this block is cancelled on request, or after `seconds`, and `Halted` is raised."""
        heeded: tuple[Request, ...] = ("cancel", "shutdown") if by_cancel else ("shutdown",)
        self._heed(heeded)
        scope = asyncio.timeout(seconds)
        try:
            async with scope:
                self._open = scope, heeded
                yield
        except TimeoutError:
            if not scope.expired():
                raise
            self._heed(heeded)
            raise Halted("timeout") from None
        finally:
            self._open = None

    def _heed(self, heeded: tuple[Request, ...]) -> None:
        for request in heeded:
            if request in self.requested:
                raise Halted(request)
