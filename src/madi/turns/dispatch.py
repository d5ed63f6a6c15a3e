"""Giving each turn that needs an owner a task in this process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from madi.db.database import Database
from madi.errors import Unavailable
from madi.journal.writing import Superseded
from madi.turns import store
from madi.turns.halt import Halt

log = logging.getLogger(__name__)

_HAND_OVER_SECONDS = 3


@dataclass
class _Job:
    halt: Halt = field(default_factory=Halt)
    wanted: bool = True
    """There is news that the attempt under way may have missed."""


class Dispatcher:
    def __init__(self, database: Database, advance: Callable[[str, Halt], Awaitable[None]]) -> None:
        self._database = database
        self._advance = advance
        self._jobs: dict[str, _Job] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopping = False

    async def recover(self) -> None:
        """At start-up no turn has an owner, so one that is marked running lost it to a crash."""
        await self._database.write(store.count_crash)
        await self.sweep()

    async def sweep(self) -> None:
        """Pick up turns whose dispatch or attempt was lost, as when the database was away."""
        for turn_id in await self._database.read(store.claimable):
            if turn_id not in self._jobs:
                self.dispatch(turn_id)

    def dispatch(self, turn_id: str) -> None:
        if job := self._jobs.get(turn_id):
            job.wanted = True
        elif not self._stopping:
            job = self._jobs[turn_id] = _Job()
            task = asyncio.create_task(self._work(turn_id, job))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def cancel(self, turn_id: str) -> None:
        """Act on a cancel that has been stored."""
        if job := self._jobs.get(turn_id):
            job.halt.request("cancel")
        self.dispatch(turn_id)

    async def stop(self) -> None:
        """Have every turn save its position, for the next server to go on from."""
        self._stopping = True
        for job in self._jobs.values():
            job.halt.request("shutdown")
        with suppress(TimeoutError):
            async with asyncio.timeout(_HAND_OVER_SECONDS):
                await asyncio.gather(*self._tasks)

    async def _work(self, turn_id: str, job: _Job) -> None:
        try:
            while job.wanted and not self._stopping:
                job.wanted = False
                await self._advance(turn_id, job.halt)
        except (Superseded, Unavailable):
            pass  # if the turn is still open, the sweep finds it
        except Exception:
            log.exception("Turn %s crashed", turn_id)
            with suppress(Unavailable):
                await self._database.write(store.count_crash, turn_id)
        finally:
            del self._jobs[turn_id]
