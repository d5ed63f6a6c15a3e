"""On SQLite one thread makes all writes, in the order they came. Those that wait share one commit."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import sqlalchemy as sa

from madi.db import sqlite
from madi.db.database import Change, Database, P, Query, T, settle
from madi.db.engines import reading, writing
from madi.monitoring.monitor import Commit, Monitor


class SqliteDatabase(Database):
    def __init__(self, engine: sa.Engine, monitor: Monitor) -> None:
        super().__init__(engine, monitor)
        self._writer = ThreadPoolExecutor(1, "db-write")
        self._waiting: list[tuple[Change, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self._readers, lambda: self._read(query, *args, **kwargs)
        )

    async def read_inline(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """On the event loop: SQLite has a row sooner than a thread would wake, and waits for no writer."""
        return self._read(query, *args, **kwargs)

    async def write(self, change: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.append(lambda connection: change(connection, *args, **kwargs))

    async def append(self, statement: Callable[[sa.Connection], T]) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((statement, done))
        self._committing = self._committing or asyncio.create_task(self._commit_waiting())
        return await done

    async def scrub(self) -> None:
        with self._outage_as_refusal():
            await asyncio.get_running_loop().run_in_executor(self._writer, sqlite.empty_log, self._engine)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()

    def _read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self._outage_as_refusal(), reading(self._engine) as connection:
            return query(connection, *args, **kwargs)

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting:
            self._waiting = []
            try:
                with self._monitor.observe(Commit()):
                    results = await loop.run_in_executor(
                        self._writer, self._commit, [each for each, _ in batch]
                    )
            except Exception as error:
                results = [error] * len(batch)
            for (_, done), result in zip(batch, results, strict=True):
                settle(done, result)
        self._committing = None

    def _commit(self, changes: Sequence[Change]) -> list[Any]:
        with self._outage_as_refusal(), writing(self._engine) as connection:
            if len(changes) == 1:
                return [changes[0](connection)]
            return [_in_savepoint(connection, change) for change in changes]


def _in_savepoint(connection: sa.Connection, change: Change) -> Any:
    """Give the change's result or, with the change undone, the exception that it raised."""
    try:
        with sqlite.savepoint(connection):
            return change(connection)
    except sa.exc.OperationalError:
        raise
    except Exception as error:
        return error
