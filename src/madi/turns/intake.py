"""Starting and stopping turns: what every API does on a caller's behalf."""

import asyncio
import hashlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal
from weakref import WeakValueDictionary

import msgspec
import sqlalchemy as sa

from madi.db.database import Database
from madi.errors import IdempotencyConflict, SessionBusy, Unavailable
from madi.journal.journal import Journal
from madi.sessions import store as sessions
from madi.turns import store
from madi.turns.dispatch import Dispatcher
from madi.turns.turn import Submission, Turn

OnBusy = Literal["reject", "wait", "interrupt"]
_HALT_SECONDS = 3


@dataclass(frozen=True)
class Cancellation:
    canceled: bool
    deferred: bool = False
    """The cancel is stored, but the turn has not been seen to stop yet."""


class _Busy(SessionBusy):
    def __init__(self, turn: Turn) -> None:
        super().__init__(
            "The session has a turn in progress. Wait for it, cancel it, or set on_busy.",
            details={"session_id": turn.session_id},
        )
        self.turn = turn


class Intake:
    def __init__(
        self, database: Database, journal: Journal, dispatcher: Dispatcher, wait_seconds: float
    ) -> None:
        self._database = database
        self._journal = journal
        self._dispatcher = dispatcher
        self._wait_seconds = wait_seconds
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def start(self, submission: Submission, on_busy: OnBusy = "reject") -> Turn:
        """Once this returns, the turn is stored and will end, whatever becomes of caller or server."""
        try:
            return await self._accept(submission)
        except _Busy as busy:
            if on_busy == "reject":
                raise
            return await self._accept_after(busy.turn, submission, interrupt=on_busy == "interrupt")

    async def cancel(self, workspace_id: str, session_id: str) -> Cancellation:
        return await self.cancel_turn(await self._database.read(_open_turn, workspace_id, session_id))

    async def cancel_turn(self, turn: Turn | None) -> Cancellation:
        if turn is None or not await self._database.write(store.request_cancel, turn.id):
            return Cancellation(canceled=False)
        self._dispatcher.cancel(turn.id)
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(_HALT_SECONDS):
                await self._journal.ending(turn.id)
                return Cancellation(canceled=True)
        return Cancellation(canceled=True, deferred=True)

    async def delete_session(self, workspace_id: str, session_id: str) -> None:
        await self.cancel(workspace_id, session_id)
        if latecomer := await self._database.write(_delete, workspace_id, session_id):
            self._dispatcher.cancel(latecomer.id)
            self._journal.forget(latecomer.id)

    async def _accept(self, submission: Submission) -> Turn:
        turn = await self._database.write(_accept, submission)
        if turn.status == "queued":
            self._dispatcher.dispatch(turn.id)
        return turn

    async def _accept_after(self, turn: Turn, submission: Submission, *, interrupt: bool) -> Turn:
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
                    return await self._accept(submission)
                except _Busy as busy:
                    turn = busy.turn
                except TimeoutError:
                    message = f"The session was still busy after {self._wait_seconds:g} seconds."
                    raise SessionBusy(message, details={"session_id": turn.session_id}) from None


def _accept(connection: sa.Connection, submission: Submission) -> Turn:
    workspace_id, digest = submission.workspace_id, None
    if submission.idempotency_key:
        digest = hashlib.sha256(msgspec.json.encode(submission, order="sorted")).hexdigest()
        if earlier := store.find_by_key(connection, workspace_id, submission.idempotency_key):
            if earlier[1] != digest:
                raise IdempotencyConflict("This Idempotency-Key was used before, with another request.")
            return earlier[0]
    if submission.session_id:
        session_id = sessions.get_session(connection, workspace_id, submission.session_id).id
    else:
        session_id = sessions.session_for(
            connection, workspace_id, submission.caller_id, fresh=submission.new_session
        )
    seq = 1
    if last := store.last_turn(connection, session_id):
        if last.done_seq is None:
            raise _Busy(last)
        seq = last.done_seq + 1
    sessions.add_message(connection, session_id, seq, "user", submission.request.command)
    return store.create_turn(connection, submission, session_id, seq, digest)


def _open_turn(connection: sa.Connection, workspace_id: str, session_id: str) -> Turn | None:
    sessions.get_session(connection, workspace_id, session_id)
    last = store.last_turn(connection, session_id)
    return last if last and last.done_seq is None else None


def _delete(connection: sa.Connection, workspace_id: str, session_id: str) -> Turn | None:
    """Return the turn that was still open, if any."""
    turn = _open_turn(connection, workspace_id, session_id)
    sessions.delete_session(connection, session_id)
    return turn
