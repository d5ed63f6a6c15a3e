"""Running transactions from the event loop. A whole transaction is one hop to a thread."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from madi.db.engines import READERS, empty_log, reading, savepoint, writing
from madi.errors import Unavailable

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
Change = Callable[[sa.Connection], Any]


class Database:
    """Reads run side by side. Writes run in the order they came, and those that wait share one commit."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._readers = ThreadPoolExecutor(READERS, "db-read")
        self._writer = ThreadPoolExecutor(1, "db-write")
        self._waiting: list[tuple[Change, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with _outage_as_refusal(), reading(self._engine) as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(
        self, change: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return once it is durable. If it raises, it alone is undone. Cancelling does not stop it."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: change(connection, *args, **kwargs), done))
        self._committing = self._committing or asyncio.create_task(self._commit_waiting())
        return await done

    async def scrub(self) -> None:
        """After a deletion that must leave no copy in SQLite's files."""
        with _outage_as_refusal():
            await asyncio.get_running_loop().run_in_executor(self._writer, empty_log, self._engine)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting:
            self._waiting = []
            try:
                results = await loop.run_in_executor(self._writer, self._commit, [each for each, _ in batch])
            except Exception as error:
                results = [error] * len(batch)
            for (_, done), result in zip(batch, results, strict=True):
                settle(done, result)
        self._committing = None

    def _commit(self, changes: Sequence[Change]) -> list[Any]:
        with _outage_as_refusal(), writing(self._engine) as connection:
            if len(changes) == 1:
                return [changes[0](connection)]
            return [attempt(connection, change) for change in changes]


def attempt(connection: sa.Connection, change: Change) -> Any:
    """Give the change's result or, with the change undone, the exception that it raised."""
    try:
        with savepoint(connection):
            return change(connection)
    except sa.exc.OperationalError:
        raise
    except Exception as error:
        return error


def settle(future: asyncio.Future[Any], result: Any) -> None:
    if future.cancelled():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)


@contextmanager
def _outage_as_refusal() -> Iterator[None]:
    try:
        yield
    except sa.exc.OperationalError as error:
        log.error("The database failed: %s", error.orig)
        raise Unavailable("The database is not available.") from error
