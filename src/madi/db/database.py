"""Running transactions from the event loop. A whole transaction is one hop to a thread."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from madi.db.engines import (
    MOST_READERS,
    READERS,
    empty_log,
    is_outage,
    is_shared,
    reading,
    savepoint,
    writing,
)
from madi.errors import Unavailable
from madi.monitoring.work import Commit, Monitor
from madi.worker.threads import FairExecutor

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
Change = Callable[[sa.Connection], Any]

_FROZEN_AFTER = "3s"


class Database:
    """Reads run side by side. Writes run in the order they came, and those that wait share one commit."""

    def __init__(self, engine: sa.Engine, monitor: Monitor | None = None) -> None:
        self._engine = engine
        self._monitor = monitor or Monitor()
        self._readers = FairExecutor(READERS, MOST_READERS, "db-read")
        self._writer = ThreadPoolExecutor(1, "db-write")
        self._waiting: list[tuple[Change, asyncio.Future[Any]]] = []
        self._only_appends = True
        self._quiet_until = 0.0
        self._committing: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        run = partial(self._read, lambda connection: query(connection, *args, **kwargs))
        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def read_inline(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Read one row by its key. SQLite has it sooner than a thread would wake, and waits for no writer."""
        if is_shared(self._engine):
            return await self.read(query, *args, **kwargs)
        return self._read(lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, change: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return once it is durable. If it raises, it alone is undone. Cancelling does not stop it."""
        self._only_appends = False
        return await self.append(lambda connection: change(connection, *args, **kwargs))

    async def append(self, change: Callable[[sa.Connection], T]) -> T:
        """A write that locks the rows it depends on, so that several nodes can make theirs at once."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        self._committing = self._committing or asyncio.create_task(self._commit_waiting())
        return await done

    async def write_apart(self, statement: Callable[[sa.Connection], T]) -> T:
        """One statement in a transaction of its own, for a row that every node wants at once."""
        commit = partial(self._commit, [statement], alone=False)
        results: list[T] = await asyncio.get_running_loop().run_in_executor(self._readers, commit)
        return results[0]

    async def scrub(self) -> None:
        """After a deletion that must leave no copy in SQLite's files."""
        with self._outage_as_refusal():
            await asyncio.get_running_loop().run_in_executor(self._writer, empty_log, self._engine)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting:
            commit = partial(self._commit, [change for change, _ in batch], alone=not self._only_appends)
            self._waiting, self._only_appends = [], True
            try:
                with self._monitor.watch(Commit()):
                    results = await loop.run_in_executor(self._writer, commit)
            except Exception as error:
                results = [error] * len(batch)
            for (_, done), result in zip(batch, results, strict=True):
                settle(done, result)
        self._committing = None

    def _read(self, query: Callable[[sa.Connection], T]) -> T:
        with self._outage_as_refusal(), reading(self._engine) as connection:
            return query(connection)

    def _commit(self, changes: Sequence[Change], *, alone: bool) -> list[Any]:
        with (
            self._outage_as_refusal(),
            writing(self._engine, alone=alone, idle_limit=_FROZEN_AFTER) as connection,
        ):
            if len(changes) == 1:
                return [changes[0](connection)]
            return [attempt(connection, change) for change in changes]

    @contextmanager
    def _outage_as_refusal(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.DBAPIError as error:
            if not is_outage(error):
                raise
            if time.monotonic() >= self._quiet_until:  # every request and chore fails alike
                self._quiet_until = time.monotonic() + 1
                log.error("The database failed: %s", error.orig)
            raise Unavailable("The database is not available.") from error


def attempt(connection: sa.Connection, change: Change) -> Any:
    """Give the change's result or, with the change undone, the exception that it raised."""
    try:
        with savepoint(connection):
            return change(connection)
    except Exception as error:
        if is_outage(error):
            raise
        return error


def settle(future: asyncio.Future[Any], result: Any) -> None:
    if future.cancelled():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
