"""Injects the faults.

The seed fixes their order, pace and lengths. What each one interrupts depends on the machine.
"""

import asyncio
import random
import signal
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bench.faults.nodes import Cluster, Node
from bench.faults.script import OutsideServices
from testkit.tcp_proxy import DIRECTIONS, Link

# Each kind's share of the faults. Those of one group follow each other, and different groups overlap.
GROUPS = (
    {"kill": 0.15, "drain": 0.12, "silent_commit": 0.07, "silent_answer": 0.07, "silent_connection": 0.07},
    {"pause": 0.13, "silent_node": 0.11},
    {"postgres": 0.10},
    {"model": 0.18},
)
# What a node sends to commit: the end of a transaction that wrote events, of any transaction, or tokens.
_COMMITS = (b"event: .*COMMIT", b"COMMIT", b"event: text")
_UP_SECONDS = 6  # or on a slow machine, one restart of PostgreSQL would follow another


class Injector:
    def __init__(self, cluster: Cluster, outside: OutsideServices, node_timeout: float, seed: int) -> None:
        self.injected: Counter[str] = Counter()
        self.bad_exits: list[int] = []
        self._cluster = cluster
        self._outside = outside
        self._node_timeout = node_timeout
        self._seed = seed
        self._healthy = list(cluster.nodes)
        self._next_postgres_crash = 0.0

    async def run(self, count: int, seconds: float) -> None:
        """Spread the faults over this time, or a little more on a slow machine."""
        async with asyncio.TaskGroup() as tasks:
            for shares in GROUPS:
                faults = [kind for kind, share in shares.items() for _ in range(max(1, round(count * share)))]
                chance = random.Random(f"{self._seed} {list(shares)}")
                tasks.create_task(self._run_group(faults, seconds, chance))

    async def _run_group(self, faults: list[str], seconds: float, chance: random.Random) -> None:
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
        async with self._victim(chance) as node:
            node.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(self._length(chance))
            node.process.send_signal(signal.SIGCONT)

    async def _silent_node(self, chance: random.Random) -> None:
        """Silence all of a node's connections to PostgreSQL. Clients and the model still reach it."""
        async with self._victim(chance) as node:
            node.proxy.silence()
            await asyncio.sleep(self._length(chance))
            node.proxy.heal()

    async def _silent_commit(self, chance: random.Random) -> None:
        """Silence a connection just before a commit reaches PostgreSQL. A transaction keeps its locks."""
        async with self._victim(chance) as node:
            silenced = node.proxy.silence_at(chance.choice(_COMMITS))
            self._maybe_heal(await asyncio.wrap_future(silenced), chance)

    async def _silent_answer(self, chance: random.Random) -> None:
        """Let a commit through, and hold back its answer."""
        async with self._victim(chance) as node:
            silenced = node.proxy.silence_at(chance.choice(_COMMITS), ["answers"])
            self._maybe_heal(await asyncio.wrap_future(silenced), chance)

    async def _silent_connection(self, chance: random.Random) -> None:
        """Silence any one connection, busy or idle, in one direction or both."""
        async with self._victim(chance) as node:
            while not (links := list(node.proxy.links)):  # noqa: ASYNC110 (PostgreSQL is away)
                await asyncio.sleep(0.1)
            link = links[int(chance.random() * len(links))]
            link.silence(chance.sample(DIRECTIONS, chance.randint(1, 2)))
            self._maybe_heal(link, chance)

    async def _postgres(self, chance: random.Random) -> None:
        """Stop PostgreSQL with no checkpoint, so that it starts with crash recovery."""
        await asyncio.sleep(self._next_postgres_crash - time.monotonic())
        try:
            await asyncio.to_thread(self._cluster.postgres.stop)
            await asyncio.sleep(chance.uniform(0, 2))
        finally:
            await asyncio.to_thread(self._cluster.postgres.start)
        self._next_postgres_crash = time.monotonic() + _UP_SECONDS

    async def _model(self, _: random.Random) -> None:
        await self._outside.break_a_stream()

    def _length(self, chance: random.Random) -> float:
        """Seconds for a fault to last: mostly long enough for a node to be taken for dead."""
        return self._node_timeout + chance.uniform(-1, 5)

    def _maybe_heal(self, link: Link, chance: random.Random) -> None:
        """Heal half of the connections later. A node must not depend on it."""
        if chance.random() < 0.5:
            asyncio.get_running_loop().call_later(self._length(chance), link.heal)

    @asynccontextmanager
    async def _victim(self, chance: random.Random) -> AsyncIterator[Node]:
        node = self._healthy.pop(int(chance.random() * len(self._healthy)))
        if (code := node.process.poll()) is not None:
            self.bad_exits.append(code)
        yield node
        self._healthy.append(node)
