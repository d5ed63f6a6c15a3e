"""Giving each turn that needs an owner a task in this process.

Dispatching is only a hint. A second dispatch finds nothing to claim, and the sweep makes up for a lost one.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container, Sequence
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from madi.db.columns import new_id
from madi.errors import Unavailable
from madi.journal.writing import Superseded
from madi.turns import store
from madi.turns.claim import Claim, claim_turn
from madi.turns.halt import Halt
from madi.turns.parts import Parts
from madi.turns.runner import run_attempt
from madi.turns.turn import Turn

log = logging.getLogger(__name__)

Acceptance = Callable[[sa.Connection, str, str], Claim | Turn | None]
"""Creates a turn with the given id and owner, and returns its claim. Or it finds an earlier turn, or none."""

_HAND_OVER_SECONDS = 3
_RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class _Owner:
    turn_id: str
    halt: Halt
    task: asyncio.Task[None]


class Dispatcher:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._database = parts.database
        self._node = new_id()
        self._owners: dict[str, _Owner] = {}
        """By name, which ends in `@` and the node's."""
        self._stopping = False

    async def start(self) -> None:
        await self.sweep()

    async def accept(self, acceptance: Acceptance) -> Turn | None:
        """Store a new turn and run it here. Cancelling stops neither."""
        if self._stopping:
            raise Unavailable("The server is stopping.")
        turn_id, owner = new_id(), self._new_owner()
        accepting = asyncio.create_task(self._database.write(acceptance, turn_id, owner))
        self._run(turn_id, owner, accepting)
        accepted = await asyncio.shield(accepting)
        return accepted.turn if isinstance(accepted, Claim) else accepted

    def dispatch(self, turn_id: str) -> None:
        """Claim a queued turn and run it here."""
        if not self._stopping:
            self._run(turn_id, self._new_owner())

    def halt(self, *turn_ids: str) -> None:
        """Act on cancels that have been stored, for the turns that run here."""
        for owner in self._owners.values():
            if owner.turn_id in turn_ids:
                owner.halt.request("cancel")

    async def sweep(self) -> None:
        """Find turns whose owner has died, or whose dispatch or cancel was lost."""
        turns = await self._database.read(store.unfinished)
        living = await self._living_nodes()  # second, so that it has the node of every turn found
        self.halt(*(turn.id for turn in turns if turn.cancel_requested))
        orphans = [turn for turn in turns if turn.status == "running" and self._is_gone(turn.owner, living)]
        for turn in orphans:
            await self._database.write(store.count_crash, turn.id, turn.owner)
        await self._reassign(
            [turn.id for turn in (*orphans, *(each for each in turns if each.status == "queued"))]
        )

    async def stop(self) -> None:
        """Have every turn save its place, for another server to go on from."""
        self._stopping = True
        owners = list(self._owners.values())
        for owner in owners:
            owner.halt.request("shutdown")
        with suppress(TimeoutError):
            async with asyncio.timeout(_HAND_OVER_SECONDS):
                await asyncio.gather(*(owner.task for owner in owners), return_exceptions=True)
                await self._reassign([owner.turn_id for owner in owners])

    async def _living_nodes(self) -> Container[str] | None:
        """None if that cannot be told now."""
        return ()

    async def _reassign(self, turn_ids: Sequence[str]) -> None:
        """Find new owners for queued turns."""
        for turn_id in turn_ids:
            self.dispatch(turn_id)

    def _is_gone(self, owner: str | None, living: Container[str] | None) -> bool:
        node = (owner or "").partition("@")[2]
        if node == self._node:
            return owner not in self._owners
        return living is not None and node not in living

    def _new_owner(self) -> str:
        return f"{new_id()}@{self._node}"

    def _run(self, turn_id: str, owner: str, accepting: Awaitable[Claim | Turn | None] | None = None) -> None:
        halt = Halt()
        task = asyncio.create_task(self._run_attempts(turn_id, owner, halt, accepting))
        self._owners[owner] = _Owner(turn_id, halt, task)
        task.add_done_callback(lambda _: self._owners.pop(owner))

    async def _run_attempts(
        self, turn_id: str, owner: str, halt: Halt, accepting: Awaitable[Claim | Turn | None] | None
    ) -> None:
        while accepting or not self._stopping:
            try:
                claim = await (
                    accepting or self._database.write(claim_turn, turn_id, owner, self._parts.vault)
                )
                accepting = None
                if not isinstance(claim, Claim) or not await run_attempt(self._parts, claim, halt):
                    return
            except Unavailable:  # its commit may have happened all the same
                accepting = None
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception as error:
                if not (accepting or isinstance(error, Superseded)):  # `accept` raises a refusal itself
                    log.exception("Turn %s crashed", turn_id)  # and the sweep counts it as one
                return
