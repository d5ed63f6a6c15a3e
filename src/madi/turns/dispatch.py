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
Accepting = Awaitable[Claim | Turn | None]

_HAND_OVER_SECONDS = 3
_RETRY_SECONDS, _MAX_RETRY_SECONDS = 0.5, 30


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
        if owners:
            await asyncio.wait([owner.task for owner in owners], timeout=_HAND_OVER_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self._reassign([owner.turn_id for owner in owners]), _RETRY_SECONDS * 2
                )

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

    def _run(self, turn_id: str, owner: str, accepting: Accepting | None = None) -> None:
        halt = Halt()
        task = asyncio.create_task(self._run_attempts(turn_id, owner, halt, accepting))
        self._owners[owner] = _Owner(turn_id, halt, task)
        task.add_done_callback(lambda _: self._owners.pop(owner))

    async def _run_attempts(self, turn_id: str, owner: str, halt: Halt, accepting: Accepting | None) -> None:
        claim = await (
            self._accepted(turn_id, owner, accepting) if accepting else self._claim(turn_id, owner)
        )
        pause = _RETRY_SECONDS
        while claim:
            try:
                if not await run_attempt(self._parts, claim, halt):
                    return
            except Unavailable:
                await asyncio.sleep(pause)
                pause = min(2 * pause, _MAX_RETRY_SECONDS)  # each attempt may call the model again
            except Superseded:
                return
            except Exception:
                log.exception("Turn %s crashed", turn_id)  # and the sweep counts it as one
                return
            claim = await self._claim(turn_id, owner)

    async def _accepted(self, turn_id: str, owner: str, accepting: Accepting) -> Claim | None:
        with suppress(Exception):  # `accept` raises it
            try:
                accepted = await accepting
            except Unavailable:  # it may have committed all the same. If this fails too, the sweep finds it.
                accepted = await self._database.write(claim_turn, turn_id, owner, self._parts.vault)
            return accepted if isinstance(accepted, Claim) else None
        return None

    async def _claim(self, turn_id: str, owner: str) -> Claim | None:
        """Claim a turn, once the database answers. None if it needs no owner, or the server is stopping."""
        while not self._stopping:
            try:
                if claim := await self._database.write(claim_turn, turn_id, owner, self._parts.vault):
                    return claim
                self._parts.journal.forget(turn_id)  # a commit that seemed to fail may have ended it
                break
            except Unavailable:
                await asyncio.sleep(_RETRY_SECONDS)
        return None
