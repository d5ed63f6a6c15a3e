"""Delivering what the outbox holds, at least once, signed as Standard Webhooks."""

import asyncio
import logging
import random
from contextlib import suppress
from datetime import timedelta

import aiohttp

from madi.db.columns import now
from madi.db.database import Database
from madi.errors import Unavailable
from madi.outbound import Blocked, Outbound
from madi.outbox import store
from madi.outbox.store import Delivery
from madi.signing import Signer

log = logging.getLogger(__name__)

_MINUTE, _HOUR = 60, 3600
RETRY_SECONDS = (
    1,
    2,
    5,
    15,
    _MINUTE,
    5 * _MINUTE,
    30 * _MINUTE,
    _HOUR,
    2 * _HOUR,
    4 * _HOUR,
    *[8 * _HOUR] * 2,
)
_ATTEMPT_SECONDS = 15
# Deliveries under way at once. A slow host, or a workspace with many, takes only its share.
_PER_HOST, _PER_WORKSPACE, _IN_ALL = 8, 32, 256


class Courier:
    def __init__(self, database: Database, outbound: Outbound, signer: Signer) -> None:
        self._database = database
        self._outbound = outbound
        self._signer = signer
        self._under_way: dict[Delivery, asyncio.Task[None]] = {}
        self._sweeping = asyncio.Lock()
        self._closed = False

    async def sweep(self) -> None:
        """Start the deliveries that are due, without waiting for them."""
        if self._sweeping.locked():
            return
        async with self._sweeping:
            besides = [delivery.id for delivery in self._under_way]
            for delivery in await self._database.read(store.due, per_host=_PER_HOST, besides=besides):
                if self._has_room_for(delivery):
                    self._under_way[delivery] = asyncio.create_task(self._deliver(delivery))

    async def close(self) -> None:
        """What was under way falls due again, for the next server."""
        self._closed = True
        for task in self._under_way.values():
            task.cancel()
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)

    def _has_room_for(self, delivery: Delivery) -> bool:
        if self._closed or len(self._under_way) >= _IN_ALL:
            return False
        hosts = [other.host for other in self._under_way if other.workspace_id == delivery.workspace_id]
        return len(hosts) < _PER_WORKSPACE and hosts.count(delivery.host) < _PER_HOST

    async def _deliver(self, delivery: Delivery) -> None:
        with suppress(Unavailable):  # logged where it happened, and the delivery falls due again
            try:
                until = now() + timedelta(seconds=_ATTEMPT_SECONDS + 1)
                if stored := await self._database.write(store.take, delivery.id, until):
                    await self._record(delivery, await self._post(delivery, *stored))
            finally:
                others_may_wait = not self._has_room_for(delivery)
                del self._under_way[delivery]
            if others_may_wait and not self._closed:
                await self.sweep()

    async def _post(self, delivery: Delivery, url: str, body: bytes) -> str | None:
        """Say what went wrong, if anything did. Never with the address, which may hold a token."""
        try:
            async with self._outbound.session.post(
                url,
                data=body,
                headers=self._headers(delivery, body),
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(total=_ATTEMPT_SECONDS),
            ) as response:
                return None if 200 <= response.status < 300 else f"HTTP {response.status}"
        except Blocked as error:
            return str(error)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            return type(error).__name__

    def _headers(self, delivery: Delivery, body: bytes) -> dict[str, str]:
        from standardwebhooks import Webhook

        sent_at = now()
        webhook = Webhook(self._signer.webhook_secret(delivery.workspace_id))
        return {
            "Content-Type": "application/json",
            "webhook-id": delivery.id,
            "webhook-timestamp": str(int(sent_at.timestamp())),
            "webhook-signature": webhook.sign(delivery.id, sent_at, body.decode()),
        }

    async def _record(self, delivery: Delivery, failure: str | None) -> None:
        if failure is None:
            await self._database.write(store.remove, delivery.id)
        elif delivery.failures < len(RETRY_SECONDS):
            log.info("Delivery %s to %s will be retried: %s", delivery.id, delivery.host, failure)
            wait = timedelta(seconds=RETRY_SECONDS[delivery.failures] * random.uniform(1, 1.1))
            await self._database.write(store.postpone, delivery.id, now() + wait)
        else:
            log.warning("Delivery %s to %s is given up: %s", delivery.id, delivery.host, failure)
            await self._database.write(store.remove, delivery.id)
