"""Dispatch on Procrastinate: whichever node fetches a turn's job owns the turn.

Procrastinate queues jobs and keeps the nodes' heartbeats. It does not fence a node that was only paused.
The journal does, by attempt number, so taking a live node for dead costs time and nothing else.
"""

import asyncio
import time
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import procrastinate
import psycopg
import sqlalchemy as sa
from procrastinate.exceptions import AlreadyEnqueued, AppNotOpen, ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager

from madi.db.database import Database
from madi.db.engines import CONNECTION_OPTIONS, conninfo
from madi.turns.dispatch import Advance, Dispatcher

_MAX_TURNS_PER_NODE = 10_000
_BEATS_PER_TIMEOUT = 5


class ClusterDispatcher(Dispatcher):
    def __init__(self, database: Database, advance: Advance, engine: sa.Engine, node_timeout: float) -> None:
        super().__init__(database, advance)
        connector = procrastinate.PsycopgConnector(
            conninfo=conninfo(engine),
            kwargs=CONNECTION_OPTIONS,
            # Each of its queries stands alone. A node frozen before a separate COMMIT would keep its locks.
            configure=lambda connection: connection.set_autocommit(True),
            min_size=1,
            max_size=4,
            timeout=2,
            reconnect_timeout=2,
        )
        self._app = procrastinate.App(connector=connector)
        self._jobs = self._app.job_manager = _PatientJobManager(connector, node_timeout)
        self._task = self._app.task(name="advance_turn", pass_context=True)(self._run_job)
        self._node_timeout = node_timeout
        self._worker: asyncio.Task[None] | None = None
        self._deferring: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        await self._app.open_async()
        self._worker = asyncio.create_task(self._work())
        await super().start()

    def dispatch(self, turn_id: str) -> None:
        self._deferring.add(task := asyncio.create_task(self._defer(turn_id)))
        task.add_done_callback(self._deferring.discard)

    @contextmanager
    def dispatching(self, turn_id: str) -> Iterator[None]:
        yield  # another node could fetch the job before the turn was there
        self.dispatch(turn_id)

    async def stop(self) -> None:
        if worker := self._worker:
            self._worker = None
            worker.cancel()  # it takes no further job, and ends when those that it has do
            await super().stop()
            await asyncio.wait([worker, *self._deferring], timeout=0.5)
            await self._app.close_async()

    async def _living_owners(self) -> Container[str] | None:
        if not self._jobs.may_judge():
            return None
        try:
            for job in await self._jobs.get_stalled_jobs(seconds_since_heartbeat=self._node_timeout):
                await self._jobs.finish_job(job, Status.FAILED, delete_job=True)
            return {str(job.id) for job in await self._jobs.list_jobs_async(status="doing")}
        except (ConnectorException, AppNotOpen):  # the database is away, or this node is stopping
            return None

    async def _defer(self, turn_id: str) -> None:
        with suppress(AlreadyEnqueued, ConnectorException, AppNotOpen):  # some node's sweep tries again
            await self._task.configure(queueing_lock=turn_id).defer_async(turn_id=turn_id)

    async def _run_job(self, context: procrastinate.JobContext, turn_id: str) -> None:
        if attempt := self._own(turn_id, str(context.job.id)):
            await asyncio.shield(attempt)

    async def _work(self) -> None:
        while self._worker:
            with suppress(ConnectorException):  # the database was away when the worker signed on or off
                await self._app.run_worker_async(
                    concurrency=_MAX_TURNS_PER_NODE,
                    delete_jobs="always",
                    install_signal_handlers=False,
                    fetch_job_polling_interval=0.25,  # it misses a job that arrives during a fetch
                    update_heartbeat_interval=self._node_timeout / _BEATS_PER_TIMEOUT,
                    stalled_worker_timeout=30 * 86_400,  # a paused node must find its row when it wakes
                )
            await asyncio.sleep(0.1 if self._worker else 0)


class _PatientJobManager(JobManager):
    """Procrastinate's worker gives up at the first failed query. A node must outlast a database restart."""

    def __init__(self, connector: procrastinate.BaseConnector, node_timeout: float) -> None:
        super().__init__(connector)
        self._node_timeout = node_timeout
        self._last_beat = time.monotonic()
        self._judge_from = 0.0

    def may_judge(self) -> bool:
        """After an outage every heartbeat is old, so the other nodes get time to renew theirs."""
        now = time.monotonic()
        return now >= self._judge_from and now - self._last_beat < self._node_timeout / 2

    async def update_heartbeat(self, worker_id: int) -> None:
        with suppress(ConnectorException):
            await super().update_heartbeat(worker_id)
            now = time.monotonic()
            if now - self._last_beat >= self._node_timeout / 2:
                self._judge_from = now + self._node_timeout / 2
            self._last_beat = now

    async def fetch_job(self, *args: Any, **kwargs: Any) -> Job | None:
        with suppress(ConnectorException):
            return await super().fetch_job(*args, **kwargs)
        return None

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        """A job left as `doing` would keep its turn from being taken over, so this insists."""
        while True:
            try:
                return await super().finish_job(job, status, delete_job)
            except ConnectorException as error:
                if not isinstance(error.__cause__, psycopg.OperationalError):
                    return None  # another node has removed it
                await asyncio.sleep(0.5)

    async def list_jobs_to_abort_async(self, queue: str | None = None) -> Iterable[int]:
        """None ever is: a cancel is a flag on the turn's row."""
        return ()

    async def listen_for_jobs(self, **options: Any) -> None:
        while True:
            with suppress(ConnectorException):
                await super().listen_for_jobs(**options)
            await asyncio.sleep(0.5)
