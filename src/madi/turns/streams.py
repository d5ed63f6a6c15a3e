"""Which turn a reader gets, from where, and for how long its events are kept."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import cast

import sqlalchemy as sa

from madi.db.columns import now
from madi.db.database import Database
from madi.events import Outcome
from madi.journal import store as journal_store
from madi.journal.frames import Ending, Page
from madi.journal.journal import Journal
from madi.journal.store import Gone
from madi.sessions.store import get_session
from madi.turns import store
from madi.turns.turn import Turn

_PRUNE_BATCH = 100


@dataclass(frozen=True)
class Reading:
    turn: Turn
    cursor: int
    beyond_journal: bool = False

    @classmethod
    def from_start(cls, turn: Turn) -> "Reading":
        return cls(turn, turn.open_seq)


@dataclass(frozen=True)
class TurnStreams:
    database: Database
    journal: Journal
    retention_seconds: float

    async def of_session(self, workspace_id: str, session_id: str, cursor: int | None) -> Reading:
        """The turn that holds the first event after the cursor, else the one in progress, else the last."""
        return await self.database.read(_of_session, workspace_id, session_id, cursor)

    async def of_turn(self, turn_id: str, cursor: int | None) -> Reading | None:
        """With no cursor, from the turn's start. None if its session was deleted."""
        return await self.database.read(_of_turn, turn_id, cursor)

    async def follow(self, reading: Reading) -> AsyncGenerator[Page]:
        """As `Journal.follow`."""
        turn = reading.turn
        if turn.done_seq == reading.cursor:
            yield Page(b"", reading.cursor, Ending(reading.cursor, cast(Outcome, turn.status)))
            return
        if reading.beyond_journal or (turn.ended_at and turn.ended_at < self._kept_since()):
            raise Gone
        async with aclosing(self.journal.follow(turn.id, max(reading.cursor, turn.open_seq))) as pages:
            async for page in pages:
                yield page

    async def prune(self) -> None:
        """In small commits, so that streams are not held up."""
        while (
            await self.database.write(journal_store.prune, self._kept_since(), _PRUNE_BATCH) == _PRUNE_BATCH
        ):
            pass

    def _kept_since(self) -> datetime:
        return now() - timedelta(seconds=self.retention_seconds)


def _of_session(connection: sa.Connection, workspace_id: str, session_id: str, cursor: int | None) -> Reading:
    get_session(connection, workspace_id, session_id)
    if cursor is None:
        turn = store.last_turn(connection, session_id)
    else:
        turn = store.last_turn(connection, session_id, opened_by=cursor + 1)
    assert turn, "a session is created with its first turn"
    return _at(connection, turn, (turn.done_seq or turn.open_seq) if cursor is None else cursor)


def _of_turn(connection: sa.Connection, turn_id: str, cursor: int | None) -> Reading | None:
    turn = store.find_turn(connection, turn_id)
    return _at(connection, turn, turn.open_seq if cursor is None else cursor) if turn else None


def _at(connection: sa.Connection, turn: Turn, cursor: int) -> Reading:
    last_seq = turn.done_seq or max(turn.open_seq, journal_store.last_seq(connection, turn.session_id))
    return Reading(turn, cursor, beyond_journal=cursor > last_seq)
