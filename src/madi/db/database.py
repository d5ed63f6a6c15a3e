"""Running transactions from the event loop. A whole transaction is one hop to a thread."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from madi.db.engines import is_shared
from madi.errors import Unavailable
from madi.monitoring.monitor import Monitor
from madi.worker.threads import FairExecutor

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
Change = Callable[[sa.Connection], Any]
Query = Callable[Concatenate[sa.Connection, P], T]


class TimedOut(Unavailable):
    """A statement passed its deadline, and its transaction was certainly undone."""


class Reader(ABC):
    """The database as routes have it: they can change nothing."""

    @abstractmethod
    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run queries on one snapshot."""

    @abstractmethod
    async def read_inline(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one small query, such as for a row by its key, with the least overhead."""

    @abstractmethod
    async def check_writable(self) -> None: ...


class Database(Reader):
    """Each method raises `Unavailable` if the database fails. Such a write may still have happened."""

    def __init__(self, engine: sa.Engine, monitor: Monitor) -> None:
        self._engine = engine
        self._monitor = monitor
        self._readers = FairExecutor(4, 6, "db-read")
        self._quiet_until = 0.0

    @abstractmethod
    async def write(self, change: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a transaction, and return once it is durable. Cancelling does not stop it.

        It is undone if it raises, and run again after a deadlock, so it must change nothing but the database.
        """

    @abstractmethod
    async def append(self, statement: Callable[[sa.Connection], T]) -> T:
        """Write tokens, ahead of other writes if possible. On PostgreSQL it must be one statement."""

    @abstractmethod
    async def scrub(self) -> None:
        """Leave no copy of deleted rows in files that Madi keeps itself."""

    @abstractmethod
    async def close(self) -> None: ...

    async def check_writable(self) -> None:
        await self.write(
            lambda connection: connection.exec_driver_sql("DELETE FROM installation WHERE false")
        )

    @contextmanager
    def _outage_as_refusal(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.DBAPIError as error:
            # A read-only PostgreSQL, as after a failover, refuses writes with an InternalError.
            if not (
                isinstance(error, sa.exc.OperationalError | sa.exc.InternalError)
                or error.connection_invalidated
            ):
                raise
            if time.monotonic() >= self._quiet_until:  # every request and sweep fails alike
                self._quiet_until = time.monotonic() + 1
                log.error("The database failed: %s", error.orig)
            raise Unavailable("The database is not available.") from error


def open_database(engine: sa.Engine, monitor: Monitor | None = None, node_timeout: float = 10) -> Database:
    if is_shared(engine):
        from madi.db.postgres_database import PostgresDatabase

        return PostgresDatabase(engine, monitor or Monitor(), node_timeout)
    from madi.db.sqlite_database import SqliteDatabase

    return SqliteDatabase(engine, monitor or Monitor())


def transaction(database: Database, change: Query[P, T]) -> Callable[P, Awaitable[T]]:
    """`change` without its first argument. Each call is one write."""
    return lambda *args, **kwargs: database.write(change, *args, **kwargs)


def settle(future: asyncio.Future[Any], result: Any) -> None:
    """Give a future its result, or its exception."""
    if future.cancelled():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
