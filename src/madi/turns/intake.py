"""Starting and stopping turns: what every API does on a caller's behalf."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal
from weakref import WeakValueDictionary

import sqlalchemy as sa

from madi.db import notify
from madi.db.columns import new_id
from madi.errors import InvalidRequest, NotFound, SessionBusy, Unavailable
from madi.monitoring import logs
from madi.scenarios.runs.store import idle_sessions
from madi.sessions import store as sessions
from madi.turns import store
from madi.turns.acceptance import Busy, ClientHistory, Lookup, accept, accept_abandonment
from madi.turns.approvals import store as approvals
from madi.turns.deletion import SessionDeletion
from madi.turns.dispatch import Dispatcher
from madi.turns.engine import Engine
from madi.turns.turn import ScenarioChoice, Submission, Turn

OnBusy = Literal["reject", "wait", "interrupt"]
Acceptance = Callable[[sa.Connection, str], Turn | None]
"""Takes the id that a new turn is to have."""
_HALT_SECONDS = 3


@dataclass(frozen=True)
class Cancellation:
    canceled: bool
    deferred: bool = False
    """The cancel is stored, but the turn has not been seen to stop yet."""


class Intake:
    def __init__(self, engine: Engine, dispatcher: Dispatcher) -> None:
        self._engine = engine
        self._database = engine.database
        self._journal = engine.journal
        self._dispatcher = dispatcher
        self._wait_seconds = engine.settings.busy_wait_seconds
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def start(
        self, submission: Submission, actor: str, on_busy: OnBusy, history: ClientHistory | None = None
    ) -> Turn:
        """Once this returns, the turn is stored and will end, whatever becomes of caller or server."""
        lookup = await self._look_up(submission.workspace_id, submission.scenario)
        turn = await self._start(
            partial(
                accept,
                submission=submission,
                lookup=lookup,
                vault=self._engine.vault,
                actor=actor,
                history=history,
            ),
            on_busy,
        )
        assert turn
        logs.note(session_id=turn.session_id, turn_id=turn.id)
        return turn

    async def abandon(self, workspace_id: str, session_id: str) -> Turn | None:
        """Have the session's scenario take `abandoned`. None if it is in none."""
        hang_up = partial(
            accept_abandonment, workspace_id=workspace_id, session_id=session_id, only_if_idle=False
        )
        return await self._start(hang_up, "interrupt")

    async def abandon_idle(self) -> None:
        for workspace_id, session_id in await self._database.read(idle_sessions):
            with suppress(SessionBusy, NotFound):  # a message or a deletion came first
                await self._accept(
                    partial(
                        accept_abandonment,
                        workspace_id=workspace_id,
                        session_id=session_id,
                        only_if_idle=True,
                    )
                )

    async def cancel(self, workspace_id: str, session_id: str) -> Cancellation:
        return await self.cancel_turn(await self._database.read(_open_turn, workspace_id, session_id))

    async def cancel_turn(self, turn: Turn | None) -> Cancellation:
        if turn is None or not await self._database.write(_request_cancel, turn):
            return Cancellation(canceled=False)
        self._dispatcher.halt(turn.id)
        self._dispatcher.dispatch(turn.id)  # in case it was waiting
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(_HALT_SECONDS):
                await self._journal.ending(turn.id)
                return Cancellation(canceled=True)
        return Cancellation(canceled=True, deferred=True)

    async def delete_session(self, deletion: SessionDeletion) -> None:
        await self._database.read(deletion.check)  # a refusal must leave the turn running
        await self.cancel(deletion.workspace_id, deletion.session_id)
        if latecomer := await self._database.write(_delete, deletion):
            self._dispatcher.halt(latecomer.id)
            self._journal.forget(latecomer.id)
        await self._engine.files.erase_session(deletion.session_id)

    async def _look_up(self, workspace_id: str, choice: ScenarioChoice | None) -> Lookup:
        if choice is None:
            return None
        try:
            if choice.draft is not None:
                return await self._engine.scenarios.draft(choice.draft, choice.inputs, choice.simulated_calls)
            return await self._engine.scenarios.published(workspace_id, choice.slug or "", choice.inputs)
        except (InvalidRequest, NotFound) as refusal:
            return refusal

    async def _start(self, acceptance: Acceptance, on_busy: OnBusy) -> Turn | None:
        try:
            return await self._accept(acceptance)
        except Busy as busy:
            if on_busy == "reject":
                raise
            return await self._accept_after(busy.turn, acceptance, interrupt=on_busy == "interrupt")

    async def _accept(self, acceptance: Acceptance) -> Turn | None:
        with self._dispatcher.dispatching(turn_id := new_id()):
            turn = await self._database.write(acceptance, turn_id)
        if turn and turn.id == turn_id:  # else an Idempotency-Key found it
            self._journal.expect(turn.id, turn.open_seq)
        return turn

    async def _accept_after(self, turn: Turn, acceptance: Acceptance, *, interrupt: bool) -> Turn | None:
        # Those who wait go in the order they came. One who interrupts does not stand in line.
        line = asyncio.Lock() if interrupt else self._lines.setdefault(turn.session_id, asyncio.Lock())
        deadline = asyncio.get_running_loop().time() + self._wait_seconds
        async with line:
            while True:
                if interrupt:
                    await self.cancel_turn(turn)
                try:
                    async with asyncio.timeout_at(deadline):
                        await self._journal.ending(turn.id)
                    return await self._accept(acceptance)
                except Busy as busy:
                    turn = busy.turn
                except TimeoutError:
                    message = f"The session was still busy after {self._wait_seconds:g} seconds."
                    raise SessionBusy(message, details={"session_id": turn.session_id}) from None


def _request_cancel(connection: sa.Connection, turn: Turn) -> bool:
    approvals.cancel_all(connection, turn.session_id, turn.id)
    notify.send(connection, "halt", [turn.id])
    return store.request_cancel(connection, turn.id)


def _open_turn(connection: sa.Connection, workspace_id: str, session_id: str) -> Turn | None:
    sessions.get_session(connection, workspace_id, session_id)
    last = store.last_turn(connection, session_id)
    return last if last and last.done_seq is None else None


def _delete(connection: sa.Connection, deletion: SessionDeletion) -> Turn | None:
    """Return the turn that was still open, if any."""
    turn = _open_turn(connection, deletion.workspace_id, deletion.session_id)
    deletion.carry_out(connection)
    if turn:
        notify.send(connection, "halt", [turn.id])
        notify.send(connection, "events", [turn.id])
    return turn
