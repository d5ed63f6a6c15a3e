"""Dispatch among several nodes. Procrastinate keeps their heartbeats, and hands out a lost node's turns.

It does not fence a node that was only paused. The journal does, by attempt number, so taking a live node for
dead costs time and nothing else.
"""

import asyncio
import logging
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import procrastinate
import sqlalchemy as sa
from procrastinate.exceptions import AppNotOpen, ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager
from procrastinate.types import JSONDict

from madi.db import postgres
from madi.db.postgres_database import PostgresDatabase
from madi.errors import Unavailable
from madi.turns.dispatch import Dispatcher
from madi.turns.parts import Parts

log = logging.getLogger(__name__)

_BEATS_PER_TIMEOUT = 5
_BEAT = sa.text("SELECT procrastinate_update_heartbeat_v1(:node)")
_LIVING = sa.text(
    "SELECT id::text FROM procrastinate_workers"
    " WHERE last_heartbeat > now() - make_interval(secs => :seconds)"
)


class ClusterDispatcher(Dispatcher):
    def __init__(self, parts: Parts, database: PostgresDatabase, engine: sa.Engine) -> None:
        super().__init__(parts)

        async def set_deadline(connection: postgres.AsyncConnection) -> None:
            connection.deadline = database.deadline

        connector = procrastinate.PsycopgConnector(
            conninfo=postgres.conninfo(engine),
            connection_class=postgres.AsyncConnection,
            kwargs=postgres.OPTIONS,
            configure=set_deadline,
            min_size=0,  # or opening it would wait 30 s for a database that is away
            max_size=2,
            timeout=2,
            reconnect_timeout=2,
        )
        self._node_timeout = parts.settings.node_timeout_seconds
        self._app = procrastinate.App(connector=connector)
        self._jobs = self._app.job_manager = _NodeJobManager(connector, database, self._node_timeout)
        self._task = self._app.task(name="advance_turn")(self._run_job)
        self._worker: asyncio.Task[None] | None = None
        self._last_seen: set[str] = set()

    async def start(self) -> None:
        await self._app.open_async()
        try:
            self._node = str(await self._jobs.register_worker())
        except ConnectorException as error:
            raise Unavailable("The database is not available.") from error
        self._worker = asyncio.create_task(
            self._app.run_worker_async(
                delete_jobs="always",
                install_signal_handlers=False,
                listen_notify=False,  # jobs are rare, and each listener is woken for every token
                fetch_job_polling_interval=0.25,
                update_heartbeat_interval=self._node_timeout / _BEATS_PER_TIMEOUT,
                stalled_worker_timeout=30 * 86_400,  # a paused node must find its row when it wakes
            )
        )
        await super().start()

    async def sweep_if_a_node_is_gone(self) -> None:
        if (living := await self._living_nodes()) is None:
            return
        if self._last_seen - living:
            await self.sweep()
            with suppress(ConnectorException, AppNotOpen):  # jobs that it had fetched
                for job in await self._jobs.get_stalled_jobs(seconds_since_heartbeat=self._node_timeout):
                    await self._jobs.finish_job(job, Status.FAILED, delete_job=True)
        self._last_seen = living

    async def stop(self) -> None:
        if worker := self._worker:
            self._worker = None
            worker.cancel()
            await super().stop()
            await asyncio.wait([worker, asyncio.create_task(self._jobs.leave())], timeout=0.5)
            await self._app.close_async()

    async def _living_nodes(self) -> set[str] | None:
        if not self._jobs.may_judge():
            return None
        within = {"seconds": 0.85 * self._node_timeout}  # the rest is for noticing, and for the queue
        return await self._database.read_inline(lambda connection: set(connection.scalars(_LIVING, within)))

    async def _reassign(self, turn_ids: Sequence[str]) -> None:
        jobs: list[JSONDict] = [{"turn_id": each} for each in turn_ids]
        if jobs:
            with suppress(ConnectorException, AppNotOpen):  # a later sweep tries again
                await self._task.batch_defer_async(*jobs)

    async def _run_job(self, turn_id: str) -> None:
        if self._stopping:
            await self._reassign([turn_id])
        self.dispatch(turn_id)


class _NodeJobManager(JobManager):
    """Makes Procrastinate's worker stand for the node, and outlast the database's outages."""

    def __init__(
        self, connector: procrastinate.BaseConnector, database: PostgresDatabase, timeout: float
    ) -> None:
        super().__init__(connector)
        self._database = database
        self._node_timeout = timeout
        self._node = 0
        self._last_beat = time.monotonic()
        self._judge_from = 0.0

    def may_judge(self) -> bool:
        """Whether an old heartbeat means a dead node. After an outage, all get time to renew theirs."""
        now = time.monotonic()
        return now >= self._judge_from and now - self._last_beat < self._node_timeout / 2

    async def register_worker(self) -> int:
        """Once only. Turns are marked with this id before the worker starts."""
        self._node = self._node or await super().register_worker()
        return self._node

    async def unregister_worker(self, worker_id: int) -> None:
        """Not yet: the node's turns would count as crashed while they save their place. See `leave`."""

    async def leave(self) -> None:
        with suppress(ConnectorException):
            await super().unregister_worker(self._node)

    async def update_heartbeat(self, worker_id: int) -> None:
        """Beat through the connections that turns write with, so a node that cannot write loses its turns."""
        try:
            await self._database.write_statement(
                lambda connection: connection.execute(_BEAT, {"node": worker_id})
            )
        except Unavailable:
            pass  # logged where it happened
        except Exception as error:  # Procrastinate would stop the worker for good
            log.error("A heartbeat failed: %s", error)
        else:
            now = time.monotonic()
            if now - self._last_beat >= self._node_timeout / 2:
                self._judge_from = now + self._node_timeout / 2
            self._last_beat = now

    async def prune_stalled_workers(self, seconds_since_heartbeat: float) -> list[int]:
        with suppress(ConnectorException):
            return await super().prune_stalled_workers(seconds_since_heartbeat)
        return []

    async def fetch_job(self, *args: Any, **kwargs: Any) -> Job | None:
        with suppress(ConnectorException):
            return await super().fetch_job(*args, **kwargs)
        return None

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        with suppress(ConnectorException):
            await super().finish_job(job, status, delete_job)

    async def list_jobs_to_abort_async(self, queue: str | None = None) -> Iterable[int]:
        """None ever is: a cancel is a flag on the turn's row."""
        return ()
