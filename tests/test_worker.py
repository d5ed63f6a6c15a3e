import asyncio
import os
import re
import sys
import threading
import time
from pathlib import Path

import pytest

from madi.errors import InvalidRequest
from madi.worker import Overrun, fair_queue, run_isolated
from madi.worker.slots import Slots
from madi.worker.threads import FairExecutor
from testkit.waiting import has_ended, until


def refuse():
    print("noise")
    raise InvalidRequest("no", details={"field": "x"})


def announce_and_hang(path):
    Path(f"{path}.new").write_text(str(os.getpid()))
    Path(f"{path}.new").rename(path)
    re.match("(a+)+$", "a" * 80 + "b")


def start_for(workspace, work):
    async def run():
        fair_queue.workspace.set(workspace)
        return await work

    return asyncio.create_task(run())


async def test_calls_run_in_another_process_which_is_used_again():
    first = await run_isolated(os.getpid)
    assert first == await run_isolated(os.getpid) != os.getpid()


async def test_more_calls_than_workers_each_get_their_own_answer():
    assert await asyncio.gather(*(run_isolated(pow, n, 2) for n in range(20))) == [n**2 for n in range(20)]


async def test_an_exception_arrives_whole():
    with pytest.raises(InvalidRequest) as caught:
        await run_isolated(refuse)
    assert (caught.value.message, caught.value.details) == ("no", {"field": "x"})


async def test_a_runaway_expression_is_stopped_and_the_next_call_works():
    with pytest.raises(Overrun, match=r"0\.2 seconds"):
        await run_isolated(re.findall, "(a+)+$", "a" * 80 + "b", seconds=0.2)
    assert await run_isolated(abs, -1) == 1


async def test_a_time_limit_ends_with_its_call():
    await run_isolated(abs, -1, seconds=0.3)
    assert await run_isolated(time.sleep, 0.5) is None


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
async def test_memory_is_limited_for_each_call():
    with pytest.raises(Overrun, match="16 MiB"):
        await run_isolated(bytearray, 32 * 2**20, memory_mib=16)
    assert len(await run_isolated(bytearray, 32 * 2**20)) == 32 * 2**20


async def test_a_crash_is_reported():
    with pytest.raises(Overrun, match="crashed"):
        await run_isolated(os._exit, 3)


async def test_cancelling_kills_the_worker(tmp_path):
    task = asyncio.create_task(run_isolated(announce_and_hang, tmp_path / "pid", seconds=170))
    await until((tmp_path / "pid").exists)
    task.cancel()
    await until(lambda: has_ended(int((tmp_path / "pid").read_text())))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a busy worker lasts until its time limit")
async def test_a_busy_worker_ends_when_the_server_is_killed(tmp_path):
    script = f"""
import asyncio
from madi.worker import run_isolated
from tests.test_worker import announce_and_hang
asyncio.run(run_isolated(announce_and_hang, {str(tmp_path / "pid")!r}, seconds=170))
"""
    server = await asyncio.create_subprocess_exec(sys.executable, "-c", script, cwd=Path(__file__).parents[1])
    await until((tmp_path / "pid").exists)
    server.kill()
    await server.wait()
    await until(lambda: has_ended(int((tmp_path / "pid").read_text())))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps a process to some cores")
async def test_a_workspace_that_fills_the_workers_delays_no_other_and_leaves_it_a_core(tmp_path):
    hanging = [
        start_for("busy", run_isolated(announce_and_hang, tmp_path / f"{number}.pid", seconds=170))
        for number in range(20)
    ]
    await until(lambda: len(list(tmp_path.glob("*.pid"))) == 4)

    assert await asyncio.wait_for(start_for("quiet", run_isolated(abs, -1)), 60) == 1

    pids = [int(path.read_text()) for path in tmp_path.glob("*.pid")]
    cores = sorted(os.sched_getaffinity(0))
    await until(lambda: all(sorted(os.sched_getaffinity(pid)) == (cores[1:] or cores) for pid in pids))
    for task in hanging:
        task.cancel()
    await asyncio.wait(hanging)


async def test_each_further_workspace_adds_a_slot_for_as_long_as_it_has_work():
    slots, holders = Slots(2, 4), []

    async def hold():
        async with slots.slot():
            holders.append(fair_queue.workspace.get())
            await asyncio.Event().wait()

    tasks = []
    for workspace in "aaaabbcd":
        tasks.append(start_for(workspace, hold()))
        await asyncio.sleep(0.01)
    assert holders == list("aabc")
    for leaving, then in [(6, "aabcd"), (7, "aabcd"), (4, "aabcdb"), (0, "aabcdba")]:
        tasks[leaving].cancel()
        await asyncio.sleep(0.01)
        assert holders == list(then)
    for task in tasks:
        task.cancel()


async def test_threads_that_a_workspace_has_abandoned_still_count_as_its_own():
    release, started = threading.Event(), []

    async def in_thread(function):
        return await asyncio.get_running_loop().run_in_executor(threads, function)

    def block():
        started.append(True)
        release.wait(60)

    with FairExecutor(2, 3, "test") as threads:
        for _ in range(5):
            task = start_for("busy", in_thread(block))
            await asyncio.sleep(0.02)
            task.cancel()
        assert await asyncio.wait_for(start_for("quiet", in_thread(int)), 30) == 0
        release.set()
        await start_for("busy", in_thread(int))
    assert len(started) == 2
