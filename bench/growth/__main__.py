"""Each job at a usual size and at ten times it, on a new server with SQLite: `make bench-growth`.

A ratio near 1 is a cost that does not grow, and one near 10 is a cost in step with the size.
"""

import argparse
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import uvloop

from bench import servers
from bench.client import connect
from bench.growth import storage, streaming
from bench.growth.driver import Driver, Figures
from bench.markdown import figure, head, row


@dataclass(frozen=True)
class Case:
    title: str
    usual: int
    run: Callable[[Driver, int], Awaitable[Figures]]


CASES = {
    "replay": Case("A replay of {} events", 10_000, streaming.replay),
    "idle": Case("{} idle streams", 500, streaming.idle_streams),
    "readers": Case("{} readers of one turn", 100, streaming.readers),
    "stalled": Case("100 readers that never read, of {} events", 20_000, streaming.stalled_readers),
    "session": Case("A session of {} turns", 100, storage.long_session),
    "sessions": Case("{} sessions", 10_000, storage.sessions),
    "history": Case("{} history entries", 10_000, storage.history),
    "waiting": Case("{} turns that wait for approval", 1_000, storage.waiting_turns),
    "upload": Case("An upload of {} MiB beside 20 streams", 10, streaming.upload),
}


async def measure(case: Case, size: int, model_url: str) -> Figures:
    with servers.madi(model_url, log_level="warning", approval_timeout_seconds="3600") as madi:
        async with connect(madi) as client:
            await client.turn(20)  # loads what a first turn loads
            return await case.run(Driver(client.http, madi), size)


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.growth", description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=CASES)
    names = parser.parse_args().cases
    servers.allow_many_connections()
    print(head(["", "", "usual", "ten times", "ratio"], text_columns=2))
    with servers.model() as model_url:
        for case in map(CASES.get, names):
            usual, large = (uvloop.run(measure(case, case.usual * times, model_url)) for times in (1, 10))
            title = case.title.format(f"{case.usual:,} and {case.usual * 10:,}")
            for name in usual:
                ratio = f"{large[name] / usual[name]:.1f}" if min(usual[name], large[name]) > 0 else ""
                print(row([title, name, figure(usual[name]), figure(large[name]), ratio]), flush=True)
                title = ""


main()
