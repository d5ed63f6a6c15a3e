"""On PostgreSQL writes run side by side, each in its own transaction. Tokens have a thread to themselves."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor

import psycopg
import sqlalchemy as sa

from madi.db import postgres
from madi.db.database import Database, P, Query, T, TimedOut
from madi.db.engines import reading, writing
from madi.errors import Unavailable
from madi.monitoring.monitor import Commit, Monitor
from madi.worker.threads import FairExecutor

log = logging.getLogger(__name__)
_DEADLOCK_RETRIES = 3


class PostgresDatabase(Database):
    def __init__(self, engine: sa.Engine, monitor: Monitor, node_timeout: float) -> None:
        super().__init__(engine, monitor)
        self.deadline = max(2, node_timeout / 2)
        """Seconds for each statement. One in a `read` has twice as long."""
        self._writers = FairExecutor(4, 7, "db-write")
        self._appender = ThreadPoolExecutor(1, "db-append")
        self._unreachable_at = 0.0

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with reading(self._engine, 2 * self.deadline) as connection:
                return query(connection, *args, **kwargs)

        return await self._run(self._readers, run)

    async def read_inline(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run_statement(self._readers, lambda connection: query(connection, *args, **kwargs))

    async def write(self, change: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run(retries: int = _DEADLOCK_RETRIES) -> T:
            try:
                with writing(self._engine, self.deadline) as connection:
                    return change(connection, *args, **kwargs)
            except sa.exc.OperationalError as error:
                if retries and isinstance(error.orig, psycopg.errors.DeadlockDetected):
                    return run(retries - 1)
                raise

        task = asyncio.create_task(self._run(self._writers, run))
        task.add_done_callback(lambda _: task.cancelled() or task.exception())  # its caller may have left
        with self._monitor.observe(Commit()):
            return await asyncio.shield(task)

    async def write_statement(self, statement: Callable[[sa.Connection], T]) -> T:
        """Run one statement, which commits by itself. It queues behind no write that waits for a lock."""
        return await self._run_statement(self._readers, statement)

    async def append(self, statement: Callable[[sa.Connection], T]) -> T:
        with self._monitor.observe(Commit()):
            return await self._run_statement(self._appender, statement)

    async def scrub(self) -> None:
        """PostgreSQL's files are not Madi's."""

    async def close(self) -> None:
        for threads in (self._appender, self._writers, self._readers):
            threads.shutdown()

    async def _run_statement(self, threads: Executor, statement: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                postgres.set_deadline(connection, self.deadline)
                return statement(connection)

        return await self._run(threads, run)

    async def _run(self, threads: Executor, work: Callable[[], T]) -> T:
        asked_at = time.monotonic()

        def run() -> T:
            if asked_at < self._unreachable_at:  # or all who queued would wait for a connection in turn
                raise Unavailable("The database is not available.")
            with self._outage_as_refusal():
                try:
                    return work()
                except sa.exc.OperationalError as error:
                    if isinstance(error.orig, psycopg.errors.ConnectionTimeout):
                        self._unreachable_at = time.monotonic()
                    if isinstance(error.orig, psycopg.errors.QueryCanceled):
                        log.warning("A statement passed its deadline, and was undone")
                        raise TimedOut("The database did not answer in time.") from error
                    raise

        return await asyncio.get_running_loop().run_in_executor(threads, run)
