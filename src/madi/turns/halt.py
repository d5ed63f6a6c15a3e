"""Stopping a turn's work from outside, at a place where the turn has said that it may be stopped."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

Reason = Literal["cancel", "shutdown", "timeout"]


class Halted(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Halt:
    def __init__(self) -> None:
        self.reason: Reason | None = None
        self._scope: asyncio.Timeout | None = None

    def request(self, reason: Reason) -> None:
        self.reason = self.reason or reason
        if self._scope and not self._scope.expired():
            self._scope.reschedule(0)

    @asynccontextmanager
    async def allowed(self, seconds: float | None = None) -> AsyncIterator[None]:
        """Work in this block is cancelled on request, or after `seconds`, and `Halted` is raised."""
        if self.reason:
            raise Halted(self.reason)
        scope = asyncio.timeout(seconds)
        try:
            async with scope as self._scope:
                yield
        except TimeoutError:
            if scope.expired():
                raise Halted(self.reason or "timeout") from None
            raise
        finally:
            self._scope = None
