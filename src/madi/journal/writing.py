"""Appending to journals.

A turn's events are stored in one of two ways. With a state change, they go in that turn's own transaction.
Alone, as tokens are, they go with those of all other turns in one statement that waits for no lock.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import sqlalchemy as sa

from madi.db.database import Change, Database, TimedOut, settle
from madi.events import Event
from madi.journal import store
from madi.journal.frames import EVENTS_PER_CHUNK, Chunk, Ending, chunks_of
from madi.journal.store import Fence
from madi.journal.tail import Tail

T = TypeVar("T")

# While tokens keep coming, a wait between commits makes each one carry many. A busy server waits longer.
_GATHER_SECONDS_PER_TURN = 0.01
_MAX_GATHER_SECONDS = 0.04


class Superseded(Exception):
    """The turn has another owner now, or its session is gone."""


class TurnWriter:
    """Numbers and stores the events of one attempt at a turn, one write at a time."""

    def __init__(self, database: Database, tokens: "TokenWriter", tail: Tail, fence: Fence, last_seq: int):
        self.fence = fence
        self._database = database
        self._tokens = tokens
        self._tail = tail
        self._began_at = self._stored_seq = last_seq
        self._events: list[Event] = []
        """Emitted, and not stored yet."""
        self._changes: list[tuple[Change, asyncio.Future[Any]]] = []
        self._busy: asyncio.Task[None] | bool = False
        self._failure: Exception | None = None
        tail.restart(last_seq)

    @property
    def last_seq(self) -> int:
        """The number of the last event emitted, stored or not."""
        return self._stored_seq + len(self._events)

    def emit(self, *events: Event) -> None:
        if self._failure:
            raise self._failure
        self._tokens.add(self, at_once=self.last_seq == self._began_at)  # someone waits for a first word
        self._events += events

    async def commit(self, change: Callable[[sa.Connection], T]) -> T:
        """Store a change with the events emitted since the last `await`. Cancelling does not stop it.

        A change that closes the turn returns its `Ending`, and readers are told.
        """
        if self._failure:
            raise self._failure
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._changes.append((change, done))
        self._busy = self._busy or asyncio.create_task(self._write_transaction())
        return await done

    def take_tokens(self) -> Chunk | None:
        """The next events for the token writer, which must then call `finish`, `wait_for_lock` or `fail`."""
        if self._busy or self._failure or not self._events:
            return None
        self._busy = True
        try:
            return Chunk.of(self._stored_seq + 1, self._events[:EVENTS_PER_CHUNK])
        except Exception as error:
            self.fail(error)
            return None

    def finish(self, chunks: Sequence[Chunk], ending: Ending | None = None) -> None:
        """Hand stored chunks to the readers, and start the next write."""
        del self._events[: chunks[-1].last_seq - self._stored_seq]
        self._stored_seq = chunks[-1].last_seq
        self._tail.extend(chunks, ending)
        self._busy = asyncio.create_task(self._write_transaction()) if self._changes else False
        if self._events:
            self._tokens.add(self)

    def wait_for_lock(self) -> None:
        """Store the events in a transaction, which can tell a locked turn from a lost one."""
        self._busy = asyncio.create_task(self._write_transaction())

    def fail(self, error: Exception) -> None:
        self._failure = error
        self._tail.restart(None)  # a commit that failed may still have happened
        for _, done in self._changes:
            settle(done, error)

    async def _write_transaction(self) -> None:
        changes = [change for change, _ in self._changes]
        try:
            chunks = chunks_of(self._stored_seq + 1, self._events)
            results = await self._database.write(self._store, chunks, changes)
        except TimedOut:  # to begin a new attempt would repeat the model's last step
            self.wait_for_lock()
            return
        except Exception as error:
            self.fail(error)
            return
        for (_, done), result in zip(self._changes, results, strict=False):
            settle(done, result)
        del self._changes[: len(results)]
        self.finish(chunks, next((each for each in results if isinstance(each, Ending)), None))

    def _store(self, connection: sa.Connection, chunks: list[Chunk], changes: list[Change]) -> list[Any]:
        if not store.append(connection, [(self.fence, chunk) for chunk in chunks], wait=True):
            raise Superseded
        return [change(connection) for change in changes]


class TokenWriter:
    """Stores in one commit what all turns have emitted since the last."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: set[TurnWriter] = set()
        self._writing: asyncio.Task[None] | None = None
        self._is_urgent = asyncio.Event()
        self._gather_until = 0.0

    def add(self, writer: TurnWriter, *, at_once: bool = False) -> None:
        self._waiting.add(writer)
        self._writing = self._writing or asyncio.create_task(self._write_waiting())
        if at_once:
            self._is_urgent.set()

    async def close(self) -> None:
        if self._writing:
            await self._writing

    async def _write_waiting(self) -> None:
        while self._waiting:
            if (pause := self._gather_until - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await self._is_urgent.wait()
            self._is_urgent.clear()
            batch = {writer: chunk for writer in self._waiting if (chunk := writer.take_tokens())}
            self._waiting.clear()
            if batch:
                gather = min(len(batch) * _GATHER_SECONDS_PER_TURN, _MAX_GATHER_SECONDS)
                self._gather_until = time.monotonic() + gather
                await self._write(batch)
        self._writing = None

    async def _write(self, batch: dict[TurnWriter, Chunk]) -> None:
        entries = [(writer.fence, chunk) for writer, chunk in batch.items()]
        try:
            stored = await self._database.append(partial(store.append, entries=entries, wait=False))
        except Exception as error:
            for writer in batch:
                writer.fail(error)
            return
        for writer, chunk in batch.items():
            if writer.fence in stored:
                writer.finish([chunk])
            else:
                writer.wait_for_lock()
