"""Clients that behave as the manual tells them to, and take any node for each request."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress

import aiohttp
from yarl import URL

from bench.faults.nodes import Cluster
from bench.faults.records import Event, Seen
from bench.faults.script import Plan

# Longer than a pause, so that clients receive what a node sends when it resumes.
TIMEOUT = aiohttp.ClientTimeout(sock_connect=2, sock_read=15)
_TURN_SECONDS = 90
_RETRY_SECONDS = 0.25
_HANG_UP_CHANCE = 0.03  # after each event
_BROKEN = (aiohttp.ClientError, TimeoutError)


async def events_of(response: aiohttp.ClientResponse) -> AsyncIterator[Event]:
    """Parse a stream's events. A frame that was cut short is dropped."""
    rest = b""
    async for data in response.content.iter_any():
        *frames, rest = (rest + data).split(b"\n\n")
        for event in filter(None, map(Event.parse, frames)):
            yield event


class Client:
    """Sends one message, and follows its turn to the end."""

    def __init__(self, cluster: Cluster, http: aiohttp.ClientSession, caller_id: str, plan: Plan, seed: int):
        self._cluster = cluster
        self._http = http
        self._caller_id = caller_id
        self._chance = random.Random(f"{seed} {plan.number}")
        self._seen = Seen(plan)

    async def converse(self) -> Seen:
        seen, started = self._seen, time.monotonic()
        try:
            async with asyncio.timeout(_TURN_SECONDS), asyncio.TaskGroup() as self._tasks:
                while not (seen.errors or any(event.name == "done" for event in seen.events)):
                    with suppress(*_BROKEN):
                        await self._read_stream()
                    await asyncio.sleep(_RETRY_SECONDS)
        except TimeoutError:
            seen.errors.append(f"no end within {_TURN_SECONDS} s")
        seen.seconds = time.monotonic() - started
        return seen

    async def _read_stream(self) -> None:
        seen = self._seen
        async with self._connect() as response:
            if not self._accepts(response):
                return
            seen.connections += 1
            async with aclosing(events_of(response)) as events:
                async for event in events:
                    if event.name == "open" and event.id is None:
                        continue
                    seen.events.append(event)
                    self._react(event)
                    if event.name != "done" and self._chance.random() < _HANG_UP_CHANCE:
                        return

    def _connect(self):
        events, plan = self._seen.events, self._seen.plan
        if not events:
            body = {"command": plan.command, "caller_id": self._caller_id}
            return self._http.post(
                self._url("messages"), json=body, headers={"Idempotency-Key": plan.command}
            )
        cursor = next(event.id for event in reversed(events) if event.id)
        return self._http.get(self._url(f"{self._session}/events"), headers={"Last-Event-ID": str(cursor)})

    def _react(self, event: Event) -> None:
        if event.name == "input_required":
            self._tasks.create_task(self._decide(URL(event.data["decide_url"]).path))
        elif event.name == "open" and self._seen.plan.kind == "cancel":
            self._tasks.create_task(self._cancel())

    async def _decide(self, path: str) -> None:
        await asyncio.sleep(self._chance.choice([0, 0, 0.3, 1]))  # 0 races with the start of the turn's wait
        decision = "deny" if self._seen.plan.kind == "refused" else "allow"
        if decision == "allow":
            self._seen.allowed_at = time.monotonic()
        if await self._post(path, {"decision": decision}):
            self._seen.acknowledged_decision = decision

    async def _cancel(self) -> None:
        await asyncio.sleep(self._chance.uniform(0, 3))
        self._seen.cancel_sent = True
        answer = await self._post(f"{self._session}/cancel", None)
        self._seen.cancel_acknowledged = bool(answer and answer["data"]["canceled"])

    async def _post(self, path: str, body: dict | None) -> dict | None:
        """Post until a node answers. None on 409: an earlier try got through, or the turn has ended."""
        while not self._seen.errors:
            with suppress(*_BROKEN):
                async with self._http.post(self._url(path), json=body) as response:
                    if response.status == 409:
                        break
                    if self._accepts(response):
                        return await response.json()
            await asyncio.sleep(_RETRY_SECONDS)
        return None

    def _accepts(self, response: aiohttp.ClientResponse) -> bool:
        if response.status not in (200, 503):
            self._seen.errors.append(f"status {response.status} from …/{response.url.name}")
        return response.status == 200

    @property
    def _session(self) -> str:
        return f"sessions/{self._seen.events[0].data['session_id']}"

    def _url(self, path: str) -> str:
        return self._cluster.url(self._chance.choice(self._cluster.nodes), path)
