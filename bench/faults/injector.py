"""The faults. The seed fixes their order, pace and lengths; the machine decides what each one interrupts."""

import asyncio
import random
import signal
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bench.faults.nodes import Cluster, Node
from bench.faults.script import World

_SHARES = {"kill": 0.17, "pause": 0.21, "drain": 0.14, "postgres": 0.12, "model": 0.36}
# Faults of one lane follow each other, and those of different lanes overlap.
_LANES = (("kill", "drain"), ("pause",), ("postgres",), ("model",))
_UP_SECONDS = 6  # or on a slow machine, one restart of PostgreSQL would follow another


class Injector:
    def __init__(self, cluster: Cluster, world: World, node_timeout: float, seed: int) -> None:
        self.injected: Counter[str] = Counter()
        self.bad_exits: list[int] = []
        self._cluster = cluster
        self._world = world
        self._node_timeout = node_timeout
        self._seed = seed
        self._well = list(cluster.nodes)

    async def run(self, count: int, seconds: float) -> None:
        """Spread the faults over this time, or a little more on a slow machine."""
        async with asyncio.TaskGroup() as group:
            for kinds in _LANES:
                faults = [kind for kind in kinds for _ in range(max(1, round(count * _SHARES[kind])))]
                group.create_task(self._run_lane(faults, seconds, random.Random(f"{self._seed} {kinds}")))

    async def _run_lane(self, faults: list[str], seconds: float, chance: random.Random) -> None:
        chance.shuffle(faults)
        started = time.monotonic()
        for index, kind in enumerate(faults):
            due = started + (index + chance.uniform(0.1, 0.6)) * seconds / len(faults)
            await asyncio.sleep(due - time.monotonic())
            await getattr(self, f"_{kind}")(chance)
            self.injected[kind] += 1

    async def _kill(self, chance: random.Random) -> None:
        async with self._victim(chance) as node:
            await node.end(signal.SIGKILL)
            await node.launch()

    async def _drain(self, chance: random.Random) -> None:
        async with self._victim(chance) as node:
            if code := await node.end(signal.SIGTERM):
                self.bad_exits.append(code)
            await node.launch()

    async def _pause(self, chance: random.Random) -> None:
        """Mostly for long enough to be taken for dead."""
        async with self._victim(chance) as node:
            node.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(self._node_timeout + chance.uniform(-1, 5))
            node.process.send_signal(signal.SIGCONT)

    async def _postgres(self, chance: random.Random) -> None:
        """With no checkpoint, so that it starts with crash recovery."""
        try:
            await asyncio.to_thread(self._cluster.postgres.stop)
            await asyncio.sleep(chance.uniform(0, 2))
        finally:
            await asyncio.to_thread(self._cluster.postgres.start)
        await asyncio.sleep(_UP_SECONDS)

    async def _model(self, _: random.Random) -> None:
        await self._world.break_a_stream()

    @asynccontextmanager
    async def _victim(self, chance: random.Random) -> AsyncIterator[Node]:
        node = self._well.pop(int(chance.random() * len(self._well)))
        if (code := node.process.poll()) is not None:
            self.bad_exits.append(code)
        yield node
        self._well.append(node)
