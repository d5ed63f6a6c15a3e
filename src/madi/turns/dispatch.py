"""Giving each turn that needs an owner a task in this process.

Dispatching is only a hint. A second dispatch finds nothing to claim, and the sweep makes up for a lost one.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from madi.db.columns import new_id
from madi.db.database import Database
from madi.errors import Unavailable
from madi.journal.writing import Superseded
from madi.turns import store
from madi.turns.halt import Halt

log = logging.getLogger(__name__)

Advance = Callable[[str, str, Halt], Awaitable[bool]]
"""Takes a turn's id and its owner's name. True if there is more to do at once."""

_HAND_OVER_SECONDS = 3
_RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class _Owner:
    turn_id: str
    halt: Halt
    task: asyncio.Task[None]


class Dispatcher:
    def __init__(self, database: Database, advance: Advance) -> None:
        self._database = database
        self._advance = advance
        self._owners: dict[str, _Owner] = {}
        self._stopping = False

    async def start(self) -> None:
        await self.sweep()

    def dispatch(self, turn_id: str) -> None:
        self._own(turn_id, new_id())

    @contextmanager
    def dispatching(self, turn_id: str) -> Iterator[None]:
        """Around the write that creates a turn. Its claim queues behind that write, and shares its commit."""
        task = self._own(turn_id, new_id())
        try:
            yield
        except Exception:
            if task:
                task.cancel()
            raise

    def halt(self, *turn_ids: str) -> None:
        """Act on cancels that have been stored, for the turns that run here."""
        for owner in self._owners.values():
            if owner.turn_id in turn_ids:
                owner.halt.request("cancel")

    async def sweep(self) -> None:
        """Find turns whose owner has died, or whose dispatch or cancel was lost."""
        turns = await self._database.read(store.needing_owners)
        elsewhere = await self._living_owners()
        for turn in turns:
            if turn.cancel_requested:
                self.halt(turn.id)
            if turn.status == "running":
                if turn.owner in self._owners or elsewhere is None or turn.owner in elsewhere:
                    continue
                await self._database.write(store.count_crash, turn.id, turn.owner)
            self.dispatch(turn.id)

    async def stop(self) -> None:
        """Have every turn save its position, for the next server to go on from."""
        self._stopping = True
        for owner in self._owners.values():
            owner.halt.request("shutdown")
        tasks = [owner.task for owner in self._owners.values()]
        with suppress(TimeoutError):
            async with asyncio.timeout(_HAND_OVER_SECONDS):
                await asyncio.gather(*tasks, return_exceptions=True)

    async def _living_owners(self) -> Container[str] | None:
        """Those in other processes. None if that cannot be told now."""
        return ()

    def _own(self, turn_id: str, name: str) -> asyncio.Task[None] | None:
        if self._stopping:
            return None
        halt = Halt()
        task = asyncio.create_task(self._advance_all_the_way(turn_id, name, halt))
        self._owners[name] = _Owner(turn_id, halt, task)
        task.add_done_callback(lambda _: self._owners.pop(name))
        return task

    async def _advance_all_the_way(self, turn_id: str, name: str, halt: Halt) -> None:
        more = True
        while more and not self._stopping:
            try:
                more = await self._advance(turn_id, name, halt)
            except Unavailable:
                await asyncio.sleep(_RETRY_SECONDS)
            except Superseded:
                return
            except Exception:
                log.exception("Turn %s crashed", turn_id)  # and the sweep counts it as one
                return
