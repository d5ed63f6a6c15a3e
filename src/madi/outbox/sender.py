"""Delivering what the outbox holds, at least once. Each workspace has a task of its own for that."""

import asyncio
import logging
import random
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from http import HTTPStatus
from typing import Any

import sqlalchemy as sa

from madi.common.outbound import Outbound
from madi.common.signing import Signer
from madi.db.columns import now
from madi.db.database import Database
from madi.errors import Unavailable
from madi.outbox import store
from madi.outbox.posting import ATTEMPT_SECONDS, Failure, post
from madi.outbox.store import PER_HOST, PER_WORKSPACE, Delivery
from madi.worker import fair_queue

log = logging.getLogger(__name__)

_HOUR = 3600
RETRY_SECONDS = (1, 2, 5, 15, 60, 300, 1800, _HOUR, 2 * _HOUR, 4 * _HOUR, 8 * _HOUR, 8 * _HOUR)
_MOST_UNDER_WAY = 256
_POLL_SECONDS = 0.5
_SECONDS_PER_DELIVERY = 0.004  # of rest, so that a backlog leaves the event loop and the writer mostly free
_OVERLOADED = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_LONGEST_PAUSE = 300


class WebhookSender:
    def __init__(self, database: Database, outbound: Outbound, signer: Signer) -> None:
        self._database = database
        self._post = partial(post, outbound, signer)
        self._senders: dict[str, asyncio.Task[None]] = {}

    async def sweep(self) -> None:
        """Start sending for each workspace that has something due, without waiting for it."""
        for workspace_id in await self._database.read(store.workspaces_due):
            if workspace_id not in self._senders:
                self._senders[workspace_id] = asyncio.create_task(self._send_for(workspace_id))

    async def close(self) -> None:
        """Stop sending. What was under way falls due again, for the next server."""
        for task in self._senders.values():
            task.cancel()
        await asyncio.gather(*self._senders.values(), return_exceptions=True)

    async def _send_for(self, workspace_id: str) -> None:
        fair_queue.workspace.set(workspace_id)
        try:
            with suppress(Unavailable):  # logged where it happened, and the deliveries fall due again
                await _Sender(self._database, self._post, self._share, workspace_id).run()
        finally:
            del self._senders[workspace_id]

    def _share(self) -> int:
        """How many deliveries each workspace may have under way."""
        return min(PER_WORKSPACE, max(_MOST_UNDER_WAY // len(self._senders), 1))


@dataclass
class _Sender:
    """Works in rounds, each with one write: it records the attempts that have ended, and takes the next."""

    database: Database
    post: Callable[[Delivery, str, bytes], Coroutine[Any, Any, Failure | None]]
    share: Callable[[], int]
    workspace_id: str
    _attempts: dict[Delivery, asyncio.Task[Failure | None]] = field(default_factory=dict)
    _paused_until: dict[str, float] = field(default_factory=dict)

    async def run(self) -> None:
        """Send until nothing is due, under way or paused."""
        try:
            while (started := await self._round()) or self._attempts or self._paused_until:
                await asyncio.sleep(started * _SECONDS_PER_DELIVERY if self._attempts else _POLL_SECONDS)
                if self._attempts:
                    await asyncio.wait(
                        self._attempts.values(), timeout=_POLL_SECONDS, return_when="FIRST_COMPLETED"
                    )
        finally:
            ended = self._collect()
            for attempt in self._attempts.values():
                attempt.cancel()
            if ended:
                await self.database.write(store.reschedule, ended)

    async def _round(self) -> int:
        due = await self.database.read(store.due, self.workspace_id)
        known = {delivery.id for delivery in self._attempts}
        ended = self._collect()
        chosen = self._choose([delivery for delivery in due if delivery.id not in known])

        def change(connection: sa.Connection) -> dict[str, tuple[str, bytes]]:
            store.reschedule(connection, ended)
            until = now() + timedelta(seconds=ATTEMPT_SECONDS + 1)
            return store.take(connection, [delivery.id for delivery in chosen], until)

        taken = await self.database.write(change) if ended or chosen else {}
        for delivery in chosen:
            if delivery.id in taken:
                self._attempts[delivery] = asyncio.create_task(self.post(delivery, *taken[delivery.id]))
        return len(taken)

    def _collect(self) -> dict[Delivery, datetime | None]:
        """Take out the ended attempts, each with when to retry it. Pause the hosts that asked for that."""
        ended = {delivery: attempt.result() for delivery, attempt in self._attempts.items() if attempt.done()}
        for delivery, failure in ended.items():
            del self._attempts[delivery]
            if failure and failure.status in _OVERLOADED and failure.retry_after:
                self._paused_until[delivery.host] = time.monotonic() + min(
                    failure.retry_after, _LONGEST_PAUSE
                )
        self._paused_until = {host: end for host, end in self._paused_until.items() if end > time.monotonic()}
        return {delivery: _retry_at(delivery, failure) for delivery, failure in ended.items()}

    def _choose(self, due: Sequence[Delivery]) -> list[Delivery]:
        chosen, by_host = [], Counter(delivery.host for delivery in self._attempts)
        for delivery in due:
            if delivery.host not in self._paused_until and by_host[delivery.host] < PER_HOST:
                by_host[delivery.host] += 1
                chosen.append(delivery)
        return chosen[: max(self.share() - len(self._attempts), 0)]


def _retry_at(delivery: Delivery, failure: Failure | None) -> datetime | None:
    """When to try again. None if it has arrived, or is given up."""
    if failure is None:
        return None
    if failure.status == HTTPStatus.GONE or delivery.failures >= len(RETRY_SECONDS):
        log.warning("Delivery %s to %s is given up: %s", delivery.id, delivery.host, failure.reason)
        return None
    log.info("Delivery %s to %s will be retried: %s", delivery.id, delivery.host, failure.reason)
    wait = max(RETRY_SECONDS[delivery.failures], failure.retry_after) * random.uniform(1, 1.1)
    return now() + timedelta(seconds=wait)
