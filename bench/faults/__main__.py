"""`python -m bench.faults`: exits 1 if the checker finds a violation. With `--unfenced`, it should."""

import argparse
import asyncio
import itertools
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import aiohttp

from bench.faults.checker import check
from bench.faults.clients import TIMEOUT, Client
from bench.faults.injector import Injector
from bench.faults.nodes import Cluster, open_cluster
from bench.faults.records import Seen, Stored, read_stored
from bench.faults.script import KINDS, OutsideServices, Plan
from testkit.machine import free_port

_TURNS_PER_SESSION = 3
_OVERTIME_SECONDS = 240


def sessions(seed: int) -> Iterator[list[Plan]]:
    chance, numbers = random.Random(seed), itertools.count()
    shares = [share for share, _ in KINDS.values()]
    while True:
        kinds = chance.choices(list(KINDS), shares, k=_TURNS_PER_SESSION)
        if "cancel" in kinds:  # a cancel names a session, so one that is held up would hit the next turn
            del kinds[kinds.index("cancel") + 1 :]
        yield [Plan(kind, next(numbers), earlier) for earlier, kind in enumerate(kinds)]


async def load(cluster: Cluster, options: argparse.Namespace, faults: asyncio.Task[None]) -> list[Seen]:
    """Start sessions at a steady pace, until there have been enough turns and the faults are over."""
    seen: list[Seen] = []

    async def talk(plans: list[Plan]) -> None:
        for plan in plans:
            seen.append(
                await Client(cluster, http, f"caller {plans[0].number}", plan, options.seed).converse()
            )
            if seen[-1].errors:
                return

    connector, started = aiohttp.TCPConnector(limit=0), time.monotonic()
    async with (
        aiohttp.ClientSession(connector=connector, headers=cluster.headers, timeout=TIMEOUT) as http,
        asyncio.TaskGroup() as group,
    ):
        for plans in sessions(options.seed):
            if plans[0].number >= options.turns and faults.done():
                break
            await asyncio.sleep(
                started + plans[0].number * options.seconds / options.turns - time.monotonic()
            )
            group.create_task(talk(plans))
    return seen


async def run(options: argparse.Namespace, folder: Path) -> bool:
    async with (
        OutsideServices(free_port(), options.seed) as outside,
        open_cluster(
            folder,
            3,
            f"{outside.url}/v1",
            fenced=not options.unfenced,
            proxied=True,
            node_timeout_seconds=options.node_timeout,
        ) as cluster,
    ):
        cluster.api.configure(**outside.workspace_settings)
        injector, started = Injector(cluster, outside, options.node_timeout, options.seed), time.monotonic()
        async with asyncio.timeout(options.seconds * 2 + _OVERTIME_SECONDS), asyncio.TaskGroup() as group:
            seen = await load(
                cluster, options, group.create_task(injector.run(options.faults, options.seconds))
            )
        for turn in seen:
            turn.effects = outside.effects[turn.plan.number]
        stored = read_stored(cluster.database_url)
        violations = check(seen, stored) + [("a node", f"exit code {code}") for code in injector.bad_exits]
        tracebacks = sum(node.log.count("Traceback") for node in cluster.nodes)
    print(f"seed {options.seed}, node timeout {options.node_timeout:g} s, {time.monotonic() - started:.0f} s")
    show("faults", injector.injected)
    describe(seen, [turn for copies in stored.values() for turn in copies])
    print(f"tracebacks in the nodes' logs: {tracebacks}")
    show("violations", Counter(violation for _, violation in violations))
    for command, violation in violations[:10]:
        print(f"  {command}: {violation}")
    return not violations


def describe(seen: list[Seen], stored: list[Stored]) -> None:
    results = [event.data for turn in stored for event in turn.events if event.name == "tool_result"]
    seconds = [turn.seconds for turn in seen]
    show("turns", Counter(turn.plan.kind for turn in seen))
    show("outcomes", Counter(turn.status for turn in stored))
    show("side effects", Counter(turn.plan.tool for turn in seen for _ in turn.effects))
    show("tool results", Counter("ok" if each["ok"] else each["output"][:24] for each in results))
    print(f"events: {sum(len(turn.events) for turn in seen)}")
    print(f"reconnects: {sum(max(0, turn.connections - 1) for turn in seen)}")
    print(f"turns taken from a dead, frozen or silent node: {sum(turn.crashes > 0 for turn in stored)}")
    print(f"seconds a turn: median {statistics.median(seconds):.1f}, longest {max(seconds):.1f}")


def show(title: str, counts: Counter[str]) -> None:
    parts = ", ".join(f"{name}: {count}" for name, count in counts.most_common())
    print(f"{title}: {counts.total()}" + (f" ({parts})" if parts else ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=int, default=240, help="and at least one of each kind")
    parser.add_argument("--turns", type=int, default=2000, help="at least")
    parser.add_argument("--seconds", type=float, default=400)
    parser.add_argument("--node-timeout", type=float, default=2)
    parser.add_argument("--unfenced", action="store_true")
    parser.add_argument("--keep", type=Path, help="an empty folder for the nodes' logs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(run(options, (options.keep or Path(folder)).resolve())))


if __name__ == "__main__":
    main()
