"""Appending to journals. One commit takes whatever all turns have emitted since the last."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

import sqlalchemy as sa

from madi.db import notify
from madi.db.database import Change, Database, attempt, settle
from madi.events import Event, Outcome
from madi.journal import store
from madi.journal.frames import Chunk, Ending, chunks_of
from madi.journal.tail import Tail

T = TypeVar("T")

# While tokens keep coming, a wait between commits makes each one carry many. A busy server waits longer.
_GATHER_SECONDS_PER_TURN = 0.01
_MAX_GATHER_SECONDS = 0.04


class Superseded(Exception):
    """The turn has another owner now, or its session is gone."""


@dataclass(slots=True)
class _Draft:
    """What one pen has queued for the next commit. All of it is stored, or none."""

    first_seq: int
    events: list[Event] = field(default_factory=list)
    changes: list[tuple[Change, asyncio.Future[Any]]] = field(default_factory=list)
    ends_turn: bool = False


class TurnWriter:
    """The right of one attempt at a turn to write its events."""

    def __init__(
        self, writer: "Writer", tail: Tail, turn_id: str, session_id: str, attempt: int, last_seq: int
    ):
        self.turn_id = turn_id
        self.session_id = session_id
        self.attempt = attempt
        self.last_seq = last_seq
        """Of the last event emitted, committed or not."""
        self.tail = tail
        self.failure: Exception | None = None
        self._writer = writer
        self._began_at = last_seq
        tail.restart(last_seq)

    def emit(self, *events: Event) -> None:
        self._draft().events += events
        if self.last_seq == self._began_at:  # someone is waiting for a first word
            self._writer.hurry()
        self.last_seq += len(events)

    async def commit(self, change: Callable[[sa.Connection], T]) -> T:
        """Store a change with the events emitted since the last `await`. Cancelling does not stop it."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._draft().changes.append((change, done))
        self._writer.hurry()
        return await done

    async def end(self, change: Callable[[sa.Connection], Ending]) -> Outcome:
        """Commit the change that closes the turn, and tell its readers."""
        self._draft().ends_turn = True
        return (await self.commit(change)).status

    def _draft(self) -> _Draft:
        if self.failure:
            raise self.failure
        return self._writer.draft_of(self)


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._drafts: dict[TurnWriter, _Draft] = {}
        self._flushing: asyncio.Task[None] | None = None
        self._awaited = asyncio.Event()
        self._gather_until = 0.0

    def draft_of(self, pen: TurnWriter) -> _Draft:
        if (draft := self._drafts.get(pen)) is None:
            draft = self._drafts[pen] = _Draft(pen.last_seq + 1)
            self._flushing = self._flushing or asyncio.create_task(self._flush_drafts())
        return draft

    def hurry(self) -> None:
        self._awaited.set()

    async def close(self) -> None:
        if self._flushing:
            await self._flushing

    async def _flush_drafts(self) -> None:
        while self._drafts:
            if (pause := self._gather_until - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await self._awaited.wait()
            drafts, self._drafts = self._drafts, {}
            if _only_events(drafts):
                gather = min(len(drafts) * _GATHER_SECONDS_PER_TURN, _MAX_GATHER_SECONDS)
                self._gather_until = time.monotonic() + gather
            self._awaited.clear()
            await self._flush(drafts)
        self._flushing = None

    async def _flush(self, drafts: dict[TurnWriter, _Draft]) -> None:
        chunks: dict[TurnWriter, list[Chunk]] = {}
        for pen, draft in list(drafts.items()):
            try:
                chunks[pen] = chunks_of(draft.first_seq, draft.events)
            except Exception as error:
                self._fail(pen, drafts.pop(pen), error)
        try:
            write = self._database.append if _only_events(drafts) else self._database.write
            outcomes = await write(partial(_store, drafts=drafts, chunks=chunks))
        except Exception as error:
            outcomes = dict.fromkeys(drafts, error)
        for pen, draft in drafts.items():
            if isinstance(results := outcomes[pen], Exception):
                self._fail(pen, draft, results)
                continue
            pen.tail.extend(chunks[pen], results[-1] if draft.ends_turn else None)
            for (_, done), result in zip(draft.changes, results, strict=True):
                settle(done, result)

    def _fail(self, pen: TurnWriter, draft: _Draft, error: Exception) -> None:
        pen.failure = error
        pen.tail.restart(None)  # a commit that failed may still have happened
        later = self._drafts.pop(pen, None)
        for _, done in draft.changes + (later.changes if later else []):
            settle(done, error)


def _only_events(drafts: dict[TurnWriter, _Draft]) -> bool:
    return not any(draft.changes for draft in drafts.values())


def _store(
    connection: sa.Connection, drafts: dict[TurnWriter, _Draft], chunks: dict[TurnWriter, list[Chunk]]
) -> dict[TurnWriter, list[Any] | Exception]:
    attempts = store.lock_attempts(connection, [pen.turn_id for pen in drafts])
    outcomes: dict[TurnWriter, list[Any] | Exception] = {}
    for pen, draft in drafts.items():
        if attempts.get(pen.turn_id) != pen.attempt:
            outcomes[pen] = Superseded()
        else:
            outcomes[pen] = attempt(connection, _all_of(draft.changes)) if draft.changes else []
    accepted = [pen for pen in drafts if isinstance(outcomes[pen], list)]
    store.append(connection, [(pen.session_id, chunk) for pen in accepted for chunk in chunks[pen]])
    notify.send(connection, "events", [pen.turn_id for pen in accepted])
    return outcomes


def _all_of(changes: Iterable[tuple[Change, object]]) -> Change:
    return lambda connection: [change(connection) for change, _ in changes]
